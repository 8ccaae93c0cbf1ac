//! A row, from place 1 up.

use super::cards::{self, JOKER, THIRTEEN};
use crate::model::{Card, Seat};
use std::fmt;

pub const LENGTH: u8 = 14;

/// A row's name: twice its owner's seat, plus 1 for `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowId(pub u8);

impl RowId {
    /// From `0a` to `3a`.
    pub const COUNT: usize = 7;

    pub fn parse(name: &str) -> Option<RowId> {
        match *name.as_bytes() {
            [seat @ b'0'..=b'9', letter @ (b'a' | b'b')] => Some(RowId(2 * (seat - b'0') + (letter - b'a'))),
            _ => None,
        }
    }

    #[inline]
    pub const fn owner(self) -> Seat {
        Seat(self.0 / 2)
    }

    pub const fn letter(self) -> char {
        (b'a' + self.0 % 2) as char
    }
}

impl fmt::Display for RowId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.owner(), self.letter())
    }
}

/// Each place holds its own number, but for the jokers and a 13 at place 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The places built, which is 14 for a cleared row too.
    pub len: u8,
    pub starts_with_thirteen: bool,
    /// The places that hold a joker, one bit each.
    pub jokers: u16,
}

impl Row {
    /// A finished row of which only the 14 is left.
    pub const CLEARED: Row = Row { len: LENGTH, starts_with_thirteen: false, jokers: 0 };

    #[inline]
    pub fn is_finished(self) -> bool {
        self.len == LENGTH
    }

    #[inline]
    pub fn can_be_robbed(self) -> bool {
        (1..LENGTH).contains(&self.len)
    }

    #[inline]
    pub fn has_joker(self, place: u8) -> bool {
        place < LENGTH && self.jokers >> place & 1 != 0
    }

    #[inline]
    pub fn card(self, place: u8) -> Card {
        match place {
            _ if self.has_joker(place) => JOKER,
            0 if self.starts_with_thirteen => THIRTEEN,
            _ => cards::numbered(place),
        }
    }

    /// Puts `card` at a place that is built already, or at the next one.
    #[inline]
    pub fn set(&mut self, place: u8, card: Card) {
        self.jokers = self.jokers & !(1 << (place % 16)) | u16::from(card == JOKER) << (place % 16);
        if place == 0 {
            self.starts_with_thirteen = card == THIRTEEN;
        }
        self.len = self.len.max(place + 1);
    }

    #[inline]
    pub fn pop(&mut self) -> Card {
        let last = self.len.saturating_sub(1);
        let card = self.card(last);
        self.set(last, cards::numbered(last));
        self.len = last;
        card
    }
}
