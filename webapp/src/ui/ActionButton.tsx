import type { ComponentProps } from "react";
import { useAction } from "./useAction.ts";

/** A button that sends one request at a time, and tells of a failure in a toast. */
export function ActionButton({ action, ...button }: { action(): Promise<unknown> } & ComponentProps<"button">) {
  const { run, busy } = useAction();
  return <button type="button" aria-busy={busy} onClick={() => run(action)} {...button} />;
}
