use super::evaluator::MoveEvaluator;
use super::network::VALUE;
use super::simulation::OpenTable;
use super::{expert, medium};
use crate::bots::search::Hint;
use crate::games::dog_cards::DogCards;
use crate::games::dog_cards::knowledge::Known;
use crate::model::*;
use crate::support::*;
use crate::{Bot, Budget, Game, Level};

/// Every number of players with every choice of the other options.
fn all_rules(max_turns: u32) -> impl Iterator<Item = DogCards> {
    (0..24).map(move |n| {
        let mut options = [0; MAX_OPTIONS];
        options[..5].copy_from_slice(&[2 + n / 8, n & 1, n >> 1 & 1, n >> 2 & 1, max_turns]);
        DogCards::new(&options)
    })
}

/// Plays a game in which each seat chooses by what it knows.
fn play(rules: &DogCards, seed: u64, mut choose: impl FnMut(&Known, &mut Random) -> Option<Move>) -> Outcome {
    let (mut chance, mut random) = (Random::new(seed), Random::new(!seed));
    let mut seats: Vec<_> = Seat::all(rules.players).map(|seat| Known::new(rules, Some(seat))).collect();
    let mut state = rules.begin(&mut chance, &mut AllSeats(rules, &mut seats));
    while let Some(seat) = rules.turn(&state) {
        let mv = choose(&seats[seat.index()], &mut random).unwrap();
        assert!(rules.legal(&state).contains(mv));
        rules.play(&mut state, mv, &mut chance, &mut AllSeats(rules, &mut seats));
    }
    state.board.outcome.unwrap()
}

/// Seat 0 is to move. `rows` gives the length of each row that is started.
fn table(hands: &[&[&str]], rows: &[(&str, usize)], turns_left: u32) -> Game {
    let run = ["1/11", "2", "3", "4", "5", "6", "7", "8", "9", "10", "1/11", "12", "13", "14"];
    let rows: serde_json::Map<_, _> = rows.iter().map(|&(name, len)| (name.into(), run[..len].into())).collect();
    let position = serde_json::json!({
        "game": "dog-cards", "options": {"players": hands.len()}, "turn": 0, "turns_played": 2000 - turns_left,
        "hands": hands, "rows": rows, "market": ["2", "3", "4", "5", "6", "8", "8", "9", "10", "9", "10", "6", "4"],
    });
    Game::from_position(position.to_string(), 1).unwrap()
}

fn advice(game: &Game, level: Level) -> (String, Hint) {
    let mut bot = Bot::new(level, 1, Budget::iterations(200)).unwrap();
    let mv = bot.choose(game).unwrap();
    (game.notation(mv).unwrap(), bot.hints().unwrap()[0])
}

const IDLE: &[&str] = &["2", "2", "3", "3", "5", "5", "12"];

#[test]
fn every_level_takes_a_win_and_the_expert_calls_it_exact() {
    let hand = &["14", "robber", "joker", "7", "4", "9", "13"];
    let game = table(&[hand, IDLE], &[("0a", 14), ("0b", 13), ("1a", 6)], 1000);
    for level in [Level::Easy, Level::Medium, Level::Expert] {
        assert_eq!(advice(&game, level).0, "lay 14 on 0b");
    }
    let (_, hint) = advice(&game, Level::Expert);
    assert_eq!((hint.value, hint.exact), (1.0, true));
}

#[test]
fn a_rival_about_to_win_is_robbed() {
    let hand = &["robber", "14", "5", "6", "8", "9", "9"];
    let game = table(&[hand, IDLE], &[("0a", 14), ("0b", 12), ("1a", 14), ("1b", 13)], 1000);
    for level in [Level::Medium, Level::Expert] {
        assert_eq!(advice(&game, level).0, "rob 1b");
    }
}

#[test]
fn a_seat_wins_on_its_partners_row() {
    let hands: [&[&str]; 4] = [&["14", "robber", "9", "9", "6"], &IDLE[..5], &["13"; 5], &["12"; 5]];
    let game = table(&hands, &[("0a", 14), ("1a", 3), ("2a", 13), ("3a", 3)], 1000);
    for level in [Level::Medium, Level::Expert] {
        assert_eq!(advice(&game, level).0, "lay 14 on 2a");
    }
}

#[test]
fn a_lead_with_no_time_to_finish_is_worth_a_draw() {
    let value = |turns_left| advice(&table(&[IDLE, IDLE], &[("0a", 14), ("0b", 4)], turns_left), Level::Expert).1.value;
    assert!(value(1000) > 0.9);
    assert!((value(10) - 0.5).abs() < 1e-6);
}

#[test]
fn games_among_mediums_end_with_a_winner() {
    for (rules, seed) in all_rules(600).flat_map(|rules| (0..10).map(move |seed| (rules, seed))) {
        let outcome = play(&rules, seed, |known, random| medium::choose(&rules, known, random));
        assert!(!outcome.winners.is_empty(), "{rules:?}, seed {seed}");
    }
}

#[test]
fn hints_rank_every_legal_move_whenever_the_search_stops() {
    for (seed, rules) in (0..).zip([1, 2, 7, 150].into_iter().flat_map(all_rules)) {
        play(&rules, seed, |known, random| {
            let mut search = expert::search(&rules, known, random.split());
            (0..[0, 0, 0, 0, 0, 1, 3, 24][random.below(8) as usize]).all(|_| search.iterate());
            let hints = search.hints();
            let mut moves: Vec<_> = hints.iter().map(|hint| hint.mv).collect();
            moves.sort();
            assert!(moves.into_iter().eq(rules.legal(&known.table).iter()));
            assert!(hints.iter().all(|hint| (0.0..=1.0).contains(&hint.value)));
            assert!(hints.is_sorted_by(|a, b| a.value >= b.value));
            Some(if random.below(4) == 0 { rules.legal(&known.table).any(random) } else { hints[0].mv })
        });
    }
}

#[test]
fn a_move_is_valued_before_its_draw() {
    let (network, mut random) = (VALUE.load(), Random::new(1));
    for rules in all_rules(2000) {
        let table = OpenTable { state: rules.deal(&mut random, &mut NoEvents), seen: [0; 4] };
        let discard = rules.legal(&table.state).iter().next().unwrap();
        let (_, after) = MoveEvaluator::new(&rules, &network, &table, &random).chances(discard);
        assert_eq!(after.hand(Seat(0)).len(), rules.hand_size() - 1);
    }
}
