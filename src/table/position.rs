//! Positions: the whole table as JSON.

use super::game::with_table;
use super::input::decode;
use super::record::fact_text;
use super::replay::{Origin, Setup, Source};
use super::sight::holds;
use super::{Game, MAX_POSITION_BYTES};
use crate::games::{Spec, with_rules};
use crate::model::*;
use crate::support::*;
use std::sync::Arc;

pub(super) fn write<G: Rules>(spec: Spec, rules: &G, state: &G::State) -> Json {
    let options = Json::object(spec.changed_options().map(|(option, value)| (option.name, option.json(value))));
    let mut fields = vec![("game", G::INFO.name.into()), ("options", options), ("turn", rules.turn(state).into())];
    if let Standing::Over(outcome) = rules.standing(state) {
        fields.extend([("winners", outcome.winners.into()), ("ending", outcome.ending.into())]);
    }
    Json::object(fields.into_iter().chain(rules.write_position(state)))
}

pub(super) fn read_spec(json: &Json) -> Result<Spec> {
    let Json::Text(name) = json.field("game")? else {
        return Err(unsound("a position must be an object with the name of its game in \"game\""));
    };
    Spec::parse_with(name, json.field("options")?.fields("options")?.map(|(name, value)| (name.into(), value.word())))
}

fn read_state<G: Rules>(rules: &G, json: &Json) -> Result<G::State> {
    let mut reader = PositionReader::new(json, G::INFO, rules.players())?;
    let state = rules.read_position(&mut reader)?;
    let winners = json.field("winners")?.items("winners")?.iter().map(|seat| seat.seat(rules.players(), "winners"));
    let winners: Seats = winners.collect::<Result<_>>()?;
    let fault = match (reader.turn, rules.standing(&state)) {
        (Some(seat), Standing::Over(outcome)) => {
            format!(
                "seat {seat} has no move: by the rules this game is over ({}), so turn must be null",
                outcome.ending
            )
        }
        (Some(seat), _) if rules.legal(&state).is_empty() => format!("seat {seat} is to move, but has no move"),
        (Some(_), _) if !winners.is_empty() => "there are winners, so turn must be null".into(),
        (None, Standing::Turn { .. }) => "turn is null, but by the rules this game is not over".into(),
        (None, Standing::Over(outcome)) if outcome.winners != winners => {
            format!("by the rules the winners are {}, not {}", Json::from(outcome.winners), Json::from(winners))
        }
        _ => return Ok(state),
    };
    Err(unsound(fault))
}

/// Starts from a position, with what seats know of it beyond what they see.
pub(super) fn start(spec: Spec, json: &Json, source: Source, facts: Vec<(Seat, Fact)>) -> Result<Game> {
    let refuse = |fault: Option<&(Seat, Fact)>, cause: &str| match fault {
        Some(&(seat, fact)) => Err(unsound(format!("seat {seat} cannot know \"{}\": {cause}", fact_text(spec, fact)))),
        None => Ok(()),
    };
    let game = with_rules!(&spec, rules => {
        let state = read_state(&rules, json)?;
        refuse(facts.iter().find(|&&(_, fact)| !holds(&rules, &state, fact)), "it is not true of the position")?;
        Game::begin(spec, Origin { rules, source, setup: Some(Arc::new(Setup { state, facts: facts.clone() })) })
    });
    for facts in facts.chunk_by(|a, b| a.0 == b.0).filter(|_| !game.is_waiting()) {
        let view = game.view(facts[0].0)?;
        let lost = facts.iter().find(|(_, fact)| !view.facts().contains(fact));
        refuse(lost, "it adds nothing to what the seat sees, or is not a kind of fact that this game keeps")?;
    }
    Ok(game)
}

impl Game {
    /// Starts from a position: JSON, in UTF-8 or UTF-16. It must be sound, but need not be reachable by play.
    pub fn from_position(json: impl AsRef<[u8]>, source: impl Into<Source>) -> Result<Game> {
        let json = Json::parse(&decode("a position", json.as_ref(), MAX_POSITION_BYTES)?)?;
        start(read_spec(&json)?, &json, source.into(), Vec::new())
    }

    /// The whole table as JSON. It holds every secret. Cards that the host has yet to supply are left unnamed.
    pub fn position(&self) -> Result<String> {
        self.check_not_waiting()?;
        Ok(with_table!(self, table => write(self.spec(), table.rules(), table.state())).to_string())
    }
}
