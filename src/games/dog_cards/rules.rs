//! The game as the engine sees it: its entry in the catalogue, its zones and its gestures.

use super::cards::{self, ROBBER, SEVEN};
use super::market::POSITIONS;
use super::moves::{self, Intent};
use super::options::DogCards;
use super::row::{LENGTH, RowId};
use super::state::State;
use super::zones::{DISCARD, MARKET, STOCK, hand_of};
use super::{knowledge, legal, position, reasons};
use crate::model::*;
use crate::support::*;

impl Rules for DogCards {
    const INFO: &'static GameInfo = &GameInfo {
        name: "dog-cards",
        options: &[
            OptionInfo::number("players", 2, 2, 4),
            OptionInfo::flag("joker_starts", true),
            OptionInfo::flag("thirteen_starts", false),
            OptionInfo::choice("complete_rows", &["stay", "cleared"]),
            OptionInfo::number("max_turns", 2000, 1, 100_000),
            OptionInfo::first(4),
        ],
        cards: &cards::DECK,
        move_count: Self::MOVES.len(),
        endings: &["rows_finished", "turn_limit", RESIGNED, ABANDONED],
        phases: &["act", "pick"],
        topics: &[RESIGNED, "row_finished"],
        fields: position::FIELDS,
        phrases: phrases!("dog_cards"),
    };
    const MOVES: &'static [Intent] = &moves::ALL;

    type State = State;
    type Intent = Intent;
    type Moves = MoveBits<5>;
    type Knowledge = knowledge::Known;

    fn new(options: &[u32; MAX_OPTIONS]) -> Self {
        let [players, joker_starts, thirteen_starts, complete_rows, max_turns, first, ..] = *options;
        let starters =
            cards::bit(cards::ONE_ELEVEN) | joker_starts << cards::JOKER.0 | thirteen_starts << cards::THIRTEEN.0;
        DogCards {
            players: players as u8,
            starters,
            clears_rows: complete_rows == 1,
            max_turns,
            first: Seat(first as u8),
        }
    }

    #[inline]
    fn players(&self) -> u8 {
        self.players
    }

    /// A turn has two moves at most.
    fn most_moves(&self) -> u32 {
        2 * self.max_turns
    }

    #[inline]
    fn team(&self, seat: Seat) -> u8 {
        if self.has_teams() { seat.0 % 2 } else { seat.0 }
    }

    #[inline]
    fn deal(&self, chance: &mut impl Chance, events: &mut impl Events) -> State {
        self.dealt(chance, events)
    }

    #[inline]
    fn turn(&self, state: &State) -> Option<Seat> {
        state.board.outcome.is_none().then_some(state.board.turn)
    }

    #[inline]
    fn standing(&self, State { board, .. }: &State) -> Standing {
        let phase = if board.looking { "pick" } else { "act" };
        board.outcome.map_or(Standing::Turn { seat: board.turn, phase }, Standing::Over)
    }

    #[inline]
    fn turns_played(&self, state: &State) -> u32 {
        state.board.turns_played
    }

    #[inline]
    fn score(&self, state: &State, seat: Seat) -> i32 {
        self.rows_of(seat).iter().map(|&row| i32::from(state.board.row(row).len)).sum()
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn legal(&self, state: &State) -> MoveBits<5> {
        legal::moves(self, state)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn apply(&self, state: &mut State, mv: Move, chance: &mut impl Chance, events: &mut impl Events) {
        if let Some(&intent) = Self::MOVES.get(mv.index()) {
            self.act(state, intent, chance, events);
        }
    }

    #[inline]
    fn settle(&self, state: &mut State, random: &mut Random) {
        state.stock.settle(usize::MAX, STOCK, random);
    }

    fn refusal(&self, state: &State, intent: Intent) -> Refusal {
        legal::refusal(self, state, intent)
    }

    fn reason(&self, known: &knowledge::Known, intent: Intent) -> Option<Reason> {
        reasons::reason(self, known, intent)
    }

    fn zone(&self, zone: Zone) -> Option<ZoneInfo> {
        Some(match (zone, self.hand_in(zone)) {
            (STOCK, _) => ZoneInfo::STOCK,
            (DISCARD, _) => ZoneInfo::open(ZoneKind::Discard, Layout::Pile, 0),
            (MARKET, _) => {
                ZoneInfo { groups: &[5, 5, 3], ..ZoneInfo::open(ZoneKind::Market, Layout::Slots, POSITIONS) }
            }
            (_, Some(seat)) => ZoneInfo::hand(seat).unordered(),
            _ => {
                let row = self.row_in(zone)?;
                ZoneInfo {
                    letter: Some(row.letter()),
                    ..ZoneInfo::open(ZoneKind::Row, Layout::Run, LENGTH).of(row.owner())
                }
            }
        })
    }

    fn lay_out(&self, state: &State, view: &mut View) {
        let board = &state.board;
        view.add_slots(state.stock.slots());
        view.add_cards(board.discard.iter().rev().copied());
        view.add_places(board.market);
        Seat::all(self.players).for_each(|seat| view.add_cards(state.hand(seat).cards()));
        self.rows().for_each(|row| view.add_cards(self.cards_in(board.row(row))));
    }

    fn action(&self, seat: Seat, intent: Intent) -> Action {
        let hand = hand_of(seat).anywhere();
        let row = |id: RowId, index| self.rows().any(|row| row == id).then(|| Spot { zone: self.zone_of(id), index });
        let (card, from, to) = match intent {
            Intent::Discard(card) => (card, hand, Some(DISCARD.anywhere())),
            Intent::Fetch(card) => (card, DISCARD.anywhere(), Some(hand)),
            Intent::Pick(card) => (card, STOCK.anywhere(), Some(hand)),
            Intent::Look => (SEVEN, hand, Some(STOCK.anywhere())),
            Intent::Rob(id) => (ROBBER, hand, row(id, None)),
            Intent::Buy(position, card) => (card, hand, Some(MARKET.at(position))),
            Intent::Lay(card, id) => (card, hand, row(id, None)),
            Intent::Swap(card, id, place) => (card, hand, row(id, Some(place))),
        };
        Action { verb: intent.verb(), card: Some(card), from: Some(from), to }
    }

    fn gesture(&self, state: &State, card: Option<Card>, from: Spot, to: Spot) -> Option<Intent> {
        let (card, hand) = (card?, hand_of(state.board.turn));
        match (from.zone, to.zone, self.row_in(to.zone)) {
            (DISCARD, zone, _) if zone == hand => Some(Intent::Fetch(card)),
            (STOCK, zone, _) if zone == hand => Some(Intent::Pick(card)),
            (zone, ..) if zone != hand => None,
            (_, DISCARD, _) => Some(Intent::Discard(card)),
            (_, STOCK, _) => (card == SEVEN).then_some(Intent::Look),
            (_, MARKET, _) => Some(Intent::Buy(to.index?, card)),
            (.., Some(row)) if card == ROBBER => Some(Intent::Rob(row)),
            (.., row) => Some(match to.index {
                Some(place) if state.board.row(row?).has_joker(place) => Intent::Swap(card, row?, place),
                _ => Intent::Lay(card, row?),
            }),
        }
    }

    fn read_position(&self, reader: &mut PositionReader) -> Result<State> {
        position::read(self, reader)
    }

    fn write_position(&self, state: &State, fields: &mut Fields) {
        position::write(self, state, fields);
    }

    fn resume(&self, state: &mut State, chance: &mut impl Chance, events: &mut impl Events) {
        if state.board.looking {
            state.show_top(chance, events);
        }
    }
}
