//! Rules of thumb: each card has a worth, and a move is as good as what it gains less what it spends.

use super::super::DogCards;
use super::super::cards::{self, FOUR, FOURTEEN, JOKER, KINDS, ROBBER, SEVEN, bit};
use super::super::knowledge::Known;
use super::super::moves::Deed;
use super::super::row::{LENGTH, RowId};
use super::super::state::{Board, LOOK_DEPTH};
use super::best_by;
use crate::model::{Bag, Card, Move, Random, Rules, ones};

/// The worth of a card that a row needs, by how many cards must be laid before it.
const NEEDED: [i32; LENGTH as usize] = [100, 78, 60, 46, 35, 27, 21, 16, 12, 9, 7, 5, 4, 3];
const JOKER_WORTH: i32 = 125;
const ROBBER_WORTH: i32 = 95;
/// The least worth of the cards that bring others.
const FETCHER_WORTH: i32 = 62;
const LOOKER_WORTH: i32 = 48;
const BUYER_WORTH: i32 = 28;
/// The 14 that a row needs is not spent once the row is this near to it.
const HOME_STRETCH: u8 = 3;

pub fn choose(rules: &DogCards, known: &Known, random: &mut Random) -> Option<Move> {
    let thumb = Thumb::new(rules, known);
    best_by(rules, known, random, |deed| thumb.score(deed))
}

struct Thumb<'a> {
    rules: &'a DogCards,
    known: &'a Known,
    board: &'a Board,
    hand: &'a Bag<KINDS>,
    /// For each kind, how far off the places are that need it, nearest first.
    needs: [[u8; 4]; KINDS],
}

impl<'a> Thumb<'a> {
    fn new(rules: &'a DogCards, known: &'a Known) -> Thumb<'a> {
        let (board, mut needs) = (&known.table.board, [[LENGTH; 4]; KINDS]);
        let rows = rules.rows_of(board.turn).map(|id| board.row(id).len);
        for distance in (0..LENGTH).rev() {
            for len in rows {
                for kind in ones((rules.fitting((len + distance).min(LENGTH)) & !bit(JOKER)).into()) {
                    let [a, b, c, _] = needs[usize::from(kind)];
                    needs[usize::from(kind)] = [distance, a, b, c];
                }
            }
        }
        Thumb { rules, known, board, hand: known.table.hand(board.turn), needs }
    }

    /// The worth of `card` to a hand that has `others` of its kind.
    fn worth(&self, card: Card, others: u8) -> i32 {
        let distance = self.needs[card.index()].get(usize::from(others)).copied().unwrap_or(LENGTH);
        let needed = NEEDED.get(usize::from(distance)).copied().unwrap_or(0);
        match card {
            JOKER => JOKER_WORTH,
            ROBBER => ROBBER_WORTH,
            FOURTEEN if distance <= HOME_STRETCH => JOKER_WORTH + needed,
            FOURTEEN => FETCHER_WORTH,
            SEVEN => needed.max(LOOKER_WORTH),
            FOUR => needed.max(BUYER_WORTH),
            _ => needed,
        }
    }

    fn gain(&self, card: Card) -> i32 {
        self.worth(card, self.hand.count(card))
    }

    fn cost(&self, card: Card) -> i32 {
        self.worth(card, self.hand.count(card).saturating_sub(1))
    }

    fn trade(&self, spent: Card, gained: Card) -> i32 {
        if spent == gained { 0 } else { self.gain(gained) - self.cost(spent) }
    }

    /// What the best of the top `depth` cards of the stock is likely to be worth.
    fn best_of_stock(&self, depth: usize) -> i32 {
        let seen = self.known.table.stock.top().take(depth);
        let floor = seen.clone().map(|card| self.gain(card)).max().unwrap_or(0);
        let mut kinds: [(i32, u8); KINDS] = std::array::from_fn(|kind| {
            (self.gain(Card(kind as u8)).max(floor), self.known.unseen.count(Card(kind as u8)))
        });
        kinds.sort_unstable();
        let (total, mut worse) = (self.known.unseen.len().max(1) as f32, 0.0);
        let (mut best, mut below) = (0.0, 0);
        for (worth, count) in kinds {
            let all_worse = (seen.clone().count()..depth).fold(1.0, |chance, _| chance * worse / total);
            best += (worth - below) as f32 * (1.0 - all_worse);
            (worse, below) = (worse + f32::from(count), worth);
        }
        floor.max(best as i32)
    }

    /// How many places in a run from `place` the hand has the numbers for.
    fn run_from(&self, place: u8) -> i32 {
        (place..LENGTH).take_while(|&place| self.hand.has(cards::numbered(place))).count() as i32
    }

    fn is_rival(&self, id: RowId) -> bool {
        self.rules.team(id.owner()) != self.rules.team(self.board.turn)
    }

    /// The cards that the side with this row has yet to lay.
    fn left_to_lay(&self, id: RowId) -> i32 {
        self.rules.rows_of(id.owner()).iter().map(|&id| i32::from(LENGTH - self.board.row(id).len)).sum()
    }

    fn lay(&self, card: Card, id: RowId) -> i32 {
        let place = self.board.row(id).len;
        match card {
            // A finished row is safe from robbers.
            FOURTEEN => 1000,
            JOKER if self.hand.has(cards::numbered(place)) => 0,
            // A joker is for a gap that no cheap trade fills, best with a run behind it.
            JOKER => 55 + 12 * self.run_from(place + 1) + if self.left_to_lay(id) <= 4 { 60 } else { 0 },
            _ => 200 + 5 * self.run_from(place + 1) + i32::from(place),
        }
    }

    fn rob(&self, id: RowId) -> i32 {
        let row = self.board.row(id);
        if !self.is_rival(id) {
            return -1000;
        }
        let (left, loot) = (self.left_to_lay(id), self.gain(row.card(row.len - 1)));
        let urgency = if left <= 3 { 300 } else { 0 };
        // With two rivals, a robbery helps the third seat as much as the robber.
        let harm = if self.rules.players == 3 { 75 - 2 * left } else { 85 - left };
        urgency + harm + loot + i32::from(row.len) - ROBBER_WORTH / 2
    }

    fn score(&self, deed: Deed) -> i32 {
        match deed {
            Deed::Lay(card, id) => self.lay(card, id),
            Deed::Rob(id) => self.rob(id),
            Deed::Pick(card) => self.gain(card),
            Deed::Swap(card, ..) => self.trade(card, JOKER),
            Deed::Fetch(card) => self.trade(FOURTEEN, card),
            Deed::Buy(position, paid) => {
                self.board.market[usize::from(position)].map_or(0, |card| self.trade(paid, card))
            }
            Deed::Look => self.best_of_stock(LOOK_DEPTH) - self.cost(SEVEN),
            Deed::Discard(card) => self.best_of_stock(1) - self.cost(card),
        }
    }
}
