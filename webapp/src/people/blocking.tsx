import { t } from "@lingui/core/macro";
import { useState } from "react";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { ActionButton } from "../ui/ActionButton.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { toast } from "../ui/Toast.tsx";

const BlockPlayer = graphql(
  "mutation BlockPlayer($id: ID!, $blocked: Boolean!) { blockPlayer(id: $id, blocked: $blocked) }",
);

/** urql asks a query with this context again after each block or unblock. */
export const dependsOnBlocks = { additionalTypenames: ["Block"] };

function setBlocked(id: string, blocked: boolean) {
  return insist(() => send(BlockPlayer, { id, blocked }, dependsOnBlocks));
}

interface BlockingProps {
  id: string;
  /** From `playerName`. */
  name: string;
}

export function BlockButton({ id, name, onBlocked }: BlockingProps & { onBlocked(): void }) {
  const [asking, setAsking] = useState(false);

  async function block() {
    await setBlocked(id, true);
    toast(t`${name} is blocked.`);
    onBlocked();
  }

  return (
    <>
      <button type="button" className="button quiet" aria-label={t`Block ${name}`} onClick={() => setAsking(true)}>
        {t`Block`}
      </button>
      {asking && (
        <Confirm title={t`Block ${name}?`} action={t`Block`} onConfirm={block} onClose={() => setAsking(false)}>
          <p>{t`They won’t be able to invite you, and you won’t see their messages. Games under way go on.`}</p>
          <p>{t`You can unblock them on the home page.`}</p>
        </Confirm>
      )}
    </>
  );
}

export function UnblockButton({ id, name }: BlockingProps) {
  async function unblock() {
    await setBlocked(id, false);
    toast(t`${name} is unblocked.`);
  }

  return (
    <ActionButton className="button" aria-label={t`Unblock ${name}`} action={unblock}>
      {t`Unblock`}
    </ActionButton>
  );
}
