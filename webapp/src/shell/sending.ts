import { t } from "@lingui/core/macro";
import { explain } from "../api/errors.ts";
import { definitionOf, titleOf } from "../games/catalog.ts";
import { startOutbox } from "../play/outbox.ts";
import { tellRefusal } from "../play/refusals.ts";

/** Has each kind of game send its own moves, whichever page is open. */
export function startSending() {
  startOutbox({
    async submit({ kind, move, guards }) {
      const definition = definitionOf(kind);
      if (!definition) throw new Error(`No game of kind ${kind}`);
      return definition.submit(move, guards);
    },
    refused({ kind, guards }, error) {
      const inSight = !document.hidden && location.pathname.endsWith(guards.gameId);
      const reason = explain(error);
      tellRefusal(inSight ? reason : t`Your move in ${{ title: titleOf(kind) }} wasn’t played. ${reason}`);
    },
  });
}
