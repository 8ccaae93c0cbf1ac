//! A seat's knowledge as numbers.

use crate::model::{Cell, Rules, Seat};
use crate::support::{Error, Result, Status};
use crate::table::play::replay;
use crate::table::play::table::{Table, with_history};

pub fn observe<C: Cell>(table: &dyn Table, seat: Seat, out: &mut [C]) -> Result<()> {
    let size = table.spec().observation_size();
    if out.len() != size {
        return Err(Error::new(Status::BadArgument, format!("an observation has {size} numbers, not {}", out.len())));
    }
    with_history!(table, history => history.rules().observe(&replay::knowledge(history, Some(seat)), out));
    Ok(())
}
