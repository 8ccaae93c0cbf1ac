//! How far the game has been replayed for each viewer who has asked, so that the next replay starts there.
//!
//! A view or a poll never allocates. One that finds no room says so, and the next change to the game makes it.

use super::origin::Moment;
use crate::model::{Event, Knowledge, Rules, Viewer};
use crate::support::{Result, memory};
use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Enough for two or three moves. Older events are replayed from a checkpoint.
pub const RECENT_EVENTS: usize = 16;

/// The last few events that a viewer has had.
#[derive(Clone, Copy)]
pub struct Recent {
    ring: [Event; RECENT_EVENTS],
    /// The numbers of the events that have been put in the ring. Only the last of them are still there.
    start: usize,
    end: usize,
}

impl Recent {
    /// With no events, and the next to have this number.
    pub fn starting_at(number: usize) -> Recent {
        Recent { ring: [Event::Deal { dealer: None }; RECENT_EVENTS], start: number, end: number }
    }

    #[inline]
    pub fn push(&mut self, event: Event) {
        self.ring[self.end % RECENT_EVENTS] = event;
        self.end += 1;
    }

    /// The events with these numbers, if it has them all.
    pub fn get(&self, range: Range<usize>) -> Option<impl Iterator<Item = Event>> {
        let has_all = range.start >= self.start && range.start + RECENT_EVENTS >= self.end;
        has_all.then(|| (range.start..range.end.min(self.end)).map(|number| self.ring[number % RECENT_EVENTS]))
    }
}

/// What one viewer has had of a game, up to a moment.
pub struct Watch<G: Rules> {
    pub viewer: Viewer,
    /// `None` before the deal.
    pub moment: Option<Moment<G>>,
    pub knowledge: G::Knowledge,
    pub recent: Recent,
    /// The knowledge at each of the game's first checkpoints, for an undo to go back to.
    pub at_checkpoints: Vec<G::Knowledge>,
}

impl<G: Rules> Watch<G> {
    #[inline(never)]
    pub fn new(rules: &G, viewer: Viewer) -> Watch<G> {
        let (knowledge, recent) = (G::Knowledge::new(rules, viewer.seat()), Recent::starting_at(0));
        Watch { viewer, moment: None, knowledge, recent, at_checkpoints: Vec::new() }
    }
}

/// What a view or a poll may find no room for.
pub enum Room {
    Watch = 1,
    Checkpoints = 2,
}

/// They only save time, so a lack of memory for them is no error.
pub struct Watches<G: Rules> {
    list: Mutex<Vec<Watch<G>>>,
    /// A bit for each kind of `Room`.
    lacks_room: AtomicU8,
}

impl<G: Rules> Default for Watches<G> {
    fn default() -> Self {
        Watches { list: Mutex::default(), lacks_room: AtomicU8::new(0) }
    }
}

impl<G: Rules> Watches<G> {
    /// No code of the host's may run while this is held.
    #[inline(never)]
    pub fn lock(&self) -> MutexGuard<'_, Vec<Watch<G>>> {
        self.list.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn list(&mut self) -> &mut Vec<Watch<G>> {
        self.list.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn try_clone(&self) -> Result<Self> {
        let list = self.lock();
        let mut copies = memory::reserve(list.capacity())?;
        for watch in &*list {
            let (moment, at_checkpoints) = (watch.moment.clone(), memory::copy(&watch.at_checkpoints)?);
            copies.push(Watch { moment, at_checkpoints, ..*watch });
        }
        Ok(Watches { list: Mutex::new(copies), lacks_room: self.lacks_room.load(Ordering::Relaxed).into() })
    }

    pub fn ask_for(&self, room: Room) {
        self.lacks_room.fetch_or(room as u8, Ordering::Relaxed);
    }

    #[inline(always)]
    pub fn lack_room(&mut self) -> bool {
        *self.lacks_room.get_mut() != 0
    }

    /// Makes room for one more watch if it was asked for, and in any case for `least`.
    #[inline]
    pub fn make_room(&mut self, least: usize, checkpoints: usize) {
        let one_more = std::mem::take(self.lacks_room.get_mut()) & Room::Watch as u8 != 0;
        let list = self.list();
        _ = list.try_reserve_exact(least.saturating_sub(list.len()).max(one_more.into()));
        for Watch { at_checkpoints, .. } in list.iter_mut().filter(|it| it.at_checkpoints.capacity() < checkpoints) {
            _ = at_checkpoints.try_reserve_exact((checkpoints + checkpoints / 2).saturating_sub(at_checkpoints.len()));
        }
    }
}
