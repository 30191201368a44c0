import { t } from "@lingui/core/macro";
import type { ResultOf } from "gql.tada";
import { useState } from "react";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { adopt, useViewer, ViewerFields } from "../api/session.ts";
import { isolate } from "../names.ts";
import { Confirm, Dialog } from "../ui/Dialog.tsx";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { dateOf } from "../wording.ts";
import { change, insistOnChange, remove } from "./changes.ts";
import { LinkDialog } from "./LinkDialog.tsx";

export const MemberFields = graphql(
  "fragment MemberFields on Member { player { ...ViewerFields } isHost seenAt playedAt }",
  [ViewerFields],
);
export type Member = ResultOf<typeof MemberFields>;

const RenamePlayer = graphql(
  "mutation RenamePlayer($id: ID!, $name: String!) { renamePlayer(id: $id, name: $name) { ...ViewerFields } }",
  [ViewerFields],
);
const RemovePlayer = graphql("mutation RemovePlayer($id: ID!) { removePlayer(id: $id) }");
const SetHost = graphql("mutation SetHost($id: ID!, $isHost: Boolean!) { setHost(playerId: $id, isHost: $isHost) }");
const CreateSignInLink = graphql("mutation CreateSignInLink($id: ID!) { createSignInLink(playerId: $id) { code } }");

interface MemberDialogProps {
  member: Member;
  onClose(): void;
}

/** All that a host can do about one player. Each step takes the place of the one before. */
export function MemberDialog({ member, onClose }: MemberDialogProps) {
  const { player, isHost } = member;
  const { id } = player;
  const name = isolate(player.name);
  const viewer = useViewer();
  const [Step, setStep] = useState<typeof Linking>();

  async function rename(values: FormData) {
    const { renamePlayer } = await insistOnChange(() => send(RenamePlayer, { id, name: textOf(values, "name") }));
    if (id === viewer?.id) adopt(renamePlayer);
    onClose();
  }

  if (Step) return <Step member={member} onClose={onClose} />;
  return (
    <Dialog title={name} onClose={onClose}>
      <small>
        {t`Last here on ${{ date: dateOf(new Date(member.seenAt), { dateStyle: "medium" }) }}. Player id: ${id}`}
      </small>
      <div className="buttons">
        <button type="button" className="button" onClick={() => setStep(() => Linking)}>
          {t`Get them back in`}
        </button>
        {!player.isGuest && (
          <button type="button" className="button" onClick={() => setStep(() => ChangingRole)}>
            {isHost ? t`End their time as a host` : t`Make them a host`}
          </button>
        )}
        {!isHost && (
          <button type="button" className="button danger" onClick={() => setStep(() => Removing)}>
            {t`Remove`}
          </button>
        )}
      </div>
      <Form action={t`Change name`} onSubmit={rename}>
        <Field
          label={t`Name`}
          name="name"
          defaultValue={player.name}
          autoComplete="off"
          required
          hint={player.isGuest ? undefined : t`They sign in with this name, so tell them the new one.`}
        />
      </Form>
    </Dialog>
  );
}

function Linking({ member: { player }, onClose }: MemberDialogProps) {
  const [code, setCode] = useState("");
  const name = isolate(player.name);
  const title = t`Sign-in link for ${name}`;
  if (code) {
    const note = t`Send it only to ${name}. It works once, for a day.`;
    return <LinkDialog title={title} path={`/link#${code}`} note={note} onClose={onClose} />;
  }
  const create = async () =>
    setCode((await change(() => send(CreateSignInLink, { id: player.id }))).createSignInLink.code);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={t`Make the link`} onSubmit={create} onCancel={onClose}>
        <p>{t`Whoever opens the link becomes ${name}, and sees their games and chats. Their account page will show that you made one.`}</p>
      </Form>
    </Dialog>
  );
}

function ChangingRole({ member: { player, isHost }, onClose }: MemberDialogProps) {
  const name = isolate(player.name);
  return (
    <Confirm
      title={isHost ? t`Should ${name} stop being a host?` : t`Make ${name} a host?`}
      action={isHost ? t`End their time as a host` : t`Make them a host`}
      onConfirm={() => insistOnChange(() => send(SetHost, { id: player.id, isHost: !isHost }))}
      onClose={onClose}
    >
      <p>
        {isHost
          ? t`They keep their account and their games.`
          : t`They can then do everything on this page, to you too.`}
      </p>
    </Confirm>
  );
}

function Removing({ member: { player }, onClose }: MemberDialogProps) {
  return (
    <Confirm
      title={t`Remove ${{ name: isolate(player.name) }}?`}
      action={t`Remove`}
      onConfirm={() => remove(() => send(RemovePlayer, { id: player.id }))}
      onClose={onClose}
    >
      <p>{t`They are signed out, resign their games and lose their scores. This can’t be undone.`}</p>
    </Confirm>
  );
}
