// What boardgame.io's own client sends, without the reducer and the socket.io library that it runs as well.
import { once } from "node:events";
import { Agent, request } from "node:http";
import type WebSocket from "ws";
import { Latest } from "../latest.ts";
import { type DrawTable, draw } from "../load.ts";
import { openSocket } from "../socket.ts";

interface State {
  _stateID: number;
  ctx: { gameover?: { draw?: boolean } };
}

type Event = ["update", string, State] | ["sync", string, { state: State }] | ["matchData", string];

interface Seat {
  playerID: string;
  playerCredentials: string;
}

// The first digit is engine.io's type of packet, and the second socket.io's.
const openPacket = "0";
const pingPacket = "2";
const pongPacket = "3";
const connectPacket = "40/tic-tac-toe,";
const eventPacket = "42/tic-tac-toe,";

const agent = new Agent({ keepAlive: true });

function callLobby<T>(url: string, path: string, body: object): Promise<T> {
  return new Promise((resolve, reject) => {
    const settings = { method: "POST", agent, headers: { "content-type": "application/json" } };
    request(`${url}/games/tic-tac-toe/${path}`, settings, (response) => {
      let text = "";
      response.on("data", (chunk) => {
        text += chunk;
      });
      response.on("end", () => (response.statusCode === 200 ? resolve(JSON.parse(text)) : reject(new Error(text))));
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

class PeerPlayer {
  state = new Latest<State>();
  readonly #socket: WebSocket;
  #matchID = "";
  #seat?: Seat;

  constructor(private readonly url: string) {
    this.#socket = openSocket(`${url}/socket.io/?EIO=4&transport=websocket`)
      .on("message", (data) => this.#receive(data.toString()))
      .on("error", (error) => this.state.fail(error))
      .on("close", (code) => this.state.fail(new Error(`boardgame.io closed a socket with ${code}`)));
  }

  /** Resolves once the socket has joined the game's namespace. */
  async connected(): Promise<this> {
    await once(this.#socket, "namespace");
    return this;
  }

  #receive(packet: string): void {
    if (packet.startsWith(eventPacket)) {
      const event: Event = JSON.parse(packet.slice(eventPacket.length));
      if (event[1] !== this.#matchID) return;
      if (event[0] === "update") this.state.set(event[2]);
      if (event[0] === "sync") this.state.set(event[2].state);
    } else if (packet.startsWith(connectPacket)) this.#socket.emit("namespace");
    else if (packet.startsWith(openPacket)) this.#socket.send(connectPacket);
    else if (packet === pingPacket) this.#socket.send(pongPacket);
  }

  async join(matchID: string): Promise<void> {
    this.#matchID = matchID;
    this.#seat = await callLobby<Seat>(this.url, `${matchID}/join`, { playerName: "Guest" });
  }

  /** Subscribes to the match last joined, which ends the subscription to the one before. */
  sync(): Promise<State> {
    this.state = new Latest();
    this.#emit("sync", this.#matchID, this.#seat?.playerID, this.#seat?.playerCredentials, 2);
    return this.state.until();
  }

  mark(cell: number, stateID: number): void {
    const playerID = this.#seat?.playerID;
    const payload = { type: "mark", args: [cell], playerID, credentials: this.#seat?.playerCredentials };
    this.#emit("update", { type: "MAKE_MOVE", payload }, stateID, this.#matchID, playerID);
  }

  #emit(...event: unknown[]): void {
    this.#socket.send(eventPacket + JSON.stringify(event));
  }

  get open(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  close(): void {
    this.#socket.terminate();
  }
}

/** Two players of boardgame.io who draw at Tic-Tac-Toe. */
export async function peerTable(url: string): Promise<DrawTable> {
  const [x, o] = await Promise.all([new PeerPlayer(url).connected(), new PeerPlayer(url).connected()]);
  async function begin() {
    const { matchID } = await callLobby<{ matchID: string }>(url, "create", { numPlayers: 2 });
    await x.join(matchID);
    await o.join(matchID);
    const [state] = await Promise.all([x.sync(), o.sync()]);
    return state;
  }
  return {
    begin,
    connected: () => x.open && o.open,
    async play(seen) {
      let state = await begin();
      for (const [turn, cell] of draw.entries()) {
        const [mover, opponent] = turn % 2 === 0 ? [x, o] : [o, x];
        const before = state._stateID;
        const sent = performance.now();
        mover.mark(cell, before);
        state = await opponent.state.until((next) => next._stateID > before);
        seen(performance.now() - sent);
      }
      if (!state.ctx.gameover?.draw) throw new Error("A game of boardgame.io did not end in a draw");
    },
    close() {
      x.close();
      o.close();
    },
  };
}
