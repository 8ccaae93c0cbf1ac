//! Matches between two bots, with the luck of the deal cancelled.

use super::bot::Bot;
use crate::games::Spec;
use crate::model::{MAX_SEATS, Seat};
use crate::support::{Error, Random, Result, Status, Threads};
use crate::table::Game;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

/// How a challenger fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games that it won.
    pub wins: u64,
    /// Games that nobody won.
    pub draws: u64,
    /// Games that another side won.
    pub losses: u64,
    /// The sides of each game: its seats, or its teams.
    pub sides: u8,
}

impl Tally {
    /// A tally from counts, such as the sums of several matches.
    pub fn from_counts(wins: u64, draws: u64, losses: u64, sides: u32) -> Result<Tally> {
        if !(2..=MAX_SEATS as u32).contains(&sides) {
            return Err(Error::new(Status::BadArgument, format!("a game has 2 to {MAX_SEATS} sides, not {sides}")));
        }
        Ok(Tally { wins, draws, losses, sides: sides as u8 })
    }

    fn games(&self) -> f64 {
        self.wins as f64 + self.draws as f64 + self.losses as f64
    }

    /// Its share of the points, with a draw split among the sides. Equal bots get one over the number of sides.
    pub fn score(&self) -> f64 {
        (self.wins as f64 + self.draws as f64 / f64::from(self.sides.max(1))) / self.games().max(1.0)
    }

    /// Wilson's 95% interval for the score. It errs on the wide side, since draws and paired deals both lower the
    /// true variance.
    pub fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (games, score) = (self.games(), self.score());
        let (middle, reach) = (games * score + Z * Z / 2.0, Z * (games * score * (1.0 - score) + Z * Z / 4.0).sqrt());
        (((middle - reach) / (games + Z * Z)).max(0.0), ((middle + reach) / (games + Z * Z)).min(1.0))
    }
}

/// Plays each of the numbered `deals` once from every side: the challenger has that side, and the opponent all others.
/// With budgets in iterations, the tally does not depend on the number of threads.
pub fn arena(
    spec: Spec,
    challenger: &Bot,
    opponent: &Bot,
    deals: Range<u64>,
    seed: u64,
    threads: usize,
) -> Result<Tally> {
    let threads = Threads::at_most(threads)?;
    let teams: Vec<u8> = spec.teams().collect();
    let sides = teams.iter().max().map_or(0, |last| last + 1);
    let play = |deal: u64, side: u8| {
        let seed = Random::derive(seed, deal);
        let bot = |(seat, &team)| if team == side { challenger } else { opponent }.reseeded(Random::derive(seed, seat));
        let (mut game, mut bots) = (Game::deal(spec, seed.into()), (2..).zip(&teams).map(bot).collect::<Vec<_>>());
        while let Some(seat) = game.turn() {
            game.apply(bots[seat.index()].choose(&game)?)?;
        }
        Ok(game
            .outcome()
            .and_then(|outcome| outcome.winners.iter().next())
            .map(|seat: Seat| teams[seat.index()] == side))
    };
    let tally = Mutex::new(Tally::from_counts(0, 0, 0, sides.into()));
    threads.share(deals.flat_map(|deal| (0..sides).map(move |side| (deal, side))), |(deal, side)| {
        let (won, mut tally) = (play(deal, side), tally.lock().unwrap_or_else(PoisonError::into_inner));
        match (won, &mut *tally) {
            (Ok(Some(true)), Ok(tally)) => tally.wins += 1,
            (Ok(Some(false)), Ok(tally)) => tally.losses += 1,
            (Ok(None), Ok(tally)) => tally.draws += 1,
            (Err(error), tally) => *tally = Err(error),
            (_, Err(_)) => {}
        }
    });
    tally.into_inner().unwrap_or_else(PoisonError::into_inner)
}
