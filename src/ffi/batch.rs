//! Many games at once.
#![cfg_attr(not(feature = "batch"), allow(unused_variables))]

use super::basics::{PIOCHE_MAX_SEATS, PiocheMove};
use super::guard::{Handle, change, free, guard, needs, opaque, read};
use super::pointers::{self, items, items_mut, optional_text, out, size, sized, sized_out};
use super::status::{PiocheError, PiocheStatus};
#[cfg(feature = "batch")]
use crate::{Batch, BatchOutput, BatchSettings, Error, Move, Result, Status, support::memory};
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ops::Range;

#[cfg(not(feature = "batch"))]
type Batch = std::convert::Infallible;

/// Games of one spec that step together, for training and search.
pub struct PiocheBatch(Handle<Batch>);
opaque!(PiocheBatch, Batch, "batch");

/// How a batch is set up. Start from pioche_batch_default_settings.
#[repr(C)]
pub struct PiocheBatchSettings {
    pub size: u32,
    /// The most threads that it uses. It keeps them until it is freed. The results do not depend on it.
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
    /// Each seat's score, as in PiocheResult. In the step that ends a game it is the final one.
    pub scores: *mut i32,
    pub scores_length: usize,
    /// Each seat's last observation of a game that the turn limit cuts off in this step. Other rows are not written.
    pub last_observations: *mut f32,
    pub last_observations_length: usize,
    /// The same two with a byte for each number, as from pioche_game_compact_observation.
    pub compact_observations: *mut u8,
    pub compact_observations_length: usize,
    pub compact_last_observations: *mut u8,
    pub compact_last_observations_length: usize,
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
        span(b.scores, b.scores_length),
        span(b.last_observations, b.last_observations_length),
        span(b.compact_observations, b.compact_observations_length),
        span(b.compact_last_observations, b.compact_last_observations_length),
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
            scores: items_mut(b.scores, b.scores_length, "scores")?,
            last_observations: items_mut(b.last_observations, b.last_observations_length, "last_observations")?,
            compact_observations: items_mut(
                b.compact_observations,
                b.compact_observations_length,
                "compact_observations",
            )?,
            compact_last_observations: items_mut(
                b.compact_last_observations,
                b.compact_last_observations_length,
                "compact_last_observations",
            )?,
        })
    }
}

/// Safety: `settings` is NULL or carries its size, and each level in it is NULL or text.
#[cfg(feature = "batch")]
pub(super) unsafe fn read_settings(settings: *const PiocheBatchSettings) -> Result<BatchSettings> {
    // SAFETY: the caller vouches for it.
    let given = unsafe { sized(settings, "settings") }?;
    let mut settings = BatchSettings::new(usize::try_from(given.games).unwrap_or(usize::MAX), given.seed);
    (settings.threads, settings.iterations) = (given.threads as usize, given.iterations);
    for (seat, &name) in given.bots.iter().enumerate() {
        // SAFETY: the caller vouches for it.
        if let Some(name) = unsafe { optional_text(name, "a level") }? {
            settings.seat_bot(seat, name)?;
        }
    }
    Ok(settings)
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
            let (spec, settings) = unsafe { (pointers::spec(spec)?, read_settings(settings)?) };
            out(batch, "batch")?(Batch::new(spec, settings)?.into())
        })
    )
}

/// Frees a batch, and ends its threads. NULL is fine. After a fork, the child may use or free its copy of a batch that
/// no call was using.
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

/// The same with the observation of a given seat in each game, whether it is to move or not, and at the end too.
/// `length` must be the number of games. Fails with PIOCHE_BAD_SEAT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_batch_observe_seats(
    batch: Option<&PiocheBatch>,
    seats: *const i32,
    length: usize,
    buffers: *const PiocheBatchBuffers,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "batch",
        error,
        read(batch, error, |batch| {
            // SAFETY: by the header, `seats` has `length` items.
            let seats = unsafe { items(seats, length, "seats") }?.iter().enumerate();
            let seat = |(index, &seat): (usize, &i32)| {
                batch.spec().seat(seat.into()).map_err(|error| error.within(format!("game {index}")).at(index))
            };
            let seats = memory::collect(seats.map(seat))?;
            // SAFETY: by the header, `buffers` carries its size and their lengths. The seats have been copied.
            batch.observe_seats(&seats, unsafe { output(buffers, 0..0) }?)
        })
    )
}

/// Makes one move in each game, lets the bots answer, and fills the buffers. A finished game ignores its move. If
/// `restart` is not 0, a game that ends gives its rewards and starts again at once, so that its mask and observation are
/// the new game's. If any move is illegal, no game changes, and the error's offset names the game.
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

/// The seed with which pioche_game_new deals, or pioche_game_resample makes, what is now game `index`. Fails with
/// PIOCHE_BAD_ARGUMENT past the last, and with PIOCHE_UNSUPPORTED if the batch was made from games.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_batch_seed(
    batch: Option<&PiocheBatch>,
    index: usize,
    seed: Option<&mut MaybeUninit<u64>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!("batch", error, read(batch, error, |batch| out(seed, "seed")?(batch.seed_of(index)?)))
}
