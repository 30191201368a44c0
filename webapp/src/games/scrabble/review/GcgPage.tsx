import { t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { Link, useLocation } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";
import { givenName } from "../../../play/players.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { GcgForm } from "./GcgForm.tsx";
import { Awaited, Review } from "./Review.tsx";
import { type GcgFile, ReadGcg } from "./readGcg.ts";

/** The review of a game from elsewhere. The server keeps nothing, so the file stays in the tab's history for a reload. */
export default function GcgPage() {
  const [path, navigate] = useLocation();
  const file = useHistoryState<{ gcg?: GcgFile } | null>()?.gcg;
  return file ? <FileReview file={file} /> : <GcgForm onRead={(gcg) => navigate(path, { state: { gcg } })} />;
}

function FileReview({ file }: { file: GcgFile }) {
  const [path] = useLocation();
  const [{ data, error }, reload] = useQuery({ query: ReadGcg, variables: file, requestPolicy: "cache-first" });
  if (!data) return <Awaited error={error} onRetry={reload} />;

  const { players: names, scores, turns: lines, ...game } = data.readGcg;
  const players = names.map((name, index) => ({
    name: givenName(name, index + 1, names.toSpliced(index, 1)),
    score: scores[index] ?? 0,
    isOwn: true,
  }));
  return (
    <Review record={{ ...game, players, lines, nameOf: (seat) => players[seat - 1]?.name ?? null }}>
      <Link href={path} className="button quiet">
        <Icon name="back" />
        {t`Review another file`}
      </Link>
    </Review>
  );
}
