//! A client that knows no game, and rebuilds its table from events as the hosting guide says.

use pioche::{Event, Game, Layout, Meld, Outcome, Seat, Slot, Spot, Suit, Viewer, ZoneInfo};

#[derive(Default)]
pub struct Client {
    cursor: usize,
    zones: Vec<(ZoneInfo, Vec<Slot>)>,
    melds: Vec<Meld>,
    trump: Option<Suit>,
    turn: Option<Seat>,
    outcome: Option<Outcome>,
}

impl Client {
    /// Polls, and checks that what it has built is the view.
    pub fn follow(&mut self, game: &Game, viewer: Viewer) {
        for event in game.events(viewer, self.cursor).unwrap() {
            self.cursor += 1;
            self.hear(game, viewer, event);
        }
        let view = game.view(viewer).unwrap();
        assert_eq!(
            (&self.melds[..], self.trump, self.turn, self.outcome),
            (view.melds(), view.trump, view.turn, view.outcome)
        );
        for ((info, built), (_, seen)) in self.zones.iter().zip(view.zones()) {
            // The order of a shuffled pile is in no event, not even the referee's.
            let same =
                if info.visibility == pioche::Visibility::Nobody { built.len() == seen.len() } else { built == seen };
            assert!(same, "{viewer:?} built {built:?} for {}, but sees {seen:?}", info.name());
        }
    }

    fn hear(&mut self, game: &Game, viewer: Viewer, event: Event) {
        match event {
            Event::Deal { .. } => {
                let empty = |info: ZoneInfo| {
                    vec![Slot::Empty; if info.layout == Layout::Slots { info.places.into() } else { 0 }]
                };
                self.zones = game.spec().zones().map(|(_, info)| (info, empty(info))).collect();
                (self.melds, self.trump) = (Vec::new(), None);
            }
            Event::Card { card, from, to } => {
                let face = |info: &ZoneInfo| card.filter(|_| info.is_open_to(viewer)).map_or(Slot::Hidden, Slot::Card);
                from.inspect(|&from| self.lift(from, face));
                self.drop(to, face);
            }
            Event::Shuffle { from, to, count } => {
                from.inspect(|from| assert_eq!(self.zones[from.index()].1.drain(..).count(), usize::from(count)));
                self.zones[to.index()].1.extend(vec![Slot::Hidden; count.into()]);
            }
            Event::Meld(meld) => self.melds.push(meld),
            Event::Trump(suit) => self.trump = Some(suit),
            Event::Turn { seat, .. } => self.turn = Some(seat),
            Event::End { outcome, .. } => (self.turn, self.outcome) = (None, Some(outcome)),
            _ => {}
        }
    }

    fn lift(&mut self, spot: Spot, face: impl Fn(&ZoneInfo) -> Slot) {
        let (info, slots) = &mut self.zones[spot.zone.index()];
        let index =
            spot.index.map_or_else(|| slots.iter().position(|&slot| slot == face(info)).unwrap_or(0), usize::from);
        let lifted = if info.layout == Layout::Slots { std::mem::take(&mut slots[index]) } else { slots.remove(index) };
        assert!(lifted == face(info) || info.visibility == pioche::Visibility::Nobody);
    }

    fn drop(&mut self, spot: Spot, face: impl Fn(&ZoneInfo) -> Slot) {
        let (info, slots) = &mut self.zones[spot.zone.index()];
        let index =
            spot.index.map_or_else(|| slots.partition_point(|slot| slot.card() < face(info).card()), usize::from);
        if info.layout == Layout::Slots {
            assert_eq!(std::mem::replace(&mut slots[index], face(info)), Slot::Empty);
        } else {
            slots.insert(index, face(info));
        }
    }
}
