/**
 * Starts an engine with a memory of its own. By default it takes the pioche.wasm that lies beside this module.
 * A string is a URL, or in Node also a path.
 */
export function load(source?: WasmSource | PromiseLike<WasmSource> | null): Promise<Pioche>;

export type WasmSource = string | URL | Request | Response | Blob | Bytes | WebAssembly.Module;

/** A failure that the engine names. The call that throws it has changed nothing. */
export class PiocheError extends Error {
  constructor(status: string, message: string, details?: ErrorDetails);
  /** A status of pioche.h by its name, such as "illegal_move". */
  readonly status: string;
  /** The code of the rule that a refused move breaks, such as "must_beat". */
  readonly rule: string | null;
  /** The line of a record or of JSON that has the fault, from 1. */
  readonly line: number | null;
  /** The byte of the input, as UTF-8, where the fault lies. */
  readonly offset: number | null;
  /** The broken rule, or another cause such as "ambiguous"; null for an error that only a program can cause. */
  readonly code: string | null;
  /** The card that it is about, such as "KH". */
  readonly card: string | null;
  /** A card that is held or needed in its place, or a second reading. */
  readonly otherCard: string | null;
  /** The id of the row that it is about. */
  readonly zone: number | null;
  /** A slot, a market position or a place in a row, from 1. */
  readonly place: number | null;
  /** How many cards there are to choose from. */
  readonly count: number | null;
  /** The seat that is refused, and the seat to move. */
  readonly seat: number | null;
  readonly mover: number | null;
  /** One sentence for a player, with the line if it is of a record. An error that the host made gives its message. */
  text(language?: LanguageLike | null, names?: Names | null): string;
}

export type ErrorDetails = Partial<Omit<PiocheError, keyof Error | "status" | "text">> & { cause?: unknown };

export interface Pioche {
  readonly version: string;
  readonly languages: readonly string[];
  /** A level may also be a step of the dial, from "skill-1" to "skill-10", which takes no notice of its budget. */
  readonly levels: readonly string[];
  readonly Game: GameConstructor;
  /** A level may bring its own iterations: "expert@20". */
  readonly Bot: new (level: string, settings?: Settings<BotSettings>) => Bot;
  /**
   * Checks a host's phrases, and throws "bad_phrases" with the name of a wrong key or placeholder. What they lack is
   * said in the built-in language `fallback`; by default that is the language of `code`, or else English.
   */
  readonly Language: new (code: string, phrases: Phrases, fallback?: string | null) => Language;
  readonly PiocheError: typeof PiocheError;
  /** Every phrase of every game, by its key: what a translator starts from. */
  phrases(language?: LanguageLike | null): Record<string, string>;
  /** Every game, with its options and cards. */
  catalogue(language?: LanguageLike | null): CatalogueGame[];
  /** A phrase of a game, by a key of pioche_catalogue_phrase such as "label.trump" or "level.easy". */
  phrase(game: string, key: string, language?: LanguageLike | null): string;
  /** Plays `games` (1000) games by random moves, numbered from `first` (0). `threads` changes nothing here. */
  playouts(
    spec: string,
    settings?: Settings<{ games?: number; first?: number; seed?: Seed; threads?: number }>,
  ): Playouts;
}

/** From 0 to 2^64 - 1; from 2^53 on it must be a BigInt. Where it is left out, it comes from `crypto`. */
export type Seed = number | bigint;
export type Viewer = number | "spectator" | "referee";
export type Suit = "C" | "S" | "H" | "D";
export type Bytes = ArrayBufferLike | ArrayBufferView;
/** A move, its number or its notation. */
export type MoveLike = { readonly notation: string } | number | string;

/** Null is the same as leaving something out. */
export type Settings<T> = { [Key in keyof T]: T[Key] | null } | null;

/** Where a game's chance comes from: a seed, or the host through `supplyChance`. */
export interface Source {
  seed?: Seed;
  hostChance?: boolean;
}

/**
 * A further language, or some phrases in place of a built-in one's. It is a plain value: a clone of it serves any
 * engine, as in a worker. Store its phrases and not it, since a later release may refuse it.
 */
export interface Language {
  readonly code: string;
  /** The engine's own form of it, which is only for passing back. */
  readonly pack: string;
}

/** The code of a built-in language, or a `Language`. */
export type LanguageLike = string | Language;
/** Keys and templates, or their JSON. */
export type Phrases = Readonly<Record<string, unknown>> | ReadonlyMap<string, string | null> | string | Bytes;
/** By seat. One that has no name goes by its number, from 1. */
export type Names = readonly (string | null)[];

/** Names are copied into the words as they are, so treat the result as plain text. */
export interface Wording {
  language?: LanguageLike;
  names?: Names;
}

export interface GameConstructor {
  /** Deals a game: `new Game("dog-cards(players=4)", { seed: 7 })`, or `new Game("dog-cards", { players: 4 })`. */
  new (
    spec: string,
    settings?: Settings<Source & { [option: string]: string | number | bigint | boolean | undefined }>,
  ): Game;
  /** Starts from a position. The seed shuffles the cards that it does not name: 0 unless given, and random if null. */
  fromPosition(position: object | string | Bytes, source?: Settings<Source>): Game;
  load(save: Bytes): Game;
  fromRecord(record: string | Bytes): Game;
  /**
   * Makes a follower from what `updateFor(viewer)` gave: a game that has only what that viewer has seen. A call that
   * needs another's knowledge throws "secret", and one that would change the game throws "read_only".
   */
  follow(update: Bytes): Game;
}

/** It may be kept in reactive state. Vue and its like then hear of each change that is made through their proxy. */
export interface Game {
  /** With only the options that differ from the defaults. */
  readonly spec: string;
  readonly name: string;
  readonly players: number;
  /** Each seat's team. */
  readonly teams: number[];
  /** Whether the host supplies its chance, or that of the table which it follows. */
  readonly hostChance: boolean;
  /** The one whose knowledge it has: a follower's seat or "spectator", and otherwise "referee". */
  readonly viewer: Viewer;
  /** The seat to move; null once the game is over, and "chance" while it waits for the host. */
  readonly turn: number | "chance" | null;
  readonly over: boolean;
  /** Null until the game is over, and empty for a draw. */
  readonly winners: number[] | null;
  /** Why it ended, such as "target", "turn_limit", "resigned" or "abandoned". */
  readonly ending: string | null;
  readonly scores: number[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;

  /** They tell of the mover's hand, so show them to no other seat. A follower has none while another is to move. */
  legalMoves(): Move[];
  apply(move: MoveLike): void;
  /**
   * As a server should: a seat that is out of turn gets "not_your_turn" whatever its move. With the `revision` at which
   * the seat chose it, a stale move gets "stale" before anything else, so one that is sent twice is made once.
   */
  applyAs(seat: number, move: MoveLike, revision?: string | null): void;
  /** Ends the game at once, at the turn of `seat` or not. Every seat outside its team wins. */
  resign(seat: number): void;
  /** Ends the game at once, with no winner. */
  abandon(): void;
  /** The move with this number or notation, or that a player typed: "play K♥". It need not be legal now. */
  parseMove(move: MoveLike): Move;
  /** A card's name in notation, from what a player typed: "KH" for "K♥", or for its name in a language. */
  parseCard(name: string, language?: LanguageLike | null): string;
  /** Throws unless it is the turn of `seat`. The next two answer for the mover, so a server asks this first. */
  checkTurn(seat: number): void;
  /**
   * Throws unless the move is legal now, with the broken rule as a sentence that a child could follow. It also reads
   * the words of `language`, and with `names` it understands "Rob Ben's row A".
   */
  checkMove(move: MoveLike, language?: LanguageLike | null, names?: Names | null): Move;
  /** The move that the mover makes by this gesture. It throws as `checkMove` does, which explains a wrong tap. */
  aim(gesture: Gesture, language?: LanguageLike | null): Move;
  /** Reorders a hand in secret. `order` lists the present indexes of its cards in their new order. */
  arrange(seat: number, order: readonly number[] | (ArrayBufferView & ArrayLike<number | bigint>)): void;

  /** What a viewer sees and knows. With a language, it comes with `status`, `label` and `text`. */
  view(viewer: Viewer, wording?: Settings<Wording>): View;
  /** The viewer's events from number `cursor` (0) on. With a language, each has a `text`. */
  events(viewer: Viewer, settings?: Settings<Wording & { cursor?: number }>): GameEvent[];
  eventCount(viewer: Viewer): number;
  /** What a seat knows, as numbers for a model of the app's own. Training in Python gets the same. */
  observation(seat: number): Float32Array;
  /** The named stretches of an observation: each has `rows` times `columns` numbers, from index `offset`. */
  readonly observationParts: { name: string; offset: number; rows: number; columns: number }[];
  /** A game that `seat` cannot tell from this one, made from its knowledge and the seed alone. */
  resample(seat: number, seed?: Seed | null): Game;
  /** A move as an offer: "Play the king of hearts". */
  moveText(seat: number, move: MoveLike, wording?: Settings<Wording>): string;
  /**
   * What a legal move achieves, by what its mover knows, so show it to no other seat. With `at`, such as a mistake's
   * index, it is for the game as it stood before that move of the history.
   */
  reason(move: MoveLike, at?: number | null): Reason;
  /** The same as a sentence: "Saves your trumps." */
  reasonText(move: MoveLike, wording?: Settings<Wording>, at?: number | null): string;
  /** A whole view as lines for a terminal. */
  viewText(viewer: Viewer, wording?: Settings<Wording>): string;
  /** The rules in a few sentences, under this game's options. */
  howToPlay(language?: LanguageLike | null): string;
  /** A line for each deal so far, the one in progress too; none in a game that is not scored by deals. */
  scoreSheet(): Deal[];

  /** Takes back the last move, or else resigning or abandoning. */
  undo(): void;
  redo(): void;
  /** The seats to which the last move showed a hidden card. A take-back is fair if the seat has learnt nothing. */
  revealed(): number[];
  /** The moves so far. This, and the three calls after it, hold every secret. A follower has only its own `save`. */
  history(): Move[];
  position(): Record<string, unknown>;
  save(): Uint8Array;
  record(): string;
  copy(): Game;
  /** A copy of the game as it stood before the move with this index in its history, such as a mistake's. */
  beforeMove(index: number): Game;

  /** The outcomes on offer while `turn` is "chance": ids of cards in the catalogue, or indexes. */
  chanceRequest(): { kind: "card" | "place"; zone: number | null; outcomes: number[]; weights: number[] };
  supplyChance(outcome: number): void;
  retractChance(): void;

  /** Names all that the viewer has seen. It is only for comparing and passing back, and as secret as its view. */
  revision(viewer: Viewer): string;
  /** What a follower at the revision `since` lacks: everything, if there is none or an undo has taken it back. */
  updateFor(viewer: Viewer, since?: string | null): Uint8Array;
  /**
   * Brings a follower up to date. After "out_of_step", ask the table for an update since the follower's revision.
   * Returns how many of its earlier events still stand: all of them, unless an undo has taken some back.
   */
  receive(update: Bytes): number;

  /** Gives its memory back now, rather than after garbage collection. Any other call then throws. */
  free(): void;
}

/** A bot thinks for `iterations` or `timeMs` a move, whichever runs out first; with neither, for 1000 iterations. */
export interface BotSettings {
  seed?: Seed;
  iterations?: number | bigint;
  timeMs?: number;
}

export interface Bot {
  /** Thinks until the budget is spent, and gives a move for the seat whose turn it is. */
  choose(game: Game): Move;
  /** Begins to think, and returns at once. The game may then be changed or freed. */
  start(game: Game): void;
  /** Thinks for up to `iterations` more. True once the budget is spent or there is no more to learn. */
  think(iterations?: number | bigint | null): boolean;
  best(): Move;
  /** Every legal move, best first, with the mover's prospects from 0 to 1. Given a game, it thinks first. */
  hints(game?: Game | null): { move: Move; value: number; exact: boolean }[];
  /** A seat's mistakes, costliest first. It spends `iterations` on each move, and takes no notice of `timeMs`. */
  review(game: Game, seat: number): Mistake[];
  /** Begins a review, to be carried on by `think` and read by `mistakes`. */
  startReview(game: Game, seat: number): void;
  mistakes(): Mistake[];
  free(): void;
}

/** `String(move)` is its notation, and `Number(move)` its number. */
export interface Move {
  readonly number: number;
  readonly notation: string;
}

export interface Mistake {
  /** Its index in the game's history. */
  index: number;
  played: Move;
  best: Move;
  loss: number;
  exact: boolean;
}

export interface Playouts {
  games: number;
  moves: number;
  draws: number;
  truncated: number;
  wins: number[];
}

/** `toDict` and `JSON.stringify` give the engine's own JSON, whose keys are in snake_case. */
export interface Report {
  toDict(): Record<string, unknown>;
}

export interface View extends Report {
  game: string;
  spec: string;
  teams: number[];
  viewer: Viewer;
  turn: number | null;
  phase: string | null;
  turnsPlayed: number;
  winners: number[] | null;
  ending: string | null;
  scores: number[];
  points: number[];
  dealer: number | null;
  trump: Suit | null;
  melds: Meld[];
  zones: Zone[];
  facts: Fact[];
  /** Empty unless the viewer is the mover or the referee. */
  legalMoves: Offer[];
  status?: string;
}

export interface Zone {
  id: number;
  name: string;
  kind: string;
  owner: number | null;
  layout: "pile" | "fan" | "run" | "slots";
  sorted: boolean;
  places: number;
  groups: number[];
  faceUp: boolean;
  /** A card's name, "?" for a card's back, or null for an empty slot. Piles are top first. */
  cards: (string | null)[];
  label?: string;
}

export interface Spot {
  zone: number;
  index?: number | null;
}

export interface Gesture {
  card?: string | null;
  from: Spot;
  to: Spot;
}

/** A legal move with its gesture. Two may share one, and a move with no `to` is a button. */
export interface Offer extends Move {
  verb: string;
  card: string | null;
  from: Spot | null;
  to: Spot | null;
  text?: string;
}

export interface Meld {
  seat: number;
  suit: Suit;
  points: number;
}

/** One fact about a move of `seat`. `code` is "legal" if there is nothing to say for it. */
export interface Reason {
  code: string;
  seat: number;
  card: string | null;
  suit: Suit | null;
  zone: number | null;
  count: number | null;
}

/** One line of a score sheet. Each list of numbers has one for each seat. */
export interface Deal {
  dealer: number;
  /** Whether it was played to its end, so that its points count. */
  finished: boolean;
  cardPoints: number[];
  meldPoints: number[];
  /** The scores after it or, until it is finished, before it. */
  totals: number[];
  melds: Meld[];
}

export type Fact = { zone: number; card: string; text?: string } & (
  { kind: "at"; index: number } | { kind: "at_least" | "at_most"; count: number }
);

export type GameEvent = Report & { text?: string } & (
    | { kind: "deal"; dealer: number | null }
    | { kind: "move"; seat: number; verb: string; number: number | null; notation: string | null }
    | { kind: "card"; card: string | null; from: Spot | null; to: Spot }
    | { kind: "show"; card: string | null; at: Spot }
    | { kind: "shuffle"; from: Spot | null; to: Spot; count: number }
    | { kind: "learn"; fact: Fact }
    | { kind: "trick"; seat: number; points: number }
    | ({ kind: "meld" } & Meld)
    | { kind: "trump"; suit: Suit }
    | { kind: "score"; seat: number; points: number; total: number }
    | { kind: "notice"; seat: number; topic: string; card: string | null }
    | { kind: "turn"; seat: number; phase: string; turnsPlayed: number }
    | { kind: "end"; winners: number[]; ending: string; turnsPlayed: number }
  );

export interface CatalogueGame {
  name: string;
  title: string;
  /** For the default options. */
  howToPlay: string;
  moveCount: number;
  endings: string[];
  /** The first is always "players". */
  options: CatalogueOption[];
  cards: CatalogueCard[];
}

export type CatalogueOption = { name: string; label: string } & (
  | { default: number; min: number; max: number }
  | { default: string | boolean; choices: { value: string | boolean; label: string }[] }
);

export interface CatalogueCard {
  id: number;
  name: string;
  label: string;
  rank: string;
  face: string;
  suit: Suit | null;
  colour: "black" | "red" | "blue";
  special: boolean;
  value: number;
  copies: number;
}
