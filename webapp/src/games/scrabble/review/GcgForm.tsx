import "./gcg.css";
import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useId, useRef, useState } from "react";
import { ask } from "../../../api/client.ts";
import { explain, Refusal } from "../../../api/errors.ts";
import { usePageTitle } from "../../../ui/pageTitle.ts";
import { useAction } from "../../../ui/useAction.ts";
import { useWordLists } from "../../../words/useWordLists.ts";
import { listName } from "../../../words/wordLists.ts";
import { checkSize, lineAtFault, maxKilobytes, textOfFile } from "./gcgFile.ts";
import { type GcgFile, ReadGcg } from "./readGcg.ts";

/** Takes a GCG file that is dropped, chosen or pasted, and hands it on once the server has read it. */
export function GcgForm({ onRead }: { onRead(file: GcgFile): void }) {
  usePageTitle(t`Review a GCG file`);
  const id = useId();
  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [lexicon, setLexicon] = useState("");
  const { lists } = useWordLists();
  const [refusal, setRefusal] = useState<{ error: unknown; line?: string | undefined }>();
  const { run, busy } = useAction();

  function read(source: File | string) {
    setRefusal(undefined);
    run(async () => {
      const file = { text: "", lexicon: lexicon || null };
      try {
        // A refused file stays in the field, where it can be put right.
        file.text = typeof source === "string" ? source : await textOfFile(source);
        setText(file.text);
        if (!file.text.trim()) throw new Refusal(t`There’s nothing to read. Choose a GCG file, or paste its text.`);
        checkSize(new Blob([file.text]));
        await ask(ReadGcg, file, { requestPolicy: "cache-first" });
        onRead(file);
      } catch (error) {
        setRefusal({ error, line: lineAtFault(file.text, error) });
      }
    });
  }

  // Anywhere on the page, since a browser would leave it for a file that just missed.
  const take = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) read(file);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, (event) => take(event), listening);
    return () => listening.abort();
  }, []);

  return (
    <div className="gcg">
      <div className="page-heading">
        <h1>{t`Review a GCG file`}</h1>
        <p>{t`A game of two from Quackle, macondo or Woogles, of up to ${maxKilobytes} KB. It is not stored on the server.`}</p>
      </div>
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          read(text);
        }}
      >
        <div className="empty">
          <button type="button" className="button" onClick={() => chooser.current?.click()}>
            {t`Choose a file`}
          </button>
          {t`or drop it here`}
          <input
            ref={chooser}
            type="file"
            hidden
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) read(file);
              // The same file may be chosen again, once it is put right.
              target.value = "";
            }}
          />
        </div>
        {refusal && (
          <div className="refusal" role="alert">
            {explain(refusal.error)} {refusal.line && <code className="clipped">{refusal.line}</code>}
          </div>
        )}
        <div className="field">
          <label htmlFor={`${id}-text`}>{t`Or paste its text`}</label>
          <textarea
            id={`${id}-text`}
            rows={4}
            wrap="off"
            spellCheck={false}
            autoCapitalize="off"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </div>
        <div className="field">
          <label htmlFor={`${id}-list`}>{t`Word list`}</label>
          <select id={`${id}-list`} value={lexicon} onChange={({ target }) => setLexicon(target.value)}>
            <option value="">{t`By the file’s language`}</option>
            {lists?.map((list) => (
              <option key={list.id} value={list.id}>
                {listName(list)}
              </option>
            ))}
          </select>
        </div>
        <button type="submit" className="button primary" aria-busy={busy}>
          {busy ? t`Looking for the best plays…` : t`Review the game`}
        </button>
      </form>
    </div>
  );
}
