//! What a host calls to supply chance.

use super::game::with_table;
use super::history::Waiting;
use super::replay::Entry;
use super::{ChanceRequest, Game};
use crate::support::{Error, Result, Status};

impl Game {
    /// What the game is waiting for, if its source is [`Source::Host`](crate::Source::Host) and it has stopped.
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
