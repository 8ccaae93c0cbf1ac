//! The cards, the moves, and the rules.

use super::knowledge;
use super::state::{CARDS, HighCard, SHOWN, STOCK, State, hand_of};
use crate::model::*;
use crate::support::*;
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub struct Intent(Card);

impl Notation for Intent {
    fn parse(words: &[&str], card: &dyn Fn(&str) -> Option<Card>) -> Option<Intent> {
        let &["show", name] = words else { return None };
        card(name).map(Intent)
    }

    fn verb(self) -> &'static str {
        "show"
    }
}

impl fmt::Display for Intent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "show {}", HighCard::INFO.card_name(self.0))
    }
}

const DECK_AND_MOVES: ([CardInfo; CARDS], [Intent; CARDS]) = {
    let names = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];
    let blank = CardInfo {
        name: "",
        rank: "",
        face: "number",
        suit: None,
        colour: Colour::Blue,
        special: false,
        value: 0,
        copies: 1,
    };
    let (mut deck, mut moves, mut n) = ([blank; CARDS], [Intent(Card(0)); CARDS], 0);
    while n < CARDS {
        (deck[n], moves[n]) =
            (CardInfo { name: names[n], rank: names[n], value: n as u8 + 1, ..blank }, Intent(Card(n as u8)));
        n += 1;
    }
    (deck, moves)
};

impl HighCard {
    /// Never 0, and visibly so: dividing by it has no path to a panic. `% 3` does the same for an index.
    fn seats(&self) -> usize {
        usize::from(self.players).max(1)
    }

    /// The seat that shows a card after `shown` others.
    fn shower(&self, shown: usize) -> Seat {
        Seat(((self.first + shown) % self.seats()) as u8)
    }
}

impl Rules for HighCard {
    const INFO: &'static GameInfo = &GameInfo {
        name: "high-card",
        options: &[OptionInfo::number("players", 2, 2, 3), OptionInfo::number("rounds", 3, 1, 3), OptionInfo::first(3)],
        cards: &DECK_AND_MOVES.0,
        move_count: CARDS,
        endings: &["last_round", RESIGNED, ABANDONED],
        phases: &["show"],
        topics: &[RESIGNED],
        fields: &[("hands", Shape::List), ("shown", Shape::List), ("stock", Shape::List)],
        phrases: phrases!("fourth_game"),
    };
    const MOVES: &'static [Intent] = &DECK_AND_MOVES.1;

    type State = State;
    type Intent = Intent;
    type Moves = MoveBits<1>;
    type Knowledge = knowledge::Known;

    fn new(&[players, rounds, first, ..]: &[u32; MAX_OPTIONS]) -> Self {
        HighCard { players: players as u8, rounds: rounds as usize, first: first as usize }
    }

    fn players(&self) -> u8 {
        self.players
    }

    fn most_moves(&self) -> u32 {
        self.rounds as u32 * u32::from(self.players)
    }

    fn deal(&self, chance: &mut impl Chance, events: &mut impl Events) -> State {
        events.announce(Event::Deal { dealer: None });
        events.announce(Event::Shuffle { from: None, to: STOCK, count: CARDS as u8 });
        let mut state = State { stock: Stock::new(&[], (0..CARDS as u8).map(Card), &[]), ..State::default() };
        for seat in Seat::all(self.players).flat_map(|seat| [seat; 3]) {
            if let Some(card) = state.stock.draw(hand_of(seat), chance) {
                state.hands[seat.index() % 3].add(card);
                events.move_hidden(card, STOCK.at(0), hand_of(seat).anywhere(), seat);
            }
        }
        state
    }

    fn turn(&self, state: &State) -> Option<Seat> {
        let shown = state.shown.len();
        (shown < self.rounds * self.seats()).then_some(self.shower(shown))
    }

    fn standing(&self, state: &State) -> Standing {
        if let Some(seat) = self.turn(state) {
            return Standing::Turn { seat, phase: "show" };
        }
        let seats = Seat::all(self.players);
        let leads = |&seat: &Seat| {
            seats.clone().all(|other| other == seat || self.score(state, seat) > self.score(state, other))
        };
        Standing::Over(Outcome { winners: seats.clone().filter(leads).collect(), ending: "last_round" })
    }

    fn score(&self, state: &State, seat: Seat) -> i32 {
        let rises = state.shown.windows(2).enumerate().filter(|(_, pair)| pair[1] > pair[0]);
        rises.filter(|(before, _)| self.shower(before + 1) == seat).count() as i32
    }

    fn legal(&self, state: &State) -> MoveBits<1> {
        MoveBits([self.turn(state).map_or(0, |seat| state.hands[seat.index() % 3].kinds().into())])
    }

    fn apply(&self, state: &mut State, mv: Move, _: &mut impl Chance, events: &mut impl Events) {
        let (seat, card) = (self.turn(state).unwrap_or_default(), Card(mv.0 as u8));
        events.move_open(card, hand_of(seat).anywhere(), SHOWN.at(state.shown.len() as u8));
        state.hands[seat.index() % 3].remove(card);
        state.shown.push(card);
    }

    fn settle(&self, state: &mut State, random: &mut Random) {
        state.stock.settle(usize::MAX, STOCK, random);
    }

    fn refusal(&self, _: &State, Intent(card): Intent) -> Refusal {
        Refusal::new("not_in_hand").card(card)
    }

    fn zone(&self, zone: Zone) -> Option<ZoneInfo> {
        match zone {
            STOCK => Some(ZoneInfo::STOCK),
            SHOWN => Some(ZoneInfo::open(ZoneKind::Trick, Layout::Run, 3 * self.players)),
            _ => (zone.0 - 2 < self.players).then(|| ZoneInfo::hand(Seat(zone.0 - 2)).unordered()),
        }
    }

    fn lay_out(&self, state: &State, view: &mut View) {
        view.add_slots(state.stock.slots());
        view.add_cards(state.shown.iter().copied());
        for seat in Seat::all(self.players) {
            view.add_cards(state.hands[seat.index() % 3].cards());
        }
    }

    fn action(&self, seat: Seat, Intent(card): Intent) -> Action {
        Action { verb: "show", card: Some(card), from: Some(hand_of(seat).anywhere()), to: Some(SHOWN.anywhere()) }
    }

    fn gesture(&self, _: &State, card: Option<Card>, _: Spot, to: Spot) -> Option<Intent> {
        card.filter(|_| to.zone == SHOWN).map(Intent)
    }

    fn read_position(&self, reader: &mut PositionReader) -> Result<State> {
        let mut state = State { shown: reader.pile("shown")?.into_iter().collect(), ..State::default() };
        for (seat, hand) in reader.piles("hands")?.into_iter().enumerate() {
            if hand.len() + (0..state.shown.len()).filter(|&n| self.shower(n).index() == seat).count() != 3 {
                return Err(bad_position(format!("seat {seat} must have three cards, in hand or shown")));
            }
            state.hands[seat] = hand.into_iter().collect();
        }
        state.stock = Stock::new(&reader.pile("stock")?, reader.unnamed(), &[]);
        Ok(state)
    }

    fn write_position(&self, state: &State, fields: &mut Fields) {
        let hands = state.hands.iter().take(self.players.into()).map(|hand| cards_json(Self::INFO, hand.cards()));
        fields.add("hands", Json::list(hands));
        fields.add("shown", cards_json(Self::INFO, state.shown.iter().copied()));
        fields.add("stock", cards_json(Self::INFO, state.stock.top()));
    }
}
