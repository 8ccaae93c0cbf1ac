//! The network's opinions, tempered where it is known to be coarse.

use super::features::FeatureVector;
use super::network::run;
use super::plans::TurnPlan;
use super::simulation::{Candidates, Chances, Simulation};
use crate::bots::network::Network;
use crate::bots::ranking::best;
use crate::games::quelle_heure::Intent;
use crate::support::Random;

/// The share of its wins that is docked from a placing with no ease at all.
const ROW_SCORE_WEIGHT: f32 = 0.3;
/// With fewer rounds than this before the turn limit, a result grows less likely than the network has learnt.
const ROUNDS_NEEDED: f32 = 10.0;

/// The network's opinions on one decision.
pub struct PlanEvaluator<'a> {
    pub candidates: Candidates,
    simulation: &'a Simulation,
    network: &'a Network,
    now: FeatureVector,
}

impl<'a> PlanEvaluator<'a> {
    pub fn new(simulation: &'a Simulation, network: &'a Network, random: &mut Random) -> PlanEvaluator<'a> {
        PlanEvaluator { candidates: simulation.candidates(random), simulation, network, now: simulation.features() }
    }

    /// The best of the candidates, and its share.
    pub fn best(&self, chance: &mut Random) -> Option<(TurnPlan, f32)> {
        let share = |plan| (plan, self.evaluate(&plan, chance).0.share(&self.simulation.rules));
        best(self.candidates.into_iter().flatten().map(share))
    }

    /// The prospects of a plan, and whether they are certain.
    pub fn evaluate(&self, plan: &TurnPlan, chance: &mut Random) -> (Chances, bool) {
        let [mut win, draw] = match self.simulation.features_after(&self.now, plan, chance) {
            Ok(features) => run(self.network, &features).chances,
            Err(result) => return (result, true),
        };
        let (rules, draw) = (&self.simulation.rules, draw.min(1.0 - win));
        // The network is coarse about slots that are nearly as good, and the ease is not. But in a duel the network
        // knows better, since a row out of order lets its seat wait.
        let may_duel = rules.players == 2 && !rules.only_fitting_slots;
        if let (Intent::Place(_), Some(best_placing), false) = (plan.choice(), self.candidates[1], may_duel) {
            win *= 1.0 - ROW_SCORE_WEIGHT * (1.0 - plan.score / best_placing.score);
        }
        let turns_left = rules.max_turns.saturating_sub(self.simulation.state.board.turns_played);
        let in_time = (turns_left as f32 / f32::from(rules.players) / ROUNDS_NEEDED).min(1.0);
        (Chances { win: win * in_time, draw: draw * in_time + (1.0 - in_time) }, false)
    }
}
