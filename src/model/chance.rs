//! The one door through which chance enters a game.

use super::{Card, Zone};
use crate::support::Random;

/// A source of chance. Each question is a number below n; it is asked in the players' terms, so that a host can
/// answer it from real cards.
pub trait Chance {
    /// One of `places` places: in `zone`, or among the cards of a deal.
    fn place(&mut self, places: u32, zone: Option<Zone>) -> u32;

    /// Which of `cards` comes next, bound for `to`: an index.
    fn card_among(&mut self, cards: &[Card], to: Zone) -> usize;

    /// Which card of a set, one bit a card, comes next, bound for `to`.
    fn card_in(&mut self, cards: u32, to: Zone) -> Card;
}

impl Chance for Random {
    #[inline(always)]
    fn place(&mut self, places: u32, _: Option<Zone>) -> u32 {
        self.below(places)
    }

    #[inline(always)]
    fn card_among(&mut self, cards: &[Card], _: Zone) -> usize {
        self.below(cards.len() as u32) as usize
    }

    #[inline(always)]
    fn card_in(&mut self, cards: u32, _: Zone) -> Card {
        Card(self.one_of(cards.into()) as u8)
    }
}
