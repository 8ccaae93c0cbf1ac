//! Records: a game as text that a person can read and edit. `docs/formats.md` describes them.

use super::game::with_table;
use super::input::decode;
use super::replay::{Entry, Source};
use super::{ChanceKind, Game, MAX_POSITION_BYTES, MAX_RECORD_BYTES, check_size, position};
use crate::games::Spec;
use crate::model::*;
use std::fmt::Write;

const VERSION: u32 = 1;

fn bad(message: impl Into<String>) -> Error {
    Error::new(Status::BadRecord, message)
}

pub(super) fn fact_text(spec: Spec, fact: Fact) -> String {
    let (kind, zone, card, number) = fact.parts();
    let zone = spec.zone(zone).map(|zone| zone.name()).unwrap_or_default();
    format!("{zone} {} {kind} {}", spec.game().card_name(card), u32::from(number) + u32::from(kind == "at"))
}

fn read_fact(spec: Spec, text: &str) -> Option<(Seat, Fact)> {
    let &[seat, zone, card, kind, number] = &text.split_whitespace().take(6).collect::<Vec<_>>()[..] else {
        return None;
    };
    let (zone, _) = spec.zones().find(|(_, info)| info.name() == zone)?;
    let card = spec.game().parse_card(card)?;
    let fact = match kind {
        "at_least" => Fact::AtLeast { zone, card, count: number.parse().ok()? },
        "at_most" => Fact::AtMost { zone, card, count: number.parse().ok()? },
        "at" => Fact::At { zone, card, index: place_number(number)? },
        _ => return None,
    };
    Some((spec.seat(seat.parse().ok()?).ok()?, fact))
}

impl Game {
    /// The lines that say how the game began. A save has them too.
    pub(super) fn header(&self) -> String {
        let spec = self.spec();
        let mut text = match self.source() {
            Source::Seed(seed) => format!("game {spec}\nseed {seed}\n"),
            Source::Host => format!("game {spec}\nseed host\n"),
        };
        with_table!(self, table => if let Some(setup) = &table.origin.setup {
            _ = writeln!(text, "position {}", position::write(spec, table.rules(), &setup.state));
            setup.facts.iter().for_each(|&(seat, fact)| _ = writeln!(text, "knows {seat} {}", fact_text(spec, fact)));
        });
        text
    }

    pub(super) fn outcome_text(&self, kind: ChanceKind, outcome: u8) -> String {
        match kind {
            ChanceKind::Card => self.spec().game().card_name(Card(outcome)).into(),
            ChanceKind::Place => format!("place {}", u32::from(outcome) + 1),
        }
    }

    /// The game so far as text, one move a line. It holds every secret.
    pub fn record(&self) -> String {
        let mut text = format!("pioche {VERSION}\n{}\n", self.header());
        // Only a second run can tell whether an outcome was a card or a place.
        let mut rerun = (self.source() == Source::Host)
            .then(|| with_table!(self, table => Game::begin(self.spec(), table.origin.clone())));
        for step in self.steps() {
            text += &match step.entry() {
                Entry::Move(mv) => self.notation(mv).unwrap_or_default(),
                Entry::Slide(seat, from, to) => format!("arrange {seat} {} to {}", from + 1, to + 1),
                Entry::Outcome(outcome) => {
                    let kind =
                        rerun.as_ref().and_then(Game::chance_request).map_or(ChanceKind::Card, |asked| asked.kind);
                    format!("chance {}", self.outcome_text(kind, outcome))
                }
            };
            text.push('\n');
            rerun.iter_mut().for_each(|rerun| _ = rerun.perform(step.entry()));
        }
        text
    }

    /// Plays a record through: UTF-8 or UTF-16, in any letter case, with any line ends and spaces.
    pub fn from_record(text: impl AsRef<[u8]>) -> Result<Game> {
        read(&decode("a record", text.as_ref(), MAX_RECORD_BYTES)?)
    }

    fn read_line(&mut self, line: &Line) -> Result<()> {
        let words: Vec<_> = line.rest.split_whitespace().take(5).collect();
        let entry = match line.key.as_str() {
            "chance" => Entry::Outcome(self.read_outcome(&words)?),
            "arrange" => {
                let &[seat, from, "to", to] = &words[..] else { return Err(bad("expected: arrange SEAT FROM to TO")) };
                let slide = || Some(Entry::Slide(Seat(seat.parse().ok()?), place_number(from)?, place_number(to)?));
                slide().ok_or_else(|| bad("expected a seat, and two places that count from 1"))?
            }
            key if HEADER_KEYS.contains(&key) => return Err(bad("this belongs before the first move")),
            _ => Entry::Move(self.parse_move(line.text)?),
        };
        self.perform(entry)
    }

    fn read_outcome(&self, words: &[&str]) -> Result<u8> {
        match (self.chance_request().ok_or(Status::NoChancePending)?.kind, words) {
            (ChanceKind::Card, &[card]) => self.spec().game().parse_card(card).map(|card| card.0),
            (ChanceKind::Card, _) => return Err(bad("a card is due here, as in: chance CARD")),
            (ChanceKind::Place, &["place", place]) => place_number(place),
            (ChanceKind::Place, _) => return Err(bad("a place is due here, as in: chance place 3")),
        }
        .ok_or_else(|| bad("there is no such card or place"))
    }
}

const HEADER_KEYS: [&str; 5] = ["pioche", "game", "seed", "position", "knows"];

struct Line<'a> {
    number: usize,
    offset: usize,
    /// Without its comment.
    text: &'a str,
    /// The first word and the rest, in lower case.
    key: String,
    rest: String,
}

impl Line<'_> {
    fn blame(&self, error: Error) -> Error {
        error.within(format!("line {} ({})", self.number, quoted(self.text))).on_line(self.number).at(self.offset)
    }
}

/// The lines that say something. A position runs on until its braces close.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut offset, mut number) = (0, 1);
    let line = move || {
        let rest = text.get(offset..).filter(|rest| !rest.is_empty())?;
        let line_end = |from: usize| rest[from..].find(['\n', '\r']).map_or(rest.len(), |end| from + end);
        let first = &rest[..line_end(0)];
        let json_end =
            first.split('#').next().and_then(|code| code.find('{')).map(|open| open + json_len(&rest[open..]));
        let end = line_end(json_end.unwrap_or(0));
        let comment = rest[json_end.unwrap_or(0)..end].find('#').map_or(end, |hash| json_end.unwrap_or(0) + hash);

        let text = rest[..comment].trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let (key, value) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()));
        let value = value.trim_start_matches(|c: char| c.is_whitespace() || c == ':' || c == '=');
        let line = Line { number, offset, text, key: key.to_ascii_lowercase(), rest: value.to_ascii_lowercase() };
        number += 1 + rest[..end].replace("\r\n", "\n").matches(['\n', '\r']).count();
        offset += end + if rest[end..].starts_with("\r\n") { 2 } else { 1 };
        Some(line)
    };
    std::iter::from_fn(line).filter(|line| !line.text.is_empty())
}

/// The length of the JSON object at the start of `text`, or all of it if its braces never close.
fn json_len(text: &str) -> usize {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    let end = text.bytes().position(|byte| {
        match byte {
            b'"' if !escaped => in_string = !in_string,
            b'{' if !in_string => depth += 1,
            b'}' if !in_string => depth -= 1,
            _ => {}
        }
        escaped = in_string && byte == b'\\' && !escaped;
        depth == 0
    });
    end.map_or(text.len(), |end| end + 1)
}

#[derive(Default)]
struct Header<'a> {
    spec: Option<Spec>,
    source: Option<Source>,
    position: Option<(Json, Line<'a>)>,
    knows: Vec<Line<'a>>,
}

impl<'a> Header<'a> {
    fn read_line(&mut self, line: Line<'a>) -> Result<()> {
        fn once<T>(slot: &mut Option<T>, value: T) -> Result<()> {
            slot.replace(value).map_or(Ok(()), |_| Err(bad("this is given twice")))
        }
        let (value, blame) = (line.rest.as_str(), |error| line.blame(error));
        match line.key.as_str() {
            "pioche" => match value.parse::<u32>() {
                Ok(1..=VERSION) => Ok(()),
                Ok(1..) => Err(Error::new(Status::NewerVersion, "the record was written by a newer version of Pioche")),
                _ => Err(bad("expected the version of the format, as in: pioche 1")),
            },
            "game" => Spec::parse(value).and_then(|spec| once(&mut self.spec, spec)),
            "seed" if value == "host" => once(&mut self.source, Source::Host),
            "seed" => match value.parse() {
                Ok(seed) => once(&mut self.source, Source::Seed(seed)),
                Err(_) => Err(bad(format!("the seed must be host, or a whole number from 0 to {}", u64::MAX))),
            },
            "position" if self.position.is_some() => Err(bad("this is given twice")),
            "position" => {
                check_size("a position", value.len(), MAX_POSITION_BYTES).map_err(blame)?;
                self.position = Some((Json::parse(value).map_err(blame)?, line));
                return Ok(());
            }
            _ if self.knows.len() == MAX_FACTS => Err(bad(format!("a record has at most {MAX_FACTS} such lines"))),
            _ => {
                self.knows.push(line);
                return Ok(());
            }
        }
        .map_err(blame)
    }

    fn begin(self) -> Result<Game> {
        let Some((json, line)) = self.position else {
            return match (self.knows.first(), self.spec, self.source) {
                (Some(line), ..) => Err(line.blame(bad("this needs a position"))),
                (_, Some(spec), Some(source)) => Ok(Game::deal(spec, source)),
                (_, None, _) => Err(bad("a record must name its game before the first move, as in: game tausendeins")),
                (.., None) => Err(bad("a record must give a seed or a position before the first move, as in: seed 7")),
            };
        };
        let spec = position::read_spec(&json).map_err(|error| line.blame(error))?;
        if let Some(named) = self.spec.filter(|&named| named != spec) {
            return Err(line.blame(bad(format!("the position is of {spec}, but the record names {named}"))));
        }
        let malformed = || bad("expected: knows SEAT ZONE CARD at_least|at_most|at NUMBER");
        let facts = self.knows.iter().map(|line| read_fact(spec, &line.rest).ok_or_else(|| line.blame(malformed())));
        let (source, facts) = (self.source.unwrap_or(Source::Seed(0)), facts.collect::<Result<_>>()?);
        position::start(spec, &json, source, facts).map_err(|error| line.blame(error))
    }
}

pub(super) fn read(text: &str) -> Result<Game> {
    let (mut lines, mut header) = (lines(text).peekable(), Header::default());
    while let Some(line) = lines.next_if(|line| HEADER_KEYS.contains(&line.key.as_str())) {
        header.read_line(line)?;
    }
    let mut game = header.begin().map_err(|error| match lines.peek() {
        Some(line) if error.line().is_none() => line.blame(error),
        _ => error,
    })?;
    lines.try_for_each(|line| game.read_line(&line).map_err(|error| line.blame(error)))?;
    Ok(game)
}
