//! What a seat knows, and how it comes to know it.

use super::{Cell, Event, Fact, Seat, Tensor};
use crate::support::Random;

/// What one seat, or a spectator, knows. It is built from that viewer's events alone, so nothing made from it can
/// leak. It may forget, but never invents.
///
/// A follower's events come over a network. So `observe`, `in_public`, `imagine` and `facts` must not panic, even after
/// events that no game could give; what they answer then does not matter. Each seat, zone and card in an event is one
/// that the game has, and each index and count is at most the size of its deck.
pub trait Knowledge<G>: Copy + Send + Sync + 'static {
    /// The whole table, as the rules `G` have it.
    type State;

    /// The knowledge of `seat`, or of a spectator, before any event.
    fn new(rules: &G, seat: Option<Seat>) -> Self;

    fn observe(&mut self, rules: &G, event: Event);

    /// What a spectator who knows this saw of an event that `seat` has had. It need only be right in what `observe`
    /// reads. A follower has no other way to tell what is public.
    fn in_public(&self, seat: Seat, event: Event) -> Option<Event>;

    /// A state that agrees with all that a seat knows. Every way to deal the unseen cards is as likely. A saved batch of
    /// resamples has only their seeds, so what a seed gives here must not change.
    fn sample(&self, rules: &G, random: &mut Random) -> Self::State;

    /// Some one state that agrees with everything known. Whatever is worked out from it tells nothing of the true one.
    #[inline(never)]
    fn imagine(&self, rules: &G) -> Self::State {
        self.sample(rules, &mut Random::new(0))
    }

    /// All that is known beyond the open cards. Hearing these as `Learn` events after the layout restores it.
    fn facts(&self, rules: &G, tell: &mut dyn FnMut(Fact));

    /// Writes the observation. Its parts may depend on the options, but on nothing else.
    fn encode<C: Cell>(&self, rules: &G, players: u8, tensor: &mut Tensor<C>);
}
