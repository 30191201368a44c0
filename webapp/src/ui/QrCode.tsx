import { lazyPart } from "./lazyPart.tsx";

const QrPattern = lazyPart(() => import("./QrPattern.tsx"));

/** An address for a phone's camera. Take it from `useShareAddress`. The encoder is fetched when one is first shown. */
export function QrCode({ address, label }: { address: string; label: string }) {
  return (
    <div className="qr-code">
      <QrPattern text={address} label={label} />
    </div>
  );
}
