//! Samples of the hidden cards. Players keep what they will need and play what they can, so the unseen cards of a
//! hand are far from a fair draw.

use super::rows::laid_jokers;
use crate::games::dog_cards::cards::{self, FOUR, FOURTEEN, JOKER, ROBBER, SEVEN, bit};
use crate::games::dog_cards::knowledge::Known;
use crate::games::dog_cards::row::LENGTH;
use crate::games::dog_cards::state::Board;
use crate::games::dog_cards::{DogCards, State};
use crate::model::{Bag, Card, Seat};
use crate::support::{List, Random};

pub const CLASSES: usize = 17;
pub type KeepOdds = [u16; CLASSES];

/// The relative odds that a hand has kept a card of each `class`, from `train dog-cards-network`.
pub const KEEP_ODDS: KeepOdds = [75, 91, 75, 128, 151, 38, 83, 159, 157, 141, 139, 50, 47, 120, 86, 62, 88];
/// The exchanges with the stock that are tried for each unseen card.
const TRIES: usize = 6;

/// What `card` means to `seat`, if it has `others` of that kind. The first class that applies counts.
///
/// | class | card |
/// |---|---|
/// | 0, 1 | a joker, a robber |
/// | 2 | the next card of a row |
/// | 3, 4 | a 14: far off, or needed within five places |
/// | 5, 6 | one that can swap out a laid joker: far off, or needed within three places |
/// | 7 to 10 | needed after one to four other cards |
/// | 11, 12 | a 7, a 4 |
/// | 13, 14 | needed after five to seven other cards, or after more |
/// | 15, 16 | not needed: the only one of its kind, or not |
pub fn class(rules: &DogCards, board: &Board, seat: Seat, card: Card, others: u8) -> usize {
    let places = cards::numbers(bit(card));
    let [a, b] = rules.rows_of(seat).map(|id| places >> board.row(id).len);
    let needs = if others == 0 {
        a | b
    } else if others == 1 && a != 0 && b != 0 {
        a.max(b)
    } else {
        0
    };
    let distance = needs.trailing_zeros().min(LENGTH.into()) as usize;
    match card {
        JOKER => 0,
        ROBBER => 1,
        _ if distance == 0 => 2,
        FOURTEEN => 3 + usize::from(distance < 5),
        _ if places & laid_jokers(board) != 0 => 5 + usize::from(distance < 3),
        _ if distance < 5 => 6 + distance,
        SEVEN => 11,
        FOUR => 12,
        _ if needs != 0 => 13 + usize::from(distance > 7),
        _ => 15 + usize::from(others > 0),
    }
}

/// A state that agrees with all that is known.
///
/// It begins with a random deal, and then exchanges unseen cards with the stock by the Metropolis algorithm.
pub fn sample_state(rules: &DogCards, odds: &KeepOdds, known: &Known, random: &mut Random) -> State {
    let mut room = known.may_be_in_stock();
    let mut state = known.deal_unseen(room, random);
    state.stock.loose().iter().for_each(|card| room[card.index()] = room[card.index()].saturating_sub(1));
    for seat in Seat::all(rules.players) {
        let (mut hand, mut hidden) = (*state.hand(seat), List::<Card, 8>::default());
        let mut rest: Bag<{ cards::KINDS }> = *known.table.hand(seat);
        hidden.extend(hand.cards().filter(|&card| !rest.remove(card)));
        for index in (0..hidden.len()).cycle().take(TRIES * hidden.len()) {
            let (held, loose) = (hidden[index], state.stock.loose_mut());
            let place = random.below(loose.len() as u32) as usize;
            let Some(other) = loose.get_mut(place).filter(|_| room[held.index()] > 0) else { continue };
            hand.remove(held);
            let odds = |card: Card| u32::from(odds[class(rules, &state.board, seat, card, hand.count(card))]);
            if random.below(odds(held)) < odds(*other) {
                room[held.index()] -= 1;
                room[other.index()] += 1;
                std::mem::swap(other, &mut hidden[index]);
            }
            hand.add(hidden[index]);
        }
        *state.hand_mut(seat) = hand;
    }
    state
}
