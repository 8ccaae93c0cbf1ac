//! The tuners, which learn by self-play from fixed seeds. `docs/bots/dog-cards.md` says how to run them.

use super::evaluator::MoveEvaluator;
use super::features::{ANSWERS, SeatFeatures};
use super::medium::{self, TermWeights};
use super::network::{LAYERS, Layer, Network, SIDES, UNIT};
use super::sampling::{CLASSES, KeepOdds, class, sample_state};
use super::simulation::OpenTable;
use crate::games::dog_cards::knowledge::Known;
use crate::games::dog_cards::state::{LOOK_DEPTH, SEATS};
use crate::games::dog_cards::{DogCards, State};
use crate::model::*;
use crate::support::*;

/// Two players half the time, and the default options more often than not.
fn any_rules(random: &mut Random) -> DogCards {
    let mut options = [0; MAX_OPTIONS];
    let (players, mut rarely) = ([2, 2, 2, 2, 3, 4][random.below(6) as usize], || u32::from(random.below(5) == 0));
    options[..5].copy_from_slice(&[players, 1 - rarely(), rarely(), rarely(), 400]);
    DogCards::new(&options)
}

/// Plays a game in which each seat chooses by what it knows.
pub fn play(rules: &DogCards, seed: u64, mut choose: impl FnMut(&Known, &mut Random) -> Option<Move>) -> Outcome {
    watch(rules, seed, |_, known, random| choose(known, random))
}

fn watch(rules: &DogCards, seed: u64, mut choose: impl FnMut(&State, &Known, &mut Random) -> Option<Move>) -> Outcome {
    let (mut chance, mut random) = (Random::new(seed), Random::new(!seed));
    let mut seats: Vec<_> = Seat::all(rules.players).map(|seat| Known::new(rules, Some(seat))).collect();
    let mut seated = AllSeats(rules, &mut seats);
    let mut state = rules.begin(&mut chance, &mut seated);
    while let Some(seat) = rules.turn(&state) {
        let mv = choose(&state, &seated.1[seat.index()], &mut random).expect("the seat to move has a move");
        assert!(rules.legal(&state).contains(mv));
        rules.play(&mut state, mv, &mut chance, &mut seated);
    }
    state.board.outcome.expect("nobody is to move")
}

/// Simultaneous perturbation: all the points are nudged at once, and move towards the nudge that wins.
fn tuned_points(games: u64) -> TermWeights {
    let first_guess: TermWeights = [
        200, 150, 110, 90, 70, 200, 250, 140, 75, 25, 350, 280, 18, 150, 40, 90, 10, 50, 30, 4, 300, 10, -20, -20, 0,
        -10,
    ];
    let steps = first_guess.map(|points| 10.0 + points.abs() as f32 / 6.0);
    let (mut points, mut random) = (first_guess.map(|points| points as f32), Random::new(1));
    for game in 0..games {
        let (rules, nudge) =
            (any_rules(&mut random), steps.map(|step| if random.below(2) == 0 { step } else { -step }));
        let [up, down] = [1.0, -1.0].map(|sign| std::array::from_fn(|n| (points[n] + sign * nudge[n]) as i32));
        // With three sides, either version is as often the odd one out.
        let is_up = |seat: Seat| u64::from(seat.0) % 2 == game % 2;
        let outcome = play(&rules, game, |known, random| {
            medium::choose_with(&rules, if is_up(known.table.board.turn) { &up } else { &down }, known, random)
        });
        let Some(winner) = outcome.winners.iter().next() else { continue };
        let rate = (0.004 - 0.0039 * game as f32 / games as f32) * if is_up(winner) { 1.0 } else { -1.0 };
        points.iter_mut().zip(nudge).for_each(|(points, nudge)| *points += rate * nudge);
    }
    points.map(|points| points.round() as i32)
}

/// Adjusts the odds until guesses hold each class of card as often as real hands do. The players are of several
/// styles: the network, and the rules of thumb with their points scattered widely.
fn counted_odds(games: u64) -> KeepOdds {
    let (network, mut odds, mut random) = (Network::trained(), [100; CLASSES], Random::new(3));
    for round in 0..6 {
        let mut counts = [[1u32; CLASSES]; 2];
        for game in round * games..(round + 1) * games {
            let rules = any_rules(&mut random);
            let points = medium::WEIGHTS.map(|points| points * (25 + random.below(150) as i32) / 100);
            watch(&rules, game, |state, known, random| {
                let (guessed, seat) = (sample_state(&rules, &odds, known, random), state.board.turn);
                let rival = seat.previous(rules.players);
                for (counts, hand) in counts.iter_mut().zip([state.hand(rival), guessed.hand(rival)]) {
                    for (card, count) in hand.entries() {
                        let hidden = known.table.hand(rival).count(card)..count;
                        hidden.for_each(|others| counts[class(&rules, &state.board, rival, card, others)] += 1);
                    }
                }
                if u64::from(seat.0) == game % 3 {
                    MoveEvaluator::new(&rules, &network, &OpenTable { state: guessed, seen: [0; SEATS] }, random).best()
                } else {
                    medium::choose_with(&rules, &points, known, random)
                }
            });
        }
        odds = std::array::from_fn(|n| (u32::from(odds[n]) * counts[0][n] / counts[1][n]).clamp(1, 10_000) as u16);
    }
    odds
}

/// A table just after a move, and the chances that the rest of its game suggests.
#[derive(Clone, Copy)]
struct Lesson {
    rules: DogCards,
    features: [SeatFeatures; SEATS],
    chances: [f64; SIDES],
}

/// Plays the network against itself, with open hands.
fn open_game(network: &Network, random: &mut Random) -> Vec<Lesson> {
    let rules = any_rules(random);
    let mut table = OpenTable { state: rules.deal(random, &mut NoEvents), seen: [0; SEATS] };
    // Now and then a side is clumsy, so that lopsided games are learnt too.
    let clumsy = random.below(16) as u8;
    let mut steps = Vec::new();
    while let Some(seat) = rules.turn(&table.state) {
        let mut evaluator = MoveEvaluator::new(&rules, network, &table, random);
        let best = evaluator.best().expect("the seat to move has a move");
        let strays = random.below(100) < if rules.team(seat) == clumsy { 25 } else { 2 };
        let mv = if strays { rules.legal(&table.state).any(random) } else { best };
        let (chances, _) = evaluator.chances(best);
        if strays {
            evaluator.chances(mv);
        }
        steps.push((Lesson { rules, features: evaluator.features, chances }, strays));
        table.play(&rules, mv, random);
    }
    label(steps)
}

/// The move that is best on average over some guesses.
fn honest(rules: &DogCards, network: &Network, known: &Known, guesses: u32, random: &mut Random) -> Option<Move> {
    let mut totals = Vec::new();
    for _ in 0..guesses {
        let table = OpenTable::sample(rules, known, random);
        let mut evaluator = MoveEvaluator::new(rules, network, &table, random);
        if totals.is_empty() {
            totals.extend(evaluator.shortlist(&medium::WEIGHTS).iter().rev().map(|&mv| (mv, 0.0)));
        }
        totals.iter_mut().for_each(|(mv, total)| *total += evaluator.value(*mv, table.state.board.turn));
    }
    totals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(mv, _)| mv)
}

/// A game with hidden hands, in which each side is the network or some style of the rules of thumb.
fn closed_game(network: &Network, random: &mut Random) -> Vec<Lesson> {
    let (rules, mut steps, mut seen) = (any_rules(random), Vec::new(), [0; SEATS]);
    let styles = [0; SIDES].map(|_| (random.below(2) == 0).then(|| medium::random_style(random)));
    watch(&rules, random.below(u32::MAX).into(), |&state, known, random| {
        let chosen = match &styles[usize::from(rules.team(state.board.turn))] {
            Some(points) => medium::choose_with(&rules, points, known, random),
            None => honest(&rules, network, known, 2, random),
        }?;
        seen[state.board.turn.index()] = known.table.stock.settled().min(LOOK_DEPTH) as u8;
        let mut table = OpenTable { state, seen };
        let mut evaluator = MoveEvaluator::new(&rules, network, &table, random);
        let ((chances, _), strays) = (evaluator.chances(chosen), random.below(50) == 0);
        let mv = if strays { rules.legal(&state).any(random) } else { chosen };
        if strays {
            evaluator.chances(mv);
        }
        steps.push((Lesson { rules, features: evaluator.features, chances }, strays));
        table.play(&rules, mv, random);
        seen = table.seen;
        Some(mv)
    });
    label(steps)
}

/// Labels each table by TD(lambda). A step is a table with the network's own opinion, and whether its move was stray.
fn label(mut steps: Vec<(Lesson, bool)>) -> Vec<Lesson> {
    const LAMBDA: f64 = 0.7;
    // What follows a stray move says nothing about the tables before it.
    let mut later = steps.pop().expect("a game has a move").0.chances;
    let label = |(lesson, strays): (Lesson, bool)| {
        let (chances, lambda) = (later, if strays { 0.0 } else { LAMBDA });
        later = std::array::from_fn(|side| lambda * later[side] + (1.0 - lambda) * lesson.chances[side]);
        Lesson { chances, ..lesson }
    };
    steps.into_iter().rev().map(label).collect()
}

/// One step down the gradient of the cross-entropy.
fn study(network: &mut Network, Lesson { rules, features, chances }: &Lesson, rate: f32, boosts: &[f32]) {
    let (guess, output) = (network.chances(rules, features), Network::output(rules));
    for (seat, features) in Seat::all(rules.players).zip(features) {
        let side = usize::from(rules.team(seat));
        let (step, hidden) = (rate * (chances[side] - guess[side]) as f32, network.hidden(features));
        let change: Layer =
            std::array::from_fn(|n| if hidden[n] > 0.0 { step * network.layers[output][n] } else { 0.0 });
        for &answer in &features.answers {
            let (layer, boost) = (&mut network.layers[usize::from(answer)], boosts[usize::from(answer)]);
            layer.iter_mut().zip(change).for_each(|(weight, change)| *weight += boost * change);
        }
        network.layers[output].iter_mut().zip(hidden).for_each(|(weight, hidden)| *weight += step * hidden / 8.0);
    }
}

pub fn learnt_network(games: u32, first_rate: f32) -> Network {
    let mut random = Random::new(2);
    let mut noise = |_| (random.below(2001) as f32 - 1000.0) / 20_000.0;
    let mut network = Network { layers: (0..LAYERS).map(|_| std::array::from_fn(&mut noise)).collect() };
    network.layers[ANSWERS..].fill(std::array::from_fn(|n| if n % 2 == 0 { 0.25 } else { -0.25 }));
    train(network, open_game, games, first_rate, random)
}

/// Learns from games played by the network as it stands, through a memory of recent lessons.
fn train(
    mut network: Network,
    play: fn(&Network, &mut Random) -> Vec<Lesson>,
    games: u32,
    first_rate: f32,
    mut random: Random,
) -> Network {
    const MEMORY: usize = 1 << 15;
    let (mut memory, mut count, mut uses) = (Vec::new(), 0, [1u32; ANSWERS]);
    for game in 0..games {
        let rate = first_rate * (1.0 - 0.99 * game as f32 / games as f32);
        // Rare answers learn in longer steps.
        let boosts = uses.map(|uses| (((count + 1) as f32 / uses as f32).sqrt() / 2.0).min(4.0));
        for lesson in play(&network, &mut random) {
            lesson.features[game as usize % 2].answers.iter().for_each(|&answer| uses[usize::from(answer)] += 1);
            match memory.get_mut(count % MEMORY) {
                Some(oldest) => *oldest = lesson,
                None => memory.push(lesson),
            }
            count += 1;
            study(&mut network, &memory[random.below(memory.len() as u32) as usize], rate, &boosts);
        }
    }
    network
}

pub fn stored(network: &Network) -> Vec<u8> {
    let store = |layer: &Layer| {
        let largest = layer.iter().fold(0.0f32, |largest, weight| largest.max(weight.abs()));
        let scale = (largest / UNIT / 127.0).ceil().clamp(1.0, 255.0);
        [scale as u8].into_iter().chain(layer.map(|weight| (weight / UNIT / scale).round() as i8 as u8))
    };
    network.layers.iter().flat_map(store).collect()
}

#[test]
#[ignore = "a tuner: prints the numbers for medium::WEIGHTS"]
fn tune_the_rules_of_thumb() {
    println!("{:?}", tuned_points(150_000));
}

#[test]
#[ignore = "a tuner: rewrites network.bin"]
fn learn_the_network() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/dog_cards/judgement/network.bin");
    let open = Network::read(&stored(&learnt_network(450_000, 0.012)));
    let closed = train(open, closed_game, 50_000, 0.006, Random::new(4));
    std::fs::write(path, stored(&closed)).expect("the source tree is writable");
}

#[test]
#[ignore = "a tuner: prints the numbers for guess::KEEP_ODDS"]
fn count_the_kept_cards() {
    println!("{:?}", counted_odds(400));
}
