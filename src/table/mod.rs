//! A game in progress. `Game` is all that hosts see of it; the work is done in `play`, `visibility` and `formats`.

mod formats;
mod game;
mod limits;
mod play;
mod visibility;
mod words;

pub use formats::catalogue::catalogue_json;
pub use game::Game;
pub use limits::*;
pub use play::chance::{ChanceKind, ChanceRequest, MAX_OUTCOMES};
pub use play::checks::refuse_move;
pub use play::origin::Source;
pub use words::{Words, card_words, option_words};
