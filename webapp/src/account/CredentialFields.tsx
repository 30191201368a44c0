import { t } from "@lingui/core/macro";
import { Field, textOf } from "../ui/Form.tsx";
import type { Credentials } from "./credentials.ts";

export function CredentialFields({ newAccount }: { newAccount: boolean }) {
  return (
    <>
      <Field
        label={t`Username`}
        name="username"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        required
        hint={newAccount ? t`2 to 20 letters, digits, _ or -` : undefined}
      />
      <Field
        label={t`Password`}
        name="password"
        type="password"
        autoComplete={newAccount ? "new-password" : "current-password"}
        required
        hint={newAccount ? t`At least 8 characters` : undefined}
      />
    </>
  );
}

export function credentialsIn(values: FormData): Credentials {
  return { username: textOf(values, "username").trim(), password: textOf(values, "password") };
}
