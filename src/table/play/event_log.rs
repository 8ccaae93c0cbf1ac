//! Where a viewer's events come from: a table replays them, and a follower has been sent them.

use super::digest_cache::DigestCache;
use super::origin::SeatPrior;
use crate::games::Spec;
use crate::model::{Event, Viewer};
use std::ops::Range;

/// Viewers must have been checked.
pub trait EventLog {
    fn spec(&self) -> Spec;
    fn event_count(&self, viewer: Viewer) -> usize;
    /// Hands over those of the viewer's events whose numbers are in `range`.
    fn events(&self, viewer: Viewer, range: Range<usize>, each: &mut dyn FnMut(Event));
    fn digest_cache(&self) -> &DigestCache;
    fn prior(&self, viewer: Viewer) -> SeatPrior;
}
