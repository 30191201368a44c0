import { t } from "@lingui/core/macro";
import { joinGame } from "../play/seating.ts";

/** A kind of page whose id lets a stranger into a private server. */
interface InvitingPage {
  title: string;
  action: string;
  /** What the page’s own button would do, so that the newcomer need not tap twice. */
  takePart(id: string): Promise<unknown>;
}

const pages = (): Record<string, InvitingPage> => ({
  play: { title: t`You’re invited to a game`, action: t`Take the seat`, takePart: joinGame },
});

export function invitationAt(path: string): (InvitingPage & { id: string }) | undefined {
  const [, folder, id] = path.match(/^\/(\w+)\/([^/]+)\/?$/) ?? [];
  const page = Object.entries(pages()).find(([name]) => name === folder)?.[1];
  return page && id ? { ...page, id } : undefined;
}
