//! How to play Dog Cards well.

mod beginner;
mod thumb;

use super::DogCards;
use super::knowledge::Known;
use super::moves::{self, Deed};
use crate::model::{Judgement, Move, MoveSet, Random, Rules};

impl Judgement for DogCards {
    fn beginner(&self, known: &Known, random: &mut Random) -> Option<Move> {
        beginner::choose(self, known, random)
    }

    fn rule_of_thumb(&self, known: &Known, random: &mut Random) -> Option<Move> {
        thumb::choose(self, known, random)
    }
}

/// The legal move with the highest score, with ties broken by chance.
fn best_by(rules: &DogCards, known: &Known, random: &mut Random, score: impl Fn(Deed) -> i32) -> Option<Move> {
    let legal = rules.legal(&known.table);
    legal.iter().max_by_key(|mv| (score(moves::ALL[mv.index()]), random.below(1 << 16)))
}
