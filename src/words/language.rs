//! The languages, and how a phrase is found.

use super::common::COMMON;
use crate::model::GameInfo;
use crate::support::{Error, Result, Status, joined, quoted};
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
            let codes = joined(Language::ALL, ", ");
            let message = format!("unknown language {}; the languages are {codes}", quoted(tag));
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
        game.phrases.get(key, self as usize).or_else(|| COMMON.get(key, self as usize))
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
