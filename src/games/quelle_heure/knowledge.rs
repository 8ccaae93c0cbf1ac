//! What a seat knows: the cards that it saw enter each hidden place, and how many ghosts each can hold.
//!
//! It keeps those bounds for each place alone, and so forgets the rare case in which one place's ghost would tell
//! about another's.

use super::cards::{COPIES, DECK_SIZE, GHOST, HOURS, KINDS};
use super::options::QuelleHeure;
use super::row::SLOTS;
use super::state::{Board, Hand, SEATS, State};
use super::zones::{BOX, STOCK, TAKEN, hand_of, owner, row_of};
use crate::model::{Bag, Card, Cell, Event, Fact, Knowledge, Seat, Seats, Spot, Stock, Tensor, Zone, mark_card};
use crate::support::{List, Random, index_by_weight};

/// A hand, the stock or the box.
#[derive(Clone, Copy, Debug)]
pub struct Hidden {
    pub size: u8,
    /// The cards known to be here.
    pub cards: Bag<KINDS>,
    pub most_ghosts: u8,
}

impl Hidden {
    #[inline]
    pub fn unknown(&self) -> u8 {
        self.size.saturating_sub(self.cards.len() as u8)
    }

    /// How many of its unknown cards may be ghosts.
    #[inline]
    pub fn ghost_room(&self) -> u8 {
        self.most_ghosts.saturating_sub(self.cards.count(GHOST)).min(self.unknown())
    }

    #[inline]
    fn grow(&mut self, by: i8) {
        self.size = self.size.wrapping_add_signed(by);
    }

    #[inline]
    fn may_gain_ghosts(&mut self, ghosts: u8) {
        self.most_ghosts = COPIES.min(self.most_ghosts.wrapping_add(ghosts));
    }

    #[inline]
    fn at_least(&mut self, card: Card, count: u8) {
        self.cards.set(card, count.max(self.cards.count(card)));
    }
}

const PLACES: usize = 2 + SEATS;
const ZONES: [Zone; PLACES] = [STOCK, BOX, hand_of(Seat(0)), hand_of(Seat(1)), hand_of(Seat(2)), hand_of(Seat(3))];

#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub seat: Option<Seat>,
    pub board: Board,
    /// The seat's own hand, in order.
    pub hand: Hand,
    /// In the order of `ZONES`.
    places: [Hidden; PLACES],
}

#[inline]
fn place_index(zone: Zone) -> usize {
    if zone <= BOX { zone.index() } else { 2 + owner(zone).index() % SEATS }
}

#[inline]
fn is_row(zone: Zone) -> bool {
    zone == row_of(owner(zone))
}

impl Known {
    /// What is known of a hand, the stock or the box.
    #[inline]
    pub fn of(&self, zone: Zone) -> &Hidden {
        &self.places[place_index(zone)]
    }

    #[inline]
    fn of_mut(&mut self, zone: Zone) -> &mut Hidden {
        &mut self.places[place_index(zone)]
    }

    /// The cards whose place is not known.
    pub fn unseen(&self) -> Bag<KINDS> {
        let mut unseen = Bag::default();
        (0..).map(Card).zip(self.unseen_counts()).for_each(|(card, count)| unseen.set(card, count));
        unseen
    }

    /// The same, as a count of each kind.
    #[inline]
    pub fn unseen_counts(&self) -> [u8; KINDS] {
        // An empty slot is counted beyond the kinds, which saves a branch.
        let mut open = [0u8; 32];
        let mut count = |card: Option<Card>| open[card.map_or(KINDS, Card::index) % 32] += 1;
        count(self.board.taken);
        for row in self.board.rows.iter().filter(|row| row.filled() != 0) {
            row.slots().for_each(&mut count);
        }
        let less =
            |counts: [u8; KINDS], seen: &[u8]| std::array::from_fn(|kind| counts[kind].saturating_sub(seen[kind]));
        self.places.iter().fold(less([COPIES; KINDS], &open), |counts, place| less(counts, place.cards.counts()))
    }

    #[inline]
    pub fn unseen_ghosts(&self) -> u8 {
        self.places.iter().fold(COPIES, |unseen, place| unseen.saturating_sub(place.cards.count(GHOST)))
    }

    #[inline]
    fn is_own(&self, zone: Zone) -> bool {
        self.seat.map(hand_of) == Some(zone)
    }

    #[inline(always)]
    fn leave(&mut self, card: Card, Spot { zone, index }: Spot) {
        if zone == TAKEN {
            self.board.taken = None;
        } else if is_row(zone) {
            self.board.row_mut(owner(zone)).replace(index.unwrap_or(0), None);
        } else {
            if self.is_own(zone) {
                self.hand.remove(index.unwrap_or(0).into());
            }
            let place = self.of_mut(zone);
            place.grow(-1);
            place.cards.remove(card);
            place.most_ghosts = place.most_ghosts.saturating_sub((card == GHOST).into());
        }
    }

    #[inline(always)]
    fn enter(&mut self, card: Card, Spot { zone, index }: Spot) {
        if zone == TAKEN {
            self.board.taken = Some(card);
        } else if is_row(zone) {
            self.board.row_mut(owner(zone)).replace(index.unwrap_or(0), Some(card));
        } else {
            if self.is_own(zone) {
                self.hand.insert(index.unwrap_or(0).into(), card);
            }
            let place = self.of_mut(zone);
            place.grow(1);
            place.cards.add(card);
            place.may_gain_ghosts((card == GHOST).into());
        }
    }

    /// A draw that shows no ghost brought an hour, unless it was the last card.
    #[inline]
    fn unseen_draw(&mut self, to: Zone) {
        let stock = *self.of(STOCK);
        self.of_mut(STOCK).grow(-1);
        if stock.size == 1 {
            self.of_mut(STOCK).cards = Bag::default();
            let hand = self.of_mut(to);
            stock.cards.cards().for_each(|card| hand.cards.add(card));
            hand.may_gain_ghosts(stock.most_ghosts.min(1));
        }
    }

    /// The table with `hours` dealt to the unknown cards of `places`. `mix` is given each hand whose order is not known.
    #[inline(always)]
    fn filled(&self, places: &[Hidden; PLACES], mut hours: Hand, mut mix: impl FnMut(&mut Hand)) -> State {
        let mut fill = |place: &Hidden| -> Hand {
            place.cards.cards().chain((0..place.unknown()).filter_map(|_| hours.pop())).collect()
        };

        let mut state = State { board: self.board, ..State::default() };
        state.stock = Stock::new(&[], fill(&places[0]).iter().copied(), &[]);
        state.boxed = fill(&places[1]).iter().copied().collect();
        for (seat, place) in Seat::all(SEATS as u8).zip(&places[2..]) {
            if Some(seat) == self.seat {
                *state.hand_mut(seat) = self.hand;
            } else {
                *state.hand_mut(seat) = fill(place);
                mix(state.hand_mut(seat));
            }
        }
        state
    }

    /// A complete row has won exactly if its seat has no ghost.
    #[inline]
    fn learn_from_complete_rows(&mut self, rules: &QuelleHeure, winners: Seats) {
        for seat in Seat::all(rules.players) {
            if winners.contains(seat) {
                self.of_mut(hand_of(seat)).most_ghosts = 0;
            } else if self.board.row(seat).is_complete() {
                self.of_mut(hand_of(seat)).at_least(GHOST, 1);
            }
        }
    }
}

impl Knowledge<QuelleHeure> for Known {
    type State = State;

    fn new(_: &QuelleHeure, seat: Option<Seat>) -> Known {
        let nothing = Hidden { size: 0, cards: Bag::default(), most_ghosts: COPIES };
        Known { seat, board: Board::default(), hand: Hand::default(), places: [nothing; PLACES] }
    }

    #[inline(always)]
    fn observe(&mut self, rules: &QuelleHeure, event: Event) {
        match event {
            Event::Card { card: Some(card), from, to } => {
                if let Some(from) = from {
                    self.leave(card, from);
                }
                self.enter(card, to);
                // Unless a notice follows, the hand that it was taken from still has an hour.
                if let Some(from) = from.filter(|from| to.zone == TAKEN && !is_row(from.zone)) {
                    let hand = self.of_mut(from.zone);
                    hand.most_ghosts = hand.most_ghosts.min(hand.size.saturating_sub(1));
                }
            }
            Event::Card { card: None, from, to } => {
                self.of_mut(to.zone).grow(1);
                from.inspect(|_| self.unseen_draw(to.zone));
            }
            Event::Shuffle { to, count, .. } => self.of_mut(to).grow(count as i8),
            Event::Notice { seat, topic: "no_hours", .. } => {
                let hand = self.of_mut(hand_of(seat));
                hand.at_least(GHOST, hand.size);
                hand.most_ghosts = hand.size;
            }
            // An unseen draw would take a known hour out of the stock unnoticed, so only its ghosts are kept.
            Event::Learn(Fact::AtLeast { zone, card, count })
                if ZONES.contains(&zone) && (zone != STOCK || card == GHOST) =>
            {
                self.of_mut(zone).at_least(card, count);
            }
            Event::Learn(Fact::AtMost { zone, card: GHOST, count }) if ZONES.contains(&zone) => {
                self.of_mut(zone).most_ghosts = count.min(COPIES);
            }
            Event::Turn { seat, phase, turns_played } => {
                (self.board.turn, self.board.turns_played, self.board.shifted) = (seat, turns_played, phase == "shift");
                self.learn_from_complete_rows(rules, Seats::NONE);
            }
            Event::End { outcome, .. } if outcome.is_stop() => self.board.outcome = Some(outcome),
            Event::End { outcome, turns_played } => {
                (self.board.outcome, self.board.turns_played, self.board.shifted) =
                    (Some(outcome), turns_played, false);
                self.learn_from_complete_rows(rules, outcome.winners);
            }
            _ => {}
        }
    }

    fn in_public(&self, seat: Seat, event: Event) -> Option<Event> {
        let Event::Card { card, from, to } = event else { return Some(event) };
        let is_seen = match from.map(|from| from.zone) {
            _ if to.zone != hand_of(seat) => true,
            Some(zone) if zone == to.zone => return None,
            Some(STOCK) => card == Some(GHOST) && self.of(STOCK).size > 1,
            from => from.is_some(),
        };
        Some(Event::Card { card: card.filter(|_| is_seen), from, to })
    }

    fn sample(&self, _: &QuelleHeure, random: &mut Random) -> State {
        let (mut unseen, mut places) = (self.unseen(), self.places);
        // Each ghost takes one of the unknown cards that may be one. A card is as likely for the first ghost as the
        // number of cards that it leaves for the second.
        while unseen.remove(GHOST) {
            let candidates = |place: &Hidden| if place.ghost_room() > 0 { u32::from(place.unknown()) } else { 0 };
            let all: u32 = places.iter().map(candidates).sum();
            let left = |place: &Hidden| all.saturating_sub(if place.ghost_room() > 1 { 1 } else { candidates(place) });
            let weight = |place: &Hidden| candidates(place) * if unseen.has(GHOST) { left(place) } else { 1 };
            let n = random.below(places.iter().map(weight).sum());
            let chosen = index_by_weight(places.iter().map(|place| weight(place).into()), n.into());
            chosen.into_iter().for_each(|index| places[index].cards.add(GHOST));
        }
        let mut hours: List<Card, DECK_SIZE> = unseen.cards().collect();
        random.shuffle(&mut hours);
        self.filled(&places, hours, |hand| random.shuffle(hand))
    }

    /// It leaves the hours in the order of the deck, which is quicker.
    #[inline(never)]
    fn imagine(&self, _: &QuelleHeure) -> State {
        let (mut unseen, mut places) = (self.unseen(), self.places);
        for place in &mut places {
            (0..place.ghost_room()).take_while(|_| unseen.remove(GHOST)).for_each(|_| place.cards.add(GHOST));
        }
        unseen.set(GHOST, 0);
        self.filled(&places, unseen.cards().collect(), |_| ())
    }

    #[inline(never)]
    fn facts(&self, _: &QuelleHeure, tell: &mut dyn FnMut(Fact)) {
        let unseen_ghosts = self.unseen_ghosts();
        for (&zone, place) in ZONES.iter().zip(&self.places).filter(|&(&zone, _)| !self.is_own(zone)) {
            place.cards.entries().for_each(|(card, count)| tell(Fact::AtLeast { zone, card, count }));
            if place.ghost_room() < unseen_ghosts.min(place.unknown()) {
                tell(Fact::AtMost { zone, card: GHOST, count: place.most_ghosts });
            }
        }
    }

    #[inline(always)]
    fn encode<C: Cell>(&self, rules: &QuelleHeure, players: u8, tensor: &mut Tensor<C>) {
        let (board, me) = (&self.board, self.seat.unwrap_or_default());
        let (seats, ghosts) = (me.round(players), self.unseen_ghosts());
        let hands = seats.clone().map(|seat| &self.places[2 + seat.index() % SEATS]);
        tensor.marks("rows", seats.clone(), |seat, row: &mut [C; SLOTS as usize * HOURS]| {
            let slots = row.chunks_exact_mut(HOURS).filter_map(|slot| slot.first_chunk_mut::<HOURS>());
            slots.zip(board.row(seat).slots()).for_each(|(slot, card)| mark_card(card, slot));
        });
        tensor.marks("taken", [board.taken], mark_card::<C, HOURS>);
        tensor.counts("hands", COPIES, hands.clone().map(|hand| *hand.cards.counts()));
        tensor.counts("hand_sizes", DECK_SIZE as u8, hands.clone().map(|hand| [hand.size]));
        tensor.counts("ghost_room", COPIES, hands.map(|hand| [hand.ghost_room().min(ghosts)]));
        tensor.counts("box", COPIES, [*self.of(BOX).cards.counts()]);
        tensor.counts("stock", DECK_SIZE as u8, [[self.of(STOCK).size]]);
        tensor.flags("shifted", [board.shifted]);
        tensor.shares("turns_played", u8::MAX, [board.turns_played as f32 / rules.max_turns as f32]);
        tensor.flags("turn", seats.map(|seat| board.outcome.is_none() && board.turn == seat));
    }
}
