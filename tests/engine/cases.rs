//! The worked cases of the rules.

use crate::support::{all_cases, invariants, play, position, start};
use serde_json::Value;

fn sorted(list: &Value) -> Value {
    let mut items = list.as_array().unwrap().clone();
    items.sort_by_key(Value::to_string);
    items.into()
}

/// Hands, won cards, the box and the discard pile compare in any order.
fn comparable(field: &str, value: &Value) -> Value {
    match field {
        "hands" | "won" => value.as_array().unwrap().iter().map(sorted).collect(),
        "box" | "discard" => sorted(value),
        _ => value.clone(),
    }
}

#[test]
fn every_worked_case_holds() {
    let cases = all_cases();
    assert_eq!(cases.len(), 74);
    for case in cases {
        let (name, mut game) = (&case["name"], start(case["position"].clone()));
        play(&mut game, &case["moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect::<Vec<_>>());
        for (field, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(comparable(field, &position(&game)[field]), comparable(field, expected), "{name}: {field}");
        }
        if let Some(legal) = case.get("legal") {
            let listed: Value = game.legal_moves().map(|mv| game.notation(mv).unwrap()).collect();
            assert_eq!(sorted(&listed), sorted(legal), "{name}");
        }
        invariants::check_all(&game, 1);
        invariants::check_moves(&game);
    }
}
