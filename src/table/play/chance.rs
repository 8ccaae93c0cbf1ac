//! Chance that the host supplies.
//!
//! The rules run a move to its end and cannot pause. So a move is tried on a copy with the outcomes known so far; if
//! they run out, the copy is dropped and the host is asked for the next.

use super::log::Step;
use crate::model::{Card, Chance, GameInfo, Zone};
use crate::support::{Random, ones};

/// Every chance outcome is a number below this.
pub const MAX_OUTCOMES: usize = 64;

/// What a chance outcome stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChanceKind {
    /// The number of the card that comes next.
    Card,
    /// The index at which a card enters a hand or, with no zone, falls among the cards of the deal.
    Place,
}

impl ChanceKind {
    /// An outcome as a record has it.
    pub(crate) fn text(self, game: &GameInfo, outcome: u8) -> String {
        match self {
            ChanceKind::Card => game.card_name(Card(outcome)).into(),
            ChanceKind::Place => format!("place {}", u32::from(outcome) + 1),
        }
    }
}

/// The chance outcome that a game is waiting for. It tells what is hidden, so it is for the referee alone.
///
/// ```
/// use pioche::{Game, Seat, Source};
///
/// let mut game = Game::new("tausendeins", Source::Host)?;
/// while let Some(request) = game.chance_request() {
///     // A real host draws by the weights, or reads the card from a real deck.
///     let (outcome, _weight) = request.outcomes().next().expect("a request has an outcome");
///     game.supply_chance(outcome)?;
/// }
/// assert_eq!(game.turn(), Some(Seat(0)));
/// # Ok::<(), pioche::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChanceRequest {
    /// What the outcome stands for.
    pub kind: ChanceKind,
    /// The zone that the card is bound for.
    pub zone: Option<Zone>,
    weights: [u8; MAX_OUTCOMES],
}

impl ChanceRequest {
    /// Each possible outcome with its weight. An outcome's probability is its share of all the weights.
    pub fn outcomes(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        (0..).zip(self.weights).filter(|&(_, weight)| weight > 0).map(|(outcome, weight)| (outcome, weight.into()))
    }
}

/// The chance of a replay: the game's own generator, or else the outcomes at the start of `steps`. One type serves
/// both, so that the rules are compiled once for the two.
pub struct ReplayChance<'a> {
    random: Option<&'a mut Random>,
    steps: &'a [Step],
    used: usize,
    request: Option<ChanceRequest>,
}

impl<'a> ReplayChance<'a> {
    #[inline]
    pub fn new(random: Option<&'a mut Random>, steps: &'a [Step]) -> ReplayChance<'a> {
        ReplayChance { random, steps, used: 0, request: None }
    }

    /// How many outcomes were used, or the first that was missing.
    #[inline]
    pub fn finish(self) -> Result<usize, ChanceRequest> {
        self.request.map_or(Ok(self.used), Err)
    }

    /// Past the last outcome, any possible one lets the rules run to their end.
    fn answer(&mut self, kind: ChanceKind, zone: Option<Zone>, mut possible: impl Iterator<Item = u8> + Clone) -> u8 {
        if let Some(outcome) = self.steps.get(self.used).and_then(|step| step.outcome()) {
            self.used += 1;
            return outcome;
        }
        self.request.get_or_insert_with(|| {
            let mut weights = [0u8; MAX_OUTCOMES];
            possible.clone().for_each(|outcome| weights[usize::from(outcome) % MAX_OUTCOMES] += 1);
            ChanceRequest { kind, zone, weights }
        });
        possible.next().unwrap_or(0)
    }
}

impl Chance for ReplayChance<'_> {
    #[inline(never)]
    fn place(&mut self, places: u32, zone: Option<Zone>) -> u32 {
        match &mut self.random {
            Some(random) => random.place(places, zone),
            None => self.answer(ChanceKind::Place, zone, 0..places as u8).into(),
        }
    }

    #[inline(never)]
    fn card_among(&mut self, cards: &[Card], to: Zone) -> usize {
        if let Some(random) = &mut self.random {
            return random.card_among(cards, to);
        }
        let outcome = self.answer(ChanceKind::Card, Some(to), cards.iter().map(|card| card.0));
        cards.iter().position(|card| card.0 == outcome).unwrap_or(0)
    }

    #[inline(never)]
    fn card_in(&mut self, cards: u32, to: Zone) -> Card {
        match &mut self.random {
            Some(random) => random.card_in(cards, to),
            None => Card(self.answer(ChanceKind::Card, Some(to), ones(cards.into()))),
        }
    }
}
