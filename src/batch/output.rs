//! The caller's buffers that a batch fills.

use crate::games::Spec;
use crate::model::mark_bits;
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
    /// Each seat's score. In the step that ends a game it is the final one, even if the game starts again.
    pub scores: &'a mut [i32],
    /// Each seat's last observation of a game that the turn limit cuts off in this step. Other rows are not written.
    pub last_observations: &'a mut [f32],
    /// As `observations`, with a byte for each number: see [`Game::observe_compact`](crate::Game::observe_compact).
    pub compact_observations: &'a mut [u8],
    /// As `last_observations`, with a byte for each number.
    pub compact_last_observations: &'a mut [u8],
}

pub fn check_length(what: &str, length: usize, games: usize, width: usize) -> Result<()> {
    if Some(length) != games.checked_mul(width) {
        let message = format!("{what} must have {games} rows of {width}, but has {length} items");
        return Err(Error::new(Status::BadArgument, message));
    }
    Ok(())
}

/// The lengths that rows are made of.
#[derive(Clone, Copy)]
pub struct Widths {
    pub moves: usize,
    pub observation: usize,
    pub players: usize,
}

impl Widths {
    pub fn of(spec: Spec) -> Widths {
        Widths { moves: spec.game().move_count, observation: spec.observation_size(), players: spec.players().into() }
    }
}

/// The row of one game, unless the buffer was left out.
#[inline(always)]
pub fn row<T>(buffer: &mut [T], game: usize, width: usize) -> Option<&mut [T]> {
    buffer.get_mut(game * width..(game + 1) * width)
}

impl<'a> BatchOutput<'a> {
    pub(super) fn check(&self, games: usize, Widths { moves, observation, players }: Widths) -> Result<()> {
        let buffers = [
            ("masks", self.masks.len(), moves),
            ("observations", self.observations.len(), observation),
            ("seats", self.seats.len(), 1),
            ("rewards", self.rewards.len(), players),
            ("done", self.done.len(), 1),
            ("scores", self.scores.len(), players),
            ("last_observations", self.last_observations.len(), players * observation),
            ("compact_observations", self.compact_observations.len(), observation),
            ("compact_last_observations", self.compact_last_observations.len(), players * observation),
        ];
        let mut given = buffers.into_iter().filter(|&(_, length, _)| length > 0);
        given.try_for_each(|(what, length, width)| check_length(what, length, games, width))
    }

    pub(super) fn clear_ends(&mut self) {
        self.rewards.fill(0.0);
        self.done.fill(0);
    }

    /// Splits off the rows of the first `games` games.
    #[inline(never)]
    pub(super) fn take(&mut self, games: usize, Widths { moves, observation, players }: Widths) -> BatchOutput<'a> {
        fn front<'a, T>(buffer: &mut &'a mut [T], length: usize) -> &'a mut [T] {
            let front;
            (front, *buffer) = std::mem::take(buffer).split_at_mut_checked(length).unwrap_or_default();
            front
        }
        BatchOutput {
            masks: front(&mut self.masks, games * moves),
            observations: front(&mut self.observations, games * observation),
            seats: front(&mut self.seats, games),
            rewards: front(&mut self.rewards, games * players),
            done: front(&mut self.done, games),
            scores: front(&mut self.scores, games * players),
            last_observations: front(&mut self.last_observations, games * players * observation),
            compact_observations: front(&mut self.compact_observations, games * observation),
            compact_last_observations: front(&mut self.compact_last_observations, games * players * observation),
        }
    }
}

/// A byte for each move.
#[inline(always)]
pub fn write_mask(words: &[u64], mask: &mut [u8]) {
    let whole = mask.len() / 64;
    for word in 0..whole {
        mark_bits(words[word], &mut mask[64 * word..][..64]);
    }
    mark_bits(words.get(whole).copied().unwrap_or(0), &mut mask[64 * whole..]);
}
