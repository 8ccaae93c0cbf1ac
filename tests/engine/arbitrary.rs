//! Play from positions that are sound, but that no game would reach.

use crate::conformance::play_checked;
use crate::support::{Dice, Player, every_spec, position};
use pioche::{Game, Source, Status};
use serde_json::Value;

/// Every list in the position, however deep, by its JSON pointer.
fn lists(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(key, value)| lists(value, format!("{path}/{key}"), found)),
        Value::Array(items) if items.iter().all(|item| item.is_string() || item.is_null()) => found.push(path),
        Value::Array(items) => items.iter().enumerate().for_each(|(n, item)| lists(item, format!("{path}/{n}"), found)),
        _ => {}
    }
}

/// Swaps two cards, moves one, leaves one unnamed, or gives the turn to another seat.
fn disturb(position: &mut Value, dice: &mut Dice) -> Option<()> {
    let mut paths = Vec::new();
    lists(position, String::new(), &mut paths);
    let (from, to) = (dice.pick(paths.iter()), dice.pick(paths.iter()));
    let source = position.pointer_mut(from)?.as_array_mut().filter(|list| !list.is_empty())?;
    let (index, kind) = (dice.below(source.len()), dice.below(8));
    let card = if kind < 5 { source[index].take() } else { source.remove(index) };
    let target = position.pointer_mut(to)?.as_array_mut()?;
    let place = dice.below(target.len() + 1);
    match kind {
        0..5 => *position.pointer_mut(&format!("{from}/{index}"))? = std::mem::replace(target.get_mut(place)?, card),
        5 | 6 => target.insert(place, card),
        _ => position["turn"] = dice.below(4).into(),
    }
    Some(())
}

#[test]
fn any_position_that_is_accepted_plays_on() {
    let (mut accepted, mut refused) = (0, 0);
    for (seed, spec) in (0..).zip(every_spec()) {
        let mut player = Player::new(seed, 7);
        let moves = player.dice.below(120);
        let mut sound = position(&player.play(&spec, seed, moves));
        for _ in 0..150 {
            let mut changed = sound.clone();
            disturb(&mut changed, &mut player.dice);
            match Game::from_position(changed.to_string(), seed) {
                Ok(_) => (sound, accepted) = (changed, accepted + 1),
                Err(error) => {
                    assert_eq!(error.status(), Status::BadPosition, "{error}");
                    refused += 1;
                }
            }
        }
        let source = if seed % 3 == 0 { Source::Host } else { Source::Seed(seed) };
        play_checked(Game::from_position(sound.to_string(), source).unwrap(), &mut player, 80);
    }
    assert!(accepted > 3000 && refused > 3000, "{accepted} accepted, {refused} refused");
}
