//! A game in progress. `Game` is all that hosts see of it; the work is done in `play`, `visibility`, `formats` and
//! `follow`.

mod access;
mod encoding;
mod follow;
mod formats;
mod game;
mod limits;
mod play;
mod retrace;
mod visibility;
mod words;

pub use follow::revision::Revision;
pub use formats::catalogue::catalogue_json;
pub use formats::frame;
pub use game::Game;
pub use limits::*;
pub use play::chance::{ChanceKind, ChanceRequest, MAX_OUTCOMES};
pub use play::checks::refuse_move;
pub use play::origin::{Moment, Source};
pub use retrace::Retrace;
pub use visibility::resample::Resampler;
pub use visibility::score_sheet::Deal;
pub use words::{LanguagePack, Words, phrases_json};
