import { useState } from "react";
import { Confirm } from "../ui/Dialog.tsx";
import { remove } from "./changes.ts";

interface RemovalProps {
  action: string;
  /** Names what goes. It is the dialog’s title, and tells one row’s button from the next. */
  question: string;
  warning: string;
  request(): Promise<unknown>;
}

export function Removal({ action, question, warning, request }: RemovalProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className="button danger" title={question} onClick={() => setAsking(true)}>
        {action}
      </button>
      {asking && (
        <Confirm title={question} action={action} onConfirm={() => remove(request)} onClose={() => setAsking(false)}>
          <p>{warning}</p>
        </Confirm>
      )}
    </>
  );
}
