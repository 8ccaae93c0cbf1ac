//! What a seat knows, and how it comes to know it.

use super::{Card, Event, Events, Fact, Rules, Seat, Spot, Tensor, Viewer};
use crate::support::Random;

/// What one seat, or a spectator, knows. It is built from that viewer's events alone, so nothing made from it can
/// leak. It may forget, but never invents.
pub trait Knowledge<G: Rules>: Copy + Send + Sync + 'static {
    /// The knowledge of `seat`, or of a spectator, before any event.
    fn new(rules: &G, seat: Option<Seat>) -> Self;

    fn observe(&mut self, rules: &G, event: Event);

    /// A state that agrees with everything known, with the rest dealt afresh.
    fn sample(&self, rules: &G, random: &mut Random) -> G::State;

    /// Some one state that agrees with everything known. Whatever is worked out from it tells nothing of the true one.
    fn imagine(&self, rules: &G) -> G::State {
        self.sample(rules, &mut Random::new(0))
    }

    /// All that is known beyond the open cards. Hearing these as `Learn` events after the layout restores it.
    fn facts(&self, rules: &G, tell: impl FnMut(Fact));

    /// Writes the observation. Its parts may depend on the options, but on nothing else.
    fn encode(&self, rules: &G, tensor: &mut Tensor);
}

/// Every seat of a game, listening: the rules, and each seat's knowledge.
pub struct AllSeats<'a, G: Rules>(pub &'a G, pub &'a mut [G::Knowledge]);

impl<G: Rules> Events for AllSeats<'_, G> {
    #[inline(always)]
    fn tell(&mut self, event: impl Fn(Viewer) -> Event) {
        for (seat, knowledge) in Seat::all(self.0.players()).zip(&mut *self.1) {
            knowledge.observe(self.0, event(Viewer::Seat(seat)));
        }
    }

    /// As the default does, but starting from the seat that sees the card, so that no branch has to guess it.
    #[inline(always)]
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
