//! How a batch is set up.

use crate::bots::Level;
use crate::games::Spec;
use crate::model::MAX_SEATS;
use crate::support::{Error, Result, Status};

/// How a batch is set up.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BatchSettings {
    /// How many games it holds.
    pub games: usize,
    /// The seed that all its deals, bots and random moves spring from.
    pub seed: u64,
    /// The most threads that it keeps for its steps. The results do not depend on it.
    pub threads: usize,
    /// The bot at each seat. The caller moves for the others.
    pub bots: [Option<Level>; MAX_SEATS],
    /// The iterations that a bot may search for each move.
    pub iterations: u64,
    /// What a seat's bot has in place of `iterations`, if its name says so.
    pub(crate) own_iterations: [Option<u64>; MAX_SEATS],
}

impl BatchSettings {
    /// One thread, and no bots.
    pub const fn new(games: usize, seed: u64) -> BatchSettings {
        let (bots, own_iterations) = ([None; MAX_SEATS], [None; MAX_SEATS]);
        BatchSettings { games, seed, threads: 1, bots, iterations: 100, own_iterations }
    }

    /// Gives a seat to the level of this name, which may bring its own iterations.
    pub(crate) fn seat_bot(&mut self, seat: usize, name: &str) -> Result<()> {
        let (level, iterations) = Level::parse_with_iterations(name)?;
        (self.bots[seat], self.own_iterations[seat]) = (Some(level), iterations);
        Ok(())
    }

    pub(super) fn check(&self, spec: Spec) -> Result<()> {
        let (seated, beyond) = self.bots.split_at(spec.players().into());
        if let Some(seat) = beyond.iter().position(Option::is_some) {
            spec.seat((seated.len() + seat) as i64)?;
        }
        if self.games == 0 || seated.iter().all(Option::is_some) {
            return Err(Error::new(Status::BadArgument, "a batch needs at least one game, and one seat without a bot"));
        }
        if self.iterations == 0 {
            return Err(Error::new(Status::BadBudget, "the bots of a batch need at least one iteration"));
        }
        Ok(())
    }

    /// How many games one thread takes at a time: enough to be worth a turn at the lock, and no more.
    pub(super) fn games_at_a_time(&self) -> usize {
        let for_level = |level: &Level| match level {
            Level::Random => 128,
            Level::Easy | Level::Medium => 16,
            _ => 1,
        };
        self.bots.iter().flatten().map(for_level).min().unwrap_or(128)
    }
}
