import { t } from "@lingui/core/macro";
import { Link, useLocation, useSearchParams } from "wouter";
import { Failure, Loading, Notice } from "../../../ui/Notice.tsx";
import { useWordLists } from "../../../words/useWordLists.ts";
import { ownList } from "../../../words/wordLists.ts";
import { FreeBoard, type Study } from "./FreeBoard.tsx";
import { readPosition, writePosition } from "./position.ts";

/** Keeps the free board in the address. */
export default function FreeBoardPage() {
  const [path] = useLocation();
  const [search, setSearch] = useSearchParams();
  const { lists, error, reload } = useWordLists();
  const position = readPosition(search);

  if (!position) {
    const afresh = <Link href={path} className="button primary">{t`Start with an empty board`}</Link>;
    return (
      <Notice word={t`LOST`} title={t`This position can’t be read`} action={afresh}>
        {t`Its address may be cut short. Ask for it again.`}
      </Notice>
    );
  }
  const wanted = search.get("words");
  const list = lists && (lists.find(({ id }) => id === wanted) ?? ownList(lists));
  if (!list) {
    return (
      <>
        <h1 className="unseen">{t`Free board`}</h1>
        {error ? <Failure error={error} onRetry={reload} /> : <Loading />}
      </>
    );
  }

  function keep({ position, lexicon, depth }: Study, undoable = false) {
    const parts = { words: lexicon, ...writePosition(position), ...(depth && { analysis: depth.toLowerCase() }) };
    setSearch(parts, { replace: !undoable });
  }

  const depth = (["QUICK", "DEEP"] as const).find((each) => each.toLowerCase() === search.get("analysis"));
  return (
    <FreeBoard
      study={{ position, lexicon: list.id, depth }}
      language={list.language}
      listMissing={wanted !== null && wanted !== list.id}
      onChange={keep}
    />
  );
}
