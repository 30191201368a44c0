import { t } from "@lingui/core/macro";
import { type ReactNode, type SyntheticEvent, useId, useLayoutEffect, useRef } from "react";
import { Form } from "./Form.tsx";
import { Icon } from "./Icon.tsx";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. The browser traps focus and gives it back. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  // React hands the event to the dialogs around this one too.
  function cancel(event: SyntheticEvent) {
    event.stopPropagation();
    onClose();
  }

  return (
    <dialog ref={dialog} className="dialog" aria-labelledby={titleId} onCancel={cancel}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button type="button" className="button quiet dialog-close" aria-label={t`Close`} onClick={onClose}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  action: string;
  onConfirm(values: FormData): Promise<unknown> | undefined;
}

/** Asks before something that cannot be undone. Cancel comes first, so that it has the focus. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps) {
  async function confirm(values: FormData) {
    await onConfirm(values);
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} onSubmit={confirm} onCancel={onClose}>
        {children}
      </Form>
    </Dialog>
  );
}
