//! Turns a viewer's events into a stand-in: an ordinary table that the viewer cannot tell from the true one.
//!
//! The events may be forged, and the knowledge made from them may be nonsense. So that knowledge serves only to write a
//! position, which is then checked like any other. Views, refusals and bots see nothing but the table that it starts.

use crate::games::{Spec, with_rules};
use crate::model::{Event, Knowledge, Outcome, Rules, Viewer};
use crate::support::Result;
use crate::table::formats::position;
use crate::table::play::origin::{Priors, Setup, Source};
use crate::table::play::replay;
use crate::table::play::table::Table;

/// A viewer's knowledge, whatever the rules.
pub trait Hearer: Send + Sync {
    fn hear(&mut self, event: Event);
    fn stand_in(&self, spec: Spec, source: Source) -> Result<Box<dyn Table>>;
    fn copy(&self) -> Box<dyn Hearer>;
}

#[derive(Clone, Copy)]
struct Heard<G: Rules> {
    rules: G,
    viewer: Viewer,
    knowledge: G::Knowledge,
    outcome: Option<Outcome>,
}

pub fn before_the_deal(spec: Spec, viewer: Viewer) -> Box<dyn Hearer> {
    fn new<G: Rules>(rules: G, viewer: Viewer) -> Box<dyn Hearer> {
        Box::new(Heard { rules, viewer, knowledge: G::Knowledge::new(&rules, viewer.seat()), outcome: None })
    }
    with_rules!(&spec, rules => new(rules, viewer))
}

impl<G: Rules> Hearer for Heard<G> {
    fn hear(&mut self, event: Event) {
        if let Event::End { outcome, .. } = event {
            self.outcome = Some(outcome);
        }
        replay::observe(&self.rules, &mut self.knowledge, event);
    }

    fn stand_in(&self, spec: Spec, source: Source) -> Result<Box<dyn Table>> {
        let (state, mut priors) = (self.knowledge.imagine(&self.rules), Priors::default());
        self.knowledge.facts(&self.rules, &mut |fact| priors.facts.push((self.viewer, fact)));
        let setup = Setup { state, stop: self.outcome.filter(Outcome::is_stop), priors };
        position::start_from(spec, &self.rules, &setup, source)
    }

    fn copy(&self) -> Box<dyn Hearer> {
        Box::new(*self)
    }
}
