import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { codeIn, linkCode } from "./linkCode.ts";

/** Takes a sign-in link by hand, as an app on an iPhone's home screen must: links open in Safari. */
export function PasteLink({ onPasted }: { onPasted?(): void }) {
  const [mistaken, setMistaken] = useState(false);

  async function take(values: FormData) {
    const code = codeIn(textOf(values, "link"));
    setMistaken(!code);
    if (!code) return;
    linkCode.set(code);
    onPasted?.();
  }

  return (
    <Form action={t`Use this link`} onSubmit={take}>
      <Field
        label={t`Paste a sign-in link`}
        name="link"
        inputMode="url"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        required
        hint={t`On a device that knows you, tap your name and choose “Use on another device”. Whoever runs this Parlor can make a link too.`}
      />
      {mistaken && (
        <p className="refusal" role="alert">
          {t`That isn’t a sign-in link. Copy all of it, including the part after “link#”.`}
        </p>
      )}
    </Form>
  );
}
