//! A seat knows its own hand and the cards shown.

use super::state::{CARDS, HighCard, SHOWN, State};
use crate::model::*;
use crate::support::*;

#[derive(Clone, Copy, Default)]
pub struct Known {
    /// With only the seat's own hand, and no stock.
    table: State,
    unknown: [u8; 3],
}

impl Knowledge<HighCard> for Known {
    type State = State;

    fn new(_: &HighCard, _: Option<Seat>) -> Known {
        Known::default()
    }

    fn observe(&mut self, _: &HighCard, event: Event) {
        let Event::Card { card, from, to } = event else { return };
        // A follower's events may be forged, so no index or sum here can be trusted to be in range.
        let seat = |spot: Spot| spot.zone.index().saturating_sub(2) % 3;
        match card {
            None => self.unknown[seat(to)] = self.unknown[seat(to)].saturating_add(1),
            Some(card) if to.zone != SHOWN => self.table.hands[seat(to)].add(card),
            Some(card) => {
                self.table.shown.push(card);
                if let Some(from) = from.map(seat).filter(|&from| !self.table.hands[from].remove(card)) {
                    self.unknown[from] = self.unknown[from].saturating_sub(1);
                }
            }
        }
    }

    fn in_public(&self, _: Seat, event: Event) -> Option<Event> {
        Some(match event {
            Event::Card { from, to, .. } if to.zone != SHOWN => Event::Card { card: None, from, to },
            _ => event,
        })
    }

    fn sample(&self, _: &HighCard, random: &mut Random) -> State {
        let mut state = self.table;
        let is_unseen = |card: &Card| !state.shown.contains(card) && state.hands.iter().all(|hand| !hand.has(*card));
        let mut unseen: List<Card, CARDS> = (0..CARDS as u8).map(Card).filter(is_unseen).collect();
        for (hand, unknown) in state.hands.iter_mut().zip(self.unknown) {
            (0..unknown).filter_map(|_| unseen.take_any(random)).for_each(|card| hand.add(card));
        }
        state.stock.shuffle_in(unseen.iter().copied());
        state
    }

    fn facts(&self, _: &HighCard, _: &mut dyn FnMut(Fact)) {}

    fn encode<C: Cell>(&self, _: &HighCard, _: u8, tensor: &mut Tensor<C>) {
        let own = self.table.hands.iter().flat_map(|hand| hand.cards());
        tensor.marks("hand", [own], |own, row: &mut [C; CARDS]| own.for_each(|card| row[card.index()] = C::ONE));
        let mut turns = [0; CARDS];
        (1..).zip(self.table.shown.iter()).for_each(|(turn, card)| turns[card.index()] = turn);
        tensor.counts("shown", 9, [turns]);
    }
}
