//! Reordering a hand, which the log keeps as slides of single cards.

use super::game::with_table;
use super::replay::Entry;
use super::{Game, MAX_STEPS_TO_ARRANGE};
use crate::model::{MAX_SLOTS, Rules, Seat};
use crate::support::{Error, Result, Status};

impl Game {
    /// Reorders a hand in secret, at any time. `order` lists the present indexes of its cards in their new order.
    pub fn arrange(&mut self, seat: Seat, order: &[u32]) -> Result<()> {
        let size = self.arrangeable(seat, order.len().min(MAX_SLOTS))?;
        let mut present: Vec<u32> = (0..size as u32).collect();
        if order.len() != size || !present.iter().all(|index| order.contains(index)) {
            let message = format!("the order must list each of the {size} indexes of the hand once, counting from 0");
            return Err(Error::new(Status::BadArgument, message));
        }
        with_table!(self, mut table => table.reserve(size))?;
        for (to, wanted) in order.iter().enumerate() {
            if let Some(from) = present.iter().position(|index| index == wanted).filter(|&from| from != to) {
                present[to..=from].rotate_right(1);
                self.add(Entry::Slide(seat, from as u8, to as u8))?;
            }
        }
        Ok(())
    }

    /// Checks and runs a slide of a save or a record.
    pub(super) fn slide(&mut self, seat: Seat, from: u8, to: u8) -> Result<()> {
        match self.arrangeable(seat, 1)? {
            size if usize::from(from.max(to)) < size => self.add(Entry::Slide(seat, from, to)),
            size => Err(Error::new(Status::BadArgument, format!("seat {seat}'s last card is number {size}"))),
        }
    }

    /// The size of the hand of `seat`, if `slides` of its cards may be moved now.
    fn arrangeable(&self, seat: Seat, slides: usize) -> Result<usize> {
        if self.steps().len() + slides > MAX_STEPS_TO_ARRANGE {
            let message = format!("hands cannot be arranged once the history has {MAX_STEPS_TO_ARRANGE} entries");
            return Err(Error::new(Status::TooLarge, message));
        }
        self.check_seat(seat)?;
        self.check_in_play()?;
        let size = with_table!(self, table => table.rules().hand_to_arrange(&mut { *table.state() }, seat).map(|(_, hand)| hand.len()));
        size.ok_or_else(|| {
            Error::new(Status::Unsupported, format!("the order of a hand means nothing in {}", self.spec().game().name))
        })
    }
}
