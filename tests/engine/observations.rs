//! An observation is the seat's view as numbers. These are worked out from the view by the table in `docs/formats.md`.

use crate::support::{Player, all_cases, every_spec, seats, start};
use pioche::{Card, Fact, Game, Seat, Slot, Spec, Suit, View, Zone, ZoneKind};

type Parts = Vec<(&'static str, Vec<f32>)>;

struct Seen {
    spec: Spec,
    view: View,
    me: Seat,
}

fn one_hot(size: usize, index: Option<usize>) -> Vec<f32> {
    (0..size).map(|cell| f32::from(Some(cell) == index)).collect()
}

fn over(counts: impl IntoIterator<Item = usize>, scale: usize) -> Vec<f32> {
    counts.into_iter().map(|count| count as f32 / scale as f32).collect()
}

impl Seen {
    /// Clockwise from the observer.
    fn seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.spec.players()).map(|offset| Seat((self.me.0 + offset) % self.spec.players()))
    }

    fn zones(&self, kind: ZoneKind) -> Vec<Zone> {
        let owners = self.seats().map(Some).chain([None]);
        let of = |owner| self.spec.zones().filter(move |(_, info)| (info.kind, info.owner) == (kind, owner));
        owners.flat_map(of).map(|(zone, _)| zone).collect()
    }

    fn each(&self, kind: ZoneKind, row: impl Fn(Zone) -> Vec<f32>) -> Vec<f32> {
        self.zones(kind).into_iter().flat_map(row).collect()
    }

    fn kinds(&self) -> impl Iterator<Item = Card> {
        (0..self.spec.game().cards.len() as u8).map(Card)
    }

    /// The copies that the seat sees in a zone, or knows to be there.
    fn known(&self, zone: Zone, card: Card) -> usize {
        let told = self.view.facts().iter().map(|fact| match *fact {
            Fact::AtLeast { zone: z, card: c, count } if (z, c) == (zone, card) => count.into(),
            Fact::At { zone: z, card: c, .. } => usize::from((z, c) == (zone, card)),
            _ => 0,
        });
        told.sum::<usize>() + self.view.cards(zone).iter().filter(|&&slot| slot == Slot::Card(card)).count()
    }

    fn unseen(&self, card: Card) -> usize {
        let placed: usize = self.spec.zones().map(|(zone, _)| self.known(zone, card)).sum();
        usize::from(self.spec.game().cards[card.index()].copies) - placed
    }

    /// How many of a zone's unknown cards may be `card`.
    fn room(&self, zone: Zone, card: Card) -> usize {
        let most = self.view.facts().iter().find_map(|fact| match *fact {
            Fact::AtMost { zone: z, card: c, count } if (z, c) == (zone, card) => Some(usize::from(count)),
            _ => None,
        });
        self.unseen(card).min(most.map_or(usize::MAX, |most| most - self.known(zone, card)))
    }

    fn unknown(&self, zone: Zone) -> usize {
        self.view.cards(zone).len() - self.kinds().map(|card| self.known(zone, card)).sum::<usize>()
    }

    fn copies(&self, kind: ZoneKind, scale: usize) -> Vec<f32> {
        self.each(kind, |zone| over(self.kinds().map(|card| self.known(zone, card)), scale))
    }

    fn sizes(&self, kind: ZoneKind, scale: usize) -> Vec<f32> {
        self.each(kind, |zone| over([self.view.cards(zone).len()], scale))
    }

    fn slots(&self, kind: ZoneKind, kinds: usize) -> Vec<f32> {
        let mark = |slot: &Slot| one_hot(kinds, slot.card().map(Card::index));
        self.each(kind, |zone| self.view.cards(zone).iter().flat_map(mark).collect())
    }

    fn option(&self, name: &str) -> usize {
        self.spec.options().find(|(option, _)| option.name == name).unwrap().1 as usize
    }

    fn progress(&self, part: &'static str, phase: &str) -> Parts {
        vec![
            (part, vec![f32::from(self.view.phase == phase)]),
            ("turns_played", over([self.view.turns_played as usize], self.option("max_turns"))),
            ("turn", self.seats().map(|seat| f32::from(self.view.turn == Some(seat))).collect()),
        ]
    }

    fn tausendeins(&self) -> Parts {
        let (view, me) = (&self.view, Some(self.me));
        let melded =
            |seat| Suit::ALL.map(|suit| f32::from(view.melds().iter().any(|m| (m.seat, m.suit) == (seat, suit))));
        let by_seat = |numbers: &[i32], scale| over(self.seats().map(|seat| numbers[seat.index()] as usize), scale);
        vec![
            ("hands", self.copies(ZoneKind::Hand, 1)),
            ("won", self.copies(ZoneKind::Won, 1)),
            ("unseen", over(self.kinds().map(|card| self.unseen(card)), 1)),
            ("lead", self.copies(ZoneKind::Trick, 1)),
            ("trump", one_hot(4, view.trump.map(|suit| suit as usize))),
            ("melds", self.seats().flat_map(melded).collect()),
            ("points", by_seat(view.points(), 400)),
            ("scores", by_seat(view.scores(), self.option("target").max(400))),
            ("stock", self.sizes(ZoneKind::Stock, 8)),
            ("dealer", vec![f32::from(view.dealer == me)]),
            ("turn", vec![f32::from(view.turn == me)]),
        ]
    }

    fn quelle_heure(&self) -> Parts {
        let ghost = self.spec.game().parse_card("ghost").unwrap();
        let parts = vec![
            ("rows", self.slots(ZoneKind::Row, 17)),
            ("taken", self.copies(ZoneKind::Taken, 1)[..17].into()),
            ("hands", self.copies(ZoneKind::Hand, 2)),
            ("hand_sizes", self.sizes(ZoneKind::Hand, 36)),
            ("ghost_room", self.each(ZoneKind::Hand, |hand| over([self.room(hand, ghost).min(self.unknown(hand))], 2))),
            ("box", self.copies(ZoneKind::Box, 2)),
            ("stock", self.sizes(ZoneKind::Stock, 36)),
        ];
        [parts, self.progress("shifted", "shift")].concat()
    }

    fn dog_cards(&self) -> Parts {
        let (view, stock) = (&self.view, self.zones(ZoneKind::Stock)[0]);
        let is = |row, place: usize, name| {
            view.cards(row).get(place).and_then(|slot| slot.card()) == self.spec.game().parse_card(name)
        };
        let length = |row| if is(row, 0, "14") { 14 } else { view.cards(row).len() };
        let at =
            |depth: u8| self.kinds().find(|&card| view.facts().contains(&Fact::At { zone: stock, card, index: depth }));
        let in_stock = |card| if self.unknown(stock) > 0 { self.room(stock, card) } else { 0 };
        let parts = vec![
            ("hands", self.copies(ZoneKind::Hand, 8)),
            ("row_lengths", self.each(ZoneKind::Row, |row| one_hot(15, Some(length(row))))),
            (
                "row_jokers",
                self.each(ZoneKind::Row, |row| (0..13).map(|place| is(row, place, "joker").into()).collect()),
            ),
            ("row_thirteens", self.each(ZoneKind::Row, |row| vec![is(row, 0, "13").into()])),
            ("market", self.slots(ZoneKind::Market, 15)),
            ("discard", self.copies(ZoneKind::Discard, 8)),
            ("unseen", over(self.kinds().map(|card| self.unseen(card)), 8)),
            ("stock_limit", over(self.kinds().map(in_stock), 8)),
            ("stock_top", (0..7).flat_map(|depth| one_hot(15, at(depth).map(Card::index))).collect()),
            ("stock", self.sizes(ZoneKind::Stock, 120)),
        ];
        [parts, self.progress("looking", "pick")].concat()
    }
}

fn check(game: &Game, me: Seat) {
    let seen = Seen { spec: game.spec(), view: game.view(me).unwrap(), me };
    let expected = match seen.spec.game().name {
        "tausendeins" => seen.tausendeins(),
        "quelle-heure" => seen.quelle_heure(),
        "dog-cards" => seen.dog_cards(),
        _ => return,
    };
    let (mut numbers, parts) = (vec![0.0; seen.spec.observation_size()], seen.spec.observation_parts());
    game.observe(me, &mut numbers).unwrap();
    let mut bytes = vec![0; numbers.len()];
    game.observe_compact(me, &mut bytes).unwrap();
    assert_eq!(parts.len(), expected.len());
    for (part, (name, cells)) in parts.iter().zip(expected) {
        let given = &numbers[part.offset..][..part.rows * part.columns];
        assert_eq!((part.name, given), (name, &cells[..]), "seat {me}\n{}", game.record().unwrap());
        let scale = f32::from(part.scale);
        let slack = if matches!(name, "points" | "scores" | "turns_played") { 0.5001 } else { 0.0001 };
        for (&byte, cell) in bytes[part.offset..].iter().zip(cells) {
            assert!((f32::from(byte) - (cell * scale).min(255.0)).abs() < slack, "{name}: {byte} for {cell}");
        }
    }
}

#[test]
fn an_observation_is_the_view_in_each_worked_case() {
    for mut case in all_cases() {
        let mut game = start(case["position"].take());
        for mv in case["moves"].as_array().unwrap() {
            game.apply(game.parse_move(mv.as_str().unwrap()).unwrap()).unwrap();
        }
        seats(&game).for_each(|seat| check(&game, seat));
    }
}

#[test]
fn an_observation_is_the_view_throughout_play() {
    for (seed, spec) in (0..).zip(every_spec()) {
        let (mut game, mut player) = (Game::new(&spec, seed).unwrap(), Player::new(seed, 5));
        while player.step(&mut game) {
            if player.dice.below(4) == 0 {
                check(&game, player.dice.pick(seats(&game)));
            }
        }
    }
}
