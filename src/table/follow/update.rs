//! Updates: a viewer's events from some revision on, under a heading that says where they belong.

use super::digest::{SPECTATOR, digest_of, viewer_byte};
use super::event_bytes;
use super::revision::Revision;
use crate::games::Spec;
use crate::model::{Seat, Viewer};
use crate::support::{Error, Result, Status, memory};
use crate::table::formats::frame::{Checksum, Format, Reader, push_number, push_text};
use crate::table::limits::{MAX_FOLLOWED_BYTES, MAX_UPDATE_BYTES, check_size};
use crate::table::play::event_log::EventLog;
use crate::table::play::origin::SeatPrior;

pub static UPDATE: Format = Format {
    name: "update",
    with_article: "an update",
    magic: "PIOU",
    newest: 1,
    limit: MAX_UPDATE_BYTES,
    status: Status::BadUpdate,
};

/// The bits of a heading's first byte.
const HOST_CHANCE: u8 = 1;
const WAITING: u8 = 2;
const EVERYTHING: u8 = 4;
const HAS_SINCE: u8 = 8;
const HAS_OWN_FACTS: u8 = 16;
const HAS_KEY: u8 = 32;
const IS_STOPPED: u8 = 64;

/// What all may know of a table's chance, though no event tells it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ChanceStatus {
    pub from_host: bool,
    pub waiting: bool,
}

/// Where an update's events start.
#[derive(Clone, Copy)]
pub enum Start {
    /// At the deal. If the client named a revision that an undo had taken back, the update replaces that one.
    Beginning { spec: Spec, prior: SeatPrior, replaces: Option<Revision> },
    /// At a revision. The spec is left out for its length: two bytes of its digest are enough to name a mix-up.
    After { spec_check: u16, since: Revision },
}

#[derive(Clone, Copy)]
pub struct Heading {
    pub viewer: Viewer,
    pub chance: ChanceStatus,
    pub start: Start,
}

fn flag(bit: u8, is_set: bool) -> u8 {
    if is_set { bit } else { 0 }
}

/// Returns the flags that go with what it wrote.
fn push_prior(bytes: &mut Vec<u8>, SeatPrior { public_facts, own_facts, key, is_stopped }: SeatPrior) -> u8 {
    if own_facts > 0 {
        [public_facts, own_facts].into_iter().for_each(|count| push_number(bytes, count));
    }
    key.inspect(|key| bytes.extend_from_slice(&key.to_be_bytes()));
    flag(HAS_OWN_FACTS, own_facts > 0) | flag(HAS_KEY, key.is_some()) | flag(IS_STOPPED, is_stopped)
}

fn read_prior(body: &mut Reader, flags: u8) -> Result<SeatPrior> {
    let mut prior = SeatPrior { is_stopped: flags & IS_STOPPED != 0, ..SeatPrior::default() };
    if flags & HAS_OWN_FACTS != 0 {
        (prior.public_facts, prior.own_facts) = (body.number()?, body.number()?);
    }
    if flags & HAS_KEY != 0 {
        prior.key = Some(body.bytes(16)?.iter().fold(0, |key, &byte| key << 8 | u128::from(byte)));
    }
    Ok(prior)
}

pub fn spec_check(spec: Spec) -> u16 {
    (digest_of(spec) >> 48) as u16
}

impl Heading {
    pub fn bytes(&self) -> Vec<u8> {
        let (mut bytes, ChanceStatus { from_host, waiting }) = (vec![0, viewer_byte(self.viewer)], self.chance);
        let (scope, revision) = match self.start {
            Start::Beginning { spec, prior, replaces } => {
                push_text(&mut bytes, &spec.to_string());
                (EVERYTHING | push_prior(&mut bytes, prior), replaces)
            }
            Start::After { spec_check, since } => {
                bytes.extend_from_slice(&spec_check.to_le_bytes());
                (0, Some(since))
            }
        };
        bytes[0] = scope | flag(HOST_CHANCE, from_host) | flag(WAITING, waiting) | flag(HAS_SINCE, revision.is_some());
        if let Some(Revision { events, digest }) = revision {
            push_number(&mut bytes, events);
            bytes.extend_from_slice(&digest.to_le_bytes());
        }
        bytes
    }

    /// Leaves `body` at the first event.
    pub fn read(body: &mut Reader) -> Result<Heading> {
        let (format, flags, viewer) = (body.format, body.little_endian(1)? as u8, body.little_endian(1)? as u8);
        let viewer = if viewer == SPECTATOR { Viewer::Spectator } else { Seat(viewer).into() };
        let chance = ChanceStatus { from_host: flags & HOST_CHANCE != 0, waiting: flags & WAITING != 0 };
        let revision =
            |body: &mut Reader| Ok::<_, Error>(Revision { events: body.number()?, digest: body.little_endian(8)? });
        let start = match flags & !(HOST_CHANCE | WAITING) {
            HAS_SINCE => Start::After { spec_check: body.little_endian(2)? as u16, since: revision(body)? },
            scope if scope & !(HAS_SINCE | HAS_OWN_FACTS | HAS_KEY | IS_STOPPED) == EVERYTHING => {
                let spec = Spec::parse(body.text()?).map_err(|error| format.blame(error))?;
                spec.check_viewer(viewer).map_err(|error| format.blame(error))?;
                let prior = read_prior(body, flags)?;
                Start::Beginning {
                    spec,
                    prior,
                    replaces: (scope & HAS_SINCE != 0).then(|| revision(body)).transpose()?,
                }
            }
            _ => return Err(format.damaged("its flags mean nothing")),
        };
        Ok(Heading { viewer, chance, start })
    }
}

/// What `viewer` lacks, if it has had the events of `since`.
pub fn write(log: &dyn EventLog, viewer: Viewer, chance: ChanceStatus, since: Option<Revision>) -> Result<Vec<u8>> {
    if viewer == Viewer::Referee {
        return Err(Error::new(
            Status::BadArgument,
            "an update is for a seat or the spectator; a referee needs a save",
        ));
    }
    let spec = log.spec();
    let (start, first) = match since {
        Some(since) if since.is_on_path(log, viewer) => {
            (Start::After { spec_check: spec_check(spec), since }, since.events)
        }
        replaces => (Start::Beginning { spec, prior: log.prior(viewer), replaces }, 0),
    };
    let mut bytes = UPDATE.start(UPDATE.newest);
    bytes.extend_from_slice(&Heading { viewer, chance, start }.bytes());
    let (before_events, mut written) = (bytes.len(), Ok(()));
    log.events(viewer, first..log.event_count(viewer), &mut |event| {
        if written.is_ok() {
            written = memory::extend(&mut bytes, &event_bytes::write(spec, event));
        }
    });
    written.and_then(|()| check_followed_size(bytes.len() - before_events))?;
    let checksum = Checksum::of(&bytes);
    memory::extend(&mut bytes, &checksum).map(|()| bytes)
}

pub fn check_followed_size(event_bytes: usize) -> Result<()> {
    check_size("a follower's history", event_bytes, MAX_FOLLOWED_BYTES)
}
