import { useState } from "react";
import { Rename } from "../people/Rename.tsx";
import { Dialog } from "../ui/Dialog.tsx";

/** Shows a guest the name that their friends will read, which may be one that the server made up. */
export function OwnName({ name }: { name: string }) {
  const [renaming, setRenaming] = useState(false);
  const close = () => setRenaming(false);
  return (
    <div className="own-name">
      <p>
        Friends see you as{" "}
        <b>
          <bdi>{name}</bdi>
        </b>
        .
      </p>
      <button type="button" className="button" onClick={() => setRenaming(true)}>
        Rename
      </button>
      {renaming && (
        <Dialog title="Your name" onClose={close}>
          <Rename name={name} onRenamed={close} />
        </Dialog>
      )}
    </div>
  );
}
