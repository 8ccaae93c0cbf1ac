//! The 36 cards: two each of the hours 6 to 22, numbered 0 to 16, and two ghosts.

use crate::model::{Card, CardInfo, Colour};

pub const HOURS: usize = 17;
pub const KINDS: usize = HOURS + 1;
pub const COPIES: u8 = 2;
pub const DECK_SIZE: usize = KINDS * COPIES as usize;
pub const GHOST: Card = Card(HOURS as u8);

pub const DECK: [CardInfo; KINDS] = {
    const NAMES: [&str; HOURS] =
        ["6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "20", "21", "22"];
    let ghost = CardInfo {
        name: "ghost",
        rank: "",
        face: "ghost",
        suit: None,
        colour: Colour::Black,
        special: true,
        value: 0,
        copies: COPIES,
    };
    let (mut deck, mut hour) = ([ghost; KINDS], 0);
    while hour < HOURS {
        let name = NAMES[hour];
        deck[hour] = CardInfo { name, rank: name, face: "clock", special: false, value: hour as u8 + 6, ..ghost };
        hour += 1;
    }
    deck
};
