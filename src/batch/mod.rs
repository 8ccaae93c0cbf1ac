//! Many games at once.

mod lanes;
mod output;
mod playouts;

pub use output::BatchOutput;
pub use playouts::{Playouts, playouts};

use crate::bots::Level;
use crate::games::{Spec, with_rules};
use crate::model::{MAX_SEATS, Move};
use crate::support::{Error, Result, Status, Threads, memory};
use lanes::{AnyLanes, Lanes};
use std::fmt;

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

/// Games of one spec that step together, for training. They keep no history.
pub struct Batch {
    spec: Spec,
    games: usize,
    observation_size: usize,
    lanes: Box<dyn AnyLanes>,
    /// The moves of a step are checked and played from this copy. A host behind the C ABI can change its own meanwhile.
    moves: Vec<Move>,
}

impl Batch {
    /// Deals every game, and lets the bots move until it is the caller's turn.
    pub fn new(spec: Spec, settings: BatchSettings) -> Result<Batch> {
        let (seated, beyond) = settings.bots.split_at(spec.players().into());
        let threads = Threads::at_most(settings.threads)?;
        if let Some(seat) = beyond.iter().position(Option::is_some) {
            spec.seat((seated.len() + seat) as i64)?;
        }
        if settings.games == 0 || seated.iter().all(Option::is_some) {
            return Err(Error::new(Status::BadArgument, "a batch needs at least one game, and one seat without a bot"));
        }
        if settings.iterations == 0 {
            return Err(Error::new(Status::BadBudget, "the bots of a batch need at least one iteration"));
        }
        let lanes: Box<dyn AnyLanes> =
            with_rules!(&spec, rules => Box::new(Lanes::new(spec, rules, settings, threads)?));
        let moves = memory::reserve(settings.games)?;
        Ok(Batch { spec, games: settings.games, observation_size: spec.observation_size(), lanes, moves })
    }

    /// The game and its options.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// How many games it holds.
    pub fn games(&self) -> usize {
        self.games
    }

    /// Fills `output` for the games as they stand.
    pub fn observe(&self, mut output: BatchOutput) -> Result<()> {
        output.check(self)?;
        self.lanes.observe(output);
        Ok(())
    }

    /// Makes one move in each game, lets the bots answer, and fills `output`. A finished game ignores its move. With
    /// `restart`, a game that ends gives its rewards and is dealt again at once, so that its mask and observation are
    /// those of the new game. If any move is illegal, no game changes, and the error's offset names the game.
    pub fn step(&mut self, moves: &[Move], restart: bool, mut output: BatchOutput) -> Result<()> {
        output::check_length("moves", moves.len(), self.games, 1)?;
        output.check(self)?;
        moves.clone_into(&mut self.moves);
        self.lanes.check(&self.moves)?;
        self.lanes.step(&self.moves, restart, output);
        Ok(())
    }

    /// Chooses a legal move for each game, each as likely; 0 for a finished one.
    pub fn random_moves(&mut self, moves: &mut [Move]) -> Result<()> {
        output::check_length("moves", moves.len(), self.games, 1)?;
        self.lanes.random_moves(moves);
        Ok(())
    }

    /// The seed with which [`Game::new`](crate::Game::new) deals what is now game number `index`.
    pub fn seed_of(&self, index: usize) -> Result<u64> {
        let message = || format!("there is no game {index}; the batch has {}", self.games);
        self.lanes.seed_of(index).ok_or_else(|| Error::new(Status::BadArgument, message()))
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("spec", &self.spec.to_string())
            .field("games", &self.games)
            .finish_non_exhaustive()
    }
}
