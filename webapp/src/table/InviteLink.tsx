import { t } from "@lingui/core/macro";
import { useState } from "react";
import { gamePath } from "../addresses.ts";
import type { Game } from "../api/game.ts";
import { useShareAddress, warningAbout } from "../api/useShareAddress.ts";
import { titleOf } from "../games/catalog.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Icon } from "../ui/Icon.tsx";
import { QrCode } from "../ui/QrCode.tsx";
import { ShareButton } from "../ui/ShareButton.tsx";

export function InviteLink({ game }: { game: Game }) {
  const url = useShareAddress(gamePath(game.id));
  const [scanning, setScanning] = useState(false);
  return (
    <>
      <CopyField label={t`Link to this game`} value={url} hint={warningAbout(url)} action={t`Copy link`}>
        <ShareButton title={t`${{ title: titleOf(game.kind) }} in the Parlor`} url={url} />
        <button type="button" className="button" aria-expanded={scanning} onClick={() => setScanning(!scanning)}>
          <Icon name="qrCode" />
          {t`QR code`}
        </button>
      </CopyField>
      {scanning && <QrCode address={url} label={t`QR code of the link to this game`} />}
    </>
  );
}
