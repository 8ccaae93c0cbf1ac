//! A game of any kind, as hosts use it: starting, moving, undoing, and supplying chance.

use super::history::{Table, Waiting};
use super::replay::{Entry, Origin, Source, Step};
use super::{ChanceRequest, MAX_STEPS_TO_ARRANGE};
use crate::games::{Spec, with_rules};
use crate::model::*;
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
        no_panic(|| Table::turn(self))
    }

    fn legal(&self) -> &[u64] {
        no_panic(|| self.legal.words())
    }

    fn apply(&mut self, mv: Move) -> Result<(), Status> {
        no_panic(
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
    pub fn history(&self) -> Vec<Move> {
        self.steps().iter().filter_map(|step| step.mv()).collect()
    }

    pub(super) fn steps(&self) -> &[Step] {
        with_table!(self, table => table.steps())
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        with_table!(self, table => table.last_move().is_some())
    }

    /// Whether there is a move to make again.
    pub fn can_redo(&self) -> bool {
        self.next_redo().is_some()
    }

    fn next_redo(&self) -> Option<Move> {
        with_table!(self, table => table.log.get(table.played)?.mv())
    }

    /// Takes back the last move, and any arranging since. The same move will meet the same chance.
    pub fn undo(&mut self) -> Result<()> {
        with_table!(self, mut table => table.rewind(table.last_move().ok_or(Status::NothingToUndo)?));
        Ok(())
    }

    /// Takes back every move.
    pub(crate) fn undo_all(&mut self) {
        if let Some(first) = self.steps().iter().position(|step| step.mv().is_some()) {
            with_table!(self, mut table => table.rewind(first));
        }
    }

    /// Makes again the last move that was taken back. Any other move, or arranging, ends that chance.
    pub fn redo(&mut self) -> Result<()> {
        self.next_redo().ok_or(Status::NothingToRedo)?;
        with_table!(self, mut table => table.redo());
        Ok(())
    }

    /// Reorders a hand in secret, at any time. `order` lists the present indexes of its cards in their new order.
    pub fn arrange(&mut self, seat: Seat, order: &[u32]) -> Result<()> {
        let size = self.arrangeable(seat, order.len().min(MAX_SLOTS))?;
        let mut present: Vec<u32> = (0..size as u32).collect();
        if order.len() != size || !present.iter().all(|index| order.contains(index)) {
            let message = format!("the order must list each of the {size} indexes of the hand once, counting from 0");
            return Err(Error::new(Status::BadArgument, message));
        }
        with_table!(self, mut table => table.reserve(size))?;
        for (to, wanted) in order.iter().enumerate() {
            if let Some(from) = present.iter().position(|index| index == wanted).filter(|&from| from != to) {
                present[to..=from].rotate_right(1);
                self.add(Entry::Slide(seat, from as u8, to as u8))?;
            }
        }
        Ok(())
    }

    /// The size of the hand of `seat`, if `slides` of its cards may be moved now.
    fn arrangeable(&self, seat: Seat, slides: usize) -> Result<usize> {
        if self.steps().len() + slides > MAX_STEPS_TO_ARRANGE {
            let message = format!("hands cannot be arranged once the history has {MAX_STEPS_TO_ARRANGE} entries");
            return Err(Error::new(Status::TooLarge, message));
        }
        self.check_seat(seat)?;
        self.check_in_play()?;
        let size = with_table!(self, table => table.rules().hand_to_arrange(&mut { *table.state() }, seat).map(|(_, hand)| hand.len()));
        size.ok_or_else(|| {
            Error::new(Status::Unsupported, format!("the order of a hand means nothing in {}", self.spec.game().name))
        })
    }

    fn add(&mut self, entry: Entry) -> Result<()> {
        Ok(with_table!(self, mut table => table.add(entry))?)
    }

    /// Checks and runs a step of a save or a record.
    pub(super) fn perform(&mut self, entry: Entry) -> Result<()> {
        match entry {
            Entry::Move(mv) => self.apply(mv),
            Entry::Outcome(outcome) => self.supply_chance(outcome.into()),
            Entry::Slide(seat, from, to) => match self.arrangeable(seat, 1)? {
                size if usize::from(from.max(to)) < size => self.add(entry),
                size => Err(Error::new(Status::BadArgument, format!("seat {seat}'s last card is number {size}"))),
            },
        }
    }

    /// What the game is waiting for, if its source is [`Source::Host`] and it has stopped.
    pub fn chance_request(&self) -> Option<ChanceRequest> {
        with_table!(self, table => table.chance_request())
    }

    pub(crate) fn is_waiting(&self) -> bool {
        with_table!(self, table => table.waiting != Waiting::Nothing)
    }

    /// Supplies one of the outcomes of [`chance_request`](Self::chance_request).
    pub fn supply_chance(&mut self, outcome: u32) -> Result<()> {
        let request = self.chance_request().ok_or(Status::NoChancePending)?;
        if request.outcomes().all(|(possible, _)| possible != outcome) {
            let name = |outcome: u32| format!("{outcome} ({})", self.outcome_text(request.kind, outcome as u8));
            let possible: Vec<_> = request.outcomes().map(|(possible, _)| name(possible)).collect();
            let message =
                format!("the outcome {outcome} is not possible now; the outcomes are {}", possible.join(", "));
            return Err(Error::new(Status::BadOutcome, message));
        }
        self.add(Entry::Outcome(outcome as u8))
    }

    /// Takes back the last outcome, if nothing has happened since, so that a wrong one can be put right.
    pub fn retract_chance(&mut self) -> Result<()> {
        let Some((_, earlier)) = self.steps().split_last().filter(|(last, _)| last.outcome().is_some()) else {
            return Err(Error::new(Status::NothingToUndo, "the last thing to happen was not a chance outcome"));
        };
        let kept = earlier.len();
        with_table!(self, mut table => {
            table.log.truncate(kept);
            table.rewind(kept);
        });
        Ok(())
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
