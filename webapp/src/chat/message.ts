import type { ResultOf } from "gql.tada";
import { graphql } from "../api/graphql.ts";

export const MessageFields = graphql(
  "fragment MessageFields on Message { number seat text sentAt idempotencyKey sender { id name isGuest } }",
);
export type Message = ResultOf<typeof MessageFields>;

/** After a game's path, this opens its chat. */
export const chatAnchor = "#chat";
