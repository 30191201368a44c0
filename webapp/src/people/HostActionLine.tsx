import { t } from "@lingui/core/macro";
import type { ResultOf } from "gql.tada";
import { graphql } from "../api/graphql.ts";
import { isolate } from "../names.ts";
import { dateOf } from "../wording.ts";

export const HostActionFields = graphql(
  "fragment HostActionFields on HostAction { id kind hostName subject newName createdAt }",
);
type HostAction = ResultOf<typeof HostActionFields>;

/** A line of the hosts’ log: what was done, and under it when and by whom. */
export function HostActionLine({ action }: { action: HostAction }) {
  const when = dateOf(new Date(action.createdAt), { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <span>{deed(action)}</span>
      <small>
        {action.hostName
          ? t`${when}, by ${{ name: isolate(action.hostName) }}`
          : t`${when}, by a command on the server`}
      </small>
    </>
  );
}

function deed({ kind, subject, newName }: HostAction): string {
  const name = isolate(subject);
  const wordings: Record<HostAction["kind"], string> = {
    INVITED: subject ? t`Invitation made: ${name}` : t`Invitation made`,
    WITHDREW_INVITATION: subject ? t`Invitation withdrawn: ${name}` : t`Invitation withdrawn`,
    RENAMED: t`${name} renamed to ${{ newName: isolate(newName ?? "") }}`,
    REMOVED_PLAYER: t`Player removed: ${name}`,
    MADE_LINK: t`Sign-in link made for ${name}`,
    RESET_PASSWORD: t`New password made for ${name}`,
    PROMOTED: t`${name} became a host`,
    DEMOTED: t`${name} stopped being a host`,
    REMOVED_SCORE: t`Score removed: ${name}`,
    REMOVED_GAME: t`Open game removed: ${name}`,
    BACKED_UP: t`Backup taken`,
  };
  return wordings[kind] ?? kind; // A newer server may know more kinds.
}
