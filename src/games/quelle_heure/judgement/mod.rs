//! How to play Quelle heure est-il ? well.

mod beginner;
mod ease;
mod thumb;

use super::knowledge::Known;
use super::moves::ALL;
use super::row::Row;
use super::{Choice, QuelleHeure, State};
use crate::model::{Judgement, Knowledge, Move, MoveBits, MoveSet, Random, Rules};

impl Judgement for QuelleHeure {
    fn beginner(&self, known: &Known, random: &mut Random) -> Option<Move> {
        beginner::choose(self, &known.sample(self, random), random)
    }

    fn rule_of_thumb(&self, known: &Known, random: &mut Random) -> Option<Move> {
        thumb::Thumb::TUNED.choose(self, &known.sample(self, random), random)
    }
}

/// The legal moves, with their meanings.
fn choices(legal: &MoveBits<2>) -> impl Iterator<Item = (Move, Choice)> {
    legal.iter().filter_map(|mv| Some((mv, *ALL.get(mv.index())?)))
}

/// The cards of a hand look alike and lie in an order that their owner chooses, so any is as good as another.
fn any_take(legal: &MoveBits<2>, random: &mut Random) -> Option<Move> {
    let takes = || choices(legal).filter(|(_, choice)| matches!(choice, Choice::Take(_)));
    takes().nth(random.below(takes().count().max(1) as u32) as usize).map(|(mv, _)| mv)
}

/// The state after a move that hides nothing and draws nothing: a placing or a repair.
fn after(rules: &QuelleHeure, state: &State, mv: Move) -> State {
    let mut state = *state;
    rules.apply(&mut state, mv, &mut Random::new(0), &mut crate::model::Silence);
    state
}

/// The mover's row after a placing or a repair.
fn row_after(rules: &QuelleHeure, state: &State, mv: Move) -> Row {
    after(rules, state, mv).board.row(state.board.turn)
}

/// The first of the highest scores.
fn best<T>(scored: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best })
}
