//! The places on the table that hold cards.

use super::{Seat, Viewer};

/// A zone: an index into [`Spec::zones`](crate::Spec::zones).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Zone(pub u8);

impl Zone {
    /// The zone's number, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card at `index` in this zone, counting from 0.
    #[inline]
    pub const fn at(self, index: u8) -> Spot {
        Spot { zone: self, index: Some(index) }
    }

    /// This zone, at no particular place.
    #[inline]
    pub const fn anywhere(self) -> Spot {
        Spot { zone: self, index: None }
    }
}

/// A place in a zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
// As three bytes it would be stored in parts and loaded whole, which stalls the CPU at every event.
#[repr(align(4))]
pub struct Spot {
    /// The zone.
    pub zone: Zone,
    /// The place, from 0; in a pile, 0 is the top. `None` where the zone is sorted or the place is secret.
    pub index: Option<u8>,
}

/// What a zone is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ZoneKind {
    /// A seat's hand.
    Hand,
    /// The pile that cards are drawn from.
    Stock,
    /// The pile of used cards.
    Discard,
    /// The cards of the trick in progress.
    Trick,
    /// The cards that a seat has won.
    Won,
    /// A row that a seat builds.
    Row,
    /// Open cards for sale.
    Market,
    /// Cards that are out of the game.
    Box,
    /// A card that waits for the mover's decision.
    Taken,
}

impl ZoneKind {
    /// Its name in JSON and in wording keys.
    pub const fn name(self) -> &'static str {
        ["hand", "stock", "discard", "trick", "won", "row", "market", "box", "taken"][self as usize]
    }
}

/// How a zone's cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Stacked, top first.
    Pile,
    /// Spread like a hand.
    Fan,
    /// Side by side, growing from the left.
    Run,
    /// On fixed places, any of which may be empty.
    Slots,
}

/// Who sees the faces of a zone's cards, besides the referee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Visibility {
    Everyone,
    Owner,
    Nobody,
}

/// What a renderer needs to lay out a zone. It does not change during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ZoneInfo {
    /// What it is for.
    pub kind: ZoneKind,
    /// The seat that it belongs to.
    pub owner: Option<Seat>,
    /// The letter that tells it from its owner's other zones of the kind: the `a` of row `0a`.
    pub letter: Option<char>,
    /// How its cards lie.
    pub layout: Layout,
    /// Who sees them.
    pub visibility: Visibility,
    /// Whether its cards are listed in the order of the deck, because their order means nothing.
    pub sorted: bool,
    /// How many places a [`Layout::Run`] or [`Layout::Slots`] has; otherwise 0.
    pub places: u8,
    /// The groups that its places are best shown in, as 5, 5 and 3; empty for one line.
    pub groups: &'static [u8],
}

impl ZoneInfo {
    pub(crate) const fn new(kind: ZoneKind, layout: Layout, visibility: Visibility) -> ZoneInfo {
        ZoneInfo { kind, owner: None, letter: None, layout, visibility, sorted: false, places: 0, groups: &[] }
    }

    pub(crate) const STOCK: ZoneInfo = ZoneInfo::new(ZoneKind::Stock, Layout::Pile, Visibility::Nobody);

    pub(crate) const fn hand(seat: Seat) -> ZoneInfo {
        ZoneInfo::new(ZoneKind::Hand, Layout::Fan, Visibility::Owner).of(seat)
    }

    pub(crate) const fn open(kind: ZoneKind, layout: Layout, places: u8) -> ZoneInfo {
        ZoneInfo { places, ..ZoneInfo::new(kind, layout, Visibility::Everyone) }
    }

    pub(crate) const fn of(self, seat: Seat) -> ZoneInfo {
        ZoneInfo { owner: Some(seat), ..self }
    }

    pub(crate) const fn unordered(self) -> ZoneInfo {
        ZoneInfo { sorted: true, ..self }
    }

    /// Whether `viewer` sees the faces of its cards.
    pub fn is_open_to(&self, viewer: Viewer) -> bool {
        viewer == Viewer::Referee
            || self.visibility == Visibility::Everyone
            || self.visibility == Visibility::Owner && self.owner == viewer.seat()
    }

    /// A name that no other zone of the game has: `stock`, `hand-1`, `row-0a`.
    pub fn name(&self) -> String {
        match self.owner {
            Some(_) => format!("{}-{}", self.kind.name(), self.tag()),
            None => self.kind.name().into(),
        }
    }

    /// Its owner and letter, as notation has them: `0a`.
    pub(crate) fn tag(&self) -> String {
        self.owner.iter().map(Seat::to_string).chain(self.letter.map(String::from)).collect()
    }
}
