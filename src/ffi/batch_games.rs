//! The games of a batch, one by one: where they start, and copying, taking out and storing them.
#![cfg_attr(not(feature = "batch"), allow(unused_variables))]

use super::basics::seat_of;
#[cfg(feature = "batch")]
use super::batch::read_settings;
use super::batch::{PiocheBatch, PiocheBatchSettings};
use super::game::PiocheGame;
use super::guard::{borrow, change, guard, needs, read};
use super::pointers::{Buffer, input, items, out};
use super::status::{PiocheError, PiocheStatus};
#[cfg(feature = "batch")]
use crate::Batch;
use crate::support::memory;
use std::ffi::c_void;
use std::mem::MaybeUninit;

/// A batch with copies of `games`, which go on as the originals would, and start again from where those stood. The
/// settings' `games` is not read. The caller frees the batch. Fails as pioche_batch_new does, with PIOCHE_BAD_ARGUMENT if
/// the specs differ, with PIOCHE_UNSUPPORTED for host chance, and with PIOCHE_SECRET for a follower. The error's offset
/// names the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_from_games(
    games: *const *const PiocheGame,
    length: usize,
    settings: *const PiocheBatchSettings,
    batch: Option<&mut MaybeUninit<Box<PiocheBatch>>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "batch",
        error,
        guard(error, || {
            // SAFETY: by the header, `games` has `length` items, each NULL or a game, and `settings` carries its size.
            let (games, settings) =
                unsafe { (items(games.cast::<Option<&PiocheGame>>(), length, "games")?, read_settings(settings)?) };
            out(batch, "batch")?(
                Batch::from_games(memory::collect(games.iter().map(|&it| borrow(it)))?, settings)?.into(),
            )
        })
    )
}

/// A batch of resamples for `seat`. A game starts again as a new one. The batch has nothing that the seat does not know.
/// The caller frees it. Fails as pioche_batch_new and pioche_game_resample do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_from_resamples(
    game: Option<&PiocheGame>,
    seat: i32,
    settings: *const PiocheBatchSettings,
    batch: Option<&mut MaybeUninit<Box<PiocheBatch>>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "batch",
        error,
        read(game, error, |game| {
            // SAFETY: by the header, `settings` carries its size.
            let settings = unsafe { read_settings(settings) }?;
            out(batch, "batch")?(Batch::from_resamples(game, seat_of(game, seat)?, settings)?.into())
        })
    )
}

/// How many games it holds.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_batch_length(
    batch: Option<&PiocheBatch>,
    games: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!("batch", error, read(batch, error, |batch| out(games, "games")?(batch.games())))
}

/// A copy of game `index` as an ordinary game, with its history and future chance. The caller frees it. Fails with
/// PIOCHE_BAD_ARGUMENT past the last.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_batch_game(
    batch: Option<&PiocheBatch>,
    index: usize,
    game: Option<&mut MaybeUninit<Box<PiocheGame>>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!("batch", error, read(batch, error, |batch| out(game, "game")?(batch.game(index)?.into())))
}

/// Starts the games with these indexes again, as a step with `restart` would. Fails with PIOCHE_BAD_ARGUMENT for an
/// index past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_reset(
    batch: Option<&mut PiocheBatch>,
    indexes: *const usize,
    length: usize,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    // SAFETY: by the header, `indexes` has `length` items.
    needs!("batch", error, change(batch, error, |batch| batch.reset(unsafe { items(indexes, length, "indexes") }?)))
}

/// Makes each game of `targets` a copy of the one beside it in `sources`, as that stood before this call. A copy has the
/// same history and future chance. Its random moves, its bots' luck and its next start stay its own. Fails with
/// PIOCHE_BAD_ARGUMENT if the lengths differ, or for an index past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_copy_games(
    batch: Option<&mut PiocheBatch>,
    sources: *const usize,
    sources_length: usize,
    targets: *const usize,
    targets_length: usize,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "batch",
        error,
        change(batch, error, |batch| {
            // SAFETY: by the header, each array has its length.
            let (sources, targets) =
                unsafe { (items(sources, sources_length, "sources")?, items(targets, targets_length, "targets")?) };
            batch.copy_games(sources, targets)
        })
    )
}

/// The batch as bytes that are the same on every CPU. They hold every secret of its games.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_save(
    batch: Option<&PiocheBatch>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!("batch", error, {
        // SAFETY: by the header, the buffer has its capacity.
        read(batch, error, |batch| unsafe { Buffer::new(bytes, capacity, count) }?.fill(batch.save()?.iter().copied()))
    })
}

/// Loads a batch that goes on as the saved one would. The caller frees it. Fails with PIOCHE_BAD_SAVE,
/// PIOCHE_NEWER_VERSION or PIOCHE_OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_load(
    bytes: *const c_void,
    length: usize,
    batch: Option<&mut MaybeUninit<Box<PiocheBatch>>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!("batch", error, {
        // SAFETY: by the header, `bytes` has its length.
        guard(error, || out(batch, "batch")?(Batch::load(unsafe { input(bytes, length, "bytes") }?)?.into()))
    })
}
