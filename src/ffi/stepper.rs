//! A move with the least that a host must do around it.

use super::basics::{PIOCHE_MAX_MOVES, PiocheMove};
use super::game::{PiocheGame, each_legal_move, turn};
use super::guard::{change, guard};
use super::pointers::{checked_size, items};
use super::status::{PIOCHE_OK, PiocheStatus};
use crate::{Error, Move, Status};

/// A game, and its next turn in the host's own terms.
#[repr(C)]
pub struct PiocheStepper {
    pub size: u32,
    /// The host's value for each move number, such as a pointer to an object. `value_count` must be the game's
    /// PiocheGameInfo.move_count.
    pub value_count: u32,
    pub values: *const usize,
    pub game: *mut PiocheGame,
    /// A step writes these: the seat as from pioche_game_turn, and the values of the `count` legal moves.
    pub seat: i32,
    pub count: u32,
    pub moves: [usize; PIOCHE_MAX_MOVES],
}

/// # Steppers
///
/// pioche_game_apply, pioche_game_turn and pioche_game_legal_moves in one, for interpreters, where each call, argument
/// and number to look up costs more than the move itself. It fails as pioche_game_apply does, or with
/// PIOCHE_BAD_ARGUMENT; to learn why, give the move to pioche_game_check_move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_stepper_apply(stepper: *mut PiocheStepper, r#move: PiocheMove) -> PiocheStatus {
    // SAFETY: by the header, `stepper` carries its size.
    let status = guard(None, || unsafe { checked_size(stepper, "stepper") }.map(drop));
    if status != PIOCHE_OK {
        return status;
    }
    // A copy would cost more than the move, and the host's struct may be shorter than ours, so each field is used where
    // it lies. A field that is added later may be used only if it starts below the checked size.
    // SAFETY: every release had this field, and by the header this call has the struct and its game to itself.
    let game = unsafe { (&raw const (*stepper).game).read().as_mut() };
    change(game, None, |game| {
        // SAFETY: every release had these fields, and by the header `values` has `value_count` items.
        let values = unsafe {
            let count = (&raw const (*stepper).value_count).read();
            items((&raw const (*stepper).values).read(), count as usize, "values")
        }?;
        if values.len() != game.spec().game().move_count {
            return Err(Error::from(Status::BadArgument));
        }
        game.apply(Move(r#move))?;
        // SAFETY: every release had these fields, and each index is below PIOCHE_MAX_MOVES.
        unsafe {
            let moves = (&raw mut (*stepper).moves).cast::<usize>();
            let count = each_legal_move(game, |index, mv| moves.add(index).write(values[mv as usize]));
            (&raw mut (*stepper).count).write(count as u32);
            (&raw mut (*stepper).seat).write(turn(game));
        }
        Ok(())
    })
}
