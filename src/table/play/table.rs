//! A game of any kind. Code that works through this trait is compiled once, not once for each game.

use super::chance::ChanceRequest;
use super::digest_cache::DigestCache;
use super::event_log::EventLog;
use super::history::{History, Waiting};
use super::log::{Entry, Log};
use super::origin::{Origin, Priors, SeatPrior, Source};
use super::replay;
use crate::games::{Spec, with_rules};
use crate::model::{Event, Move, MoveSet, Outcome, Rules, Seat, Viewer};
use crate::support::{Proof, Result, Status, no_panic};
use std::any::Any;
use std::ops::Range;

/// What `History` does, whatever its rules. Seats and steps must have been checked: `steps` and `checks` do that.
pub trait Table: EventLog + Send + Sync {
    fn source(&self) -> Source;
    /// `None` unless it started from a position.
    fn priors(&self) -> Option<&Priors>;
    fn log(&self) -> &Log;
    fn turn(&self) -> Option<Seat>;
    fn outcome(&self) -> Option<Outcome>;
    /// The legal moves, one bit each.
    fn legal(&self) -> &[u64];
    fn is_waiting(&self) -> bool;
    fn chance_request(&self) -> Option<ChanceRequest>;
    /// The size of a hand, if the game lets it be arranged.
    fn cards_to_arrange(&self, seat: Seat) -> Option<usize>;

    fn as_event_log(&self) -> &dyn EventLog;
    /// Hands over the viewer's events of the step with this index.
    fn events_of_step(&self, viewer: Viewer, step: usize, each: &mut dyn FnMut(Event));

    /// Makes a move if it is legal.
    fn apply(&mut self, mv: Move) -> Result<(), Status>;
    /// Adds a step, and runs it.
    fn add(&mut self, entry: Entry) -> Result<(), Status>;
    /// Makes sure that the next `steps` steps need no memory.
    fn reserve(&mut self, steps: usize) -> Result<(), Status>;
    /// Goes back or forward along the log, to where `played` steps have been run.
    fn go_to(&mut self, played: usize);
    /// Drops the steps that could be redone.
    fn forget_undone(&mut self);
    /// Makes a follower's stand-in wait for chance, as the table that it stands for does.
    fn pause(&mut self);
    /// Makes a stand-in list no moves, since they are another viewer's secret.
    fn withhold_moves(&mut self);

    fn try_clone(&self) -> Result<Box<dyn Table>>;
    /// The same game before its first step.
    fn restarted(&self) -> Box<dyn Table>;
    fn as_any(&self) -> &dyn Any;
}

pub fn deal(spec: Spec, source: Source) -> Box<dyn Table> {
    with_rules!(&spec, rules => begin(Origin { spec, rules, source, setup: None }))
}

#[inline(never)]
pub fn begin<G: Rules>(origin: Origin<G>) -> Box<dyn Table> {
    Box::new(History::new(origin))
}

/// The history behind a table, for work that needs the game's own types.
pub fn history_of<'a, G: Rules>(table: &'a dyn Table, _: &G) -> &'a History<G> {
    table.as_any().downcast_ref().expect("a table has the rules of its spec")
}

/// Evaluates an expression with a table's `History`, whatever its rules. The expression is compiled for each game.
macro_rules! with_history {
    ($table:expr, $history:ident => $body:expr) => {
        $crate::games::with_rules!(&$table.spec(), rules => {
            let $history = $crate::table::play::table::history_of($table, &rules);
            $body
        })
    };
}
pub(crate) use with_history;

impl<G: Rules> EventLog for History<G> {
    fn spec(&self) -> Spec {
        self.origin.spec
    }

    fn event_count(&self, viewer: Viewer) -> usize {
        self.now.events.seen_by(viewer)
    }

    fn events(&self, viewer: Viewer, range: Range<usize>, each: &mut dyn FnMut(Event)) {
        replay::events(self, viewer, range, each);
    }

    fn digest_cache(&self) -> &DigestCache {
        &self.digest_cache
    }

    fn prior(&self, viewer: Viewer) -> SeatPrior {
        self.origin.setup.as_ref().map(|setup| setup.priors.of(viewer, setup.stop.is_some())).unwrap_or_default()
    }
}

impl<G: Rules> Table for History<G> {
    fn source(&self) -> Source {
        self.origin.source
    }

    fn priors(&self) -> Option<&Priors> {
        self.origin.setup.as_ref().map(|setup| &setup.priors)
    }

    fn log(&self) -> &Log {
        &self.log
    }

    fn turn(&self) -> Option<Seat> {
        no_panic(Proof::Moves, || self.rules().turn(self.state()).filter(|_| !self.is_interrupted()))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.now.moment.stop.or(self.rules().outcome_of(self.state())).filter(|_| !self.is_waiting())
    }

    fn legal(&self) -> &[u64] {
        no_panic(Proof::Moves, || self.legal.words())
    }

    fn is_waiting(&self) -> bool {
        self.waiting != Waiting::Nothing
    }

    fn chance_request(&self) -> Option<ChanceRequest> {
        self.missing_outcome()
    }

    fn cards_to_arrange(&self, seat: Seat) -> Option<usize> {
        self.rules().hand_to_arrange(&mut { *self.state() }, seat).map(|(_, hand)| hand.len())
    }

    fn as_event_log(&self) -> &dyn EventLog {
        self
    }

    fn events_of_step(&self, viewer: Viewer, step: usize, each: &mut dyn FnMut(Event)) {
        replay::events_of_step(self, viewer, step, each);
    }

    fn apply(&mut self, mv: Move) -> Result<(), Status> {
        no_panic(
            Proof::Moves,
            #[inline(always)]
            || self.make_move(mv),
        )
    }

    fn add(&mut self, entry: Entry) -> Result<(), Status> {
        self.run_step(entry)
    }

    fn reserve(&mut self, steps: usize) -> Result<(), Status> {
        self.log.reserve(steps)
    }

    fn go_to(&mut self, played: usize) {
        self.seek(played);
    }

    fn forget_undone(&mut self) {
        self.log.forget_undone();
    }

    fn pause(&mut self) {
        if !self.is_interrupted() {
            self.waiting = Waiting::Move;
        }
    }

    fn withhold_moves(&mut self) {
        self.legal = G::Moves::default();
    }

    fn try_clone(&self) -> Result<Box<dyn Table>> {
        Ok(self.copy()?)
    }

    fn restarted(&self) -> Box<dyn Table> {
        begin(self.origin.clone())
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}
