//! English, German and French wording, as data.
//!
//! A phrase may have `{placeholders}`. `{card}` is a card's name and `{the_card}` is the same as the object of a
//! verb, with its article. A game's own phrase wins over a common one of the same key.

mod common;
mod fill;
mod language;

pub use fill::fill;
pub use language::Language;
