// The names that the page's type annotations share.

type Pioche = import("./pioche/index.js").Pioche;
type Game = import("./pioche/index.js").Game;
type View = import("./pioche/index.js").View;
type Viewer = import("./pioche/index.js").Viewer;
type Zone = import("./pioche/index.js").Zone;
type Spot = import("./pioche/index.js").Spot;
type Offer = import("./pioche/index.js").Offer;
type GameEvent = import("./pioche/index.js").GameEvent;
type Mistake = import("./pioche/index.js").Mistake;
type CatalogueGame = import("./pioche/index.js").CatalogueGame;
type CatalogueCard = import("./pioche/index.js").CatalogueCard;
type CatalogueOption = import("./pioche/index.js").CatalogueOption;
type Session = import("./session.js").Session;

/** Who sits at a seat. With no name, it goes by its animal. */
interface Player {
  name: string;
  bot: boolean;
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
  play(session: Session, isNew?: boolean): void;
  /** Draws the present screen again, as after a change of language. */
  refresh(): void;
}

type Child = Node | string | null | undefined | false;
