import { t } from "@lingui/core/macro";
import { Icon } from "./Icon.tsx";

/** Opens the device's share sheet, where it has one. */
export function ShareButton({ title, url }: { title: string; url: string }) {
  // The promise is rejected when the sheet is dismissed, which needs no answer.
  const share = () => navigator.share({ title, url }).catch(() => {});
  return (
    "share" in navigator && (
      <button type="button" className="button" onClick={share}>
        <Icon name="share" />
        {t`Share`}
      </button>
    )
  );
}
