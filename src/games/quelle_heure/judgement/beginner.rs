//! The `easy` level. It looks at its own row, and at nothing else of the state that it is given.

use super::super::{Choice, QuelleHeure, State};
use super::ease::ease;
use super::{any_take, best, choices, row_after};
use crate::model::{Move, Random, Rules};

/// Low enough to tell a row that can be finished as it lies from one that cannot.
const PENALTY: f32 = 0.05;

/// Judges slots by a poor eye, seldom thinks of squeezing an hour in, and tidies up at once, a card at a time.
pub fn choose(rules: &QuelleHeure, state: &State, random: &mut Random) -> Option<Move> {
    let (legal, row) = (rules.legal(state), state.board.row(state.board.turn));
    let now = ease(row, PENALTY);
    let ease_after = |mv| ease(row_after(rules, state, mv), PENALTY);
    let Some(hour) = state.board.taken else {
        let repairs = choices(&legal).filter(|(_, choice)| !matches!(choice, Choice::Take(_)));
        let repair = best(repairs.map(|(mv, _)| (mv, ease_after(mv))));
        let helpful = repair.filter(|&(_, ease)| ease > now).map(|(mv, _)| mv);
        return helpful.or_else(|| any_take(&legal, random)).or(repair.map(|(mv, _)| mv));
    };
    let (fitting, squeezes) = (row.fitting(hour), random.below(4) == 0);
    let worth = |(mv, choice)| match choice {
        Choice::Place(slot) if fitting >> slot & 1 == 1 => {
            let eye = (1 + random.below(8)) as f32;
            Some((mv, ease_after(mv) * eye * eye))
        }
        Choice::Place(_) => (fitting == 0 && squeezes).then(|| (mv, ease_after(mv))),
        _ => Some((mv, 0.0)),
    };
    best(choices(&legal).filter_map(worth)).map(|(mv, _)| mv)
}
