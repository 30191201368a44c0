import { t } from "@lingui/core/macro";
import { addressOf } from "../addresses.ts";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { toast } from "../ui/Toast.tsx";

const CreateBackupLink = graphql(
  "mutation CreateBackupLink($password: String!) { createBackupLink(password: $password) { path } }",
);

export function Backup() {
  async function download(values: FormData, form: HTMLFormElement) {
    const { createBackupLink } = await insist(() => send(CreateBackupLink, { password: textOf(values, "password") }));
    // The browser writes the file as it comes, however large it is.
    Object.assign(document.createElement("a"), { href: addressOf(createBackupLink.path), download: "" }).click();
    form.reset();
    toast(t`The download starts as soon as the backup is made.`);
  }
  return (
    <>
      <p>{t`A backup holds everything: all racks, phrases and chats, and the key to everyone’s sessions. Keep it where only you can read it. Each download is logged.`}</p>
      <Form action={t`Download a backup`} onSubmit={download}>
        <Field label={t`Password`} name="password" type="password" autoComplete="current-password" required />
      </Form>
    </>
  );
}
