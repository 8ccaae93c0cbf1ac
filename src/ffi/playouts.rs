//! Games played to their end natively, and the exact solver.
#![cfg_attr(not(feature = "batch"), allow(unused_variables))]

use super::arena::numbered;
use super::basics::{PIOCHE_MAX_SEATS, PiocheMove};
use super::game::PiocheGame;
use super::guard::{guard, needs, read};
use super::pointers::{self, Buffer, size, sized_out, text};
use super::status::{PiocheError, PiocheStatus};
#[cfg(feature = "batch")]
use crate::{Level, playouts_from, rollouts, solve};
#[cfg(feature = "playouts")]
use crate::{Playouts, Spec, playouts};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// What came of some games.
#[repr(C)]
pub struct PiochePlayouts {
    pub size: u32,
    pub players: u32,
    pub games: u64,
    /// Players' moves in all of them. Dealing is not counted.
    pub moves: u64,
    /// Games that nobody won, and those of them that came from the turn limit.
    pub draws: u64,
    pub truncated: u64,
    /// Games won by each seat, alone or in a team.
    pub wins: [u64; PIOCHE_MAX_SEATS],
}

/// What came of the games that began with one move. The counts are as in PiochePlayouts.
#[repr(C)]
pub struct PiocheRollouts {
    pub r#move: PiocheMove,
    pub players: u32,
    pub games: u64,
    pub moves: u64,
    pub draws: u64,
    pub truncated: u64,
    pub wins: [u64; PIOCHE_MAX_SEATS],
}

/// A move, and the points by which its seat then wins the deal; less than 0 if it loses.
#[repr(C)]
pub struct PiocheMargin {
    pub r#move: PiocheMove,
    pub margin: i32,
}

#[cfg(feature = "playouts")]
fn translate(spec: Spec, Playouts { games, moves, wins, draws, truncated }: Playouts) -> PiochePlayouts {
    let (size, players) = (size::<PiochePlayouts>(), spec.players().into());
    PiochePlayouts { size, players, games, moves, draws, truncated, wins }
}

/// # Playouts
///
/// Plays the games numbered from `first` by random moves. A game depends only on `seed` and its number, so neither
/// `threads` nor splitting the run changes the totals. Fails as pioche_game_new does, or with PIOCHE_BAD_ARGUMENT. A
/// library that was built without batches answers the calls of this section with PIOCHE_UNSUPPORTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_playouts_run(
    spec: *const c_char,
    first: u64,
    games: u64,
    seed: u64,
    threads: u32,
    result: *mut PiochePlayouts,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "playouts",
        part_of = "batch",
        error,
        guard(error, || {
            // SAFETY: by the header, `spec` is text and `result` carries its size.
            let (spec, result) = unsafe { (pointers::spec(spec)?, sized_out(result, "result")?) };
            result(translate(spec, playouts(spec, numbered(first, games)?, seed, threads as usize)?))
        })
    )
}

/// The same from where `game` stands, with its true hands and stock, so it is for the referee alone. Later chance
/// comes from `seed`. Fails with PIOCHE_CHANCE_PENDING in mid-move, and with PIOCHE_SECRET for a follower.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_playouts(
    game: Option<&PiocheGame>,
    first: u64,
    games: u64,
    seed: u64,
    threads: u32,
    result: *mut PiochePlayouts,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "batch",
        error,
        read(game, error, |game| {
            // SAFETY: by the header, `result` carries its size.
            let result = unsafe { sized_out(result, "result") }?;
            result(translate(game.spec(), playouts_from(game, numbered(first, games)?, seed, threads as usize)?))
        })
    )
}

/// Makes each legal move in the mover's resamples numbered from `first`, and lets `level` play every seat to the end:
/// "random", "easy" or "medium". It rests on what the mover knows. The results are in the order of the moves, and too
/// small a buffer is refused before any game is played. Fails as pioche_bot_choose does, or with PIOCHE_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_rollouts(
    game: Option<&PiocheGame>,
    level: *const c_char,
    first: u64,
    games: u64,
    seed: u64,
    threads: u32,
    results: *mut PiocheRollouts,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "batch",
        error,
        read(game, error, |game| {
            // SAFETY: by the header, `level` is text and the buffer has its capacity.
            let (level, buffer) = unsafe { (text(level, "level")?, Buffer::new(results, capacity, count)?) };
            let (level, numbers, players) =
                (Level::parse(level)?, numbered(first, games)?, game.spec().players().into());
            let numbers = if capacity < game.legal_moves().count() { 0..0 } else { numbers };
            buffer.fill(rollouts(game, level, numbers, seed, threads as usize)?.iter().map(|&(mv, result)| {
                let Playouts { games, moves, wins, draws, truncated } = result;
                PiocheRollouts { r#move: mv.0, players, games, moves, draws, truncated, wins }
            }))
        })
    )
}

/// For each legal move of Tausendeins, the mover's margin in this deal if both seats see every card and play for points.
/// It uses every secret, so it is for the referee alone. Fails with PIOCHE_UNSUPPORTED for another game, or while the
/// host has yet to supply the stock; otherwise as pioche_game_playouts does, or with PIOCHE_GAME_OVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_solve(
    game: Option<&PiocheGame>,
    margins: *mut PiocheMargin,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "batch",
        error,
        read(game, error, |game| {
            // SAFETY: by the header, the buffer has its capacity.
            let buffer = unsafe { Buffer::new(margins, capacity, count) }?;
            buffer.fill(solve(game)?.iter().map(|&(mv, margin)| PiocheMargin { r#move: mv.0, margin }))
        })
    )
}
