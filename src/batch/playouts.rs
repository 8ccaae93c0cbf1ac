//! Whole games of random moves, as fast as the rules go.

use crate::games::{Spec, with_rules};
use crate::model::*;
use crate::support::*;
use crate::table::Game;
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
    pub(super) fn add(&mut self, other: &Playouts) {
        self.games += other.games;
        self.moves += other.moves;
        self.draws += other.draws;
        self.truncated += other.truncated;
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
    }

    #[inline(always)]
    pub(super) fn count(&mut self, outcome: Outcome) {
        self.games += 1;
        self.draws += u64::from(outcome.winners.is_empty());
        self.truncated += u64::from(outcome.is_truncated());
        outcome.winners.iter().for_each(|seat| self.wins[seat.index()] += 1);
    }
}

/// Plays the games with these numbers by random moves. A game depends only on `seed` and its number, so a run can be
/// split into ranges, or among any number of threads, with the same totals.
pub fn playouts(spec: Spec, games: Range<u64>, seed: u64, threads: usize) -> Result<Playouts> {
    with_rules!(&spec, rules => total(games, seed, threads, &|random, total| play_out(&rules, None, None, random, total)))
}

/// The same from where `game` stands, with its true hands and the true order of its stock. Later chance comes from
/// `seed`. That uses every secret: a seat has [`rollouts`](crate::rollouts).
pub fn playouts_from(game: &Game, games: Range<u64>, seed: u64, threads: usize) -> Result<Playouts> {
    with_rules!(&game.spec(), rules => {
        let state = &game.moment(&rules)?.state;
        match game.outcome() {
            Some(outcome) => total(games, seed, threads, &|_, total| total.count(outcome)),
            None => total(games, seed, threads, &|random, total| play_out(&rules, Some(state), None, random, total)),
        }
    })
}

pub fn chunks(numbers: Range<u64>, size: u64) -> impl Iterator<Item = Range<u64>> {
    numbers.clone().step_by(size as usize).map(move |first| first..numbers.end.min(first.saturating_add(size)))
}

#[inline(never)]
fn total(
    games: Range<u64>,
    seed: u64,
    threads: usize,
    play: &(dyn Fn(Random, &mut Playouts) + Sync),
) -> Result<Playouts> {
    let total = Mutex::new(Playouts::default());
    Threads::at_most(threads)?.share(chunks(games, CHUNK), |games| {
        let mut played = Playouts::default();
        games.for_each(|game| play(Random::new(Random::derive(seed, game)), &mut played));
        total.lock().unwrap_or_else(PoisonError::into_inner).add(&played);
    });
    Ok(total.into_inner().unwrap_or_else(PoisonError::into_inner))
}

/// Plays one game from `start`, or else from a deal, and adds it to `total`. Its `first` move may be given.
#[inline(never)]
pub fn play_out<G: Rules>(
    rules: &G,
    start: Option<&G::State>,
    first: Option<Move>,
    random: Random,
    total: &mut Playouts,
) {
    // Copies of its own can stay in registers.
    let (rules, mut random, mut moves) = (*rules, random, 0);
    let mut state = start.copied().unwrap_or_else(|| rules.deal(&mut random, &mut NoEvents));
    let mut mv = first.unwrap_or_else(|| rules.legal(&state).any(&mut random));
    let outcome = loop {
        rules.apply(&mut state, mv, &mut random, &mut NoEvents);
        moves += 1;
        if let Some(outcome) = rules.outcome_of(&state) {
            break outcome;
        }
        mv = rules.legal(&state).any(&mut random);
    };
    total.moves += moves;
    total.count(outcome);
}
