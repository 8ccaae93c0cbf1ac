//! The 108 moves, which of them are legal, and why the others are not.

use super::cards::DECK_SIZE;
use super::row::{Row, SLOTS};
use super::{QuelleHeure, State};
use crate::model::{MoveBits, Notation, Refusal, place_number};
use std::fmt;

/// Cards in a hand and slots count from 0 here, and from 1 in notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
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

pub const ALL: [Intent; SWAP + 21] = {
    let (mut all, mut shift, mut swap, mut n) = ([Intent::Pass; SWAP + 21], SHIFT, SWAP, 0);
    all[DONE] = Intent::Done;
    while n < SLOTS * SLOTS {
        let (from, to) = (n / SLOTS, n % SLOTS);
        if (n as usize) < DECK_SIZE {
            all[TAKE + n as usize] = Intent::Take(n);
        }
        all[PLACE + to as usize] = Intent::Place(to);
        if from != to {
            all[shift] = Intent::Shift(from, to);
            shift += 1;
        }
        if from < to {
            all[swap] = Intent::Swap(from, to);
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

impl Notation for Intent {
    fn parse(words: &[&str]) -> Option<Intent> {
        Some(match *words {
            ["take", index] => Intent::Take(place_number(index)?),
            ["place", slot] => Intent::Place(place_number(slot)?),
            ["pass"] => Intent::Pass,
            ["done"] => Intent::Done,
            ["shift", from, "to", to] => Intent::Shift(place_number(from)?, place_number(to)?),
            ["swap", a, "with", b] => {
                let (a, b) = (place_number(a)?, place_number(b)?);
                Intent::Swap(a.min(b), a.max(b))
            }
            _ => return None,
        })
    }

    #[inline]
    fn verb(self) -> &'static str {
        match self {
            Intent::Take(_) => "take",
            Intent::Place(_) => "place",
            Intent::Pass => "pass",
            Intent::Done => "done",
            Intent::Shift(..) => "shift",
            Intent::Swap(..) => "swap",
        }
    }
}

impl fmt::Display for Intent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, counted) = (self.verb(), |index: u8| u32::from(index) + 1);
        match *self {
            Intent::Take(index) | Intent::Place(index) => write!(f, "{verb} {}", counted(index)),
            Intent::Pass | Intent::Done => f.write_str(verb),
            Intent::Shift(from, to) => write!(f, "{verb} {} to {}", counted(from), counted(to)),
            Intent::Swap(a, b) => write!(f, "{verb} {} with {}", counted(a), counted(b)),
        }
    }
}
