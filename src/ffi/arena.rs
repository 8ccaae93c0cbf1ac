//! Matches between bots.
#![cfg_attr(not(feature = "bots"), allow(unused_variables))]

use super::bot::PiocheBot;
use super::guard::{borrow, guard, needs, read};
use super::pointers::{self, size, sized_out};
use super::status::{PiocheError, PiocheStatus};
use crate::{Error, Result, Status};
#[cfg(feature = "bots")]
use crate::{Tally, arena};
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ops::Range;

/// How a challenger fared.
#[repr(C)]
pub struct PiocheTally {
    pub size: u32,
    /// The sides of each game: its seats, or its teams.
    pub sides: u32,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// Its share of the points, with a draw split among the sides, and Wilson's 95% interval for that.
    pub score: f64,
    pub low: f64,
    pub high: f64,
}

#[cfg(feature = "bots")]
impl From<Tally> for PiocheTally {
    fn from(tally: Tally) -> PiocheTally {
        let (Tally { wins, draws, losses, sides }, (low, high)) = (tally, tally.interval());
        PiocheTally {
            size: size::<PiocheTally>(),
            sides: sides.into(),
            wins,
            draws,
            losses,
            score: tally.score(),
            low,
            high,
        }
    }
}

pub(super) fn numbered(first: u64, count: u64) -> Result<Range<u64>> {
    let end =
        first.checked_add(count).ok_or_else(|| Error::new(Status::BadArgument, "the last number is beyond 64 bits"))?;
    Ok(first..end)
}

/// # Matches
///
/// Plays the deals numbered from `first` once from every side: bots like `challenger` have that side, and bots like
/// `opponent` all others. With budgets in iterations, neither `threads` nor splitting the deals changes the counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_bot_arena(
    challenger: Option<&PiocheBot>,
    opponent: Option<&PiocheBot>,
    spec: *const c_char,
    first: u64,
    deals: u64,
    seed: u64,
    threads: u32,
    tally: *mut PiocheTally,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "bots",
        error,
        read(challenger, error, |challenger| {
            // SAFETY: by the header, `spec` is text and `tally` carries its size.
            let (spec, tally) = unsafe { (pointers::spec(spec)?, sized_out(tally, "tally")?) };
            tally(arena(spec, challenger, borrow(opponent)?, numbered(first, deals)?, seed, threads as usize)?.into())
        })
    )
}

/// A tally with its score and interval, from counts such as the sums of several matches. Fails with
/// PIOCHE_BAD_ARGUMENT unless `sides` is from 2 to PIOCHE_MAX_SEATS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_tally_from_counts(
    wins: u64,
    draws: u64,
    losses: u64,
    sides: u32,
    tally: *mut PiocheTally,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    needs!(
        "bots",
        error,
        guard(error, || {
            // SAFETY: by the header, `tally` carries its size.
            let tally = unsafe { sized_out(tally, "tally") }?;
            tally(Tally::from_counts(wins, draws, losses, sides)?.into())
        })
    )
}
