import { useRef, useState } from "react";
import { explain } from "../api/errors.ts";
import { toast } from "./Toast.tsx";

/** Runs one request at a time, so that a double click counts once, and reports why one failed. */
export function useAction(report: (reason: string) => void = toast) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  async function run(action: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await action();
    } catch (error) {
      report(explain(error));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, busy };
}
