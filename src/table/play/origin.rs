//! A game is its origin and a log of steps. Its state, events and knowledge all come from running that log.

use super::chance::{ChanceRequest, ReplayChance};
use super::listeners::AnyEvents;
use super::log::{Entry, Step};
use super::set_out::set_out;
use crate::games::Spec;
use crate::model::{Event, Events, Fact, Outcome, Rules, Seat, Standing, Viewer};
use crate::support::Random;
use std::sync::Arc;

/// Where a game's chance comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A seed, which gives the same game on every CPU and in every release.
    Seed(u64),
    /// The host: see [`Game::chance_request`](crate::Game::chance_request).
    Host,
}

impl From<u64> for Source {
    fn from(seed: u64) -> Source {
        Source::Seed(seed)
    }
}

/// A position to start from.
pub struct Setup<G: Rules> {
    pub state: G::State,
    pub stop: Option<Outcome>,
    pub priors: Priors,
}

/// Prior knowledge: what viewers bring to a position, beyond what they see.
#[derive(Clone, Default)]
pub struct Priors {
    /// All know what the spectator does.
    pub facts: Vec<(Viewer, Fact)>,
    /// The information key that a resampled seat goes on from.
    pub key: Option<(Seat, u128)>,
}

/// What a seat's events do not show of that, and so its follower must be told.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct SeatPrior {
    /// The first facts that it learns are public, and the next are its own. Both are 0 if it has none of its own.
    pub public_facts: usize,
    pub own_facts: usize,
    pub key: Option<u128>,
    /// Whether it has a key, and the game was stopped before it began.
    pub is_stopped: bool,
}

impl Priors {
    #[inline(never)]
    pub fn of(&self, viewer: Viewer, is_stopped: bool) -> SeatPrior {
        let count = |viewer: Viewer| self.facts.iter().filter(|fact| fact.0 == viewer).count();
        let own_facts = viewer.seat().map_or(0, |_| count(viewer));
        let key = self.key.filter(|&(seat, _)| viewer == seat.into()).map(|(_, key)| key);
        let public_facts = if own_facts > 0 { count(Viewer::Spectator) } else { 0 };
        SeatPrior { public_facts, own_facts, key, is_stopped: is_stopped && key.is_some() }
    }
}

#[derive(Clone)]
pub struct Origin<G: Rules> {
    pub spec: Spec,
    pub rules: G,
    pub source: Source,
    /// `None` for a fresh deal.
    pub setup: Option<Arc<Setup<G>>>,
}

/// The game after the first `at` steps of its log.
#[derive(Clone)]
pub struct Moment<G: Rules> {
    pub state: G::State,
    /// How it ended, if it was stopped. The state knows nothing of that.
    pub stop: Option<Outcome>,
    pub random: Random,
    pub at: usize,
}

/// How a game stands, with its stop.
pub fn standing<G: Rules>(rules: &G, state: &G::State, stop: Option<Outcome>) -> Standing {
    stop.map_or_else(|| rules.standing(state), Standing::Over)
}

/// A game's first moment. If an outcome is missing, the request for it comes too, and the moment means nothing.
type Opened<G> = (Moment<G>, Option<ChanceRequest>);

impl<G: Rules> Origin<G> {
    /// Deals, or sets out the position.
    pub fn open(&self, log: &[Step], events: &mut impl Events) -> Opened<G> {
        match &self.setup {
            None => self.deal(self.random(), log, events),
            Some(setup) => self.open_position(setup, log, events),
        }
    }

    #[inline(never)]
    fn open_position(&self, setup: &Setup<G>, log: &[Step], events: &mut dyn AnyEvents) -> Opened<G> {
        self.open_by(self.random(), log, |chance| {
            let mut state = setup.state;
            set_out(self.spec, &self.rules, &mut state, setup.stop, &setup.priors.facts, chance, events);
            state
        })
    }

    /// The same for a game that starts from no position.
    #[inline(never)]
    pub fn deal(&self, random: Random, log: &[Step], events: &mut impl Events) -> Opened<G> {
        self.open_by(random, log, |chance| self.rules.begin(chance, events))
    }

    /// The generator before its first draw.
    pub fn random(&self) -> Random {
        Random::new(if let Source::Seed(seed) = self.source { seed } else { 0 })
    }

    #[inline]
    fn open_by(
        &self,
        mut random: Random,
        log: &[Step],
        lay_table: impl FnOnce(&mut ReplayChance) -> G::State,
    ) -> Opened<G> {
        let mut chance = ReplayChance::new(self.is_seeded().then_some(&mut random), log);
        let state = lay_table(&mut chance);
        let used = chance.finish();
        let stop = self.setup.as_ref().and_then(|setup| setup.stop);
        let mut moment = Moment { state, stop, random, at: used.unwrap_or(0) };
        self.settle(&mut moment);
        (moment, used.err())
    }

    /// Runs the next step of `log`, and the outcomes that belong to it. If one is missing, `moment` stays as it was.
    #[inline(never)]
    pub fn advance(&self, moment: &mut Moment<G>, log: &[Step], events: &mut impl Events) -> Result<(), ChanceRequest> {
        match log.get(moment.at).map(|step| step.entry()) {
            Some(Entry::Move(mv)) => {
                let (mut state, outcomes) = (moment.state, log.get(moment.at + 1..).unwrap_or(&[]));
                let mut chance = ReplayChance::new(self.is_seeded().then_some(&mut moment.random), outcomes);
                self.rules.play(&mut state, mv, &mut chance, events);
                moment.at += chance.finish()?;
                moment.state = state;
                self.settle(moment);
            }
            Some(Entry::Slide(seat, from, to)) => self.slide(&mut moment.state, seat, from, to, events),
            Some(Entry::Stop(stop)) => moment.stop = Some(stop.announce(&self.rules, &moment.state, events)),
            _ => {}
        }
        moment.at += 1;
        Ok(())
    }

    #[inline]
    pub fn is_seeded(&self) -> bool {
        self.source != Source::Host
    }

    #[inline(never)]
    fn settle(&self, moment: &mut Moment<G>) {
        if self.is_seeded() {
            self.rules.settle(&mut moment.state, &mut moment.random);
        }
    }

    #[cold]
    fn slide(&self, state: &mut G::State, seat: Seat, from: u8, to: u8, events: &mut impl Events) {
        let Some((zone, hand)) = self.rules.hand_to_arrange(state, seat) else { return };
        let Some(span) = hand.get_mut(usize::from(from.min(to))..=usize::from(from.max(to))) else { return };
        let Some(&card) = (if from < to { span.first() } else { span.last() }) else { return };
        // A rotation by one, written so that it has no path to a panic.
        let pass_on = |carried, slot: &mut _| std::mem::replace(slot, carried);
        _ = if from < to { span.iter_mut().rev().fold(card, pass_on) } else { span.iter_mut().fold(card, pass_on) };
        events.tell_seat(seat, Event::Card { card: Some(card), from: Some(zone.at(from)), to: zone.at(to) });
    }
}
