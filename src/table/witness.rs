//! Events and knowledge, replayed from the log when someone asks. A host that never asks never pays for them.

use super::history::{Table, Waiting};
use super::replay::{Listener, Moment};
use crate::model::{Event, Knowledge, Rules, Seat, Seats, Spot, Viewer};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

/// One viewer's knowledge, up to some moment.
struct Witness<G: Rules> {
    seat: Option<Seat>,
    moment: Moment<G>,
    knowledge: G::Knowledge,
}

/// Where each viewer's last replay ended. A short game has no room here, and is replayed from its start each time.
pub struct Witnesses<G: Rules>(Mutex<Vec<Witness<G>>>);

impl<G: Rules> Default for Witnesses<G> {
    fn default() -> Self {
        Witnesses(Mutex::default())
    }
}

impl<G: Rules> Clone for Witnesses<G> {
    fn clone(&self) -> Self {
        let ours = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut copies = Vec::with_capacity(ours.capacity());
        copies.extend(ours.iter().map(|witness| Witness { moment: witness.moment.clone(), ..*witness }));
        Witnesses(Mutex::new(copies))
    }
}

impl<G: Rules> Witnesses<G> {
    #[inline]
    fn get_mut(&mut self) -> &mut Vec<Witness<G>> {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Done while a move is made, so that a view never allocates.
    #[inline]
    pub fn make_room(&mut self, players: u8) {
        if self.get_mut().capacity() == 0 {
            _ = self.get_mut().try_reserve_exact(usize::from(players) + 1);
        }
    }

    pub fn forget_after(&mut self, steps: usize) {
        self.get_mut().retain(|witness| witness.moment.at <= steps);
    }
}

impl<G: Rules> Table<G> {
    /// Replays from `from`, or from the start, to step `until` at least. `None` before the deal.
    fn replay(
        &self,
        from: Option<Moment<G>>,
        until: usize,
        viewer: Viewer,
        hear: &mut dyn FnMut(Event),
    ) -> Option<Moment<G>> {
        if self.waiting == Waiting::Deal {
            return None;
        }
        let listener = &mut Listener { viewer, hear };
        let mut moment = from.unwrap_or_else(|| self.origin.open(self.steps(), listener).0);
        while moment.at < until.min(self.now.moment.at) {
            self.origin.advance(&mut moment, self.steps(), listener).ok()?;
        }
        Some(moment)
    }

    /// What `seat`, or a spectator, knows now.
    pub fn knowledge(&self, seat: Option<Seat>) -> G::Knowledge {
        let mut witnesses = self.witnesses.0.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier =
            witnesses.iter().position(|witness| witness.seat == seat).map(|index| witnesses.swap_remove(index));
        drop(witnesses);

        let (rules, viewer) = (self.rules(), seat.map_or(Viewer::Spectator, Viewer::Seat));
        let mut knowledge =
            earlier.as_ref().map_or_else(|| G::Knowledge::new(rules, seat), |earlier| earlier.knowledge);
        let from = earlier.map(|earlier| earlier.moment);
        let moment = self.replay(from, usize::MAX, viewer, &mut |event| knowledge.observe(rules, event));

        let mut witnesses = self.witnesses.0.lock().unwrap_or_else(PoisonError::into_inner);
        if witnesses.len() < witnesses.capacity() && witnesses.iter().all(|witness| witness.seat != seat) {
            witnesses.extend(moment.map(|moment| Witness { seat, moment, knowledge }));
        }
        knowledge
    }

    /// Hands over those of the viewer's events whose numbers are in `range`.
    pub fn events(&self, viewer: Viewer, range: Range<usize>, each: &mut dyn FnMut(Event)) {
        let marks_up_to = |event: usize| self.marks.partition_point(|mark| mark.events.seen_by(viewer) <= event);
        let from = self.marks[..marks_up_to(range.start)].last();
        let until = self.marks.get(marks_up_to(range.end)).map_or(usize::MAX, |mark| mark.moment.at);
        let mut number = from.map_or(0, |mark| mark.events.seen_by(viewer));
        self.replay(from.map(|mark| mark.moment.clone()), until, viewer, &mut |event| {
            if range.contains(&number) {
                each(event);
            }
            number += 1;
        });
    }

    /// The seats to which the last move showed a card from a place that is face down to them.
    pub fn revealed(&self) -> Seats {
        let Some(last) = self.last_move() else { return Seats::NONE };
        let mark = self.marks[..self.marks.partition_point(|mark| mark.moment.at <= last)].last();
        let before = self.replay(mark.map(|mark| mark.moment.clone()), last, Viewer::Spectator, &mut |_| ());
        let learns = |&seat: &Seat| {
            let is_hidden = |spot: Spot| self.rules().zone(spot.zone).is_some_and(|zone| !zone.is_open_to(seat.into()));
            let mut news = false;
            self.replay(before.clone(), last + 1, seat.into(), &mut |event| match event {
                Event::Card { card: Some(_), from, .. } => news |= from.is_none_or(is_hidden),
                Event::Show { card: Some(_), at } => news |= is_hidden(at),
                _ => {}
            });
            news
        };
        Seat::all(self.rules().players()).filter(learns).collect()
    }
}
