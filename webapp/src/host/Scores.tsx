import { t } from "@lingui/core/macro";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { titleOf } from "../games/catalog.ts";
import { isolate } from "../names.ts";
import { dateOf } from "../wording.ts";
import { PagedList } from "./PagedList.tsx";
import { Removal } from "./Removal.tsx";

const HostScores = graphql(`query HostScores($first: Int!, $offset: Int!, $search: String! = "") {
  items: hostScores(first: $first, offset: $offset, search: $search) { id kind user score createdAt }
}`);
const RemoveScore = graphql("mutation RemoveScore($id: ID!) { removeScore(id: $id) }");

export function Scores() {
  return (
    <PagedList
      query={HostScores}
      searchLabel={t`Find a name`}
      empty={t`Nobody has saved a score.`}
      keyOf={({ id }) => id}
    >
      {({ id, kind, user, score, createdAt }) => (
        <>
          <div>
            <bdi>{user}</bdi>
            <small>
              {titleOf(kind)} · {score} · {dateOf(new Date(createdAt), { dateStyle: "medium" })}
            </small>
          </div>
          <Removal
            action={t`Remove`}
            question={t`Remove this score of ${{ name: isolate(user) }}?`}
            warning={t`It leaves the top scores, and can’t be saved again.`}
            request={() => send(RemoveScore, { id })}
          />
        </>
      )}
    </PagedList>
  );
}
