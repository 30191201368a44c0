import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useLocation } from "wouter";
import { ask, send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist, insistOnRemoval } from "../api/retry.ts";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { saveFile } from "../ui/saveFile.ts";
import { useAction } from "../ui/useAction.ts";
import type { Draft } from "./NewSetPage.tsx";
import { Entries, SetFields, type SetProps } from "./set.ts";

const Csv = graphql("query SetCsv($id: ID!) { wordSet(id: $id) { id csv } }");
const CloseWordSet = graphql(
  "mutation CloseWordSet($id: ID!, $closed: Boolean!) { closeWordSet(id: $id, closed: $closed) { ...SetFields } }",
  [SetFields],
);
const DeleteWordSet = graphql("mutation DeleteWordSet($id: ID!) { deleteWordSet(id: $id) }");

export function SetActions({ set, receive }: SetProps) {
  const { id, title, maxTries, isGentle } = set;
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState<"close" | "delete">();
  const { run, busy } = useAction();

  async function save() {
    const csv = (await ask(Csv, { id })).wordSet?.csv;
    if (csv) saveFile(`${title}.csv`, csv, "text/csv");
  }

  async function copy() {
    const entries = (await ask(Entries, { id })).wordSet?.entries ?? [];
    // The numbers keep a word that looks like a heading or a list's marker from being read as one.
    const text = entries.map(({ phrase, clue }, place) => `${place + 1}. ${phrase}\t${clue ?? ""}`).join("\n");
    navigate("/sets/new", { state: { draft: { title, text, maxTries, gentle: isGentle } satisfies Draft } });
  }

  async function setClosed(closed: boolean) {
    receive((await insist(() => send(CloseWordSet, { id, closed }))).closeWordSet);
  }

  async function remove() {
    await insistOnRemoval(() => send(DeleteWordSet, { id }), "GAME_NOT_FOUND");
    navigate("/", { replace: true });
  }

  const button = (icon: IconName, label: string, onClick: () => void) => (
    <button type="button" className="button quiet" aria-busy={busy} onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const onClose = () => setAsking(undefined);
  return (
    <div className="buttons">
      {button("download", t`Download CSV`, () => run(save))}
      {button("copy", t`Make a copy`, () => run(copy))}
      {set.isOpen
        ? button("flag", t`Close the set`, () => setAsking("close"))
        : button("flag", t`Open it again`, () => run(() => setClosed(false)))}
      {button("close", t`Delete the set`, () => setAsking("delete"))}
      {asking === "close" && (
        <Confirm
          title={t`Close this set?`}
          action={t`Close the set`}
          onConfirm={() => setClosed(true)}
          onClose={onClose}
        >
          <p>{t`Everyone stops at once, and a word that is half guessed does not count. The results stay, and you can open it again.`}</p>
        </Confirm>
      )}
      {asking === "delete" && (
        <Confirm title={t`Delete this set?`} action={t`Delete`} onConfirm={remove} onClose={onClose}>
          <p>{t`Its words and results are erased, and its link stops working. This can’t be undone.`}</p>
        </Confirm>
      )}
    </div>
  );
}
