import { lazyPart } from "./lazyPart.tsx";

const QrPattern = lazyPart(() => import("./QrPattern.tsx"));
const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** An address for a phone's camera. Take it from `useShareAddress`. The encoder is fetched when one is first shown. */
export function QrCode({ address, label }: { address: string; label: string }) {
  return (
    <div className="qr-code">
      <QrPattern text={address} label={label} />
      {loopback.test(new URL(address).hostname) && (
        <small>This address works only on this computer. For a phone, open Parlor by its network address first.</small>
      )}
    </div>
  );
}
