//! The lines that say how a game began. A save has them too.

use super::lines::{Line, bad, expected};
use crate::games::Spec;
use crate::model::{MAX_FACTS, Seat};
use crate::support::{Error, Json, Result, Status};
use crate::table::formats::fact_notation::{fact_text, read_fact};
use crate::table::formats::{position, version};
use crate::table::play::origin::{Priors, Source};
use crate::table::play::table::{self, Table, with_history};
use std::fmt::Write;

pub const KEYS: &[&str] = &["pioche", "game", "seed", "position", "knows", "recalls"];

/// A resample has the facts of its seat, and those of all.
const MAX_KNOWS_LINES: usize = 2 * MAX_FACTS;

pub fn write(table: &dyn Table) -> String {
    let spec = table.spec();
    let mut text = match table.source() {
        Source::Seed(seed) => format!("game {spec}\nseed {seed}\n"),
        Source::Host => format!("game {spec}\nseed host\n"),
    };
    let setup = with_history!(table, history => history.origin.setup.as_ref().map(|setup| {
        (position::write(spec, history.rules(), &setup.state, setup.stop), &setup.priors)
    }));
    if let Some((json, priors)) = setup {
        _ = writeln!(text, "position {json}");
        for &(viewer, fact) in &priors.facts {
            let who = viewer.seat().map_or("all".into(), |seat| seat.to_string());
            _ = writeln!(text, "knows {who} {}", fact_text(spec, fact));
        }
        if let Some((seat, key)) = priors.key {
            _ = writeln!(text, "recalls {seat} {:016x}{:016x}", (key >> 64) as u64, key as u64);
        }
    }
    text
}

/// What has been read of a header so far.
#[derive(Default)]
pub struct Header<'a> {
    spec: Option<Spec>,
    source: Option<Source>,
    position: Option<(Json, Line<'a>)>,
    knows: Vec<Line<'a>>,
    recalls: Option<((Seat, u128), Line<'a>)>,
}

impl<'a> Header<'a> {
    /// `key` is one of `KEYS`.
    #[inline(never)]
    pub fn read_line(&mut self, line: Line<'a>, key: &str, value: &str) -> Result<()> {
        let is_second = match key {
            "pioche" => match value.parse::<u32>() {
                Ok(number @ 1..) if number <= version::NEWEST.into() => false,
                Ok(1..) => {
                    return Err(Error::new(
                        Status::NewerVersion,
                        "the record was written by a newer version of Pioche",
                    ));
                }
                _ => {
                    return Err(
                        expected("pioche 1").saying("expected the version of the format, as in: pioche 1".into())
                    );
                }
            },
            "game" => self.spec.replace(Spec::parse(value)?).is_some(),
            "seed" if value == "host" => self.source.replace(Source::Host).is_some(),
            "seed" => {
                let message = || format!("the seed must be host, or a whole number from 0 to {}", u64::MAX);
                let seed = value.parse().map_err(|_| expected("seed 7").saying(message()))?;
                self.source.replace(Source::Seed(seed)).is_some()
            }
            "position" => self.position.replace((line.json()?, line)).is_some(),
            "recalls" => {
                let key = read_key(value).ok_or_else(|| expected("recalls SEAT KEY"))?;
                self.recalls.replace((key, line)).is_some()
            }
            _ if self.knows.len() == MAX_KNOWS_LINES => {
                return Err(bad("too_large", format!("a record has at most {MAX_KNOWS_LINES} such lines")));
            }
            _ => {
                self.knows.push(line);
                false
            }
        };
        if is_second {
            Err(Error::new(Status::BadRecord, "this is given twice").about("given_twice", key))
        } else {
            Ok(())
        }
    }

    #[inline(never)]
    pub fn begin(self) -> Result<Box<dyn Table>> {
        let Some((json, line)) = self.position else {
            let (code, message) = match (
                self.knows.first().or(self.recalls.as_ref().map(|(_, line)| line)),
                self.spec,
                self.source,
            ) {
                (Some(line), ..) => return Err(line.blame(bad("bad_position", "this needs a position"))),
                (_, Some(spec), Some(source)) => return Ok(table::deal(spec, source)),
                (_, None, _) => (
                    "no_game",
                    "a record must name its game before the first move, as in: game tausendeins (a comment starts with #)",
                ),
                (.., None) => {
                    ("no_seed", "a record must give a seed or a position before the first move, as in: seed 7")
                }
            };
            return Err(bad(code, message));
        };
        let spec = position::read_spec(&json).map_err(|error| line.blame(error))?;
        if let Some(named) = self.spec.filter(|&named| named != spec) {
            let message = format!("the position is of {spec}, but the record names {named}");
            return Err(line.blame(bad("bad_position", message)));
        }
        let mut facts = Vec::new();
        for line in &self.knows {
            let fact = line.plain()?.and_then(|plain| read_fact(spec, plain.key_and_value().1));
            facts.push(fact.ok_or_else(|| line.blame(expected("knows SEAT ZONE CARD at_least|at_most|at NUMBER")))?);
        }
        if let Some(((seat, _), line)) = self.recalls {
            spec.seat(seat.0.into()).map_err(|error| line.blame(error))?;
        }
        let priors = Priors { facts, key: self.recalls.map(|(key, _)| key) };
        position::start(spec, &json, self.source.unwrap_or(Source::Seed(0)), &priors).map_err(|error| line.blame(error))
    }
}

/// A seat, and its information key as 32 hexadecimal digits.
fn read_key(text: &str) -> Option<(Seat, u128)> {
    let (seat, digits) = text.split_once(' ').filter(|(_, digits)| digits.trim().len() == 32)?;
    let key = digits.trim().chars().try_fold(0, |key, digit| Some(key << 4 | u128::from(digit.to_digit(16)?)))?;
    Some((Seat(seat.parse().ok()?), key))
}
