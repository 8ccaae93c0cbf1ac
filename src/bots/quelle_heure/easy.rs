//! The `easy` level. It looks at its own row, and at nothing else of the state that it is given.

use super::plans::each_plan;
use crate::games::quelle_heure::cards::HOURS;
use crate::games::quelle_heure::knowledge::Known;
use crate::games::quelle_heure::moves::DONE;
use crate::games::quelle_heure::{Intent, QuelleHeure, State};
use crate::model::{Knowledge, Move};
use crate::support::Random;

/// Low enough to tell a row that can be finished as it lies from one that cannot.
const PENALTY: f32 = 0.05;

pub fn choose(rules: &QuelleHeure, known: &Known, random: &mut Random) -> Option<Move> {
    choose_in(rules, &known.sample(rules, random), random)
}

/// Scores the slots that fit with much noise, seldom places an hour that does not fit, and repairs its row at once,
/// one card at a time.
pub fn choose_in(rules: &QuelleHeure, state: &State, random: &mut Random) -> Option<Move> {
    let fitting = state.board.taken.map_or(0, |hour| state.board.row(state.board.turn).fitting(hour));
    let (places_out_of_order, mut noise) = (fitting == 0 && random.below(4) == 0, random.split());
    let (mut best, mut best_worth) = (None, -1.0);
    each_plan(rules, state, (&[1.0; HOURS], PENALTY), random, &mut |plan| {
        let worth = match plan.choice() {
            Intent::Place(slot) if fitting >> slot & 1 == 1 => plan.score * (1 + noise.below(8)).pow(2) as f32,
            Intent::Place(_) if !places_out_of_order => return,
            Intent::Pass => 0.0,
            _ if plan.second.is_some_and(|second| second.index() != DONE) => return,
            _ => plan.score,
        };
        if worth > best_worth {
            (best, best_worth) = (Some(plan.first), worth);
        }
    });
    best
}
