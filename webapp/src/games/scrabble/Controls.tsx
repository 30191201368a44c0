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

export function Controls(commands: Record<"shuffle" | "recall" | "exchange" | "skip" | "play", Command>) {
  return (
    <div className="controls">
      <Control command={commands.shuffle} icon="shuffle">
        Shuffle
      </Control>
      <Control command={commands.recall} icon="recall">
        Recall
      </Control>
      <Control command={commands.exchange} icon="exchange">
        <Label verb="Exchange" object="tiles" />
      </Control>
      <Control command={commands.skip} icon="skip">
        <Label verb="Skip" object="turn" />
      </Control>
      <Control command={commands.play}>
        <Label verb="Play" object="word" />
      </Control>
    </div>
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

/** Where the row is short of room, only the verb is drawn. */
function Label({ verb, object }: { verb: string; object: string }) {
  return (
    <span>
      {verb} <span className="object">{object}</span>
    </span>
  );
}
