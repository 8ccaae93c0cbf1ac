//! Playing: checked moves, the log, undo and chance.

pub mod arrange;
pub mod chance;
pub mod checks;
pub mod digest_cache;
pub mod event_log;
pub mod history;
pub mod listeners;
pub mod log;
pub mod origin;
pub mod replay;
pub mod set_out;
pub mod steps;
pub mod stop;
pub mod table;
mod watches;
