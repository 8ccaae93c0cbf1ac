//! Each legal move, tried in the resamples of the seat that is to make it.

use super::driver::{blank_knowledge, make_move, table_at};
use super::playouts::{Playouts, chunks, play_out};
use crate::bots::{Level, choose};
use crate::games::with_rules;
use crate::model::*;
use crate::support::*;
use crate::table::{Game, Resampler, Source};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

/// Resamples that one thread takes at a time.
const CHUNK: u64 = 4;

type Results = [(Move, Playouts)];

/// For each legal move, what comes of making it in the mover's resamples with these numbers, when `level` then plays
/// every seat to the end. `level` is `Random`, `Easy` or `Medium`.
///
/// It rests on what the mover knows, so a follower has it too. Every move meets the same resamples. One depends only
/// on `seed` and its number, so a run can be split into ranges, or among any number of threads, with the same totals.
///
/// ```
/// use pioche::{Game, Level, rollouts};
///
/// let game = Game::new("tausendeins(target=0)", 7)?;
/// let results = rollouts(&game, Level::Medium, 0..100, 1, 1)?;
/// let (best, _) = results.iter().max_by_key(|(_, result)| result.wins[0]).expect("there is a legal move");
/// assert!(game.legal_moves().any(|mv| mv == *best));
/// # Ok::<(), pioche::Error>(())
/// ```
pub fn rollouts(
    game: &Game,
    level: Level,
    resamples: Range<u64>,
    seed: u64,
    threads: usize,
) -> Result<Vec<(Move, Playouts)>> {
    if !matches!(level, Level::Random | Level::Easy | Level::Medium) {
        return Err(Error::new(Status::BadArgument, format!("rollouts are by random, easy or medium, not by {level}")));
    }
    let (seat, threads) = (game.check_in_play()?, Threads::at_most(threads)?);
    // A follower's events may be forged. Whatever has been through a resample has been checked.
    let checked = game.viewer().seat().map(|_| game.resample_as(seat, 0, Source::Seed(0))).transpose()?;
    let game = checked.as_ref().unwrap_or(game);
    let none: Vec<_> = game.legal_moves().map(|mv| (mv, Playouts::default())).collect();
    let totals = Mutex::new(none.clone());
    let run = |try_moves: &(dyn Fn(u64, &mut Results) + Sync)| {
        threads.share(chunks(resamples.clone(), CHUNK), |numbers| {
            let mut results = none.clone();
            numbers.for_each(|number| try_moves(Random::derive(seed, number), &mut results));
            let mut totals = totals.lock().unwrap_or_else(PoisonError::into_inner);
            totals.iter_mut().zip(results.iter()).for_each(|((_, total), (_, more))| total.add(more));
        });
    };
    with_rules!(&game.spec(), rules => {
        let resampler = game.resampler(&rules, seat)?;
        run(&|seed, results| try_moves(&rules, &resampler, level, seed, results));
    });
    Ok(totals.into_inner().unwrap_or_else(PoisonError::into_inner))
}

#[inline(never)]
fn try_moves<G: Rules>(rules: &G, resampler: &Resampler<G>, level: Level, seed: u64, results: &mut Results) {
    let moment = resampler.moment(seed);
    if level == Level::Random {
        for (mv, result) in results {
            play_out(rules, Some(&moment.state), Some(*mv), moment.random.clone(), result);
        }
        return;
    }
    let (players, mut known) = (usize::from(rules.players()), [blank_knowledge(rules); MAX_SEATS]);
    resampler.tell(&moment, &mut known[..players]);
    let start = table_at(rules, moment);
    for (first, result) in results {
        let (mut table, mut seats, mut mv) = (start.clone(), known, *first);
        let mut bot_rng = Random::new(Random::derive(seed, 4));
        loop {
            make_move(rules, &mut table, &mut seats[..players], mv);
            result.moves += 1;
            let Some(seat) = table.turn(rules) else { break };
            mv = choose(rules, level, &seats[seat.index()], table.legal, 1, &mut bot_rng);
        }
        table.outcome(rules).inspect(|&outcome| result.count(outcome));
    }
}
