//! The log of one game, the state that it has led to, and the way back and forth along it.

use super::host_chance::ChanceRequest;
use super::replay::{Entry, EventCount, Moment, Origin, Step};
use super::witness::Witnesses;
use crate::model::{Move, MoveSet, Rules, Seat};
use crate::support::{Proof, Result, Status, memory, no_panic};

/// A mark is kept after about this many steps, so that no undo or event poll replays more.
const STRIDE: usize = 128;

#[derive(Clone)]
pub struct Mark<G: Rules> {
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

#[derive(Clone)]
pub struct Table<G: Rules> {
    pub origin: Origin<G>,
    /// Steps past `played` were undone, and can be redone.
    pub log: Vec<Step>,
    pub played: usize,
    /// Behind `played` only while waiting. Before the deal, a stand-in.
    pub now: Mark<G>,
    pub waiting: Waiting,
    pub legal: G::Moves,
    pub marks: Vec<Mark<G>>,
    pub witnesses: Witnesses<G>,
}

impl<G: Rules> Table<G> {
    pub fn new(origin: Origin<G>) -> Table<G> {
        let (now, waiting) = Table::opening(&origin, &[]);
        let (log, marks, witnesses) = (Vec::new(), Vec::new(), Witnesses::default());
        let mut table = Table { origin, log, played: 0, now, waiting, legal: G::Moves::default(), marks, witnesses };
        table.catch_up();
        table
    }

    pub fn try_clone(&self) -> Result<Table<G>> {
        let (origin, now, witnesses) = (self.origin.clone(), self.now.clone(), self.witnesses.clone());
        Ok(Table { origin, log: memory::copy(&self.log)?, now, marks: memory::copy(&self.marks)?, witnesses, ..*self })
    }

    fn opening(origin: &Origin<G>, log: &[Step]) -> (Mark<G>, Waiting) {
        let mut events = EventCount::default();
        let opened = match origin.setup {
            None => {
                // Outside the proof, which cannot see into the standard library's look at the CPU.
                let random = origin.random();
                no_panic(Proof::Dealing, || origin.deal(random, log, &mut events))
            }
            Some(_) => origin.open(log, &mut events),
        };
        match opened {
            (moment, None) => (Mark { moment, events }, Waiting::Nothing),
            (moment, Some(_)) => (Mark { moment, events: EventCount::default() }, Waiting::Deal),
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

    #[inline]
    pub fn steps(&self) -> &[Step] {
        self.log.get(..self.played).unwrap_or(&[])
    }

    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        self.rules().turn(self.state()).filter(|_| self.waiting == Waiting::Nothing)
    }

    #[inline(always)]
    pub fn apply(&mut self, mv: Move) -> Result<(), Status> {
        #[cfg(feature = "inject-panic")]
        assert!(mv.0 != 0xDEAD, "injected for a test");
        if !self.legal.contains(mv) {
            return Err(Status::IllegalMove);
        }
        let step = Step::new(Entry::Move(mv));
        if !self.origin.is_seeded() {
            return self.apply_with_host_chance(step);
        }
        self.append(step)?;
        // What `catch_up` would do, less all that cannot happen to a seeded move.
        let Mark { moment, events } = &mut self.now;
        self.origin.rules.play_seeded(&mut moment.state, mv, &mut moment.random, events);
        moment.at += 1;
        self.legal = self.origin.rules.legal(&moment.state);
        self.mark_if_due();
        Ok(())
    }

    /// A move that was just undone keeps the outcomes that the host gave it, and so do those that followed it, unless
    /// they depend on a hand that was arranged in between.
    #[inline(never)]
    fn apply_with_host_chance(&mut self, step: Step) -> Result<(), Status> {
        if self.log.get(self.played) == Some(&step) {
            self.played +=
                1 + self.log.iter().skip(self.played + 1).take_while(|step| step.outcome().is_some()).count();
            if self.log.get(self.played).is_none_or(|next| next.mv().is_none()) {
                self.log.truncate(self.played);
            }
        } else {
            self.append(step)?;
        }
        self.catch_up();
        Ok(())
    }

    /// Adds a step that is known to be valid, and runs it.
    pub fn add(&mut self, entry: Entry) -> Result<(), Status> {
        self.append(Step::new(entry))?;
        if self.waiting == Waiting::Deal {
            (self.now, self.waiting) = Table::opening(&self.origin, &self.log);
        }
        self.catch_up();
        Ok(())
    }

    /// Makes sure that the next `steps` steps need no memory.
    #[inline]
    pub fn reserve(&mut self, steps: usize) -> Result<(), Status> {
        self.log.try_reserve(steps).map_err(|_| Status::OutOfMemory)
    }

    #[inline(always)]
    fn append(&mut self, step: Step) -> Result<(), Status> {
        self.log.truncate(self.played);
        if self.log.len() == self.log.capacity() {
            self.reserve(64)?;
        }
        push_in_capacity(&mut self.log, step);
        self.played += 1;
        Ok(())
    }

    /// Runs the log from `now` up to `played`, or until an outcome is missing.
    #[inline(never)]
    fn catch_up(&mut self) {
        while self.waiting != Waiting::Deal && self.now.moment.at < self.played {
            let (steps, mut events) = (self.log.get(..self.played).unwrap_or(&[]), self.now.events);
            if self.origin.advance(&mut self.now.moment, steps, &mut events).is_err() {
                self.waiting = Waiting::Move;
                break;
            }
            (self.now.events, self.waiting) = (events, Waiting::Nothing);
            self.mark_if_due();
        }
        self.legal =
            if self.waiting == Waiting::Nothing { self.rules().legal(self.state()) } else { G::Moves::default() };
    }

    #[inline(always)]
    fn mark_if_due(&mut self) {
        if self.now.moment.at >= (self.marks.len() + 1) * STRIDE {
            self.mark();
        }
    }

    /// Marks and witnesses only save time, so a lack of memory for them is no error.
    #[cold]
    fn mark(&mut self) {
        self.witnesses.make_room(self.origin.rules.players());
        if self.marks.try_reserve(1).is_ok() {
            push_in_capacity(&mut self.marks, self.now.clone());
        }
    }

    /// Goes back to the first `played` steps.
    pub fn rewind(&mut self, played: usize) {
        self.played = played;
        self.marks.truncate(self.marks.partition_point(|mark| mark.moment.at <= played));
        self.witnesses.forget_after(played);
        (self.now, self.waiting) = match self.marks.last() {
            Some(mark) => (mark.clone(), Waiting::Nothing),
            None => Table::opening(&self.origin, self.steps()),
        };
        self.catch_up();
    }

    /// Where the last move stands in the log.
    pub fn last_move(&self) -> Option<usize> {
        self.steps().iter().rposition(|step| step.mv().is_some())
    }

    /// Runs the next undone move and all that followed it, up to the move after.
    pub fn redo(&mut self) {
        self.played += 1 + self.log[self.played + 1..].iter().take_while(|step| step.mv().is_none()).count();
        self.catch_up();
    }

    pub fn chance_request(&self) -> Option<ChanceRequest> {
        let events = &mut EventCount::default();
        match self.waiting {
            Waiting::Nothing => None,
            Waiting::Deal => self.origin.open(self.steps(), events).1,
            Waiting::Move => self.origin.advance(&mut self.now.moment.clone(), self.steps(), events).err(),
        }
    }
}

/// A `push` that the compiler can see will not grow the vector, and so cannot panic.
#[inline(always)]
fn push_in_capacity<T>(items: &mut Vec<T>, item: T) {
    if items.len() < items.capacity() {
        items.push(item);
    }
}
