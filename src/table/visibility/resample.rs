//! Other tables that a seat cannot tell from the true one.

use crate::games::Spec;
use crate::model::{Event, Events, Knowledge, Outcome, Rules, Seat, Viewer, reset_knowledge};
use crate::support::Random;
use crate::table::play::chance::ReplayChance;
use crate::table::play::event_log::EventLog;
use crate::table::play::origin::{Moment, Priors, SeatPrior, Setup, Source};
use crate::table::play::replay;
use crate::table::play::set_out::set_out;

/// Deals the resamples of one seat. It has nothing that the seat does not know.
pub struct Resampler<G: Rules> {
    spec: Spec,
    rules: G,
    knowledge: G::Knowledge,
    stop: Option<Outcome>,
    priors: Priors,
}

impl<G: Rules> Resampler<G> {
    /// `public` is what a spectator knows, and `key` is the seat's information key.
    #[inline(never)]
    pub(in crate::table) fn new(
        spec: Spec,
        (seat, key): (Seat, u128),
        knowledge: G::Knowledge,
        public: &G::Knowledge,
        outcome: Option<Outcome>,
    ) -> Resampler<G> {
        let (rules, mut facts) = (spec.rules::<G>(), Vec::new());
        public.facts(&rules, &mut |fact| facts.push((Viewer::Spectator, fact)));
        knowledge.facts(&rules, &mut |fact| {
            if !facts.contains(&(Viewer::Spectator, fact)) {
                facts.push((seat.into(), fact));
            }
        });
        let priors = Priors { facts, key: Some((seat, key)) };
        Resampler { spec, rules, knowledge, stop: outcome.filter(Outcome::is_stop), priors }
    }

    /// The resample of this seed, before its first move.
    #[inline(never)]
    pub fn moment(&self, seed: u64) -> Moment<G> {
        let (mut state, mut random) = self.unsettled(seed);
        self.rules.settle(&mut state, &mut random);
        Moment { state, stop: self.stop, random: Random::new(chance_seed(seed)), at: 0 }
    }

    fn unsettled(&self, seed: u64) -> (G::State, Random) {
        let mut random = Random::new(Random::derive(seed, 2));
        (self.knowledge.sample(&self.rules, &mut random), random)
    }

    /// What each seat knows in such a resample.
    #[inline(never)]
    pub fn tell(&self, moment: &Moment<G>, seats: &mut [G::Knowledge]) {
        reset_knowledge(&self.rules, seats);
        let (mut chance, mut state) = (moment.random.clone(), moment.state);
        let chance = &mut ReplayChance::new(Some(&mut chance), &[]);
        set_out(
            self.spec,
            &self.rules,
            &mut state,
            self.stop,
            &self.priors.facts,
            chance,
            &mut Listeners(&self.rules, seats),
        );
    }

    /// A game's start. Its chance comes from the host if that of the `original` does, and never from the true seed.
    pub(in crate::table) fn start(self, original: Source, seed: u64) -> (Setup<G>, Source) {
        let (state, source) = match original {
            Source::Host => (self.unsettled(seed).0, Source::Host),
            Source::Seed(_) => (self.moment(seed).state, Source::Seed(chance_seed(seed))),
        };
        (Setup { state, stop: self.stop, priors: self.priors }, source)
    }
}

fn chance_seed(seed: u64) -> u64 {
    Random::derive(seed, 3)
}

/// What a spectator knows, from the events of a seat. That is all that a follower has.
#[inline(never)]
pub fn overheard<G: Rules>(rules: &G, log: &dyn EventLog, seat: Seat) -> G::Knowledge {
    let SeatPrior { public_facts, own_facts, .. } = log.prior(seat.into());
    let (mut public, mut facts, own) = (G::Knowledge::new(rules, None), 0, public_facts + 1..=public_facts + own_facts);
    log.events(seat.into(), 0..log.event_count(seat.into()), &mut |event| {
        let is_fact = matches!(event, Event::Learn(_));
        facts += usize::from(is_fact);
        if let Some(event) = public.in_public(seat, event).filter(|_| !(is_fact && own.contains(&facts))) {
            replay::observe(rules, &mut public, event);
        }
    });
    public
}

/// As `AllSeats`, but sharing one copy of `observe`.
struct Listeners<'a, G: Rules>(&'a G, &'a mut [G::Knowledge]);

impl<G: Rules> Events for Listeners<'_, G> {
    fn tell(&mut self, event: impl Fn(Viewer) -> Event) {
        (0..).zip(&mut *self.1).for_each(|(seat, known)| replay::observe(self.0, known, event(Seat(seat).into())));
    }

    fn tell_seat(&mut self, seat: Seat, event: Event) {
        replay::observe(self.0, &mut self.1[seat.index()], event);
    }
}
