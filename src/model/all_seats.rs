//! Keeps every seat's knowledge up to date as a game is played.

use super::{Card, Event, Events, Knowledge, Rules, Seat, Spot, Viewer};

/// Gives each seat the knowledge that it has before any event.
#[inline(never)]
pub fn reset_knowledge<G: Rules>(rules: &G, seats: &mut [G::Knowledge]) {
    (0..).zip(seats).for_each(|(seat, known)| *known = G::Knowledge::new(rules, Some(Seat(seat))));
}

/// Every seat of a game, listening: the rules, and each seat's knowledge.
pub struct AllSeats<'a, G: Rules>(pub &'a G, pub &'a mut [G::Knowledge]);

impl<G: Rules> Events for AllSeats<'_, G> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn tell(&mut self, event: impl Fn(Viewer) -> Event) {
        for seat in 0..usize::from(self.0.players()).min(self.1.len()) {
            self.1[seat].observe(self.0, event(Viewer::Seat(Seat(seat as u8))));
        }
    }

    /// As the default does. Starting from the seat that sees the card saves a branch that cannot be predicted.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn move_hidden(&mut self, card: Card, from: Spot, to: Spot, mut seat: Seat) {
        self.1[seat.index()].observe(self.0, Event::Card { card: Some(card), from: Some(from), to });
        for _ in 1..self.0.players() {
            seat = seat.next(self.0.players());
            self.1[seat.index()].observe(self.0, Event::Card { card: None, from: Some(from), to });
        }
    }

    fn tell_seat(&mut self, seat: Seat, event: Event) {
        self.1[seat.index()].observe(self.0, event);
    }
}
