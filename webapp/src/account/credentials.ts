import { send } from "../api/client.ts";
import { isTransient } from "../api/errors.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { changeSession, type Viewer, ViewerFields } from "../api/session.ts";
import { createRecords } from "../store.ts";

const SignIn = graphql(
  `mutation SignIn($username: String!, $password: String!, $keepGuestGames: Boolean!) {
    signIn(username: $username, password: $password, keepGuestGames: $keepGuestGames) { player { ...ViewerFields } }
  }`,
  [ViewerFields],
);
const SignUp = graphql(
  `mutation SignUp($username: String!, $password: String!, $invitation: String) {
    signUp(username: $username, password: $password, invitation: $invitation) { player { ...ViewerFields } }
  }`,
  [ViewerFields],
);
const ChangePassword = graphql(
  `mutation ChangePassword($current: String!, $password: String!) {
    changePassword(currentPassword: $current, newPassword: $password) { player { ...ViewerFields } }
  }`,
  [ViewerFields],
);

export interface Credentials {
  username: string;
  password: string;
}

interface Attempt {
  action: "signUp" | "changePassword";
  username: string;
}

/** The request to set a password that may have taken effect without our hearing of it. The password is not kept. */
export const unanswered = createRecords<Attempt>("unanswered");

// A wrong password is UNAUTHENTICATED too, and does not mean that a session has ended.
const context = { expectsRejection: true };

export function signIn(credentials: Credentials, keepGuestGames: boolean): Promise<void> {
  return changeSession(() => enter(credentials, keepGuestGames));
}

export function signUp(credentials: Credentials, invitation?: string): Promise<void> {
  const request = async () => (await send(SignUp, { ...credentials, invitation })).signUp.player;
  return setPassword("signUp", credentials, request);
}

export function changePassword(credentials: Credentials, current: string): Promise<void> {
  const variables = { current, password: credentials.password };
  const request = async () => (await send(ChangePassword, variables)).changePassword.player;
  return setPassword("changePassword", credentials, request);
}

async function enter(credentials: Credentials, keepGuestGames = false): Promise<Viewer> {
  const { signIn } = await insist(() => send(SignIn, { ...credentials, keepGuestGames }, context));
  unanswered.remove("last");
  return signIn.player;
}

/** After a lost reply, a refusal may only mean that the password is set already. Signing in with it finds out. */
function setPassword(action: Attempt["action"], credentials: Credentials, request: () => Promise<Viewer>) {
  const { username } = credentials;
  async function attempt(): Promise<Viewer> {
    const doubtful = unanswered.get().some((last) => last.action === action && last.username === username);
    unanswered.put("last", { action, username });
    try {
      const viewer = await request();
      unanswered.remove("last");
      return viewer;
    } catch (refusal) {
      if (isTransient(refusal)) throw refusal;
      if (doubtful) return enter(credentials).catch((error) => Promise.reject(isTransient(error) ? error : refusal));
      unanswered.remove("last");
      throw refusal;
    }
  }
  return changeSession(() => insist(attempt));
}
