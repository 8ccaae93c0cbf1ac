//! The `medium` level. It looks at the rows and at its own hand, and at nothing else of the state that it is given.

use super::super::cards::GHOST;
use super::super::{Choice, QuelleHeure, State};
use super::ease::ease;
use super::{after, any_take, best, choices, row_after};
use crate::model::{Move, Random, Rules};

#[derive(Clone, Copy, Debug)]
pub struct Thumb {
    /// What is left of a row's ease for each card that will have to move.
    pub penalty: f32,
    /// An hour that does not fit is squeezed in if this share of the ease is left: without a ghost, and with one.
    pub squeeze: [f32; 2],
    /// A turn goes to a repair if that multiplies the ease by this: with one empty slot, and with more.
    pub repair: [f32; 2],
}

impl Thumb {
    pub const TUNED: Thumb = Thumb { penalty: 0.4, squeeze: [0.1, 0.05], repair: [3.0, 4.5] };

    pub fn choose(&self, rules: &QuelleHeure, state: &State, random: &mut Random) -> Option<Move> {
        let (legal, seat) = (rules.legal(state), state.board.turn);
        let row = state.board.row(seat);
        let penalty = if rules.only_fitting_slots { 0.01 } else { self.penalty };
        let now = ease(row, penalty);
        let haunted = state.hand(seat).contains(&GHOST);
        let worth = |(mv, choice)| match choice {
            Choice::Take(_) => None,
            Choice::Pass => Some((mv, now * self.squeeze[usize::from(haunted)])),
            Choice::Shift(..) if !state.board.shifted => {
                let shifted = after(rules, state, mv);
                let seconds = rules.legal(&shifted);
                best(choices(&seconds).map(|(second, _)| (mv, ease(row_after(rules, &shifted, second), penalty))))
            }
            _ => Some((mv, ease(row_after(rules, state, mv), penalty))),
        };
        let needed = match row.empty().count_ones() {
            0 => 1.0,
            1 => self.repair[0],
            _ => self.repair[1],
        };
        let choice = best(choices(&legal).filter_map(worth));
        let urgent = choice.filter(|&(_, ease)| ease > now * needed).map(|(mv, _)| mv);
        urgent.or_else(|| any_take(&legal, random)).or(choice.map(|(mv, _)| mv))
    }
}
