//! Cards, by kind. Copies of a kind cannot be told apart, so a card's identity leaks nothing.

/// A kind of card: an index into [`GameInfo::cards`](super::GameInfo::cards).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub u8);

impl Card {
    /// The kind's number, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A French suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    #[default]
    Clubs,
    Spades,
    Hearts,
    Diamonds,
}

impl Suit {
    /// Every suit.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];

    /// The suit's letter in notation: `C`, `S`, `H` or `D`.
    pub const fn letter(self) -> &'static str {
        ["C", "S", "H", "D"][self as usize]
    }
}

/// The colour that a card is printed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Colour {
    Black,
    Red,
    Blue,
}

/// What a renderer needs to draw a kind of card.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CardInfo {
    /// Its notation: `KH`, `14`, `joker`.
    pub name: &'static str,
    /// What its corner shows: `K`, `10`, `1/11`. Empty for a card that is only a picture.
    pub rank: &'static str,
    /// What its face shows: `suit`, `clock`, `ghost`, `number`, `joker` or `robber`.
    pub face: &'static str,
    /// Its suit, in a game that has suits.
    pub suit: Option<Suit>,
    /// Its colour.
    pub colour: Colour,
    /// Whether it has a power beyond its number.
    pub special: bool,
    /// Its points, hour or number; 0 if it has none.
    pub value: u8,
    /// How many the deck has.
    pub copies: u8,
}
