//! The 282 moves: their numbers and their notation.

use super::DogCards;
use super::cards::{self, FOUR, JOKER, KINDS, THIRTEEN};
use super::row::RowId;
use super::state::POSITIONS;
use crate::model::{Card, Intent, Rules, place_number};
use std::fmt;

/// Market positions and places count from 0 here, and from 1 in notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Discard(Card),
    Fetch(Card),
    Pick(Card),
    Look,
    Rob(RowId),
    Buy(u8, Card),
    Lay(Card, RowId),
    Swap(Card, RowId, u8),
}

// The number of the first move of each kind.
pub const DISCARD: usize = 0;
pub const FETCH: usize = DISCARD + KINDS;
pub const PICK: usize = FETCH + KINDS;
pub const LOOK: usize = PICK + KINDS;
pub const ROB: usize = LOOK + 1;
/// Each position, for the card of its number.
pub const BUY: usize = ROB + RowId::COUNT;
pub const BUY_WITH_JOKER: usize = BUY + POSITIONS as usize;
/// Positions 1 to 8 but for 4 itself.
pub const BUY_WITH_FOUR: usize = BUY_WITH_JOKER + POSITIONS as usize;
/// Then for each row: a lay of each kind but the robber, a swap at places 1 to 13, and a 13 swapped in at place 1.
pub const ROWS: usize = BUY_WITH_FOUR + 7;
pub const SWAP_IN_ROW: usize = KINDS - 1;
pub const PER_ROW: usize = SWAP_IN_ROW + 14;
const COUNT: usize = ROWS + RowId::COUNT * PER_ROW;

pub const ALL: [Deed; COUNT] = {
    const fn deed(number: usize) -> Deed {
        const fn past(number: usize, first: usize) -> u8 {
            (number - first) as u8
        }
        match number {
            DISCARD..FETCH => Deed::Discard(Card(past(number, DISCARD))),
            FETCH..PICK => Deed::Fetch(Card(past(number, FETCH))),
            PICK..LOOK => Deed::Pick(Card(past(number, PICK))),
            LOOK => Deed::Look,
            ROB..BUY => Deed::Rob(RowId(past(number, ROB))),
            BUY..BUY_WITH_JOKER => Deed::Buy(past(number, BUY), cards::numbered(past(number, BUY))),
            BUY_WITH_JOKER..BUY_WITH_FOUR => Deed::Buy(past(number, BUY_WITH_JOKER), JOKER),
            BUY_WITH_FOUR..ROWS => Deed::Buy(past(number, BUY_WITH_FOUR) + (number >= BUY_WITH_FOUR + 3) as u8, FOUR),
            _ => {
                let row = RowId(((number - ROWS) / PER_ROW) as u8);
                match (number - ROWS) % PER_ROW {
                    kind @ ..SWAP_IN_ROW => Deed::Lay(Card(kind as u8), row),
                    last if last == PER_ROW - 1 => Deed::Swap(THIRTEEN, row, 0),
                    swap => Deed::Swap(cards::numbered(past(swap, SWAP_IN_ROW)), row, past(swap, SWAP_IN_ROW)),
                }
            }
        }
    }
    let (mut all, mut number) = ([Deed::Look; COUNT], 0);
    while number < COUNT {
        all[number] = deed(number);
        number += 1;
    }
    all
};

impl Intent for Deed {
    fn parse(words: &[&str]) -> Option<Deed> {
        let card = |word| DogCards::INFO.parse_card(word);
        Some(match *words {
            ["discard", kind] => Deed::Discard(card(kind)?),
            ["fetch", kind] => Deed::Fetch(card(kind)?),
            ["pick", kind] => Deed::Pick(card(kind)?),
            ["look"] => Deed::Look,
            ["rob", row] => Deed::Rob(RowId::parse(row)?),
            ["buy", position, "with", kind] => Deed::Buy(place_number(position)?, card(kind)?),
            ["lay", kind, "on", row] => Deed::Lay(card(kind)?, RowId::parse(row)?),
            ["swap", kind, "at", row, ":", place] => Deed::Swap(card(kind)?, RowId::parse(row)?, place_number(place)?),
            _ => return None,
        })
    }

    #[inline]
    fn verb(self) -> &'static str {
        match self {
            Deed::Discard(_) => "discard",
            Deed::Fetch(_) => "fetch",
            Deed::Pick(_) => "pick",
            Deed::Look => "look",
            Deed::Rob(_) => "rob",
            Deed::Buy(..) => "buy",
            Deed::Lay(..) => "lay",
            Deed::Swap(..) => "swap",
        }
    }

    #[inline]
    fn is_secret(self) -> bool {
        matches!(self, Deed::Pick(_))
    }
}

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, name) = (self.verb(), |card| DogCards::INFO.card_name(card));
        match *self {
            Deed::Discard(card) | Deed::Fetch(card) | Deed::Pick(card) => write!(f, "{verb} {}", name(card)),
            Deed::Look => f.write_str(verb),
            Deed::Rob(row) => write!(f, "{verb} {row}"),
            Deed::Buy(position, card) => write!(f, "{verb} {} with {}", u32::from(position) + 1, name(card)),
            Deed::Lay(card, row) => write!(f, "{verb} {} on {row}", name(card)),
            Deed::Swap(card, row, place) => write!(f, "{verb} {} at {row}:{}", name(card), u32::from(place) + 1),
        }
    }
}
