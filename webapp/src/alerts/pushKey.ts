import { graphql } from "../api/graphql.ts";

export const PushKey = graphql("query PushKey { server { pushKey } }");
