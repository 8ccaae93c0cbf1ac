//! The numbers of the zones.

use super::options::DogCards;
use super::row::RowId;
use crate::model::{Seat, Zone};

pub const STOCK: Zone = Zone(0);
pub const DISCARD: Zone = Zone(1);
pub const MARKET: Zone = Zone(2);

/// After the three shared zones come the hands, then the rows.
pub const fn hand_of(seat: Seat) -> Zone {
    Zone(3 + seat.0)
}

impl DogCards {
    #[inline]
    pub fn zone_of(&self, row: RowId) -> Zone {
        Zone(3 + self.players + (row.0 >> u8::from(self.has_teams())))
    }

    #[inline]
    pub fn row_in(&self, zone: Zone) -> Option<RowId> {
        self.rows().nth(zone.0.checked_sub(3 + self.players)?.into())
    }

    #[inline]
    pub fn hand_in(&self, zone: Zone) -> Option<Seat> {
        zone.0.checked_sub(3).filter(|&seat| seat < self.players).map(Seat)
    }
}
