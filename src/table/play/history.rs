//! The log of one game, the state that it has led to, and the way back and forth along it.

use super::chance::ChanceRequest;
use super::digest_cache::DigestCache;
use super::listeners::EventCount;
use super::log::{Entry, Log, Step};
use super::origin::{Moment, Origin};
use super::watches::{Recent, Watch, Watches};
use crate::model::{Move, MoveSet, Rules};
use crate::support::{Proof, Result, Status, memory, no_panic};

/// A checkpoint is kept after about this many steps, so that no undo or event poll replays more.
const STEPS_PER_CHECKPOINT: usize = 128;

/// A game may be loaded and then viewed many times with no change to make room for a watch. From this length on, each of
/// those views would be slow, so the room is there before anyone asks.
const CHECKPOINTS_OF_A_LONG_GAME: usize = 4;

/// A moment, and how many events led to it.
#[derive(Clone)]
pub struct Checkpoint<G: Rules> {
    pub moment: Moment<G>,
    pub events: EventCount,
}

/// What the host has yet to supply chance for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Waiting {
    Nothing,
    Deal,
    Move,
}

pub struct History<G: Rules> {
    pub origin: Origin<G>,
    pub log: Log,
    /// While a move waits for chance, this is the table before that move. Before the deal, it means nothing.
    pub now: Checkpoint<G>,
    pub waiting: Waiting,
    pub legal: G::Moves,
    pub checkpoints: Vec<Checkpoint<G>>,
    pub watches: Watches<G>,
    pub digest_cache: DigestCache,
}

impl<G: Rules> History<G> {
    pub fn new(origin: Origin<G>) -> History<G> {
        let (now, waiting) = History::opening(&origin, &[]);
        let (log, legal, checkpoints, watches, digest_cache) = Default::default();
        let mut history = History { origin, log, now, waiting, legal, checkpoints, watches, digest_cache };
        history.catch_up();
        history
    }

    pub fn copy(&self) -> Result<Box<History<G>>> {
        let (log, checkpoints) = (self.log.try_clone()?, memory::copy(&self.checkpoints)?);
        let (watches, digest_cache) = (self.watches.try_clone()?, self.digest_cache.try_clone()?);
        let (origin, now) = (self.origin.clone(), self.now.clone());
        Ok(Box::new(History { origin, log, now, checkpoints, watches, digest_cache, ..*self }))
    }

    #[inline(never)]
    fn opening(origin: &Origin<G>, steps: &[Step]) -> (Checkpoint<G>, Waiting) {
        let mut events = EventCount::default();
        let (moment, missing) = match origin.setup {
            None => {
                // Outside the proof, which cannot see into the standard library's look at the CPU.
                let random = origin.random();
                no_panic(Proof::Dealing, || origin.deal(random, steps, &mut events))
            }
            Some(_) => origin.open(steps, &mut events),
        };
        match missing {
            None => (Checkpoint { moment, events }, Waiting::Nothing),
            Some(_) => (Checkpoint { moment, events: EventCount::default() }, Waiting::Deal),
        }
    }

    #[inline]
    pub fn rules(&self) -> &G {
        &self.origin.rules
    }

    #[inline]
    pub fn state(&self) -> &G::State {
        &self.now.moment.state
    }

    /// Whether it waits for chance or was stopped, so that the rules alone do not say how it stands.
    #[inline]
    pub fn is_interrupted(&self) -> bool {
        self.waiting != Waiting::Nothing || self.now.moment.stop.is_some()
    }

    #[inline(always)]
    pub fn make_move(&mut self, mv: Move) -> Result<(), Status> {
        #[cfg(feature = "inject-panic")]
        assert!(mv.0 != 0xDEAD, "injected for a test");
        if !self.legal.contains(mv) {
            return Err(Status::IllegalMove);
        }
        let step = Step::new(Entry::Move(mv));
        if !self.origin.is_seeded() {
            self.log.push_keeping_outcomes(step)?;
            self.catch_up();
            return Ok(());
        }
        self.log.push(step)?;
        // What `catch_up` would do, less all that cannot happen to a seeded move.
        let Checkpoint { moment, events } = &mut self.now;
        self.origin.rules.play_seeded(&mut moment.state, mv, &mut moment.random, events);
        moment.at += 1;
        self.legal = self.origin.rules.legal(&moment.state);
        self.keep_up_caches();
        Ok(())
    }

    /// Adds a step that is known to be valid, and runs it.
    pub fn run_step(&mut self, entry: Entry) -> Result<(), Status> {
        self.log.push(Step::new(entry))?;
        if self.waiting == Waiting::Deal {
            (self.now, self.waiting) = History::opening(&self.origin, self.log.played());
        }
        self.catch_up();
        Ok(())
    }

    /// Goes back or forward to where `played` steps of the log have been run.
    pub fn seek(&mut self, played: usize) {
        let goes_back = played < self.log.played().len();
        self.log.seek(played);
        if goes_back {
            self.checkpoints.truncate(self.checkpoints.partition_point(|checkpoint| checkpoint.moment.at <= played));
            self.rewind_watches(played);
            (self.now, self.waiting) = match self.checkpoints.last() {
                Some(checkpoint) => (checkpoint.clone(), Waiting::Nothing),
                None => History::opening(&self.origin, self.log.played()),
            };
            self.digest_cache.forget_after(&|viewer| self.now.events.seen_by(viewer));
        }
        self.catch_up();
    }

    /// Runs the played steps that `now` has not reached, or until an outcome is missing.
    #[inline(never)]
    fn catch_up(&mut self) {
        while self.waiting != Waiting::Deal && self.now.moment.at < self.log.played().len() {
            let mut events = self.now.events;
            if self.origin.advance(&mut self.now.moment, self.log.played(), &mut events).is_err() {
                self.waiting = Waiting::Move;
                break;
            }
            (self.now.events, self.waiting) = (events, Waiting::Nothing);
            self.keep_up_caches();
        }
        self.keep_up_caches();
        self.legal = if self.is_interrupted() { G::Moves::default() } else { self.rules().legal(self.state()) };
    }

    #[inline(always)]
    fn keep_up_caches(&mut self) {
        if self.is_checkpoint_due() | self.watches.lack_room() {
            self.grow_caches();
        }
    }

    #[inline(always)]
    fn is_checkpoint_due(&self) -> bool {
        self.now.moment.at >= (self.checkpoints.len() + 1) * STEPS_PER_CHECKPOINT
    }

    /// Checkpoints and watches only save time, so a lack of memory for them is no error.
    #[cold]
    fn grow_caches(&mut self) {
        if self.is_checkpoint_due() && self.checkpoints.try_reserve(1).is_ok() {
            memory::push_if_room(&mut self.checkpoints, self.now.clone());
        }
        let is_long = self.checkpoints.len() >= CHECKPOINTS_OF_A_LONG_GAME;
        let viewers = if is_long { usize::from(self.rules().players()) + 1 } else { 0 };
        self.watches.make_room(viewers, self.checkpoints.len());
    }

    /// Takes each watch that is past `played` steps back to a checkpoint, or to the start.
    fn rewind_watches(&mut self, played: usize) {
        for watch in self.watches.list() {
            watch.at_checkpoints.truncate(self.checkpoints.len());
            if watch.moment.as_ref().is_none_or(|moment| moment.at <= played) {
                continue;
            }
            let at_checkpoints = std::mem::take(&mut watch.at_checkpoints);
            *watch = Watch { at_checkpoints, ..Watch::new(&self.origin.rules, watch.viewer) };
            if let Some((checkpoint, &knowledge)) = self.checkpoints.iter().zip(&watch.at_checkpoints).next_back() {
                (watch.moment, watch.knowledge) = (Some(checkpoint.moment.clone()), knowledge);
                watch.recent = Recent::starting_at(checkpoint.events.seen_by(watch.viewer));
            }
        }
    }

    /// The outcome that the deal or the last move is waiting for.
    pub fn missing_outcome(&self) -> Option<ChanceRequest> {
        let (steps, events) = (self.log.played(), &mut EventCount::default());
        match self.waiting {
            Waiting::Nothing => None,
            Waiting::Deal => self.origin.open(steps, events).1,
            Waiting::Move => self.origin.advance(&mut self.now.moment.clone(), steps, events).err(),
        }
    }
}
