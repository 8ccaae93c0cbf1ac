//! Undo, redo, event cursors and saves.

use crate::support::{Player, SPECS, case, invariants, play, start};
use pioche::{Game, Seat, Source, Status, Viewer};
use serde_json::json;

fn snapshot(game: &Game) -> String {
    let seen = |viewer| (game.view(viewer).unwrap(), game.event_count(viewer).unwrap());
    format!("{:?} {:?}", game.position(), invariants::viewers(game).map(seen).collect::<Vec<_>>())
}

#[test]
fn undo_goes_back_to_the_deal_and_redo_comes_forward_again() {
    for (spec, source) in SPECS.iter().flat_map(|spec| [(spec, Source::Seed(4)), (spec, Source::Host)]) {
        let (mut game, mut player, mut snapshots) = (Game::new(spec, source).unwrap(), Player::new(2, 2), Vec::new());
        player.supply(&mut game);
        while game.turn().is_some() && snapshots.len() < 280 {
            snapshots.push(snapshot(&game));
            game.apply(player.choose(&game)).unwrap();
            player.supply(&mut game);
        }
        let end = game.save();
        for before in snapshots.iter().rev() {
            game.undo().unwrap();
            assert_eq!(&snapshot(&game), before);
        }
        assert_eq!(game.undo().unwrap_err().status(), Status::NothingToUndo);
        let mut loaded = Game::load(&game.save()).unwrap();
        for before in &snapshots {
            assert_eq!(&snapshot(&loaded), before);
            loaded.redo().unwrap();
        }
        assert_eq!((loaded.redo().unwrap_err().status(), loaded.save()), (Status::NothingToRedo, end));
    }
}

/// Views and polls go on from where the last ones ended. A game that was just loaded has had none.
#[test]
fn what_was_asked_before_changes_no_view_or_poll() {
    for (seed, spec) in (0..).zip(["tausendeins(target=3000)", "quelle-heure(stock=all)", "dog-cards(players=3)"]) {
        for source in [Source::Seed(seed), Source::Host] {
            let (mut game, mut player) = (Game::new(spec, source).unwrap(), Player::new(seed, 0));
            for _ in 0..150 {
                match player.dice.below(8) {
                    0 => (0..player.dice.below(150)).for_each(|_| _ = game.undo()),
                    1 => (0..player.dice.below(150)).for_each(|_| _ = game.redo()),
                    2 => _ = (0..player.dice.below(200)).all(|_| player.step(&mut game)),
                    3 => game = game.clone(),
                    4 => _ = game.retract_chance(),
                    _ => _ = player.step(&mut game),
                }
                let (fresh, viewer) = (
                    Game::load(&game.save()).unwrap(),
                    player.dice.pick(invariants::viewers(&game).collect::<Vec<_>>().into_iter()),
                );
                let all = fresh.events(viewer, 0).unwrap();
                let cursor = all.len().saturating_sub(player.dice.below(40));
                assert_eq!(game.events(viewer, cursor).unwrap(), all[cursor..]);
                assert_eq!((game.view(viewer), game.revision(viewer)), (fresh.view(viewer), fresh.revision(viewer)));
            }
        }
    }
}

#[test]
fn a_poll_may_ask_for_a_view() {
    let mut game = Game::new("tausendeins", 1).unwrap();
    for _ in 0..3 {
        let (cursor, mut views) = (game.event_count(Seat(0)).unwrap(), Vec::new());
        crate::support::play_first(&mut game);
        game.poll_events(Seat(0), cursor, 1, |_| views.push(game.view(Seat(0)))).unwrap();
        assert_eq!(views, [game.view(Seat(0))]);
    }
}

#[test]
fn the_same_move_after_an_undo_meets_the_same_chance() {
    for (spec, source) in SPECS.iter().flat_map(|spec| [(spec, Source::Seed(4)), (spec, Source::Host)]) {
        let mut game = Player::new(1, 0).play(spec, source, 10);
        let mut player = Player::new(2, 0);
        for _ in 0..12 {
            let mv = player.choose(&game);
            game.apply(mv).unwrap();
            player.supply(&mut game);
            let after = game.record().unwrap();
            player.step(&mut game);
            game.undo().and_then(|()| game.undo()).and_then(|()| game.apply(mv)).unwrap();
            assert_eq!((game.record().unwrap(), game.chance_request()), (after, None));
            assert!(source == Source::Host || !game.can_redo());
        }
    }
}

#[test]
fn a_move_reveals_to_those_who_see_a_hidden_card() {
    let revealed = |name: &str, moves: &[&str]| {
        let mut game = start(case(name, json!({})));
        play(&mut game, moves);
        game.revealed().iter().map(|seat| seat.0).collect::<Vec<_>>()
    };
    let tricks = "any card answers while the stock lasts";
    assert!(revealed(tricks, &[]).is_empty());
    assert_eq!(revealed(tricks, &["play TC"]), [1]);
    assert_eq!(revealed(tricks, &["play TC", "play KC"]), [0, 1]);
    assert_eq!(revealed("an emptied hand draws at once", &["take 1"]), [0, 1]);
    assert!(revealed("an emptied hand draws at once", &["take 1", "place 2"]).is_empty());
    assert_eq!(revealed("a look offers the top seven", &["look"]), [0, 1]);
    assert_eq!(revealed("a fetch draws nothing more", &["fetch joker"]), [1]);
}

#[test]
fn polls_of_any_size_give_the_same_events() {
    let game = Player::new(3, 0).play("dog-cards(players=3)", 3, 700);
    for viewer in [Seat(2).into(), Viewer::Referee] {
        let all = game.events(viewer, 0).unwrap();
        for most in [1, 7, 500] {
            let (mut polled, mut cursor) = (Vec::new(), 0);
            while cursor < all.len() {
                cursor = game.poll_events(viewer, cursor, most, &mut |event| polled.push(event)).unwrap();
            }
            assert_eq!(polled, all);
        }
        assert_eq!(game.events(viewer, all.len() + 1).unwrap_err().status(), Status::BadArgument);
    }
}

#[test]
fn a_loaded_game_goes_on_exactly_as_the_original() {
    for (moves, spec) in (0..60).zip(SPECS.iter().cycle()) {
        let mut game = Player::new(moves, 3).play(spec, moves, moves as usize);
        let mut loaded = Game::load(&game.save()).unwrap();
        for game in [&mut game, &mut loaded] {
            let mut player = Player::new(9, 0);
            (0..150).all(|_| player.step(game));
        }
        assert_eq!((snapshot(&loaded), loaded.events(Seat(1), 0)), (snapshot(&game), game.events(Seat(1), 0)));
    }
}

#[test]
fn any_cut_or_flipped_byte_of_a_save_is_refused() {
    let save = Player::new(1, 0).play("quelle-heure", 1, 40).save();
    let refused = |bytes: &[u8]| assert_eq!(Game::load(bytes).unwrap_err().status(), Status::BadSave);
    for index in 0..save.len() {
        refused(&save[..index]);
        refused(&[&save[..index], &save[index + 1..]].concat());
        for bit in 0..8 {
            refused(&[&save[..index], &[save[index] ^ 1 << bit], &save[index + 1..]].concat());
        }
    }
    refused(&[&save[..], &[0]].concat());
}

/// Changes a save and makes its checksum good again.
fn forged(save: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> pioche::Error {
    let mut bytes = save[..save.len() - 4].to_vec();
    change(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Game::load(&bytes).unwrap_err()
}

#[test]
fn a_newer_save_is_refused_as_newer_and_a_forged_one_as_damaged() {
    let game = Player::new(1, 0).play("tausendeins", 1, 1);
    assert_eq!(forged(&game.save(), |bytes| bytes[4] = 3).status(), Status::NewerVersion);
    let illegal =
        (0..24).find(|&mv| Game::new("tausendeins", 1).unwrap().legal_moves().all(|legal| legal.0 != mv)).unwrap();
    let error = forged(&game.save(), |bytes| *bytes.last_mut().unwrap() = illegal as u8);
    assert!(error.status() == Status::BadSave && error.to_string().contains("You do not hold"), "{error}");
}

#[test]
fn the_longest_game_that_the_options_allow_saves_loads_and_records() {
    let (mut game, mut player) =
        (Game::new("dog-cards(players=4,max_turns=100000)", Source::Host).unwrap(), Player::new(1, 0));
    player.supply(&mut game);
    while game.turn().is_some() {
        let is_lay = |&mv: &pioche::Move| game.spec().action(Seat(0), mv).unwrap().verb == "lay";
        game.apply(player.dice.pick(game.legal_moves().filter(|mv| !is_lay(mv)))).unwrap();
        player.supply(&mut game);
    }
    assert_eq!(game.view(Seat(0)).unwrap().turns_played, 100_000);
    assert_eq!(Game::load(&game.save()).unwrap().position(), game.position());
    assert_eq!(Game::from_record(game.record().unwrap()).unwrap().position(), game.position());
}
