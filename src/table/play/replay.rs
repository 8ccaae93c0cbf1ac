//! Events and knowledge, replayed from the log when someone asks. A host that never asks never pays for them.

use super::history::{Checkpoint, History, Waiting};
use super::listeners::Listener;
use super::origin::Moment;
use super::watches::{RECENT_EVENTS, Room, Watch};
use crate::model::{Event, Knowledge, Rules, Seat, Viewer};
use crate::support::memory;
use std::ops::Range;

/// Replays from `from`, or from the start, to step `until` at least. `None` before the deal.
#[inline(never)]
fn replay<G: Rules>(
    history: &History<G>,
    from: Option<&Moment<G>>,
    until: usize,
    viewer: Viewer,
    hear: &mut dyn FnMut(Event),
) -> Option<Moment<G>> {
    if history.waiting == Waiting::Deal {
        return None;
    }
    let (steps, listener) = (history.log.played(), &mut Listener { viewer, hear });
    let mut moment = from.cloned().unwrap_or_else(|| history.origin.open(steps, listener).0);
    while moment.at < until.min(history.now.moment.at) {
        history.origin.advance(&mut moment, steps, listener).ok()?;
    }
    Some(moment)
}

/// A function of its own, so that tables and followers share one copy of each game's `observe`.
#[inline(never)]
pub fn observe<G: Rules>(rules: &G, knowledge: &mut G::Knowledge, event: Event) {
    knowledge.observe(rules, event);
}

/// Brings a watch up to the present.
#[inline(never)]
fn catch_up<G: Rules>(history: &History<G>, watch: &mut Watch<G>) {
    if history.waiting == Waiting::Deal {
        return;
    }
    let Watch { viewer, moment, knowledge, recent, at_checkpoints } = watch;
    let (viewer, steps) = (*viewer, history.log.played());
    while moment.as_ref().is_none_or(|moment| moment.at < history.now.moment.at) {
        let hear = &mut |event| {
            recent.push(event);
            if viewer != Viewer::Referee {
                observe(history.rules(), knowledge, event);
            }
        };
        let listener = &mut Listener { viewer, hear };
        let at = match moment {
            None => moment.insert(history.origin.open(steps, listener).0).at,
            Some(moment) => match history.origin.advance(moment, steps, listener) {
                Ok(()) => moment.at,
                Err(_) => return,
            },
        };
        if history.checkpoints.get(at_checkpoints.len()).is_some_and(|checkpoint| checkpoint.moment.at == at) {
            memory::push_if_room(at_checkpoints, *knowledge);
        }
    }
}

/// Reads the viewer's watch once it is up to date, unless there is no room for one yet.
#[inline(always)]
fn watched<G: Rules, T>(history: &History<G>, viewer: Viewer, read: impl FnOnce(&Watch<G>) -> T) -> Option<T> {
    #[inline(never)]
    fn find<'a, G: Rules>(
        history: &History<G>,
        watches: &'a mut Vec<Watch<G>>,
        viewer: Viewer,
    ) -> Option<&'a Watch<G>> {
        if watches.len() < watches.capacity() && watches.iter().all(|watch| watch.viewer != viewer) {
            watches.push(Watch::new(history.rules(), viewer));
        }
        let Some(watch) = watches.iter_mut().find(|watch| watch.viewer == viewer) else {
            history.watches.ask_for(Room::Watch);
            return None;
        };
        if watch.at_checkpoints.capacity() < history.checkpoints.len() {
            history.watches.ask_for(Room::Checkpoints);
        }
        catch_up(history, watch);
        Some(watch)
    }
    find(history, &mut history.watches.lock(), viewer).map(read)
}

/// What `seat`, or a spectator, knows now.
#[inline(never)]
pub fn knowledge<G: Rules>(history: &History<G>, seat: Option<Seat>) -> G::Knowledge {
    let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
    watched(history, viewer, |watch| watch.knowledge).unwrap_or_else(|| {
        let mut watch = Watch::new(history.rules(), viewer);
        catch_up(history, &mut watch);
        watch.knowledge
    })
}

/// Hands over those of the viewer's events whose numbers are in `range`.
pub fn events<G: Rules>(history: &History<G>, viewer: Viewer, range: Range<usize>, each: &mut dyn FnMut(Event)) {
    if range.start + RECENT_EVENTS >= history.now.events.seen_by(viewer) {
        let recent = watched(history, viewer, |watch| watch.recent);
        if let Some(events) = recent.as_ref().and_then(|recent| recent.get(range.clone())) {
            return events.for_each(each);
        }
    }
    let events_at = |checkpoint: &Checkpoint<G>| checkpoint.events.seen_by(viewer);
    let split_at = |event: usize| {
        history.checkpoints.split_at(history.checkpoints.partition_point(|checkpoint| events_at(checkpoint) <= event))
    };
    let from = split_at(range.start).0.last();
    let until = split_at(range.end).1.first().map_or(usize::MAX, |checkpoint| checkpoint.moment.at);
    let mut number = from.map_or(0, events_at);
    replay(history, from.map(|checkpoint| &checkpoint.moment), until, viewer, &mut |event| {
        if range.contains(&number) {
            each(event);
        }
        number += 1;
    });
}

/// Hands over the viewer's events of the step with this index.
pub fn events_of_step<G: Rules>(history: &History<G>, viewer: Viewer, step: usize, each: &mut dyn FnMut(Event)) {
    let from = history.checkpoints.iter().map(|checkpoint| &checkpoint.moment).rfind(|moment| moment.at <= step);
    let before = replay(history, from, step, viewer, &mut |_| ());
    replay(history, before.as_ref(), step + 1, viewer, each);
}
