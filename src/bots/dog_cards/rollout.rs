//! A rollout of the expert.

use super::evaluator::MoveEvaluator;
use super::medium::random_style;
use super::simulation::OpenTable;
use crate::bots::network::Network;
use crate::games::dog_cards::DogCards;
use crate::model::{Move, Rules};
use crate::support::Random;

/// The turns that a rollout plays after the move, before the network values the result.
const HORIZON: u32 = 4;

/// Makes `mv` and plays on. Returns the value for the seat that made it.
///
/// Its side plays by the network. Rivals play as some style of `medium`, since the network would show them every hand.
pub fn roll_out(rules: &DogCards, network: &Network, mut table: OpenTable, mut mv: Move, mut random: Random) -> f64 {
    let (seat, last_turn) = (table.state.board.turn, table.state.board.turns_played + HORIZON);
    let style = random_style(&mut random);
    loop {
        table.play(rules, mv, &mut random);
        if let Some(outcome) = table.state.board.outcome {
            return f64::from(outcome.reward(seat) + 1.0) / 2.0;
        }
        let mut evaluator = MoveEvaluator::new(rules, network, &table, &random);
        let is_rival = rules.team(table.state.board.turn) != rules.team(seat);
        let best = if is_rival { evaluator.shortlist(&style).first().copied() } else { evaluator.best() };
        let Some(best) = best else { return 0.5 };
        if table.state.board.turns_played >= last_turn {
            return evaluator.value(best, seat);
        }
        mv = best;
    }
}
