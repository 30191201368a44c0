import type { DocumentDecoration } from "gql.tada";
import type { DocumentNode } from "graphql";
import type { ComponentType } from "react";
import type { Game, Seat } from "../api/game.ts";
import type { CreateGameInput, GameKind, PhraseSet } from "../api/graphql.ts";
import type { Guards } from "../play/outbox.ts";
import type { NameOf } from "../play/seats.ts";
import type { IconName } from "../ui/Icon.tsx";

/** The settings of a new game, less its kind. */
export type Settings = Omit<CreateGameInput, "kind">;

/** The settings that say how a game is played, and not by whom. */
export type HouseRules = Pick<Settings, "turnSeconds" | "clock" | "scrabble">;

export interface TableProps<State> {
  game: Game<State>;
}

export interface OptionsProps {
  settings: Settings;
  onChange(settings: Settings): void;
}

export interface HouseRulesProps {
  rules: HouseRules;
  /** How many will play. */
  seats: number;
  onChange(rules: HouseRules): void;
}

export type TermsProps = { gameId: string } | { tournamentId: string };

export interface ScoreTable {
  kind: GameKind;
  phrases?: PhraseSet;
  /** Whether there is a table for each language of the word lists. */
  byLanguage?: boolean;
  /** Which of those is meant, if not the player's own. */
  language?: string | undefined;
  title(): string;
  /** What a score counts, as a column's heading. */
  unit(): string;
  /** Which wins do not count, as a sentence. */
  proviso?(): string;
}

/** All that the rest of the app knows about one kind of game. Its words are functions, since the language can change. */
export interface GameDefinition<State = unknown, Move = unknown> {
  kind: GameKind;
  title(): string;
  tagline(): string;
  /** The rules for a newcomer, in a few short steps. */
  howToPlay(): string[];
  /** The colour of the cloth it is played on, from styles/theme.css. */
  cloth: "green" | "blue" | "wine";
  /** A picture for the home page, drawn to fill a box of 8 by 5. */
  Art: ComponentType;
  /** One character that stands for the game in lists. */
  emblem: string;

  /** Games that start in one tap. The first needs nobody else. */
  starts: [{ label(): string; settings: Settings }, ...{ label(): string; settings: Settings }[]];
  optionsLabel(): string;
  /** Where `Options` begins, if not at the first of `starts`. */
  optionsStart?: Settings;
  /** The part of the new-game dialog that says who plays. Load it with `lazy`. */
  Options: ComponentType<OptionsProps>;
  /** The choice of rules and time, for a kind that has more to choose than time. Load it with `lazy`. */
  RulesChoice?: ComponentType<HouseRulesProps>;
  /** Leaves out the rules that are not for this many players. */
  rulesFor?(rules: HouseRules, seats: number): HouseRules;
  /** Fills in what the player left open, where the server's default would not suit them. */
  withDefaults?(settings: Settings): Promise<Settings>;
  /** A sentence on the kind's own options, for an invitation or a tournament. Load it with `lazyPart`. */
  Terms?: ComponentType<TermsProps>;

  /** A fragment on the game's member of GameState. */
  state: DocumentNode & DocumentDecoration<State, never>;
  /**
   * For a state with a long log, of which its fragment asks for `$lastLines`: an event has only one.
   * Takes the other lines from an earlier version. If it cannot, it returns how many lines to ask for.
   */
  withWholeLog?(arrived: Game<State>, earlier: Game<State> | undefined): Game<State> | number;
  /**
   * Draws a `.stage`, and may add a `.details` beside it. The stage holds a `.scene`, which shrinks to
   * fit the screen, and perhaps a `.hand` of keys or tiles, which does not. Load it with `lazy`.
   */
  Table: ComponentType<TableProps<State>>;
  /** Sends a move that the table gave to `useMoves`. Moves are stored meanwhile, so they must be plain JSON. */
  submit(move: Move, guards: Guards): Promise<Game>;
  Review?: ComponentType<{ game: Game<State> }>;
  /** Pages that need no game, linked under the home page's boxes. Load each with `lazy`. */
  tools?: { path: string; icon: IconName; label(): string; Page: ComponentType }[];

  /** One character for each seat, such as X and O. It is drawn in the avatar, and names the seat at one screen. */
  sides?: string[];
  /** What a seat's score counts, to follow the number, where that is not plain. */
  scoreUnit?(score: number): string;
  /** False for a seat that never moves, and so shows no clock. */
  takesTurns?(seat: Seat): boolean;
  /** A few words to keep in sight beside whose turn it is. */
  turnNote?(game: Game<State>): string;
  /** A sentence for this viewer alone, shown above the game until it is over. */
  reminder?(game: Game<State>): string | null;
  /** The latest move in words, for screen readers. */
  lastMove(game: Game<State>, nameOf: NameOf): string;
  /** Why a game that was played to its end came out as it did. */
  ending(game: Game<State>, nameOf: NameOf): string;
  /** The seats that resigned or ran out of time, where the others can play on without them. */
  dropouts?(game: Game<State>): number[];
  /** The kind's own options for a new game like this one. */
  optionsOf?(game: Game<State>): Settings;
  canRematch?(game: Game<State>): boolean;
  scoreTables?: ScoreTable[];
  /** Which of those tables a game counts for, if any. */
  scoreTableOf?(game: Game<State>): ScoreTable | undefined;
}

/** The one-tap start against a friend. Only a kind whose two players have like seats has one. */
export function startForTwo({ starts }: GameDefinition) {
  return starts.find(({ settings }) => settings.opponents?.includes("HUMAN"));
}

/** Forgets the types of state and move. That is safe because a definition only ever meets those of its own kind. */
export function defineGame<State, Move>(definition: GameDefinition<State, Move>): GameDefinition {
  return definition as GameDefinition;
}
