//! Who sits at the table, and who looks on.

use std::fmt;

/// The most seats that any game has, or will have.
pub const MAX_SEATS: usize = 8;

/// A place at the table, numbered from 0, clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub u8);

impl Seat {
    /// The seat's number, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn all(players: u8) -> impl Iterator<Item = Seat> + Clone {
        (0..players).map(Seat)
    }

    /// Every seat, clockwise, starting with this one.
    #[inline]
    pub(crate) fn round(self, players: u8) -> impl ExactSizeIterator<Item = Seat> + Clone {
        // In bytes, the compiler would pack the iterator into one register, and fail to unroll its loops.
        let (first, players) = (self.index(), usize::from(players));
        (0..players).map(move |later| Seat((first + later - if first + later < players { 0 } else { players }) as u8))
    }

    #[inline]
    pub(crate) const fn next(self, players: u8) -> Seat {
        Seat(if self.0 + 1 >= players { 0 } else { self.0 + 1 })
    }

    #[inline]
    pub(crate) const fn previous(self, players: u8) -> Seat {
        Seat(if self.0 == 0 { players - 1 } else { self.0 - 1 })
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(pub(crate) u8);

impl Seats {
    /// The empty set.
    pub const NONE: Seats = Seats(0);

    #[inline]
    pub(crate) const fn with(self, seat: Seat) -> Seats {
        if seat.index() < MAX_SEATS { Seats(self.0 | 1 << seat.0) } else { self }
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        seat.index() < MAX_SEATS && self.0 >> seat.0 & 1 != 0
    }

    /// Whether the set has no seat.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seats, in rising order.
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        crate::support::ones(self.0.into()).map(Seat)
    }
}

/// A seat that no game has is left out.
impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::NONE, Seats::with)
    }
}

/// Someone who looks at the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// A player, who sees its own cards.
    Seat(Seat),
    /// Sees only what lies open.
    #[default]
    Spectator,
    /// Sees everything.
    Referee,
}

impl Viewer {
    /// The viewer's seat, if it is a player.
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        match self {
            Viewer::Seat(seat) => Some(seat),
            _ => None,
        }
    }

    /// Its name in a message.
    pub(crate) fn title(self) -> String {
        match self {
            Viewer::Seat(seat) => format!("seat {seat}"),
            Viewer::Spectator => "the spectator".into(),
            Viewer::Referee => "the referee".into(),
        }
    }

    /// `secret`, if this viewer shares the secrets of `owner`.
    #[inline]
    pub(crate) fn if_privy<T>(self, owner: Seat, secret: T) -> Option<T> {
        // As a range, because comparing the variants compiles to a read of an unset byte, which valgrind reports.
        let seats = match self {
            Viewer::Seat(seat) => seat.index()..seat.index() + 1,
            Viewer::Spectator => 0..0,
            Viewer::Referee => 0..usize::MAX,
        };
        seats.contains(&owner.index()).then_some(secret)
    }
}

impl From<Seat> for Viewer {
    fn from(seat: Seat) -> Viewer {
        Viewer::Seat(seat)
    }
}
