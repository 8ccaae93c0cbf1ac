//! Views and events as JSON.

use crate::games::Spec;
use crate::model::*;
use crate::support::{Json, Result, memory};
use crate::table::play::table::Table;
use crate::table::visibility::{events, views};
use crate::table::words::Words;

type Fields = Vec<(&'static str, Json)>;

pub fn view(table: &dyn Table, viewer: Viewer, words: Option<&Words>) -> Result<String> {
    let (view, writer) = (views::view(table, viewer)?, Writer { spec: table.spec(), words });
    let legal_moves = match table.turn().and_then(|seat| viewer.if_privy(seat, seat)) {
        Some(seat) => moves_in(table.legal()).map(|mv| writer.legal_move(seat, mv)).collect::<Result<_>>()?,
        None => Vec::new(),
    };
    Ok(writer.view(&view, legal_moves).to_string())
}

pub fn events(table: &dyn Table, viewer: Viewer, cursor: usize, words: Option<&Words>) -> Result<String> {
    let (writer, mut text) = (Writer { spec: table.spec(), words }, String::from("["));
    for (index, event) in events::list(table, viewer, cursor)?.iter().enumerate() {
        memory::append(&mut text, &format!("{}{}", if index > 0 { "," } else { "" }, writer.event(event)))?;
    }
    memory::append(&mut text, "]").map(|()| text)
}

struct Writer<'a> {
    spec: Spec,
    words: Option<&'a Words<'a>>,
}

impl Writer<'_> {
    /// An object, with one more field if words were asked for.
    fn worded(&self, mut fields: Fields, key: &'static str, text: impl FnOnce(&Words) -> String) -> Json {
        fields.extend(self.words.map(|words| (key, text(words).into())));
        Json::object(fields)
    }

    fn card(&self, card: Option<Card>) -> (&'static str, Json) {
        ("card", card.map(|card| self.spec.game().card_name(card)).into())
    }

    fn zone(&self, view: &View, zone: Zone, info: ZoneInfo) -> Json {
        let slot = |slot: &Slot| match slot {
            Slot::Empty => None,
            Slot::Hidden => Some("?"),
            Slot::Card(card) => Some(self.spec.game().card_name(*card)),
        };
        let fields = vec![
            ("id", zone.0.into()),
            ("name", info.name().into()),
            ("kind", info.kind.name().into()),
            ("owner", info.owner.into()),
            ("layout", ["pile", "fan", "run", "slots"][info.layout as usize].into()),
            ("sorted", info.sorted.into()),
            ("places", info.places.into()),
            ("groups", Json::list(info.groups.iter().copied())),
            ("face_up", info.is_open_to(view.viewer).into()),
            ("cards", Json::list(view.cards(zone).iter().map(slot))),
        ];
        self.worded(fields, "label", |words| words.label(zone))
    }

    fn fact(&self, fact: Fact) -> Json {
        let (kind, zone, card, number) = fact.parts();
        let number = (if matches!(fact, Fact::At { .. }) { "index" } else { "count" }, number.into());
        let fields = vec![("kind", kind.into()), ("zone", zone.0.into()), self.card(Some(card)), number];
        self.worded(fields, "text", |words| words.fact(fact))
    }

    fn legal_move(&self, seat: Seat, mv: Move) -> Result<Json> {
        let action = self.spec.action(seat, mv)?;
        let fields = vec![
            ("number", mv.0.into()),
            ("notation", self.spec.notation(mv)?.into()),
            ("verb", action.verb.into()),
            self.card(action.card),
            ("from", spot(action.from)),
            ("to", spot(action.to)),
        ];
        Ok(self.worded(fields, "text", |words| words.offer(seat, mv).unwrap_or_default()))
    }

    fn view(&self, view: &View, legal_moves: Vec<Json>) -> Json {
        let viewer = match view.viewer {
            Viewer::Seat(seat) => seat.into(),
            Viewer::Spectator => "spectator".into(),
            Viewer::Referee => "referee".into(),
        };
        let fields = vec![
            ("game", self.spec.game().name.into()),
            ("spec", self.spec.to_string().into()),
            ("teams", Json::list(self.spec.teams())),
            ("viewer", viewer),
            ("turn", view.turn.into()),
            ("phase", view.turn.map(|_| view.phase).into()),
            ("turns_played", view.turns_played.into()),
            ("winners", view.outcome.map(|outcome| outcome.winners).into()),
            ("ending", view.outcome.map(|outcome| outcome.ending).into()),
            ("scores", Json::list(view.scores().iter().copied())),
            ("points", Json::list(view.points().iter().copied())),
            ("dealer", view.dealer.into()),
            ("trump", view.trump.map(Suit::letter).into()),
            ("melds", Json::list(view.melds().iter().map(|&each| Json::object(meld(each))))),
            ("zones", Json::list(self.spec.zones().map(|(zone, info)| self.zone(view, zone, info)))),
            ("facts", Json::list(view.facts().iter().map(|&fact| self.fact(fact)))),
            ("legal_moves", Json::List(legal_moves)),
        ];
        self.worded(fields, "status", |words| words.status(view))
    }

    fn event(&self, event: &Event) -> Json {
        let who = |seat: Seat| ("seat", seat.into());
        let (kind, mut fields): (_, Fields) = match *event {
            Event::Deal { dealer } => ("deal", vec![("dealer", dealer.into())]),
            Event::Move { seat, verb, mv } => {
                let notation = ("notation", mv.and_then(|mv| self.spec.notation(mv).ok()).into());
                ("move", vec![who(seat), ("verb", verb.into()), ("number", mv.map(|mv| mv.0).into()), notation])
            }
            Event::Card { card, from, to } => {
                ("card", vec![self.card(card), ("from", spot(from)), ("to", spot(Some(to)))])
            }
            Event::Show { card, at } => ("show", vec![self.card(card), ("at", spot(Some(at)))]),
            Event::Shuffle { from, to, count } => {
                let (from, to) = (spot(from.map(Zone::anywhere)), spot(Some(to.anywhere())));
                ("shuffle", vec![("from", from), ("to", to), ("count", count.into())])
            }
            Event::Learn(fact) => ("learn", vec![("fact", self.fact(fact))]),
            Event::Trick { seat, points } => ("trick", vec![who(seat), ("points", points.into())]),
            Event::Meld(each) => ("meld", meld(each)),
            Event::Trump(suit) => ("trump", vec![("suit", suit.letter().into())]),
            Event::Score { seat, points, total } => {
                ("score", vec![who(seat), ("points", points.into()), ("total", total.into())])
            }
            Event::Notice { seat, topic, card } => {
                ("notice", vec![who(seat), ("topic", topic.into()), self.card(card)])
            }
            Event::Turn { seat, phase, turns_played } => {
                ("turn", vec![who(seat), ("phase", phase.into()), ("turns_played", turns_played.into())])
            }
            Event::End { outcome: Outcome { winners, ending }, turns_played } => (
                "end",
                vec![("winners", winners.into()), ("ending", ending.into()), ("turns_played", turns_played.into())],
            ),
        };
        fields.insert(0, ("kind", kind.into()));
        self.worded(fields, "text", |words| words.event(event))
    }
}

fn spot(spot: Option<Spot>) -> Json {
    spot.map(|spot| Json::object([("zone", spot.zone.0.into()), ("index", spot.index.into())])).into()
}

fn meld(meld: Meld) -> Fields {
    vec![("seat", meld.seat.into()), ("suit", meld.suit.letter().into()), ("points", meld.points.into())]
}
