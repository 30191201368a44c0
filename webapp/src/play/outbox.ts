import { ask } from "../api/client.ts";
import { hasCode } from "../api/errors.ts";
import type { Game, Summary } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { newIdempotencyKey, pause } from "../api/retry.ts";
import { session } from "../api/session.ts";
import { createStore } from "../store.ts";
import { type Belonging, belongings, isViewers, mayYetPass, stamp, viewers } from "./belongings.ts";

/** The arguments that every move's mutation takes. */
export interface Guards {
  gameId: string;
  expectedVersion: number;
  idempotencyKey: string;
}

/** A move that the server has not answered. */
export interface Posted extends Belonging {
  kind: string;
  move: unknown;
  guards: Guards;
  /** Names the position that the move is for. A rename changes a game's version, but not this. */
  playedAt: string;
}

interface Courier {
  submit(posted: Posted): Promise<Game>;
  refused(posted: Posted, error: unknown): void;
}

const Position = graphql("query Position($id: ID!) { game(id: $id) { version playedAt } }");

export const outbox = belongings<Posted>("move");
/** The game as the latest answered move left it. It is set before that move leaves the outbox. */
export const lastReply = createStore<Game | undefined>(undefined);

/** Keeps a move until the server has answered it, whatever becomes of the page. */
export function post(game: Game, move: unknown) {
  keep({
    kind: game.kind,
    move,
    guards: { gameId: game.id, expectedVersion: game.version, idempotencyKey: newIdempotencyKey() },
    playedAt: game.playedAt,
    ...stamp(outbox.get()),
    ...(game.isOpenTable && { playerId: null }),
  });
}

/** The viewer's moves that this version of a game does not show yet, in order. */
export function unsentIn(game: Summary): Posted[] {
  // Only the first can have been sent. If the game has moved on, it has arrived or is about to be refused.
  return queueOf(game.id).filter(
    ({ guards, playedAt }, place) => place > 0 || game.playedAt === playedAt || game.version <= guards.expectedVersion,
  );
}

/** Sends the viewer's moves from now on, in order within each game. Every tab does: a move's key makes it count once. */
export function startOutbox(courier: Courier) {
  const draining = new Set<string>();

  async function drain(gameId: string) {
    draining.add(gameId);
    let failures = 0;
    for (let [next] = queueOf(gameId); next; [next] = queueOf(gameId)) {
      try {
        await deliver(next, courier);
        failures = 0;
      } catch (error) {
        if (await mayYetPass(next, error)) await pause(failures++);
        else if (isKept(next)) {
          discard(queueOf(gameId));
          courier.refused(next, error);
        }
      }
    }
    draining.delete(gameId);
  }

  function drainAll() {
    for (const { guards } of outbox.get()) if (!draining.has(guards.gameId)) drain(guards.gameId);
  }

  outbox.subscribe(drainAll);
  session.subscribe(drainAll);
  drainAll();
}

async function deliver(posted: Posted, courier: Courier) {
  const { gameId } = posted.guards;
  try {
    const game = await courier.submit(posted);
    if (isViewers(posted)) lastReply.set(game);
    if (!isKept(posted)) return;
    const behind = queueOf(gameId).filter(({ madeAt }) => madeAt > posted.madeAt);
    if (game.status === "FINISHED") return discard([...behind, posted]);
    // Moves made without waiting for this one are for the position that it leaves.
    for (const next of behind) if (next.playedAt === posted.playedAt) aim(next, game);
    discard([posted]);
  } catch (error) {
    if (!hasCode(error, "STALE_VERSION")) throw error;
    const { game } = await ask(Position, { id: gameId });
    if (game?.playedAt !== posted.playedAt) throw error;
    if (isKept(posted)) aim(posted, game);
  }
}

function queueOf(gameId: string): Posted[] {
  return viewers(outbox.get()).filter(({ guards }) => guards.gameId === gameId);
}

/** False once another tab has had the answer. */
function isKept({ guards }: Posted): boolean {
  return outbox.get().some((kept) => kept.guards.idempotencyKey === guards.idempotencyKey);
}

function aim(posted: Posted, { version, playedAt }: Pick<Game, "version" | "playedAt">) {
  keep({ ...posted, guards: { ...posted.guards, expectedVersion: version }, playedAt });
}

function keep(posted: Posted) {
  outbox.put(posted.guards.idempotencyKey, posted);
}

function discard(moves: Posted[]) {
  for (const { guards } of moves) outbox.remove(guards.idempotencyKey);
}
