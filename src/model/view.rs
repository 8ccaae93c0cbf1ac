//! The table as one viewer sees it.

use super::{Card, MAX_SEATS, Seat, Seats, Suit, Viewer, Zone};
use crate::support::List;

pub const MAX_ZONES: usize = 32;
pub const MAX_SLOTS: usize = 256;
pub const MAX_FACTS: usize = 256;
pub const MAX_MELDS: usize = 8;

/// What a viewer sees at one place of a zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Slot {
    /// No card lies here.
    #[default]
    Empty,
    /// The back of a card.
    Hidden,
    /// The face of a card.
    Card(Card),
}

impl Slot {
    /// The card, if its face is seen.
    pub fn card(self) -> Option<Card> {
        match self {
            Slot::Card(card) => Some(card),
            _ => None,
        }
    }
}

/// Something that a viewer knows about a zone whose faces it cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Fact {
    /// The zone holds at least `count` of `card`.
    AtLeast { zone: Zone, card: Card, count: u8 },
    /// The zone holds at most `count` of `card`.
    AtMost { zone: Zone, card: Card, count: u8 },
    /// `card` lies at `index` in the zone.
    At { zone: Zone, card: Card, index: u8 },
}

impl Default for Fact {
    fn default() -> Fact {
        Fact::AtLeast { zone: Zone(0), card: Card(0), count: 0 }
    }
}

impl Fact {
    /// Its kind's name, its zone, its card, and its count or index.
    pub(crate) fn parts(self) -> (&'static str, Zone, Card, u8) {
        match self {
            Fact::AtLeast { zone, card, count } => ("at_least", zone, card, count),
            Fact::AtMost { zone, card, count } => ("at_most", zone, card, count),
            Fact::At { zone, card, index } => ("at", zone, card, index),
        }
    }
}

/// An announced pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meld {
    /// Who melded.
    pub seat: Seat,
    /// In which suit.
    pub suit: Suit,
    /// What it is worth.
    pub points: i32,
}

/// The two endings that every game has. The first is also the topic of the notice that says who resigned.
pub const RESIGNED: &str = "resigned";
pub const ABANDONED: &str = "abandoned";

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who won: a seat, a team, all but the team that resigned, or nobody.
    pub winners: Seats,
    /// Why it ended: one of [`GameInfo::endings`](super::GameInfo::endings).
    pub ending: &'static str,
}

impl Outcome {
    pub(crate) const TURN_LIMIT: Outcome = Outcome { winners: Seats::NONE, ending: "turn_limit" };

    /// Whether a seat or the host stopped the game, which its rules had not ended. Its table stays as it stood.
    #[inline]
    pub(crate) fn is_stop(&self) -> bool {
        matches!(self.ending, RESIGNED | ABANDONED)
    }

    /// Whether the game was cut short by its `max_turns`.
    pub fn is_truncated(&self) -> bool {
        *self == Outcome::TURN_LIMIT
    }

    /// 1 for a winner, -1 for a loser, and 0 if nobody won.
    pub fn reward(&self, seat: Seat) -> f32 {
        match (self.winners.is_empty(), self.winners.contains(seat)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => -1.0,
        }
    }
}

/// Where a game stands, apart from its cards. All of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Turn { seat: Seat, phase: &'static str },
    Over(Outcome),
}

/// Something that a player may wonder about, such as why a full row has not won. Its phrase is `status.topic`.
#[derive(Clone, Copy)]
pub struct Remark {
    pub topic: &'static str,
    pub seat: Seat,
    pub card: Option<Card>,
}

/// All that one viewer sees and knows. It lives on the stack.
///
/// ```
/// use pioche::{Game, Seat, Slot, ZoneKind};
///
/// let game = Game::new("tausendeins", 7)?;
/// let view = game.view(Seat(0))?;
/// for (zone, info) in game.spec().zones().filter(|(_, info)| info.kind == ZoneKind::Hand) {
///     let hidden = view.cards(zone).iter().filter(|&&slot| slot == Slot::Hidden).count();
///     assert_eq!(hidden, if info.owner == Some(Seat(0)) { 0 } else { 8 });
/// }
/// # Ok::<(), pioche::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// Whose view it is.
    pub viewer: Viewer,
    /// The seat to move; `None` before the deal and after the end.
    pub turn: Option<Seat>,
    /// What that seat has to decide: `lead`, `place`, `pick` and so on. Empty if there is no such seat.
    pub phase: &'static str,
    /// Turns played, in a game that counts them.
    pub turns_played: u32,
    /// How the game ended.
    pub outcome: Option<Outcome>,
    /// The dealer, in a game that has one.
    pub dealer: Option<Seat>,
    /// The trump suit.
    pub trump: Option<Suit>,
    pub(crate) scores: List<i32, MAX_SEATS>,
    pub(crate) points: List<i32, MAX_SEATS>,
    pub(crate) melds: List<Meld, MAX_MELDS>,
    pub(crate) facts: List<Fact, MAX_FACTS>,
    slots: List<Slot, MAX_SLOTS>,
    zone_ends: List<u16, MAX_ZONES>,
}

impl View {
    #[inline(never)]
    pub(crate) fn empty(viewer: Viewer) -> View {
        View {
            viewer,
            turn: None,
            phase: "",
            turns_played: 0,
            outcome: None,
            dealer: None,
            trump: None,
            scores: List::default(),
            points: List::default(),
            melds: List::default(),
            facts: List::default(),
            slots: List::default(),
            zone_ends: List::default(),
        }
    }

    /// Each seat's score: its total of finished deals, or the cards that it has built.
    pub fn scores(&self) -> &[i32] {
        &self.scores
    }

    /// Each seat's points in the deal in progress; empty in a game without them.
    pub fn points(&self) -> &[i32] {
        &self.points
    }

    /// This deal's melds, in order.
    pub fn melds(&self) -> &[Meld] {
        &self.melds
    }

    /// What the viewer knows about cards that it cannot see.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// What lies in `zone`; nothing, if the game has no such zone.
    #[inline(never)]
    pub fn cards(&self, zone: Zone) -> &[Slot] {
        &self.slots[self.range(zone)]
    }

    /// Every zone, with what lies in it.
    pub fn zones(&self) -> impl Iterator<Item = (Zone, &[Slot])> {
        (0..self.zone_ends.len() as u8).map(|zone| (Zone(zone), self.cards(Zone(zone))))
    }

    /// What lies in each zone, one after another.
    pub(crate) fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// Lays out the next zone.
    pub(crate) fn add_slots(&mut self, slots: impl IntoIterator<Item = Slot>) {
        self.slots.extend(slots);
        self.zone_ends.push(self.slots.len() as u16);
    }

    pub(crate) fn add_cards(&mut self, cards: impl IntoIterator<Item = Card>) {
        self.add_slots(cards.into_iter().map(Slot::Card));
    }

    /// Lays out the next zone, whose places may be empty.
    pub(crate) fn add_places(&mut self, places: impl IntoIterator<Item = Option<Card>>) {
        self.add_slots(places.into_iter().map(|place| place.map_or(Slot::Empty, Slot::Card)));
    }

    #[inline(never)]
    pub(crate) fn turn_face_down(&mut self, zone: Zone) {
        let range = self.range(zone);
        self.slots[range].iter_mut().filter(|slot| **slot != Slot::Empty).for_each(|slot| *slot = Slot::Hidden);
    }

    fn range(&self, zone: Zone) -> std::ops::Range<usize> {
        let Some(&end) = self.zone_ends.get(zone.index()) else { return 0..0 };
        zone.index().checked_sub(1).map_or(0, |before| self.zone_ends[before].into())..end.into()
    }
}
