//! Finds the numbers of both bots by self-play:
//! `cargo test --profile quick --lib tausendeins::judgement::tuner::NAME -- --ignored --nocapture`.
//!
//! `tune_thumb` prints the weights of the rules of thumb. `tune_networks` makes `ending.bin` and `policy.bin`.
//! Each round plays deals to their endings and solves them, fits the ending network to all the answers so far, and
//! improves the policy against itself. No other bot takes part, so there is none whose faults it could learn.

use super::evaluator::Networks;
use super::medium::{TrickHeuristic, TrickWeights};
use super::network::*;
use super::solver::Solver;
use super::tests::known;
use crate::bots::neurons::add;
use crate::games::tausendeins::state::other;
use crate::games::tausendeins::{State, Tausendeins};
use crate::model::{Move, MoveSet, NoEvents, Rules, Seat, Suit};
use crate::support::Random;

/// For each round: endings to solve, samples to fit them with, and deals of self-play.
const ROUNDS: [(usize, usize, usize); 2] = [(100_000, 1_500_000, 60_000), (500_000, 14_000_000, 600_000)];
const BATCH: usize = 128;

/// Gradient descent by Adam, at a rate that falls to nothing over a run.
struct Learner {
    gradient: Network,
    mean: Network,
    square: Network,
    rate: f32,
    samples: usize,
    run: usize,
}

impl Learner {
    fn new(rate: f32, run: usize) -> Learner {
        let zero = || Network([[0.0; WIDTH]; ROWS]);
        Learner { gradient: zero(), mean: zero(), square: zero(), rate, samples: 0, run }
    }

    /// Learns from one pass, given the slope of the loss at each output.
    fn learn(&mut self, net: &mut Network, features: &TableFeatures, pass: &SuitActivations, slopes: &Outputs) {
        let (mut seconds, mut shared, mut all) = ([[0.0; WIDTH]; 4], [0.0; WIDTH], [0.0; WIDTH]);
        for suit in 0..4 {
            seconds[suit] = self.back(net, OUT, &pass.second[suit], &slopes[suit]);
            add(&mut shared, &seconds[suit], 1.0);
            add(&mut all, &pass.first[suit], 1.0);
        }
        let through_all = self.back(net, SHARED, &all, &shared);
        for (index, suit) in Suit::ALL.into_iter().enumerate() {
            let own = self.back(net, OWN, &pass.first[index], &seconds[index]);
            let slope: Units =
                std::array::from_fn(|n| if pass.first[index][n] > 0.0 { own[n] + through_all[n] } else { 0.0 });
            features.inputs(suit, |row, strength| add(&mut self.gradient.0[row], &slope, strength));
        }
        self.samples += 1;
        if self.samples % BATCH == 0 {
            self.step(net);
        }
    }

    /// Adds to the gradient of the layer at row `first`, and returns the slopes at its inputs.
    fn back<const N: usize>(&mut self, net: &Network, first: usize, inputs: &Units, slopes: &[f32; N]) -> Units {
        let (weights, gradient) = (net.0[first..].as_flattened(), self.gradient.0[first..].as_flattened_mut());
        let mut before = [0.0; WIDTH];
        for index in live(inputs) {
            let (weights, gradient) = (&weights[N * index..][..N], &mut gradient[N * index..][..N]);
            gradient.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += slope * inputs[index]);
            let mut lanes = [0.0; 8];
            for n in 0..N {
                lanes[n % 8] += weights[n] * slopes[n];
            }
            before[index] = lanes.iter().sum();
        }
        before
    }

    fn step(&mut self, net: &mut Network) {
        let warmth = (self.samples as f32 / (200 * BATCH) as f32).min(1.0);
        let rate = self.rate * warmth * (1.0 - self.samples as f32 / self.run as f32).max(0.0);
        let [weights, gradient, mean, square] =
            [net, &mut self.gradient, &mut self.mean, &mut self.square].map(|net| net.0.as_flattened_mut());
        for n in 0..ROWS * WIDTH {
            // The trifle keeps the averages of an unused weight from becoming slow, subnormal numbers.
            let slope = std::mem::take(&mut gradient[n]) + 1e-12;
            mean[n] += 0.1 * (slope - mean[n]);
            square[n] += 0.005 * (slope * slope - square[n]);
            let change = rate * mean[n] / (square[n].sqrt() + 1e-4);
            weights[n] = (weights[n] - change).clamp(-127.0 * STEP, 127.0 * STEP);
        }
    }
}

fn bytes(net: &Network) -> [u8; ROWS * WIDTH] {
    std::array::from_fn(|n| (net.0.as_flattened()[n] / STEP).round() as i8 as u8)
}

/// A deal under any options, most often the default ones, with a target too far off to matter.
fn any_deal(random: &mut Random) -> (Tausendeins, State) {
    let (melds_by_order, must_follow_suit) = (random.below(4) == 0, random.below(4) == 0);
    let rules = Tausendeins { target: 100_000, melds_by_order, must_follow_suit };
    (rules, rules.deal(random, &mut NoEvents))
}

/// What the leader gains on the other seat in the rest of the deal.
fn solve(rules: &Tausendeins, state: &State) -> f32 {
    let margin = state.points[state.turn] - state.points[other(state.turn)];
    (Solver::lead_after(*rules, state, margin, u32::MAX).unwrap() - margin) as f32
}

/// Endings of the policy's play, with the odd random move, as a search tries bad moves too.
fn endings(networks: &Networks, count: usize, random: &mut Random) -> Vec<(TableFeatures, f32)> {
    let ending = |_| {
        let (rules, mut state) = any_deal(random);
        while !state.stock.is_empty() {
            let mv =
                if random.below(6) == 0 { rules.legal(&state).any(random) } else { networks.rate(&rules, &state).0 };
            rules.apply(&mut state, mv, random, &mut NoEvents);
        }
        (TableFeatures::new(&rules, &state), solve(&rules, &state))
    };
    (0..count).map(ending).collect()
}

fn fit(net: &mut Network, endings: &[(TableFeatures, f32)], samples: usize, random: &mut Random) {
    let error = |pass: &SuitActivations, answer: &f32| (pass.gain() - answer) / ENDING_UNIT;
    let (mut learner, (lessons, exam)) = (Learner::new(0.004, samples), endings.split_at(endings.len() - 5000));
    for _ in 0..samples {
        let (features, answer) = &lessons[random.below(lessons.len() as u32) as usize];
        let pass = net.pass(features);
        learner.learn(net, features, &pass, &[[error(&pass, answer), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]; 4]);
    }
    let stored = Network::new(&bytes(net));
    let squares =
        exam.iter().map(|(features, answer)| error(&stored.pass(features), answer)).map(|error| error * error);
    println!("error on unseen endings: {:.1} points", (squares.sum::<f32>() / exam.len() as f32).sqrt() * ENDING_UNIT);
}

/// e to the power of `x`, which is not positive, and nearly enough.
fn exponential(x: f32) -> f32 {
    (0..8).fold(1.0 + x.max(-20.0) / 256.0, |power, _| power * power)
}

/// Policy gradient over all the moves of each turn, with a reward for variety that puts ratings in `RATING_UNIT`s.
fn practise(networks: &mut Networks, deals: usize, random: &mut Random) {
    let mut learner = Learner::new(0.004, 8 * deals);
    for _ in 0..deals {
        let (rules, mut state) = any_deal(random);
        while !state.stock.is_empty() {
            let (features, mut world) = (TableFeatures::new(&rules, &state), state);
            rules.settle(&mut world, random);
            let pass = networks.policy.pass(&features);
            let rating = |mv: Move| pass.outputs[output_of(mv).0][output_of(mv).1];
            let top = rules.legal(&state).iter().map(rating).fold(f32::MIN, f32::max);
            let mut tried = Vec::new();
            for mv in rules.legal(&state).iter() {
                let totals = networks.totals(&rules, &networks.roll_out(&rules, world, mv, random));
                let lead = totals[state.turn] - totals[other(state.turn)];
                tried.push((mv, exponential(rating(mv) - top) + 0.01, lead / RATING_UNIT - rating(mv)));
            }
            let total: f32 = tried.iter().map(|&(_, weight, _)| weight).sum();
            let mean = tried.iter().map(|&(_, weight, gain)| weight * gain).sum::<f32>() / total;
            let mut slopes = Outputs::default();
            for &(mv, weight, gain) in &tried {
                slopes[output_of(mv).0][output_of(mv).1] = weight / total * (mean - gain);
            }
            learner.learn(&mut networks.policy, &features, &pass, &slopes);
            let mut mark = total * random.below(1 << 16) as f32 / 65536.0;
            let chosen = tried.iter().find(|&&(_, weight, _)| {
                mark -= weight;
                mark < 0.0
            });
            rules.apply(&mut state, chosen.unwrap_or(&tried[0]).0, random, &mut NoEvents);
        }
    }
}

#[test]
#[ignore = "takes minutes, and rewrites the weights"]
fn tune_networks() {
    let random = &mut Random::new(1001);
    let mut noise = || Network::new(&std::array::from_fn(|_| (random.below(25) as i8 - 12) as u8));
    let (mut networks, mut solved) = (Networks { policy: noise(), ending: noise() }, Vec::new());
    for (count, samples, deals) in ROUNDS {
        solved.extend(endings(&networks, count, random));
        fit(&mut networks.ending, &solved, samples, random);
        practise(&mut networks, deals, random);
    }
    for (name, net) in [("policy.bin", &networks.policy), ("ending.bin", &networks.ending)] {
        std::fs::write(std::path::Path::new(file!()).with_file_name(name), bytes(net)).unwrap();
    }
}

/// The points a deal that `weights` gains on `rival`, with each deal played from both sides.
fn advantage(weights: &[TrickWeights; 2], rival: &[TrickWeights; 2], random: &mut Random) -> f32 {
    const DEALS: i32 = 6000;
    let mut sum = 0;
    for _ in 0..DEALS {
        let (rules, mut dealt) = any_deal(random);
        rules.settle(&mut dealt, random);
        for seat in Seat::all(2) {
            let mut state = dealt;
            while state.dealer == dealt.dealer {
                let heuristic = TrickHeuristic::with_weights(
                    &rules,
                    &known(&state),
                    if state.turn == seat { weights } else { rival },
                );
                rules.apply(&mut state, heuristic.choose().unwrap(), random, &mut NoEvents);
            }
            sum += state.scores[seat] - state.scores[other(seat)];
        }
    }
    sum as f32 / (2 * DEALS) as f32
}

/// Changes one weight at a time, and keeps the change if it beats the weights without it.
#[test]
#[ignore = "takes half a minute, and only prints"]
fn tune_thumb() {
    let first =
        [TrickWeights { trick: 10.0, ruff: 8.0, draw: 8.0, length: 8.0, entry: 0.35, meld_now: 0.6, half_pair: 0.5 };
            2];
    let (mut best, random) = (first, &mut Random::new(1001));
    for step in [2.0, 2.0, 1.5, 1.5, 1.25] {
        for (index, factor) in (0..14).flat_map(|index| [(index, step), (index, 1.0 / step)]) {
            let mut changed = best;
            let TrickWeights { trick, ruff, draw, length, entry, meld_now, half_pair } = &mut changed[index / 7];
            *[trick, ruff, draw, length, entry, meld_now, half_pair][index % 7] *= factor;
            best = if advantage(&changed, &best, random) > 0.1 { changed } else { best };
        }
    }
    println!("{best:.2?}\ngains {:.1} points a deal on the first guess", advantage(&best, &first, random));
}
