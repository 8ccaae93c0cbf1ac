//! Nothing that a seat is given depends on what it cannot see.

use crate::support::{Player, SPECS, bot, cards, case, few_specs, invariants, play, position, seats, start};
use pioche::{Event, Game, Language, Level, Move, Seat, Spot, Status, Viewer, Words};
use serde_json::json;
use std::collections::BTreeSet;

/// All that the engine will tell a seat at this moment, its events aside.
fn told(game: &Game, seat: Seat) -> String {
    let words = Words::new(game.spec(), Language::French);
    let mut observation = vec![0.0; game.spec().observation_size()];
    game.observe(seat, &mut observation).unwrap();
    let moves = (0..=game.spec().game().move_count as u32).map(Move);
    let errors: Vec<_> =
        moves.map(|mv| game.check_turn(seat).and_then(|()| game.check_move(mv, Language::German))).collect();
    let hints = Level::ALL.iter().filter(|_| game.turn() == Some(seat)).map(|&level| {
        let mut bot = bot(level, 3, 12);
        (bot.choose(game), bot.hints())
    });
    let (view, json) = (game.view(seat).unwrap(), game.view_json(seat, Some(&words)));
    let (hints, sample) = (hints.collect::<Vec<_>>(), game.resample(seat, 9).unwrap().record().unwrap());
    format!("{view:?} {json:?} {} {observation:?} {errors:?} {hints:?} {sample} {game:?}", words.table(&view))
}

fn assert_alike(a: &Game, b: &Game, seat: Seat) {
    assert_ne!(a.position(), b.position());
    assert_eq!(told(a, seat), told(b, seat));
    assert_eq!(a.events(seat, 0), b.events(seat, 0));
    assert_eq!(a.events(Viewer::Spectator, 0), b.events(Viewer::Spectator, 0));
}

#[test]
fn games_that_differ_only_in_hidden_cards_look_alike() {
    for (seed, spec) in (0..).zip(few_specs()) {
        for moves in [0, 3, 25, 101] {
            let game = Player::new(seed, 5).play(spec, seed, moves);
            for seat in seats(&game) {
                let [a, b] = [1, 2].map(|seed| game.resample(seat, seed).unwrap());
                assert_eq!(told(&game, seat), told(&a, seat), "{spec} after {moves}");
                assert_eq!(a.events(seat, 0), b.events(seat, 0));
                assert!(a.history().count() == 0 && !a.can_undo() && a.source() != game.source());
            }
        }
    }
}

#[test]
fn no_event_shows_a_card_that_the_rules_keep_hidden() {
    for (seed, spec) in (0..30).zip(few_specs().cycle()) {
        let game = Player::new(seed, 5).play(spec, seed, 400);
        for viewer in seats(&game).map(Viewer::Seat).chain([Viewer::Spectator]) {
            let is_open = |spot: Spot| game.spec().zone(spot.zone).unwrap().is_open_to(viewer);
            let mut last = (None, "");
            for event in game.events(viewer, 0).unwrap() {
                let allowed = match event {
                    Event::Move { seat, verb, mv } => {
                        last = (Some(seat), verb);
                        mv.is_some() == (verb != "pick" || viewer == seat.into())
                    }
                    Event::Card { card: Some(card), from: Some(from), to } if !is_open(from) && !is_open(to) => {
                        let barred = spec.starts_with("dog") && from.zone == to.zone;
                        barred || game.spec().game().card_name(card) == "ghost" && to.index.is_none()
                    }
                    Event::Card { card: Some(_), from: None, to } => is_open(to),
                    Event::Card { from: Some(_), to, .. } => is_open(to) || to.index.is_none(),
                    Event::Show { card: Some(_), .. } => last.1 == "meld" || last == (viewer.seat(), "look"),
                    _ => true,
                };
                assert!(allowed, "{spec}: {viewer:?} saw {event:?}");
            }
        }
    }
}

#[test]
fn a_look_and_its_pick_are_secret() {
    let [mut a, mut b] = [json!(["13", "5", "2"]), json!(["joker", "3", "3"])]
        .map(|stock| start(case("a look offers the top seven", json!({"stock": stock}))));
    play(&mut a, &["look"]);
    play(&mut b, &["look"]);
    assert_alike(&a, &b, Seat(1));
    play(&mut a, &["pick 2"]);
    play(&mut b, &["pick joker"]);
    assert_alike(&a, &b, Seat(1));
}

#[test]
fn arranging_is_secret_and_moves_the_cards() {
    let a = start(case("a taken ghost joins the hand and ends the turn", json!({})));
    let mut b = a.clone();
    b.arrange(Seat(1), &[1, 2, 0]).unwrap();
    assert_alike(&a, &b, Seat(0));
    assert_eq!((cards(&b, Seat(1), "hand-1"), b.history().count()), (vec!["ghost", "11", "9"], 0));

    let before = b.save();
    for order in [&[0, 1][..], &[0, 1, 1], &[0, 1, 3], &[0, 1, 2, 3]] {
        assert_eq!(b.arrange(Seat(1), order).unwrap_err().status(), Status::BadArgument);
    }
    assert_eq!(b.save(), before);
    assert_eq!(Game::new("dog-cards", 0).unwrap().arrange(Seat(0), &[]).unwrap_err().status(), Status::Unsupported);
}

#[test]
fn a_seat_out_of_turn_gets_one_answer_whatever_its_move() {
    let mut game = Game::new("tausendeins", 1).unwrap();
    let answers: BTreeSet<_> =
        (0..40).map(|mv| format!("{:?}", game.apply_as(Seat(1), Move(mv)).unwrap_err())).collect();
    assert!(answers.len() == 1 && answers.first().unwrap().contains("NotYourTurn"));
    assert!(!game.view_json(Seat(1), None).unwrap().contains("notation"));
}

#[test]
fn reading_a_move_that_has_no_number_names_a_true_rule_and_tells_nothing_of_the_hand() {
    for spec in SPECS {
        let game = Player::new(3, 5).play(spec, 3, 11);
        let waiting = seats(&game).find(|&seat| game.turn() != Some(seat)).unwrap();
        let forms = ["meld _", "swap 2 with 2", "take 99", "buy 9 with _", "lay _ on 3b", "swap _ at 0a:3"];
        let texts = forms.iter().flat_map(|form| game.spec().game().cards.iter().map(|c| form.replace('_', c.name)));
        let is_numberless = |text: &String| game.parse_move(text).is_err_and(|e| e.status() == Status::IllegalMove);
        let texts: Vec<_> = texts.filter(is_numberless).collect();
        assert!(texts.len() >= 16, "{spec}");
        for twin in (0..8).map(|seed| game.resample(waiting, seed).unwrap()) {
            for text in &texts {
                let error = twin.parse_move(text).unwrap_err();
                assert_eq!(error, game.parse_move(text).unwrap_err());
                assert_eq!(error.rule(), twin.find_move(text, Language::English).unwrap_err().rule());
            }
        }
    }
}

/// What a zone holds in each of many resamples.
fn resampled(game: &Game, seat: u8, zone: &str) -> BTreeSet<Vec<&'static str>> {
    (0..200).map(|seed| cards(&game.resample(Seat(seat), seed).unwrap(), Viewer::Referee, zone)).collect()
}

#[test]
fn a_resample_keeps_the_card_that_a_meld_showed_and_deals_the_rest_afresh() {
    let mut game = start(case("a meld may lead either card of the pair, or be held back", json!({})));
    play(&mut game, &["meld KH"]);
    for game in [&game, &start(position(&game))] {
        let hands = resampled(game, 1, "hand-0");
        assert!(hands.len() > 150 && hands.iter().all(|hand| hand.contains(&"QH")));
    }
}

#[test]
fn the_true_hand_is_among_the_resamples_and_the_only_one_once_the_stock_is_gone() {
    let mut game = start(case("the duty to beat starts right after the last draw", json!({})));
    assert!(resampled(&game, 0, "hand-1").contains(&cards(&game, Seat(1), "hand-1")));
    play(&mut game, &["play AC", "play JC"]);
    assert_eq!(resampled(&game, 0, "hand-1"), [cards(&game, Seat(1), "hand-1")].into());
}

#[test]
fn a_resample_keeps_what_a_look_saw_even_once_another_seat_draws_it() {
    let mut game = start(case("the cards not picked stay in order", json!({})));
    play(&mut game, &["look", "pick 5", "discard 9"]);
    let stocks = resampled(&game, 0, "stock");
    assert!(stocks.len() == 200 && stocks.iter().all(|stock| stock.starts_with(&["joker", "5", "2", "robber", "3"])));
    assert!(resampled(&game, 0, "hand-1").iter().all(|hand| hand.contains(&"13")));
    assert!(resampled(&game, 1, "stock").iter().any(|stock| stock[0] != "joker"));
}

#[test]
fn a_resample_keeps_barred_cards_under_the_stock_and_a_bought_card_in_hand() {
    let mut game = start(case("barred cards go under the stock and the gap is filled in place", json!({})));
    play(&mut game, &["buy 5 with 5"]);
    assert!(resampled(&game, 1, "stock").iter().all(|stock| stock.ends_with(&["5", "5"])));
    assert!(resampled(&game, 1, "hand-0").iter().all(|hand| hand.contains(&"6")));
}

#[test]
fn a_resampled_stock_holds_only_what_was_shuffled_into_it() {
    let mut game = start(case("a draw from an empty stock shuffles the new discard in", json!({})));
    play(&mut game, &["discard 5"]);
    assert!(resampled(&game, 1, "stock").iter().all(|stock| !stock.contains(&"9")));
    assert!(resampled(&game, 1, "hand-0").len() > 5);
}

#[test]
fn a_resample_keeps_the_ghost_where_it_must_be() {
    let ghosts = |cards: &Vec<&str>| cards.iter().filter(|&&card| card == "ghost").count();
    for (seed, spec) in (0..8).zip(["quelle-heure", "quelle-heure(stock=all)"].iter().cycle()) {
        let game = Game::new(spec, seed).unwrap();
        let own = ghosts(&cards(&game, Seat(0), "hand-0"));
        assert!(resampled(&game, 0, "hand-1").iter().all(|hand| ghosts(hand) == 1 - own));
    }
    let mut told_no_hours = start(case("a hand of only ghosts draws at once", json!({})));
    play(&mut told_no_hours, &["take 1"]);
    assert!(resampled(&told_no_hours, 0, "hand-1").iter().all(|hand| ghosts(hand) == 1));

    let full_row = start(case("a full row wins when the neighbour takes its ghost", json!({})));
    assert!(resampled(&full_row, 1, "hand-0").iter().all(|hand| ghosts(hand) >= 1));
}

#[test]
fn a_resample_keeps_a_passed_hour_in_its_hand_but_not_its_place() {
    let mut game = start(case("a passed hour that fits another row is kept", json!({})));
    play(&mut game, &["pass"]);
    let hands = resampled(&game, 1, "hand-0");
    assert!(hands.iter().all(|hand| hand.contains(&"12")));
    assert!((0..3).all(|index| hands.iter().any(|hand| hand[index] == "12")));
}

#[test]
fn resampling_succeeds_at_every_moment() {
    for (seed, spec) in (0..12).zip(few_specs().cycle()) {
        let (mut game, mut player) = (Game::new(spec, seed).unwrap(), Player::new(seed, 4));
        for moves in 0..260 {
            invariants::check_resample(&game, player.dice.pick(seats(&game)), moves);
            if !player.step(&mut game) {
                break;
            }
        }
    }
}
