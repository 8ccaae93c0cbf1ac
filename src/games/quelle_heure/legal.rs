//! Which moves are legal, and why the others are not.

use super::moves::{ALL, DONE, Intent, PASS, PLACE, SHIFT, SHIFTS, SWAPS, TAKE};
use super::options::QuelleHeure;
use super::row::{Row, SLOTS};
use super::state::State;
use crate::model::{MoveBits, Refusal};

/// For each set of filled slots, the shifts and swaps that it allows: a bit for each move from `SHIFT` on.
static REPAIRS: [u64; 1 << SLOTS] = {
    let (mut repairs, mut n) = ([0; 1 << SLOTS], 0);
    while n < (SHIFTS + SWAPS) << SLOTS {
        let (filled, number) = (n / (SHIFTS + SWAPS), n % (SHIFTS + SWAPS));
        let possible = match ALL[SHIFT + number] {
            Intent::Shift(from, to) => filled >> from & !(filled >> to) & 1,
            Intent::Swap(a, b) => filled >> a & filled >> b & 1,
            _ => 0,
        };
        repairs[filled] |= (possible as u64) << number;
        n += 1;
    }
    repairs
};

#[inline]
fn repairs(row: Row) -> u64 {
    REPAIRS[usize::from(row.filled()) % REPAIRS.len()]
}

/// The set of the first `count` moves of a kind.
#[inline]
fn first(count: usize) -> u64 {
    (1 << count) - 1
}

#[inline(always)]
pub fn moves(rules: &QuelleHeure, state: &State) -> MoveBits<2> {
    let (board, mut moves) = (&state.board, MoveBits::default());
    let row = board.row(board.turn);
    if board.outcome.is_some() {
        return moves;
    }
    if let Some(hour) = board.taken {
        let fitting = row.fitting(hour);
        let slots = if rules.only_fitting_slots | row.has(hour) { fitting } else { row.empty() };
        moves.add(PLACE, slots.into());
        moves.add(PASS, (fitting == 0).into());
    } else if board.shifted {
        moves.add(SHIFT, repairs(row) & first(SHIFTS));
        moves.add(DONE, 1);
    } else {
        moves.add(TAKE, first(state.hand(board.turn.previous(rules.players)).len()));
        moves.add(SHIFT, repairs(row) * u64::from(!row.is_ordered()));
    }
    moves
}

pub fn refusal(rules: &QuelleHeure, state: &State, intent: Intent) -> Refusal {
    let board = &state.board;
    let row = board.row(board.turn);
    let lacking = |slots: &[u8]| slots.iter().copied().find(|&slot| row.get(slot).is_none());
    match (intent, board.taken) {
        (Intent::Place(slot) | Intent::Shift(slot, _) | Intent::Shift(_, slot) | Intent::Swap(_, slot), _)
            if slot >= SLOTS =>
        {
            Refusal::new("no_such_slot")
        }
        (Intent::Place(slot), Some(_)) if row.get(slot).is_some() => Refusal::new("slot_taken").place(slot),
        (Intent::Place(_), Some(hour)) if row.has(hour) => Refusal::new("hour_in_row").card(hour),
        (Intent::Place(slot), Some(hour)) => Refusal::new("does_not_fit").card(hour).place(slot),
        (Intent::Pass, Some(hour)) => Refusal::new("fits").card(hour).place(row.fitting(hour).trailing_zeros() as u8),
        (_, Some(hour)) => Refusal::new("place_first").card(hour),
        (Intent::Take(_) | Intent::Place(_) | Intent::Pass | Intent::Swap(..), _) if board.shifted => {
            Refusal::new("finish_shifting")
        }
        (Intent::Take(_), _) => {
            Refusal::new("no_such_card").count(state.hand(board.turn.previous(rules.players)).len())
        }
        (Intent::Place(_) | Intent::Pass, _) => Refusal::new("take_first"),
        (Intent::Done, _) => Refusal::new("not_shifting"),
        _ if !board.shifted && row.is_ordered() => Refusal::new("no_emergency"),
        (Intent::Shift(from, to), _) => match lacking(&[from]) {
            Some(slot) => Refusal::new("slot_empty").place(slot),
            None => Refusal::new("slot_taken").place(to),
        },
        (Intent::Swap(a, b), _) => match lacking(&[a, b]) {
            Some(slot) => Refusal::new("slot_empty").place(slot),
            None => Refusal::new("same_slot"),
        },
    }
}
