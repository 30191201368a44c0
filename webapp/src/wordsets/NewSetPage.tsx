import "./wordsets.css";
import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useId, useState } from "react";
import { useLocation } from "wouter";
import { setPath } from "../addresses.ts";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { ensureViewer } from "../api/session.ts";
import { useIdempotencyKeys } from "../api/useIdempotencyKeys.ts";
import { Difficulty, type DifficultySettings, usualDifficulty } from "../games/hangman/Difficulty.tsx";
import { Field, Form } from "../ui/Form.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { useHistoryState } from "../ui/useHistoryState.ts";
import { Preview } from "./Preview.tsx";

const CreateWordSet = graphql(`
  mutation CreateWordSet($input: WordSetInput!, $idempotencyKey: String!) {
    createWordSet(input: $input, idempotencyKey: $idempotencyKey) { id }
  }
`);

export interface Draft extends DifficultySettings {
  title: string;
  text: string;
}

const pauseInTypingMs = 400;

export default function NewSetPage() {
  usePageTitle(t`New word set`);
  const [, navigate] = useLocation();
  const id = useId();
  // What is kept for a reload is also what is previewed. Both wait for a pause in the typing.
  const [kept, keep] = useHistoryState<Draft>("draft", { title: "", text: "", ...usualDifficulty });
  const [draft, setDraft] = useState(kept);
  const onPause = useEffectEvent(keep);
  useEffect(() => {
    const timer = setTimeout(() => onPause(draft), pauseInTypingMs);
    return () => clearTimeout(timer);
  }, [draft]);

  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });
  const keyFor = useIdempotencyKeys();

  async function create() {
    await ensureViewer();
    const { createWordSet } = await insist(() => send(CreateWordSet, { input: draft, idempotencyKey: keyFor(draft) }));
    navigate(setPath(createWordSet.id), { replace: true });
  }

  return (
    <div className="page set-new">
      <div className="page-heading">
        <h1>{t`New word set`}</h1>
        <p>{t`One link for a whole class. Each pupil guesses your words in Hangman, and you see how they do.`}</p>
      </div>
      <Form action={t`Save and get the link`} onSubmit={create}>
        <div className="set-columns">
          <div className="form">
            <Field
              label={t`Title`}
              value={draft.title}
              onChange={(event) => change({ title: event.target.value })}
              autoComplete="off"
              required
            />
            <div className="field">
              <label htmlFor={id}>{t`Words`}</label>
              <textarea
                id={id}
                aria-describedby={`${id}-hint`}
                rows={8}
                placeholder={t`because - for the reason that\nisland: land with water all around\nwell-known`}
                value={draft.text}
                onChange={(event) => change({ text: event.target.value })}
                autoCapitalize="off"
                required
              />
              <small id={`${id}-hint`}>
                {t`Up to 200, one on each line. Put a clue after a colon or a dash, or paste two columns from a spreadsheet.`}
              </small>
            </div>
          </div>
          <Preview text={kept.text} />
          <div className="form">
            <Difficulty settings={draft} onChange={change} />
          </div>
        </div>
      </Form>
    </div>
  );
}
