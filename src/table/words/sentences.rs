//! Seats, cards, zones, moves and results, put into words.

use crate::games::{Spec, with_rules};
use crate::model::*;
use crate::support::Result;
use crate::words::{Language, Speaker, Value, Voice};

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
    pub(super) spec: Spec,
    pub(super) speaker: Speaker<'a>,
}

impl<'a> Words<'a> {
    /// Words in which the seats go by their numbers: seat 0 is "Player 1".
    pub fn new(spec: Spec, language: Language) -> Words<'a> {
        Words::in_voice(spec, language)
    }

    /// The same in any language, such as that of a [`LanguagePack`](crate::LanguagePack).
    pub fn in_voice(spec: Spec, voice: impl Into<Voice<'a>>) -> Words<'a> {
        Words { spec, speaker: Speaker::of(spec.game(), voice.into()) }
    }

    /// Words in which the seats go by these names. They are spoken of in the third person.
    pub fn with_names(self, names: &'a [&'a str]) -> Words<'a> {
        Words { speaker: Speaker { names, ..self.speaker }, ..self }
    }

    /// The same language and names, for the game of `spec`.
    pub(crate) fn of_game(self, spec: Spec) -> Words<'a> {
        Words { spec, speaker: Speaker { game: Some(spec.game()), ..self.speaker } }
    }

    /// A seat's name.
    pub fn seat(&self, seat: Seat) -> Result<String> {
        self.spec.seat(seat.0.into()).map(|seat| self.speaker.name(Value::Seat(seat), ""))
    }

    /// A card's name: "king of hearts".
    pub fn card(&self, card: Card) -> Result<String> {
        self.spec.game().card(card).map(|_| self.speaker.card(card))
    }

    /// A zone's label.
    pub fn zone(&self, zone: Zone) -> Result<String> {
        self.spec.zone(zone).map(|_| self.label(zone))
    }

    #[inline(never)]
    pub(in crate::table) fn label(&self, zone: Zone) -> String {
        self.speaker.name(self.zone_value(Some(zone)), "")
    }

    /// A row goes by its letter only if its owner has another.
    #[inline(never)]
    pub(super) fn zone_value(&self, zone: Option<Zone>) -> Value<'static> {
        let Some(ZoneInfo { kind, owner, letter, .. }) = zone.and_then(|zone| self.spec.zone(zone).ok()) else {
            return Value::Text("?");
        };
        let has_twin = |_: &char| self.spec.zones().any(|(_, other)| other.owner == owner && other.letter > Some('a'));
        Value::Zone { kind, owner, letter: letter.filter(has_twin) }
    }

    #[inline(never)]
    pub(super) fn owner_value(&self, zone: Option<Zone>) -> Value<'static> {
        zone.and_then(|zone| self.spec.zone(zone).ok()?.owner).map_or(Value::Text("?"), Value::Seat)
    }

    /// A move as an offer to `seat`: "Play the king of hearts". It is the same whatever lies on the table.
    pub fn offer(&self, seat: Seat, mv: Move) -> Result<String> {
        Ok(self.offer_of(Speaker { you: Some(seat), ..self.speaker }, self.spec.action(seat, mv)?))
    }

    #[inline(never)]
    pub(super) fn offer_of(&self, speaker: Speaker, action: Action) -> String {
        speaker.say_one_of("offer", action.verb, &self.action_values(action))
    }

    #[inline(never)]
    pub(super) fn action_values(&self, Action { card, from, to, .. }: Action) -> [(&'static str, Value<'static>); 5] {
        let place =
            |spot: Option<Spot>| Value::Number(spot.and_then(|spot| spot.index).map_or(0, |n| i32::from(n) + 1));
        [
            ("card", Value::Card(card)),
            ("from", place(from)),
            ("to", place(to)),
            ("row", self.zone_value(to.map(|to| to.zone))),
            ("neighbour", self.owner_value(from.map(|from| from.zone))),
        ]
    }

    /// A reason as a sentence to the seat that makes the move: "Keeps your pair of clubs for a meld of 100."
    pub fn reason(&self, Reason { code, seat, card, suit, zone, count }: Reason) -> String {
        let values = [
            ("card", Value::Card(card)),
            ("suit", Value::Suit(suit.unwrap_or_default())),
            ("row", self.zone_value(zone)),
            ("count", Value::Number(count.unwrap_or(0).into())),
        ];
        Speaker { you: Some(seat), ..self.speaker }.say_one_of("reason", code, &values)
    }

    /// A fact as a sentence.
    pub fn fact(&self, fact: Fact) -> String {
        let (kind, zone, card, number) = fact.parts();
        let values = [
            ("zone", self.zone_value(Some(zone))),
            ("card", Value::Card(Some(card))),
            ("count", Value::Number(number.into())),
            ("place", Value::Number(i32::from(number) + 1)),
        ];
        self.speaker.say_one_of("fact", kind, &values)
    }

    /// Who won, and why the game ended.
    pub fn outcome(&self, outcome: Outcome) -> String {
        let (speaker, mut names) = (&self.speaker, Vec::new());
        outcome.winners.iter().for_each(|seat| names.push(speaker.name(Value::Seat(seat), "")));
        let (first, all) = (outcome.winners.iter().next().unwrap_or_default(), speaker.list(&names, "and"));
        let values = [("seat", Value::Seat(first)), ("seats", Value::Text(&all))];
        let result = speaker.say_one_of("result", ["none", "win", "team"][names.len().min(2)], &values);
        speaker.join("sentences", &result, &self.with_options("ending", outcome.ending))
    }

    /// The rules in a few sentences, under this game's options.
    pub fn how_to_play(&self) -> String {
        self.speaker.join(
            "sentences",
            &self.speaker.say("how_to_play", &[]),
            &self.with_options("how_to_play", "options"),
        )
    }

    /// A phrase whose placeholders are the names of the options.
    #[inline(never)]
    fn with_options(&self, family: &str, name: &str) -> String {
        let mut values = [("?", Value::Number(0)); MAX_OPTIONS];
        for (slot, (option, value)) in values.iter_mut().zip(self.spec.options()) {
            let word = option.words().get(value as usize);
            *slot = (option.name, word.map_or(Value::Number(value as i32), |word| Value::Text(word)));
        }
        self.speaker.say_one_of(family, name, &values)
    }

    /// For the top of the screen: the result, what the viewer has to do, or whose turn it is. More sentences may
    /// explain what a child would ask, such as why a full row has not won.
    pub fn status(&self, view: &View) -> String {
        let speaker = Speaker { you: view.viewer.seat(), ..self.speaker };
        let prompt = match (view.outcome, view.turn) {
            (Some(outcome), _) => return self.final_status(speaker, view, outcome),
            (_, Some(_)) if view.turn == speaker.you => speaker.say_one_of("phase", view.phase, &[]),
            (_, Some(seat)) => speaker.say("event.turn", &[("seat", Value::Seat(seat))]),
            _ => speaker.say("event.deal", &[]),
        };
        let Some(Remark { topic, seat, card }) = with_rules!(&self.spec, rules => rules.remark(view)) else {
            return prompt;
        };
        let values = [("prompt", Value::Text(&prompt)), ("seat", Value::Seat(seat)), ("card", Value::Card(card))];
        speaker.say_one_of("status", topic, &values)
    }

    /// The result, and why each of the others has not won, from the viewer on. A game that was stopped needs no more.
    fn final_status(&self, speaker: Speaker, view: &View, outcome: Outcome) -> String {
        let mut status = self.outcome(outcome);
        if outcome.is_stop() {
            return status;
        }
        for seat in speaker.you.unwrap_or_default().round(self.spec.players()) {
            let topic = with_rules!(&self.spec, rules => rules.why_not_won(view, seat));
            if let Some(topic) = topic.filter(|_| !outcome.winners.contains(seat)) {
                let why = speaker.say_one_of("status", topic, &[("seat", Value::Seat(seat))]);
                status = speaker.join("sentences", &status, &why);
            }
        }
        status
    }
}
