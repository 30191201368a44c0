import { t } from "@lingui/core/macro";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { joinGame } from "../play/seating.ts";
import { askToJoin } from "../tournaments/commands.ts";

const EnterWordSet = graphql("mutation EnterWordSet($id: ID!) { playWordSet(id: $id) { id } }");

/** A kind of page whose id lets a stranger into a private server. */
interface InvitingPage {
  title: string;
  action: string;
  nameNeeded?: string;
  /** What the page’s own button would do, so that the newcomer need not tap twice. */
  takePart(id: string): Promise<unknown>;
}

const pages = (): Record<string, InvitingPage> => ({
  play: { title: t`You’re invited to a game`, action: t`Take the seat`, takePart: joinGame },
  tournaments: {
    title: t`You’re invited to a tournament`,
    action: t`Play in this tournament`,
    takePart: askToJoin,
  },
  sets: {
    title: t`You’re invited to guess some words`,
    action: t`Start guessing`,
    nameNeeded: t`Your teacher sees it beside your results.`,
    takePart: (id) => insist(() => send(EnterWordSet, { id })),
  },
});

export function invitationAt(path: string): (InvitingPage & { id: string }) | undefined {
  const [, folder, id] = path.match(/^\/(\w+)\/([a-z2-7]{20})\/?$/) ?? [];
  const page = Object.entries(pages()).find(([name]) => name === folder)?.[1];
  return page && id ? { ...page, id } : undefined;
}
