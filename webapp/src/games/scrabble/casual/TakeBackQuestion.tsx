import { t } from "@lingui/core/macro";
import type { Game } from "../../../api/game.ts";
import { isSharedScreen, seatName } from "../../../play/seats.ts";
import { Confirm } from "../../../ui/Dialog.tsx";
import type { Scrabble } from "../state.ts";
import { takeBack } from "./requests.ts";

export function TakeBackQuestion({ game, onClose }: { game: Game<Scrabble>; onClose(): void }) {
  const mover = game.state.turns.map(({ seat }) => game.seats[seat - 1]).findLast((seat) => seat?.isMine);
  const name = mover && isSharedScreen(game) && seatName(game, mover);
  return (
    <Confirm
      title={name ? t`Take back ${name}’s last move?` : t`Take back your last move?`}
      action={t`Take back`}
      onConfirm={() => takeBack(game)}
      onClose={onClose}
    >
      <p>
        {t`The rack will be as it was, and the new tiles go back into the bag.`}{" "}
        {game.seats.some(({ bot }) => bot) && t`If the computer has replied, that comes off too.`}
      </p>
    </Confirm>
  );
}
