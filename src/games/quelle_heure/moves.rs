//! The 108 moves, which of them are legal, and why the others are not.

use super::cards::DECK_SIZE;
use super::row::{Row, SLOTS};
use super::{QuelleHeure, State};
use crate::model::{Intent, MoveBits, Refusal, place_number};
use std::fmt;

/// Cards in a hand and slots count from 0 here, and from 1 in notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(u8),
    Place(u8),
    Pass,
    Done,
    Shift(u8, u8),
    Swap(u8, u8),
}

// The number of the first move of each kind.
pub const TAKE: usize = 0;
pub const PLACE: usize = TAKE + DECK_SIZE;
pub const PASS: usize = PLACE + SLOTS as usize;
pub const DONE: usize = PASS + 1;
pub const SHIFT: usize = DONE + 1;
pub const SWAP: usize = SHIFT + 42;

pub const ALL: [Choice; SWAP + 21] = {
    let (mut all, mut shift, mut swap, mut n) = ([Choice::Pass; SWAP + 21], SHIFT, SWAP, 0);
    all[DONE] = Choice::Done;
    while n < SLOTS * SLOTS {
        let (from, to) = (n / SLOTS, n % SLOTS);
        if (n as usize) < DECK_SIZE {
            all[TAKE + n as usize] = Choice::Take(n);
        }
        all[PLACE + to as usize] = Choice::Place(to);
        if from != to {
            all[shift] = Choice::Shift(from, to);
            shift += 1;
        }
        if from < to {
            all[swap] = Choice::Swap(from, to);
            swap += 1;
        }
        n += 1;
    }
    all
};

/// For each set of filled slots, its shifts and its swaps, counted from the first shift.
static REPAIRS: [u64; 1 << SLOTS] = {
    let (mut repairs, mut n) = ([0; 1 << SLOTS], 0);
    while n < 63 << SLOTS {
        let (filled, number) = (n / 63, n % 63);
        let possible = match ALL[SHIFT + number] {
            Choice::Shift(from, to) => filled >> from & !(filled >> to) & 1,
            Choice::Swap(a, b) => filled >> a & filled >> b & 1,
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

#[inline(always)]
pub fn legal(rules: &QuelleHeure, state: &State) -> MoveBits<2> {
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
        moves.add(SHIFT, repairs(row) & ((1 << (SWAP - SHIFT)) - 1));
        moves.add(DONE, 1);
    } else {
        moves.add(TAKE, (1 << state.hand(board.turn.previous(rules.players)).len()) - 1);
        moves.add(SHIFT, repairs(row) * u64::from(!row.is_ordered()));
    }
    moves
}

pub fn refusal(rules: &QuelleHeure, state: &State, choice: Choice) -> Refusal {
    let board = &state.board;
    let row = board.row(board.turn);
    let lacking = |slots: &[u8]| slots.iter().copied().find(|&slot| row.get(slot).is_none());
    match (choice, board.taken) {
        (Choice::Place(slot) | Choice::Shift(slot, _) | Choice::Shift(_, slot) | Choice::Swap(_, slot), _)
            if slot >= SLOTS =>
        {
            Refusal::new("no_such_slot")
        }
        (Choice::Place(slot), Some(_)) if row.get(slot).is_some() => Refusal::new("slot_taken").place(slot),
        (Choice::Place(_), Some(hour)) if row.has(hour) => Refusal::new("hour_in_row").card(hour),
        (Choice::Place(slot), Some(hour)) => Refusal::new("does_not_fit").card(hour).place(slot),
        (Choice::Pass, Some(hour)) => Refusal::new("fits").card(hour).place(row.fitting(hour).trailing_zeros() as u8),
        (_, Some(hour)) => Refusal::new("place_first").card(hour),
        (Choice::Take(_) | Choice::Place(_) | Choice::Pass | Choice::Swap(..), _) if board.shifted => {
            Refusal::new("finish_shifting")
        }
        (Choice::Take(_), _) => {
            Refusal::new("no_such_card").count(state.hand(board.turn.previous(rules.players)).len())
        }
        (Choice::Place(_) | Choice::Pass, _) => Refusal::new("take_first"),
        (Choice::Done, _) => Refusal::new("not_shifting"),
        _ if !board.shifted && row.is_ordered() => Refusal::new("no_emergency"),
        (Choice::Shift(from, to), _) => match lacking(&[from]) {
            Some(slot) => Refusal::new("slot_empty").place(slot),
            None => Refusal::new("slot_taken").place(to),
        },
        (Choice::Swap(a, b), _) => match lacking(&[a, b]) {
            Some(slot) => Refusal::new("slot_empty").place(slot),
            None => Refusal::new("same_slot"),
        },
    }
}

impl Intent for Choice {
    fn parse(words: &[&str]) -> Option<Choice> {
        Some(match *words {
            ["take", index] => Choice::Take(place_number(index)?),
            ["place", slot] => Choice::Place(place_number(slot)?),
            ["pass"] => Choice::Pass,
            ["done"] => Choice::Done,
            ["shift", from, "to", to] => Choice::Shift(place_number(from)?, place_number(to)?),
            ["swap", a, "with", b] => {
                let (a, b) = (place_number(a)?, place_number(b)?);
                Choice::Swap(a.min(b), a.max(b))
            }
            _ => return None,
        })
    }

    #[inline]
    fn verb(self) -> &'static str {
        match self {
            Choice::Take(_) => "take",
            Choice::Place(_) => "place",
            Choice::Pass => "pass",
            Choice::Done => "done",
            Choice::Shift(..) => "shift",
            Choice::Swap(..) => "swap",
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, counted) = (self.verb(), |index: u8| u32::from(index) + 1);
        match *self {
            Choice::Take(index) | Choice::Place(index) => write!(f, "{verb} {}", counted(index)),
            Choice::Pass | Choice::Done => f.write_str(verb),
            Choice::Shift(from, to) => write!(f, "{verb} {} to {}", counted(from), counted(to)),
            Choice::Swap(a, b) => write!(f, "{verb} {} with {}", counted(a), counted(b)),
        }
    }
}
