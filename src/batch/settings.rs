//! How a batch is set up.

use crate::bots::Level;
use crate::model::MAX_SEATS;

/// How a batch is set up.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BatchSettings {
    /// How many games it holds.
    pub games: usize,
    /// The seed that all its deals, bots and random moves spring from.
    pub seed: u64,
    /// The most threads that a step uses. The results do not depend on it.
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
}
