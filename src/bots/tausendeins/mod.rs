//! How to play Tausendeins well.

mod beginner;
mod ending;
mod instinct;
mod last_draw;
mod network;
mod opening;
mod prospects;
mod solver;
#[cfg(test)]
mod tests;
mod thumb;
#[cfg(test)]
mod tuner;

use crate::bots::judgement::{Judgement, Search};
use crate::games::tausendeins::knowledge::Known;
use crate::games::tausendeins::state::other;
use crate::games::tausendeins::{State, Tausendeins};
use crate::model::{Move, Seat};
use crate::support::Random;

impl Judgement for Tausendeins {
    fn beginner(&self, known: &Known, random: &mut Random) -> Option<Move> {
        beginner::choose(self, known, random)
    }

    fn rule_of_thumb(&self, known: &Known, _: &mut Random) -> Option<Move> {
        thumb::Thumb::new(self, known).choose()
    }

    fn expert(&self, known: &Known, random: Random) -> Option<Box<dyn Search>> {
        Some(match stock_of(known) {
            0 => Box::new(ending::Ending::new(self, known)),
            2 => Box::new(last_draw::LastDraw::new(self, known, random)),
            _ => Box::new(opening::Opening::new(self, known, random)),
        })
    }

    /// A rollout stops at the end of the deal, and scores its points: 400 is the most that one seat can lead by.
    #[inline]
    fn rollout_value(&self, root: &State, state: &State, seat: Seat) -> Option<f32> {
        let gain = |seat| state.scores[seat] - root.scores[seat];
        (state.over || state.dealer != root.dealer).then(|| 0.5 + (gain(seat) - gain(other(seat))) as f32 / 800.0)
    }
}

/// The number of cards in the stock.
fn stock_of(known: &Known) -> usize {
    known.unseen().len().saturating_sub(known.unknown[other(known.table.turn)].into())
}

/// The table as the mover knows it, fit for asking what is legal: while the stock lasts, every unseen card lies in
/// it, and afterwards they are the other hand.
fn table_of(known: &Known) -> State {
    let (mut table, waiting) = (known.table, other(known.table.turn));
    if stock_of(known) > 0 {
        table.stock.loose = known.unseen();
    } else {
        table.hands[waiting] |= known.unseen();
    }
    table
}
