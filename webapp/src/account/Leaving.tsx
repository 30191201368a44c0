import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useLocation } from "wouter";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insistOnRemoval } from "../api/retry.ts";
import { changeSession, type Viewer } from "../api/session.ts";
import { forgetBelongingsOf } from "../play/belongings.ts";
import { Confirm } from "../ui/Dialog.tsx";
import { Field, textOf } from "../ui/Form.tsx";
import { useAction } from "../ui/useAction.ts";

const SignOut = graphql("mutation SignOut { signOut }");
const DeleteAccount = graphql("mutation DeleteAccount($password: String) { deleteAccount(password: $password) }");

export function Leaving({ viewer }: { viewer: Viewer }) {
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState<"signOut" | "delete">();
  const { run } = useAction();
  const close = () => setAsking(undefined);

  const leaveBy = (request: () => Promise<unknown>) =>
    changeSession(async () => {
      await insistOnRemoval(request, "UNAUTHENTICATED");
      navigate("/", { replace: true });
      return null;
    });
  const signOut = () => leaveBy(() => send(SignOut, {}));
  async function deleteAccount(values: FormData) {
    await leaveBy(() => send(DeleteAccount, { password: textOf(values, "password") || null }));
    forgetBelongingsOf(viewer.id);
  }

  return (
    <section className="card">
      <h2>{t`Leaving`}</h2>
      <p>{t`Deleting your account removes your name and scores. Your opponents keep the games you shared.`}</p>
      <div className="buttons">
        <button type="button" className="button" onClick={() => (viewer.isGuest ? setAsking("signOut") : run(signOut))}>
          {t`Sign out`}
        </button>
        <button type="button" className="button danger" onClick={() => setAsking("delete")}>
          {t`Delete account`}
        </button>
      </div>

      {asking === "signOut" && (
        <Confirm title={t`Sign out as a guest?`} action={t`Sign out`} onConfirm={signOut} onClose={close}>
          <p>
            {t`A guest has no password. To get your games back, you would need a link from another device that knows you, or from whoever runs this Parlor. Creating an account first is easier.`}
          </p>
        </Confirm>
      )}
      {asking === "delete" && (
        <Confirm title={t`Delete your account?`} action={t`Delete for good`} onConfirm={deleteAccount} onClose={close}>
          <p>{t`You resign any game that is still running. This can’t be undone.`}</p>
          {!viewer.isGuest && (
            <Field label={t`Password`} name="password" type="password" autoComplete="current-password" required />
          )}
        </Confirm>
      )}
    </section>
  );
}
