//! Many games at once.
#![cfg_attr(not(feature = "batch"), allow(unused_variables))]

use super::arena::numbered;
use super::basics::{PIOCHE_MAX_SEATS, PiocheMove};
use super::guard::{Handle, change, free, guard, needs, opaque, read};
use super::pointers::{self, items, items_mut, optional_text, out, size, sized, sized_out};
use super::status::{PiocheError, PiocheStatus};
#[cfg(feature = "batch")]
use crate::{Batch, BatchOutput, BatchSettings, Error, Level, Move, Playouts, Result, Status, playouts};
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ops::Range;

#[cfg(not(feature = "batch"))]
type Batch = std::convert::Infallible;

/// Games of one spec that step together, for training. They keep no history.
pub struct PiocheBatch(Handle<Batch>);
opaque!(PiocheBatch, Batch, "batch");

/// How a batch is set up. Start from pioche_batch_default_settings.
#[repr(C)]
pub struct PiocheBatchSettings {
    pub size: u32,
    /// The most threads that a step uses. The results do not depend on it.
    pub threads: u32,
    /// How many games it holds.
    pub games: u64,
    /// The seed that all its deals, bots and random moves spring from.
    pub seed: u64,
    /// The iterations that a bot may search for each move.
    pub iterations: u64,
    /// The level of the bot at each seat, as for pioche_bot_new; NULL for a seat that the caller plays.
    pub bots: [*const c_char; PIOCHE_MAX_SEATS],
}

/// The caller's buffers, each with one row for each game and its exact length in items. One that is NULL with length 0
/// is not filled. They must not overlap. pioche_game_info, on any game of the same spec, has the widths.
#[repr(C)]
pub struct PiocheBatchBuffers {
    pub size: u32,
    /// For each move number, 1 if it is legal.
    pub masks: *mut u8,
    pub masks_length: usize,
    /// The mover's observation; zeros in a finished game.
    pub observations: *mut f32,
    pub observations_length: usize,
    /// The seat to move, or PIOCHE_NO_SEAT.
    pub seats: *mut i32,
    pub seats_length: usize,
    /// For each seat, 1 for a win and -1 for a loss in the step that ends the game; otherwise 0.
    pub rewards: *mut f32,
    pub rewards_length: usize,
    /// 1 if the game has ended by its rules, 2 if by its turn limit, otherwise 0.
    pub done: *mut u8,
    pub done_length: usize,
}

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

fn span<T>(pointer: *const T, length: usize) -> Range<usize> {
    pointer as usize..(pointer as usize).saturating_add(length.saturating_mul(size_of::<T>()))
}

/// Safety: `buffers` is NULL or carries its size, and each buffer in it is NULL or has its length.
#[cfg(feature = "batch")]
unsafe fn output<'a>(buffers: *const PiocheBatchBuffers, moves: Range<usize>) -> Result<BatchOutput<'a>> {
    // SAFETY: the caller vouches for it.
    let b = unsafe { sized(buffers, "buffers") }?;
    let spans = [
        moves,
        span(b.masks, b.masks_length),
        span(b.observations, b.observations_length),
        span(b.seats, b.seats_length),
        span(b.rewards, b.rewards_length),
        span(b.done, b.done_length),
    ];
    let overlap = |a: &Range<usize>, b: &Range<usize>| a.start != 0 && a.start.max(b.start) < a.end.min(b.end);
    if spans.iter().enumerate().any(|(index, a)| spans[..index].iter().any(|b| overlap(a, b))) {
        return Err(Error::new(Status::BadArgument, "two of the buffers overlap"));
    }
    // SAFETY: the caller vouches for the lengths, and no two overlap.
    unsafe {
        Ok(BatchOutput {
            masks: items_mut(b.masks, b.masks_length, "masks")?,
            observations: items_mut(b.observations, b.observations_length, "observations")?,
            seats: items_mut(b.seats, b.seats_length, "seats")?,
            rewards: items_mut(b.rewards, b.rewards_length, "rewards")?,
            done: items_mut(b.done, b.done_length, "done")?,
        })
    }
}

/// # Batches
///
/// Fills in the defaults: one game, seed 0, one thread, no bots, and 100 iterations. A library that was built without
/// batches answers the calls of this section with PIOCHE_UNSUPPORTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_default_settings(
    settings: *mut PiocheBatchSettings,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!("batch", error, {
        let BatchSettings { games, seed, threads, iterations, .. } = BatchSettings::new(1, 0);
        let (size, bots) = (size::<PiocheBatchSettings>(), [std::ptr::null(); PIOCHE_MAX_SEATS]);
        let defaults =
            PiocheBatchSettings { size, threads: threads as u32, games: games as u64, seed, iterations, bots };
        // SAFETY: by the header, `settings` carries its size.
        guard(error, || unsafe { sized_out(settings, "settings") }?(defaults))
    })
}

/// Deals every game, and lets the bots move until it is the caller's turn. The caller frees the batch. Fails with
/// PIOCHE_OUT_OF_MEMORY, PIOCHE_BAD_ARGUMENT, or as pioche_game_new and pioche_bot_new do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_new(
    spec: *const c_char,
    settings: *const PiocheBatchSettings,
    batch: Option<&mut MaybeUninit<Box<PiocheBatch>>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "batch",
        error,
        guard(error, || {
            // SAFETY: by the header, `spec` is text and `settings` carries its size.
            let (spec, given, batch) =
                unsafe { (pointers::spec(spec)?, sized(settings, "settings")?, out(batch, "batch")?) };
            let mut settings = BatchSettings::new(usize::try_from(given.games).unwrap_or(usize::MAX), given.seed);
            (settings.threads, settings.iterations) = (given.threads as usize, given.iterations);
            for (seat, &name) in given.bots.iter().enumerate() {
                // SAFETY: by the header, a level is text.
                if let Some(name) = unsafe { optional_text(name, "a level") }? {
                    let (level, iterations) = Level::parse_with_iterations(name)?;
                    (settings.bots[seat], settings.own_iterations[seat]) = (Some(level), iterations);
                }
            }
            batch(Batch::new(spec, settings)?.into())
        })
    )
}

/// Frees a batch. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_batch_free(batch: Option<Box<PiocheBatch>>) {
    free(batch);
}

/// Fills the buffers for the games as they stand. Fails with PIOCHE_BAD_ARGUMENT if a length is wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_observe(
    batch: Option<&PiocheBatch>,
    buffers: *const PiocheBatchBuffers,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!("batch", error, {
        // SAFETY: by the header, `buffers` carries its size and their lengths.
        read(batch, error, |batch| batch.observe(unsafe { output(buffers, 0..0) }?))
    })
}

/// Makes one move in each game, lets the bots answer, and fills the buffers. A finished game ignores its move. If
/// `restart` is not 0, a game that ends gives its rewards and is dealt again at once, so that its mask and observation
/// are the new game's. If any move is illegal, no game changes, and the error's offset names the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_step(
    batch: Option<&mut PiocheBatch>,
    moves: *const PiocheMove,
    length: usize,
    restart: u32,
    buffers: *const PiocheBatchBuffers,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "batch",
        error,
        change(batch, error, |batch| {
            // SAFETY: by the header, `moves` has `length` items, and `buffers` carries its size and their lengths.
            let (output, moves) =
                unsafe { (output(buffers, span(moves, length))?, items(moves.cast::<Move>(), length, "moves")?) };
            batch.step(moves, restart != 0, output)
        })
    )
}

/// Chooses a legal move for each game, each as likely; 0 for a finished one. `length` must be the number of games.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_random_moves(
    batch: Option<&mut PiocheBatch>,
    moves: *mut PiocheMove,
    length: usize,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!("batch", error, {
        // SAFETY: by the header, `moves` has `length` items.
        change(batch, error, |batch| batch.random_moves(unsafe { items_mut(moves.cast::<Move>(), length, "moves") }?))
    })
}

/// The seed with which pioche_game_new deals what is now game `index`. Fails with PIOCHE_BAD_ARGUMENT past the last.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_batch_seed(
    batch: Option<&PiocheBatch>,
    index: usize,
    seed: Option<&mut MaybeUninit<u64>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!("batch", error, read(batch, error, |batch| out(seed, "seed")?(batch.seed_of(index)?)))
}

/// Plays the games numbered from `first` by random moves. A game depends only on `seed` and its number, so neither
/// `threads` nor splitting the run changes the totals. Fails as pioche_game_new does, or with PIOCHE_BAD_ARGUMENT.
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
        "batch",
        error,
        guard(error, || {
            // SAFETY: by the header, `spec` is text and `result` carries its size.
            let (spec, result) = unsafe { (pointers::spec(spec)?, sized_out(result, "result")?) };
            let Playouts { games, moves, wins, draws, truncated } =
                playouts(spec, numbered(first, games)?, seed, threads as usize)?;
            let (size, players) = (size::<PiochePlayouts>(), spec.players().into());
            result(PiochePlayouts { size, players, games, moves, draws, truncated, wins })
        })
    )
}
