//! The network's opinions, tempered where it is known to be coarse.

use super::features::Features;
use super::network::Network;
use super::plans::Plan;
use super::world::{Candidates, Prospects, World};
use crate::games::quelle_heure::Intent;
use crate::support::Random;

/// The share of its wins that is docked from a placing with no ease at all.
const TRUST_IN_EASE: f32 = 0.3;
/// With fewer rounds than this before the turn limit, a result grows less likely than the network has learnt.
const ROUNDS_NEEDED: f32 = 10.0;

/// The network's opinions on one decision.
pub struct Judge<'a> {
    pub candidates: Candidates,
    world: &'a World,
    network: &'a Network,
    now: Features,
}

impl<'a> Judge<'a> {
    pub fn new(world: &'a World, network: &'a Network, random: &mut Random) -> Judge<'a> {
        Judge { candidates: world.candidates(random), world, network, now: world.features() }
    }

    /// The prospects of a plan, and whether they are certain.
    pub fn opinion(&self, plan: &Plan, chance: &mut Random) -> (Prospects, bool) {
        let [mut win, draw] = match self.world.foresee(&self.now, plan, chance) {
            Ok(features) => self.network.run(&features).chances,
            Err(result) => return (result, true),
        };
        let (rules, draw) = (&self.world.rules, draw.min(1.0 - win));
        // The network is coarse about slots that are nearly as good, and the ease is not. But in a duel the network
        // knows better, since a row out of order lets its seat wait.
        let may_duel = rules.players == 2 && !rules.only_fitting_slots;
        if let (Intent::Place(_), Some(easiest), false) = (plan.choice(), self.candidates[1], may_duel) {
            win *= 1.0 - TRUST_IN_EASE * (1.0 - plan.ease / easiest.ease);
        }
        let turns_left = rules.max_turns.saturating_sub(self.world.state.board.turns_played);
        let in_time = (turns_left as f32 / f32::from(rules.players) / ROUNDS_NEEDED).min(1.0);
        (Prospects { win: win * in_time, draw: draw * in_time + (1.0 - in_time) }, false)
    }
}
