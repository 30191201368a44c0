import { t } from "@lingui/core/macro";
import { graphql } from "../api/graphql.ts";
import { HostActionFields, HostActionLine } from "../people/HostActionLine.tsx";
import { PagedList } from "./PagedList.tsx";

const HostLog = graphql(
  "query HostLog($first: Int!, $offset: Int!) { items: hostLog(first: $first, offset: $offset) { ...HostActionFields } }",
  [HostActionFields],
);

export function Log() {
  return (
    <PagedList query={HostLog} empty={t`No host has done anything in the last year.`} keyOf={({ id }) => id}>
      {(action) => (
        <div>
          <HostActionLine action={action} />
        </div>
      )}
    </PagedList>
  );
}
