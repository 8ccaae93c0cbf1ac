//! A follower: the events that one viewer has been sent. Each change to them gives a new stand-in for the table.

use super::event_bytes::EventReader;
use super::hearer::{self, Hearer};
use super::revision::Revision;
use super::update::{ChanceStatus, Heading, Start, UPDATE, check_followed_size, spec_check};
use crate::games::Spec;
use crate::model::{Event, Viewer};
use crate::support::{Error, Result, Status, memory};
use crate::table::formats::frame::{CHECKSUM_BYTES, Reader};
use crate::table::formats::save::Save;
use crate::table::play::digest_cache::DigestCache;
use crate::table::play::event_log::EventLog;
use crate::table::play::origin::{SeatPrior, Source};
use crate::table::play::table::{self, Table};
use std::ops::Range;

const REMEMBERED_UPDATES: usize = 1024;

pub struct Follower {
    spec: Spec,
    pub viewer: Viewer,
    pub chance: ChanceStatus,
    prior: SeatPrior,
    /// The events as they were sent, and the offset at which each ends.
    bytes: Vec<u8>,
    ends: Vec<u32>,
    /// The checksums of the latest updates that had everything, oldest first. No save has them.
    whole_updates: Vec<[u8; CHECKSUM_BYTES]>,
    hearer: Box<dyn Hearer>,
    digest_cache: DigestCache,
}

pub type StandIn = Box<dyn Table>;

pub struct Received {
    /// How many of the follower's events still stand.
    pub kept: usize,
    /// There is none if the update brought nothing new.
    pub stand_in: Option<StandIn>,
}

impl Follower {
    /// Starts from an update that has everything.
    pub fn start(update: &[u8]) -> Result<(Box<Follower>, StandIn)> {
        let (mut follower, stand_in) = Follower::read(UPDATE.open(update)?.1)?;
        follower.remember(update);
        Ok((follower, stand_in))
    }

    /// Starts from the body of such an update, which is also what `save` writes.
    pub fn read(mut body: Reader) -> Result<(Box<Follower>, StandIn)> {
        let Heading { viewer, chance, start: Start::Beginning { spec, prior, .. } } = Heading::read(&mut body)? else {
            let message =
                "this update continues an earlier one; a new follower needs one that is made with no revision";
            return Err(Error::new(Status::OutOfStep, message));
        };
        Follower::with_events(spec, viewer, prior, chance, body)
    }

    fn with_events(
        spec: Spec,
        viewer: Viewer,
        prior: SeatPrior,
        chance: ChanceStatus,
        events: Reader,
    ) -> Result<(Box<Follower>, StandIn)> {
        let (hearer, (bytes, ends, whole_updates, digest_cache)) =
            (hearer::before_the_deal(spec, viewer), Default::default());
        let mut follower =
            Box::new(Follower { spec, viewer, chance, prior, bytes, ends, whole_updates, hearer, digest_cache });
        follower.add(events, chance).map(|stand_in| (follower, stand_in))
    }

    pub fn receive(&mut self, update: &[u8]) -> Result<Received> {
        let mut events = UPDATE.open(update)?.1;
        let Heading { viewer, chance, start } = Heading::read(&mut events)?;
        self.check_addressee(viewer, start)?;
        match start {
            Start::After { since, .. } => self.continue_from(since, events, chance),
            Start::Beginning { prior, replaces, .. } => {
                let is_repeat = self.whole_updates.contains(&checksum_of(update));
                let received = self.take_whole(prior, replaces, is_repeat, events, chance)?;
                self.remember(update);
                Ok(received)
            }
        }
    }

    fn continue_from(&mut self, since: Revision, events: Reader, chance: ChanceStatus) -> Result<Received> {
        if !since.is_on_path(self, self.viewer) {
            return Err(self.out_of_step());
        }
        let had = self.bytes_of(since.events..self.ends.len());
        match events.rest.strip_prefix(had) {
            // The events came before the table began to wait, so this is their update over again.
            Some([]) if !had.is_empty() && !chance.waiting => Ok(self.unchanged()),
            Some(news) => self.take_news(Reader { rest: news, ..events }, chance),
            None if had.starts_with(events.rest) => Ok(self.unchanged()),
            None => Err(self.out_of_step()),
        }
    }

    /// An update with everything may take events back. That must be news of an undo, and not an old update come late.
    fn take_whole(
        &mut self,
        prior: SeatPrior,
        replaces: Option<Revision>,
        is_repeat: bool,
        events: Reader,
        chance: ChanceStatus,
    ) -> Result<Received> {
        if let Some(news) = events.rest.strip_prefix(&self.bytes[..]).filter(|_| prior == self.prior) {
            return self.take_news(Reader { rest: news, ..events }, chance);
        }
        match replaces {
            Some(replaced) if replaced == Revision::of(self, self.viewer) => {}
            _ if is_repeat => return Ok(self.unchanged()),
            Some(_) => return Err(self.out_of_step()),
            None => {}
        }
        let (follower, stand_in) = Follower::with_events(self.spec, self.viewer, prior, chance, events)?;
        let shared = self.bytes.iter().zip(events.rest).take_while(|(old, new)| old == new).count();
        let kept = self.ends.partition_point(|&end| end as usize <= shared);
        *self = Follower { whole_updates: std::mem::take(&mut self.whole_updates), ..*follower };
        Ok(Received { kept, stand_in: Some(stand_in) })
    }

    #[inline(never)]
    fn take_news(&mut self, events: Reader, chance: ChanceStatus) -> Result<Received> {
        let mut received = self.unchanged();
        if !events.rest.is_empty() || chance != self.chance {
            received.stand_in = Some(self.add(events, chance)?);
        }
        Ok(received)
    }

    fn unchanged(&self) -> Received {
        Received { kept: self.ends.len(), stand_in: None }
    }

    fn remember(&mut self, whole_update: &[u8]) {
        let checksum = checksum_of(whole_update);
        if !self.whole_updates.contains(&checksum) {
            if self.whole_updates.len() == REMEMBERED_UPDATES {
                self.whole_updates.remove(0);
            }
            self.whole_updates.push(checksum);
        }
    }

    fn check_addressee(&self, viewer: Viewer, start: Start) -> Result<()> {
        let is_of_this_spec = match start {
            Start::Beginning { spec, .. } => spec == self.spec,
            Start::After { spec_check: check, .. } => check == spec_check(self.spec),
        };
        let message = if !is_of_this_spec {
            format!("the update is for another game or other options than {}", self.spec)
        } else if viewer != self.viewer {
            format!("the update is for {}, and this game follows {}", viewer.title(), self.viewer.title())
        } else {
            return Ok(());
        };
        Err(Error::new(Status::BadUpdate, message))
    }

    fn out_of_step(&self) -> Error {
        let revision = Revision::of(self, self.viewer);
        let message = format!("the update does not continue from what this follower has; ask for one since {revision}");
        Error::new(Status::OutOfStep, message)
    }

    /// Adds events, if they lead to a sound table.
    fn add(&mut self, events: Reader, chance: ChanceStatus) -> Result<StandIn> {
        let (known, total) = (self.ends.len(), self.bytes.len() + events.rest.len());
        check_followed_size(total)?;
        let mut hearer = self.hearer.copy();
        let mut try_to_add = || {
            let mut reader = EventReader::new(self.spec, events);
            while !reader.input.rest.is_empty() {
                hearer.hear(reader.event()?);
                memory::push(&mut self.ends, (total - reader.input.rest.len()) as u32)?;
            }
            let stand_in = self.stand_in(&*hearer, chance);
            let stand_in = stand_in.map_err(|error| events.format.blame(error.within("it leads to no sound table")))?;
            memory::extend(&mut self.bytes, events.rest).map(|()| stand_in)
        };
        let stand_in = try_to_add().inspect_err(|_| self.ends.truncate(known))?;
        (self.hearer, self.chance) = (hearer, chance);
        Ok(stand_in)
    }

    fn stand_in(&self, hearer: &dyn Hearer, chance: ChanceStatus) -> Result<StandIn> {
        if self.ends.is_empty() {
            return Ok(table::deal(self.spec, Source::Host));
        }
        let mut stand_in = hearer.stand_in(self.spec, if chance.from_host { Source::Host } else { Source::Seed(0) })?;
        if chance.waiting {
            stand_in.pause();
        }
        if stand_in.turn().map(Viewer::Seat) != Some(self.viewer) {
            stand_in.withhold_moves();
        }
        Ok(stand_in)
    }

    /// The bytes of the events with these numbers.
    fn bytes_of(&self, events: Range<usize>) -> &[u8] {
        let offset = |events: usize| events.checked_sub(1).map_or(0, |last| self.ends[last] as usize);
        &self.bytes[offset(events.start)..offset(events.end)]
    }

    fn reader(&self, events: Range<usize>) -> Reader<'_> {
        Reader { format: &UPDATE, rest: self.bytes_of(events) }
    }

    /// A follower that has had only the first `events` of these.
    pub fn earlier(&self, events: usize) -> Result<(Box<Follower>, StandIn)> {
        Follower::with_events(
            self.spec,
            self.viewer,
            self.prior,
            ChanceStatus { waiting: false, ..self.chance },
            self.reader(0..events),
        )
    }

    /// Brings such a follower up to the first `events` of `later`.
    pub fn catch_up(&mut self, later: &Follower, events: usize) -> Result<StandIn> {
        self.add(later.reader(self.ends.len()..events), self.chance)
    }

    pub fn try_clone(&self) -> Result<Box<Follower>> {
        let (bytes, ends) = (memory::copy(&self.bytes)?, memory::copy(&self.ends)?);
        let (hearer, digest_cache) = (self.hearer.copy(), self.digest_cache.try_clone()?);
        Ok(Box::new(Follower { bytes, ends, whole_updates: self.whole_updates.clone(), hearer, digest_cache, ..*self }))
    }

    pub fn save(&self) -> Save<'_> {
        let start = Start::Beginning { spec: self.spec, prior: self.prior, replaces: None };
        Save::of_follower(&Heading { viewer: self.viewer, chance: self.chance, start }.bytes(), &self.bytes)
    }
}

fn checksum_of(update: &[u8]) -> [u8; CHECKSUM_BYTES] {
    update.last_chunk().copied().unwrap_or_default()
}

/// It has the events of its own viewer, and `Access` asks it for no other's.
impl EventLog for Follower {
    fn spec(&self) -> Spec {
        self.spec
    }

    fn event_count(&self, _: Viewer) -> usize {
        self.ends.len()
    }

    fn events(&self, _: Viewer, range: Range<usize>, each: &mut dyn FnMut(Event)) {
        let mut reader = EventReader::new(self.spec, self.reader(range.clone()));
        range.map_while(|_| reader.event().ok()).for_each(each);
    }

    fn digest_cache(&self) -> &DigestCache {
        &self.digest_cache
    }

    fn prior(&self, _: Viewer) -> SeatPrior {
        self.prior
    }
}
