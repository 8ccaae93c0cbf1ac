//! How to play Quelle heure est-il ? well.

mod beginner;
mod ease;
mod expert;
mod features;
mod judge;
mod network;
mod plans;
#[cfg(test)]
mod tests;
mod thumb;
#[cfg(test)]
mod tuner;
mod world;

use crate::bots::judgement::{Judgement, Search};
use crate::games::quelle_heure::QuelleHeure;
use crate::games::quelle_heure::knowledge::Known;
use crate::model::{Knowledge, Move};
use crate::support::Random;

impl Judgement for QuelleHeure {
    fn beginner(&self, known: &Known, random: &mut Random) -> Option<Move> {
        beginner::choose(self, &known.sample(self, random), random)
    }

    fn rule_of_thumb(&self, known: &Known, random: &mut Random) -> Option<Move> {
        thumb::Thumb::TUNED.choose(self, &known.sample(self, random), random).map(|plan| plan.first)
    }

    fn expert(&self, known: &Known, random: Random) -> Option<Box<dyn Search>> {
        Some(Box::new(expert::Expert::new(*self, *known, random)))
    }
}
