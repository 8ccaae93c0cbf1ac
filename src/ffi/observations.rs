//! A seat's knowledge for a program: as numbers, and as a key.

use super::basics::{nth, seat_of};
use super::game::PiocheGame;
use super::guard::read;
use super::pointers::{fixed_text, items_mut, out};
use super::status::{PiocheError, PiocheStatus};
use crate::{Error, Result, Status};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// The length of an information key.
pub const PIOCHE_INFORMATION_KEY_BYTES: usize = 16;

/// A named stretch of an observation.
#[repr(C)]
pub struct PiochePart {
    pub name: [c_char; 24],
    /// It has `rows` times `columns` numbers, from index `offset`.
    pub offset: u32,
    pub rows: u32,
    pub columns: u32,
}

fn check_length(what: &str, wanted: usize, length: usize) -> Result<()> {
    if length != wanted {
        return Err(Error::new(Status::BadArgument, format!("{what} {wanted} bytes, not {length}")));
    }
    Ok(())
}

/// # Observations
///
/// The knowledge of `seat` as numbers, for learning. `length` must be PiocheGameInfo.observation_size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_observation(
    game: Option<&PiocheGame>,
    seat: i32,
    observation: *mut f32,
    length: usize,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        // SAFETY: by the header, `observation` has `length` items.
        game.observe(seat_of(game, seat)?, unsafe { items_mut(observation, length, "observation") }?)
    })
}

/// Describes a part of an observation. Fails with PIOCHE_BAD_ARGUMENT past the last.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_game_observation_part(
    game: Option<&PiocheGame>,
    index: u32,
    part: Option<&mut MaybeUninit<PiochePart>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        let crate::Part { name, offset, rows, columns, .. } = *nth(&game.spec().observation_parts(), index, "part")?;
        let [offset, rows, columns] = [offset, rows, columns].map(|number| number as u32);
        out(part, "part")?(PiochePart { name: fixed_text(name), offset, rows, columns })
    })
}

/// The same observation with a byte for each number: the number times its scale, rounded, and at most 255.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_compact_observation(
    game: Option<&PiocheGame>,
    seat: i32,
    observation: *mut u8,
    length: usize,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        // SAFETY: by the header, `observation` has `length` items.
        game.observe_compact(seat_of(game, seat)?, unsafe { items_mut(observation, length, "observation") }?)
    })
}

/// The scale of each number of a compact observation. `length` must be PiocheGameInfo.observation_size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_observation_scales(
    game: Option<&PiocheGame>,
    scales: *mut u8,
    length: usize,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        // SAFETY: by the header, `scales` has `length` items.
        let scales = unsafe { items_mut(scales, length, "scales") }?;
        check_length("the scales have", game.spec().observation_size(), length)?;
        for part in game.spec().observation_parts() {
            scales[part.offset..][..part.rows * part.columns].fill(part.scale);
        }
        Ok(())
    })
}

/// Names all that `seat` has seen and done, but for the order in which its hands were dealt. It is the same on every CPU
/// and in every release, and as secret as the seat's view. `length` must be PIOCHE_INFORMATION_KEY_BYTES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_information_key(
    game: Option<&PiocheGame>,
    seat: i32,
    key: *mut u8,
    length: usize,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        // SAFETY: by the header, `key` has `length` items.
        let key = unsafe { items_mut(key, length, "key") }?;
        check_length("an information key has", PIOCHE_INFORMATION_KEY_BYTES, length)?;
        let whole: [u8; PIOCHE_INFORMATION_KEY_BYTES] = game.information_key(seat_of(game, seat)?)?;
        key.copy_from_slice(&whole);
        Ok(())
    })
}
