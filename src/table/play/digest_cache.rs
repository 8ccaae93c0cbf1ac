//! Digests of each viewer's events so far, so that a revision or an information key need not start from the deal.

use crate::model::Viewer;
use crate::support::{Result, memory};
use std::sync::{Mutex, PoisonError};

pub const EVENTS_PER_DIGEST: usize = 64;

/// What comes of a viewer's first `events` events.
#[derive(Clone, Copy)]
pub struct Digest {
    pub events: usize,
    pub revision: u64,
    pub key: u128,
    pub is_dealing: bool,
    /// Whether the first deal, or the setting out of a position, is over.
    pub has_begun: bool,
}

/// For each viewer: a digest after every `EVENTS_PER_DIGEST` events, and the latest that was asked for.
///
/// It stays empty until someone asks. It only saves time, so a lack of memory to add to it is no error.
#[derive(Default)]
pub struct DigestCache(Mutex<Vec<Digests>>);

struct Digests {
    viewer: Viewer,
    regular: Vec<Digest>,
    latest: Option<Digest>,
}

impl DigestCache {
    #[inline(never)]
    pub fn try_clone(&self) -> Result<DigestCache> {
        let entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let copy = |entry: &Digests| Ok(Digests { regular: memory::copy(&entry.regular)?, ..*entry });
        Ok(DigestCache(Mutex::new(memory::collect(entries.iter().map(copy))?)))
    }

    fn with<T>(&self, viewer: Viewer, work: impl FnOnce(&mut Digests) -> Option<T>) -> Option<T> {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if entries.iter().all(|entry| entry.viewer != viewer) {
            memory::push(&mut entries, Digests { viewer, regular: Vec::new(), latest: None }).ok()?;
        }
        work(entries.iter_mut().find(|entry| entry.viewer == viewer)?)
    }

    /// The last digest that is of `events` events or fewer.
    pub fn last_within(&self, viewer: Viewer, events: usize) -> Option<Digest> {
        self.with(viewer, |Digests { regular, latest, .. }| {
            let regular = regular[..regular.len().min(events / EVENTS_PER_DIGEST)].last().copied();
            latest.iter().copied().filter(|latest| latest.events <= events).chain(regular).max_by_key(|it| it.events)
        })
    }

    #[inline(never)]
    pub fn keep(&self, viewer: Viewer, digest: Digest) {
        self.with(viewer, |Digests { regular, latest, .. }| {
            *latest = Some(digest);
            (digest.events == (regular.len() + 1) * EVENTS_PER_DIGEST).then(|| memory::push(regular, digest))
        });
    }

    /// `events` says how many each viewer has left after an undo.
    #[inline(never)]
    pub fn forget_after(&mut self, events: &dyn Fn(Viewer) -> usize) {
        for Digests { viewer, regular, latest } in self.0.get_mut().unwrap_or_else(PoisonError::into_inner) {
            regular.truncate(events(*viewer) / EVENTS_PER_DIGEST);
            *latest = latest.filter(|latest| latest.events <= events(*viewer));
        }
    }
}
