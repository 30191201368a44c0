import "./account.css";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useState } from "react";
import { Link, Redirect, useLocation } from "wouter";
import { entrancePath } from "../addresses.ts";
import { privateServer } from "../api/client.ts";
import { ensureViewer, session } from "../api/session.ts";
import { useStore } from "../store.ts";
import { Form } from "../ui/Form.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { TileWord } from "../ui/TileWord.tsx";
import { toast } from "../ui/Toast.tsx";
import { useAction } from "../ui/useAction.ts";
import { CredentialFields, credentialsIn } from "./CredentialFields.tsx";
import { signIn, signUp, unanswered } from "./credentials.ts";
import { GuestGames, gamesMoved, keepsGuestGames } from "./GuestGames.tsx";
import { invitationAt } from "./invitingPages.ts";
import { PasteLink } from "./PasteLink.tsx";
import { useNext } from "./useNext.ts";

/** Signing in, and with `newAccount`, signing up. */
export default function EntrancePage({ newAccount = false }: { newAccount?: boolean }) {
  const title = newAccount ? t`Create an account` : t`Sign in`;
  usePageTitle(title);
  const { status, viewer } = useStore(session);
  const [, navigate] = useLocation();
  const next = useNext();
  const { run } = useAction();
  const uninvited = useStore(privateServer) && !viewer;

  // Once told, the visitor is free to look around signed out.
  const [ended, setEnded] = useState(false);
  useEffect(() => {
    if (status !== "ended") return;
    setEnded(true);
    session.set({ status: "known", viewer: null });
  }, [status]);
  const passwordInDoubt = useStore(unanswered).some(({ action }) => action === "changePassword");

  async function enter(values: FormData) {
    const credentials = credentialsIn(values);
    await (newAccount ? signUp(credentials) : signIn(credentials, keepsGuestGames(values)));
    if (keepsGuestGames(values)) toast(gamesMoved());
    navigate(next, { replace: true });
  }

  async function enterAsGuest() {
    await ensureViewer();
    navigate(next, { replace: true });
  }

  // The session came back by itself: the server is on its own database again.
  if (ended && viewer) return <Redirect href={next} replace />;

  return (
    <div className="entrance card">
      <TileWord word={newAccount ? t`JOIN` : t`HELLO`} />
      <h1>{title}</h1>
      {ended && (
        <p role="alert">
          {passwordInDoubt
            ? t`The connection dropped while your password was being changed. Sign in with the new one, or failing that the old.`
            : t`Your session has ended. Sign in again to get back to your games.`}
        </p>
      )}
      {newAccount && (
        <p>
          {viewer?.isGuest
            ? t`Play on any device, and keep the games you have now. No email needed.`
            : t`Play on any device. No email needed.`}
        </p>
      )}
      <Form action={newAccount ? t`Create account` : t`Sign in`} onSubmit={enter}>
        <CredentialFields newAccount={newAccount} />
        {!newAccount && <GuestGames />}
      </Form>
      <p hidden={uninvited}>
        {newAccount ? (
          <Trans>
            Been here before? <Link href={entrancePath("/sign-in", next)}>Sign in instead</Link>
          </Trans>
        ) : (
          <Trans>
            New here? <Link href={entrancePath("/sign-up", next)}>Create an account</Link>
          </Trans>
        )}
      </p>
      {uninvited && invitationAt(next) && (
        <Link href={next} className="button quiet">
          {t`Continue as a guest`}
        </Link>
      )}
      {!viewer && !uninvited && (
        <button type="button" className="button quiet" onClick={() => run(enterAsGuest)}>
          {t`Continue as a guest`}
        </button>
      )}
      {!newAccount && (
        <section className="other-entrance">
          <h2>{t`Played as a guest, or forgot your password?`}</h2>
          <PasteLink onPasted={() => navigate(entrancePath("/link", next))} />
        </section>
      )}
    </div>
  );
}
