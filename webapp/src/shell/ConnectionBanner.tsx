import { t } from "@lingui/core/macro";
import { connection } from "../api/socket.ts";
import { useStore } from "../store.ts";
import { useSettled } from "../ui/useSettled.ts";

// A socket that comes straight back is not worth a word.
const graceMs = 700;
const reassureForMs = 2500;

export function ConnectionBanner() {
  const lost = useStore(connection).status === "lost";
  const shown = useSettled(lost, graceMs, reassureForMs);

  return (
    <div role="status">
      {shown && (
        <p className="connection" data-lost={lost}>
          {lost ? t`Connection lost. Reconnecting…` : t`Back online`}
        </p>
      )}
    </div>
  );
}
