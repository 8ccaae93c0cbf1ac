//! Summaries of the rows on the table.

use crate::games::dog_cards::DogCards;
use crate::games::dog_cards::row::LENGTH;
use crate::games::dog_cards::state::Board;
use crate::model::Seat;

/// The cards that the side of `seat` has yet to lay.
#[inline]
pub fn left_to_lay(rules: &DogCards, board: &Board, seat: Seat) -> u8 {
    rules.rows_of(seat).iter().map(|&id| LENGTH - board.row(id).len).sum()
}

/// The places that hold a joker in some row.
#[inline]
pub fn laid_jokers(board: &Board) -> u32 {
    board.rows.iter().fold(0, |places, row| places | u32::from(row.jokers))
}
