//! What a child may wonder about: why an hour cannot be placed, and why a full row has not won.

use super::options::QuelleHeure;
use super::row::Row;
use super::zones::{TAKEN, row_of};
use crate::model::{Remark, Seat, View};

/// Of several full rows, the viewer's comes first. All may know of the ghost, since the game would be over without it.
pub fn remark(rules: &QuelleHeure, view: &View) -> Option<Remark> {
    let (mover, card) = (view.turn?, view.cards(TAKEN).first().and_then(|slot| slot.card()));
    if card.is_some_and(|hour| row_in(view, mover).has(hour)) {
        return Some(Remark { topic: "hour_in_row", seat: mover, card });
    }
    let seat =
        view.viewer.seat().unwrap_or(mover).round(rules.players).find(|&seat| row_in(view, seat).empty() == 0)?;
    Some(Remark { topic: if row_in(view, seat).is_ordered() { "holds_ghost" } else { "out_of_order" }, seat, card })
}

/// A full row scores as much as the winner's. Here too the ghost is no secret, since the row would have won without it.
pub fn why_not_won(view: &View, seat: Seat) -> Option<&'static str> {
    let row = row_in(view, seat);
    (row.empty() == 0).then(|| if row.is_ordered() { "ended_with_ghost" } else { "ended_out_of_order" })
}

#[inline(never)]
fn row_in(view: &View, seat: Seat) -> Row {
    let mut row = Row::default();
    (0..).zip(view.cards(row_of(seat))).for_each(|(slot, lying)| _ = row.replace(slot, lying.card()));
    row
}
