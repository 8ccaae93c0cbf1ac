// The names that the page's type annotations share.

type Pioche = import("./pioche/index.js").Pioche;
type Game = import("./pioche/index.js").Game;
type View = import("./pioche/index.js").View;
type Viewer = import("./pioche/index.js").Viewer;
type Zone = import("./pioche/index.js").Zone;
type Spot = import("./pioche/index.js").Spot;
type Offer = import("./pioche/index.js").Offer;
type GameEvent = import("./pioche/index.js").GameEvent;
type CatalogueGame = import("./pioche/index.js").CatalogueGame;
type CatalogueCard = import("./pioche/index.js").CatalogueCard;
type CatalogueOption = import("./pioche/index.js").CatalogueOption;
type Word = import("./base/words.js").Word;
type Entry = import("./base/storage.js").Entry;
type Session = import("./play/local.js").LocalSession | import("./play/online.js").OnlineSession;

/** Who sits at a seat. With no name, it goes by its animal. `level` counts only for a bot. */
interface Player {
  name: string;
  bot: boolean;
  level: string;
}

/** A move that a review found costly, by its index in the history, and the numbers of the moves. */
interface Mistake {
  index: number;
  played: number;
  best: number;
  loss: number;
}

/** A line of the page's own in the log, after so many moves. */
interface Note {
  after: number;
  word: "tookBack" | "exported";
  seat: number | null;
}

/** What opens one seat of an online table. */
interface Link {
  table: string;
  token: string;
}

/** An address to send to the player of a seat or, with no seat, to spectators. */
interface Invitation {
  seat: number | null;
  url: string;
}

/** What a button on the table stands for. A pile has no index. */
interface Place {
  zone: number;
  index: number | null;
  card: string | null;
}

/** Where the player can go from a screen. */
interface App {
  pioche: Pioche;
  home(): void;
  /** Opens the game that is stored under this key. */
  open(key: string): void;
  /** Opens a game that has just been dealt. */
  play(session: Session): void;
  /** Opens a seat of an online table that this page has created, or that follows its last one. */
  join(link: Link, invitations: Invitation[], isCreated: boolean): void;
  /** Draws the present screen again from what is stored, as after a change of language. */
  refresh(): void;
}

type Child = Node | string | null | undefined | false;
