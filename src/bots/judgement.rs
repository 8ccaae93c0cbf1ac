//! What a game may add to its rules so that bots play it well. With none of it, they use textbook search.

use crate::model::{Move, Rules, Seat};
use crate::support::Random;

/// A legal move, with what a bot thinks of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub mv: Move,
    /// The mover's prospects after it, from 0 (a loss) to 1 (a win), with a draw counting half.
    pub value: f32,
    /// Whether the value comes from a complete search of all that it depends on.
    pub exact: bool,
}

/// A search about one decision, which can stop after any iteration.
pub trait Search: Send + Sync {
    /// Does one small, bounded piece of work. Returns false once more work could change nothing.
    fn iterate(&mut self) -> bool;

    /// Every legal move, best first. Sensible even before the first iteration.
    fn hints(&self) -> Vec<Hint>;
}

/// A game's own sense of good play. `knowledge` is always that of the seat to move.
pub trait Judgement: Rules {
    /// A beginner's move.
    fn beginner(&self, _knowledge: &Self::Knowledge, _random: &mut Random) -> Option<Move> {
        None
    }

    /// A move by good rules of thumb, with no search.
    fn rule_of_thumb(&self, _knowledge: &Self::Knowledge, _random: &mut Random) -> Option<Move> {
        None
    }

    /// The strongest search that the game has.
    fn expert(&self, _knowledge: &Self::Knowledge, _random: Random) -> Option<Box<dyn Search>> {
        None
    }

    /// What `state` is worth to `seat`, from 0 to 1, if a textbook rollout that began at `root` stops there.
    #[inline]
    fn rollout_value(&self, _root: &Self::State, state: &Self::State, seat: Seat) -> Option<f32> {
        self.outcome_of(state).map(|outcome| (outcome.reward(seat) + 1.0) / 2.0)
    }
}

/// The first of the highest scores.
pub fn best<T>(scored: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// The items by falling rank, equal ones in the order given. So few need no sorting routine in the binary.
pub fn ranked<T>(items: impl Iterator<Item = (f64, T)>) -> Vec<T> {
    let (mut ranks, mut ranked) = (Vec::new(), Vec::new());
    for (rank, item) in items {
        let place = ranks.partition_point(|&above| above >= rank);
        ranks.insert(place, rank);
        ranked.insert(place, item);
    }
    ranked
}
