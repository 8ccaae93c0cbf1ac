//! A gesture makes the move that it looks like, and no other.

use crate::support::{all_cases, case, start, zone_named};
use pioche::{Card, Game, Language, Seat, Spot, ZoneKind};
use serde_json::json;

fn spot(game: &Game, zone: &str, index: Option<u8>) -> Spot {
    Spot { zone: zone_named(game, zone), index }
}

/// The move's notation, or the rule against it.
fn aim(game: &Game, card: &str, from: (&str, Option<u8>), to: (&str, Option<u8>)) -> String {
    let (card, from, to) = (game.spec().game().parse_card(card), spot(game, from.0, from.1), spot(game, to.0, to.1));
    game.aim(card, from, to, Language::English)
        .map_or_else(|e| e.rule().unwrap().into(), |mv| game.notation(mv).unwrap())
}

#[test]
fn a_legal_move_is_made_only_between_the_zones_of_its_action() {
    for mut case in all_cases().into_iter().step_by(3) {
        let mut game = start(case["position"].take());
        case["moves"][0].as_str().inspect(|mv| game.apply(game.parse_move(mv).unwrap()).unwrap());
        let (Some(seat), spec) = (game.turn(), game.spec()) else { continue };
        let mut actions: Vec<_> = game.legal_moves().map(|mv| spec.action(seat, mv).unwrap()).collect();
        actions.dedup_by_key(|action| action.verb);
        for action in actions {
            let (Some(from), Some(to)) = (action.from, action.to) else { continue };
            let others = spec.zones().flat_map(|(zone, _)| [(Spot { zone, ..from }, to), (from, Spot { zone, ..to })]);
            for (from, to) in others {
                let Ok(mv) = game.aim(action.card, from, to, Language::English) else { continue };
                let made = spec.action(seat, mv).unwrap();
                // A card of the neighbour's is taken wherever it is dropped.
                let to = if made.verb == "take" { made.to.unwrap() } else { to };
                assert_eq!((made.from.unwrap().zone, made.to.unwrap().zone), (from.zone, to.zone), "{}", case["name"]);
            }
        }
    }
}

#[test]
fn a_card_dropped_on_a_row_is_laid_unless_it_lands_on_a_joker() {
    let game = start(case("the 1/11 is the eleven; no joker is the fourteen", json!({})));
    assert_eq!(aim(&game, "1/11", ("hand-0", None), ("row-0a", Some(1))), "lay 1/11 on 0a");
}

#[test]
fn a_card_of_the_discard_pile_is_fetched_only_into_the_hand() {
    let game = start(case("a fetch draws nothing more", json!({})));
    let drag = |to| aim(&game, "joker", ("discard", None), (to, None));
    assert_eq!([drag("hand-0"), drag("hand-1"), drag("row-0a")], ["fetch joker", "not_allowed", "not_allowed"]);
}

#[test]
fn a_placed_hour_swaps_with_a_card_in_either_direction_and_shifts_to_a_gap() {
    let game = start(case("an emergency may be used or not", json!({})));
    let drag = |from, to| aim(&game, "", ("row-0", Some(from)), ("row-0", Some(to)));
    assert_eq!([drag(0, 1), drag(1, 0), drag(1, 4)], ["swap 1 with 2", "swap 1 with 2", "shift 2 to 5"]);
}

#[test]
fn every_move_of_dog_cards_aims_at_a_zone_unless_its_row_is_not_in_play() {
    for (players, rows) in [(2, "0a 0b 1a 1b"), (3, "0a 0b 1a 1b 2a 2b"), (4, "0a 1a 2a 3a")] {
        let game = Game::new(&format!("dog-cards(players={players})"), 0).unwrap();
        for row in ["0a", "0b", "1a", "1b", "2a", "2b", "3a"] {
            let action = game.spec().action(Seat(0), game.parse_move(&format!("lay 2 on {row}")).unwrap()).unwrap();
            let target = action.to.map(|to| game.spec().zone(to.zone).unwrap());
            assert_eq!(
                target.map(|zone| (zone.kind, zone.name())),
                rows.contains(row).then(|| (ZoneKind::Row, format!("row-{row}")))
            );
            assert_eq!(action.card, Some(Card(1)));
        }
    }
}
