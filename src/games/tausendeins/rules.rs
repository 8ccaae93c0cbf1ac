//! The game as the engine sees it: its entry in the catalogue, its zones and its gestures.

use super::moves::{self, Intent};
use super::options::Tausendeins;
use super::state::{State, other};
use super::zones::{STOCK, TRICK, hand_of};
use super::{cards, knowledge, legal, position, reasons};
use crate::model::*;
use crate::support::*;

impl Rules for Tausendeins {
    const INFO: &'static GameInfo = &GameInfo {
        name: "tausendeins",
        options: &[
            OptionInfo::number("players", 2, 2, 2),
            OptionInfo::number("target", 1000, 0, 100_000),
            OptionInfo::choice("melds", &["suit", "order"]),
            OptionInfo::choice("follow", &["beat", "suit"]),
            OptionInfo::first(2),
        ],
        cards: &cards::DECK,
        move_count: Self::MOVES.len(),
        endings: &["target", "tie", RESIGNED, ABANDONED],
        phases: &["lead", "reply"],
        topics: &[RESIGNED],
        fields: position::FIELDS,
        phrases: phrases!("tausendeins"),
    };
    const MOVES: &'static [Intent] = &moves::ALL;

    type State = State;
    type Intent = Intent;
    type Moves = MoveBits<1>;
    type Knowledge = knowledge::Known;

    fn new(&[_, target, melds, follow, first, ..]: &[u32; MAX_OPTIONS]) -> Self {
        Tausendeins {
            target: target as i32,
            melds_by_order: melds == 1,
            must_follow_suit: follow == 1,
            first: Seat(first as u8),
        }
    }

    #[inline]
    fn players(&self) -> u8 {
        2
    }

    /// A deal has 24 moves, and adds at least 120 points to the two totals.
    fn most_moves(&self) -> u32 {
        24 * (2 * self.target as u32 / 120 + 1)
    }

    #[inline]
    fn deal(&self, chance: &mut impl Chance, events: &mut impl Events) -> State {
        State::dealt(other(self.first), [0, 0], chance, events)
    }

    #[inline]
    fn turn(&self, state: &State) -> Option<Seat> {
        (!state.over).then_some(state.turn)
    }

    #[inline]
    fn standing(&self, state: &State) -> Standing {
        match state.over {
            true => Standing::Over(state.outcome()),
            false => Standing::Turn { seat: state.turn, phase: if state.lead.is_some() { "reply" } else { "lead" } },
        }
    }

    #[inline]
    fn score(&self, state: &State, seat: Seat) -> i32 {
        state.scores[seat]
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn legal(&self, state: &State) -> MoveBits<1> {
        legal::moves(self, state)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn apply(&self, state: &mut State, mv: Move, chance: &mut impl Chance, events: &mut impl Events) {
        let intent = Intent::numbered(mv);
        match state.lead {
            None => self.lead(state, intent, events),
            Some(lead) => self.reply(state, lead, intent.card, chance, events),
        }
    }

    #[inline]
    fn settle(&self, state: &mut State, random: &mut Random) {
        state.stock.settle(random);
    }

    fn refusal(&self, state: &State, intent: Intent) -> Refusal {
        legal::refusal(self, state, intent)
    }

    fn reason(&self, known: &knowledge::Known, intent: Intent) -> Option<Reason> {
        reasons::reason(self, known, intent)
    }

    fn zone(&self, zone: Zone) -> Option<ZoneInfo> {
        Some(match zone {
            STOCK => ZoneInfo::STOCK,
            TRICK => ZoneInfo::open(ZoneKind::Trick, Layout::Run, 2),
            Zone(2..4) => ZoneInfo::hand(Seat(zone.0 - 2)).unordered(),
            Zone(4..6) => ZoneInfo::open(ZoneKind::Won, Layout::Pile, 0).of(Seat(zone.0 - 4)).unordered(),
            _ => return None,
        })
    }

    fn lay_out(&self, state: &State, view: &mut View) {
        view.add_slots(state.stock.top().map(Slot::Card).chain(state.stock.loose.iter().map(|_| Slot::Hidden)));
        view.add_cards(state.lead);
        state.hands.0.iter().chain(&state.won.0).for_each(|cards| view.add_cards(cards.iter()));
        view.points.extend(state.points.0);
        view.melds.extend(self.melds(state));
        view.trump = state.melds.last().map(|&(_, suit)| suit);
        view.dealer = Some(state.dealer);
    }

    fn action(&self, seat: Seat, intent: Intent) -> Action {
        let (from, to) = (hand_of(seat).anywhere(), TRICK.anywhere());
        Action { verb: intent.verb(), card: Some(intent.card), from: Some(from), to: Some(to) }
    }

    fn gesture(&self, state: &State, card: Option<Card>, from: Spot, to: Spot) -> Option<Intent> {
        card.filter(|_| from.zone == hand_of(state.turn) && to.zone == TRICK).map(|card| Intent { card, meld: false })
    }

    fn read_position(&self, reader: &mut PositionReader) -> Result<State> {
        position::read(self, reader)
    }

    fn write_position(&self, state: &State, fields: &mut Fields) {
        position::write(state, fields);
    }
}
