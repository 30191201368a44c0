import { t } from "@lingui/core/macro";
import type { Game } from "../api/game.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { InviteLink } from "./InviteLink.tsx";

export default function Sharing({ game, onClose }: { game: Game; onClose(): void }) {
  return (
    <Dialog title={t`Let others watch`} onClose={onClose}>
      <InviteLink game={game} />
    </Dialog>
  );
}
