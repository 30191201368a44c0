import type { ComponentProps } from "react";
import { Composer } from "./Composer.tsx";
import { Sheet } from "./Sheet.tsx";
import { Transcript } from "./Transcript.tsx";
import { discardMessage, postMessage } from "./unsent.ts";
import { useWriting } from "./useWriting.ts";

interface OpenChatProps extends Omit<ComponentProps<typeof Transcript>, "onEdit"> {
  onClose(): void;
}

/** The messages, and the field to write one in. */
export default function OpenChat({ onClose, ...transcript }: OpenChatProps) {
  const { game } = transcript;
  const [draft, setDraft] = useWriting(game.id);
  return (
    <Sheet onClose={onClose}>
      <Transcript
        {...transcript}
        onEdit={(refused) => {
          setDraft([refused.text, draft].filter(Boolean).join("\n"));
          discardMessage(refused);
        }}
      />
      <Composer
        isOver={game.status === "FINISHED"}
        draft={draft}
        onChange={setDraft}
        onSend={(text) => postMessage(game.id, text)}
      />
    </Sheet>
  );
}
