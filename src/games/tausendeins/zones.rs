//! The numbers of the zones.

use crate::model::{Seat, Zone};

pub const STOCK: Zone = Zone(0);
pub const TRICK: Zone = Zone(1);

pub const fn hand_of(seat: Seat) -> Zone {
    Zone(2 + seat.0)
}

pub const fn won_by(seat: Seat) -> Zone {
    Zone(4 + seat.0)
}
