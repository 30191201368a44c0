import { useQuery } from "urql";
import { Failure, Loading } from "../ui/Notice.tsx";
import { LookUp } from "./lookUp.ts";
import { Senses } from "./Senses.tsx";

interface MeaningProps {
  word: string;
  lexicon?: string | undefined;
}

/** A word as a heading, with its meanings. */
export default function Meaning({ word, lexicon }: MeaningProps) {
  const [{ data, error, fetching }, askAgain] = useQuery({
    query: LookUp,
    variables: { word, lexicon },
    requestPolicy: "cache-first",
  });
  if (!fetching && error) return <Failure error={error} onRetry={askAgain} />;
  return (
    <div className="meaning" aria-live="polite">
      {fetching || !data ? (
        <Loading />
      ) : (
        <>
          <h3 lang={data.checkWord.language}>{data.checkWord.text}</h3>
          <Senses found={data} />
        </>
      )}
    </div>
  );
}
