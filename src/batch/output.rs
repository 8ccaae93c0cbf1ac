//! The caller's buffers that a batch fills.

use crate::games::Spec;
use crate::support::{Error, Result, Status};

/// Each buffer has one row for each game, with no gaps. One that is left empty is not filled.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct BatchOutput<'a> {
    /// For each move number, 1 if it is legal.
    pub masks: &'a mut [u8],
    /// The mover's observation; zeros in a finished game.
    pub observations: &'a mut [f32],
    /// The seat to move, or -1 in a finished game.
    pub seats: &'a mut [i32],
    /// For each seat, 1 for a win and -1 for a loss in the step that ends the game; otherwise 0.
    pub rewards: &'a mut [f32],
    /// 1 if the game has ended by its rules, 2 if by its turn limit, otherwise 0.
    pub done: &'a mut [u8],
}

pub fn check_length(what: &str, length: usize, games: usize, width: usize) -> Result<()> {
    if Some(length) != games.checked_mul(width) {
        let message = format!("{what} must have {games} rows of {width}, but has {length} items");
        return Err(Error::new(Status::BadArgument, message));
    }
    Ok(())
}

/// The length of a row in each buffer; 0 for one that is left out.
#[derive(Clone, Copy)]
pub struct Widths([usize; 5]);

impl<'a> BatchOutput<'a> {
    fn lengths(&self) -> [usize; 5] {
        [self.masks.len(), self.observations.len(), self.seats.len(), self.rewards.len(), self.done.len()]
    }

    pub(super) fn check(&self, spec: Spec, games: usize, observation_size: usize) -> Result<()> {
        let (moves, players) = (spec.game().move_count, spec.players().into());
        let wanted =
            [("masks", moves), ("observations", observation_size), ("seats", 1), ("rewards", players), ("done", 1)];
        let mut given = wanted.into_iter().zip(self.lengths()).filter(|&(_, length)| length > 0);
        given.try_for_each(|((what, width), length)| check_length(what, length, games, width))
    }

    pub(super) fn widths(&self, games: usize) -> Widths {
        Widths(self.lengths().map(|length| length / games))
    }

    /// Splits off the rows of the first `games` games.
    #[inline(always)]
    pub(super) fn take(&mut self, games: usize, Widths(widths): Widths) -> BatchOutput<'a> {
        #[inline(always)]
        fn front<'a, T>(buffer: &mut &'a mut [T], length: usize) -> &'a mut [T] {
            let front;
            (front, *buffer) = std::mem::take(buffer).split_at_mut(length);
            front
        }
        BatchOutput {
            masks: front(&mut self.masks, games * widths[0]),
            observations: front(&mut self.observations, games * widths[1]),
            seats: front(&mut self.seats, games * widths[2]),
            rewards: front(&mut self.rewards, games * widths[3]),
            done: front(&mut self.done, games * widths[4]),
        }
    }
}
