//! The 32 moves: 0 to 23 play that card, and 24 to 31 meld with a queen or a king.

use super::cards::{self, Cards, KING, QUEEN};
use super::{State, Tausendeins};
use crate::model::{Card, Move, MoveBits, Notation, Refusal, Rules};
use std::fmt;

/// What a meld adds to the number of the card that it leads.
const MELD: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub card: Card,
    pub meld: bool,
}

impl Intent {
    #[inline]
    pub const fn numbered(mv: Move) -> Intent {
        let meld = mv.0 >= 24;
        Intent { card: Card((mv.0 - MELD * meld as u32) as u8), meld }
    }
}

pub const ALL: [Intent; 32] = {
    let (mut all, mut number) = ([Intent::numbered(Move(0)); 32], 0);
    while number < 32 {
        all[number] = Intent::numbered(Move(number as u32));
        number += 1;
    }
    all
};

/// The moves that play one of `plays`, or meld with one of `melds`.
#[inline]
pub fn of(plays: Cards, melds: Cards) -> MoveBits<1> {
    MoveBits([(plays.0 | melds.0 << MELD).into()])
}

impl Notation for Intent {
    fn parse(words: &[&str]) -> Option<Intent> {
        let &[verb @ ("play" | "meld"), card] = words else { return None };
        Some(Intent { card: Tausendeins::INFO.parse_card(card)?, meld: verb == "meld" })
    }

    #[inline]
    fn verb(self) -> &'static str {
        if self.meld { "meld" } else { "play" }
    }
}

impl fmt::Display for Intent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.verb(), Tausendeins::INFO.card_name(self.card))
    }
}

pub fn refusal(rules: &Tausendeins, state: &State, Intent { card, meld }: Intent) -> Refusal {
    let hand = state.hands[state.turn];
    match state.lead {
        _ if meld && !matches!(cards::rank(card), QUEEN | KING) => Refusal::new("meld_needs_king_or_queen"),
        _ if !hand.contains(card) => Refusal::new("not_in_hand").card(card),
        Some(_) if meld => Refusal::new("meld_on_lead"),
        Some(lead) => {
            let duty = rules.replies(state, hand, lead);
            let rule = if !(duty & Cards::above(lead)).is_empty() {
                "must_beat"
            } else if (duty - state.trump).is_empty() {
                "must_trump"
            } else {
                "must_follow"
            };
            Refusal::new(rule).card(lead).other(duty.iter().next())
        }
        None => Refusal::new("meld_needs_pair").other((Cards::pair(cards::suit(card)) - hand).iter().next()),
    }
}
