import "./account.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { recheck, session, useViewer } from "../api/session.ts";
import { isolate } from "../names.ts";
import { useStore } from "../store.ts";
import { Form } from "../ui/Form.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { TileWord } from "../ui/TileWord.tsx";
import { toast } from "../ui/Toast.tsx";
import { GuestGames, gamesMoved, keepsGuestGames } from "./GuestGames.tsx";
import { linkCode } from "./linkCode.ts";
import { PasteLink } from "./PasteLink.tsx";
import { signInWithLink } from "./signInWithLink.ts";
import { useNext } from "./useNext.ts";

const failures = () => ({
  spent: t`This link has been used or has expired. Make a new one, or ask for one.`,
  lost: t`The connection dropped, and the link was used up before this device was signed in. Make a new one, or ask for one. No game is lost.`,
});

/** Signs in only on a tap, so that a preview of the link in a chat does not use it up. */
export default function LinkPage() {
  const title = t`Sign in with a link`;
  usePageTitle(title);
  const code = useStore(linkCode);
  const viewer = useViewer();
  const next = useNext();
  const [, navigate] = useLocation();
  const [failure, setFailure] = useState<keyof ReturnType<typeof failures>>();

  async function enter(values: FormData) {
    const outcome = await signInWithLink(code, keepsGuestGames(values));
    if (outcome === "entered") {
      const entered = session.get().viewer;
      const news = t`This device is signed in as ${{ name: isolate(entered?.name ?? "") }}.`;
      toast(keepsGuestGames(values) && entered?.id !== viewer?.id ? `${news} ${gamesMoved()}` : news);
      navigate(next, { replace: true });
    } else {
      // A guest whose games were brought along is gone, though the reply was lost.
      if (outcome === "lost") await recheck();
      setFailure(outcome);
    }
    linkCode.set("");
  }

  return (
    <div className="entrance card">
      <TileWord word={t`HELLO`} />
      <h1>{title}</h1>
      {code ? (
        <>
          <p>{t`This link signs you in as the player it was made for. Use it only if that is you.`}</p>
          {viewer && (
            <p>{t`This device is signed in as ${{ name: isolate(viewer.name) }}. The link’s player takes their place.`}</p>
          )}
          <Form action={t`Sign in on this device`} onSubmit={enter}>
            <GuestGames />
          </Form>
        </>
      ) : (
        <>
          {failure && (
            <p className="refusal" role="alert">
              {failures()[failure]}
            </p>
          )}
          {failure && viewer && <p>{t`You are still signed in as ${{ name: isolate(viewer.name) }}.`}</p>}
          <PasteLink />
        </>
      )}
      <Link href={next} className="button quiet" onClick={() => linkCode.set("")}>
        {t`Back to the games`}
      </Link>
    </div>
  );
}
