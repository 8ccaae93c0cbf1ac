//! Which moves are legal, and why the others are not.

use super::cards::{self, Cards, KING, QUEEN};
use super::moves::{self, Intent};
use super::options::Tausendeins;
use super::state::State;
use crate::model::{MoveBits, Refusal};

#[inline(always)]
pub fn moves(rules: &Tausendeins, state: &State) -> MoveBits<1> {
    let hand = state.hands[state.turn];
    match state.lead {
        None => moves::set_of(hand, hand.pairs()),
        Some(lead) => moves::set_of(rules.replies(state, hand, lead), Cards::NONE),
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
