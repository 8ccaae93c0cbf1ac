//! A beginner, who sees no further than the next card of each row.

use super::super::DogCards;
use super::super::cards::{FOURTEEN, JOKER, ROBBER, bit};
use super::super::knowledge::Known;
use super::super::moves::Deed;
use super::best_by;
use crate::model::{Card, Move, Random, Rules};

/// Lays whatever fits, pays for the next card with anything, and throws away cards that it will soon need. It often
/// overlooks the market, the discard pile and its robbers, and never thinks of swapping.
pub fn choose(rules: &DogCards, known: &Known, random: &mut Random) -> Option<Move> {
    let board = &known.table.board;
    let rows = rules.rows_of(board.turn).map(|id| board.row(id));
    let wanted = rows.iter().fold(0, |kinds, row| kinds | rules.fitting(row.len));
    let is_wanted = |card: Card| wanted & bit(card) != 0;
    let (looks_around, feels_bold) = (random.below(3) > 0, random.below(4) == 0);
    best_by(rules, known, random, |deed| match deed {
        Deed::Lay(..) => 5,
        Deed::Pick(card) => is_wanted(card).into(),
        Deed::Buy(_, JOKER) => -1,
        Deed::Buy(position, _) if looks_around && board.market[usize::from(position)].is_some_and(is_wanted) => 4,
        Deed::Fetch(card) if looks_around && is_wanted(card) => 4,
        Deed::Rob(id) if feels_bold && rules.team(id.owner()) != rules.team(board.turn) => 3,
        Deed::Look if looks_around => 2,
        Deed::Discard(JOKER | FOURTEEN | ROBBER) => 0,
        Deed::Discard(_) => 1,
        _ => -1,
    })
}
