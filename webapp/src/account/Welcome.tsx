import "./account.css";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link, useLocation } from "wouter";
import { entrancePath } from "../addresses.ts";
import { changeSession, knownOrNewGuest } from "../api/session.ts";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { TileWord } from "../ui/TileWord.tsx";

interface WelcomeProps {
  title: string;
  action: string;
  /** Why a made-up name will not do. */
  nameNeeded?: string;
  invitation: string;
  /** Runs as the new guest, before any page knows of them. */
  first?(): Promise<unknown>;
}

/** Lets a stranger into a private server, and only on a tap, so that a preview of the link uses nothing up. */
export function Welcome({ title, action, nameNeeded, invitation, first }: WelcomeProps) {
  usePageTitle(title);
  const [location] = useLocation();
  const enter = (values: FormData) =>
    changeSession(async () => {
      const guest = await knownOrNewGuest(textOf(values, "name").trim() || undefined, invitation);
      await first?.().catch(() => {}); // They are in, and the page that follows offers it again or says why not.
      return guest;
    });
  return (
    <div className="entrance card">
      <TileWord word={t`HELLO`} />
      <h1>{title}</h1>
      <p>{t`This Parlor is private. You need no account, only a link that is still valid.`}</p>
      <Form action={action} onSubmit={enter}>
        <Field
          label={nameNeeded ? t`Your name` : t`Your name (optional)`}
          hint={nameNeeded}
          required={Boolean(nameNeeded)}
          name="name"
          autoComplete="nickname"
        />
      </Form>
      <p>
        <Trans>
          Been here before? <Link href={entrancePath("/sign-in", location)}>Sign in instead</Link>
        </Trans>
      </p>
    </div>
  );
}
