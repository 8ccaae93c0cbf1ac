//! Revisions, which name what a viewer has seen. They are worked out from its events, so no save has to hold them.

use super::digest;
use crate::model::Viewer;
use crate::support::{Error, Result, Status, quoted};
use crate::table::play::event_log::EventLog;
use std::fmt;
use std::str::FromStr;

/// Names all that one viewer has seen of a game. It displays as short ASCII text, which parses back.
///
/// A seat's revision is as secret as its view: someone who had it could try every hand until one gave the same.
///
/// ```
/// use pioche::{Game, Seat, Status};
///
/// let mut game = Game::new("quelle-heure", 7)?;
/// let (seen, take) = (game.revision(Seat(0))?.to_string(), game.parse_move("take 1")?);
/// game.apply_at_revision(Seat(0), take, seen.parse()?)?;
/// let retried = game.apply_at_revision(Seat(0), take, seen.parse()?);
/// assert_eq!(retried.unwrap_err().status(), Status::Stale);
/// # Ok::<(), pioche::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision {
    /// How many events the viewer has had, which says where to look for the revision in a game.
    pub(super) events: usize,
    pub(super) digest: u64,
}

impl Revision {
    /// The viewer's present revision.
    pub(in crate::table) fn of(log: &dyn EventLog, viewer: Viewer) -> Revision {
        Revision::after(log, viewer, log.event_count(viewer))
    }

    /// The viewer's revision after its first `events` events.
    fn after(log: &dyn EventLog, viewer: Viewer, events: usize) -> Revision {
        Revision { events, digest: digest::after(log, viewer, events).revision }
    }

    /// Whether the viewer has had this revision, and no undo has taken it back since.
    pub(super) fn is_on_path(self, log: &dyn EventLog, viewer: Viewer) -> bool {
        self.events <= log.event_count(viewer) && self == Revision::after(log, viewer, self.events)
    }
}

impl fmt::Display for Revision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}-{:016x}", self.events, self.digest)
    }
}

impl FromStr for Revision {
    type Err = Error;

    fn from_str(text: &str) -> Result<Revision> {
        let read = || {
            let (events, digest) = text.strip_prefix('r')?.split_once('-')?;
            // No update can count further, and no game does.
            let events = events.parse().ok().filter(|&events| events < 1 << 28)?;
            Some(Revision { events, digest: u64::from_str_radix(digest, 16).ok()? })
        };
        let malformed = || Error::new(Status::BadArgument, format!("{} is not a revision", quoted(text)));
        read().filter(|revision| revision.to_string() == text).ok_or_else(malformed)
    }
}
