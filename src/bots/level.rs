//! The levels, and their names.

use crate::support::{Error, Result, Status, joined, quoted};
use std::fmt;
use std::str::FromStr;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Random,
    /// A beginner, who plays to finish but makes a beginner's mistakes.
    Easy,
    /// A tuned heuristic, with no search.
    Medium,
    /// The strongest search that the game has.
    Expert,
    /// Textbook information-set Monte Carlo tree search: the baseline for experiments.
    Ismcts,
}

impl Level {
    /// Every level.
    pub const ALL: &[Level] = &[Level::Random, Level::Easy, Level::Medium, Level::Expert, Level::Ismcts];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }

    pub(crate) const fn c_name(self) -> &'static std::ffi::CStr {
        [c"random", c"easy", c"medium", c"expert", c"ismcts"][self as usize]
    }

    /// Reads a name, in any letter case.
    pub fn parse(name: &str) -> Result<Level> {
        Level::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names = joined(Level::ALL, ", ");
            Error::new(Status::UnknownLevel, format!("unknown level {}; the levels are {names}", quoted(name)))
        })
    }

    /// Reads a name that may bring its own number of iterations, as `expert@20` does.
    pub(crate) fn parse_with_iterations(text: &str) -> Result<(Level, Option<u64>)> {
        let Some((name, number)) = text.split_once('@') else { return Ok((Level::parse(text)?, None)) };
        let level = Level::parse(name)?;
        let iterations = number.trim().parse().ok().filter(|&iterations| iterations > 0).ok_or_else(|| {
            let message =
                format!("in {}, a number of iterations from 1 to {} must follow the @", quoted(text), u64::MAX);
            Error::new(Status::BadBudget, message)
        })?;
        Ok((level, Some(iterations)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Level> {
        Level::parse(name)
    }
}
