//! The `easy` level: a beginner, who sees no further than the next card of each row.

use super::best_move::best_by;
use crate::games::dog_cards::DogCards;
use crate::games::dog_cards::cards::{FOURTEEN, JOKER, ROBBER, bit};
use crate::games::dog_cards::knowledge::Known;
use crate::games::dog_cards::moves::Intent;
use crate::model::{Card, Move, Rules};
use crate::support::Random;

/// Lays whatever fits, pays for the next card with anything, and throws away cards that it will soon need. It often
/// overlooks the market, the discard pile and its robbers, and never thinks of swapping.
pub fn choose(rules: &DogCards, known: &Known, random: &mut Random) -> Option<Move> {
    let board = &known.table.board;
    let rows = rules.rows_of(board.turn).map(|id| board.row(id));
    let wanted = rows.iter().fold(0, |kinds, row| kinds | rules.fitting(row.len));
    let is_wanted = |card: Card| wanted & bit(card) != 0;
    let (sees_offers, thinks_of_robbing) = (random.below(3) > 0, random.below(4) == 0);
    best_by(rules, known, random, |intent| match intent {
        Intent::Lay(..) => 5,
        Intent::Pick(card) => is_wanted(card).into(),
        Intent::Buy(_, JOKER) => -1,
        Intent::Buy(position, _) if sees_offers && board.market[usize::from(position)].is_some_and(is_wanted) => 4,
        Intent::Fetch(card) if sees_offers && is_wanted(card) => 4,
        Intent::Rob(id) if thinks_of_robbing && rules.team(id.owner()) != rules.team(board.turn) => 3,
        Intent::Look if sees_offers => 2,
        Intent::Discard(JOKER | FOURTEEN | ROBBER) => 0,
        Intent::Discard(_) => 1,
        _ => -1,
    })
}
