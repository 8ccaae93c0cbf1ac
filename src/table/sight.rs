//! From a state to a view, and from a state to the events that set it out.

use super::history::{Table, Waiting};
use crate::model::*;
use crate::support::*;

/// The state as the referee sees it.
pub fn full_view<G: Rules>(rules: &G, state: &G::State) -> View {
    let mut view = View::empty(Viewer::Referee);
    rules.lay_out(state, &mut view);
    view.turns_played = rules.turns_played(state);
    match rules.standing(state) {
        Standing::Turn { seat, phase } => (view.turn, view.phase) = (Some(seat), phase),
        Standing::Over(outcome) => view.outcome = Some(outcome),
    }
    view
}

impl<G: Rules> Table<G> {
    pub fn view(&self, viewer: Viewer) -> View {
        let rules = self.rules();
        if self.waiting == Waiting::Deal {
            let mut view = View::empty(viewer);
            let places = |info: ZoneInfo| if info.layout == Layout::Slots { info.places } else { 0 };
            rules.zones().for_each(|(_, info)| view.add_places((0..places(info)).map(|_| None)));
            view.scores.extend(Seat::all(rules.players()).map(|_| 0));
            return view;
        }
        if viewer == Viewer::Referee {
            return full_view(rules, self.state());
        }
        let knowledge = self.knowledge(viewer.seat());
        let mut view = full_view(rules, &knowledge.imagine(rules));
        view.viewer = viewer;
        rules.zones().filter(|(_, info)| !info.is_open_to(viewer)).for_each(|(zone, _)| view.turn_face_down(zone));
        knowledge.facts(rules, |fact| view.facts.push(fact));
        view
    }
}

/// The events that put a position on an empty table.
pub fn set_table<G: Rules>(rules: &G, state: &G::State, events: &mut impl Events) {
    let view = full_view(rules, state);
    events.announce(Event::Deal { dealer: view.dealer });
    for (zone, info) in rules.zones() {
        let slots = view.cards(zone);
        let mut lay = |index: usize, slot: Slot| {
            let to = Spot { zone, index: (!info.sorted).then_some(index as u8) };
            if slot != Slot::Empty {
                events.tell(|viewer| Event::Card {
                    card: slot.card().filter(|_| info.is_open_to(viewer)),
                    from: None,
                    to,
                });
            }
        };
        match (info.visibility, info.layout) {
            (Visibility::Nobody, _) if slots.is_empty() => {}
            (Visibility::Nobody, _) => {
                events.announce(Event::Shuffle { from: None, to: zone, count: slots.len() as u8 })
            }
            (_, Layout::Pile) => slots.iter().rev().for_each(|&slot| lay(0, slot)),
            _ => slots.iter().enumerate().for_each(|(index, &slot)| lay(index, slot)),
        }
    }
    view.melds().iter().for_each(|&meld| events.announce(Event::Meld(meld)));
    view.trump.inspect(|&suit| events.announce(Event::Trump(suit)));
    for (seat, &total) in Seat::all(rules.players()).zip(view.scores()).filter(|&(_, &total)| total != 0) {
        events.announce(Event::Score { seat, points: 0, total });
    }
}

/// Whether `fact` is true of `state`, however its loose cards may fall.
pub fn holds<G: Rules>(rules: &G, state: &G::State, fact: Fact) -> bool {
    let copies = |zone, card| {
        let mut settled = *state;
        rules.settle(&mut settled, &mut Random::new(0));
        full_view(rules, &settled).cards(zone).iter().filter(|&&slot| slot == Slot::Card(card)).count()
    };
    match fact {
        Fact::AtLeast { zone, card, count } => copies(zone, card) >= count.into(),
        Fact::AtMost { zone, card, count } => copies(zone, card) <= count.into(),
        Fact::At { zone, card, index } => {
            full_view(rules, state).cards(zone).get(usize::from(index)) == Some(&Slot::Card(card))
        }
    }
}
