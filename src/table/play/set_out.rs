//! The events that put a position on an empty table.

use super::chance::ReplayChance;
use super::listeners::AnyEvents;
use crate::games::Spec;
use crate::model::{Event, Events, Fact, Layout, Outcome, Rules, Seat, Slot, Spot, View, Viewer, Visibility};

/// Tells of the cards, then of what each viewer knows besides, and then of how the game stands.
#[inline(never)]
pub fn set_out<G: Rules>(
    spec: Spec,
    rules: &G,
    state: &mut G::State,
    stop: Option<Outcome>,
    facts: &[(Viewer, Fact)],
    chance: &mut ReplayChance,
    mut events: &mut dyn AnyEvents,
) {
    let events = &mut events;
    tell_layout(spec, &rules.referee_view(state), events);
    // A seat's own facts come last, since they may be tighter.
    facts.iter().filter(|(viewer, _)| viewer.seat().is_none()).for_each(|fact| events.announce(Event::Learn(fact.1)));
    for (seat, fact) in facts.iter().filter_map(|&(viewer, fact)| Some((viewer.seat()?, fact))) {
        events.tell_seat(seat, Event::Learn(fact));
    }
    rules.resume(state, chance, events);
    rules.call_turn(state, events);
    stop.inspect(|&outcome| events.announce(Event::End { outcome, turns_played: rules.turns_played(state) }));
}

/// `view` is the referee's.
#[inline(never)]
fn tell_layout(spec: Spec, view: &View, events: &mut impl Events) {
    events.announce(Event::Deal { dealer: view.dealer });
    for (zone, info) in spec.zones() {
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
    for (seat, &total) in Seat::all(spec.players()).zip(view.scores()).filter(|&(_, &total)| total != 0) {
        events.announce(Event::Score { seat, points: 0, total });
    }
}
