//! How well a row is laid out for the hours that are still to come.

use super::super::cards::HOURS;
use super::super::row::{Row, SLOTS};
use crate::model::ones;

const LENGTH: usize = SLOTS as usize;

/// The ways to choose `k` things among `n`, as `[n][k]`.
const WAYS: [[f32; LENGTH + 1]; HOURS + 1] = {
    let (mut ways, mut n) = ([[0.0; LENGTH + 1]; HOURS + 1], 0);
    while n <= HOURS {
        ways[n][0] = 1.0;
        let mut k = 1;
        while n > 0 && k <= LENGTH {
            ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    ways
};

fn ways(n: i32, k: i32) -> f32 {
    WAYS.get(n as usize).and_then(|ways| ways.get(k as usize)).copied().unwrap_or(0.0)
}

/// The mean, over all sets of hours that would fill the row, of `penalty` to the power of the number of placed cards
/// that would then have to move. With no penalty to speak of, that is the share of sets that need no repair.
pub fn ease(row: Row, penalty: f32) -> f32 {
    let hour = |slot| row.get(slot).map_or(0, |card| i32::from(card.0));
    let hours = ones(row.filled().into()).fold(0u32, |hours, slot| hours | 1 << hour(slot));
    let placed = hours.count_ones() as i32;
    // A card that stays put has a fixed number of new hours below it, and of hours that those are chosen among. The
    // sum runs over chains of such cards, from a mark left of the row to one right of it.
    let (mut chain, mut length, mut scale) = ([(0, 0, 1.0); LENGTH + 1], 1, 1.0);
    let reach = |chain: &[(i32, i32, f32)], among: i32, new: i32| -> f32 {
        chain.iter().map(|&(from_among, from_new, weight)| weight * ways(among - from_among, new - from_new)).sum()
    };
    let mut slots = [0; HOURS];
    ones(row.filled().into()).for_each(|slot| slots[hour(slot) as usize % HOURS] = slot);
    for (rank, hour) in (0..).zip(ones(hours.into())) {
        let (among, new) = (i32::from(hour) - rank, i32::from(slots[usize::from(hour) % HOURS]) - rank);
        chain[length] = (among, new, reach(&chain[..length], among, new) * (1.0 / penalty - 1.0));
        (length, scale) = (length + 1, scale * penalty);
    }
    let (among, new) = (HOURS as i32 - placed, LENGTH as i32 - placed);
    reach(&chain[..length], among, new) * scale / ways(among, new)
}
