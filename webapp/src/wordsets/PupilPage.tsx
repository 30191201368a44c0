import { plural, t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState } from "react";
import { ask, send } from "../api/client.ts";
import { hasCode } from "../api/errors.ts";
import { GameFields } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { ensureViewer, useViewer } from "../api/session.ts";
import { useRecovery } from "../api/useRecovery.ts";
import { HangmanState } from "../games/hangman/state.ts";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { Failure, Loading, Notice } from "../ui/Notice.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { TileWord } from "../ui/TileWord.tsx";
import { countFinished } from "./marks.ts";
import { Recap } from "./Recap.tsx";
import { SetNow, type WordSet } from "./set.ts";
import { type Dealt, Word } from "./Word.tsx";

const PlayWordSet = graphql(
  `mutation PlayWordSet($id: ID!, $name: String) {
    playWordSet(id: $id, name: $name) { ...GameFields state { ...HangmanState } }
  }`,
  [GameFields, HangmanState],
);

interface PupilPageProps {
  set: WordSet;
  refresh(): Promise<void>;
}

export default function PupilPage({ set, refresh }: PupilPageProps) {
  const [own] = set.results;
  const [dealt, setDealt] = useState<Dealt>();
  const [failure, setFailure] = useState<unknown>();

  async function deal(name?: string) {
    setFailure(undefined);
    try {
      // The live set may not show the last word yet, so the count of words is read afresh.
      const [{ playWordSet: game }, { wordSet: now }] = await insist(() =>
        Promise.all([send(PlayWordSet, { id: set.id, name }), ask(SetNow, { id: set.id })]),
      );
      setDealt({ game, number: countFinished(now?.results[0]?.marks ?? "") + 1 });
    } catch (error) {
      if (!hasCode(error, "GAME_OVER", "FORBIDDEN", "GAME_NOT_FOUND")) throw error;
      // The set itself says why there is no word.
      await finish();
    }
  }

  async function finish() {
    await refresh();
    setDealt(undefined);
  }

  const playable = set.isOpen && !set.isRemoved;
  if (dealt && !playable) setDealt(undefined);
  const wantsWord = playable && !dealt && own !== undefined && countFinished(own.marks) < set.size;
  const resume = () => void (wantsWord && deal().catch(setFailure));
  const onWant = useEffectEvent(resume);
  useEffect(() => {
    if (wantsWord) onWant();
  }, [wantsWord]);
  useRecovery(resume);

  if (set.isRemoved) {
    return (
      <Notice word={t`ASK`} title={t`You’re no longer in this word set`}>
        {t`Your teacher has taken you out of it. If that was a mistake, ask them to let you back in.`}
      </Notice>
    );
  }
  if (dealt) {
    const onNext = dealt.number < set.size ? () => deal() : finish;
    return <Word key={dealt.game.id} set={set} dealt={dealt} onNext={onNext} onGone={finish} />;
  }
  if (wantsWord) return failure ? <Failure error={failure} onRetry={resume} /> : <Loading />;
  if (own) return <Recap set={set} own={own} />;
  if (set.isOpen) return <Join set={set} onJoin={deal} />;
  return (
    <Notice word={t`SHUT`} title={t`This word set is closed`}>
      {t`Ask your teacher to open it again, or for a new link.`}
    </Notice>
  );
}

function Join({ set, onJoin }: { set: WordSet; onJoin(name: string): Promise<void> }) {
  usePageTitle(set.title);
  const viewer = useViewer();

  async function join(values: FormData) {
    const name = textOf(values, "name");
    await ensureViewer(name);
    await onJoin(name);
  }

  return (
    <div className="notice set-join">
      <TileWord word={t`WORD`} />
      <h1 dir="auto">{set.title}</h1>
      <p>{plural({ count: set.size }, { one: "# word to guess.", other: "# words to guess, at your own pace." })}</p>
      <Form action={t`Start guessing`} onSubmit={join}>
        <Field
          label={t`Your name`}
          hint={t`Your teacher sees it beside your results.`}
          name="name"
          defaultValue={viewer?.name}
          autoComplete="given-name"
          enterKeyHint="go"
          required
          onFocus={(event) => event.target.select()}
        />
      </Form>
    </div>
  );
}
