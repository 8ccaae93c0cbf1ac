//! A table as the network sees it: for each seat, the answers to a fixed list of small questions.
//!
//! A change here needs a new run of the tuner.

use super::rows::{laid_jokers, left_to_lay};
use crate::games::dog_cards::cards::{self, FOUR, FOURTEEN, JOKER, KINDS, ONE_ELEVEN, ROBBER, SEVEN, THIRTEEN, bit};
use crate::games::dog_cards::row::{LENGTH, Row};
use crate::games::dog_cards::state::{POSITIONS, SEATS};
use crate::games::dog_cards::{DogCards, State};
use crate::model::{Card, Seat};

pub const QUESTIONS: usize = 37;
/// The answers that all the questions have between them.
pub const ANSWERS: usize = 412;

/// What the network needs to know about one seat.
#[derive(Clone, Copy)]
pub struct SeatFeatures {
    /// One for each question, numbered through all of them.
    pub answers: [u16; QUESTIONS],
    pub left_to_lay: u8,
}

impl Default for SeatFeatures {
    fn default() -> Self {
        SeatFeatures { answers: [0; QUESTIONS], left_to_lay: 0 }
    }
}

/// What a move cannot change until chance has had its say.
#[derive(Clone, Copy)]
pub struct StockInfo {
    /// How many of each kind the stock holds.
    pub stock: [u8; KINDS],
    /// How many cards from the top of the stock each seat has seen.
    pub seen: [u8; SEATS],
}

struct Form<'a> {
    answers: &'a mut [u16; QUESTIONS],
    question: usize,
    first: u32,
}

impl Form<'_> {
    /// Answers the next question, which has `count` answers. The last stands for all above it.
    #[inline(always)]
    fn put(&mut self, answer: impl Into<u32>, count: u32) {
        self.answers[self.question] = (self.first + answer.into().min(count - 1)) as u16;
        (self.question, self.first) = (self.question + 1, self.first + count);
    }
}

#[inline(always)]
fn has(kinds: u32, card: Card) -> u32 {
    kinds >> card.0 & 1
}

/// How many ones a word has, up to 2.
#[inline(always)]
fn few(word: u32) -> u32 {
    u32::from(word != 0) + u32::from(word & word.wrapping_sub(1) != 0)
}

/// The places that `kinds` can fill without a joker.
#[inline(always)]
fn places(rules: &DogCards, kinds: u32) -> u32 {
    cards::numbers(kinds) | has(kinds & rules.starters, THIRTEEN)
}

#[inline(always)]
fn last_card(row: Row) -> u32 {
    if row.can_be_robbed() { bit(row.card(row.len - 1)) } else { 0 }
}

/// Describes each seat. A hand may be a card short, and a market position blank, while a draw is still to come.
pub fn describe(rules: &DogCards, state: &State, stock_info: &StockInfo, features: &mut [SeatFeatures; SEATS]) {
    let (board, players) = (&state.board, rules.players);
    let offers: [u16; POSITIONS as usize] = board.market.map(|card| card.map_or(0, bit) as u16);
    let market = offers.iter().fold(0, |kinds, &offer| kinds | u32::from(offer));
    let laid_jokers = laid_jokers(board);
    let discarded = board.discarded.kinds();

    for (seat, features) in Seat::all(players).zip(features) {
        let (hand, [own, other]) = (state.hand(seat), rules.rows_of(seat).map(|id| board.row(id)));
        let (long, short) = if own.len >= other.len { (own, other) } else { (other, own) };
        let doubles = (0..KINDS).fold(0, |kinds, kind| kinds | u32::from(hand.counts()[kind] > 1) << kind);
        let (held, held_twice) = (places(rules, hand.kinds()), places(rules, doubles));
        let soon = 7 << long.len | 7 << short.len;
        let spare = held & !soon | held_twice;
        let prices = spare | (has(spare, FOUR) * 0xff);
        let affordable = (0..offers.len()).fold(0, |kinds, at| kinds | (u32::from(offers[at]) * (prices >> at & 1)));
        let partner = if rules.has_teams() { places(rules, state.hand(Seat(seat.0 ^ 2)).kinds()) } else { 0 };

        let (mut rival_left, mut robbers, mut rival_jokers, mut rival_held, mut loot) = (u8::MAX, 0, 0, 0, 0);
        // The seats on either side are all the rivals there are.
        for rival in [seat.next(players), seat.previous(players)].into_iter().take(if players > 2 { 2 } else { 1 }) {
            let hand = state.hand(rival);
            rival_left = rival_left.min(left_to_lay(rules, board, rival));
            robbers += hand.count(ROBBER);
            rival_jokers += hand.count(JOKER);
            rival_held |= places(rules, hand.kinds());
            loot = rules.rows_of(rival).iter().fold(loot, |kinds, &id| kinds | last_card(board.row(id)));
        }

        let mut form = Form { answers: &mut features.answers, question: 0, first: 0 };
        // The longer row has first call on a card that both need.
        let for_short = held & !(u32::MAX << long.len) | held_twice;
        let (affordable_places, market_places) = (places(rules, affordable), places(rules, market));
        let (fetcher, teams) = (has(hand.kinds(), FOURTEEN), u32::from(rules.has_teams()));
        for (row, covered) in [(long, held), (short, for_short)] {
            let ahead = |places: u32| (places & !covered) >> row.len;
            let needs_a_number = (row.len == 0) & (has(rules.starters, JOKER) == 0);
            form.put(u32::from(row.len + 15 * u8::from(needs_a_number)) + 16 * teams, 32);
            form.put(covered >> row.len & 15, 16);
            form.put(covered >> row.len >> 4 & 7, 8);
            form.put(ahead(affordable_places) & 7, 8);
            form.put(ahead(market_places) & 3 | (ahead(rival_held) & 1) << 2, 8);
            form.put(ahead(places(rules, discarded)) & 3 | fetcher << 2, 8);
            form.put(ahead(partner) & 7, 8);
            let last = last_card(row);
            let exposure = u32::from(last != 0) + u32::from(last & !hand.kinds() != 0) + has(last, JOKER);
            form.put(exposure | u32::from(robbers > 0) << 2, 8);
            let first_gap = (u32::from(row.len) + (covered >> row.len).trailing_ones()) as u8;
            let supply = stock_info.stock[cards::numbered(first_gap.min(LENGTH - 1)).index()];
            form.put(if first_gap < LENGTH { supply.min(5) } else { 6 }, 7);
        }

        let wait = (seat.0 + players - board.turn.0) % players;
        form.put([0, 2, 5][usize::from(players - 2) % 3] + wait, 9);
        form.put(u32::from(hand.len() < rules.hand_size()) + u32::from(board.looking & (wait == 0)), 3);
        form.put(stock_info.seen[seat.index() % SEATS].div_ceil(2), 4);
        form.put(hand.count(JOKER), 6);
        form.put(hand.count(ROBBER), 5);
        form.put(hand.count(FOURTEEN), 4);
        form.put(hand.count(SEVEN).min(2) + 3 * hand.count(FOUR).min(2), 9);
        form.put(has(hand.kinds(), ONE_ELEVEN) | few(doubles & !(bit(JOKER) | bit(ROBBER))) << 1, 6);
        form.put(few(laid_jokers & spare) + 3 * u32::from(laid_jokers & held & !spare != 0), 6);
        form.put(few(laid_jokers & !held & affordable_places) + 3 * few(laid_jokers & !held & rival_held), 9);
        let prizes = |kinds: u32| kinds >> FOURTEEN.0 & 7;
        form.put(prizes(affordable) | has(affordable, SEVEN) << 3, 16);
        form.put(prizes(market & !affordable) >> 1 | (prizes(discarded) >> 1) << 2 | fetcher << 4, 32);
        let wanted = places(rules, loot) & !held;
        let next = 1 << long.len | 1 << short.len;
        let haul = (3 * has(loot, JOKER)).max(u32::from(wanted & soon != 0) + u32::from(wanted & next != 0));
        form.put(haul | has(hand.kinds(), ROBBER) << 2, 8);
        form.put(if rival_left < 8 { rival_left } else { 6 + rival_left / 4 }, 14);
        form.put(robbers.min(2) + 3 * rival_jokers.min(2), 9);
        form.put(if long.is_finished() { 7 } else { (long.len - short.len).min(6) }, 8);
        form.put(u32::from(own.len == 0) * teams + 2 * u32::from(other.len == 0) * teams, 4);
        let hoard = stock_info.stock[FOURTEEN.index()].min(4) + 5 * (board.discard.len() / 10).min(5) as u8;
        form.put(hoard, 30);
        // The gaps that no card in hand fills, and how many of them are a 14, which no joker can fill.
        let gaps = |row: Row, covered: u32| !covered & u32::MAX << row.len & !(u32::MAX << LENGTH);
        let [long_gaps, short_gaps] = [gaps(long, held | partner), gaps(short, for_short | partner)];
        let ends = (long_gaps >> (LENGTH - 1)) + (short_gaps >> (LENGTH - 1));
        let others = ((long_gaps << 16 | short_gaps).count_ones() - ends).saturating_sub(hand.count(JOKER).into());
        form.put(3 * others.min(7) + ends, 24);
        debug_assert_eq!((form.question, form.first as usize), (QUESTIONS, ANSWERS));
        features.left_to_lay = left_to_lay(rules, board, seat);
    }
}
