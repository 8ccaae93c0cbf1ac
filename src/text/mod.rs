//! English, German and French wording, as data.
//!
//! A phrase may have `{placeholders}`. `{card}` is a card's name and `{the_card}` is the same as the object of a
//! verb, with its article. A game's own phrase wins over a common one of the same key.

mod common;
mod dog_cards;
mod quelle_heure;
mod tausendeins;

pub use common::COMMON;
pub use dog_cards::DOG_CARDS;
pub use quelle_heure::QUELLE_HEURE;
pub use tausendeins::TAUSENDEINS;

use crate::model::{Error, GameInfo, Result, Status, quoted};

/// A language that Pioche speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// The wording of `key` in a game: `title`, `how_to_play`, `option.players` and so on.
    pub fn phrase(self, game: &GameInfo, key: &str) -> Option<&'static str> {
        game.phrases.iter().chain(COMMON).find(|phrase| phrase.0 == key).map(|phrase| phrase.1[self as usize])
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
