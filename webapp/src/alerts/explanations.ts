import { t } from "@lingui/core/macro";
import type { Obstacle } from "./device.ts";

export const explanations = (): Record<Obstacle, string> => ({
  plainHttp: t`Browsers allow notifications only from an https:// address, and this Parlor is on plain HTTP. Its host can change that.`,
  notInstalled: t`An iPhone or iPad notifies you only from the Home Screen. Tap Share, then Add to Home Screen, and open Parlor from there. If it doesn’t know you, your account page here has a sign-in link for it.`,
  unsupported: t`This browser can’t show notifications. A private window often can’t, nor an iPhone before iOS 16.4.`,
  blocked: t`Notifications are blocked. Allow them for this site in your browser’s settings.`,
});
