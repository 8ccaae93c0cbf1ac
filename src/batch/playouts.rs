//! Whole games of random moves, as fast as the rules go.

use crate::games::{Spec, with_rules};
use crate::model::*;
use crate::support::*;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

/// Games that one thread takes at a time.
const CHUNK: u64 = 64;

/// What came of some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playouts {
    /// Games played.
    pub games: u64,
    /// Players' moves in all of them. Dealing is not counted.
    pub moves: u64,
    /// Games won by each seat, alone or in a team.
    pub wins: [u64; MAX_SEATS],
    /// Games that nobody won.
    pub draws: u64,
    /// Those of the draws that came from the turn limit.
    pub truncated: u64,
}

impl Playouts {
    fn add(&mut self, other: Playouts) {
        self.games += other.games;
        self.moves += other.moves;
        self.draws += other.draws;
        self.truncated += other.truncated;
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
    }
}

/// Plays the games with these numbers by random moves. A game depends only on `seed` and its number, so a run can be
/// split into ranges, or among any number of threads, with the same totals.
pub fn playouts(spec: Spec, games: Range<u64>, seed: u64, threads: usize) -> Result<Playouts> {
    let mut threads = Threads::at_most(threads)?;
    let total = Mutex::new(Playouts::default());
    let chunks = games.clone().step_by(CHUNK as usize).map(|first| first..games.end.min(first.saturating_add(CHUNK)));
    threads.share(chunks, |games| {
        let played = with_rules!(&spec, rules => play(rules, games, seed));
        total.lock().unwrap_or_else(PoisonError::into_inner).add(played);
    });
    Ok(total.into_inner().unwrap_or_else(PoisonError::into_inner))
}

#[inline(never)]
fn play<G: Rules>(rules: G, games: Range<u64>, seed: u64) -> Playouts {
    let mut total = Playouts::default();
    for game in games {
        let mut random = Random::new(Random::derive(seed, game));
        let mut state = rules.deal(&mut random, &mut NoEvents);
        let outcome = loop {
            if let Some(outcome) = rules.outcome_of(&state) {
                break outcome;
            }
            let mv = rules.legal(&state).any(&mut random);
            rules.apply(&mut state, mv, &mut random, &mut NoEvents);
            total.moves += 1;
        };
        total.games += 1;
        total.draws += u64::from(outcome.winners.is_empty());
        total.truncated += u64::from(outcome.is_truncated());
        outcome.winners.iter().for_each(|seat| total.wins[seat.index()] += 1);
    }
    total
}
