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

/// What the mover knows of `state`, without replaying its events.
#[cfg(any(test, feature = "train"))]
pub fn known_to_mover(state: &State) -> Known {
    use crate::games::tausendeins::{cards::Cards, state::PerSeat};
    let (mut table, waiting) = (State { stock: Default::default(), ..*state }, other(state.turn));
    let melded = state.melds.iter().fold(Cards::NONE, |cards, &(_, suit)| cards | Cards::pair(suit));
    table.hands[waiting] = state.hands[waiting] & melded;
    let mut unknown = PerSeat::default();
    unknown[waiting] = (state.hands[waiting] - melded).len() as u8;
    Known { seat: Some(state.turn), table, unknown }
}
