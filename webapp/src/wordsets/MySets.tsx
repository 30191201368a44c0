import { t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { setPath } from "../addresses.ts";
import { graphql } from "../api/graphql.ts";
import { useRecovery } from "../api/useRecovery.ts";
import { LinkShelf } from "../ui/LinkShelf.tsx";
import { pupilCount, wordCount } from "./wording.ts";

const MyWordSets = graphql("query MyWordSets { myWordSets(first: 100) { id title size isOpen pupils finished } }");

/** The sets that the viewer, who is signed in, owns or is a pupil of. */
export function MySets() {
  const [{ data }, reload] = useQuery({ query: MyWordSets });
  useRecovery(reload);
  const links = data?.myWordSets.map(({ id, title, size, isOpen, pupils, finished }) => ({
    href: setPath(id),
    title,
    note: [
      ...(isOpen ? [] : [t({ message: "Closed", context: "a word set" })]),
      ...(pupils === null ? [t`${finished} of ${size} done`] : [wordCount(size), pupilCount(pupils)]),
    ].join(" · "),
  }));
  return <LinkShelf name="sets" heading={t`Your word sets`} links={links ?? []} />;
}
