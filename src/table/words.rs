//! Cards, zones, moves, events and results, put into words.

use crate::games::Spec;
use crate::model::*;
use crate::support::*;
use crate::words::{Language, fill};
use std::fmt::Write;

/// A missing phrase shows as its key in braces, which is what the wording test looks for.
#[inline(never)]
fn phrase(game: &GameInfo, language: Language, key: &str) -> String {
    language.wording(game, key).map_or_else(|| format!("{{{key}}}"), String::from)
}

/// `form` is `card` for the bare name, and `the` for the object of a verb.
pub fn card_words(game: &GameInfo, language: Language, card: &CardInfo, form: &str) -> String {
    let key = format!("{form}.{}", if card.suit.is_some() { card.rank } else { card.face });
    fill(&phrase(game, language, &key), &|name| match name {
        "suit" => card.suit.map(|suit| phrase(game, language, &format!("suit.{}", suit.letter()))),
        _ => Some(card.rank.into()),
    })
}

/// The label of an option, or of one of its words.
pub fn option_words(game: &GameInfo, language: Language, option: &OptionInfo, word: Option<&str>) -> String {
    let key = match (word, option.values) {
        (None, _) => format!("option.{}", option.name),
        (Some(word), Values::Flag { .. }) => format!("value.{word}"),
        (Some(word), _) => format!("option.{}.{word}", option.name),
    };
    phrase(game, language, &key)
}

/// Speaks of one game in one language. It is given only what its listener may see, and has no way to more.
///
/// ```
/// use pioche::{Game, Language, Seat, Words};
///
/// let game = Game::new("tausendeins", 7)?;
/// let words = Words::new(game.spec(), Language::English).with_names(&["North", "South"]);
/// assert_eq!(words.offer(Seat(0), game.parse_move("play KH")?)?, "Play the king of hearts");
/// assert!(words.status(&game.view(Seat(1))?).contains("North"));
/// # Ok::<(), pioche::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Words<'a> {
    spec: Spec,
    language: Language,
    names: &'a [&'a str],
}

impl<'a> Words<'a> {
    /// Words in which the seats go by their numbers.
    pub fn new(spec: Spec, language: Language) -> Words<'a> {
        Words { spec, language, names: &[] }
    }

    /// Words in which the seats go by these names. They are spoken of in the third person.
    pub fn with_names(self, names: &'a [&'a str]) -> Words<'a> {
        Words { names, ..self }
    }

    #[inline(never)]
    fn say(&self, key: &str, values: &[(&str, String)]) -> String {
        let value = |name: &str| values.iter().find(|value| value.0 == name).map(|value| value.1.clone());
        fill(&phrase(self.spec.game(), self.language, key), &value)
    }

    /// A seat's name.
    pub fn seat(&self, seat: Seat) -> Result<String> {
        self.spec.seat(seat.0.into()).map(|seat| self.name(seat))
    }

    #[inline(never)]
    fn name(&self, seat: Seat) -> String {
        let name = self.names.get(seat.index()).filter(|name| !name.is_empty());
        name.map_or_else(|| self.say("seat", &[("n", seat.to_string())]), |&name| name.into())
    }

    /// A card's name: "king of hearts".
    pub fn card(&self, card: Card) -> Result<String> {
        self.spec.game().card(card).map(|_| self.card_as("card", Some(card)))
    }

    #[inline(never)]
    fn card_as(&self, form: &str, card: Option<Card>) -> String {
        match card.and_then(|card| self.spec.game().card(card).ok()) {
            Some(info) => card_words(self.spec.game(), self.language, info, form),
            None => self.say("card.hidden", &[]),
        }
    }

    #[inline(never)]
    fn suit(&self, suit: Suit) -> String {
        self.say(&format!("suit.{}", suit.letter()), &[])
    }

    /// A zone's label.
    pub fn zone(&self, zone: Zone) -> Result<String> {
        self.spec.zone(zone).map(|_| self.label(zone))
    }

    pub(in crate::table) fn label(&self, zone: Zone) -> String {
        let Ok(info) = self.spec.zone(zone) else { return String::new() };
        let owner = info.owner.map(|seat| self.name(seat)).unwrap_or_default();
        self.say(&format!("zone.{}", info.kind.name()), &[("seat", owner), ("row", info.tag())])
    }

    /// A move as an offer to `seat`: "Play the king of hearts".
    pub fn offer(&self, seat: Seat, mv: Move) -> Result<String> {
        Ok(self.action("move", seat, self.spec.action(seat, mv)?))
    }

    fn action(&self, form: &str, seat: Seat, action: Action) -> String {
        let place =
            |spot: Option<Spot>| spot.and_then(|spot| spot.index).map_or(0, |index| u32::from(index) + 1).to_string();
        let row = action.to.and_then(|to| self.spec.zone(to.zone).ok()).map_or("?".into(), |zone| zone.tag());
        let (who, card) = (("seat", self.name(seat)), ("the_card", self.card_as("the", action.card)));
        self.say(
            &format!("{form}.{}", action.verb),
            &[who, card, ("from", place(action.from)), ("to", place(action.to)), ("row", row)],
        )
    }

    /// An event as a sentence, or as a short line with an arrow if it is a card's journey.
    pub fn event(&self, event: &Event) -> String {
        let who = |seat: Seat| ("seat", self.name(seat));
        let number = |n: i32| ("n", n.to_string());
        match *event {
            Event::Deal { dealer: None } => self.say("event.deal", &[]),
            Event::Deal { dealer: Some(seat) } => self.say("event.dealer", &[who(seat)]),
            Event::Move { seat, verb, mv } => {
                let action = mv.and_then(|mv| self.spec.action(seat, mv).ok());
                self.action("did", seat, action.unwrap_or(Action { verb, ..Action::default() }))
            }
            Event::Card { card, from, to } => {
                let key = if from.is_some() { "event.card" } else { "event.dealt" };
                let from = from.map(|from| self.label(from.zone)).unwrap_or_default();
                self.say(key, &[("card", self.card_as("card", card)), ("from", from), ("to", self.label(to.zone))])
            }
            Event::Show { card, at } => {
                self.say("event.show", &[("zone", self.label(at.zone)), ("card", self.card_as("card", card))])
            }
            Event::Shuffle { to, .. } => self.say("event.shuffle", &[("zone", self.label(to))]),
            Event::Learn(fact) => self.fact(fact),
            Event::Trick { seat, points } => self.say("event.trick", &[who(seat), number(points)]),
            Event::Meld(meld) => {
                self.say("event.meld", &[who(meld.seat), number(meld.points), ("suit", self.suit(meld.suit))])
            }
            Event::Trump(suit) => self.say("event.trump", &[("suit", self.suit(suit))]),
            Event::Score { seat, points, total } => {
                let key = if points == 0 { "event.total" } else { "event.score" };
                self.say(key, &[who(seat), number(points), ("total", total.to_string())])
            }
            Event::Notice { seat, topic, card } => {
                self.say(&format!("notice.{topic}"), &[who(seat), ("card", self.card_as("card", card))])
            }
            Event::Turn { seat, .. } => self.say("event.turn", &[who(seat)]),
            Event::End { outcome, .. } => self.outcome(outcome),
        }
    }

    /// A fact as a short line.
    pub fn fact(&self, fact: Fact) -> String {
        let (kind, zone, card, number) = fact.parts();
        let number = u32::from(number) + u32::from(matches!(fact, Fact::At { .. }));
        self.say(
            &format!("fact.{kind}"),
            &[("zone", self.label(zone)), ("card", self.card_as("card", Some(card))), ("n", number.to_string())],
        )
    }

    /// Who won, and why the game ended.
    pub fn outcome(&self, outcome: Outcome) -> String {
        let key = ["result.none", "result.win", "result.team"][outcome.winners.iter().count().min(2)];
        let winners =
            outcome.winners.iter().map(|seat| self.name(seat)).reduce(|a, b| self.say("and", &[("a", a), ("b", b)]));
        self.say(key, &[("seat", winners.unwrap_or_default())])
            + " "
            + &self.say(&format!("ending.{}", outcome.ending), &[])
    }

    /// One line for the top of the screen: the result, what the viewer has to do, or whose turn it is.
    pub fn status(&self, view: &View) -> String {
        match (view.outcome, view.turn) {
            (Some(outcome), _) => self.outcome(outcome),
            (_, Some(seat)) if view.viewer == Viewer::Seat(seat) => self.say(&format!("phase.{}", view.phase), &[]),
            (_, Some(seat)) => self.say("event.turn", &[("seat", self.name(seat))]),
            _ => self.say("event.deal", &[]),
        }
    }

    /// A whole view as lines of plain text, with the cards in notation.
    pub fn table(&self, view: &View) -> String {
        let by_seat = |numbers: &[i32]| {
            joined((0..).zip(numbers).map(|(seat, n)| format!("{} {n}", self.name(Seat(seat)))), ", ")
        };
        let meld = |meld: &Meld| format!("{} {} ({})", self.suit(meld.suit), meld.points, self.name(meld.seat));
        let mut text = String::new();
        let mut add_line = |label: String, value: String| {
            if !value.is_empty() {
                _ = writeln!(text, "{}", self.say("labelled", &[("a", label), ("b", value)]));
            }
        };
        add_line(self.say("label.scores", &[]), by_seat(view.scores()));
        add_line(self.say("label.points", &[]), by_seat(view.points()));
        add_line(self.say("label.melds", &[]), joined(view.melds().iter().map(meld), ", "));
        add_line(self.say("label.trump", &[]), view.trump.map(|suit| self.suit(suit)).unwrap_or_default());
        for (zone, info) in self.spec.zones() {
            add_line(self.label(zone), self.zone_line(view, zone, info));
        }
        format!("{text}{}\n", self.status(view))
    }

    /// Hidden cards are counted, and followed by those known to be among them.
    fn zone_line(&self, view: &View, zone: Zone, info: ZoneInfo) -> String {
        let (slots, name) = (view.cards(zone), |card| self.spec.game().card_name(card));
        if slots.is_empty() {
            return "-".into();
        }
        if !info.is_open_to(view.viewer) {
            let mut line = format!("[{}]", slots.len());
            for &fact in view.facts().iter().filter(|fact| fact.parts().1 == zone) {
                match fact {
                    Fact::AtLeast { card, count, .. } => (0..count).for_each(|_| _ = write!(line, " {}", name(card))),
                    Fact::At { card, index, .. } => _ = write!(line, " {}={}", index + 1, name(card)),
                    Fact::AtMost { .. } => {}
                }
            }
            return line;
        }
        let text = |(place, slot): (u32, &Slot)| {
            let face = slot.card().map_or(if *slot == Slot::Empty { "_" } else { "?" }, name);
            if info.layout == Layout::Slots { format!("{place}={face}") } else { face.into() }
        };
        joined((1..).zip(slots).map(text), " ")
    }

    pub(in crate::table) fn refusal(&self, status: Status, Refusal { rule, card, other, number }: Refusal) -> Error {
        let values = [
            ("card", self.card_as("card", card)),
            ("the_card", self.card_as("the", card)),
            ("the_other", self.card_as("the", other)),
            ("n", number.to_string()),
        ];
        Error::new(status, self.say(&format!("rule.{rule}"), &values)).breaking(rule)
    }
}
