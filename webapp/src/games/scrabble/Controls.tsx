import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { toast } from "../../ui/Toast.tsx";

export interface Command {
  run(): void;
  /** Why the command is unavailable, if it is. */
  obstacle?: string | undefined;
}

export function attempt({ run, obstacle }: Command) {
  if (obstacle) toast(obstacle);
  else run();
}

interface Commands extends Record<"shuffle" | "recall" | "exchange" | "skip" | "play", Command> {
  hint?: Command | undefined;
  challenge?: Command | undefined;
  /** It stands in for Recall while there is nothing to recall, so that the row stays one line high. */
  takeBack?: Command | undefined;
}

export function Controls(commands: Commands) {
  return (
    <div className="controls">
      <Control command={commands.shuffle} icon="shuffle">
        {t`Shuffle`}
      </Control>
      {commands.takeBack && commands.recall.obstacle ? (
        <TakeBackControl command={commands.takeBack} />
      ) : (
        <Control command={commands.recall} icon="recall">
          {t`Recall`}
        </Control>
      )}
      {commands.hint && (
        <Control command={commands.hint} icon="hint">
          {t`Hint`}
        </Control>
      )}
      {commands.challenge && <ChallengeControl command={commands.challenge} />}
      <Control command={commands.exchange} icon="exchange">
        <Label full={t({ message: "Exchange tiles", context: "under the rack" })} short={t`Exchange`} />
      </Control>
      <Control command={commands.skip} icon="skip">
        <Label full={t({ message: "Skip turn", context: "under the rack" })} short={t`Skip`} />
      </Control>
      <Control command={commands.play}>
        <Label full={t({ message: "Play word", context: "under the rack" })} short={t`Play`} />
      </Control>
    </div>
  );
}

/** Takes the place of `Controls` when the opponent has played their last tile. */
export function LastPlayControls({ challenge, accept }: Record<"challenge" | "accept", Command>) {
  return (
    <div className="controls last-play">
      <ChallengeControl command={challenge} />
      <Control command={accept}>{t`Accept`}</Control>
    </div>
  );
}

function ChallengeControl({ command }: { command: Command }) {
  return (
    <Control command={command} icon="challenge">
      {t`Challenge`}
    </Control>
  );
}

export function TakeBackControl({ command }: { command: Command }) {
  return (
    <Control command={command} icon="takeBack">
      {t({ message: "Take back", context: "under the rack" })}
    </Control>
  );
}

/** An unavailable button can still be reached and pressed, and then says why it does nothing. */
function Control({ command, icon, children }: { command: Command; icon?: IconName; children: ReactNode }) {
  return (
    <button
      type="button"
      className={icon ? "control" : "control play"}
      aria-disabled={command.obstacle !== undefined}
      title={command.obstacle}
      onClick={() => attempt(command)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** Where the row is short of room, the short label is drawn and the full one is read out. */
function Label({ full, short }: { full: string; short: string }) {
  return (
    <>
      <span className="full-label">{full}</span>
      <span className="short-label" aria-hidden="true">
        {short}
      </span>
    </>
  );
}
