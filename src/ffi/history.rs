//! Undo, saves and records.

use super::basics::PiocheMove;
use super::game::PiocheGame;
use super::guard::{change, guard, read};
use super::pointers::{Buffer, input, out};
use super::status::{PiocheError, PiocheStatus};
use crate::{Game, Viewer};
use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

/// # Undo, saves and records
///
/// Takes back the last move, and any arranging since. The same move will meet the same chance. In a game that was
/// resigned or abandoned, it takes back just that. Fails with PIOCHE_NOTHING_TO_UNDO.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_game_undo(
    game: Option<&mut PiocheGame>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    change(game, error, Game::undo)
}

/// Makes again the last move that was taken back. Fails with PIOCHE_NOTHING_TO_REDO, as after any other move.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_game_redo(
    game: Option<&mut PiocheGame>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    change(game, error, Game::redo)
}

/// 1 if pioche_game_undo would succeed, otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_game_can_undo(
    game: Option<&PiocheGame>,
    answer: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| out(answer, "answer")?(game.can_undo().into()))
}

/// 1 if pioche_game_redo would succeed, otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_game_can_redo(
    game: Option<&PiocheGame>,
    answer: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| out(answer, "answer")?(game.can_redo().into()))
}

/// Sets bit n of `seats` if the last move showed seat n a card from a place that is face down to it. With 0, nobody
/// learnt anything. A take-back is fair if the seat that takes back has learnt nothing from the moves that go.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_game_revealed(
    game: Option<&PiocheGame>,
    seats: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        let seats = out(seats, "seats")?;
        game.check_known(Viewer::Referee)?;
        seats(game.revealed().0.into())
    })
}

/// The moves so far. Some are secret, so they are for the referee alone; seats have their events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_history(
    game: Option<&PiocheGame>,
    moves: *mut PiocheMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        // SAFETY: by the header, the buffer has its capacity.
        let moves = unsafe { Buffer::new(moves, capacity, count) }?;
        game.check_known(Viewer::Referee)?;
        moves.fill(game.history().map(|mv| mv.0))
    })
}

/// Makes a copy of the game as it stood before the move with this index in its history, such as a mistake's. A
/// table's copy can redo the later moves, and a follower's is a follower. The caller frees it. Fails with
/// PIOCHE_BAD_ARGUMENT if there is no such move.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_game_before_move(
    game: Option<&PiocheGame>,
    index: usize,
    copy: Option<&mut MaybeUninit<Box<PiocheGame>>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| out(copy, "copy")?(game.before_move(index)?.into()))
}

/// The game as bytes that are the same on every CPU, and load in every later release. They hold every secret, but a
/// follower's hold only what its viewer has seen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_save(
    game: Option<&PiocheGame>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        // SAFETY: by the header, the buffer has its capacity.
        let (bytes, save) = (unsafe { Buffer::new(bytes, capacity, count) }?, game.unwritten_save());
        let mut room = bytes.claim(save.len())?.iter_mut();
        save.write(&mut |byte| room.next().into_iter().for_each(|slot| _ = slot.write(byte)));
        Ok(())
    })
}

/// Loads a save, with its history, knowledge and future chance. The caller frees the game. Fails with PIOCHE_BAD_SAVE
/// if any byte is cut or changed, or with PIOCHE_NEWER_VERSION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_load(
    bytes: *const c_void,
    length: usize,
    game: Option<&mut MaybeUninit<Box<PiocheGame>>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    // SAFETY: by the header, `bytes` has `length` bytes.
    guard(error, || out(game, "game")?(Game::load(unsafe { input(bytes, length, "bytes") }?)?.into()))
}

/// The game as text that a person can read and edit, one move a line. It holds every secret.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_record(
    game: Option<&PiocheGame>,
    text: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    // SAFETY: by the header, the buffer has its capacity.
    read(game, error, |game| unsafe { Buffer::new(text, capacity, count) }?.fill_text(&game.record()?))
}

/// Plays a record through: `length` bytes of UTF-8 or UTF-16. The caller frees the game. Fails with PIOCHE_BAD_RECORD,
/// PIOCHE_NEWER_VERSION, or whatever its spec, position or move would get; the error has the line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_from_record(
    record: *const c_void,
    length: usize,
    game: Option<&mut MaybeUninit<Box<PiocheGame>>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    // SAFETY: by the header, `record` has `length` bytes.
    guard(error, || out(game, "game")?(Game::from_record(unsafe { input(record, length, "record") }?)?.into()))
}
