//! English, German and French wording, as data.
//!
//! A phrase may have `{placeholders}`. `{card}` is a card's name and `{the_card}` is the same as the object of a
//! verb, with its article. A game's own phrase wins over a common one of the same key.

mod common;

pub use common::COMMON;

use crate::model::GameInfo;
use crate::support::{Error, Result, Status, quoted};
use std::fmt;
use std::str::FromStr;

/// A language that Pioche speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Language {
    #[default]
    English,
    German,
    French,
}

impl Language {
    /// Every language.
    pub const ALL: &[Language] = &[Language::English, Language::German, Language::French];

    /// Its ISO 639-1 code.
    pub fn code(self) -> &'static str {
        self.c_code().to_str().unwrap_or_default()
    }

    pub(crate) const fn c_code(self) -> &'static std::ffi::CStr {
        [c"en", c"de", c"fr"][self as usize]
    }

    /// Reads a code. A region or encoding after it, as in `de-AT` or `fr_FR.UTF-8`, is passed over.
    pub fn parse(tag: &str) -> Result<Language> {
        let code = tag.trim().split(['-', '_', '.']).next().unwrap_or_default();
        Language::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code)).ok_or_else(|| {
            let codes: Vec<_> = Language::ALL.iter().map(|language| language.code()).collect();
            let message = format!("unknown language {}; the languages are {}", quoted(tag), codes.join(", "));
            Error::new(Status::UnknownLanguage, message)
        })
    }

    /// A phrase for a host's own screens. The keys are `title`, `how_to_play`, `label.trump`, `label.melds`,
    /// `label.scores`, `label.points`, `suit.` and a suit's letter, and `level.` and a level's name.
    pub fn phrase(self, game: &GameInfo, key: &str) -> Result<&'static str> {
        let is_public =
            ["title", "how_to_play", "label", "suit", "level"].contains(&key.split('.').next().unwrap_or(key));
        let unknown = || Error::new(Status::BadArgument, format!("there is no phrase {}", quoted(key)));
        self.wording(game, key).filter(|_| is_public).ok_or_else(unknown)
    }

    /// Any phrase. The other keys, and their placeholders, are free to change.
    pub(crate) fn wording(self, game: &GameInfo, key: &str) -> Option<&'static str> {
        game.phrases.iter().chain(COMMON).find(|phrase| phrase.0 == key).map(|phrase| phrase.1[self as usize])
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Language> {
        Language::parse(tag)
    }
}

/// Replaces each placeholder once, so that a name with braces in it stays as it is.
pub fn fill(template: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let (mut out, mut rest) = (String::new(), template);
    while let Some((before, (name, after))) = rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?))) {
        out += before;
        out += &value(name).unwrap_or_else(|| format!("{{{name}}}"));
        rest = after;
    }
    out + rest
}
