//! Playouts, rollouts and the solver.

use crate::support::follower::follow;
use crate::support::{Player, case, few_specs, start};
use pioche::{Game, Level, Seat, Source, Spec, Status, Viewer, playouts, playouts_from, rollouts, solve};
use serde_json::json;

/// Seat 0 leads, with two cards left.
fn two_tricks_left() -> Game {
    let won = [
        ["TC", "TS", "AD", "QD", "JC", "JS", "JD", "9C", "9D", "QS"],
        ["AC", "AS", "TD", "KC", "KS", "KD", "QC", "KH", "QH", "JH"],
    ];
    let hands = [["AH", "9S"], ["TH", "9H"]];
    start(json!({"game": "tausendeins", "options": {"target": 0}, "hands": hands, "won": won}))
}

#[test]
fn playouts_add_up_however_they_are_split() {
    let spec = Spec::parse("tausendeins(target=0)").unwrap();
    let [whole, first, second] =
        [(0..500, 1), (0..130, 2), (130..500, 3)].map(|(games, n)| playouts(spec, games, 1, n).unwrap());
    assert_eq!((whole.games, whole.moves, whole.wins[0] + whole.wins[1] + whole.draws), (500, 500 * 24, 500));
    assert_eq!(whole.wins[0], first.wins[0] + second.wins[0]);
    let cut = playouts("dog-cards(max_turns=9)".parse().unwrap(), 0..70, 1, 1).unwrap();
    assert_eq!((cut.draws, cut.truncated), (70, 70));
}

#[test]
fn playouts_from_a_game_play_only_what_is_left_of_it() {
    for source in [Source::Seed(1), Source::Host] {
        let game = Player::new(1, 5).play("tausendeins(target=0)", source, 9);
        let [whole, first, second] =
            [(0..500, 1), (0..130, 2), (130..500, 3)].map(|(games, n)| playouts_from(&game, games, 1, n).unwrap());
        assert_eq!((whole.games, whole.moves, whole.wins[0]), (500, 500 * 15, first.wins[0] + second.wins[0]));
    }
    let mut game = Game::new("dog-cards", 1).unwrap();
    game.resign(Seat(0)).unwrap();
    let over = playouts_from(&game, 0..10, 1, 1).unwrap();
    assert_eq!((over.games, over.moves, over.wins[1]), (10, 0, 10));
}

#[test]
fn playouts_from_a_game_win_as_often_as_random_play_does() {
    let game = Player::new(3, 5).play("quelle-heure(placing=ordered)", 3, 14);
    let mut player = Player::new(1, 0);
    let wins = |_: &u32| {
        // Its position has the same cards, and a new seed gives other chance.
        let mut game = Game::from_position(game.position().unwrap(), player.dice.0).unwrap();
        while game.turn().is_some() {
            game.apply(player.choose(&game)).unwrap();
        }
        game.outcome().unwrap().winners.contains(Seat(0))
    };
    let (by_hand, native) = ((0..3000).filter(wins).count(), playouts_from(&game, 0..3000, 1, 1).unwrap().wins[0]);
    assert!(by_hand > 100 && by_hand.abs_diff(native as usize) < 150, "{by_hand} {native}");
}

#[test]
fn rollouts_give_each_move_its_own_results() {
    let mut game = two_tricks_left();
    game.apply(game.parse_move("play AH").unwrap()).unwrap();
    for level in [Level::Random, Level::Easy, Level::Medium] {
        let results = rollouts(&game, level, 0..20, 1, 1).unwrap();
        let seen: Vec<_> = results.iter().map(|(mv, it)| (game.notation(*mv).unwrap(), it.moves, it.wins[0])).collect();
        // Seat 0 has 43 points, and takes the last 21 whatever the reply.
        assert_eq!(seen, [("play 9H".into(), 60, 20), ("play TH".into(), 60, 20)]);
    }
    let game = start(case("the seventh hour wins", json!({})));
    for (mv, result) in rollouts(&game, Level::Random, 0..20, 1, 1).unwrap() {
        let mut after = game.clone();
        after.apply(mv).unwrap();
        assert_eq!(result.moves == 20 && result.wins[0] == 20, after.outcome().is_some());
    }
}

#[test]
fn rollouts_rest_on_the_movers_knowledge_and_add_up_however_they_are_split() {
    for (seed, spec) in (0..).zip(few_specs()) {
        let game = Player::new(seed, 8).play(spec, seed, 3);
        let seat = game.turn().unwrap();
        for level in [Level::Random, Level::Medium] {
            let run = |game: &Game, numbers, threads| rollouts(game, level, numbers, 5, threads).unwrap();
            let (whole, first, second) = (run(&game, 0..6, 2), run(&game, 0..1, 1), run(&game, 1..6, 1));
            assert!(whole.iter().map(|(mv, _)| *mv).eq(game.legal_moves()));
            assert!((0..whole.len()).all(|n| whole[n].1.moves == first[n].1.moves + second[n].1.moves));
            assert_eq!(run(&game.resample(seat, 9).unwrap(), 0..1, 1), first, "{spec}");
            assert_eq!(run(&follow(&game, seat), 0..1, 1), first, "{spec}");
        }
    }
}

#[test]
fn medium_finishes_the_rollouts_that_random_moves_cannot() {
    let game = Game::new("dog-cards(max_turns=300)", 1).unwrap();
    let truncated = |level| rollouts(&game, level, 0..3, 1, 1).unwrap().iter().map(|(_, it)| it.truncated).max();
    assert_eq!((truncated(Level::Random), truncated(Level::Medium)), (Some(3), Some(0)));
}

#[test]
fn a_margin_counts_the_points_of_this_deal_and_no_earlier_scores() {
    let mut position = crate::support::position(&two_tricks_left());
    (position["options"], position["scores"]) = (json!({}), json!([990, 300]));
    for game in [two_tricks_left(), start(position)] {
        // 43 to 56 so far. Nothing takes either lead, so seat 0 wins all 21 points in either order.
        assert_eq!(solve(&game).unwrap().iter().map(|&(_, margin)| margin).collect::<Vec<_>>(), [8, 8]);
    }
}

#[test]
fn from_the_first_lead_each_margin_is_that_of_the_best_move_after_it() {
    let mut game = Game::new("tausendeins", 5).unwrap();
    let mut margins = solve(&game).unwrap();
    for made in 0..8 {
        let (seat, (mv, margin)) = (game.turn(), margins[made % margins.len()]);
        game.apply(mv).unwrap();
        margins = solve(&game).unwrap();
        let best = margins.iter().map(|&(_, margin)| margin).max().unwrap();
        assert_eq!(margin, if game.turn() == seat { best } else { -best });
    }
}

#[test]
fn what_cannot_be_played_out_or_solved_is_refused() {
    let statuses = |game: &Game| {
        let rolled = rollouts(game, Level::Random, 0..1, 1, 1);
        [playouts_from(game, 0..1, 1, 1).err(), rolled.err(), solve(game).err()]
            .map(|error| error.map(|it| it.status()))
    };
    let (mut game, mut hosted) = (two_tricks_left(), Game::new("tausendeins", Source::Host).unwrap());
    let secret = Some(Status::Secret);
    assert_eq!(statuses(&follow(&game, Seat(0))), [secret, None, secret]);
    assert_eq!(statuses(&follow(&game, Viewer::Spectator)), [secret; 3]);
    assert_eq!(statuses(&hosted), [Some(Status::ChancePending); 3]);
    Player::new(1, 0).supply(&mut hosted);
    assert_eq!(statuses(&hosted), [None, None, Some(Status::Unsupported)]);
    assert_eq!(statuses(&Game::new("quelle-heure", 1).unwrap()), [None, None, Some(Status::Unsupported)]);
    assert_eq!(rollouts(&game, Level::Expert, 0..1, 1, 1).unwrap_err().status(), Status::BadArgument);
    game.abandon().unwrap();
    assert_eq!(statuses(&game), [None, Some(Status::GameOver), Some(Status::GameOver)]);
}
