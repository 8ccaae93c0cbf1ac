//! Positions: the whole table as JSON.

use super::fact_notation::fact_text;
use crate::games::{Spec, SpecReader, names_option, option_value, with_rules};
use crate::model::*;
use crate::support::*;
use crate::table::encoding::{Decoded, decode, not_utf8};
use crate::table::limits::MAX_POSITION_BYTES;
use crate::table::play::checks::check_not_waiting;
use crate::table::play::origin::{Origin, Priors, Setup, Source, standing};
use crate::table::play::stop::Stop;
use crate::table::play::table::{self, Table, with_history};
use crate::table::visibility::views;
use crate::table::words::Words;
use crate::table::words::reading::Reader;
use crate::words::Language;
use std::sync::Arc;

pub fn of_table(table: &dyn Table) -> Result<String> {
    check_not_waiting(table)?;
    Ok(with_history!(table, history => write(table.spec(), history.rules(), history.state(), history.now.moment.stop))
        .to_string())
}

#[inline(never)]
pub fn write<G: Rules>(spec: Spec, rules: &G, state: &G::State, stop: Option<Outcome>) -> Json {
    let mut fields = common_fields(spec, standing(rules, state, stop));
    rules.write_position(state, &mut fields);
    fields.finish()
}

#[inline(never)]
fn common_fields(spec: Spec, standing: Standing) -> Fields {
    let (mut fields, mut options) = <(Fields, Fields)>::default();
    for (option, value) in spec.changed_options() {
        options.add(option.name, option.json(value));
    }
    fields.add("game", spec.game().name).add("options", options.finish());
    match standing {
        Standing::Turn { seat, .. } => fields.add("turn", seat),
        Standing::Over(Outcome { winners, ending }) => {
            fields.add("turn", Json::Null).add("winners", winners).add("ending", ending)
        }
    };
    fields
}

/// Starts from a state by way of its position, which checks it. The game then starts from just what its save and its
/// record will start from.
pub fn start_from<G: Rules>(spec: Spec, rules: &G, setup: &Setup<G>, source: Source) -> Result<Box<dyn Table>> {
    start(spec, &write(spec, rules, &setup.state, setup.stop), source, &setup.priors)
}

/// If the error quotes a strange letter, in a file that is not UTF-8, that is most likely the cause.
pub fn from_bytes(bytes: &[u8], source: Source) -> Result<Box<dyn Table>> {
    let Decoded { text, guessed } = decode("a position", bytes, MAX_POSITION_BYTES)?;
    let table = Json::parse(&text).and_then(|json| start(read_spec(&json)?, &json, source, &Priors::default()));
    table.map_err(|error| match guessed {
        Some(offset) if !error.message().is_ascii() => not_utf8("a position", &text, offset),
        _ => error,
    })
}

#[inline(never)]
pub fn read_spec(json: &Json) -> Result<Spec> {
    let Json::Text(game) = json.field("game")? else {
        return Err(bad_position("a position must be an object with the name of its game in \"game\""));
    };
    let mut reader = SpecReader::read(game)?;
    for (name, value) in json.field("options")?.fields("options")? {
        let may_be = |number: i64| SpecReader::read(game).and_then(|mut other| other.set(name, &number.to_string()));
        value.check_no_thousands(name, &|thousands| may_be(thousands).is_ok())?;
        reader.set(name, &value.word())?;
    }
    reader.finish()
}

/// Refuses a field that would be passed over though it was meant to count: a misspelt one, or an option outside
/// `options`.
#[inline(never)]
fn check_other_fields(spec: Spec, reader: &PositionReader) -> Result<()> {
    use Shape::*;
    let common = [("game", Word), ("options", Object), ("turn", Number), ("winners", List), ("ending", Word)];
    let known = [&common, spec.game().fields].concat();
    reader.check_spelling(reader.json, &known)?;
    // Looking for an option by its name in every language is slow, and each update and resample comes through here.
    let is_known = |name: &str| known.iter().any(|(field, _)| field.eq_ignore_ascii_case(name));
    for (name, value) in reader.json.fields("a position")?.filter(|(name, _)| !is_known(name)) {
        if let Some(name) = stray_option(spec, name, &value.word()) {
            let message = format!("{name} is an option, so it belongs in \"options\": {{\"{name}\": ...}}");
            return Err(bad_position(message).about("misplaced_option", name));
        }
    }
    Ok(())
}

/// The option that a field would have changed. A value that no such option has, such as a list of `players`, is the
/// writer's own. So is `first`, since a position has `turn` for that.
fn stray_option(spec: Spec, name: &str, value: &str) -> Option<&'static str> {
    let game = spec.game();
    let (option, _) = spec.options().filter(|(option, _)| option.name != "first").find(|&(option, in_force)| {
        let is_named = names_option(name, game, option);
        let is_meant = is_named || near_miss::is_like(name, option.name) && in_force == option.default_value();
        let is_out_of_range = is_named && option.words().is_empty() && value.parse::<i64>().is_ok();
        is_meant && option_value(game, option, value).map_or(is_out_of_range, |given| given != in_force)
    })?;
    Some(option.name)
}

/// Starts from a position, with what seats know of it beyond what they see.
pub fn start(spec: Spec, json: &Json, source: Source, priors: &Priors) -> Result<Box<dyn Table>> {
    let facts = &priors.facts[..];
    let names = Reader::new(Words::new(spec, Language::English));
    let readings = |text: &str| names.cards(text);
    let reader = |turn| PositionReader::new(json, spec.game(), spec.players(), turn, &readings);
    check_other_fields(spec, &reader(None))?;
    let begin = |turn: Option<Seat>, stop: Option<Outcome>| {
        let mut reader = reader(turn);
        Ok(with_rules!(&spec, rules => {
            let state = read_state(spec, &rules, &mut reader, stop.is_some(), facts)?;
            let setup = Some(Arc::new(Setup { state, stop, priors: priors.clone() }));
            table::begin(Origin { spec, rules, source, setup })
        }))
    };
    let turn = match json.given("turn")? {
        Some(Json::Null) => None,
        given => Some(given.unwrap_or(&Json::Null).seat(spec.players(), "turn")?),
    };
    let table = begin(turn, None).or_else(|error| match turn {
        None => begin_stopped(spec, read_stop(spec, json)?.ok_or(error)?, &begin),
        Some(_) => Err(error),
    })?;
    for facts in facts.chunk_by(|a, b| a.0 == b.0).filter(|_| !table.is_waiting()) {
        let view = views::view(&*table, facts[0].0);
        let cause = "it adds nothing to what the seat sees, or is not a kind of fact that this game keeps";
        check_facts(spec, facts, &|fact| view.facts().contains(&fact), cause)?;
    }
    Ok(table)
}

/// The outcome of a position whose `ending` says that it was stopped.
fn read_stop(spec: Spec, json: &Json) -> Result<Option<Outcome>> {
    let ending = json.field("ending")?.word();
    let teams = std::array::from_fn(|seat| spec.team(Seat(seat as u8)));
    let stops = Seat::all(spec.players())
        .map(Stop::Resign)
        .chain([Stop::Abandon])
        .map(|stop| stop.outcome(spec.players(), teams));
    let mut named = stops.filter(|outcome| outcome.ending.eq_ignore_ascii_case(&ending)).peekable();
    if named.peek().is_none() {
        return Ok(None);
    }
    let winners = read_winners(spec, json)?;
    let fault = "winners must be all the seats outside one team if a game is resigned, and none if it is abandoned";
    named.find(|outcome| outcome.winners == winners).map(Some).ok_or_else(|| bad_position(fault))
}

/// A stopped game has no `turn`, so any seat will do that could have been to move.
fn begin_stopped(
    spec: Spec,
    stop: Outcome,
    begin: &dyn Fn(Option<Seat>, Option<Outcome>) -> Result<Box<dyn Table>>,
) -> Result<Box<dyn Table>> {
    let with_mover = |seat| begin(Some(seat), Some(stop));
    with_mover(Seat(0)).or_else(|error| Seat::all(spec.players()).find_map(|seat| with_mover(seat).ok()).ok_or(error))
}

fn read_winners(spec: Spec, json: &Json) -> Result<Seats> {
    json.field("winners")?.items("winners")?.iter().map(|seat| seat.seat(spec.players(), "winners")).collect()
}

#[inline(never)]
fn read_state<G: Rules>(
    spec: Spec,
    rules: &G,
    reader: &mut PositionReader,
    is_stopped: bool,
    facts: &[(Viewer, Fact)],
) -> Result<G::State> {
    let state = rules.read_position(reader)?;
    check_standing(spec, reader, is_stopped, rules.standing(&state), !rules.legal(&state).is_empty())?;
    if !facts.is_empty() {
        let mut settled = state;
        rules.settle(&mut settled, &mut Random::new(0));
        let (as_written, settled) = (rules.referee_view(&state), rules.referee_view(&settled));
        check_facts(spec, facts, &|fact| holds(fact, &as_written, &settled), "it is not true of the position")?;
    }
    Ok(state)
}

/// Holds the fields `turn` and `winners` to how the game stands by its rules.
#[inline(never)]
fn check_standing(
    spec: Spec,
    reader: &PositionReader,
    is_stopped: bool,
    standing: Standing,
    has_moves: bool,
) -> Result<()> {
    let winners = read_winners(spec, reader.json)?;
    let fault = match (reader.turn, standing) {
        (_, Standing::Over(Outcome { ending, .. })) if is_stopped => {
            format!("by the rules this game is over ({ending}), so it cannot have been resigned or abandoned")
        }
        (Some(seat), Standing::Over(Outcome { ending, .. })) => {
            format!("seat {seat} has no move: by the rules this game is over ({ending}), so turn must be null")
        }
        (Some(seat), _) if !has_moves => format!("seat {seat} is to move, but has no move"),
        (Some(_), _) if !winners.is_empty() && !is_stopped => "there are winners, so turn must be null".into(),
        (None, Standing::Turn { .. }) => "turn is null, but by the rules this game is not over".into(),
        (None, Standing::Over(outcome)) if outcome.winners != winners => {
            format!("by the rules the winners are {}, not {}", Json::from(outcome.winners), Json::from(winners))
        }
        _ => return Ok(()),
    };
    Err(bad_position(fault))
}

/// Whether `fact` is true however the unnamed cards fall. In `settled` they have fallen, so they can be counted.
#[inline(never)]
fn holds(fact: Fact, as_written: &View, settled: &View) -> bool {
    let copies = |zone, card| settled.cards(zone).iter().filter(|&&slot| slot == Slot::Card(card)).count();
    match fact {
        Fact::AtLeast { zone, card, count } => copies(zone, card) >= count.into(),
        Fact::AtMost { zone, card, count } => copies(zone, card) <= count.into(),
        Fact::At { zone, card, index } => as_written.cards(zone).get(usize::from(index)) == Some(&Slot::Card(card)),
    }
}

#[inline(never)]
fn check_facts(spec: Spec, facts: &[(Viewer, Fact)], is_sound: &dyn Fn(Fact) -> bool, cause: &str) -> Result<()> {
    match facts.iter().find(|&&(_, fact)| !is_sound(fact)) {
        Some(&(viewer, fact)) => {
            Err(bad_position(format!("{} cannot know \"{}\": {cause}", viewer.title(), fact_text(spec, fact))))
        }
        None => Ok(()),
    }
}
