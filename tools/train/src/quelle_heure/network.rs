//! The value network, from random weights, by temporal differences.

use super::deals::{DEFAULT_RULES, random_rules};
use super::self_play;
use crate::adam::{Adam, AdamSettings};
use crate::backprop::{add_gradient, backward};
use crate::encode::{as_stored, encode};
use crate::run::Run;
use pioche::internals::bots::network::{Network, for_each_nonzero};
use pioche::internals::bots::quelle_heure::evaluator::PlanEvaluator;
use pioche::internals::bots::quelle_heure::features::FeatureVector;
use pioche::internals::bots::quelle_heure::medium::RowHeuristic;
use pioche::internals::bots::quelle_heure::network::{
    self, FIRST, FIRST_WIDTH, LAYOUT, OUTPUT, SECOND, SECOND_WIDTH, ValueActivations,
};
use pioche::internals::bots::quelle_heure::simulation::Simulation;
use pioche::internals::model::Seat;
use pioche::internals::support::Random;

struct Stage {
    name: &'static str,
    batches: usize,
    games_a_batch: u32,
    /// The learning rate at the start. It falls to `LAST_RATE`.
    rate: f32,
    /// How much a target leans on what happened later, and not on the next estimate.
    lambda: f32,
    players: [u8; 6],
}

const TRAINING: Stage = Stage {
    name: "training",
    batches: 100_000,
    games_a_batch: 4,
    rate: 0.002,
    lambda: 0.6,
    players: [2, 2, 2, 2, 3, 4],
};
/// Gentler, and with more of the larger tables, where the differences to learn are smaller.
const REFINING: Stage = Stage {
    name: "refining",
    batches: 20_000,
    games_a_batch: 8,
    rate: 0.0008,
    lambda: 0.25,
    players: [2, 2, 3, 3, 3, 4],
};
const LAST_RATE: f32 = 0.00002;
const ADAM: AdamSettings = AdamSettings {
    square_rate: 0.002,
    first_square: 1.0,
    epsilon_in_root: 1e-6,
    epsilon: 0.0,
    weight_decay: 0.002,
    limit: i16::MAX as f32 / LAYOUT.steps as f32,
};

pub fn files(run: &Run) -> Vec<Vec<u8>> {
    vec![encode(&LAYOUT, &train(run))]
}

fn train(run: &Run) -> Network {
    let random = &mut Random::new(1);
    let trained = train_stage(run, untrained(random), &TRAINING, random);
    train_stage(run, trained, &REFINING, &mut Random::new(2))
}

fn untrained(random: &mut Random) -> Network {
    Network { weights: (0..LAYOUT.weight_count()).map(|_| (random.below(2001) as f32 - 1000.0) / 5000.0).collect() }
}

fn train_stage(run: &Run, mut network: Network, stage: &Stage, random: &mut Random) -> Network {
    let (mut adam, batches) = (Adam::new(ADAM, LAYOUT.weight_count()), run.scaled(stage.batches));
    for batch in run.stage(stage.name, batches) {
        for _ in 0..stage.games_a_batch {
            let learn = |features: &_, target| backpropagate(&network, &mut adam.gradient, features, target);
            self_play::play(&network, random_rules(stage.players, random), stage.lambda, random, learn);
        }
        let left = 1.0 - (batch + 1) as f32 / batches as f32;
        adam.step(&mut network.weights, 1.0, LAST_RATE + stage.rate * left * left);
    }
    let stored = as_stored(&LAYOUT, &network);
    run.report(&format!("score against medium: {:.3}", score_against_medium(&stored, run.scaled(2000))));
    stored
}

fn backpropagate(network: &Network, gradient: &mut [f32], features: &FeatureVector, target: [f32; 2]) {
    let ValueActivations { hidden: (first, second), chances } = network::run(network, features);
    let errors = [0, 1].map(|n| chances[n] - target[n]);
    // The first unit of each hidden layer is constant, and so passes no error back.
    let mut errors = backward::<1, SECOND_WIDTH, 2>(network, gradient, OUTPUT, &second, &errors);
    errors[0] = 0.0;
    let mut errors = backward::<1, FIRST_WIDTH, SECOND_WIDTH>(network, gradient, SECOND, &first, &errors);
    errors[0] = 0.0;
    for_each_nonzero(features, |input, value| add_gradient(gradient, FIRST, input, value, &errors));
}

/// The network's share of the points in games for two, with no search.
fn score_against_medium(network: &Network, games: usize) -> f32 {
    let (rules, random) = (DEFAULT_RULES, &mut Random::new(3));
    let play = |index: usize| {
        let mut game = Simulation::deal(rules, Seat(index as u8 % 2), random);
        loop {
            if let Some(result) = game.result() {
                return result.share(&rules);
            }
            let plan = if game.state.board.turn == game.seat() {
                PlanEvaluator::new(&game, network, random).best(random).map(|(plan, _)| plan)
            } else {
                RowHeuristic::TUNED.choose(&rules, &game.state, random)
            };
            plan.expect("the seat to move has a move").moves().for_each(|mv| game.play(mv, random));
        }
    };
    (0..games).map(play).sum::<f32>() / games as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_runs_make_the_same_file() {
        assert_eq!(files(&Run::new(0.01)), files(&Run::new(0.01)));
    }

    #[test]
    fn a_short_run_plays_better_than_no_training() {
        let random = &mut Random::new(1);
        let first = untrained(random);
        let networks = [first.clone(), train_stage(&Run::new(0.6), first, &TRAINING, random)];
        let [before, after] = networks.map(|network| score_against_medium(&network, 200));
        assert!(after > before + 0.1, "{before} {after}");
    }
}
