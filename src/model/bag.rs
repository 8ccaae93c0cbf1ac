//! Cards in no order.

use super::Card;
use crate::support::ones;

/// A count for each of `KINDS` kinds of card, at most 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag<const KINDS: usize> {
    counts: [u8; KINDS],
    len: u8,
    kinds: u32,
}

impl<const KINDS: usize> Default for Bag<KINDS> {
    #[inline]
    fn default() -> Self {
        Bag { counts: [0; KINDS], len: 0, kinds: 0 }
    }
}

impl<const KINDS: usize> Bag<KINDS> {
    /// `copies` of every kind.
    pub const fn full(copies: u8) -> Self {
        Bag { counts: [copies; KINDS], len: copies * KINDS as u8, kinds: (1 << KINDS) - 1 }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    pub fn count(&self, card: Card) -> u8 {
        self.counts.get(card.index()).copied().unwrap_or(0)
    }

    #[inline]
    pub fn counts(&self) -> &[u8; KINDS] {
        &self.counts
    }

    #[inline]
    pub fn has(&self, card: Card) -> bool {
        self.count(card) > 0
    }

    /// The kinds present, one bit each.
    #[inline]
    pub fn kinds(&self) -> u32 {
        self.kinds
    }

    #[inline(always)]
    pub fn set(&mut self, card: Card, count: u8) {
        if let Some(slot) = self.counts.get_mut(card.index()) {
            self.len = self.len.wrapping_sub(*slot).wrapping_add(count);
            *slot = count;
            self.kinds = self.kinds & !(1 << card.0) | u32::from(count > 0) << card.0;
        }
    }

    #[inline(always)]
    pub fn add(&mut self, card: Card) {
        if let Some(count) = self.counts.get_mut(card.index()) {
            (*count, self.len) = (count.wrapping_add(1), self.len.wrapping_add(1));
            self.kinds |= 1 << card.0;
        }
    }

    /// Takes one out if there is one, and says whether there was.
    #[inline(always)]
    pub fn remove(&mut self, card: Card) -> bool {
        let count = self.count(card);
        self.set(card, count.saturating_sub(1));
        count > 0
    }

    /// Each kind present, with its count.
    #[inline]
    pub fn entries(self) -> impl Iterator<Item = (Card, u8)> + Clone {
        ones(self.kinds.into()).map(move |kind| (Card(kind), self.count(Card(kind))))
    }

    /// Every card, in the order of the deck.
    #[inline]
    pub fn cards(self) -> impl Iterator<Item = Card> + Clone {
        self.entries().flat_map(|(card, count)| std::iter::repeat_n(card, count.into()))
    }
}

impl<const KINDS: usize> FromIterator<Card> for Bag<KINDS> {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut bag = Bag::default();
        cards.into_iter().for_each(|card| bag.add(card));
        bag
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_bag_is_the_bag_of_every_card() {
        assert_eq!(Bag::<3>::full(2), [0, 0, 1, 1, 2, 2].into_iter().map(Card).collect());
    }
}
