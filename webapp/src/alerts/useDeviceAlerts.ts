import { useEffect, useRef } from "react";
import type { Summary } from "../api/game.ts";
import { session, sessionChanges } from "../api/session.ts";
import { useRecovery } from "../api/useRecovery.ts";
import { language } from "../language.ts";
import { isAwaited, isInvited } from "../play/seats.ts";
import { useStore } from "../store.ts";
import { choice, dismiss, isOn, notifyOfTurn, pushed } from "./device.ts";

function handOver() {
  if (!isOn()) return;
  import("./subscription.ts").then(
    (subscription) => subscription.handOver(),
    () => pushed.set("no"),
  );
}

/** Keeps this device's subscription, notifications and icon in step with the viewer and their games. */
export function useDeviceAlerts(games: Summary[] | undefined, turns: number, labelOf: (game: Summary) => string) {
  const { status, viewer } = useStore(session);
  const viewerId = viewer?.id;
  const on = useStore(choice) === "on";
  const changes = useStore(sessionChanges);
  const spoken = useStore(language);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a subscription has a language, and ends with its session even if the player stays
  useEffect(() => {
    if (on && viewerId) handOver();
  }, [on, viewerId, changes, spoken]);
  useRecovery(() => pushed.get() === "no" && handOver());

  const viewerBefore = useRef(viewerId);
  useEffect(() => {
    if (viewerBefore.current && viewerBefore.current !== viewerId) dismiss();
    viewerBefore.current = viewerId;
  }, [viewerId]);

  const invitations = games?.filter(isInvited).length;
  const waiting = status === "unknown" || invitations === undefined ? undefined : turns + invitations;
  useEffect(() => {
    if (waiting !== undefined) navigator.setAppBadge?.(waiting).catch(() => {});
  }, [waiting]);

  const awaitedBefore = useRef<Set<string>>(undefined);
  useEffect(() => {
    for (const game of games ?? []) {
      const was = awaitedBefore.current?.has(game.id);
      if (was === false && isAwaited(game) && !document.hasFocus()) notifyOfTurn(game.id, labelOf(game));
      // The turn was answered, perhaps on another device.
      if (was && !isAwaited(game) && game.status === "IN_PROGRESS") dismiss(game.id);
    }
    awaitedBefore.current = games && new Set(games.filter(isAwaited).map(({ id }) => id));
  }, [games, labelOf]);
}
