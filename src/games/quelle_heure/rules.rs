//! The game as the engine sees it: its entry in the catalogue, its zones and its gestures.

use super::moves::{self, Intent};
use super::options::{Leftovers, QuelleHeure};
use super::row::SLOTS;
use super::state::State;
use super::zones::{BOX, STOCK, TAKEN, hand_of, owner, row_of};
use super::{cards, knowledge, legal, position, reasons, remarks};
use crate::model::*;
use crate::support::*;

impl Rules for QuelleHeure {
    const INFO: &'static GameInfo = &GameInfo {
        name: "quelle-heure",
        options: &[
            OptionInfo::number("players", 2, 2, 4),
            OptionInfo::choice("placing", &["free", "ordered"]),
            OptionInfo::choice("stock", &["hours", "all", "none"]),
            OptionInfo::number("max_turns", 500, 1, 100_000),
            OptionInfo::first(4),
        ],
        cards: &cards::DECK,
        move_count: Self::MOVES.len(),
        endings: &["row_complete", "empty_hand", "turn_limit", RESIGNED, ABANDONED],
        phases: &["take", "place", "shift"],
        topics: &[RESIGNED, "hour", "ghost", "no_hours"],
        fields: position::FIELDS,
        phrases: phrases!("quelle_heure"),
    };
    const MOVES: &'static [Intent] = &moves::ALL;

    type State = State;
    type Intent = Intent;
    type Moves = MoveBits<2>;
    type Knowledge = knowledge::Known;

    fn new(&[players, placing, stock, max_turns, first, ..]: &[u32; MAX_OPTIONS]) -> Self {
        let stock = [Leftovers::Hours, Leftovers::All, Leftovers::None][stock as usize];
        QuelleHeure {
            players: players as u8,
            only_fitting_slots: placing == 1,
            stock,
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
    fn deal(&self, chance: &mut impl Chance, events: &mut impl Events) -> State {
        self.dealt(chance, events)
    }

    #[inline]
    fn turn(&self, state: &State) -> Option<Seat> {
        state.board.outcome.is_none().then_some(state.board.turn)
    }

    #[inline]
    fn standing(&self, State { board, .. }: &State) -> Standing {
        let phase = match board.taken {
            Some(_) => "place",
            None if board.shifted => "shift",
            None => "take",
        };
        board.outcome.map_or(Standing::Turn { seat: board.turn, phase }, Standing::Over)
    }

    #[inline]
    fn turns_played(&self, state: &State) -> u32 {
        state.board.turns_played
    }

    #[inline]
    fn score(&self, state: &State, seat: Seat) -> i32 {
        state.board.row(seat).placed().into()
    }

    #[inline(always)]
    fn legal(&self, state: &State) -> MoveBits<2> {
        legal::moves(self, state)
    }

    #[inline(always)]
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

    fn remark(&self, view: &View) -> Option<Remark> {
        remarks::remark(self, view)
    }

    fn why_not_won(&self, view: &View, seat: Seat) -> Option<&'static str> {
        remarks::why_not_won(view, seat)
    }

    #[inline]
    fn hand_to_arrange<'a>(&self, state: &'a mut State, seat: Seat) -> Option<(Zone, &'a mut [Card])> {
        Some((hand_of(seat), state.hand_mut(seat)))
    }

    fn reason(&self, known: &knowledge::Known, intent: Intent) -> Option<Reason> {
        reasons::reason(self, known, intent)
    }

    fn zone(&self, zone: Zone) -> Option<ZoneInfo> {
        Some(match zone {
            STOCK => ZoneInfo::STOCK,
            BOX => ZoneInfo::new(ZoneKind::Box, Layout::Pile, Visibility::Nobody).unordered(),
            TAKEN => ZoneInfo::open(ZoneKind::Taken, Layout::Run, 1),
            _ if owner(zone).0 >= self.players => return None,
            _ if zone == hand_of(owner(zone)) => ZoneInfo::hand(owner(zone)),
            _ => ZoneInfo::open(ZoneKind::Row, Layout::Slots, SLOTS).of(owner(zone)),
        })
    }

    fn lay_out(&self, state: &State, view: &mut View) {
        view.add_slots(state.stock.slots());
        view.add_cards(state.boxed.cards());
        view.add_cards(state.board.taken);
        for seat in Seat::all(self.players) {
            view.add_cards(state.hand(seat).iter().copied());
            view.add_places(state.board.row(seat).slots());
        }
    }

    fn action(&self, seat: Seat, intent: Intent) -> Action {
        let (row, taken) = (row_of(seat), Some(TAKEN.at(0)));
        let (from, to) = match intent {
            Intent::Take(index) => (Some(hand_of(seat.previous(self.players)).at(index)), Some(TAKEN.anywhere())),
            Intent::Place(slot) => (taken, Some(row.at(slot))),
            Intent::Pass => (taken, None),
            Intent::Shift(from, to) | Intent::Swap(from, to) => (Some(row.at(from)), Some(row.at(to))),
            Intent::Done => (None, None),
        };
        Action { verb: intent.verb(), card: None, from, to }
    }

    fn gesture(&self, state: &State, _: Option<Card>, from: Spot, to: Spot) -> Option<Intent> {
        let seat = state.board.turn;
        let slot = |spot: Spot| spot.index.filter(|_| spot.zone == row_of(seat));
        match (slot(from), slot(to)) {
            (Some(a), Some(b)) if state.board.row(seat).get(b).is_some() => Some(Intent::Swap(a.min(b), a.max(b))),
            (Some(from), Some(to)) => Some(Intent::Shift(from, to)),
            (_, Some(slot)) if from.zone == TAKEN => Some(Intent::Place(slot)),
            _ => from.index.filter(|_| from.zone == hand_of(seat.previous(self.players))).map(Intent::Take),
        }
    }

    fn read_position(&self, reader: &mut PositionReader) -> Result<State> {
        position::read(self, reader)
    }

    fn write_position(&self, state: &State, fields: &mut Fields) {
        position::write(self, state, fields);
    }
}
