import { randomUUID } from "node:crypto";
import type { Client, Subscription } from "./client.ts";

export interface Game<State> {
  id: string;
  version: number;
  status: "WAITING" | "IN_PROGRESS" | "FINISHED";
  turn: { number: number } | null;
  seats: { result: "WON" | "LOST" | "DRAWN" | null }[];
  state: State;
}

export const oneLine = (document: string) => document.replace(/\s+/g, " ");

/** The subscription of a client that draws the game: who plays, whose turn it is, the result, and `state`. */
export const watching = (state: string) =>
  oneLine(`subscription($id: ID!) { result: gameUpdated(id: $id) {
    id version status turn { number } seats { number isMine result score player { name } } state { ${state} } } }`);

/** A move with both guards. It asks only for the version, since the game comes by subscription. */
export function moving(field: string, types: Record<string, string> = {}): string {
  const all = Object.entries({ gameId: "ID!", ...types, expectedVersion: "Int", idempotencyKey: "String" });
  const variables = all.map(([name, type]) => `$${name}: ${type}`).join(", ");
  const args = all.map(([name]) => `${name}: $${name}`).join(", ");
  return `mutation(${variables}) { result: ${field}(${args}) { version } }`;
}

export interface Move {
  mutation: string;
  variables?: object;
}

export const createGame = "mutation($input: CreateGameInput!) { result: createGame(input: $input) { id } }";
export const joinGame = "mutation($id: ID!) { result: joinGame(gameId: $id) { id } }";
const submitScore = 'mutation($id: ID!) { result: submitScore(gameId: $id, user: "Winner") { id } }';

/** One game, with every person in it seated and subscribed. Seats count from 0 here. */
export class Match<State> {
  private constructor(
    /** The game as last seen by the player who waited for it. */
    public game: Game<State>,
    private readonly players: Client[],
    private readonly subscriptions: Subscription<Game<State>>[],
  ) {}

  static async begin<State>(players: [Client, ...Client[]], input: object, watch: string): Promise<Match<State>> {
    const { id } = await players[0].request<{ id: string }>(createGame, { input });
    for (const player of players.slice(1)) await player.request(joinGame, { id });
    return Match.open(players, id, watch);
  }

  /** Subscribes to a game that has begun. The players are in the order of their seats. */
  static async open<State>(players: Client[], id: string, watch: string): Promise<Match<State>> {
    const subscriptions = players.map((player) => player.subscribe<Game<State>>(watch, { id }));
    const views = await Promise.all(subscriptions.map(({ latest }) => latest.until()));
    const onTurn = views.find((game, seat) => game.turn?.number === seat + 1) ?? views[0];
    return new Match(onTurn as Game<State>, players, subscriptions);
  }

  get over(): boolean {
    return this.game.status === "FINISHED";
  }

  get playerOnTurn(): Client {
    return this.players[this.#seatOnTurn] as Client;
  }

  get #seatOnTurn(): number {
    return (this.game.turn?.number ?? 1) - 1;
  }

  /** Moves for the seat on turn, and returns the milliseconds until the next person sees it. */
  move({ mutation, variables }: Move): Promise<number> {
    const { id, version } = this.game;
    const guards = { gameId: id, expectedVersion: version, idempotencyKey: randomUUID() };
    return this.awaitMove(() => this.playerOnTurn.request(mutation, { ...guards, ...variables }));
  }

  /** The same, for a move that is made in some other way. */
  async awaitMove(make: () => Promise<unknown>): Promise<number> {
    const { version } = this.game;
    const { latest } = this.#subscription(this.#seatOnTurn + 1);
    const sent = performance.now();
    make().catch((error) => latest.fail(error));
    this.game = await latest.until((game) => game.version > version);
    return performance.now() - sent;
  }

  /** Waits until a person is on turn or the game is over. The computer's seats come after theirs. */
  async #awaitComputer(): Promise<void> {
    if (this.#seatOnTurn < this.players.length) return;
    const { version } = this.game;
    this.game = await this.#subscription(0).latest.until(
      (game) => game.version >= version && (game.turn?.number ?? 0) <= this.players.length,
    );
  }

  /** Plays until the game is over or `choose` has no move, and then leaves it. */
  async play(choose: (match: this) => Move | undefined | Promise<Move | undefined>): Promise<this> {
    for (await this.#awaitComputer(); !this.over; await this.#awaitComputer()) {
      const move = await choose(this);
      if (!move) break;
      await this.move(move);
    }
    this.leave();
    return this;
  }

  /** Puts the game on the table of top scores, if a person won it. */
  async submitScore(): Promise<boolean> {
    const winner = this.players[this.game.seats.findIndex(({ result }) => result === "WON")];
    await winner?.request(submitScore, { id: this.game.id });
    return winner !== undefined;
  }

  leave(): void {
    for (const { stop } of this.subscriptions) stop();
  }

  #subscription(seat: number) {
    return this.subscriptions[seat % this.subscriptions.length] as Subscription<Game<State>>;
  }
}
