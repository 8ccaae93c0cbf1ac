//! A game is its origin and a log of steps. Its state, events and knowledge all come from running that log.

use super::host_chance::{ChanceRequest, Script};
use super::sight::set_table;
use crate::model::{Chance, Event, Events, Fact, MAX_SEATS, Move, Rules, Seat, Viewer};
use crate::support::Random;
use std::sync::Arc;

/// Where a game's chance comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A seed, which gives the same game on every CPU and in every release.
    Seed(u64),
    /// The host: see [`Game::chance_request`](super::Game::chance_request).
    Host,
}

impl From<u64> for Source {
    fn from(seed: u64) -> Source {
        Source::Seed(seed)
    }
}

/// An entry of the log, in the two bytes that a save stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(pub u16);

pub enum Entry {
    Move(Move),
    /// A chance outcome from the host, for the move before it.
    Outcome(u8),
    /// A seat slides one card of its hand from one index to another.
    Slide(Seat, u8, u8),
}

impl Step {
    const OUTCOME: u16 = 0x2000;
    const SLIDE: u16 = 0x8000;

    #[inline]
    pub fn new(entry: Entry) -> Step {
        Step(match entry {
            Entry::Move(mv) => mv.0 as u16,
            Entry::Outcome(outcome) => Step::OUTCOME | u16::from(outcome),
            Entry::Slide(seat, from, to) => {
                Step::SLIDE | u16::from(seat.0) << 12 | u16::from(from) << 6 | u16::from(to)
            }
        })
    }

    #[inline]
    pub fn entry(self) -> Entry {
        match self.0 {
            ..Step::OUTCOME => Entry::Move(Move(self.0.into())),
            Step::OUTCOME..Step::SLIDE => Entry::Outcome((self.0 - Step::OUTCOME).min(255) as u8),
            _ => Entry::Slide(Seat((self.0 >> 12) as u8 & 7), (self.0 >> 6) as u8 & 63, self.0 as u8 & 63),
        }
    }

    #[inline]
    pub fn mv(self) -> Option<Move> {
        if let Entry::Move(mv) = self.entry() { Some(mv) } else { None }
    }

    #[inline]
    pub fn outcome(self) -> Option<u8> {
        if let Entry::Outcome(outcome) = self.entry() { Some(outcome) } else { None }
    }
}

/// A position to start from, and what seats know of it beyond what they see.
pub struct Setup<G: Rules> {
    pub state: G::State,
    pub facts: Vec<(Seat, Fact)>,
}

#[derive(Clone)]
pub struct Origin<G: Rules> {
    pub rules: G,
    pub source: Source,
    /// `None` for a fresh deal.
    pub setup: Option<Arc<Setup<G>>>,
}

/// The game after the first `at` steps of its log.
#[derive(Clone)]
pub struct Moment<G: Rules> {
    pub state: G::State,
    pub random: Random,
    pub at: usize,
}

/// A game's first moment. If an outcome is missing, that comes with it, and the moment is only a stand-in.
type Opened<G> = (Moment<G>, Option<ChanceRequest>);

impl<G: Rules> Origin<G> {
    /// Deals, or sets out the position.
    #[inline(never)]
    pub fn open(&self, log: &[Step], events: &mut impl Events) -> Opened<G> {
        match &self.setup {
            None => self.deal(self.random(), log, events),
            Some(setup) => self.open_by(self.random(), log, |script| self.set_out(setup, script, events)),
        }
    }

    /// The same for a game that starts from no position.
    #[inline(never)]
    pub fn deal(&self, random: Random, log: &[Step], events: &mut impl Events) -> Opened<G> {
        self.open_by(random, log, |script| self.rules.begin(script, events))
    }

    /// The generator before its first draw.
    pub fn random(&self) -> Random {
        Random::new(if let Source::Seed(seed) = self.source { seed } else { 0 })
    }

    #[inline]
    fn open_by(&self, mut random: Random, log: &[Step], lay_table: impl FnOnce(&mut Script) -> G::State) -> Opened<G> {
        let mut script = Script::new(self.is_seeded().then_some(&mut random), log);
        let state = lay_table(&mut script);
        let used = script.finish();
        let mut moment = Moment { state, random, at: used.unwrap_or(0) };
        self.settle(&mut moment);
        (moment, used.err())
    }

    fn set_out(&self, setup: &Setup<G>, chance: &mut impl Chance, events: &mut impl Events) -> G::State {
        let mut state = setup.state;
        set_table(&self.rules, &state, events);
        setup.facts.iter().for_each(|&(seat, fact)| events.tell_seat(seat, Event::Learn(fact)));
        self.rules.resume(&mut state, chance, events);
        self.rules.call_turn(&state, events);
        state
    }

    /// Runs the next step of `log`, and the outcomes that belong to it. If one is missing, `moment` stays as it was.
    #[inline(never)]
    pub fn advance(&self, moment: &mut Moment<G>, log: &[Step], events: &mut impl Events) -> Result<(), ChanceRequest> {
        match log.get(moment.at).map(|step| step.entry()) {
            Some(Entry::Move(mv)) => {
                let (mut state, outcomes) = (moment.state, log.get(moment.at + 1..).unwrap_or(&[]));
                let mut script = Script::new(self.is_seeded().then_some(&mut moment.random), outcomes);
                self.rules.play(&mut state, mv, &mut script, events);
                moment.at += script.finish()?;
                moment.state = state;
                self.settle(moment);
            }
            Some(Entry::Slide(seat, from, to)) => self.slide(&mut moment.state, seat, from, to, events),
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
        let pass_on = |carried, slot: &mut _| std::mem::replace(slot, carried);
        _ = if from < to { span.iter_mut().rev().fold(card, pass_on) } else { span.iter_mut().fold(card, pass_on) };
        events.tell_seat(seat, Event::Card { card: Some(card), from: Some(zone.at(from)), to: zone.at(to) });
    }
}

/// Counts events, without making them.
#[derive(Clone, Copy, Default)]
pub struct EventCount {
    public: u32,
    private: [u32; MAX_SEATS],
}

impl EventCount {
    pub fn seen_by(&self, viewer: Viewer) -> usize {
        let private = (0..).zip(self.private).filter_map(|(seat, count)| viewer.if_privy(Seat(seat), count));
        (self.public + private.sum::<u32>()) as usize
    }
}

impl Events for EventCount {
    #[inline(always)]
    fn tell(&mut self, _: impl Fn(Viewer) -> Event) {
        self.public += 1;
    }

    #[inline]
    fn tell_seat(&mut self, seat: Seat, _: Event) {
        self.private[seat.index() % MAX_SEATS] += 1;
    }
}

/// Hears one viewer's events.
pub struct Listener<'a> {
    pub viewer: Viewer,
    pub hear: &'a mut dyn FnMut(Event),
}

impl Events for Listener<'_> {
    #[inline]
    fn tell(&mut self, event: impl Fn(Viewer) -> Event) {
        (self.hear)(event(self.viewer));
    }

    fn tell_seat(&mut self, seat: Seat, event: Event) {
        self.viewer.if_privy(seat, event).into_iter().for_each(&mut self.hear);
    }
}
