// What people do during the soak.
import { setTimeout as sleep } from "node:timers/promises";
import { pick, times } from "../load.ts";
import { openChat } from "../parlor/chat.ts";
import { type Client, post } from "../parlor/client.ts";
import { beginHangman, commonestLetter, openHangman } from "../parlor/hangman.ts";
import { homePage } from "../parlor/home.ts";
import { listGames, topScores, watchLobby, watchMyGames } from "../parlor/lists.ts";
import { createGame, type Match, type Move } from "../parlor/match.ts";
import { analyse, beginScrabble, highestScoringPlay, review } from "../parlor/scrabble.ts";
import { anyFreeSquare, beginTicTacToe, joinTicTacToe, watchTicTacToe } from "../parlor/tictactoe.ts";
import { organise, startRound, type Tournament, watchTournament } from "../parlor/tournaments.ts";
import { createWordSet, nextWord, watchWordSet } from "../parlor/wordsets.ts";

const thinkMilliseconds = 50;
const levels = ["EASY_BOT", "MEDIUM_BOT", "HARD_BOT"];

/** A stay of a few people, whose sockets are dropped when it ends. */
export interface Visit {
  url: string;
  arrive(): Promise<Client>;
  leaving: AbortSignal;
}

type Chooser<M> = (match: M) => Move | Promise<Move>;

const oneIn = (count: number) => Math.random() < 1 / count;

const thinking =
  <M>(choose: Chooser<M>) =>
  async (match: M) => {
    await sleep(Math.random() * 2 * thinkMilliseconds);
    return choose(match);
  };

/** Thinks before each move, and now and then walks away from the game. */
const likeAPerson =
  <M>(choose: Chooser<M>) =>
  (match: M) =>
    oneIn(100) ? undefined : thinking(choose)(match);

/** Says something before one move in five. */
function chatting<State>(players: Client[], match: Match<State>, choose: Chooser<Match<State>>) {
  const chat = openChat(players, match.game.id);
  return async () => {
    if (oneIn(5)) await chat.say(match.playerOnTurn);
    return choose(match);
  };
}

/** Follows a game by server-sent events, and stays until the visit ends. */
async function spectate({ url, leaving }: Visit, id: string): Promise<void> {
  const response = await fetch(`${url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "text/event-stream" },
    body: JSON.stringify({ query: watchTicTacToe, variables: { id } }),
    signal: leaving,
  });
  if (!response.ok) throw new Error(`An event stream was answered with ${response.status}`);
  await response.body?.getReader().read();
}

export const visits: ((visit: Visit) => Promise<unknown>)[] = [
  async function hangman({ arrive }) {
    const match = await beginHangman(await arrive(), pick(["CLASSIC", "COMMON_WORDS"]));
    await (await match.play(likeAPerson(commonestLetter))).submitScore();
  },
  async function ticTacToe(visit) {
    const players = await Promise.all([visit.arrive(), visit.arrive()]);
    // Games that people walk away from then run out of time.
    const match = await beginTicTacToe(players, { turnSeconds: 30 });
    await spectate(visit, match.game.id);
    await match.play(likeAPerson(chatting(players, match, anyFreeSquare)));
  },
  async function ticTacToeWithComputer({ arrive }) {
    const match = await beginTicTacToe([await arrive()], { opponents: [pick(levels)] });
    await match.play(likeAPerson(anyFreeSquare));
  },
  async function scrabble({ arrive }) {
    const players = await Promise.all([arrive(), arrive()]);
    const match = await beginScrabble(players, oneIn(2) ? { clock: { seconds: 120, incrementSeconds: 1 } } : {});
    await (await match.play(likeAPerson(chatting(players, match, highestScoringPlay)))).submitScore();
    if (match.over && oneIn(10)) await review(match);
  },
  async function scrabbleWithComputer({ arrive }) {
    const match = await beginScrabble([await arrive()], { opponents: [pick(levels)] });
    await match.play(
      likeAPerson(async () => {
        if (oneIn(20)) await analyse(match, oneIn(50) ? "DEEP" : "QUICK");
        return highestScoringPlay(match);
      }),
    );
  },
  async function tournament({ arrive }) {
    const rounds = 2;
    const [organiser, entrants] = [await arrive(), await Promise.all(times(4, arrive))];
    const id = await organise(organiser, entrants, rounds);
    const pages = [organiser, ...entrants].map((client) => client.subscribe<Tournament>(watchTournament, { id }));
    for (let round = 1; round <= rounds; round++) {
      const bouts = (await startRound(organiser, id, round)).map(async ({ gameId, sides }) => {
        const players = sides.map(({ entrant }) => entrants[entrant.number - 1] as Client);
        await (await joinTicTacToe(players, gameId)).play(thinking(anyFreeSquare));
      });
      await Promise.all(bouts);
    }
    await Promise.all(pages.map(({ latest }) => latest.until(({ status }) => status === "FINISHED")));
  },
  async function wordSet({ arrive }) {
    const size = 2;
    const teacher = await arrive();
    const id = await createWordSet(teacher, size);
    const grid = teacher.subscribe(watchWordSet, { id });
    const pupils = times(2, async () => {
      const pupil = await arrive();
      for (let word = 0; word < size; word++) {
        await (await openHangman(pupil, await nextWord(pupil, id))).play(likeAPerson(commonestLetter));
      }
    });
    await Promise.all([...pupils, grid.latest.until()]);
  },
  async function waitInTheLobby({ arrive, url }) {
    const player = await arrive();
    const [lobby, mine] = [player.subscribe(watchLobby), player.subscribe(watchMyGames)];
    const { id } = await player.request<{ id: string }>(createGame, { input: { kind: "TIC_TAC_TOE" } });
    await Promise.all([lobby.latest.until(), mine.latest.until(), post(url, listGames), post(url, topScores)]);
    await Promise.all(Object.values(homePage).map((read) => read(player)));
    await sleep(10 * thinkMilliseconds);
    await player.request("mutation($id: ID!) { result: deleteGame(gameId: $id) }", { id });
  },
];
