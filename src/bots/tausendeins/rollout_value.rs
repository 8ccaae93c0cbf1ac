//! Where the rollouts of `ismcts` stop.

use crate::games::tausendeins::state::other;
use crate::games::tausendeins::{State, Tausendeins};
use crate::model::Seat;

/// A rollout stops at the end of the deal, and scores its points: 400 is the most that one seat can lead by.
#[inline]
pub fn after_deal(_: &Tausendeins, root: &State, state: &State, seat: Seat) -> Option<f32> {
    let gain = |seat| state.scores[seat] - root.scores[seat];
    (state.over || state.dealer != root.dealer).then(|| 0.5 + (gain(seat) - gain(other(seat))) as f32 / 800.0)
}
