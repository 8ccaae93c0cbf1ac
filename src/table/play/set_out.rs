//! The events that put a position on an empty table.

use crate::games::Spec;
use crate::model::{Event, Events, Layout, Seat, Slot, Spot, View, Visibility};

/// `view` is the referee's.
#[inline(never)]
pub fn tell_layout(spec: Spec, view: &View, events: &mut impl Events) {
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
