//! The 120 cards: eight each of 15 kinds. Sets of kinds, and of places or positions, are bits of a word.

use crate::model::{Card, CardInfo, Colour};

pub const KINDS: usize = 15;
pub const COPIES: u8 = 8;
pub const DECK_SIZE: usize = KINDS * COPIES as usize;

pub const ONE_ELEVEN: Card = Card(0);
pub const FOUR: Card = Card(3);
pub const SEVEN: Card = Card(6);
pub const THIRTEEN: Card = Card(11);
pub const FOURTEEN: Card = Card(12);
pub const JOKER: Card = Card(13);
pub const ROBBER: Card = Card(14);

pub const DECK: [CardInfo; KINDS] = {
    const fn info(name: &'static str, value: u8, special: bool) -> CardInfo {
        let (rank, face) = if value > 0 { (name, "number") } else { ("", name) };
        let colour = if special { Colour::Red } else { Colour::Blue };
        CardInfo { name, rank, face, suit: None, colour, special, value, copies: COPIES }
    }
    [
        info("1/11", 1, true),
        info("2", 2, false),
        info("3", 3, false),
        info("4", 4, true),
        info("5", 5, false),
        info("6", 6, false),
        info("7", 7, true),
        info("8", 8, false),
        info("9", 9, false),
        info("10", 10, false),
        info("12", 12, false),
        info("13", 13, false),
        info("14", 14, true),
        info("joker", 0, true),
        info("robber", 0, true),
    ]
};

#[inline]
pub const fn bit(card: Card) -> u32 {
    1 << (card.0 % 32)
}

/// The card whose number is that of the place or position with this index.
#[inline]
pub const fn numbered(index: u8) -> Card {
    match index {
        0..10 => Card(index),
        10 => ONE_ELEVEN,
        _ => Card(index - 1),
    }
}

/// The places or positions whose number one of `kinds` has.
#[inline]
pub const fn numbers(kinds: u32) -> u32 {
    const ONE_TO_TEN: u32 = (1 << 10) - 1;
    const TWELVE_TO_FOURTEEN: u32 = 0b111 << 10;
    // The deck has no 11 of its own, so the 1/11 fills that place, and the higher numbers move up by one.
    kinds & ONE_TO_TEN | (kinds & bit(ONE_ELEVEN)) << 10 | (kinds & TWELVE_TO_FOURTEEN) << 1
}
