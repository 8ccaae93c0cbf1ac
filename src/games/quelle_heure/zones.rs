//! The numbers of the zones.

use crate::model::{Seat, Zone};

pub const STOCK: Zone = Zone(0);
pub const BOX: Zone = Zone(1);
pub const TAKEN: Zone = Zone(2);

pub const fn hand_of(seat: Seat) -> Zone {
    Zone(3 + 2 * seat.0)
}

pub const fn row_of(seat: Seat) -> Zone {
    Zone(4 + 2 * seat.0)
}

/// The seat that a hand or a row belongs to.
pub const fn owner(zone: Zone) -> Seat {
    Seat(zone.0.saturating_sub(3) / 2)
}
