//! Both networks, from random weights.
//!
//! Each round plays deals to their endgames and solves them, fits the value network to all the answers so far, and
//! improves the policy against itself. No other bot takes part, so there is none whose faults it could learn.

use super::deals::random_deal;
use crate::adam::{Adam, AdamSettings};
use crate::backprop::{add_gradient, backward};
use crate::encode::{as_stored, encode};
use crate::run::Run;
use pioche::internals::bots::network::{Network, add};
use pioche::internals::bots::tausendeins::evaluator::Networks;
use pioche::internals::bots::tausendeins::features::MoverView;
use pioche::internals::bots::tausendeins::network::{
    self, ALL_SUITS, INPUT, LAYOUT, OUTPUT, OUTPUTS, OWN_SUIT, RATING_UNIT, SuitActivations, VALUE_UNIT, WIDTH,
    output_of,
};
use pioche::internals::bots::tausendeins::solver::Solver;
use pioche::internals::games::tausendeins::state::other;
use pioche::internals::model::{MoveSet, NoEvents, Rules, Suit};
use pioche::internals::support::Random;

/// For each round: endgames to solve, samples to fit them with, and deals of self-play.
const ROUNDS: [[usize; 3]; 2] = [[100_000, 1_500_000, 60_000], [500_000, 14_000_000, 600_000]];
/// The latest endgames are kept out of a fit, to measure its error.
const HELD_OUT: usize = 5000;
const BATCH: usize = 128;
const WARM_UP_BATCHES: usize = 200;
const STEP_SIZE: f32 = 0.004;
/// The moves of a deal before the stock is gone.
const SAMPLES_A_DEAL: usize = 8;
const STEP: f32 = 1.0 / LAYOUT.steps as f32;
const ADAM: AdamSettings = AdamSettings {
    square_rate: 0.005,
    first_square: 0.0,
    epsilon_in_root: 0.0,
    epsilon: 1e-4,
    weight_decay: 0.0,
    limit: 127.0 * STEP,
};

/// An endgame, and the points that its leader gains on the other seat with best play.
type SolvedEndgame = (MoverView, f32);

pub fn files(run: &Run) -> Vec<Vec<u8>> {
    let Networks { policy, value } = train(run);
    vec![encode(&LAYOUT, &policy), encode(&LAYOUT, &value)]
}

fn train(run: &Run) -> Networks {
    let random = &mut Random::new(1001);
    let (mut networks, mut solved) = (untrained(random), Vec::new());
    for [endgames, samples, deals] in ROUNDS.map(|round| round.map(|count| run.scaled(count))) {
        solved.extend(run.stage("solving endgames", endgames).map(|_| solved_endgame(&networks, random)));
        let (fitted, held_out) = solved.split_at(solved.len().saturating_sub(run.scaled(HELD_OUT)).max(1));
        fit_value(run, &mut networks.value, fitted, samples, random);
        let error = root_mean_square_error(&as_stored(&LAYOUT, &networks.value), held_out);
        run.report(&format!("error on held-out endgames: {error:.1} points"));
        improve_policy(run, &mut networks, deals, random);
    }
    networks
}

fn untrained(random: &mut Random) -> Networks {
    let mut noise =
        || Network { weights: (0..LAYOUT.weight_count()).map(|_| (random.below(25) as f32 - 12.0) * STEP).collect() };
    Networks { policy: noise(), value: noise() }
}

/// An endgame of the policy's play, with some random moves, since a search tries bad moves too.
fn solved_endgame(networks: &Networks, random: &mut Random) -> SolvedEndgame {
    let (rules, mut state) = random_deal(random);
    while !state.stock.is_empty() {
        let mv = if random.below(6) == 0 { rules.legal(&state).any(random) } else { networks.rate(&rules, &state).0 };
        rules.apply(&mut state, mv, random, &mut NoEvents);
    }
    let margin = state.points[state.turn] - state.points[other(state.turn)];
    let lead = Solver::lead_after(rules, &state, margin, u32::MAX).expect("the work is unlimited");
    (MoverView::new(&rules, &state), (lead - margin) as f32)
}

/// Least squares.
fn fit_value(run: &Run, value: &mut Network, endgames: &[SolvedEndgame], samples: usize, random: &mut Random) {
    let mut learner = Learner::new(samples);
    for _ in run.stage("fitting the value network", samples) {
        let (view, gain) = &endgames[random.below(endgames.len() as u32) as usize];
        let (activations, mut errors) = (network::run(value, view), [0.0; OUTPUTS]);
        errors[0] = (activations.gain() - gain) / VALUE_UNIT;
        learner.learn(value, view, &activations, &[errors; 4]);
    }
}

fn root_mean_square_error(value: &Network, endgames: &[SolvedEndgame]) -> f32 {
    let errors = endgames.iter().map(|(view, gain)| network::run(value, view).gain() - gain);
    (errors.map(|error| error * error).sum::<f32>() / endgames.len() as f32).sqrt()
}

/// Policy gradient over all the moves of each turn. An entropy bonus makes the ratings differ by the moves' values in
/// `RATING_UNIT`s.
fn improve_policy(run: &Run, networks: &mut Networks, deals: usize, random: &mut Random) {
    let mut learner = Learner::new(SAMPLES_A_DEAL * deals);
    for _ in run.stage("improving the policy", deals) {
        let (rules, mut state) = random_deal(random);
        while !state.stock.is_empty() {
            let (view, mut settled) = (MoverView::new(&rules, &state), state);
            rules.settle(&mut settled, random);
            let activations = network::run(&networks.policy, &view);
            let top = rules.legal(&state).iter().map(|mv| activations.rating(mv)).fold(f32::MIN, f32::max);
            // Each move, its weight in the softmax, and its reward.
            let mut tried = Vec::new();
            for mv in rules.legal(&state).iter() {
                let totals = networks.totals(&rules, &networks.roll_out(&rules, settled, mv, random));
                let (lead, rating) = (totals[state.turn] - totals[other(state.turn)], activations.rating(mv));
                tried.push((mv, exponential(rating - top) + 0.01, lead / RATING_UNIT - rating));
            }
            let total: f32 = tried.iter().map(|&(_, weight, _)| weight).sum();
            let mean = tried.iter().map(|&(_, weight, reward)| weight * reward).sum::<f32>() / total;
            let mut errors = [[0.0; OUTPUTS]; 4];
            for &(mv, weight, reward) in &tried {
                let (suit, output) = output_of(mv);
                errors[suit][output] = weight / total * (mean - reward);
            }
            learner.learn(&mut networks.policy, &view, &activations, &errors);
            let mut rest = total * random.below(1 << 16) as f32 / 65536.0;
            let chosen = tried.iter().find(|&&(_, weight, _)| {
                rest -= weight;
                rest < 0.0
            });
            rules.apply(&mut state, chosen.unwrap_or(&tried[0]).0, random, &mut NoEvents);
        }
    }
}

/// Approximates `exp`, which differs between platforms, for an `x` that is not positive.
fn exponential(x: f32) -> f32 {
    (0..8).fold(1.0 + x.max(-20.0) / 256.0, |power, _| power * power)
}

/// Learns from samples in batches, with a step size that warms up and then falls to zero.
struct Learner {
    adam: Adam,
    samples: usize,
    planned_samples: usize,
}

impl Learner {
    fn new(planned_samples: usize) -> Learner {
        Learner { adam: Adam::new(ADAM, LAYOUT.weight_count()), samples: 0, planned_samples }
    }

    fn learn(
        &mut self,
        network: &mut Network,
        view: &MoverView,
        activations: &SuitActivations,
        errors: &[[f32; OUTPUTS]; 4],
    ) {
        backpropagate(network, &mut self.adam.gradient, view, activations, errors);
        self.samples += 1;
        if self.samples % BATCH == 0 {
            let warm_up = (self.samples as f32 / (WARM_UP_BATCHES * BATCH) as f32).min(1.0);
            let left = (1.0 - self.samples as f32 / self.planned_samples as f32).max(0.0);
            self.adam.step(&mut network.weights, STEP_SIZE * warm_up * left, 1.0);
        }
    }
}

fn backpropagate(
    network: &Network,
    gradient: &mut [f32],
    view: &MoverView,
    SuitActivations { hidden: [first, second], .. }: &SuitActivations,
    errors: &[[f32; OUTPUTS]; 4],
) {
    let (mut second_errors, mut shared_errors, mut all) = ([[0.0; WIDTH]; 4], [0.0; WIDTH], [0.0; WIDTH]);
    for suit in 0..4 {
        second_errors[suit] = backward::<8, WIDTH, OUTPUTS>(network, gradient, OUTPUT, &second[suit], &errors[suit]);
        add(&mut shared_errors, &second_errors[suit], 1.0);
        add(&mut all, &first[suit], 1.0);
    }
    let through_all = backward::<8, WIDTH, WIDTH>(network, gradient, ALL_SUITS, &all, &shared_errors);
    for ((suit, first), errors) in Suit::ALL.into_iter().zip(first).zip(&second_errors) {
        let own = backward::<8, WIDTH, WIDTH>(network, gradient, OWN_SUIT, first, errors);
        let errors = std::array::from_fn(|n| if first[n] > 0.0 { own[n] + through_all[n] } else { 0.0 });
        view.for_each_input(suit, |input, value| add_gradient(gradient, INPUT, input, value, &errors));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_runs_make_the_same_files() {
        assert_eq!(files(&Run::new(0.01)), files(&Run::new(0.01)));
    }

    #[test]
    fn a_short_run_predicts_new_endgames_better_than_no_training() {
        let (trained, random) = (train(&Run::new(0.2)), &mut Random::new(7));
        let endgames: Vec<_> = (0..200).map(|_| solved_endgame(&trained, random)).collect();
        let [before, after] = [untrained(random), trained].map(|both| root_mean_square_error(&both.value, &endgames));
        assert!(after < 0.7 * before, "{before} {after}");
    }
}
