//! How to play Tausendeins well.

mod beginner;
mod thumb;

use super::knowledge::Known;
use super::state::other;
use super::{State, Tausendeins};
use crate::model::{Judgement, Move, Random, Seat};

impl Judgement for Tausendeins {
    fn beginner(&self, known: &Known, random: &mut Random) -> Option<Move> {
        beginner::choose(self, known, random)
    }

    fn rule_of_thumb(&self, known: &Known, _: &mut Random) -> Option<Move> {
        thumb::Thumb::new(self, known).choose()
    }

    /// A rollout stops at the end of the deal, and scores its points: 400 is the most that one seat can lead by.
    #[inline]
    fn rollout_value(&self, root: &State, state: &State, seat: Seat) -> Option<f32> {
        let gain = |seat| state.scores[seat] - root.scores[seat];
        (state.over || state.dealer != root.dealer).then(|| 0.5 + (gain(seat) - gain(other(seat))) as f32 / 800.0)
    }
}

/// The table as the mover knows it, fit for asking what is legal: while the stock lasts, every unseen card lies in
/// it, and afterwards they are the other hand.
fn table_of(known: &Known) -> State {
    let (mut table, waiting) = (known.table, other(known.table.turn));
    if known.unseen().len() > usize::from(known.unknown[waiting]) {
        table.stock.loose = known.unseen();
    } else {
        table.hands[waiting] |= known.unseen();
    }
    table
}
