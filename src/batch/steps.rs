//! A batch as hosts use it: checked steps.

use super::output::{self, BatchOutput};
use super::runner::{AnyRunner, Runner};
use super::settings::BatchSettings;
use crate::games::{Spec, with_rules};
use crate::model::Move;
use crate::support::{Error, Result, Status, Threads, memory};
use std::fmt;

/// Games of one spec that step together, for training. They keep no history.
///
/// ```
/// use pioche::{Batch, BatchOutput, BatchSettings, Move};
///
/// let mut batch = Batch::new("tausendeins".parse()?, BatchSettings::new(64, 1))?;
/// let (mut moves, mut seats) = ([Move(0); 64], [0; 64]);
/// batch.random_moves(&mut moves)?;
/// let mut output = BatchOutput::default();
/// output.seats = &mut seats;
/// batch.step(&moves, true, output)?;
/// assert_eq!(seats, [1; 64]);
/// # Ok::<(), pioche::Error>(())
/// ```
pub struct Batch {
    spec: Spec,
    games: usize,
    observation_size: usize,
    runner: Box<dyn AnyRunner>,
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
        let runner: Box<dyn AnyRunner> =
            with_rules!(&spec, rules => Box::new(Runner::new(spec, rules, settings, threads)?));
        let moves = memory::reserve(settings.games)?;
        Ok(Batch { spec, games: settings.games, observation_size: spec.observation_size(), runner, moves })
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
    pub fn observe(&self, output: BatchOutput) -> Result<()> {
        output.check(self.spec, self.games, self.observation_size)?;
        self.runner.observe(output);
        Ok(())
    }

    /// Makes one move in each game, lets the bots answer, and fills `output`. A finished game ignores its move. With
    /// `restart`, a game that ends gives its rewards and is dealt again at once, so that its mask and observation are
    /// those of the new game. If any move is illegal, no game changes, and the error's offset names the game.
    pub fn step(&mut self, moves: &[Move], restart: bool, output: BatchOutput) -> Result<()> {
        output::check_length("moves", moves.len(), self.games, 1)?;
        output.check(self.spec, self.games, self.observation_size)?;
        moves.clone_into(&mut self.moves);
        self.runner.check(&self.moves)?;
        self.runner.step(&self.moves, restart, output);
        Ok(())
    }

    /// Chooses a legal move for each game, each as likely; 0 for a finished one.
    pub fn random_moves(&mut self, moves: &mut [Move]) -> Result<()> {
        output::check_length("moves", moves.len(), self.games, 1)?;
        self.runner.random_moves(moves);
        Ok(())
    }

    /// The seed with which [`Game::new`](crate::Game::new) deals what is now game number `index`.
    pub fn seed_of(&self, index: usize) -> Result<u64> {
        let message = || format!("there is no game {index}; the batch has {}", self.games);
        self.runner.seed_of(index).ok_or_else(|| Error::new(Status::BadArgument, message()))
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
