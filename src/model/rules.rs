//! What a game must provide. Everything else, from views to saves to search, is built on these traits.

use super::{
    Action, Card, CardInfo, Chance, Error, Event, Events, Fact, Intent, Json, MAX_OPTIONS, Move, MoveSet, OptionInfo,
    Outcome, PositionReader, Random, Refusal, Result, Seat, Spot, Standing, Status, Tensor, View, Zone, ZoneInfo,
};

/// A key, and its wording in English, German and French.
pub type Phrase = (&'static str, [&'static str; 3]);

/// What is true of a game whatever its options.
#[derive(Debug)]
#[non_exhaustive]
pub struct GameInfo {
    /// Its name in a spec.
    pub name: &'static str,
    /// Its options. The first is always `players`.
    pub options: &'static [OptionInfo],
    /// Its kinds of card.
    pub cards: &'static [CardInfo],
    /// How many move numbers it has.
    pub move_count: usize,
    /// The ways in which it can end.
    pub endings: &'static [&'static str],
    pub(crate) phrases: &'static [Phrase],
}

impl GameInfo {
    /// The card with this notation, in any letter case. `10H` is taken for `TH`, and `1` or `11` for `1/11`.
    pub fn parse_card(&self, text: &str) -> Option<Card> {
        let names = |card: &CardInfo| match card.suit {
            Some(suit) => text.strip_prefix(card.rank).is_some_and(|rest| rest.eq_ignore_ascii_case(suit.letter())),
            None => card.name.split('/').any(|number| number == text),
        };
        let find = |test: &dyn Fn(&CardInfo) -> bool| self.cards.iter().position(test).map(|kind| Card(kind as u8));
        find(&|card| card.name.eq_ignore_ascii_case(text)).or_else(|| find(&names))
    }

    /// Describes `card`.
    pub fn card(&self, card: Card) -> Result<&'static CardInfo> {
        self.cards.get(card.index()).ok_or_else(|| {
            let message =
                format!("there is no card {}; those of {} are 0 to {}", card.0, self.name, self.cards.len() - 1);
            Error::new(Status::BadArgument, message)
        })
    }

    /// The notation of `card`; empty if the game has no such card.
    pub fn card_name(&self, card: Card) -> &'static str {
        self.cards.get(card.index()).map_or("", |card| card.name)
    }
}

/// A game under one choice of options.
///
/// `deal`, `legal`, `apply` and `settle` must have no path to a panic: `make no-panic` proves it at link time.
pub trait Rules: Copy + Send + Sync + 'static {
    const INFO: &'static GameInfo;
    /// What each move number means.
    const MOVES: &'static [Self::Intent];

    /// The whole table, with no heap.
    type State: Copy + Send + Sync + 'static;
    type Intent: Intent;
    type Moves: MoveSet;
    type Knowledge: Knowledge<Self>;

    /// `options` has a valid value for each of `INFO.options`.
    fn new(options: &[u32; MAX_OPTIONS]) -> Self;

    fn players(&self) -> u8;

    /// Seats of one team win together.
    fn team(&self, seat: Seat) -> u8 {
        seat.0
    }

    fn deal(&self, chance: &mut impl Chance, events: &mut impl Events) -> Self::State;

    /// The seat to move, or `None` once the game is over.
    fn turn(&self, state: &Self::State) -> Option<Seat>;

    fn standing(&self, state: &Self::State) -> Standing;

    fn turns_played(&self, _state: &Self::State) -> u32 {
        0
    }

    /// Never empty while there is a seat to move, and always empty afterwards.
    fn legal(&self, state: &Self::State) -> Self::Moves;

    /// Makes a legal move.
    fn apply(&self, state: &mut Self::State, mv: Move, chance: &mut impl Chance, events: &mut impl Events);

    /// Decides the order of the whole stock now, so that a position can list it.
    fn settle(&self, state: &mut Self::State, random: &mut Random);

    /// Which rule an illegal intent breaks.
    fn refusal(&self, state: &Self::State, intent: Self::Intent) -> Refusal;

    /// The hand of `seat`, if this game lets a seat reorder it.
    fn hand_to_arrange<'a>(&self, _state: &'a mut Self::State, _seat: Seat) -> Option<(Zone, &'a mut [Card])> {
        None
    }

    /// Describes `zone`; `None` past the last.
    fn zone(&self, zone: Zone) -> Option<ZoneInfo>;

    /// Adds every zone to `view`, in order and face up, with the scores and whatever else the game shows.
    fn lay_out(&self, state: &Self::State, view: &mut View);

    /// The gesture by which `seat` makes a move. The verb is left for the caller.
    fn action(&self, seat: Seat, intent: Self::Intent) -> Action;

    /// What the mover is trying when it aims a card at `to`.
    fn gesture(&self, state: &Self::State, card: Option<Card>, from: Spot, to: Spot) -> Option<Self::Intent>;

    /// Checks and reads the game's own fields of a position. Unnamed cards stay loose in the stock.
    fn read_position(&self, reader: &mut PositionReader) -> Result<Self::State>;

    /// The game's own fields of a position. Loose cards stay unnamed.
    fn write_position(&self, state: &Self::State) -> Vec<(&'static str, Json)>;

    /// Shows again whatever a seat is in the middle of looking at, when a game starts from a position.
    fn resume(&self, _state: &mut Self::State, _chance: &mut impl Chance, _events: &mut impl Events) {}

    /// Makes a legal move, and frames its events between `Move` and `Turn` or `End`.
    #[inline(always)]
    fn play(&self, state: &mut Self::State, mv: Move, chance: &mut impl Chance, events: &mut impl Events) {
        if let (Some(seat), Some(&intent)) = (self.turn(state), Self::MOVES.get(mv.index())) {
            events.tell(
                #[inline(always)]
                |viewer| {
                    let mv = if intent.is_secret() { viewer.if_privy(seat, mv) } else { Some(mv) };
                    Event::Move { seat, verb: intent.verb(), mv }
                },
            );
            self.apply(state, mv, chance, events);
            self.call_turn(state, events);
        }
    }

    /// The same with a seed, which leaves no card of the stock loose.
    #[inline(always)]
    fn play_seeded(&self, state: &mut Self::State, mv: Move, random: &mut Random, events: &mut impl Events) {
        self.play(state, mv, random, events);
        self.settle(state, random);
    }

    #[inline(always)]
    fn outcome_of(&self, state: &Self::State) -> Option<Outcome> {
        match self.standing(state) {
            Standing::Over(outcome) => Some(outcome),
            Standing::Turn { .. } => None,
        }
    }

    /// Tells all whose turn it is, or how the game ended.
    #[inline(always)]
    fn call_turn(&self, state: &Self::State, events: &mut impl Events) {
        let turns_played = self.turns_played(state);
        match self.standing(state) {
            Standing::Turn { seat, phase } => events.announce(Event::Turn { seat, phase, turns_played }),
            Standing::Over(outcome) => events.announce(Event::End { outcome, turns_played }),
        }
    }

    fn zones(&self) -> impl Iterator<Item = (Zone, ZoneInfo)> {
        (0..u8::MAX).map(Zone).map_while(|zone| Some((zone, self.zone(zone)?)))
    }
}

/// What one seat, or a spectator, knows. It is built from that viewer's events alone, so nothing made from it can
/// leak. It may forget, but never invents.
pub trait Knowledge<G: Rules>: Copy + Send + Sync + 'static {
    /// The knowledge of `seat`, or of a spectator, before any event.
    fn new(rules: &G, seat: Option<Seat>) -> Self;

    fn observe(&mut self, rules: &G, event: Event);

    /// A state that agrees with everything known, with the rest dealt afresh.
    fn sample(&self, rules: &G, random: &mut Random) -> G::State;

    /// All that is known beyond the open cards. Hearing these as `Learn` events after the layout restores it.
    fn facts(&self, rules: &G, tell: impl FnMut(Fact));

    /// Writes the observation. Its parts may depend on the options, but on nothing else.
    fn encode(&self, rules: &G, tensor: &mut Tensor);
}
