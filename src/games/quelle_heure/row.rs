//! A seat's row of seven slots. Sets of slots are bits of a byte.

use crate::model::Card;

pub const SLOTS: u8 = 7;
const ALL: u8 = (1 << SLOTS) - 1;

/// A byte for each slot, so that all seven compare at once: 0 if empty, else the hour's number plus one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row(u64);

/// One in each slot's byte.
const EACH: u64 = 0x0001_0101_0101_0101;
/// Multiplying by this gathers the lowest bit of each byte in the top byte.
const BYTES_TO_BITS: u64 = 0x0102_0408_1020_4080;

/// Whether no slot's byte is below that of the slot to its left.
#[inline]
fn never_falls(hours: u64) -> bool {
    ((hours | EACH << 7) - (hours << 8 & (0xff * EACH))) >> 7 & EACH == EACH
}

impl Row {
    #[inline]
    pub fn get(self, slot: u8) -> Option<Card> {
        (self.0.checked_shr(8 * u32::from(slot))? as u8).checked_sub(1).map(Card)
    }

    /// Puts `card` on a slot, and returns what lay there.
    #[inline]
    pub fn replace(&mut self, slot: u8, card: Option<Card>) -> Option<Card> {
        let (before, shift) = (self.get(slot), 8 * (slot % 8));
        self.0 = self.0 & !(0xff << shift) | card.map_or(0, |card| u64::from(card.0) + 1) << shift;
        before
    }

    /// The row with the contents of two slots exchanged.
    #[inline]
    pub fn exchanged(mut self, a: u8, b: u8) -> Row {
        let displaced = self.replace(b, self.get(a));
        self.replace(a, displaced);
        self
    }

    pub fn slots(self) -> impl Iterator<Item = Option<Card>> + Clone {
        (0..SLOTS).map(move |slot| self.get(slot))
    }

    /// The slots whose card has `number` or a higher one.
    #[inline]
    fn slots_from(self, number: u8) -> u8 {
        // Adding this carries into a byte's top bit just if the byte is above `number`.
        let is_above = (self.0 + u64::from(127 - (number & 63)) * EACH) >> 7 & EACH;
        (is_above.wrapping_mul(BYTES_TO_BITS) >> 56) as u8
    }

    #[inline]
    pub fn filled(self) -> u8 {
        self.slots_from(0)
    }

    /// How many slots have a card.
    #[inline]
    pub fn placed(self) -> u8 {
        // Multiplying adds up a one for each, in the last slot's byte.
        (((self.0 + 127 * EACH) >> 7 & EACH).wrapping_mul(EACH) >> (8 * (SLOTS - 1))) as u8
    }

    #[inline]
    pub fn empty(self) -> u8 {
        ALL & !self.filled()
    }

    #[inline]
    pub fn has(self, hour: Card) -> bool {
        self.slots_from(hour.0) != self.slots_from(hour.0 + 1)
    }

    /// The empty slots with only earlier hours to their left and only later ones to their right.
    #[inline]
    pub fn fitting(self, hour: Card) -> u8 {
        let (not_earlier, not_later) = (self.slots_from(hour.0), self.filled() & !self.slots_from(hour.0 + 1));
        let left_of_those = (not_earlier & not_earlier.wrapping_neg()).wrapping_sub(1);
        let right_of_these = (0xff00u16 >> not_later.leading_zeros()) as u8;
        self.empty() & left_of_those & right_of_these
    }

    /// Whether the placed hours ascend.
    #[inline]
    pub fn is_ordered(self) -> bool {
        // An empty slot takes on the hour to its left; then no slot may be below its left neighbour.
        let mut hours = self.0;
        for shift in [8, 16, 32] {
            let empty = !(hours + 127 * EACH) >> 7 & EACH;
            hours |= hours << shift & (empty * 0xff);
        }
        never_falls(hours)
    }

    #[inline]
    pub fn is_complete(self) -> bool {
        (self.filled() == ALL) & never_falls(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::Random;

    #[test]
    fn comparing_all_slots_at_once_agrees_with_the_rule_as_worded() {
        let mut random = Random::new(1);
        for _ in 0..20_000 {
            let mut hours: Vec<_> = (0..17).map(Card).collect();
            random.shuffle(&mut hours);
            hours[..random.below(12).min(7) as usize].sort();
            let slots: Vec<_> = hours[..7].iter().map(|&hour| (random.below(3) > 0).then_some(hour)).collect();
            let mut row = Row::default();
            (0..).zip(&slots).for_each(|(slot, &card)| assert_eq!(row.replace(slot, card), None));

            assert_eq!(row.is_ordered(), slots.iter().flatten().is_sorted());
            for hour in hours {
                let fits = |slot: usize| {
                    slots[slot].is_none()
                        && slots[..slot].iter().flatten().all(|&left| left < hour)
                        && slots[slot..].iter().flatten().all(|&right| right > hour)
                };
                assert_eq!(row.fitting(hour), (0..7).map(|slot| u8::from(fits(slot)) << slot).sum::<u8>());
                assert_eq!(row.has(hour), slots.contains(&Some(hour)));
            }
        }
    }
}
