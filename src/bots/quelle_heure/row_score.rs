//! How well a row is laid out for the hours that are still to come.

use crate::games::quelle_heure::cards::HOURS;
use crate::games::quelle_heure::row::{Row, SLOTS};
use crate::support::ones;

const LENGTH: usize = SLOTS as usize;

/// The penalty for a game in which nothing can be repaired, so that needing a swap is fatal.
pub const NO_REPAIR_PENALTY: f32 = 0.01;

/// How likely each hour is to come, compared with the others. All are above zero.
pub type HourOdds = [f32; HOURS];

/// The placed cards of a row, from the earliest hour to the latest.
struct PlacedCards {
    hours: u32,
    slots: [u8; LENGTH + 1],
    count: usize,
}

impl PlacedCards {
    fn of(row: Row) -> PlacedCards {
        let (mut hours, mut slot_of) = (0, [0; 32]);
        for slot in ones(row.filled().into()) {
            let hour = row.get(slot).map_or(0, |card| card.index() % 32);
            (hours, slot_of[hour]) = (hours | 1 << hour, slot);
        }
        let (mut slots, mut count) = ([0; LENGTH + 1], 0);
        for hour in ones(hours.into()) {
            slots[count % 8] = slot_of[usize::from(hour) % 32];
            count += 1;
        }
        PlacedCards { hours, slots, count }
    }

    /// The swaps that bring the cards, in order, to the slots of the set `homes`: one a card, less one for each cycle.
    fn swaps(&self, homes: u8) -> usize {
        // Each card links its slot to its home. These are the far ends of the chains so far.
        let (mut first, mut last, mut swaps) = ([0, 1, 2, 3, 4, 5, 6, 7], [0, 1, 2, 3, 4, 5, 6, 7], 0);
        for (home, slot) in ones(homes.into()).zip(self.slots) {
            let (start, end): (u8, u8) = (first[usize::from(slot) % 8], last[usize::from(home) % 8]);
            (last[usize::from(start) % 8], first[usize::from(end) % 8]) = (end, start);
            swaps += usize::from(start != home);
        }
        swaps
    }
}

/// The fewest swaps that put the placed cards in order.
pub fn swaps_needed(row: Row) -> usize {
    PlacedCards::of(row).swaps(row.filled())
}

/// The chance that the full row will need each number of swaps, if every new hour is taken and goes to its best slot.
pub fn swaps_ahead(row: Row, odds: &HourOdds) -> [f32; LENGTH] {
    let placed = PlacedCards::of(row);
    let room = LENGTH.saturating_sub(placed.count);
    // For each gap between placed hours, the weight of the sets of so many new hours in it.
    let (mut gaps, mut gap) = ([[1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]; LENGTH + 1], 0);
    for (hour, &odds) in odds.iter().enumerate() {
        if placed.hours >> hour & 1 == 1 {
            gap += 1;
        } else {
            add_hour(&mut gaps[gap % 8], room, odds);
        }
    }
    let mut chances = [0.0; LENGTH];
    for homes in slot_sets(placed.count) {
        let (mut weight, mut next) = (1.0, 0);
        for (home, gap) in ones(u64::from(homes) | 1 << SLOTS).zip(&gaps) {
            (weight, next) = (weight * gap[usize::from(home - next) % 8], home + 1);
        }
        chances[placed.swaps(homes) % LENGTH] += weight;
    }
    let total: f32 = chances.iter().sum();
    chances.map(|weight| weight / total)
}

/// The mean of `penalty` to the power of the swaps ahead: 1 for a row that will need none.
pub fn swap_score(row: Row, odds: &HourOdds, penalty: f32) -> f32 {
    swaps_ahead(row, odds).iter().rev().fold(0.0, |score, chance| score * penalty + chance)
}

/// The same for the cards that will have to move, which is what counts for shifts, and is much quicker to find. It is
/// only good for comparing rows of the same hours.
pub fn shift_score(row: Row, odds: &HourOdds, penalty: f32) -> f32 {
    let placed = PlacedCards::of(row);
    let (room, mut sets, mut rank) = (LENGTH.saturating_sub(placed.count), [0.0; LENGTH + 1], 0);
    sets[0] = 1.0;
    for (hour, &odds) in odds.iter().enumerate() {
        if placed.hours >> hour & 1 == 1 {
            // The card is at home if just so many new hours are earlier.
            let earlier = usize::from(placed.slots[rank % 8]).wrapping_sub(rank);
            sets.get_mut(earlier).into_iter().for_each(|weight| *weight /= penalty);
            rank += 1;
        } else {
            add_hour(&mut sets, room, odds);
        }
    }
    sets[room]
}

/// `sets` holds the weight of the sets of each size, up to `room`. Lets one more hour be in them.
fn add_hour(sets: &mut [f32; LENGTH + 1], room: usize, odds: f32) {
    for size in (0..room.min(LENGTH)).rev() {
        sets[size + 1] += sets[size] * odds;
    }
}

/// Every set of `count` slots, by Gosper's hack for the next number with as many ones.
fn slot_sets(count: usize) -> impl Iterator<Item = u8> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    };
    std::iter::successors(Some((1 << count) - 1), next).take_while(|&set| set < 1 << SLOTS).map(|set| set as u8)
}
