//! The market. Sets of its positions are bits of a word, with position 1 lowest.

use super::cards;
use crate::model::Card;

pub const POSITIONS: u8 = 13;
pub const FULL_MARKET: u16 = (1 << POSITIONS) - 1;

/// No card lies at a market position of its own number.
#[inline]
pub fn may_lie(card: Card, position: u8) -> bool {
    card != cards::numbered(position)
}
