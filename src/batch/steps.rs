//! A batch as hosts use it: checked steps.

use super::live_game::MoveLog;
use super::output::{self, BatchOutput, Widths};
use super::runner::{AnyRunner, Runner};
use super::save::{self, BATCH, Writer};
use super::settings::BatchSettings;
use super::start::Start;
use crate::games::{Spec, with_rules};
use crate::model::{Move, Seat};
use crate::support::{Error, Result, Status, memory};
use crate::table::Game;
use std::fmt;

/// Games of one spec that step together, for training and search. A call that fails changes nothing.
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
    settings: BatchSettings,
    start: Start,
    widths: Widths,
    runner: Box<dyn AnyRunner>,
    /// The moves of a step are checked and played from this copy. A host behind the C ABI can change its own meanwhile.
    moves: Vec<Move>,
}

impl Batch {
    /// Deals every game, and lets the bots move until it is the caller's turn. A game starts again with a new deal.
    pub fn new(spec: Spec, settings: BatchSettings) -> Result<Batch> {
        Batch::lay_out(spec, settings, Start::Deals)?.begin()
    }

    /// The same with copies of `games`, which go on as the originals would, and start again from where those stood.
    /// They must be of one spec, and have seeds. `settings.games` is not read.
    pub fn from_games<'a>(games: impl IntoIterator<Item = &'a Game>, settings: BatchSettings) -> Result<Batch> {
        let games = memory::collect(games.into_iter().map(Game::try_clone))?;
        let none = || Error::new(Status::BadArgument, "a batch needs at least one game");
        let (spec, settings) =
            (games.first().ok_or_else(none)?.spec(), BatchSettings { games: games.len(), ..settings });
        Batch::lay_out(spec, settings, Start::games(spec, games)?)?.begin()
    }

    /// The same with [resamples](Game::resample) for `seat`. A game starts again as a new one. The batch has nothing
    /// that the seat does not know.
    pub fn from_resamples(game: &Game, seat: Seat, settings: BatchSettings) -> Result<Batch> {
        Batch::lay_out(game.spec(), settings, Start::resamples(game, seat)?)?.begin()
    }

    #[inline(never)]
    fn lay_out(spec: Spec, settings: BatchSettings, start: Start) -> Result<Batch> {
        settings.check(spec)?;
        let too_many = |error: Error| match error.status() {
            Status::OutOfMemory => error.within(format!("a batch of {} games", settings.games)),
            _ => error,
        };
        let runner: Box<dyn AnyRunner> =
            with_rules!(&spec, rules => Box::new(Runner::new(spec, rules, settings, &start).map_err(too_many)?));
        let moves = memory::reserve(settings.games).map_err(too_many)?;
        Ok(Batch { spec, settings, start, widths: Widths::of(spec), runner, moves })
    }

    fn begin(mut self) -> Result<Batch> {
        if self.settings.bots.iter().any(Option::is_some) {
            self.runner.begin(&memory::collect((0..self.games()).map(Ok))?, false);
        }
        Ok(self)
    }

    /// The game and its options.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// How many games it holds.
    pub fn games(&self) -> usize {
        self.settings.games
    }

    /// Fills `output` for the games as they stand.
    pub fn observe(&self, output: BatchOutput) -> Result<()> {
        output.check(self.games(), self.widths)?;
        self.runner.observe(&[], output);
        Ok(())
    }

    /// The same with the observation of a given seat in each game, whether it is to move or not, and at the end too.
    pub fn observe_seats(&self, seats: &[Seat], output: BatchOutput) -> Result<()> {
        output::check_length("seats", seats.len(), self.games(), 1)?;
        output.check(self.games(), self.widths)?;
        seats.iter().try_for_each(|seat| self.spec.seat(seat.0.into()).map(drop))?;
        self.runner.observe(seats, output);
        Ok(())
    }

    /// Makes one move in each game, lets the bots answer, and fills `output`. A finished game ignores its move. With
    /// `restart`, a game that ends gives its rewards and starts again at once, so that its mask and observation are
    /// those of the new game. If any move is illegal, no game changes, and the error's offset names the game.
    pub fn step(&mut self, moves: &[Move], restart: bool, output: BatchOutput) -> Result<()> {
        output::check_length("moves", moves.len(), self.games(), 1)?;
        output.check(self.games(), self.widths)?;
        moves.clone_into(&mut self.moves);
        self.runner.check(&self.moves)?;
        self.runner.step(&self.moves, restart, output);
        Ok(())
    }

    /// Chooses a legal move for each game, each as likely; 0 for a finished one.
    pub fn random_moves(&mut self, moves: &mut [Move]) -> Result<()> {
        output::check_length("moves", moves.len(), self.games(), 1)?;
        self.runner.random_moves(moves);
        Ok(())
    }

    /// Starts the games with these indexes again, as a step with `restart` would.
    pub fn reset(&mut self, indexes: &[usize]) -> Result<()> {
        indexes.iter().try_for_each(|&index| self.check_index(index))?;
        let mut is_chosen = memory::collect((0..self.games()).map(|_| Ok(false)))?;
        indexes.iter().for_each(|&index| is_chosen[index] = true);
        self.runner.begin(&memory::collect((0..self.games()).filter(|&index| is_chosen[index]).map(Ok))?, true);
        Ok(())
    }

    /// Makes each game of `targets` a copy of the one beside it in `sources`, as that stood before this call. A copy
    /// has the same history and future chance. Its random moves, its bots' luck and its next start stay its own.
    pub fn copy_games(&mut self, sources: &[usize], targets: &[usize]) -> Result<()> {
        if sources.len() != targets.len() {
            let message = format!("there are {} sources for {} targets", sources.len(), targets.len());
            return Err(Error::new(Status::BadArgument, message));
        }
        sources.iter().chain(targets).try_for_each(|&index| self.check_index(index))?;
        self.runner.copy(sources, targets)
    }

    /// A copy of game number `index` as an ordinary game, with its history and future chance.
    pub fn game(&self, index: usize) -> Result<Game> {
        self.check_index(index)?;
        let (log, _) = self.runner.stored(index);
        let mut game = self.start.game(self.spec, log.origin)?;
        log.moves()?.try_for_each(|mv| game.apply(mv))?;
        Ok(game)
    }

    /// The seed with which [`Game::new`] deals, or [`Game::resample`] makes, what is now game number `index`. A batch
    /// that was made from games has none.
    pub fn seed_of(&self, index: usize) -> Result<u64> {
        self.check_index(index)?;
        match self.start {
            Start::Games(_) => Err(Error::new(Status::Unsupported, "this batch was made from games, not from seeds")),
            _ => Ok(self.runner.stored(index).0.origin),
        }
    }

    /// The batch as bytes that are the same on every CPU. They hold every secret of its games.
    pub fn save(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::begin(self.spec, &self.settings, &self.start)?;
        (0..self.games()).try_for_each(|index| writer.game(self.runner.stored(index)))?;
        writer.finish()
    }

    /// Loads a batch that goes on as the saved one would. Every move is checked as it is played again.
    pub fn load(bytes: &[u8]) -> Result<Batch> {
        let (_, mut body) = BATCH.open(bytes)?;
        let (spec, settings, start) = save::read_start(&mut body)?;
        let (mut batch, mut log) =
            (Batch::lay_out(spec, settings, start).map_err(|it| BATCH.blame(it))?, MoveLog::default());
        for index in 0..settings.games {
            let seeds = save::read_game(&mut body, &mut log)?;
            let has_origin = !matches!(batch.start, Start::Games(_)) || log.origin < settings.games as u64;
            if !has_origin || !batch.runner.restore(index, &log, seeds)? {
                return Err(BATCH.damaged(&format!("game {index} cannot be played again")));
            }
        }
        if body.rest.is_empty() { Ok(batch) } else { Err(BATCH.damaged("it has more games than it says")) }
    }

    #[inline(never)]
    fn check_index(&self, index: usize) -> Result<()> {
        if index >= self.games() {
            let message = format!("there is no game {index}; the batch has {}", self.games());
            return Err(Error::new(Status::BadArgument, message));
        }
        Ok(())
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("spec", &self.spec.to_string())
            .field("games", &self.games())
            .finish_non_exhaustive()
    }
}
