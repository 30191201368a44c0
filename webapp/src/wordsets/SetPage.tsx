import "./wordsets.css";
import { t } from "@lingui/core/macro";
import { lazy } from "react";
import { newest } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { useLive } from "../api/useLive.ts";
import { Loading, Notice, NotYet } from "../ui/Notice.tsx";
import { SetFields, SetNow, type WordSet } from "./set.ts";

const TeacherPage = lazy(() => import("./TeacherPage.tsx"));
const PupilPage = lazy(() => import("./PupilPage.tsx"));

const SetUpdated = graphql("subscription SetUpdated($id: ID!) { wordSetUpdated(id: $id) { ...SetFields } }", [
  SetFields,
]);

/** One link serves the whole class, and its owner. */
export default function SetPage({ id }: { id: string }) {
  const { value: set, error, receive, refresh } = useLive<WordSet>({ now: SetNow, updated: SetUpdated, newest }, id);
  if (set === null) {
    return (
      <Notice word={t`GONE`} title={t`There’s no word set here`}>
        {t`It may have been deleted, or the link may be cut short. Ask your teacher for a new link.`}
      </Notice>
    );
  }
  if (set?.isMine) return <TeacherPage set={set} receive={receive} />;
  if (set) return <PupilPage set={set} refresh={refresh} />;
  if (!error) return <Loading />;
  return <NotYet title={t`This word set didn’t load`} error={error} />;
}
