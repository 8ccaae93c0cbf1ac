//! Records: a game as text that a person can read and edit. `docs/formats.md` describes them.

mod header;
mod lines;

pub use header::fact_text;

use super::game::with_table;
use super::input::decode;
use super::replay::{Entry, Source};
use super::{ChanceKind, Game, MAX_RECORD_BYTES};
use crate::model::*;
use crate::support::*;
use header::Header;
use lines::{Line, lines};

const VERSION: u32 = 1;

fn bad(message: impl Into<String>) -> Error {
    Error::new(Status::BadRecord, message)
}

impl Game {
    pub(super) fn outcome_text(&self, kind: ChanceKind, outcome: u8) -> String {
        match kind {
            ChanceKind::Card => self.spec().game().card_name(Card(outcome)).into(),
            ChanceKind::Place => format!("place {}", u32::from(outcome) + 1),
        }
    }

    /// The game so far as text, one move a line. It holds every secret.
    pub fn record(&self) -> Result<String> {
        let mut text = format!("pioche {VERSION}\n{}\n", self.header());
        // Only a second run can tell whether an outcome was a card or a place.
        let mut rerun = (self.source() == Source::Host)
            .then(|| with_table!(self, table => Game::begin(self.spec(), table.origin.clone())));
        for step in self.steps() {
            let line = match step.entry() {
                Entry::Move(mv) => self.notation(mv)?,
                Entry::Slide(seat, from, to) => format!("arrange {seat} {} to {}", from + 1, to + 1),
                Entry::Outcome(outcome) => {
                    let kind =
                        rerun.as_ref().and_then(Game::chance_request).map_or(ChanceKind::Card, |asked| asked.kind);
                    format!("chance {}", self.outcome_text(kind, outcome))
                }
            };
            memory::append(&mut text, &(line + "\n"))?;
            rerun.iter_mut().try_for_each(|rerun| rerun.perform(step.entry()))?;
        }
        Ok(text)
    }

    /// Plays a record through: UTF-8 or UTF-16, in any letter case, with any line ends and spaces.
    pub fn from_record(text: impl AsRef<[u8]>) -> Result<Game> {
        read(&decode("a record", text.as_ref(), MAX_RECORD_BYTES)?)
    }

    fn read_line(&mut self, line: &Line) -> Result<()> {
        let value = line.lower_case_value()?;
        let words: Vec<_> = value.split_whitespace().take(5).collect();
        let entry = match line.key_among(&["chance", "arrange"]) {
            Some("chance") => Entry::Outcome(self.read_outcome(&words)?),
            Some(_) => {
                let &[seat, from, "to", to] = &words[..] else { return Err(bad("expected: arrange SEAT FROM to TO")) };
                let slide = || Some(Entry::Slide(Seat(seat.parse().ok()?), place_number(from)?, place_number(to)?));
                slide().ok_or_else(|| bad("expected a seat, and two places that count from 1"))?
            }
            None if line.key_among(header::KEYS).is_some() => return Err(bad("this belongs before the first move")),
            None => Entry::Move(self.parse_move(line.text)?),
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

pub(super) fn read(text: &str) -> Result<Game> {
    let (mut lines, mut header) = (lines(text).peekable(), Header::default());
    while let Some(line) = lines.next_if(|line| line.key_among(header::KEYS).is_some()) {
        header.read_line(line)?;
    }
    let mut game = header.begin().map_err(|error| match lines.peek() {
        Some(line) if error.line().is_none() => line.blame(error),
        _ => error,
    })?;
    lines.try_for_each(|line| game.read_line(&line).map_err(|error| line.blame(error)))?;
    Ok(game)
}
