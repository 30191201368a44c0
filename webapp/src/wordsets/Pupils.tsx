import { t } from "@lingui/core/macro";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { isolate } from "../names.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { useAction } from "../ui/useAction.ts";
import { type Result, SetFields, type SetProps } from "./set.ts";

const RenamePupil = graphql(
  `mutation RenamePupil($id: ID!, $playerId: ID!, $name: String!) {
    renamePupil(id: $id, playerId: $playerId, name: $name) { ...SetFields }
  }`,
  [SetFields],
);
const RemovePupil = graphql(
  `mutation RemovePupil($id: ID!, $playerId: ID!, $removed: Boolean!) {
    removePupil(id: $id, playerId: $playerId, removed: $removed) { ...SetFields }
  }`,
  [SetFields],
);

async function setRemoved({ set, receive }: SetProps, playerId: string, removed: boolean) {
  receive((await insist(() => send(RemovePupil, { id: set.id, playerId, removed }))).removePupil);
}

export function PupilDialog({ pupil, onClose, ...page }: SetProps & { pupil: Result; onClose(): void }) {
  const playerId = pupil.player.id;

  async function rename(values: FormData) {
    const name = textOf(values, "name");
    page.receive((await insist(() => send(RenamePupil, { id: page.set.id, playerId, name }))).renamePupil);
    onClose();
  }

  return (
    <Dialog title={isolate(pupil.name)} onClose={onClose}>
      <Form action={t`Change name`} onSubmit={rename} inline>
        <Field label={t`Name in this set`} name="name" defaultValue={pupil.name} autoComplete="off" required />
      </Form>
      <Form action={t`Remove from the set`} onSubmit={() => setRemoved(page, playerId, true).then(onClose)}>
        <small>{t`A removed pupil cannot play, and is left out of the results. You can let them back in.`}</small>
      </Form>
    </Dialog>
  );
}

/** Folded away, since a name may be why its pupil was removed. */
export function RemovedPupils(page: SetProps) {
  const { run } = useAction();
  return (
    <details className="set-removed">
      <summary>{t`Removed pupils: ${{ count: page.set.removed.length }}`}</summary>
      <ul>
        {page.set.removed.map(({ player, name }) => (
          <li key={player.id}>
            <button
              type="button"
              className="button quiet"
              onClick={() => run(() => setRemoved(page, player.id, false))}
            >
              {t`Let ${{ name: isolate(name) }} back in`}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
