//! The weights of `medium`, by simultaneous perturbation: each game sets all the weights, randomly perturbed, against
//! the opposite perturbation, and they move towards the winner.

use super::deals::{play, random_rules};
use crate::run::Run;
use pioche::internals::bots::dog_cards::medium::{TermWeights, choose_with};
use pioche::internals::model::Seat;
use pioche::internals::support::Random;

const FIRST_GUESS: TermWeights =
    [200, 150, 110, 90, 70, 200, 250, 140, 75, 25, 350, 280, 18, 150, 40, 90, 10, 50, 30, 4, 300, 10, -20, -20, 0, -10];
const GAMES: usize = 150_000;

pub fn tune(run: &Run) -> TermWeights {
    let (games, steps) = (run.scaled(GAMES), FIRST_GUESS.map(|weight| 10.0 + weight.abs() as f32 / 6.0));
    let (mut weights, mut random) = (FIRST_GUESS.map(|weight| weight as f32), Random::new(1));
    for game in run.stage("games", games) {
        let rules = random_rules(&mut random);
        let change = steps.map(|step| if random.below(2) == 0 { step } else { -step });
        let [up, down] = [1.0, -1.0].map(|sign| std::array::from_fn(|n| (weights[n] + sign * change[n]) as i32));
        // With three sides, either version is as often the odd one out.
        let is_up = |seat: Seat| seat.index() % 2 == game % 2;
        let winner = play(&rules, game as u64, |state, known, random| {
            choose_with(&rules, if is_up(state.board.turn) { &up } else { &down }, known, random)
        });
        let Some(winner) = winner else { continue };
        let rate = (0.004 - 0.0039 * game as f32 / games as f32) * if is_up(winner) { 1.0 } else { -1.0 };
        weights.iter_mut().zip(change).for_each(|(weight, change)| *weight += rate * change);
    }
    weights.map(|weight| weight.round() as i32)
}
