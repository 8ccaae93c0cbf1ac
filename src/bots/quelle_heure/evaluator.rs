//! Values plans by the network, with corrections where it is known to be inexact.

use super::features::FeatureVector;
use super::network::run;
use super::plans::TurnPlan;
use super::simulation::{Candidates, Chances, Simulation};
use crate::bots::network::Network;
use crate::bots::ranking::best;
use crate::games::quelle_heure::Intent;
use crate::support::Random;

/// The share of its chance of winning that a placing loses if its row scores 0.
const ROW_SCORE_WEIGHT: f32 = 0.3;
/// With fewer rounds than this before the turn limit, a result grows less likely than the network has learnt.
const ROUNDS_NEEDED: f32 = 10.0;

/// Values the plans of one decision.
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

    /// The chances after a plan, and whether they are certain.
    pub fn evaluate(&self, plan: &TurnPlan, chance: &mut Random) -> (Chances, bool) {
        let [mut win, draw] = match self.simulation.features_after(&self.now, plan, chance) {
            Ok(features) => run(self.network, &features).chances,
            Err(result) => return (result, true),
        };
        let (rules, draw) = (&self.simulation.rules, draw.min(1.0 - win));
        // The row's score tells similar slots apart better than the network does. But with two players a row out of
        // order can be worth having, since it lets its seat wait, and only the network knows that.
        let waiting_can_pay = rules.players == 2 && !rules.only_fitting_slots;
        if let (Intent::Place(_), Some(best_placing), false) = (plan.choice(), self.candidates[1], waiting_can_pay) {
            win *= 1.0 - ROW_SCORE_WEIGHT * (1.0 - plan.score / best_placing.score);
        }
        let turns_left = rules.max_turns.saturating_sub(self.simulation.state.board.turns_played);
        let in_time = (turns_left as f32 / f32::from(rules.players) / ROUNDS_NEEDED).min(1.0);
        (Chances { win: win * in_time, draw: draw * in_time + (1.0 - in_time) }, false)
    }
}
