import { send } from "../api/client.ts";
import { hasCode, isTransient } from "../api/errors.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { askWho, changeSession, session, type Viewer, ViewerFields } from "../api/session.ts";

const SignInWithLink = graphql(
  `mutation SignInWithLink($code: String!, $keepGuestGames: Boolean!) {
    signInWithLink(code: $code, keepGuestGames: $keepGuestGames) { player { ...ViewerFields } }
  }`,
  [ViewerFields],
);

/** `lost` is a link that may have been used up by a request whose reply never came. */
type LinkOutcome = "entered" | "spent" | "lost";

// A spent code is UNAUTHENTICATED too, and does not mean that this device's session has ended.
const context = { expectsRejection: true };

/** For each code whose request went unanswered, who the viewer was before it. */
const unanswered = new Map<string, string | undefined>();

export async function signInWithLink(code: string, keepGuestGames: boolean): Promise<LinkOutcome> {
  async function attempt(): Promise<Viewer> {
    try {
      return (await send(SignInWithLink, { code, keepGuestGames }, context)).signInWithLink.player;
    } catch (error) {
      if (isTransient(error) && !unanswered.has(code)) unanswered.set(code, session.get().viewer?.id);
      if (!hasCode(error, "UNAUTHENTICATED") || !unanswered.has(code)) throw error;
      // A reply that was cut short may have delivered its cookie.
      const me = await askWho(context);
      if (me && me.id !== unanswered.get(code)) return me;
      throw error;
    }
  }

  try {
    await changeSession(() => insist(attempt));
    unanswered.delete(code);
    return "entered";
  } catch (error) {
    if (!hasCode(error, "UNAUTHENTICATED")) throw error;
    return unanswered.has(code) ? "lost" : "spent";
  }
}
