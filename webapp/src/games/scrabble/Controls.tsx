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
        Exchange tiles
      </Control>
      <Control command={commands.skip} icon="skip">
        Skip turn
      </Control>
      <Control command={commands.play}>Play word</Control>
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
