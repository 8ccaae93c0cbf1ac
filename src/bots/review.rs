//! Going through a game again, to find a seat's costliest moves.

use super::bot::Thought;
use super::{Budget, Level};
use crate::model::{Move, Random, Result, Seat};
use crate::table::Game;

/// A move that an expert, knowing only what the seat knew, thinks worse than another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// Its index in [`Game::history`].
    pub index: usize,
    /// The move made.
    pub played: Move,
    /// The expert's move.
    pub best: Move,
    /// How much of the seat's prospects it cost, from 0 to 1.
    pub loss: f32,
    /// Whether the values of both moves are exact.
    pub exact: bool,
}

pub struct Review {
    /// A copy, taken back to the start and then redone move by move.
    game: Game,
    moves: Vec<Move>,
    index: usize,
    seat: Seat,
    budget: Budget,
    seed: u64,
    thought: Option<Thought>,
    mistakes: Vec<Mistake>,
}

impl Review {
    pub fn new(game: &Game, seat: Seat, budget: Budget, seed: u64) -> Result<Review> {
        game.check_seat(seat)?;
        let (moves, mut game) = (game.history(), game.clone());
        game.undo_all();
        Ok(Review { game, moves, index: 0, seat, budget, seed, thought: None, mistakes: Vec::new() })
    }

    pub fn think(&mut self, mut iterations: u64) -> Result<bool> {
        while self.index < self.moves.len() {
            if self.game.turn() == Some(self.seat) && self.game.legal_moves().nth(1).is_some() {
                let seed = Random::derive(self.seed, self.index as u64);
                let begin = || Thought::new(&self.game, Level::Expert, self.budget, seed);
                let mut thought = self.thought.take().map_or_else(begin, Ok)?;
                iterations -= thought.think(iterations);
                if !thought.is_done() {
                    self.thought = Some(thought);
                    return Ok(false);
                }
                self.judge(&thought);
            }
            self.game.redo()?;
            self.index += 1;
        }
        Ok(true)
    }

    fn judge(&mut self, thought: &Thought) {
        let (hints, index) = (thought.hints(), self.index);
        let best = hints[0];
        let played = hints.into_iter().find(|hint| hint.mv == self.moves[index] && hint.value < best.value);
        self.mistakes.extend(played.map(|played| Mistake {
            index,
            played: played.mv,
            best: best.mv,
            loss: best.value - played.value,
            exact: best.exact && played.exact,
        }));
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = self.mistakes.clone();
        mistakes.sort_unstable_by(|a, b| b.loss.total_cmp(&a.loss).then(a.index.cmp(&b.index)));
        mistakes
    }
}
