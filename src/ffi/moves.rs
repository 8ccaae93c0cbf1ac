//! Moves as notation and as gestures, and why one is refused.

use super::basics::{PiocheMove, PiocheSpot, optional_byte, or_none, seat_of};
use super::game::PiocheGame;
use super::guard::read;
use super::pointers::{self, Buffer, fixed_text, out};
use super::status::{PiocheError, PiocheStatus};
use crate::{Card, Move};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// A move as a gesture: the player picks up a card at `from`, and aims it at `to`. Two moves may share one gesture,
/// as "play KH" and "meld KH" do; then offer both.
#[repr(C)]
pub struct PiocheAction {
    /// The first word of its notation.
    pub verb: [c_char; 24],
    /// The card that is picked up; PIOCHE_NONE if `from` names it by its place.
    pub card: i32,
    /// A zone of PIOCHE_NONE in either means that the move is a button, as "pass" is.
    pub from: PiocheSpot,
    pub to: PiocheSpot,
}

/// # Moves
///
/// The notation of a move, such as "play KH". It need not be legal. Fails with PIOCHE_MOVE_OUT_OF_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_notation(
    game: Option<&PiocheGame>,
    r#move: PiocheMove,
    text: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    // SAFETY: by the header, the buffer has its capacity.
    read(game, error, |game| unsafe { Buffer::new(text, capacity, count) }?.fill_text(&game.notation(Move(r#move))?))
}

/// Reads notation, in any letter case and with any spaces. The move need not be legal now. Fails with
/// PIOCHE_BAD_NOTATION; or, for a move that no game could allow, such as "meld 9H", as pioche_game_apply does. No
/// answer tells of a hand, so it is safe for any client's text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_parse_move(
    game: Option<&PiocheGame>,
    notation: *const c_char,
    r#move: Option<&mut MaybeUninit<PiocheMove>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    // SAFETY: by the header, `notation` is text.
    read(game, error, |game| out(r#move, "move")?(game.parse_move(unsafe { pointers::text(notation, "notation") }?)?.0))
}

/// The gesture by which `seat` would make a move. It need not be legal. Fails with PIOCHE_MOVE_OUT_OF_RANGE.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_game_action(
    game: Option<&PiocheGame>,
    seat: i32,
    r#move: PiocheMove,
    action: Option<&mut MaybeUninit<PiocheAction>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        let crate::Action { verb, card, from, to } = game.spec().action(seat_of(game, seat)?, Move(r#move))?;
        let card = or_none(card.map(|card| card.0));
        out(action, "action")?(PiocheAction { verb: fixed_text(verb), card, from: from.into(), to: to.into() })
    })
}

/// Fails as pioche_game_apply_as does unless it is the turn of `seat`. The three calls after this one answer for the
/// mover, from the mover's cards, so a server makes this check before it passes on a client's text or tap.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_game_check_turn(
    game: Option<&PiocheGame>,
    seat: i32,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| game.check_turn(seat_of(game, seat)?))
}

/// Fails as pioche_game_apply would, but changes nothing. The message for a broken rule is then one sentence in
/// `language` that a child could follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_check_move(
    game: Option<&PiocheGame>,
    r#move: PiocheMove,
    language: *const c_char,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    // SAFETY: by the header, `language` is text.
    read(game, error, |game| game.check_move(Move(r#move), unsafe { pointers::language(language) }?))
}

/// Reads notation that a player typed, and fails as pioche_game_check_move does unless the move is legal now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_find_move(
    game: Option<&PiocheGame>,
    notation: *const c_char,
    language: *const c_char,
    r#move: Option<&mut MaybeUninit<PiocheMove>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        // SAFETY: by the header, `notation` and `language` are text.
        let (notation, language) = unsafe { (pointers::text(notation, "notation")?, pointers::language(language)?) };
        out(r#move, "move")?(game.find_move(notation, language)?.0)
    })
}

/// The move that the mover makes by picking up `card` in one zone and aiming it at another. The card and the indexes
/// may be PIOCHE_NONE. If it is not legal, this fails as pioche_game_check_move does, which explains a wrong tap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pioche_game_aim(
    game: Option<&PiocheGame>,
    card: i32,
    from_zone: i32,
    from_index: i32,
    to_zone: i32,
    to_index: i32,
    language: *const c_char,
    r#move: Option<&mut MaybeUninit<PiocheMove>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    read(game, error, |game| {
        // SAFETY: by the header, `language` is text.
        let language = unsafe { pointers::language(language) }?;
        let (from, to) = (PiocheSpot::read(from_zone, from_index)?, PiocheSpot::read(to_zone, to_index)?);
        out(r#move, "move")?(game.aim(optional_byte(card, "card")?.map(Card), from, to, language)?.0)
    })
}
