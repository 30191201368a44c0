import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { Rename } from "../people/Rename.tsx";
import { Dialog } from "../ui/Dialog.tsx";

/** Shows a guest the name that their friends will read, which may be one that the server made up. */
export function OwnName({ name }: { name: string }) {
  const [renaming, setRenaming] = useState(false);
  const close = () => setRenaming(false);
  const who = <bdi>{name}</bdi>;
  return (
    <div className="own-name">
      <p>
        <Trans>
          Friends see you as <b>{who}</b>.
        </Trans>
      </p>
      <button type="button" className="button" onClick={() => setRenaming(true)}>
        {t`Rename`}
      </button>
      {renaming && (
        <Dialog title={t`Your name`} onClose={close}>
          <Rename name={name} onRenamed={close} />
        </Dialog>
      )}
    </div>
  );
}
