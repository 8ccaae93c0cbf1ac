//! Statuses and errors.

use crate::support::Status;
use std::ffi::{CStr, c_char};

/// What a call that can fail returns: PIOCHE_OK, or the kind of failure. A number is never reused.
pub type PiocheStatus = i32;

/// The call did its work.
pub const PIOCHE_OK: PiocheStatus = 0;
/// A pointer that is needed is NULL.
pub const PIOCHE_NULL_POINTER: PiocheStatus = 1;
/// The buffer is too small.
pub const PIOCHE_BUFFER_TOO_SMALL: PiocheStatus = 2;
/// The text is not valid UTF-8 or UTF-16.
pub const PIOCHE_BAD_TEXT: PiocheStatus = 3;
/// The spec is not of the form name(option=value,...).
pub const PIOCHE_BAD_SPEC: PiocheStatus = 4;
/// There is no such game.
pub const PIOCHE_UNKNOWN_GAME: PiocheStatus = 5;
/// The game has no such option.
pub const PIOCHE_UNKNOWN_OPTION: PiocheStatus = 6;
/// An option cannot have that value.
pub const PIOCHE_BAD_OPTION_VALUE: PiocheStatus = 7;
/// An option is given twice.
pub const PIOCHE_DUPLICATE_OPTION: PiocheStatus = 8;
/// The text is not a move of this game.
pub const PIOCHE_BAD_NOTATION: PiocheStatus = 9;
/// The game has no move with that number.
pub const PIOCHE_MOVE_OUT_OF_RANGE: PiocheStatus = 10;
/// The rules do not allow that move now.
pub const PIOCHE_ILLEGAL_MOVE: PiocheStatus = 11;
/// The game is over.
pub const PIOCHE_GAME_OVER: PiocheStatus = 12;
/// The text is not valid JSON.
pub const PIOCHE_BAD_JSON: PiocheStatus = 13;
/// The position is not sound.
pub const PIOCHE_BAD_POSITION: PiocheStatus = 14;
/// The game has no such seat.
pub const PIOCHE_BAD_SEAT: PiocheStatus = 15;
/// It is another seat's turn.
pub const PIOCHE_NOT_YOUR_TURN: PiocheStatus = 16;
/// An argument is out of range.
pub const PIOCHE_BAD_ARGUMENT: PiocheStatus = 17;
/// A struct's size field is not set to its size.
pub const PIOCHE_BAD_STRUCT_SIZE: PiocheStatus = 18;
/// There is nothing to take back.
pub const PIOCHE_NOTHING_TO_UNDO: PiocheStatus = 19;
/// There is no move to make again.
pub const PIOCHE_NOTHING_TO_REDO: PiocheStatus = 20;
/// The save is damaged, or is not a save.
pub const PIOCHE_BAD_SAVE: PiocheStatus = 21;
/// It was written by a newer version of Pioche.
pub const PIOCHE_NEWER_VERSION: PiocheStatus = 22;
/// The record cannot be read.
pub const PIOCHE_BAD_RECORD: PiocheStatus = 23;
/// The game is waiting for a chance outcome from the host.
pub const PIOCHE_CHANCE_PENDING: PiocheStatus = 24;
/// The game is not waiting for a chance outcome.
pub const PIOCHE_NO_CHANCE_PENDING: PiocheStatus = 25;
/// That chance outcome is not on offer.
pub const PIOCHE_BAD_OUTCOME: PiocheStatus = 26;
/// There is no such language.
pub const PIOCHE_UNKNOWN_LANGUAGE: PiocheStatus = 27;
/// There is no such level of bot.
pub const PIOCHE_UNKNOWN_LEVEL: PiocheStatus = 28;
/// The budget allows no thinking.
pub const PIOCHE_BAD_BUDGET: PiocheStatus = 29;
/// The bot has not been given a game to think about.
pub const PIOCHE_NOT_THINKING: PiocheStatus = 30;
/// The input is beyond a documented limit.
pub const PIOCHE_TOO_LARGE: PiocheStatus = 31;
/// There is not enough memory.
pub const PIOCHE_OUT_OF_MEMORY: PiocheStatus = 32;
/// This game or platform cannot do that.
pub const PIOCHE_UNSUPPORTED: PiocheStatus = 33;
/// Pioche met a bug of its own, and the handle is now broken.
pub const PIOCHE_PANIC: PiocheStatus = 34;
/// The handle was broken by an earlier panic, and can only be freed.
pub const PIOCHE_BROKEN: PiocheStatus = 35;

/// Why a call failed. It is the caller's own struct, needs no setting up, and is written only on failure.
#[repr(C)]
pub struct PiocheError {
    /// What the call returned.
    pub status: PiocheStatus,
    /// The line of a record or of JSON that has the fault, from 1; otherwise 0.
    pub line: u32,
    /// Where the fault lies: a byte of the input text, as UTF-8, or the game of a batch; otherwise -1.
    pub offset: i64,
    /// The code of the rule that a refused move breaks, such as "must_beat"; otherwise empty.
    pub rule: [c_char; 32],
    /// A sentence that names the cause.
    pub message: [c_char; 512],
}

fn describe(status: PiocheStatus, text: fn(Status) -> &'static CStr, ok: &'static CStr) -> *const c_char {
    let known = Status::ALL.iter().copied().find(|&known| known as PiocheStatus == status);
    known.map_or(if status == PIOCHE_OK { ok } else { c"unknown" }, text).as_ptr()
}

/// # Statuses
///
/// A status's name, such as "illegal_move". The text is the library's, and lasts for good.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_status_name(status: PiocheStatus) -> *const c_char {
    describe(status, Status::c_name, c"ok")
}

/// What a status means, for calls that take no PiocheError. The text is the library's, and lasts for good.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_status_message(status: PiocheStatus) -> *const c_char {
    describe(status, Status::c_message, c"no error")
}
