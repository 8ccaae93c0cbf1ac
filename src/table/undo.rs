//! Taking moves back, and making them again.

use super::Game;
use super::game::with_table;
use crate::model::Move;
use crate::support::{Result, Status};

impl Game {
    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        with_table!(self, table => table.last_move().is_some())
    }

    /// Whether there is a move to make again.
    pub fn can_redo(&self) -> bool {
        self.next_redo().is_some()
    }

    pub(crate) fn next_redo(&self) -> Option<Move> {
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
}
