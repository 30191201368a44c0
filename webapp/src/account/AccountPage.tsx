import "./account.css";
import { t } from "@lingui/core/macro";
import { Link, Redirect } from "wouter";
import { entrancePath } from "../addresses.ts";
import { AlertsCard } from "../alerts/AlertsCard.tsx";
import { useViewer } from "../api/session.ts";
import { Rename } from "../people/Rename.tsx";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { toast } from "../ui/Toast.tsx";
import { ApiTokens } from "./ApiTokens.tsx";
import { changePassword } from "./credentials.ts";
import { Hosting } from "./Hosting.tsx";
import { Leaving } from "./Leaving.tsx";
import { OtherDevice } from "./OtherDevice.tsx";
import { Results } from "./Results.tsx";

export default function AccountPage() {
  usePageTitle(t`Your account`);
  const viewer = useViewer();
  if (!viewer) return <Redirect href="/sign-in" replace />;

  return (
    <div className="page account" key={viewer.id}>
      <div className="page-heading">
        <h1>
          <bdi>{viewer.name}</bdi>
        </h1>
        <p>
          {viewer.isGuest
            ? t`You’re a guest. Only the devices that you have signed in know your games.`
            : t`Your account`}
        </p>
      </div>
      <Results />
      <div className="account-cards">
        <Hosting />
        {viewer.isGuest ? <GuestCards name={viewer.name} /> : <AccountCards username={viewer.name} />}
        <OtherDevice />
        <AlertsCard />
        <Leaving viewer={viewer} />
      </div>
    </div>
  );
}

function GuestCards({ name }: { name: string }) {
  return (
    <>
      <section className="card">
        <h2>{t`Your name`}</h2>
        <Rename name={name} onRenamed={() => toast(t`Your name is changed.`)} />
      </section>
      <section className="card">
        <h2>{t`Keep your games`}</h2>
        <p>{t`An account takes your games to any device. It needs no email.`}</p>
        <div className="buttons">
          <Link href={entrancePath("/sign-up", "/account")} className="button primary">
            {t`Create an account`}
          </Link>
          <Link href="/sign-in" className="button">
            {t`Sign in`}
          </Link>
        </div>
      </section>
    </>
  );
}

function AccountCards({ username }: { username: string }) {
  async function submit(values: FormData, form: HTMLFormElement) {
    await changePassword({ username, password: textOf(values, "next") }, textOf(values, "current"));
    form.reset();
    toast(t`Your password is changed.`);
  }
  return (
    <>
      <section className="card">
        <h2>{t`Password`}</h2>
        <p>{t`Changing it signs out your other devices and revokes your API tokens.`}</p>
        <Form action={t`Change password`} onSubmit={submit}>
          {/* Tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={username} />
          <Field label={t`Current password`} name="current" type="password" autoComplete="current-password" required />
          <Field label={t`New password`} name="next" type="password" autoComplete="new-password" required />
        </Form>
      </section>
      <ApiTokens />
    </>
  );
}
