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

use crate::bots::judgement::{Judgement, Search};
use crate::games::dog_cards::DogCards;
use crate::games::dog_cards::knowledge::Known;
use crate::games::dog_cards::moves::{self, Intent};
use crate::games::dog_cards::row::LENGTH;
use crate::games::dog_cards::state::Board;
use crate::model::{Move, MoveSet, Rules, Seat};
use crate::support::Random;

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
fn best_by(rules: &DogCards, known: &Known, random: &mut Random, score: impl Fn(Intent) -> i32) -> Option<Move> {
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
