//! A face-down pile that is shuffled one card at a time, as it is drawn.

use super::{Card, Chance, Slot, Zone};
use crate::support::List;

/// A stock in three layers: on top, cards whose order is settled; then loose cards, whose order chance has yet to
/// decide; and below those, cards that were put under it. So a search pays only for the cards that it draws, and a
/// host is asked only about cards that come into play.
///
/// A seat's knowledge uses the same layers, with the loose cards standing for those that it does not know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stock<const N: usize> {
    /// Bottom first.
    cards: List<Card, N>,
    under: u8,
    loose: u8,
}

impl<const N: usize> Stock<N> {
    /// `top` and `under` are listed top first.
    pub fn new(top: &[Card], loose: impl IntoIterator<Item = Card>, under: &[Card]) -> Self {
        let mut cards: List<Card, N> = under.iter().rev().copied().chain(loose).collect();
        let loose = cards.len().saturating_sub(under.len()) as u8;
        cards.extend(top.iter().rev().copied());
        Stock { cards, under: under.len() as u8, loose }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    /// How many cards from the top have a settled order.
    #[inline]
    pub fn settled(&self) -> usize {
        if self.loose == 0 { self.len() } else { self.len().saturating_sub(self.loose_end()) }
    }

    #[inline]
    pub fn loose(&self) -> &[Card] {
        self.cards.get(self.under.into()..self.loose_end()).unwrap_or(&[])
    }

    #[inline]
    fn loose_end(&self) -> usize {
        usize::from(self.under) + usize::from(self.loose)
    }

    #[inline]
    pub fn in_no_order(&self) -> &[Card] {
        &self.cards
    }

    /// The settled cards, top first.
    #[inline]
    pub fn top(&self) -> impl Iterator<Item = Card> + Clone {
        self.cards.iter().rev().take(self.settled()).copied()
    }

    /// The cards below the loose ones, top first.
    pub fn under(&self) -> impl DoubleEndedIterator<Item = Card> + ExactSizeIterator {
        self.cards.iter().take(if self.loose == 0 { 0 } else { self.under.into() }).rev().copied()
    }

    /// The pile from the top down, with the loose cards hidden.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.top().map(Slot::Card).chain(self.loose().iter().map(|_| Slot::Hidden)).chain(self.under().map(Slot::Card))
    }

    /// The card `depth` below the top, unless it is a loose one.
    #[inline]
    pub fn known_at(&self, depth: usize) -> Option<Card> {
        let index = self.len().wrapping_sub(depth + 1);
        self.cards.get(index).copied().filter(|_| index.wrapping_sub(self.under.into()) >= self.loose.into())
    }

    /// Lets chance decide the order of the top `count` cards, which are bound for `to`.
    #[inline]
    pub fn settle(&mut self, count: usize, to: Zone, chance: &mut impl Chance) {
        while self.loose > 0 && self.settled() < count {
            let range = self.under.into()..self.loose_end();
            if let Some(loose) = self.cards.get_mut(range) {
                let (chosen, last) = (chance.card_among(loose, to), loose.len().wrapping_sub(1));
                if chosen < loose.len() && last < loose.len() {
                    loose.swap(chosen, last);
                }
            }
            self.loose -= 1;
        }
    }

    #[inline]
    pub fn draw(&mut self, to: Zone, chance: &mut impl Chance) -> Option<Card> {
        self.settle(1, to, chance);
        let card = self.cards.pop();
        self.under = self.under.min(self.len() as u8);
        card
    }

    /// Takes out the card `depth` below the top. It is returned if it was not a loose one.
    #[inline]
    pub fn remove(&mut self, depth: usize) -> Option<Card> {
        let index = self.len().checked_sub(depth + 1)?;
        let card = self.cards.remove(index);
        if index < usize::from(self.under) {
            self.under -= 1;
        } else if index < self.loose_end() {
            self.loose -= 1;
            return None;
        }
        card
    }

    #[inline]
    pub fn put_on_top(&mut self, card: Card) {
        self.cards.push(card);
    }

    #[inline]
    pub fn put_under(&mut self, card: Card) {
        self.cards.insert(0, card);
        self.under = self.under.wrapping_add(1);
    }

    /// Adds `cards`, and makes the whole pile loose.
    #[inline]
    pub fn shuffle_in(&mut self, cards: impl IntoIterator<Item = Card>) {
        self.cards.extend(cards);
        (self.under, self.loose) = (0, self.len() as u8);
    }

    /// Notes that the loose card `depth` below the top is `card`, and says whether that was news. Only the first and
    /// the last loose card can be noted, which keeps the three layers.
    pub fn learn(&mut self, depth: usize, card: Card) -> bool {
        let Some(index) = self.len().checked_sub(depth + 1).filter(|_| self.loose > 0) else { return false };
        if index + 1 != self.loose_end() {
            if index != usize::from(self.under) {
                return false;
            }
            self.under += 1;
        }
        self.loose -= 1;
        self.cards[index] = card;
        true
    }

    /// Makes loose the top `count` cards and all that lie above the bottom layer, and hands `forget` those that were not.
    pub fn loosen(&mut self, count: usize, mut forget: impl FnMut(Card)) {
        let deepest = self.len().saturating_sub(count);
        let under = if self.loose == 0 { deepest } else { deepest.min(self.under.into()) };
        let (below, above) = (under..self.len().min(self.under.into()), under.max(self.loose_end())..self.len());
        below.chain(above).for_each(|index| forget(self.cards[index]));
        (self.under, self.loose) = (under as u8, (self.len() - under) as u8);
    }

    /// The cards that stand in the loose layer, to be overwritten.
    pub fn loose_mut(&mut self) -> &mut [Card] {
        let range = self.under.into()..self.loose_end();
        self.cards.get_mut(range).unwrap_or(&mut [])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_leaves_any_layer_and_the_others_keep_theirs() {
        let mut stock = Stock::<8>::new(&[Card(0), Card(1)], [Card(2), Card(3)], &[Card(4), Card(5)]);
        assert_eq!([4, 2, 0].map(|depth| stock.remove(depth)), [Some(Card(4)), None, Some(Card(0))]);
        assert_eq!(stock.slots().collect::<Vec<_>>(), [Slot::Card(Card(1)), Slot::Hidden, Slot::Card(Card(5))]);
    }
}
