import { t } from "@lingui/core/macro";
import { tournamentPath } from "../addresses.ts";
import { useShareAddress, warningAbout } from "../api/useShareAddress.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { QrCode } from "../ui/QrCode.tsx";
import { ShareButton } from "../ui/ShareButton.tsx";
import { useTournament } from "./context.ts";

export function JoinLink() {
  const { id, title } = useTournament().tournament;
  const url = useShareAddress(tournamentPath(id));
  return (
    <>
      <QrCode address={url} label={t`QR code of the link to this tournament`} />
      <CopyField label={t`Link to this tournament`} value={url} hint={warningAbout(url)} action={t`Copy link`}>
        <ShareButton title={title} url={url} />
      </CopyField>
    </>
  );
}
