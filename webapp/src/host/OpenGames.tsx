import { t } from "@lingui/core/macro";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { titleOf } from "../games/catalog.ts";
import { isolate } from "../names.ts";
import { dateOf, listOf } from "../wording.ts";
import { PagedList } from "./PagedList.tsx";
import { Removal } from "./Removal.tsx";

const HostGames = graphql(`query HostGames($first: Int!, $offset: Int!) {
  items: hostGames(first: $first, offset: $offset) { id kind visibility names createdAt }
}`);
const RemoveOpenGame = graphql("mutation RemoveOpenGame($id: ID!) { removeOpenGame(id: $id) }");

export function OpenGames() {
  return (
    <PagedList query={HostGames} empty={t`No game has a free seat.`} keyOf={({ id }) => id}>
      {({ id, kind, visibility, names, createdAt }) => {
        const name = listOf(names.map(isolate));
        return (
          <>
            <div>
              <span>
                {name} {visibility === "UNLISTED" && <span className="badge">{t`By link only`}</span>}
              </span>
              <small>
                {titleOf(kind)} · {dateOf(new Date(createdAt), { dateStyle: "medium" })}
              </small>
            </div>
            <Removal
              action={t`Remove`}
              question={t`Remove this game of ${name}?`}
              warning={t`It is deleted, and its link stops working.`}
              request={() => send(RemoveOpenGame, { id })}
            />
          </>
        );
      }}
    </PagedList>
  );
}
