//! A game in progress: checked moves, history, views, undo, saves and records.

mod arrange;
mod checks;
mod game;
mod history;
mod host_chance;
mod input;
mod json;
mod limits;
mod notation;
mod position;
mod record;
mod replay;
mod save;
mod secrets;
mod sight;
mod supply;
mod undo;
mod witness;
mod words;

pub use game::{Game, seed_from_os};
pub use host_chance::{ChanceKind, ChanceRequest, MAX_OUTCOMES};
pub use json::catalogue_json;
pub use limits::*;
pub use replay::Source;
pub use words::{Words, card_words, option_words};

pub(crate) use checks::refuse_move;
