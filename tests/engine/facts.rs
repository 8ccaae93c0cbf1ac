//! A seat is told all that it can know for sure, and nothing idle. The invariants check that it is true.

use crate::support::{case, every_spec, invariants, play, position, start};
use pioche::{Event, Fact, Game, Seat, Viewer};
use serde_json::json;

/// As a record would word them, but with indexes from 0.
fn facts(game: &Game, seat: u8) -> Vec<String> {
    let (spec, view) = (game.spec(), game.view(Seat(seat)).unwrap());
    let word = |fact: &Fact| {
        let (zone, card, kind, number) = match *fact {
            Fact::AtLeast { zone, card, count } => (zone, card, "at_least", count),
            Fact::AtMost { zone, card, count } => (zone, card, "at_most", count),
            Fact::At { zone, card, index } => (zone, card, "at", index),
            _ => unreachable!(),
        };
        format!("{} {} {kind} {number}", spec.zone(zone).unwrap().name(), spec.game().card_name(card))
    };
    view.facts().iter().map(word).collect()
}

fn after(name: &str, changes: serde_json::Value, moves: &[&str]) -> Game {
    let mut game = start(case(name, changes));
    play(&mut game, moves);
    (0..2).for_each(|seed| invariants::check_all(&game, seed));
    game
}

#[test]
fn a_meld_tells_the_other_seat_of_the_card_left_in_hand() {
    let game = after("a meld may lead either card of the pair, or be held back", json!({}), &["meld KH"]);
    assert_eq!((facts(&game, 0), facts(&game, 1)), (vec![], vec!["hand-0 QH at_least 1".into()]));
}

#[test]
fn a_hand_that_draws_nothing_after_a_take_still_has_an_hour() {
    let hands = json!({"hands": [["7", "8"], ["9", "11"]], "stock": "unnamed"});
    let game = after("a taken ghost joins the hand and ends the turn", hands, &["take 1"]);
    assert_eq!(facts(&game, 0), ["hand-1 ghost at_most 0"]);
}

#[test]
fn placing_an_hour_tells_nothing_of_a_hand() {
    let table = json!({"hands": [["ghost"], ["9", "11"]], "taken": "13", "stock": "unnamed"});
    let game = after("a taken ghost joins the hand and ends the turn", table, &["place 1"]);
    assert_eq!(facts(&game, 1), [""; 0]);
}

#[test]
fn a_ghost_that_is_the_last_card_of_the_stock_is_drawn_unseen() {
    let name = "the last card of a hand, with no stock, ends the game";
    let mut boxed = case(name, json!({}))["box"].take();
    boxed.as_array_mut().unwrap().retain(|card| card != "ghost");
    let game = after(name, json!({"box": boxed, "stock": ["ghost"]}), &["take 1"]);
    assert_eq!(position(&game)["hands"][1], json!(["ghost"]));
    assert_eq!(facts(&game, 0), [""; 0]);
}

#[test]
fn a_position_in_mid_look_shows_the_cards_again() {
    let looking = after("a look at a short stock", json!({}), &["look"]);
    for game in [&looking, &start(position(&looking))] {
        assert_eq!(facts(game, 0), ["stock 13 at 0", "stock 5 at 1"]);
        assert_eq!(facts(game, 1), [""; 0]);
    }
}

#[test]
fn a_limit_on_the_stock_counts_the_cards_known_to_lie_there() {
    let name = "a draw from an empty stock shuffles the new discard in";
    let hands = json!([["5", "7", "9", "9", "9", "9", "9"], ["9", "8", "8", "8", "8", "8", "8"]]);
    let mut discard = case(name, json!({}))["discard"].take();
    *discard.as_array_mut().unwrap().iter_mut().find(|card| **card == "7").unwrap() = "9".into();
    for seed in 0..8 {
        let mut game =
            Game::from_position(case(name, json!({"hands": hands, "discard": discard})).to_string(), seed).unwrap();
        play(&mut game, &["look"]);
        invariants::check_resample(&game, Seat(0), seed);
        let limits: Vec<_> = facts(&game, 0).into_iter().filter(|fact| fact.contains("at_most")).collect();
        assert_eq!(limits, ["stock 8 at_most 1", "stock 9 at_most 1"]);
    }
}

#[test]
fn a_deal_announces_nothing_about_no_cards() {
    for spec in every_spec() {
        for event in Game::new(&spec, 1).unwrap().events(Viewer::Spectator, 0).unwrap() {
            let is_idle =
                matches!(event, Event::Shuffle { count: 0, .. } | Event::Learn(Fact::AtLeast { count: 0, .. }));
            assert!(!is_idle, "{spec}: {event:?}");
        }
    }
}

#[test]
fn a_fact_that_quelle_heure_could_not_follow_is_refused() {
    let changes = json!({"stock": ["6"], "rows": [[], ["12", null, null, null, null, null, null]]});
    let position = case("a taken ghost joins the hand and ends the turn", changes);
    let knowing = |facts: &str| Game::from_record(format!("position {position}\nknows 0 {facts}"));
    assert_eq!(facts(&knowing("hand-1 9 at_least 1").unwrap(), 0), ["hand-1 9 at_least 1"]);
    for fact in ["stock 6 at_least 1", "row-1 12 at_least 1", "row-1 ghost at_most 0"] {
        assert!(knowing(fact).unwrap_err().to_string().contains("cannot know"), "{fact}");
    }
}
