//! What a seat knows: the cards that it saw enter each hand, the top and bottom of the stock, and what the rest of the
//! stock can hold since it was last shuffled.
//!
//! It forgets two things. When another seat picks, it forgets the cards that it knew among the top seven, any of which
//! may be gone. And of the cards that a shuffle proves to be in other hands, it does not follow which hand may hold
//! how many.

use super::cards::{COPIES, DECK_SIZE, FOURTEEN, KINDS};
use super::hidden_hands::left_for_stock;
use super::options::DogCards;
use super::row::{LENGTH, Row, RowId};
use super::state::{Board, LOOK_DEPTH, SEATS, State};
use super::zones::{DISCARD, MARKET, STOCK, hand_of};
use crate::model::{Bag, Card, Cell, Event, Fact, Knowledge, Seat, Spot, Stock, Tensor, mark_bits};
use crate::support::{List, Random};

#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub seat: Option<Seat>,
    /// The table with only the known cards in the hands, and stand-ins for the loose cards of the stock.
    pub table: State,
    /// How many more cards each hand has.
    pub unknown: [u8; SEATS],
    /// The cards whose place is not known.
    pub unseen: Bag<KINDS>,
    /// The most of each kind that the loose cards of the stock can be.
    pub stock_limit: Bag<KINDS>,
}

impl Known {
    /// How many of the unseen cards of each kind may be in the stock.
    #[inline]
    pub fn may_be_in_stock(&self) -> [u8; KINDS] {
        let most = if self.table.stock.loose().is_empty() { 0 } else { COPIES };
        std::array::from_fn(|kind| self.unseen.counts()[kind].min(self.stock_limit.counts()[kind]).min(most))
    }

    /// A state whose stock is drawn from `for_stock` of the unseen cards of each kind. All the others go to the hands.
    #[inline(never)]
    pub fn deal_unseen(&self, for_stock: [u8; KINDS], random: &mut Random) -> State {
        let (mut held, mut free) = (List::<Card, DECK_SIZE>::default(), List::<Card, DECK_SIZE>::default());
        for (card, in_stock) in (0..).map(Card).zip(for_stock) {
            free.extend(std::iter::repeat_n(card, in_stock.into()));
            held.extend(std::iter::repeat_n(card, (self.unseen.count(card) - in_stock).into()));
        }
        let mut state = self.table;
        while free.len() > state.stock.loose().len() {
            held.extend(free.take_any(random));
        }
        for (hand, &unknown) in state.hands.iter_mut().zip(&self.unknown) {
            (0..unknown).filter_map(|_| held.take_any(random)).for_each(|card| hand.add(card));
        }
        state.stock.loose_mut().iter_mut().zip(free.iter()).for_each(|(loose, &card)| *loose = card);
        if state.board.looking {
            state.stock.settle(LOOK_DEPTH, STOCK, random);
        }
        state
    }

    #[inline(always)]
    fn add_unknown(&mut self, seat: Seat, cards: i8) {
        let unknown = &mut self.unknown[seat.index() % SEATS];
        *unknown = unknown.wrapping_add_signed(cards);
    }

    #[inline]
    fn find_in_stock(&mut self, card: Card) {
        self.unseen.remove(card);
        self.stock_limit.remove(card);
    }

    #[inline]
    fn forget_top(&mut self, count: usize) {
        self.table.stock.loosen(count, |card| {
            self.unseen.add(card);
            self.stock_limit.set(card, COPIES.min(self.stock_limit.count(card) + 1));
        });
    }

    fn known_in_stock(&self, card: Card) -> u8 {
        self.table.stock.top().chain(self.table.stock.under()).filter(|&known| known == card).count() as u8
    }

    /// Returns the card, if it is seen or was known.
    #[inline(always)]
    fn leave(&mut self, rules: &DogCards, card: Option<Card>, Spot { zone, index }: Spot) -> Option<Card> {
        if zone == STOCK {
            if index.is_none() {
                self.forget_top(LOOK_DEPTH);
            }
            let known = self.table.stock.remove(index.unwrap_or(0).into());
            return known.or_else(|| card.inspect(|&card| self.find_in_stock(card)));
        }
        let (card, board) = (card?, &mut self.table.board);
        match (zone, rules.hand_in(zone)) {
            (DISCARD, _) => _ = board.take_from_discard(card),
            (MARKET, _) => _ = board.set_market(index?, None),
            (_, Some(seat)) => {
                if !self.table.hand_mut(seat).remove(card) {
                    self.add_unknown(seat, -1);
                    self.unseen.remove(card);
                }
            }
            _ => {
                // A card from the middle is about to be replaced, or belongs to a row that is being cleared.
                let row = board.row_mut(rules.row_in(zone)?);
                if index? + 1 == row.len {
                    row.pop();
                }
            }
        }
        Some(card)
    }

    #[inline(always)]
    fn enter(&mut self, rules: &DogCards, card: Option<Card>, Spot { zone, index }: Spot) -> Option<()> {
        let board = &mut self.table.board;
        match (zone, rules.hand_in(zone), card) {
            (_, Some(seat), None) => self.add_unknown(seat, 1),
            (_, Some(seat), Some(card)) => self.table.hand_mut(seat).add(card),
            (STOCK, ..) => self.table.stock.put_under(card?),
            (DISCARD, ..) => board.add_to_discard(card?),
            (MARKET, ..) => _ = board.set_market(index?, card),
            (.., Some(FOURTEEN)) if rules.clears_rows => *board.row_mut(rules.row_in(zone)?) = Row::CLEARED,
            _ => board.row_mut(rules.row_in(zone)?).set(index?, card?),
        }
        Some(())
    }

    /// The discard pile goes on the stock as known cards, and then the whole order is lost.
    fn shuffle_discard_in(&mut self) {
        if self.table.stock.loose().is_empty() {
            self.stock_limit = Bag::default();
        }
        self.table.board.discard.iter().for_each(|&card| self.table.stock.put_on_top(card));
        self.table.board.clear_discard();
        self.forget_top(DECK_SIZE);
    }

    fn learn(&mut self, rules: &DogCards, fact: Fact) {
        match fact {
            Fact::At { zone: STOCK, card, index } => {
                let is_news = self.table.stock.learn(index.into(), card);
                if is_news {
                    self.find_in_stock(card);
                }
            }
            Fact::AtMost { zone: STOCK, card, count } => {
                self.stock_limit.set(card, COPIES.min(count.saturating_sub(self.known_in_stock(card))));
            }
            Fact::AtLeast { zone, card, count } => {
                let Some(seat) = rules.hand_in(zone) else { return };
                for _ in self.table.hand(seat).count(card)..count {
                    self.table.hand_mut(seat).add(card);
                    self.add_unknown(seat, -1);
                    self.unseen.remove(card);
                }
            }
            _ => {}
        }
    }
}

impl Knowledge<DogCards> for Known {
    type State = State;

    fn new(_: &DogCards, seat: Option<Seat>) -> Known {
        let deck = Bag::full(COPIES);
        Known { seat, table: State::default(), unknown: [0; SEATS], unseen: deck, stock_limit: deck }
    }

    #[inline(always)]
    fn observe(&mut self, rules: &DogCards, event: Event) {
        let Board { turn, turns_played: played, looking, outcome: ended, .. } = &mut self.table.board;
        match event {
            Event::Card { card, from, to } => {
                let card = match from {
                    Some(from) => self.leave(rules, card, from),
                    None => card.inspect(|&card| _ = self.unseen.remove(card)),
                };
                self.enter(rules, card, to);
            }
            Event::Shuffle { from: None, count, .. } => self.table.stock.shuffle_in((0..count).map(Card)),
            Event::Shuffle { .. } => self.shuffle_discard_in(),
            Event::Show { card: Some(card), at: Spot { zone, index: Some(index) } } => {
                self.learn(rules, Fact::At { zone, card, index });
            }
            Event::Learn(fact) => self.learn(rules, fact),
            Event::Turn { seat, phase, turns_played } => {
                (*turn, *played, *looking) = (seat, turns_played, phase == "pick")
            }
            Event::End { outcome, .. } if outcome.is_stop() => *ended = Some(outcome),
            Event::End { outcome, turns_played } => (*ended, *played, *looking) = (Some(outcome), turns_played, false),
            _ => {}
        }
    }

    fn in_public(&self, seat: Seat, event: Event) -> Option<Event> {
        match event {
            Event::Card { from, to, .. } if to.zone == hand_of(seat) && from.is_none_or(|from| from.zone == STOCK) => {
                let from = if self.table.board.looking { Some(STOCK.anywhere()) } else { from };
                Some(Event::Card { card: None, from, to })
            }
            Event::Show { .. } => None,
            _ => Some(event),
        }
    }

    fn sample(&self, _: &DogCards, random: &mut Random) -> State {
        let (unseen, mut for_stock) = (self.unseen.counts(), self.may_be_in_stock());
        if for_stock != *unseen {
            for_stock = left_for_stock(unseen, for_stock, self.unknown.iter().copied().map(usize::from).sum(), random);
        }
        self.deal_unseen(for_stock, random)
    }

    #[inline(never)]
    fn imagine(&self, _: &DogCards) -> State {
        self.deal_unseen(self.may_be_in_stock(), &mut Random::new(0))
    }

    #[inline(never)]
    fn facts(&self, rules: &DogCards, tell: &mut dyn FnMut(Fact)) {
        let stock: &Stock<DECK_SIZE> = &self.table.stock;
        for seat in Seat::all(rules.players).filter(|&seat| Some(seat) != self.seat) {
            self.table
                .hand(seat)
                .entries()
                .for_each(|(card, count)| tell(Fact::AtLeast { zone: hand_of(seat), card, count }));
        }
        // From each end inwards, which is the order in which they can be learnt.
        let bottom_up = (0..stock.len() as u8).rev().zip(stock.under().rev());
        (0..).zip(stock.top()).chain(bottom_up).for_each(|(index, card)| tell(Fact::At { zone: STOCK, card, index }));
        for (card, unseen) in self.unseen.entries().filter(|_| !stock.loose().is_empty()) {
            if self.stock_limit.count(card) < unseen {
                tell(Fact::AtMost {
                    zone: STOCK,
                    card,
                    count: self.stock_limit.count(card) + self.known_in_stock(card),
                });
            }
        }
    }

    #[inline(always)]
    fn encode<C: Cell>(&self, rules: &DogCards, players: u8, tensor: &mut Tensor<C>) {
        let rules = DogCards { players, ..*rules };
        let (table, board, me) = (&self.table, &self.table.board, self.seat.unwrap_or_default());
        let seats = me.round(rules.players);
        let own_rows = if rules.has_teams() { 1 } else { 2 };
        let rows = (0..usize::from(rules.players * own_rows)).map(|n| {
            let id = 2 * me.0 + n as u8 * (3 - own_rows);
            board.row(RowId(if id < 2 * rules.players { id } else { id - 2 * rules.players }))
        });
        // Quicker here than `mark_card`, which spares a branch by copying a whole row.
        let mark = |card: Option<Card>, row: &mut [C; KINDS]| {
            card.and_then(|card| row.get_mut(card.index())).into_iter().for_each(|cell| *cell = C::ONE);
        };

        tensor.counts("hands", COPIES, seats.clone().map(|seat| *table.hand(seat).counts()));
        tensor.marks("row_lengths", rows.clone(), |row, cells: &mut [C; LENGTH as usize + 1]| {
            cells[usize::from(row.len)] = C::ONE
        });
        tensor.marks("row_jokers", rows.clone(), |row, cells: &mut [C; LENGTH as usize - 1]| {
            mark_bits(row.jokers.into(), cells);
        });
        tensor.flags("row_thirteens", rows.map(|row| row.starts_with_thirteen));
        tensor.marks("market", &board.market, |&card, row| mark(card, row));
        tensor.counts("discard", COPIES, [*board.discarded.counts()]);
        tensor.counts("unseen", COPIES, [*self.unseen.counts()]);
        tensor.counts("stock_limit", COPIES, [self.may_be_in_stock()]);
        tensor.marks("stock_top", 0..LOOK_DEPTH, |depth, row| mark(table.stock.known_at(depth), row));
        tensor.counts("stock", DECK_SIZE as u8, [[table.stock.len() as u8]]);
        tensor.flags("looking", [board.looking]);
        tensor.shares("turns_played", u8::MAX, [board.turns_played as f32 / rules.max_turns as f32]);
        tensor.flags("turn", seats.map(|seat| board.outcome.is_none() && board.turn == seat));
    }
}
