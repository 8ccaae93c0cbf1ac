//! The versions of saves and records. A game is written in the oldest that can hold it, so that as many releases as
//! possible open it.

use crate::table::play::log::Step;
use crate::table::play::table::Table;

/// The newest version that this release reads.
pub const NEWEST: u16 = 2;
/// The first in which a follower can be saved.
pub const OF_FOLLOWERS: u16 = 2;

/// The version for a game, of whose log `steps` are to be written. The option `first`, stops, and what a resample
/// keeps beyond its seat's facts need version 2.
pub fn needed(table: &dyn Table, steps: &[Step]) -> u16 {
    let names_first = table.spec().changed_options().any(|(option, _)| option.name == "first");
    let is_stopped = table.outcome().is_some_and(|outcome| outcome.is_stop());
    let recalls_more = table
        .priors()
        .is_some_and(|priors| priors.key.is_some() || priors.facts.iter().any(|(viewer, _)| viewer.seat().is_none()));
    if names_first || recalls_more || is_stopped || steps.last().is_some_and(|step| step.is_stop()) { 2 } else { 1 }
}
