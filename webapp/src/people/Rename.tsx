import { t } from "@lingui/core/macro";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { adopt, ViewerFields } from "../api/session.ts";
import { Field, Form, textOf } from "../ui/Form.tsx";

const ChangeName = graphql("mutation ChangeName($name: String!) { changeName(name: $name) { ...ViewerFields } }", [
  ViewerFields,
]);

/** Changes the name of the viewer, who is a guest. */
export function Rename({ name, onRenamed }: { name: string; onRenamed(): void }) {
  async function rename(values: FormData) {
    adopt((await send(ChangeName, { name: textOf(values, "name") })).changeName);
    onRenamed();
  }
  return (
    <Form action={t`Change name`} onSubmit={rename} inline>
      <Field
        label={t`What others see`}
        name="name"
        defaultValue={name}
        autoComplete="nickname"
        required
        onFocus={(event) => event.target.select()}
      />
    </Form>
  );
}
