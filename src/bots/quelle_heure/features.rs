//! What the network is told of a seat's knowledge.

use super::row_score::{HourOdds, swaps_ahead, swaps_needed};
use crate::games::quelle_heure::cards::{GHOST, HOURS};
use crate::games::quelle_heure::knowledge::{Hidden, Known};
use crate::games::quelle_heure::row::SLOTS;
use crate::games::quelle_heure::{BOX, QuelleHeure, STOCK, hand_of};
use crate::model::{Bag, Card, Seat};

const OF_TABLE: usize = 12;
const OF_SEAT: usize = 38;
/// The seat itself, the only rival of two players, and of more the seats before, after and opposite.
const ROLES: usize = 5;
pub const FEATURES: usize = OF_TABLE + ROLES * OF_SEAT;

pub type FeatureVector = [f32; FEATURES];

/// The turn after which the expert no longer bides its time, so that two of them cannot wait for each other for good.
pub const LAST_TURN_TO_WAIT: u32 = 50;

/// The cards that a seat expects in each place.
pub struct CardBeliefs<'a> {
    known: &'a Known,
    players: u8,
    /// The chance that an unknown hour card is each hour.
    unseen: [f32; HOURS],
    /// The chance that an unknown card which may be a ghost is one.
    ghost_share: f32,
}

impl<'a> CardBeliefs<'a> {
    pub fn new(rules: &QuelleHeure, known: &'a Known) -> CardBeliefs<'a> {
        let unseen = known.unseen();
        let hours = (unseen.len() - usize::from(unseen.count(GHOST))).max(1) as f32;
        let zones = Seat::all(rules.players).map(hand_of).chain([STOCK, BOX]);
        let room: u8 = zones.map(|zone| ghost_places(known.of(zone))).sum();
        CardBeliefs {
            known,
            players: rules.players,
            unseen: counts(&unseen).map(|count| count / hours),
            ghost_share: f32::from(unseen.count(GHOST)) / f32::from(room.max(1)),
        }
    }

    fn ghosts(&self, place: &Hidden) -> f32 {
        f32::from(place.cards.count(GHOST)) + self.ghost_share * f32::from(ghost_places(place))
    }

    fn hours(&self, place: &Hidden) -> [f32; HOURS] {
        let unknown = f32::from(place.unknown()) - self.ghost_share * f32::from(ghost_places(place));
        let known = counts(&place.cards);
        std::array::from_fn(|hour| known[hour] + unknown.max(0.0) * self.unseen[hour])
    }

    /// The odds of each hour for the rest of a seat's row. It works through its neighbour's hand first; that hand is
    /// fed by the stock and by what the neighbour takes and keeps.
    pub fn odds(&self, seat: Seat) -> HourOdds {
        let neighbour = seat.previous(self.players);
        let (hand, stock) = (self.known.of(hand_of(neighbour)), self.known.of(STOCK));
        let behind = self.known.of(hand_of(neighbour.previous(self.players)));
        let takes = self.known.board.row(seat).empty().count_ones() as f32 + 1.0;
        let of_hand = (takes / (f32::from(hand.size) + 1.5)).min(0.85);
        let rest = takes - of_hand * f32::from(hand.size);
        let of_stock = (rest / (f32::from(stock.size) + 0.4 * f32::from(behind.size) + 1.0)).clamp(0.0, 0.7);
        let (hand, stock, behind) = (self.hours(hand), self.hours(stock), self.hours(behind));
        std::array::from_fn(|hour| {
            let arrivals = of_hand * hand[hour] + of_stock * (stock[hour] + 0.4 * behind[hour]);
            0.002 + arrivals / (1.0 - arrivals.min(0.8))
        })
    }

    /// For a seat whose turn is just over, or else for one that is about to take.
    /// The features of the other seats are kept as they are, unless `of_all`.
    pub fn describe(&self, rules: &QuelleHeure, taking: bool, of_all: bool, features: &mut FeatureVector) {
        let (me, stock) = (self.known.seat.unwrap_or_default(), self.known.of(STOCK));
        let (table, seats) = features.split_at_mut(OF_TABLE);
        table.copy_from_slice(&[
            1.0,
            taking.into(),
            rules.only_fitting_slots.into(),
            (self.players == 3).into(),
            (self.players == 4).into(),
            self.known.board.turns_played.min(LAST_TURN_TO_WAIT) as f32 / LAST_TURN_TO_WAIT as f32,
            self.ghosts(stock),
            f32::from(stock.size) / 20.0,
            (stock.size == 0).into(),
            (stock.size < 3).into(),
            (stock.size < 6).into(),
            (stock.size < 10).into(),
        ]);
        for seat in Seat::all(self.players).filter(|&seat| of_all || seat == me) {
            let role = match (seat == me.previous(self.players), seat == me.next(self.players)) {
                _ if seat == me => 0,
                (true, true) => 1,
                (true, false) => 2,
                (false, true) => 3,
                (false, false) => 4,
            };
            seats[role * OF_SEAT..][..OF_SEAT].copy_from_slice(&self.of_seat(seat));
        }
    }

    fn of_seat(&self, seat: Seat) -> [f32; OF_SEAT] {
        let (row, hand) = (self.known.board.row(seat), self.known.of(hand_of(seat)));
        let (placed, odds) = (row.filled().count_ones() as usize, self.odds(seat));
        let source = self.known.of(hand_of(seat.previous(self.players)));
        let (next, total) = (self.hours(source), odds.iter().sum::<f32>());
        // The chance that an hour is one that the row has, or fits it: for the next take, and for those after it.
        let mut kinds = [[0.0; 2]; 3];
        for (hour, (next, odds)) in (0..).map(Card).zip(next.iter().zip(odds)) {
            let [soon, later] = &mut kinds[usize::from(row.has(hour)) + 2 * usize::from(row.fitting(hour) != 0)];
            (*soon, *later) = (*soon + next / f32::from(source.size.max(1)), *later + odds / total);
        }
        let [_, held, fitting] = kinds;
        let ahead = swaps_ahead(row, &odds);
        let mean = ahead.iter().zip(0u8..).map(|(chance, swaps)| chance * f32::from(swaps)).sum::<f32>();
        let last = if placed == 6 { swaps_ahead(row, &next.map(|count| count + 0.001)) } else { [0.0; 7] };
        let swaps = if row.is_ordered() { 0 } else { swaps_needed(row) };
        let (ghosts, size) = (self.ghosts(hand), f32::from(hand.size.max(1)));
        let has_ghost = ghosts.min(1.0);

        let mut features = [0.0; OF_SEAT];
        features[placed % 8] = 1.0;
        features[8 + usize::from(hand.size.clamp(1, 6)) - 1] = 1.0;
        features[14..].copy_from_slice(&[
            2.0 * ahead[0].sqrt().sqrt(),
            2.0 * ahead[0].sqrt(),
            2.0 * ahead[0],
            2.0 * ahead[1],
            ahead[2],
            ahead[3],
            mean,
            mean * f32::from(placed >= 6),
            last[0] * (1.0 - held[0]),
            last[1] * (1.0 - held[0]),
            last[2] * (1.0 - held[0]),
            2.0 * held[0],
            2.0 * held[1],
            fitting[0],
            fitting[1],
            (swaps > 0).into(),
            (swaps > 1).into(),
            (swaps > 2).into(),
            size / 8.0,
            has_ghost,
            ghosts - has_ghost,
            2.0 * ghosts / size,
            has_ghost * placed as f32 / f32::from(SLOTS),
            has_ghost * f32::from(row.is_complete()),
        ]);
        features
    }
}

fn ghost_places(place: &Hidden) -> u8 {
    if place.ghost_room() > 0 { place.unknown() } else { 0 }
}

fn counts<const KINDS: usize>(cards: &Bag<KINDS>) -> [f32; HOURS] {
    std::array::from_fn(|hour| cards.count(Card(hour as u8)).into())
}
