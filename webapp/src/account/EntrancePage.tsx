import "./account.css";
import { useEffect, useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { entrancePath } from "../addresses.ts";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { changeSession, ensureViewer, session, ViewerFields } from "../api/session.ts";
import { useStore } from "../store.ts";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { TileWord } from "../ui/TileWord.tsx";
import { useAction } from "../ui/useAction.ts";

const SignIn = graphql(
  `mutation SignIn($username: String!, $password: String!) {
    session: signIn(username: $username, password: $password) { player { ...ViewerFields } }
  }`,
  [ViewerFields],
);
const SignUp = graphql(
  `mutation SignUp($username: String!, $password: String!) {
    session: signUp(username: $username, password: $password) { player { ...ViewerFields } }
  }`,
  [ViewerFields],
);

/** Signing in, and with `newAccount`, signing up. */
export default function EntrancePage({ newAccount = false }: { newAccount?: boolean }) {
  const title = newAccount ? "Create an account" : "Sign in";
  usePageTitle(title);
  const { status, viewer } = useStore(session);
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const { run } = useAction();

  // Once told, the visitor is free to look around signed out.
  const [ended, setEnded] = useState(false);
  useEffect(() => {
    if (status !== "ended") return;
    setEnded(true);
    session.set({ status: "known", viewer: null });
  }, [status]);

  // Only a path within the app is followed.
  const next = search.get("next")?.match(/^(\/[\w-]+)+$/)?.[0] ?? "/";

  async function enter(values: FormData) {
    const variables = { username: textOf(values, "username").trim(), password: textOf(values, "password") };
    await changeSession(async () => (await send(newAccount ? SignUp : SignIn, variables)).session.player);
    navigate(next, { replace: true });
  }

  async function enterAsGuest() {
    await ensureViewer();
    navigate(next, { replace: true });
  }

  return (
    <div className="entrance card">
      <TileWord word={newAccount ? "JOIN" : "HELLO"} />
      <h1>{title}</h1>
      {ended && <p role="alert">Your session has ended. Sign in again to get back to your games.</p>}
      {newAccount && (
        <p>Play on any device{viewer?.isGuest && ", and keep the games you have now"}. No email needed.</p>
      )}
      {!newAccount && viewer?.isGuest && <p>Your games as a guest stay behind. To keep them, create an account.</p>}
      <Form action={newAccount ? "Create account" : "Sign in"} onSubmit={enter}>
        <Field
          label="Username"
          name="username"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          required
          hint={newAccount ? "2 to 20 letters, digits, _ or -" : undefined}
        />
        <Field
          label="Password"
          name="password"
          type="password"
          autoComplete={newAccount ? "new-password" : "current-password"}
          required
          hint={newAccount ? "At least 8 characters" : undefined}
        />
      </Form>
      <p>
        {newAccount ? "Been here before? " : "New here? "}
        <Link href={entrancePath(newAccount ? "/sign-in" : "/sign-up", next)}>
          {newAccount ? "Sign in instead" : "Create an account"}
        </Link>
      </p>
      {!viewer && (
        <button type="button" className="button quiet" onClick={() => run(enterAsGuest)}>
          Continue as a guest
        </button>
      )}
    </div>
  );
}
