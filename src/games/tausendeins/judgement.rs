//! How to play Tausendeins well.

use super::state::other;
use super::{State, Tausendeins};
use crate::model::{Judgement, Seat};

impl Judgement for Tausendeins {
    /// A rollout stops at the end of the deal, and scores its points: 400 is the most that one seat can lead by.
    #[inline]
    fn rollout_value(&self, root: &State, state: &State, seat: Seat) -> Option<f32> {
        let gain = |seat| state.scores[seat] - root.scores[seat];
        (state.over || state.dealer != root.dealer).then(|| 0.5 + (gain(seat) - gain(other(seat))) as f32 / 800.0)
    }
}
