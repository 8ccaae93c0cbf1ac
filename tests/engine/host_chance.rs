//! Games whose chance comes from the host.

use crate::support::{Player, cards, invariants};
use pioche::{ChanceKind, Game, Move, Seat, Source, Status};

fn supply(game: &mut Game, names: &str) {
    names
        .split(' ')
        .for_each(|name| game.supply_chance(game.spec().game().parse_card(name).unwrap().0.into()).unwrap());
}

#[test]
fn the_host_deals_the_cards_that_it_names() {
    let mut game = Game::new("tausendeins", Source::Host).unwrap();
    supply(&mut game, "9C JC QC KC TC AC 9S JS 9H JH QH KH TH AH 9D JD");
    assert_eq!(cards(&game, Seat(0), "hand-0"), ["9C", "9S", "JC", "JS", "QC", "KC", "TC", "AC"]);
    crate::support::play(&mut game, &["play 9C", "play AH"]);

    let request = game.chance_request().unwrap();
    assert_eq!((request.kind, request.outcomes().count()), (ChanceKind::Card, 8));
    assert_eq!(game.spec().zone(request.zone.unwrap()).unwrap().name(), "hand-0");
    supply(&mut game, "AS AD");
    assert!(cards(&game, Seat(0), "hand-0").contains(&"AS") && cards(&game, Seat(1), "hand-1").contains(&"AD"));
}

#[test]
fn an_outcome_weighs_as_many_copies_as_are_left() {
    let mut game = Game::new("dog-cards", Source::Host).unwrap();
    supply(&mut game, "robber robber robber");
    let weights: Vec<_> = game.chance_request().unwrap().outcomes().map(|(_, weight)| weight).collect();
    assert_eq!(weights, [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 5]);
}

#[test]
fn a_waiting_game_refuses_moves_and_impossible_outcomes() {
    let mut game = Game::new("tausendeins", Source::Host).unwrap();
    supply(&mut game, "9C");
    let before = game.save();
    assert_eq!(game.apply(Move(0)).unwrap_err().status(), Status::ChancePending);
    assert_eq!(game.position().unwrap_err().status(), Status::ChancePending);
    [0, 24, 256, u32::MAX]
        .iter()
        .for_each(|&n| assert_eq!(game.supply_chance(n).unwrap_err().status(), Status::BadOutcome));
    assert_eq!(game.save(), before);
    assert_eq!(Game::new("tausendeins", 1).unwrap().supply_chance(0).unwrap_err().status(), Status::NoChancePending);
}

#[test]
fn a_game_saves_records_and_retracts_between_any_two_outcomes() {
    for spec in ["tausendeins(target=0)", "quelle-heure(players=3,max_turns=30)", "dog-cards(max_turns=40)"] {
        let (mut game, mut player) = (Game::new(spec, Source::Host).unwrap(), Player::new(5, 0));
        while game.outcome().is_none() {
            invariants::check_all(&game, 1);
            let Some(request) = game.chance_request() else {
                game.apply(player.choose(&game)).unwrap();
                continue;
            };
            let (before, outcomes) = (game.save(), request.outcomes().collect::<Vec<_>>());
            game.supply_chance(outcomes[0].0).and_then(|()| game.retract_chance()).unwrap();
            assert_eq!((game.save(), game.chance_request()), (before, Some(request)));
            game.supply_chance(player.dice.pick(outcomes.iter()).0).unwrap();
        }
    }
}

#[test]
fn a_move_that_waits_for_chance_can_be_undone() {
    let mut game = Player::new(1, 0).play("tausendeins", Source::Host, 1);
    let (before, mv) = (game.position(), game.legal_moves().next().unwrap());
    game.apply(mv).and_then(|()| game.undo()).unwrap();
    assert_eq!(game.position(), before);
    assert!(game.redo().is_ok() && game.chance_request().is_some());
}

#[test]
fn several_undone_moves_meet_the_same_outcomes_again() {
    let mut game = Player::new(1, 0).play("dog-cards", Source::Host, 6);
    let (record, moves) = (game.record().unwrap(), game.history().collect::<Vec<_>>());
    while game.undo().is_ok() {}
    moves.iter().for_each(|&mv| game.apply(mv).unwrap());
    assert_eq!(game.record().unwrap(), record);
}
