//! A game of any kind, as hosts use it: starting and moving. Each neighbouring file adds the methods of its topic.

use super::history::{Table, Waiting};
use super::replay::{Entry, Origin, Source, Step};
use crate::games::{Spec, with_rules};
use crate::model::*;
use crate::support::*;
use std::any::Any;
use std::fmt;

/// A game in progress, with its history. A call that fails changes nothing.
pub struct Game {
    spec: Spec,
    table: Box<dyn AnyTable>,
}

/// What a host calls for every move goes through this trait. All else goes through `with_table!`.
trait AnyTable: Send + Sync {
    fn turn(&self) -> Option<Seat>;
    fn legal(&self) -> &[u64];
    fn apply(&mut self, mv: Move) -> Result<(), Status>;
    fn as_any(&self) -> &dyn Any;
    fn as_any_mut(&mut self) -> &mut dyn Any;
}

impl<G: Rules> AnyTable for Table<G> {
    fn turn(&self) -> Option<Seat> {
        no_panic(Proof::Moves, || Table::turn(self))
    }

    fn legal(&self) -> &[u64] {
        no_panic(Proof::Moves, || self.legal.words())
    }

    fn apply(&mut self, mv: Move) -> Result<(), Status> {
        no_panic(
            Proof::Moves,
            #[inline(always)]
            || Table::apply(self, mv),
        )
    }

    fn as_any(&self) -> &dyn Any {
        self
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        self
    }
}

/// Evaluates an expression with a game's `Table`, whatever its rules.
macro_rules! with_table {
    ($game:expr, mut $table:ident => $body:expr) => {
        $crate::games::with_rules!(&$game.spec(), rules => { let $table = $game.table_mut(&rules); $body })
    };
    ($game:expr, $table:ident => $body:expr) => {
        $crate::games::with_rules!(&$game.spec(), rules => { let $table = $game.table(&rules); $body })
    };
}
pub(super) use with_table;

/// A seed from the operating system. Fails on a platform that has none, such as WebAssembly.
pub fn seed_from_os() -> Result<u64> {
    #[cfg(any(unix, windows))]
    let seed = rand::TryRngCore::try_next_u64(&mut rand::rngs::OsRng).map_err(|error| error.to_string());
    #[cfg(not(any(unix, windows)))]
    let seed = Err("there is no operating system to ask");
    seed.map_err(|cause| Error::new(Status::Unsupported, format!("no seed from the system: {cause}")))
}

impl Game {
    /// Deals the game that `spec` names. `source` is a seed, or [`Source::Host`].
    pub fn new(spec: &str, source: impl Into<Source>) -> Result<Game> {
        Ok(Game::deal(Spec::parse(spec)?, source.into()))
    }

    pub(crate) fn deal(spec: Spec, source: Source) -> Game {
        with_rules!(&spec, rules => Game::begin(spec, Origin { rules, source, setup: None }))
    }

    pub(super) fn begin<G: Rules>(spec: Spec, origin: Origin<G>) -> Game {
        Game { spec, table: Box::new(Table::new(origin)) }
    }

    pub(super) fn table<G: Rules>(&self, _: &G) -> &Table<G> {
        self.table.as_any().downcast_ref().expect("a table has the rules of its spec")
    }

    pub(super) fn table_mut<G: Rules>(&mut self, _: &G) -> &mut Table<G> {
        self.table.as_any_mut().downcast_mut().expect("a table has the rules of its spec")
    }

    /// The game and its options.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// Where its chance comes from. A seed gives away every card, so it is for the referee alone.
    pub fn source(&self) -> Source {
        with_table!(self, table => table.origin.source)
    }

    /// The seat to move. `None` once the game is over, and while it waits for chance from the host.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        self.table.turn()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        with_table!(self, table => table.rules().outcome_of(table.state()).filter(|_| table.waiting == Waiting::Nothing))
    }

    /// The legal moves, in rising order.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone {
        moves_in(self.legal_words())
    }

    /// The same, one bit a move.
    #[inline]
    pub(crate) fn legal_words(&self) -> &[u64] {
        self.table.legal()
    }

    /// Makes a move for the seat whose turn it is.
    #[inline]
    pub fn apply(&mut self, mv: Move) -> Result<()> {
        self.table.apply(mv).map_err(|status| self.failure_to_apply(mv, status))
    }

    /// Makes a move for `seat`. A seat that is out of turn is refused before its move is looked at.
    pub fn apply_as(&mut self, seat: Seat, mv: Move) -> Result<()> {
        self.check_turn(seat)?;
        self.apply(mv)
    }

    /// The moves so far. Some are secret, so this is for the referee alone; seats have their events.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Move> + Clone {
        self.steps().iter().filter_map(|step| step.mv())
    }

    pub(super) fn steps(&self) -> &[Step] {
        with_table!(self, table => table.steps())
    }

    pub(super) fn add(&mut self, entry: Entry) -> Result<()> {
        Ok(with_table!(self, mut table => table.add(entry))?)
    }

    /// Checks and runs a step of a save or a record.
    pub(super) fn perform(&mut self, entry: Entry) -> Result<()> {
        match entry {
            Entry::Move(mv) => self.apply(mv),
            Entry::Outcome(outcome) => self.supply_chance(outcome.into()),
            Entry::Slide(seat, from, to) => self.slide(seat, from, to),
        }
    }

    /// A copy, or an error where `clone` would end the process for lack of memory.
    pub fn try_clone(&self) -> Result<Game> {
        Ok(Game { spec: self.spec, table: with_table!(self, table => Box::new(table.try_clone()?)) })
    }
}

impl Clone for Game {
    fn clone(&self) -> Game {
        Game { spec: self.spec, table: with_table!(self, table => Box::new(table.clone())) }
    }
}

/// Shows nothing secret.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("spec", &self.spec.to_string()).field("turn", &self.turn()).finish_non_exhaustive()
    }
}
