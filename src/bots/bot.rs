//! A bot, which thinks in slices or all at once.

use super::budget::Budget;
use super::decision::Decision;
use super::level::Level;
use super::review::{Mistake, Review};
use super::search::Hint;
use crate::model::{Move, Seat};
use crate::support::{Error, Random, Result, Status, memory};
use crate::table::Game;
use std::fmt;

/// An opponent or a coach, for any game.
///
/// ```
/// use pioche::{Bot, Budget, Game, Level};
///
/// let mut game = Game::new("dog-cards", 7)?;
/// let mut bot = Bot::new(Level::Expert, 1, Budget::iterations(50))?;
/// bot.start(&game)?;
/// while !bot.think(10)? {
///     // Draw a frame.
/// }
/// assert_eq!(bot.hints()?.len(), game.legal_moves().count());
/// game.apply(bot.best()?)?;
/// # Ok::<(), pioche::Error>(())
/// ```
pub struct Bot {
    level: Level,
    budget: Budget,
    seed: u64,
    decisions: u64,
    job: Option<Job>,
}

enum Job {
    Decision(Decision),
    Review(Box<Review>),
}

impl Bot {
    /// A bot. Levels that do not search need no budget, but a zero one is refused all the same.
    pub fn new(level: Level, seed: u64, budget: Budget) -> Result<Bot> {
        budget.check()?;
        Ok(Bot { level, budget, seed, decisions: 0, job: None })
    }

    /// How many moves it has been asked about. Its play varies with that number, and it carries nothing else from one
    /// move to the next.
    pub fn decisions(&self) -> u64 {
        self.decisions
    }

    /// Sets that number, so that a new bot goes on as another with the same level, seed and budget would.
    pub fn set_decisions(&mut self, decisions: u64) {
        self.decisions = decisions;
    }

    /// Thinks until the budget is spent, and returns its move for the seat whose turn it is.
    pub fn choose(&mut self, game: &Game) -> Result<Move> {
        self.start(game)?;
        if game.legal_moves().nth(1).is_some() {
            self.think(u64::MAX)?;
        }
        self.best()
    }

    /// Begins to think for the seat whose turn it is. The bot keeps what it needs, so the game is free to change.
    pub fn start(&mut self, game: &Game) -> Result<()> {
        let decision = Decision::new(game, self.level, self.budget, Random::derive(self.seed, self.decisions))?;
        self.job = Some(Job::Decision(decision));
        self.decisions = self.decisions.wrapping_add(1);
        Ok(())
    }

    /// Begins to review the moves of `seat`, each by what it knew then, with an expert's search and the whole budget.
    pub fn start_review(&mut self, game: &Game, seat: Seat) -> Result<()> {
        self.job = Some(Job::Review(Box::new(Review::new(game, seat, self.budget, self.seed)?)));
        Ok(())
    }

    /// Thinks for up to `iterations` more. Returns true once the budget is spent or there is no more to learn. How
    /// the thinking is sliced does not change its result.
    pub fn think(&mut self, iterations: u64) -> Result<bool> {
        match self.job.as_mut().ok_or(Status::NotThinking)? {
            Job::Decision(decision) => {
                decision.think(iterations);
                Ok(decision.is_done())
            }
            Job::Review(review) => review.think(iterations),
        }
    }

    /// The best move so far.
    pub fn best(&self) -> Result<Move> {
        Ok(self.hints()?[0].mv)
    }

    /// Every legal move as it stands so far, best first. A level that does not search gives its choice 1 and the
    /// rest 0.
    pub fn hints(&self) -> Result<Vec<Hint>> {
        match &self.job {
            Some(Job::Decision(decision)) => Ok(decision.hints()),
            _ => Err(Error::new(Status::NotThinking, "the bot has not been started on a move")),
        }
    }

    /// The mistakes that the review has found so far, costliest first.
    pub fn mistakes(&self) -> Result<&[Mistake]> {
        match &self.job {
            Some(Job::Review(review)) => Ok(review.mistakes()),
            _ => Err(Error::new(Status::NotThinking, "the bot has not been started on a review")),
        }
    }

    /// Reviews the moves of `seat` all at once.
    pub fn review(&mut self, game: &Game, seat: Seat) -> Result<Vec<Mistake>> {
        self.start_review(game, seat)?;
        self.think(u64::MAX)?;
        memory::copy(self.mistakes()?)
    }

    /// A bot of the same level and budget with a seed of its own.
    pub(super) fn reseeded(&self, seed: u64) -> Bot {
        Bot { seed: Random::derive(self.seed, seed), decisions: 0, job: None, ..*self }
    }
}

/// Shows nothing of the game that it thinks about.
impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").field("level", &self.level).field("budget", &self.budget).finish_non_exhaustive()
    }
}
