//! How to play Dog Cards well.

mod beginner;
mod features;
mod guess;
mod network;
mod outlook;
mod search;
#[cfg(test)]
mod tests;
mod thumb;
#[cfg(test)]
mod tuner;

use super::DogCards;
use super::knowledge::Known;
use super::moves::{self, Deed};
use super::row::LENGTH;
use super::state::Board;
use crate::model::{Judgement, Move, MoveSet, Random, Rules, Search, Seat};

impl Judgement for DogCards {
    fn beginner(&self, known: &Known, random: &mut Random) -> Option<Move> {
        beginner::choose(self, known, random)
    }

    fn rule_of_thumb(&self, known: &Known, random: &mut Random) -> Option<Move> {
        thumb::choose(self, &thumb::POINTS, known, random)
    }

    fn expert(&self, known: &Known, random: Random) -> Option<Box<dyn Search>> {
        Some(Box::new(search::Race::new(*self, network::Network::learnt(), known, random)))
    }
}

/// The legal move with the highest score, with ties broken by chance.
fn best_by(rules: &DogCards, known: &Known, random: &mut Random, score: impl Fn(Deed) -> i32) -> Option<Move> {
    let legal = rules.legal(&known.table);
    legal.iter().max_by_key(|mv| (score(moves::ALL[mv.index()]), random.below(1 << 16)))
}

/// The cards that the side of `seat` has yet to lay.
#[inline]
fn left_to_lay(rules: &DogCards, board: &Board, seat: Seat) -> u8 {
    rules.rows_of(seat).iter().map(|&id| LENGTH - board.row(id).len).sum()
}

/// The places that hold a joker in some row.
#[inline]
fn laid_jokers(board: &Board) -> u32 {
    board.rows.iter().fold(0, |places, row| places | u32::from(row.jokers))
}
