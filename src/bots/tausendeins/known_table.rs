//! The table as the seat to move knows it.

use crate::games::tausendeins::State;
use crate::games::tausendeins::knowledge::Known;
use crate::games::tausendeins::state::other;

/// The number of cards in the stock.
pub fn stock_of(known: &Known) -> usize {
    known.unseen().len().saturating_sub(known.unknown[other(known.table.turn)].into())
}

/// The table as the mover knows it, fit for asking what is legal: while the stock lasts, every unseen card lies in
/// it, and afterwards they are the other hand.
pub fn table_of(known: &Known) -> State {
    let (mut table, waiting) = (known.table, other(known.table.turn));
    if stock_of(known) > 0 {
        table.stock.loose = known.unseen();
    } else {
        table.hands[waiting] |= known.unseen();
    }
    table
}
