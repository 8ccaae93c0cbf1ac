//! A seat's key is equal exactly when it has seen and done the same things, whatever the order of its dealt cards.

use crate::support::follower::follow;
use crate::support::{Dice, Player, case, few_specs, play, seats, start};
use pioche::{Event, Game, Seat, Source, Status, Viewer, ZoneKind};
use serde_json::json;
use std::collections::HashMap;

/// The seat's events, with the cards of each deal in order.
fn seen(game: &Game, seat: Seat) -> String {
    let (mut lines, mut dealt, mut is_dealing) = (vec![game.spec().to_string(), seat.to_string()], Vec::new(), false);
    for event in game.events(seat, 0).unwrap() {
        is_dealing = matches!(event, Event::Deal { .. }) || is_dealing && !matches!(event, Event::Turn { .. });
        match event {
            Event::Card { card: Some(card), to, .. }
                if is_dealing && game.spec().zone(to.zone).unwrap().kind == ZoneKind::Hand =>
            {
                dealt.push(card.0);
                dealt.sort();
            }
            _ => lines.push(format!("{:?} {event:?}", std::mem::take(&mut dealt))),
        }
    }
    lines.join("\n")
}

#[test]
fn keys_are_equal_exactly_when_the_events_are() {
    for spec in few_specs() {
        let (mut by_key, mut by_events, mut asked) = (HashMap::new(), HashMap::new(), 0);
        // Few deals and many short lines of play, so that they meet.
        for round in 0..400 {
            let (mut game, mut player) = (Game::new(spec, round % 2).unwrap(), Player::new(round, 6));
            for _ in 0..4 {
                player.step(&mut game);
                for seat in seats(&game) {
                    let (key, events) = (game.information_key(seat).unwrap(), seen(&game, seat));
                    assert_eq!(*by_key.entry(key).or_insert(events.clone()), events);
                    assert_eq!(*by_events.entry(events).or_insert(key), key);
                    asked += 1;
                }
            }
        }
        assert!(by_key.len() > 20 && by_key.len() < asked * 9 / 10, "{spec}");
    }
}

#[test]
fn the_order_of_a_dealt_hand_makes_no_difference_and_its_cards_do() {
    for spec in ["tausendeins", "quelle-heure", "dog-cards(players=3)"] {
        let mut game = Game::new(spec, Source::Host).unwrap();
        let (mut outcomes, mut own, mut dice) = (Vec::new(), Vec::new(), Dice(1));
        while let Some(request) = game.chance_request() {
            if request.zone.is_some_and(|zone| game.spec().zone(zone).unwrap().owner == Some(Seat(0))) {
                own.push(outcomes.len());
            }
            outcomes.push(dice.pick(request.outcomes().collect::<Vec<_>>().into_iter()).0);
            game.supply_chance(*outcomes.last().unwrap()).unwrap();
        }
        let dealt = |outcomes: &[u32]| {
            let mut game = Game::new(spec, Source::Host).unwrap();
            outcomes.iter().for_each(|&outcome| game.supply_chance(outcome).unwrap());
            (game.information_key(Seat(0)).unwrap(), game.revision(Seat(0)).unwrap())
        };
        let (key, revision) = dealt(&outcomes);
        let reordered = own.iter().find(|&&index| outcomes[index] != outcomes[own[0]]).unwrap();
        outcomes.swap(own[0], *reordered);
        assert!(dealt(&outcomes).0 == key && dealt(&outcomes).1 != revision, "{spec}");
        let exchanged = (own[own.len() - 1] + 1..).find(|&index| outcomes[index] != outcomes[own[0]]).unwrap();
        outcomes.swap(own[0], exchanged);
        assert_ne!(dealt(&outcomes).0, key, "{spec}");
    }
}

#[test]
fn a_secret_pick_or_arranging_changes_only_the_key_of_its_seat() {
    let keys = |game: &Game| [0, 1].map(|seat| game.information_key(Seat(seat)).unwrap());
    let [a, b] = ["pick 13", "pick 5"].map(|pick| {
        let mut game = start(case("a look at a short stock", json!({})));
        play(&mut game, &["look", pick]);
        keys(&game)
    });
    assert!(a[0] != b[0] && a[1] == b[1]);

    let mut game = Game::new("quelle-heure", 1).unwrap();
    let before = keys(&game);
    game.arrange(Seat(0), &[1, 0, 2, 3, 4, 5, 6]).unwrap();
    assert!(keys(&game)[0] != before[0] && keys(&game)[1] == before[1]);
}

#[test]
fn a_key_comes_back_with_an_undo_and_is_the_same_in_a_save_a_follower_and_a_resample() {
    for (seed, spec) in (0..).zip(few_specs()) {
        let (mut game, mut player, mut keys) = (Game::new(spec, seed).unwrap(), Player::new(seed, 3), Vec::new());
        while game.turn().is_some() && keys.len() < 200 {
            keys.push(game.information_key(Seat(1)).unwrap());
            game.apply(player.choose(&game)).unwrap();
        }
        while let Some(key) = keys.pop() {
            game.undo().unwrap();
            assert_eq!(game.information_key(Seat(1)).unwrap(), key);
            if keys.len() % 25 == 0 {
                let sample = game.resample(Seat(1), seed).unwrap();
                let others = [follow(&game, Seat(1)), follow(&sample, Seat(1)), Game::load(&sample.save()).unwrap()];
                others.iter().for_each(|other| assert_eq!(other.information_key(Seat(1)).unwrap(), key));
            }
        }
        game.resign(Seat(0)).unwrap();
        assert_eq!(game.resample(Seat(1), 1).unwrap().information_key(Seat(1)), game.information_key(Seat(1)));
    }
}

#[test]
fn a_resample_goes_on_to_the_keys_of_the_true_game() {
    let mut game = Player::new(1, 0).play("tausendeins", 1, 6);
    let (seat, lead) = (game.turn().unwrap(), game.legal_moves().next().unwrap());
    let mut sample = game.resample(seat, 1).unwrap();
    let before = sample.information_key(seat);
    game.apply(lead).and_then(|()| sample.apply(lead)).unwrap();
    assert!(sample.information_key(seat) == game.information_key(seat) && sample.information_key(seat) != before);
}

#[test]
fn only_a_seat_that_the_game_knows_has_a_key() {
    let game = Game::new("tausendeins", 1).unwrap();
    assert_eq!(game.information_key(Seat(2)).unwrap_err().status(), Status::BadSeat);
    assert_eq!(follow(&game, Viewer::Spectator).information_key(Seat(0)).unwrap_err().status(), Status::Secret);
}
