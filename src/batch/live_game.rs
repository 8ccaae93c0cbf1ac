//! One game of a batch, as it is stepped and as it is stored.

use crate::model::{Move, Outcome, Rules, Seat};
use crate::support::{Error, List, Random, Result, Status, memory};

/// A game has room for this many moves from the start, which none with the default options outgrows. In a batch of more
/// than 1,024, the games share what those would have, and grow as they need.
const MOST_RESERVED: usize = 4096;
const RESERVED_IN_ALL: usize = 1024 * MOST_RESERVED;

const LATEST: usize = 15;

/// The table of a game. It keeps every seat's knowledge up to date too, but that lies elsewhere.
pub struct LiveTable<G: Rules> {
    pub state: G::State,
    pub legal: G::Moves,
    pub chance: Random,
    /// How it ended, if it was resigned or abandoned before it came into the batch.
    pub stop: Option<Outcome>,
}

impl<G: Rules> Clone for LiveTable<G> {
    /// Inlined, it would be copied field by field.
    #[inline(never)]
    fn clone(&self) -> Self {
        LiveTable { chance: self.chance.clone(), ..*self }
    }
}

impl<G: Rules> LiveTable<G> {
    #[inline(always)]
    pub fn turn(&self, rules: &G) -> Option<Seat> {
        rules.turn(&self.state).filter(|_| self.stop.is_none())
    }

    #[inline(always)]
    pub fn outcome(&self, rules: &G) -> Option<Outcome> {
        self.stop.or(rules.outcome_of(&self.state))
    }
}

/// All that it takes to play a game of a batch again.
#[derive(Default)]
pub struct MoveLog {
    /// The seed of its deal or its resample, or its index among the games that the batch was given.
    pub origin: u64,
    pub is_rewarded: bool,
    moves: Vec<u16>,
    /// The moves after those. They are added some at a time, since each visit to the heap misses the CPU's cache.
    latest: List<u16, LATEST>,
    /// A step cannot fail half-way, so it goes on when there is no memory for its move.
    has_gap: bool,
}

impl MoveLog {
    pub fn with_room(most_moves: u32, games: usize) -> Result<MoveLog> {
        let room = (most_moves as usize).min(MOST_RESERVED).min(RESERVED_IN_ALL / games);
        Ok(MoveLog { moves: memory::reserve(room)?, ..MoveLog::default() })
    }

    pub fn try_clone(&self) -> Result<MoveLog> {
        Ok(MoveLog { moves: memory::copy(&self.moves)?, ..*self })
    }

    /// Makes sure that `copy_from` needs no memory.
    pub fn make_room_for(&mut self, other: &MoveLog) -> Result<()> {
        let more = other.moves.len().saturating_sub(self.moves.len());
        self.moves.try_reserve(more).map_err(|_| Status::OutOfMemory.into())
    }

    pub fn copy_from(&mut self, other: &MoveLog) {
        self.moves.clone_from(&other.moves);
        self.latest = other.latest;
        (self.origin, self.is_rewarded, self.has_gap) = (other.origin, other.is_rewarded, other.has_gap);
    }

    pub fn begin(&mut self, origin: u64, is_over: bool) {
        self.moves.clear();
        self.latest.clear();
        (self.origin, self.is_rewarded, self.has_gap) = (origin, is_over, false);
    }

    #[inline(always)]
    pub fn push(&mut self, mv: Move) {
        self.latest.push(mv.0 as u16);
        if self.latest.len() == LATEST {
            self.has_gap |= memory::extend(&mut self.moves, &self.latest).is_err();
            self.latest.clear();
        }
    }

    pub fn moves(&self) -> Result<impl Iterator<Item = Move> + Clone> {
        if self.has_gap {
            return Err(Error::new(Status::OutOfMemory, "there was not enough memory to keep the moves of a game"));
        }
        Ok(self.moves.iter().chain(&*self.latest).map(|&number| Move(number.into())))
    }
}

/// What belongs to a place of the batch, whichever game is copied there.
pub struct Seeds {
    /// Each start in this place has the next of a chain of seeds.
    pub seed: u64,
    /// For bots and random moves, so that they leave the cards as the seed deals them.
    pub bot_rng: Random,
    /// The draws that it had made when it was loaded, which need not be counted again.
    loaded_draws: u64,
}

impl Seeds {
    pub fn new(seed: u64, draws: u64) -> Seeds {
        Seeds { seed, bot_rng: Random::new(Random::derive(seed, 2)).after(draws), loaded_draws: draws }
    }

    pub fn next(&self) -> Seeds {
        Seeds::new(Random::derive(self.seed, 3), 0)
    }

    /// How many numbers `bot_rng` has drawn.
    pub fn draws(&self) -> u64 {
        self.loaded_draws.wrapping_add(self.bot_rng.draws_since(Seeds::new(self.seed, self.loaded_draws).bot_rng))
    }
}

pub struct LiveGame<G: Rules> {
    pub table: LiveTable<G>,
    pub log: MoveLog,
    pub seeds: Seeds,
}
