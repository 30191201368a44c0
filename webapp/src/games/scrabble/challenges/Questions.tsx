import { t } from "@lingui/core/macro";
import { Confirm } from "../../../ui/Dialog.tsx";
import { wordsOf } from "../narration.ts";
import type { Scrabble } from "../state.ts";
import { challengeCost } from "./wording.ts";

interface QuestionProps {
  state: Scrabble;
  onConfirm(): undefined;
  onClose(): void;
}

export function ChallengeQuestion({ state, ...answers }: QuestionProps) {
  const play = state.turns.at(-1)?.play;
  if (!play || state.challenges === "VOID") return null;
  return (
    <Confirm title={t`Challenge ${{ words: wordsOf(play) }}?`} action={t`Challenge`} {...answers}>
      <p>{t`If any of its words is not in the list, the play comes off the board and scores nothing.`}</p>
      <p>
        <b>{challengeCost(state.challenges)}</b> {state.lastPlayWentOut && t`If the play stands, the game ends.`}
      </p>
    </Confirm>
  );
}

export function AcceptQuestion(answers: Omit<QuestionProps, "state">) {
  return (
    <Confirm title={t`Accept the last play?`} action={t`Accept`} {...answers}>
      <p>{t`If the play stands, the game ends.`}</p>
    </Confirm>
  );
}
