//! The value network, from random weights, by temporal differences: first with open hands, then with hidden ones.

use super::deals::{play, random_rules};
use super::self_play::{Sample, choose_by_knowledge, hidden_game, open_game};
use crate::adam::{Adam, AdamSettings};
use crate::backprop::add_gradient;
use crate::encode::{encode, round_to_bytes};
use crate::run::Run;
use pioche::internals::bots::dog_cards::medium;
use pioche::internals::bots::dog_cards::network::{self, HIDDEN, LAYOUT, OUTPUT, hidden, output_row, sides};
use pioche::internals::bots::network::Network;
use pioche::internals::model::{Rules, Seat};
use pioche::internals::support::Random;

struct Stage {
    name: &'static str,
    play: fn(&Network, &mut Random) -> Vec<Sample>,
    games: usize,
    /// The learning rate at the start. It falls to a hundredth of that.
    rate: f32,
}

const STAGES: [Stage; 2] = [
    Stage { name: "games with open hands", play: open_game, games: 450_000, rate: 0.001 },
    Stage { name: "games with hidden hands", play: hidden_game, games: 50_000, rate: 0.0005 },
];
/// Each new sample goes into a replay buffer of this size, and a random one from there is learnt.
const REPLAY_BUFFER: usize = 1 << 15;
const BATCH: usize = 128;
const ADAM: AdamSettings = AdamSettings {
    square_rate: 0.002,
    first_square: 0.0,
    epsilon_in_root: 0.0,
    epsilon: 1e-3,
    weight_decay: 0.005,
    limit: 127.0 * 255.0 / LAYOUT.steps as f32,
};

pub fn files(run: &Run) -> Vec<Vec<u8>> {
    vec![encode(&LAYOUT, &train(run))]
}

fn train(run: &Run) -> Network {
    let random = &mut Random::new(2);
    let mut network = untrained(random);
    for stage in &STAGES {
        train_stage(run, &mut network, stage, random);
        round_to_bytes(&LAYOUT, &mut network);
        run.report(&format!("score against medium: {:.3}", score_against_medium(&network, run.scaled(4000))));
    }
    network
}

/// Half of the hidden units start out as signs of strength, and half as signs of weakness.
fn untrained(random: &mut Random) -> Network {
    let weight = |n| match (n < OUTPUT.row(0).start, n % 2) {
        (true, _) => (random.below(2001) as f32 - 1000.0) / 20_000.0,
        (false, 0) => 0.25,
        (false, _) => -0.25,
    };
    Network { weights: (0..LAYOUT.weight_count()).map(weight).collect() }
}

fn train_stage(run: &Run, network: &mut Network, stage: &Stage, random: &mut Random) {
    let (mut adam, games) = (Adam::new(ADAM, LAYOUT.weight_count()), run.scaled(stage.games));
    let (mut buffer, mut count) = (Vec::new(), 0);
    for game in run.stage(stage.name, games) {
        for sample in (stage.play)(network, random) {
            match buffer.get_mut(count % REPLAY_BUFFER) {
                Some(oldest) => *oldest = sample,
                None => buffer.push(sample),
            }
            backpropagate(network, &mut adam.gradient, &buffer[random.below(buffer.len() as u32) as usize]);
            count += 1;
            if count % BATCH == 0 {
                adam.step(&mut network.weights, 1.0, stage.rate * (1.0 - 0.99 * game as f32 / games as f32));
            }
        }
    }
}

/// The loss is the cross-entropy.
fn backpropagate(network: &Network, gradient: &mut [f32], Sample { rules, features, chances }: &Sample) {
    let (estimate, row) = (network::run(network, rules, features), output_row(rules));
    let output = &network.weights[OUTPUT.row(row)];
    for (seat, features) in (0..rules.players).map(Seat).zip(features) {
        let side = usize::from(rules.team(seat));
        let (error, units) = ((estimate[side] - chances[side]) as f32, hidden(network, features));
        add_gradient(gradient, OUTPUT, row, error, &units);
        let errors = std::array::from_fn(|n| if units[n] > 0.0 { error * output[n] } else { 0.0 });
        features.active.iter().for_each(|&input| add_gradient(gradient, HIDDEN, input.into(), 1.0, &errors));
    }
}

/// The share of games that the network wins with no search, under mixed options.
fn score_against_medium(network: &Network, games: usize) -> f32 {
    let random = &mut Random::new(5);
    let wins = |&game: &usize| {
        let rules = random_rules(random);
        let is_network = |seat| usize::from(rules.team(seat)) == game % usize::from(sides(&rules));
        let winner = play(&rules, game as u64, |state, known, random| match is_network(state.board.turn) {
            true => choose_by_knowledge(&rules, network, known, random),
            false => medium::choose(&rules, known, random),
        });
        winner.is_some_and(is_network)
    };
    (0..games).filter(wins).count() as f32 / games as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_runs_make_the_same_file() {
        assert_eq!(files(&Run::new(0.002)), files(&Run::new(0.002)));
    }

    #[test]
    fn a_short_run_plays_better_than_no_training() {
        let networks = [untrained(&mut Random::new(2)), train(&Run::new(0.1))];
        let [before, after] = networks.map(|network| score_against_medium(&network, 100));
        assert!(after > before + 0.1, "{before} {after}");
    }
}
