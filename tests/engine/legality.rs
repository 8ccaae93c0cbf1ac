//! The engine lists moves by arithmetic on bits. Here they are listed from the position, as the rules word them.

use crate::support::{Player, all_cases, case, every_spec, position, start};
use pioche::Game;
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// An empty place is "".
fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|card| card.as_str().unwrap_or("")).collect()
}

fn quelle_heure(table: &Value, seat: usize, players: usize) -> Vec<String> {
    let row: Vec<Option<u8>> = names(&table["rows"][seat]).iter().map(|hour| hour.parse().ok()).collect();
    let (empty, filled): (Vec<usize>, Vec<usize>) = (1..=7).partition(|slot| row[slot - 1].is_none());
    let mut moves = Vec::new();
    if let Some(hour) = table["taken"].as_str().map(|hour| hour.parse::<u8>().unwrap()) {
        let fits = |slot: usize| {
            row[..slot].iter().flatten().all(|&left| left < hour)
                && row[slot..].iter().flatten().all(|&right| right > hour)
        };
        let is_free = table["options"]["placing"] != "ordered" && !row.contains(&Some(hour));
        moves.extend(empty.iter().filter(|&&slot| is_free || fits(slot)).map(|slot| format!("place {slot}")));
        moves.extend((!empty.iter().any(|&slot| fits(slot))).then(|| "pass".into()));
        return moves;
    }
    let (shifted, emergency) = (table["shifted"] == true, !row.iter().flatten().is_sorted());
    for from in filled.iter().filter(|_| shifted || emergency) {
        moves.extend(empty.iter().map(|to| format!("shift {from} to {to}")));
        moves.extend(filled.iter().filter(|&to| !shifted && from < to).map(|to| format!("swap {from} with {to}")));
    }
    let neighbour = names(&table["hands"][(seat + players - 1) % players]);
    moves.extend((1..=neighbour.len()).filter(|_| !shifted).map(|index| format!("take {index}")));
    moves.extend(shifted.then(|| "done".into()));
    moves
}

fn dog_cards(table: &Value, seat: usize, players: usize) -> Vec<String> {
    if table["looking"] == true {
        return names(&table["stock"]).iter().take(7).map(|card| format!("pick {card}")).collect();
    }
    let has_number = |card: &str, number: usize| card.split('/').any(|part| part == number.to_string());
    let may_stand = |card: &str, place: usize| match (card, place) {
        ("joker", 1) => table["options"]["joker_starts"] != false,
        ("13", 1) => table["options"]["thirteen_starts"] == true,
        ("joker", _) => place < 14,
        _ => has_number(card, place),
    };
    let mut moves = Vec::new();
    for card in names(&table["hands"][seat]) {
        let mut offer = |is_legal: bool, text: String| moves.extend(is_legal.then_some(text));
        offer(true, format!("discard {card}"));
        offer(card == "7", "look".into());
        names(&table["discard"]).iter().for_each(|wanted| offer(card == "14", format!("fetch {wanted}")));
        for (position, on_sale) in (1..).zip(names(&table["market"])) {
            let pays = has_number(card, position) || card == "joker" || card == "4" && position <= 8;
            offer(pays && !on_sale.is_empty(), format!("buy {position} with {card}"));
        }
        for (name, row) in table["rows"].as_object().unwrap() {
            let (row, owner) = (names(row), name[..1].parse::<usize>().unwrap());
            let (started, finished) = (!row.is_empty(), row.last() == Some(&"14"));
            let may_extend = owner == seat || players == 4 && owner % 2 == seat % 2 && started;
            offer(may_extend && !finished && may_stand(card, row.len() + 1), format!("lay {card} on {name}"));
            offer(card == "robber" && started && !finished, format!("rob {name}"));
            for (place, _) in (1..).zip(&row).filter(|&(_, &laid)| laid == "joker") {
                offer(card != "joker" && may_stand(card, place), format!("swap {card} at {name}:{place}"));
            }
        }
    }
    moves
}

fn check(game: &Game) {
    let (Some(seat), table) = (game.turn(), position(game)) else { return };
    let worded = match game.spec().game().name {
        "quelle-heure" => quelle_heure,
        "dog-cards" => dog_cards,
        _ => return,
    };
    let listed: BTreeSet<_> = game.legal_moves().map(|mv| game.notation(mv).unwrap()).collect();
    assert_eq!(listed, worded(&table, seat.index(), game.spec().players().into()).into_iter().collect(), "{table}");
}

#[test]
fn each_worked_position_has_the_moves_of_the_rules_under_other_options_too() {
    for mut table in all_cases().into_iter().map(|mut case| case["position"].take()) {
        let (option, value) = match table["game"].as_str().unwrap() {
            "quelle-heure" => ("placing", json!("ordered")),
            "dog-cards" => ("thirteen_starts", json!(true)),
            _ => continue,
        };
        check(&start(table.clone()));
        table["options"][option] = value;
        check(&start(table));
    }
}

#[test]
fn each_gap_in_the_market_takes_only_its_own_position_off_sale() {
    for gap in 0..13 {
        let mut table = case("what each card buys", json!({}));
        table["market"][gap] = Value::Null;
        check(&start(table));
    }
}

#[test]
fn a_thirteen_that_starts_a_row_stays_a_thirteen() {
    let mut game = start(case("jokers are swapped out of any row", json!({"options": {"thirteen_starts": true}})));
    game.apply(game.parse_move("swap 13 at 1a:1").unwrap()).unwrap();
    assert_eq!(position(&game)["rows"]["1a"][0], "13");
}

#[test]
fn play_meets_the_moves_of_the_rules_under_every_option() {
    for (seed, spec) in (0..).zip(every_spec()) {
        let (mut game, mut player) = (Game::new(&spec, seed).unwrap(), Player::new(seed, 6));
        while player.step(&mut game) {
            check(&game);
        }
    }
}
