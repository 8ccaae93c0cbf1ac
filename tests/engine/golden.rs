//! Files that hold later changes to what is promised. `tests/golden/README.md` says how each may change.

use crate::support::Player;
use crate::support::buffers::Buffers;
use crate::support::follower::{follow, glance, update};
use pioche::{Batch, BatchSettings, Game, Language, Level, Move, Seat, Source, Spec, Viewer, Words};
use std::fmt::Write;
use std::path::PathBuf;

fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "golden", name].iter().collect()
}

/// With `GOLDEN=add` a file that is missing is written first. None is ever overwritten.
fn stored(name: &str, make: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    if std::env::var("GOLDEN").is_ok_and(|value| value == "add") && !path(name).exists() {
        std::fs::write(path(name), make()).unwrap();
    }
    std::fs::read(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn assert_stored(name: &str, text: String) {
    let stored = String::from_utf8(stored(name, || text.clone().into_bytes())).unwrap();
    let difference = stored.lines().zip(text.lines()).enumerate().find(|(_, (stored, now))| stored != now);
    assert!(stored == text, "{name} differs: {difference:?}");
}

/// The deal, each move with all that it caused, and the last table.
fn playthrough(mut game: Game) -> String {
    let words = Words::new(game.spec(), Language::English);
    let end = words.table(&game.view(Viewer::Referee).unwrap());
    while game.undo().is_ok() {}
    let mut text = words.table(&game.view(Viewer::Referee).unwrap());
    while game.can_redo() {
        let legal: Vec<_> = game.legal_moves().map(|mv| game.notation(mv).unwrap()).collect();
        let cursor = game.event_count(Viewer::Referee).unwrap();
        game.redo().unwrap();
        _ = writeln!(text, "\nlegal: {}", legal.join(", "));
        game.events(Viewer::Referee, cursor)
            .unwrap()
            .iter()
            .for_each(|event| _ = writeln!(text, "  {}", words.event(event)));
    }
    text + "\n" + &end
}

#[test]
fn stored_records_and_saves_open_whole() {
    let played = |spec, source: Source| Player::new(11, 9).play(spec, source, usize::MAX);
    let resampled = |spec| {
        let mut player = Player::new(12, 6);
        let mut game = player.play(spec, 12, 130).resample(Seat(1), 12).unwrap();
        (0..10).all(|_| player.step(&mut game));
        game
    };
    let resigned = |spec| {
        let mut game = Player::new(13, 9).play(spec, 13, 15);
        game.resign(Seat(2)).map(|()| game).unwrap()
    };
    let games: [(&str, &dyn Fn() -> Game); 8] = [
        ("tausendeins", &|| played("tausendeins", 11.into())),
        ("quelle-heure", &|| played("quelle-heure(players=3)", 11.into())),
        ("dog-cards", &|| played("dog-cards", 11.into())),
        ("tausendeins-host", &|| played("tausendeins(target=0,melds=order)", Source::Host)),
        ("quelle-heure-host", &|| played("quelle-heure(stock=all)", Source::Host)),
        ("dog-cards-resampled", &|| resampled("dog-cards(players=4,complete_rows=cleared)")),
        ("quelle-heure-resigned", &|| resigned("quelle-heure(players=3,first=1)")),
        ("dog-cards-recalled", &|| resampled("dog-cards")),
    ];
    for (index, (name, make)) in games.into_iter().enumerate() {
        let game =
            Game::from_record(stored(&format!("{name}.record"), || make().record().unwrap().into_bytes())).unwrap();
        let loaded = Game::load(&stored(&format!("{name}.save"), || game.save())).unwrap();
        assert_eq!((loaded.record().unwrap(), loaded.view(Seat(1))), (game.record().unwrap(), game.view(Seat(1))));
        assert_stored(&format!("{name}.json"), game.position().unwrap() + "\n");
        if index < 3 {
            assert_stored(&format!("{name}.txt"), playthrough(game));
        }
    }
}

/// A client and its server may be of different releases, so both must make the same of the same game.
#[test]
fn stored_updates_and_followers_open_whole_and_keep_their_revisions() {
    for name in ["tausendeins", "quelle-heure-resigned", "dog-cards"] {
        let table = Game::from_record(std::fs::read(path(&format!("{name}.record"))).unwrap()).unwrap();
        let mut earlier = table.clone();
        (0..10).for_each(|_| earlier.undo().unwrap());
        let mut loaded = Game::load(&stored(&format!("{name}.follower"), || follow(&earlier, Seat(1)).save())).unwrap();
        assert_eq!(glance(&loaded, Seat(1).into()), glance(&earlier, Seat(1).into()));
        loaded.receive(&stored(&format!("{name}.update"), || update(&table, &loaded))).unwrap();
        assert_eq!((loaded.events(Seat(1), 0), loaded.view(Seat(1))), (table.events(Seat(1), 0), table.view(Seat(1))));
    }
}

/// Users keep tables by these keys, and models that were trained on these bytes.
#[test]
fn information_keys_and_the_scales_of_observations_stay() {
    let mut text = String::new();
    for name in ["tausendeins", "quelle-heure-resigned", "dog-cards", "dog-cards-recalled"] {
        let game = Game::from_record(std::fs::read(path(&format!("{name}.record"))).unwrap()).unwrap();
        let scales: Vec<_> = game.spec().observation_parts().iter().map(|part| part.scale).collect();
        _ = writeln!(text, "{name} {:032x} {scales:?}", u128::from_be_bytes(game.information_key(Seat(1)).unwrap()));
    }
    assert_stored("learners.numbers", text);
}

#[test]
fn stored_batches_open_whole() {
    let (game, mut settings) = (Player::new(14, 9).play("quelle-heure(players=3)", 14, 9), BatchSettings::new(2, 14));
    settings.bots[1] = Some(Level::Medium);
    let kinds: [(&str, &dyn Fn() -> pioche::Result<Batch>); 3] = [
        ("deals", &|| Batch::new(game.spec(), settings)),
        ("games", &|| Batch::from_games([&game, &game], settings)),
        ("resamples", &|| Batch::from_resamples(&game, Seat(0), settings)),
    ];
    for (name, make) in kinds {
        let played = || {
            let mut batch = make().unwrap();
            (0..8).for_each(|_| _ = Buffers::of(&batch).step(&mut batch, true));
            batch.save().unwrap()
        };
        let batch = Batch::load(&stored(&format!("{name}.batch"), played)).unwrap();
        assert_stored(&format!("{name}-batch.json"), batch.game(1).unwrap().position().unwrap() + "\n");
    }
}

#[test]
fn move_card_and_zone_numbers_and_observations_keep_their_meaning() {
    for name in ["tausendeins", "quelle-heure", "dog-cards"] {
        let (spec, mut text) = (Spec::parse(name).unwrap(), String::new());
        (0..spec.game().move_count as u32)
            .for_each(|mv| _ = writeln!(text, "move {mv}: {}", spec.notation(Move(mv)).unwrap()));
        spec.game().cards.iter().enumerate().for_each(|(n, card)| _ = writeln!(text, "card {n}: {}", card.name));
        for spec in (2..=4).filter_map(|players| Spec::parse(&format!("{name}(players={players})")).ok()) {
            let zones: Vec<_> = spec.zones().map(|(_, info)| info.name()).collect();
            let parts: Vec<_> =
                spec.observation_parts().iter().map(|p| format!("{} {}x{}", p.name, p.rows, p.columns)).collect();
            _ = writeln!(text, "{spec}\n  zones: {}\n  observation: {}", zones.join(", "), parts.join(", "));
        }
        assert_stored(&format!("{name}.numbers"), text);
    }
}
