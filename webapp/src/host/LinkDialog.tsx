import { t } from "@lingui/core/macro";
import { useShareAddress, warningAbout } from "../api/useShareAddress.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { QrCode } from "../ui/QrCode.tsx";

interface LinkDialogProps {
  title: string;
  path: string;
  note: string;
  onClose(): void;
}

export function LinkDialog({ title, path, note, onClose }: LinkDialogProps) {
  const address = useShareAddress(path);
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{note}</p>
      <CopyField label={t`Link`} value={address} hint={warningAbout(address)} action={t`Copy link`} />
      <QrCode address={address} label={t`QR code of the link`} />
    </Dialog>
  );
}
