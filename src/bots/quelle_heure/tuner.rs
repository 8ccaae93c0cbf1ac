//! Where the tuned numbers come from. Run one with
//! `cargo test --profile quick --lib quelle_heure::judgement::tuner::NAME -- --ignored --nocapture`.

use super::easy;
use super::features::FeatureVector;
use super::medium::RowHeuristic;
use super::network::{FIRST, Network, SCALE, SECOND, STARTS, WEIGHTS};
use super::simulation::Simulation;
use crate::bots::ranking::best;
use crate::games::quelle_heure::{Leftovers, QuelleHeure};
use crate::model::{MoveSet, NoEvents, Rules, Seat};
use crate::support::Random;

const DEFAULT: QuelleHeure =
    QuelleHeure { players: 2, only_fitting_slots: false, stock: Leftovers::Hours, max_turns: 500 };

/// The challenger's lead over an equal share, against copies of the holder, at every number of players.
fn lead(challenger: &RowHeuristic, holder: &RowHeuristic, seed: u64) -> f32 {
    const DEALS: u64 = 2000;
    let (mut lead, mut games) = (0.0, 0.0);
    for deal in 0..DEALS {
        let rules = QuelleHeure { players: [2, 2, 2, 2, 3, 4][deal as usize % 6], ..DEFAULT };
        for side in Seat::all(rules.players) {
            let random = &mut Random::new(Random::derive(seed, deal));
            let mut state = rules.deal(random, &mut NoEvents);
            while let Some(seat) = rules.turn(&state) {
                let plan = if seat == side { challenger } else { holder }.choose(&rules, &state, random).unwrap();
                plan.moves().for_each(|mv| rules.apply(&mut state, mv, random, &mut NoEvents));
            }
            let winners = state.board.outcome.unwrap().winners;
            lead += f32::from(winners.contains(side)) - f32::from(!winners.is_empty()) / f32::from(rules.players);
            games += 1.0;
        }
    }
    lead / games
}

/// Tries other values of one number at a time. A lead of under 0.005 is noise.
#[test]
#[ignore = "a tuner: it prints how other numbers fare against `RowHeuristic::TUNED`"]
fn tune_rules_of_thumb() {
    let tuned = RowHeuristic::TUNED;
    let penalties = [0.3, 0.5, 0.9].map(|penalty| RowHeuristic { penalty, ..tuned });
    let own_cards = [0.05, 0.9].map(|own_card| RowHeuristic { own_card, ..tuned });
    for challenger in penalties.iter().chain(&own_cards) {
        println!("{challenger:?} leads by {:.4}", lead(challenger, &tuned, 1));
    }
}

/// A course of training.
struct Course {
    batches: u32,
    games_a_batch: u32,
    /// The rate of learning at the start. It falls to almost nothing.
    rate: f32,
    /// How much a lesson leans on what happened later, and not on the next opinion.
    lambda: f32,
    players: [u8; 6],
}

/// Gradient descent by Adam (Kingma and Ba, 2015).
struct Trainer {
    network: Network,
    gradient: Vec<f32>,
    moments: Vec<(f32, f32)>,
}

impl Trainer {
    fn learn(&mut self, features: &FeatureVector, target: [f32; 2]) {
        let layers = self.network.run(features);
        let errors = [0, 1].map(|index| layers.chances[index] - target[index]);
        let errors: [f32; SECOND] = self.back(STARTS[2], &layers.second, &errors);
        let errors: [f32; FIRST] = self.back(STARTS[1], &layers.first, &errors);
        self.back::<0, FIRST>(STARTS[0], features, &errors);
    }

    /// Adds a layer's gradient, and returns the errors of its first `M` inputs.
    fn back<const M: usize, const N: usize>(&mut self, start: usize, inputs: &[f32], errors: &[f32; N]) -> [f32; M] {
        let mut earlier = [0.0; M];
        for (index, &input) in inputs.iter().enumerate().filter(|&(_, &input)| input != 0.0) {
            let weights = start + index * N..start + (index + 1) * N;
            self.gradient[weights.clone()].iter_mut().zip(errors).for_each(|(sum, error)| *sum += input * error);
            if (1..M).contains(&index) {
                earlier[index] = self.network.weights[weights].iter().zip(errors).map(|(w, error)| w * error).sum();
            }
        }
        earlier
    }

    fn step(&mut self, rate: f32) {
        for ((weight, gradient), (mean, square)) in
            self.network.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.moments)
        {
            // The small terms keep the moments of idle weights from sinking into slow subnormal numbers.
            *mean += 0.1 * (*gradient + 1e-12 - *mean);
            *square += 0.002 * (*gradient * *gradient + 1e-6 - *square);
            *weight -= rate * (*mean / square.sqrt() + 0.002 * *weight);
            *gradient = 0.0;
        }
    }

    /// Plays one game, and learns from it by temporal differences. Returns the share of a lone learner among `medium`s.
    fn play(&mut self, course: &Course, random: &mut Random) -> Option<(QuelleHeure, f32)> {
        let rules = QuelleHeure {
            players: course.players[random.below(6) as usize],
            only_fitting_slots: random.below(7) == 0,
            stock: [Leftovers::None, Leftovers::All].get(random.below(16) as usize).copied().unwrap_or(DEFAULT.stock),
            max_turns: 120,
        };
        // Half of the games are against itself, and the others against the lower levels.
        let (company, lone) = (random.below(40), Seat(random.below(rules.players.into()) as u8));
        // Waiting may pay only if it goes on for many turns, which single random moves would never find out.
        let from = 6 + random.below(20);
        let biding = from..if random.below(12) == 0 { from + random.below(30) } else { from };
        let chance = &mut random.split();
        let learners = Seat::all(rules.players).filter(|&seat| company < 20 || seat == lone);
        let mut seats: Vec<_> =
            learners.map(|seat| (Simulation::deal(rules, seat, &mut chance.clone()), Vec::new())).collect();
        *chance = random.split();
        while let Some(seat) = rules.turn(&seats[0].0.state) {
            let state = seats[0].0.state;
            let moves = match seats.iter_mut().find(|(simulation, _)| simulation.seat() == seat) {
                Some((simulation, steps)) => {
                    let (now, mut options) = (simulation.features(), Vec::with_capacity(6));
                    for plan in simulation.candidates(random).into_iter().flatten() {
                        let after = simulation.features_after(&now, &plan, random);
                        let chances =
                            after.as_ref().map_or_else(|end| [end.win, end.draw], |f| self.network.run(f).chances);
                        options.push((plan, after.ok(), chances));
                    }
                    let share =
                        |index: usize| (index, options[index].2[0] + options[index].2[1] / f32::from(rules.players));
                    let (greedy, _) = best((0..options.len()).map(share)).unwrap();
                    let waits = (0..options.len())
                        .filter(|&index| !options[index].0.is_take() && !options[index].0.row.is_ordered());
                    let chosen = match best(waits.map(share)) {
                        Some((wait, _))
                            if seat == lone
                                && state.board.taken.is_none()
                                && biding.contains(&state.board.turns_played) =>
                        {
                            wait
                        }
                        _ if random.below(20) == 0 => random.below(options.len() as u32) as usize,
                        _ => greedy,
                    };
                    let (plan, features, chances) = options[chosen];
                    steps.push((features, chances, options[greedy].2));
                    [Some(plan.first), plan.second]
                }
                None if company < 36 => RowHeuristic::TUNED
                    .choose(&rules, &state, random)
                    .map(|plan| [Some(plan.first), plan.second])
                    .unwrap(),
                None if company < 39 => [easy::choose_in(&rules, &state, random), None],
                None => [Some(rules.legal(&state).any(random)), None],
            };
            for mv in moves.into_iter().flatten() {
                let luck = chance.split();
                seats.iter_mut().for_each(|(simulation, _)| simulation.play(mv, &mut luck.clone()));
            }
        }
        for (simulation, steps) in &seats {
            let mut target = simulation.result().map(|result| [result.win, result.draw]).unwrap();
            for (features, chosen, greedy) in steps.iter().rev() {
                features.iter().for_each(|features| self.learn(features, target));
                target = [0, 1].map(|index| greedy[index] + course.lambda * (target[index] - chosen[index]));
            }
        }
        ((20..36).contains(&company) && biding.is_empty()).then(|| (rules, seats[0].0.result().unwrap().share(&rules)))
    }
}

/// Starts from random weights, so the file that it overwrites plays no part.
#[test]
#[ignore = "a tuner: it takes minutes and rewrites `network.bin`"]
fn train_network() {
    let random = &mut Random::new(1);
    let weights = (0..WEIGHTS).map(|_| (random.below(2001) as f32 - 1000.0) / 5000.0).collect();
    let course = Course { batches: 100_000, games_a_batch: 4, rate: 0.002, lambda: 0.6, players: [2, 2, 2, 2, 3, 4] };
    train(Network { weights }, &course, random);
}

/// Goes on from `train_network`, more gently, and with more of the larger tables, where less is to be gained.
#[test]
#[ignore = "a tuner: it takes minutes and rewrites `network.bin`"]
fn refine_network() {
    let course = Course { batches: 20_000, games_a_batch: 8, rate: 0.0008, lambda: 0.25, players: [2, 2, 3, 3, 3, 4] };
    train(Network::trained(), &course, &mut Random::new(2));
}

fn train(network: Network, course: &Course, random: &mut Random) {
    let batches = course.batches;
    let mut trainer = Trainer { network, gradient: vec![0.0; WEIGHTS], moments: vec![(0.0, 1.0); WEIGHTS] };
    let mut scores = [(0.0, 0.0); 3];
    for batch in 1..=batches {
        for (rules, share) in (0..course.games_a_batch).filter_map(|_| trainer.play(course, random)) {
            let (sum, games) = &mut scores[usize::from(rules.players) - 2];
            (*sum, *games) = (*sum + share, *games + 1.0);
        }
        let left = 1.0 - batch as f32 / batches as f32;
        trainer.step(0.00002 + course.rate * left * left);
        if batch % (batches / 10) == 0 {
            println!("against medium, 2 to 4 players: {:.3?}", scores.map(|(sum, games): (f32, f32)| sum / games));
            scores = [(0.0, 0.0); 3];
        }
    }
    let bytes: Vec<u8> =
        trainer.network.weights.iter().flat_map(|w| ((w * SCALE).round() as i16).to_le_bytes()).collect();
    std::fs::write(std::path::Path::new(file!()).with_file_name("network.bin"), bytes).unwrap();
}
