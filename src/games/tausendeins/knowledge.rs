//! What a seat knows. It forgets nothing: every card is played openly, and a reply can prove a card absent only once
//! the stock is gone, when the other hand is just the cards not yet seen.

use super::cards::{self, Cards};
use super::options::Tausendeins;
use super::state::{PerSeat, State, other};
use super::zones::{STOCK, TRICK, hand_of};
use crate::model::{Card, Cell, Chance, Event, Fact, Knowledge, Seat, Tensor, Zone, mark_bits};
use crate::support::Random;

#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub seat: Option<Seat>,
    /// The table with only the known cards in the hands, and no stock.
    pub table: State,
    /// How many more cards each hand has.
    pub unknown: PerSeat<u8>,
}

impl Known {
    /// The cards that may be in the stock, or unknown in a hand.
    #[inline]
    pub fn unseen(&self) -> Cards {
        let State { hands, won, lead, .. } = self.table;
        Cards::ALL - hands.0[0] - hands.0[1] - won.0[0] - won.0[1] - lead.map_or(Cards::NONE, Cards::only)
    }

    /// The number of cards in the stock, for the seat to move.
    pub fn stock(&self) -> usize {
        self.unseen().len().saturating_sub(self.unknown[other(self.table.turn)].into())
    }

    /// The table as the seat to move knows it, fit for asking what is legal: while the stock lasts, every unseen card
    /// lies in it, and afterwards they are the other hand.
    pub fn as_table(&self) -> State {
        let (mut table, waiting) = (self.table, other(self.table.turn));
        if self.stock() > 0 {
            table.stock.loose = self.unseen();
        } else {
            table.hands[waiting] |= self.unseen();
        }
        table
    }

    /// What the mover knows of `state`, without replaying its events.
    #[cfg(any(test, feature = "train"))]
    pub fn to_mover(state: &State) -> Known {
        let (mut table, waiting) = (State { stock: Default::default(), ..*state }, other(state.turn));
        table.hands[waiting] = state.hands[waiting] & state.melded();
        let mut unknown = PerSeat::default();
        unknown[waiting] = (state.hands[waiting] - state.melded()).len() as u8;
        Known { seat: Some(state.turn), table, unknown }
    }

    #[inline]
    fn place_in_hand(&mut self, seat: Seat, cards: Cards) {
        let news = cards & self.unseen();
        self.table.hands[seat] |= news;
        self.unknown[seat] = self.unknown[seat].saturating_sub(news.len() as u8);
    }

    #[inline(always)]
    fn see(&mut self, card: Card, from: Option<Zone>, to: Zone) {
        let table = &mut self.table;
        if let Some(Zone(zone @ 2..4)) = from {
            let seat = Seat(zone - 2);
            self.unknown[seat] = self.unknown[seat].wrapping_sub(u8::from(!table.hands[seat].contains(card)));
            table.hands[seat] -= Cards::only(card);
        }
        match to {
            TRICK => table.lead = table.lead.or(Some(card)),
            Zone(2..4) => table.hands[Seat(to.0 - 2)] |= Cards::only(card),
            _ => {
                table.won[Seat(to.0 % 2)] |= Cards::only(card);
                table.points[Seat(to.0 % 2)] += cards::points(card);
            }
        }
    }
}

#[inline(always)]
fn mark<C: Cell, const CARDS: usize>(cards: Cards, row: &mut [C; CARDS]) {
    mark_bits(cards.0.into(), row);
}

impl Knowledge<Tausendeins> for Known {
    type State = State;

    fn new(_: &Tausendeins, seat: Option<Seat>) -> Known {
        Known { seat, table: State::default(), unknown: PerSeat::default() }
    }

    #[inline(always)]
    fn observe(&mut self, rules: &Tausendeins, event: Event) {
        match event {
            Event::Deal { dealer } => {
                let (dealer, scores) = (dealer.unwrap_or_default(), self.table.scores);
                *self = Known { table: State { dealer, scores, ..State::default() }, ..Known::new(rules, self.seat) };
            }
            Event::Card { card: Some(card), from, to } => self.see(card, from.map(|from| from.zone), to.zone),
            Event::Card { card: None, to, .. } => {
                let unknown = &mut self.unknown[Seat(to.zone.0 % 2)];
                *unknown = unknown.wrapping_add(1);
            }
            Event::Meld(meld) => {
                rules.meld(&mut self.table, meld.seat, meld.suit);
                self.place_in_hand(meld.seat, Cards::pair(meld.suit));
            }
            Event::Learn(Fact::AtLeast { zone: Zone(zone @ 2..4), card, count: 1.. }) => {
                self.place_in_hand(Seat(zone - 2), Cards::only(card));
            }
            Event::Trick { .. } => self.table.lead = None,
            Event::Score { seat, total, .. } => self.table.scores[seat] = total,
            Event::Turn { seat, .. } => self.table.turn = seat,
            Event::End { .. } => self.table.over = true,
            _ => {}
        }
    }

    fn in_public(&self, seat: Seat, event: Event) -> Option<Event> {
        match event {
            Event::Card { from, to, .. } if to.zone == hand_of(seat) => Some(Event::Card { card: None, from, to }),
            _ => Some(event),
        }
    }

    #[inline]
    fn sample(&self, _: &Tausendeins, random: &mut Random) -> State {
        let (mut state, mut unseen) = (self.table, self.unseen());
        for seat in Seat::all(2) {
            for _ in 0..self.unknown[seat] {
                let card = Cards::only(random.card_in(unseen.0, STOCK));
                unseen -= card;
                state.hands[seat] |= card;
            }
        }
        state.stock.loose = unseen;
        state
    }

    #[inline(never)]
    fn facts(&self, _: &Tausendeins, tell: &mut dyn FnMut(Fact)) {
        for seat in Seat::all(2).filter(|&seat| Some(seat) != self.seat) {
            self.table.hands[seat].iter().for_each(|card| tell(Fact::AtLeast { zone: hand_of(seat), card, count: 1 }));
        }
    }

    #[inline(always)]
    fn encode<C: Cell>(&self, rules: &Tausendeins, _: u8, tensor: &mut Tensor<C>) {
        let (table, me) = (&self.table, self.seat.unwrap_or_default());
        let seats = [me, other(me)];
        let stock = self.unseen().len() - usize::from(self.unknown.0[0] + self.unknown.0[1]);
        tensor.marks("hands", seats.map(|seat| table.hands[seat]), mark::<C, 24>);
        tensor.marks("won", seats.map(|seat| table.won[seat]), mark::<C, 24>);
        tensor.marks("unseen", [self.unseen()], mark::<C, 24>);
        tensor.marks("lead", [table.lead.map_or(Cards::NONE, Cards::only)], mark::<C, 24>);
        // The lowest rank has a card of each suit.
        tensor.marks("trump", [table.trump], mark::<C, 4>);
        tensor.marks("melds", seats, |seat, row: &mut [C; 4]| {
            table.melds.iter().for_each(|meld| row[meld.1 as usize] = C::count((meld.0 == seat).into(), 1));
        });
        tensor.shares("points", 200, seats.map(|seat| table.points[seat] as f32 / 400.0));
        tensor.shares("scores", 100, seats.map(|seat| table.scores[seat] as f32 / rules.target.max(400) as f32));
        tensor.counts("stock", 8, [[stock as u8]]);
        tensor.flags("dealer", [table.dealer == me]);
        tensor.flags("turn", [!table.over && table.turn == me]);
    }
}
