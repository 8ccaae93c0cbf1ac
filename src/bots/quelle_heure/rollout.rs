//! A rollout of the expert.

use super::evaluator::PlanEvaluator;
use super::medium::RowHeuristic;
use super::plans::{TurnPlan, any_take};
use super::simulation::Simulation;
use crate::bots::network::Network;
use crate::games::quelle_heure::state::SEATS;
use crate::support::Random;

/// How many more turns of its own the seat plays, before the network values the result.
const HORIZON: u32 = 2;

/// Plays `plan` and then on: the seat itself by the network, and the others as `medium`. Returns the seat's share.
///
/// Each seat has its own source of `luck`, so that its takes turn out alike whichever plan is tried.
pub fn roll_out(network: &Network, mut game: Simulation, mut plan: TurnPlan, mut luck: [Random; SEATS]) -> f32 {
    let (rules, me, mut random) = (game.rules, game.seat(), luck[0].split());
    let last_turn = game.state.board.turns_played + HORIZON * u32::from(rules.players);
    loop {
        let luck = &mut luck[game.state.board.turn.index() % SEATS];
        let mut chance = if plan.is_take() { luck.split() } else { luck.clone() };
        if plan.is_take() {
            plan = any_take(&rules, &game.state, &mut chance).unwrap_or(plan);
        }
        plan.moves().for_each(|mv| game.play(mv, &mut chance));
        if let Some(result) = game.result() {
            return result.share(&rules);
        }
        let next = if game.state.board.turn == me {
            match PlanEvaluator::new(&game, network, &mut random).best(&mut random) {
                Some((_, share)) if game.state.board.turns_played >= last_turn => return share,
                best => best.map(|(plan, _)| plan),
            }
        } else {
            RowHeuristic::TUNED.choose(&rules, &game.state, &mut random)
        };
        let Some(next) = next else { return 0.0 };
        plan = next;
    }
}
