//! The levels, and how each decides.

use super::ismcts::Ismcts;
use crate::bots::judgement::*;
use crate::model::*;
use crate::support::*;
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
    /// Good rules of thumb, with no search.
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
            let names: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
            Error::new(
                Status::UnknownLevel,
                format!("unknown level {}; the levels are {}", quoted(name), names.join(", ")),
            )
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

pub enum Plan {
    Settled(Move),
    Searching(Box<dyn Search>),
}

/// A game without judgement of its own gets textbook search, cut short for the lower levels.
pub fn plan<G: Judgement>(
    rules: &G,
    level: Level,
    knowledge: &G::Knowledge,
    legal: G::Moves,
    random: &mut Random,
) -> Plan {
    let textbook = |random: &mut Random| Box::new(Ismcts::new(*rules, *knowledge, legal, random.split()));
    let brief = |iterations, random: &mut Random| best_after(iterations, textbook(random));
    match level {
        Level::Random => Plan::Settled(legal.any(random)),
        Level::Easy => Plan::Settled(rules.beginner(knowledge, random).unwrap_or_else(|| brief(10, random))),
        Level::Medium => Plan::Settled(rules.rule_of_thumb(knowledge, random).unwrap_or_else(|| brief(100, random))),
        Level::Expert => Plan::Searching(rules.expert(knowledge, random.split()).unwrap_or_else(|| textbook(random))),
        Level::Ismcts => Plan::Searching(textbook(random)),
    }
}

fn best_after(iterations: u64, mut search: Box<dyn Search>) -> Move {
    (0..iterations).all(|_| search.iterate());
    search.hints()[0].mv
}

/// Decides at once. Levels that do not search allocate nothing.
pub fn choose<G: Judgement>(
    rules: &G,
    level: Level,
    knowledge: &G::Knowledge,
    legal: G::Moves,
    iterations: u64,
    random: &mut Random,
) -> Move {
    match plan(rules, if legal.len() == 1 { Level::Random } else { level }, knowledge, legal, random) {
        Plan::Settled(mv) => mv,
        Plan::Searching(search) => best_after(iterations, search),
    }
}
