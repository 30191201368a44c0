import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useQuery } from "urql";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { isolate } from "../names.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Confirm, Dialog } from "../ui/Dialog.tsx";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { Failure, Loading } from "../ui/Notice.tsx";
import { dateOf } from "../wording.ts";

const Tokens = graphql("query Tokens { apiTokens { id name createdAt } }");
const CreateToken = graphql("mutation CreateToken($name: String!) { createApiToken(name: $name) { token } }");
const RevokeToken = graphql("mutation RevokeToken($id: ID!) { revokeApiToken(id: $id) }");

// A new Session means a changed password, which revokes every token.
const context = { additionalTypenames: ["NewApiToken", "Session"] };

export function ApiTokens() {
  const [{ data, error }, reload] = useQuery({ query: Tokens, context });
  const [secret, setSecret] = useState("");
  const [revoking, setRevoking] = useState<{ id: string; name: string }>();

  async function create(values: FormData, form: HTMLFormElement) {
    setSecret((await send(CreateToken, { name: textOf(values, "name") })).createApiToken.token);
    form.reset();
  }

  async function revoke(id: string) {
    await send(RevokeToken, { id });
    reload();
  }

  return (
    <section className="card" aria-label={t`API tokens`}>
      <h2>{t`API tokens`}</h2>
      <p>{t`A token lets a bot or a script play as you. It can’t change your account.`}</p>
      <Form action={t`Create token`} onSubmit={create} inline>
        <Field label={t`Token name`} name="name" autoComplete="off" required />
      </Form>
      {!data && (error ? <Failure error={error} onRetry={reload} /> : <Loading />)}
      {data?.apiTokens.length === 0 && <p className="empty">{t`No tokens yet. Name one above to create it.`}</p>}
      {data && data.apiTokens.length > 0 && (
        <ul className="tokens">
          {data.apiTokens.map((token) => (
            <li key={token.id}>
              <bdi className="clipped">{token.name}</bdi>
              <small>{dateOf(new Date(token.createdAt), { dateStyle: "medium" })}</small>
              <button
                type="button"
                className="button quiet"
                aria-label={t`Revoke ${{ name: isolate(token.name) }}`}
                onClick={() => setRevoking(token)}
              >
                {t`Revoke`}
              </button>
            </li>
          ))}
        </ul>
      )}

      {secret && (
        <Dialog title={t`Your new token`} onClose={() => setSecret("")}>
          <p>{t`Copy it now: it can’t be shown again. Send it in the Authorization header, after “Bearer”.`}</p>
          <CopyField label={t`Token`} value={secret} action={t`Copy token`} />
        </Dialog>
      )}
      {revoking && (
        <Confirm
          title={t`Revoke “${{ name: isolate(revoking.name) }}”?`}
          action={t`Revoke`}
          onConfirm={() => revoke(revoking.id)}
          onClose={() => setRevoking(undefined)}
        >
          <p>{t`Whatever uses it will stop working at once.`}</p>
        </Confirm>
      )}
    </section>
  );
}
