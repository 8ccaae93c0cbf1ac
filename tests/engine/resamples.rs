//! A resample is any of the tables that its seat's knowledge allows, each as likely, and keeps what all have seen.

use crate::support::follower::follow;
use crate::support::{Player, cards, few_specs, play, seats};
use pioche::{Card, Fact, Game, Seat, Status, Viewer, Zone};
use serde_json::json;
use std::collections::BTreeMap;

/// The cards of each zone that the seat cannot see. `name` may give several cards one name.
type Hidden = Vec<Vec<&'static str>>;
type Name = fn(&'static str) -> &'static str;

fn hidden_zones(game: &Game, seat: Seat) -> Vec<(Zone, bool)> {
    game.spec()
        .zones()
        .filter(|(_, info)| !info.is_open_to(seat.into()))
        .map(|(zone, info)| (zone, info.sorted))
        .collect()
}

fn hidden_cards(game: &Game, seat: Seat, name: Name) -> Hidden {
    let view = game.view(Viewer::Referee).unwrap();
    let of_zone = |(zone, is_sorted)| {
        let mut cards: Vec<_> =
            view.cards(zone).iter().map(|it| name(game.spec().game().card_name(it.card().unwrap()))).collect();
        if is_sorted {
            cards.sort();
        }
        cards
    };
    hidden_zones(game, seat).into_iter().map(of_zone).collect()
}

/// Deals the hidden cards in every way, one at a time, and gives the share of each table that the seat's facts allow.
fn enumerate(game: &Game, seat: Seat, name: Name) -> BTreeMap<Hidden, f64> {
    let (zones, truth) = (hidden_zones(game, seat), hidden_cards(game, seat, name));
    let count = |cards: &[&str], card| cards.iter().filter(|&&other| other == card).count();
    let (deck, mut ways) = (truth.concat(), BTreeMap::from([(vec![vec![]; zones.len()], 1.0)]));
    let kinds: std::collections::BTreeSet<_> = deck.iter().copied().collect();
    for zone in (0..zones.len()).flat_map(|zone| vec![zone; truth[zone].len()]) {
        for (table, before) in std::mem::take(&mut ways) {
            for &card in kinds.iter().filter(|&&card| count(&table.concat(), card) < count(&deck, card)) {
                let (mut next, copies): (Hidden, _) =
                    (table.clone(), count(&deck, card) - count(&table.concat(), card));
                next[zone].push(card);
                if zones[zone].1 {
                    next[zone].sort();
                }
                *ways.entry(next).or_default() += before * copies as f64;
            }
        }
    }
    let view = game.view(seat).unwrap();
    let holds = |table: &Hidden, fact: &Fact| {
        let of = |zone: Zone| &table[zones.iter().position(|other| other.0 == zone).unwrap()];
        let named = |card: Card| name(game.spec().game().card_name(card));
        match *fact {
            Fact::AtLeast { zone, card, count: least } => count(of(zone), named(card)) >= least.into(),
            Fact::AtMost { zone, card, count: most } => count(of(zone), named(card)) <= most.into(),
            Fact::At { zone, card, index } => of(zone)[usize::from(index)] == named(card),
            _ => unreachable!(),
        }
    };
    ways.retain(|table, _| view.facts().iter().all(|fact| holds(table, fact)));
    let total: f64 = ways.values().sum();
    ways.into_iter().map(|(table, ways)| (table, ways / total)).collect()
}

/// Pearson's test, at four standard deviations. Returns the shares by enumeration.
fn assert_uniform(game: &Game, seat: Seat, name: Name) -> BTreeMap<Hidden, f64> {
    const RESAMPLES: u64 = 5000;
    let (shares, mut counts) = (enumerate(game, seat, name), BTreeMap::<Hidden, f64>::new());
    for seed in 0..RESAMPLES {
        *counts.entry(hidden_cards(&game.resample(seat, seed).unwrap(), seat, name)).or_default() += 1.0;
    }
    assert!(counts.keys().all(|table| shares.contains_key(table)));
    let term = |(table, share): (&Hidden, &f64)| {
        let expected = share * RESAMPLES as f64;
        (counts.get(table).unwrap_or(&0.0) - expected).powi(2) / expected
    };
    let (statistic, freedom) = (shares.iter().map(term).sum::<f64>(), shares.len() as f64 - 1.0);
    assert!(freedom > 10.0 && statistic < freedom + 4.0 * (2.0 * freedom).sqrt(), "{statistic} for {freedom}");
    shares
}

fn knowing(position: serde_json::Value, facts: &[&str]) -> Game {
    let lines: String = facts.iter().map(|fact| format!("knows 0 {fact}\n")).collect();
    Game::from_record(format!("position {position}\n{lines}")).unwrap()
}

#[test]
fn tausendeins_resamples_are_uniform() {
    let hands = [["9C", "9S", "9H", "9D", "JC", "JS", "JH", "JD"], ["QC", "QS", "QH", "QD", "KC", "KS", "KH", "KD"]];
    let won = json!([["TC", "TS", "TH", "TD"], ["AC", "AS"]]);
    let mut game = knowing(json!({"game": "tausendeins", "turn": 1, "hands": hands, "won": won}), &[]);
    play(&mut game, &["meld KH"]);
    // Any two of eight cards are the stock, in either order.
    assert_eq!(assert_uniform(&game, Seat(0), |card| card).len(), 8 * 7);
}

#[test]
fn quelle_heure_resamples_are_uniform() {
    let hands = json!([["6"], ["7", "8", "9", "10", "11", "ghost"], ["12", "ghost"]]);
    let position = json!({"game": "quelle-heure", "options": {"players": 3}, "hands": hands});
    let bounds = ["stock ghost at_most 0", "hand-1 ghost at_most 1"];
    let shares =
        assert_uniform(&knowing(position.clone(), &bounds), Seat(0), |it| if it == "ghost" { it } else { "hour" });
    let both_in_second = shares.iter().filter(|(table, _)| table[3] == ["ghost", "ghost"]).map(|(_, share)| share);
    assert!((both_in_second.sum::<f64>() - 1.0 / 13.0).abs() < 1e-9);

    let hands = json!([["6", "12"], ["7", "8", "ghost"], ["12", "9", "ghost"]]);
    let game = knowing(
        json!({"game": "quelle-heure", "options": {"players": 3}, "hands": hands}),
        &["stock ghost at_most 0", "hand-1 ghost at_most 1", "hand-2 12 at_least 1"],
    );
    assert_uniform(&game, Seat(0), |it| if matches!(it, "ghost" | "12") { it } else { "hour" });
}

#[test]
fn dog_cards_resamples_are_uniform() {
    let hands = [["14"; 7], ["2", "2", "2", "2", "3", "3", "5"]];
    let (stock, market) =
        (["6", "2", "3", "5"], ["robber"; 8].map(Some).into_iter().chain([None; 5]).collect::<Vec<_>>());
    let named = [&hands.concat()[..], &stock, &["robber"; 8]].concat();
    let left = |card: &'static str| vec![card; 8 - named.iter().filter(|&&other| other == card).count()];
    let discard: Vec<_> = pioche::GAMES[2].cards.iter().flat_map(|card| left(card.name)).collect();
    let position = json!({"game": "dog-cards", "hands": hands, "market": market, "stock": stock, "discard": discard});
    assert_uniform(&knowing(position.clone(), &[]), Seat(0), |card| card);
    let facts = ["stock 6 at 1", "stock 2 at_most 2", "stock 3 at_most 1"];
    assert_uniform(&knowing(position, &facts), Seat(0), |card| card);
}

#[test]
fn the_other_seat_of_a_resample_knows_the_card_that_it_saw_bought() {
    let mut game = Game::new("dog-cards", 1).unwrap();
    play(&mut game, &["buy 2 with 2"]);
    let bought = Fact::AtLeast { zone: crate::support::zone_named(&game, "hand-0"), card: Card(0), count: 1 };
    assert!(game.view(Seat(1)).unwrap().facts().contains(&bought) && cards(&game, Seat(0), "hand-0").contains(&"1/11"));
    let sample = game.resample(Seat(0), 1).unwrap();
    for game in [&sample, &Game::load(&sample.save()).unwrap(), &follow(&game, Seat(0)).resample(Seat(0), 1).unwrap()] {
        assert!(game.view(Seat(1)).unwrap().facts().contains(&bought));
    }
}

#[test]
fn a_resample_keeps_all_that_is_public_and_tells_the_others_no_more() {
    for (seed, spec) in (0..12).zip(few_specs().cycle()) {
        let (mut game, mut player) = (Game::new(spec, seed).unwrap(), Player::new(seed, 4));
        for moves in 0..300 {
            let seat = player.dice.pick(seats(&game));
            let (sample, public) = (game.resample(seat, moves).unwrap(), game.view(Viewer::Spectator).unwrap());
            assert_eq!(sample.view(Viewer::Spectator).unwrap(), public);
            for other in seats(&game).filter(|&other| other != seat) {
                let (view, is_hidden) =
                    (sample.view(other).unwrap(), |zone| hidden_zones(&game, other).iter().any(|it| it.0 == zone));
                let cards_placed = |facts: &[Fact]| -> Vec<Fact> {
                    let places = |fact: &&Fact| matches!(**fact, Fact::AtLeast { zone, .. } | Fact::At { zone, .. } if is_hidden(zone));
                    facts.iter().filter(places).copied().collect()
                };
                // A seat that is looking at the stock sees it again.
                assert!(
                    cards_placed(view.facts()) == cards_placed(public.facts()) || view.phase == "pick",
                    "{spec} {moves}"
                );
            }
            if !player.step(&mut game) {
                break;
            }
        }
    }
}

#[test]
fn what_a_record_says_that_all_know_or_a_seat_recalls_is_checked() {
    let mut game = Game::new("dog-cards", 1).unwrap();
    play(&mut game, &["buy 2 with 2"]);
    let record = game.resample(Seat(0), 1).unwrap().record().unwrap();
    assert!(record.starts_with("pioche 2\n") && record.contains("\nknows all hand-0 1/11 at_least 1\n"));
    let recalls = record.lines().find(|line| line.starts_with("recalls 0 ")).unwrap();
    let changed = |from: &str, to: &str| Game::from_record(record.replace(from, to)).unwrap_err();
    assert!(changed("all hand-0 1/11 at_least 1", "all hand-0 1/11 at_least 7").to_string().contains("not true"));
    assert_eq!(changed("recalls 0", "recalls 2").status(), Status::BadSeat);
    for wrong in [&recalls[..recalls.len() - 1], "recalls 0", &format!("{recalls}\n{recalls}")] {
        assert_eq!(changed(recalls, wrong).status(), Status::BadRecord, "{wrong}");
    }
    assert!(
        Game::from_record(format!("game dog-cards\nseed 1\n{recalls}")).unwrap_err().to_string().contains("position")
    );
}
