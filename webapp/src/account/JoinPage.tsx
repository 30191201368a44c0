import "./account.css";
import { t } from "@lingui/core/macro";
import { Redirect, useLocation } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { privateServer } from "../api/client.ts";
import { session } from "../api/session.ts";
import { useStore } from "../store.ts";
import { Form } from "../ui/Form.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { TileWord } from "../ui/TileWord.tsx";
import { CredentialFields, credentialsIn } from "./CredentialFields.tsx";
import { signUp } from "./credentials.ts";
import { Welcome } from "./Welcome.tsx";

/** Takes a host’s invitation at `/join#CODE`. Whoever is in already uses none of it. */
export default function JoinPage() {
  const code = useLocationProperty(() => location.hash).match(/[\w-]+/)?.[0];
  const { status, viewer } = useStore(session);
  // A server that has only turned an old session away has not yet said whether it is private.
  const isOpen = !useStore(privateServer) && status === "known";
  if (code?.startsWith("host-")) return <FirstHost code={code} />;
  if (viewer || !code || isOpen) return <Redirect href="/" replace />;
  return <Welcome title={t`You’re invited`} action={t`Come in`} invitation={code} />;
}

function FirstHost({ code }: { code: string }) {
  const title = t`Become the host`;
  usePageTitle(title);
  const [, navigate] = useLocation();
  async function enter(values: FormData) {
    await signUp(credentialsIn(values), code);
    navigate("/host?show=invitations", { replace: true });
  }
  return (
    <div className="entrance card">
      <TileWord word={t`HELLO`} />
      <h1>{title}</h1>
      <p>{t`Create the account that looks after this Parlor. With it you invite everyone else.`}</p>
      <Form action={t`Create account`} onSubmit={enter}>
        <CredentialFields newAccount />
      </Form>
    </div>
  );
}
