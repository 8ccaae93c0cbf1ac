//! All that a game can say, it says in every language.

use crate::support::{Player, case, every_spec, invariants, play, polish, start};
use pioche::{Card, Event, Game, Language, Seat, Seats, Spec, Viewer, Voice, Words, Zone};
use serde_json::{Value, json};

/// A missing phrase, or a placeholder that nothing fills, is left in braces.
fn assert_worded(value: &Value) {
    match value {
        Value::String(text) => assert!(!text.is_empty() && !text.contains(['{', '}']), "{text:?}"),
        Value::Array(items) => items.iter().for_each(assert_worded),
        Value::Object(fields) => {
            fields.iter().filter(|(key, _)| *key != "rank").for_each(|(_, value)| assert_worded(value))
        }
        _ => {}
    }
}

#[test]
fn no_translation_is_missing() {
    let parse = |text: String| serde_json::from_str::<Value>(&text).unwrap();
    let polish = polish();
    let voices: Vec<Voice> = Language::ALL.iter().map(|&language| language.into()).chain([(&polish).into()]).collect();
    for voice in &voices {
        let catalogue = parse(voice.catalogue_json());
        assert!(
            catalogue
                .as_array()
                .unwrap()
                .iter()
                .all(|game| game["title"].is_string() && game["how_to_play"].is_string())
        );
        assert_worded(&catalogue);
    }
    for (seed, spec) in (0..).zip(every_spec()) {
        let mut game = Player::new(seed, 8).play(&spec, seed, 300);
        if game.undo().is_ok() && seed % 4 < 2 {
            if seed % 4 == 0 { game.resign(Seat(0)) } else { game.abandon() }.unwrap();
        } else {
            _ = game.redo();
        }
        let words = Words::in_voice(game.spec(), voices[seed as usize / 2 % 4]);
        assert_worded(&words.how_to_play().into());
        assert_worded(&parse(game.events_json(Seat(1), 0, Some(&words)).unwrap()));
        for _ in 0..4 {
            for viewer in invariants::viewers(&game) {
                assert_worded(&parse(game.view_json(viewer, Some(&words)).unwrap()));
                assert!(!words.table(&game.view(viewer).unwrap()).contains('{'));
            }
            _ = game.undo();
        }
    }
}

#[test]
fn a_taken_hour_is_announced_as_the_game_asks() {
    let mut game = start(case("seat 0 takes from the last seat", json!({})));
    play(&mut game, &["take 3"]);
    let events = game.events(Viewer::Spectator, 0).unwrap();
    let notice = events.iter().find(|event| matches!(event, Event::Notice { .. })).unwrap();
    let said: Vec<_> = Language::ALL.iter().map(|&language| Words::new(game.spec(), language).event(notice)).collect();
    assert_eq!(said, ["It is 14 o'clock.", "Es ist 14 Uhr.", "Il est 14 heures."]);
}

#[test]
fn a_host_gets_the_listed_phrases_and_no_others() {
    let phrase = |key| Language::German.phrase(pioche::GAMES[0], key).map_err(|error| error.status());
    assert_eq!((phrase("label.trump"), phrase("suit.H")), (Ok("Trumpf"), Ok("Herz")));
    for key in ["", "label", "label.nothing", "rule.must_beat", "option.players"] {
        assert_eq!(phrase(key), Err(pioche::Status::BadArgument), "{key}");
    }
}

#[test]
fn there_are_no_words_for_what_the_game_lacks() {
    let words = Words::new("tausendeins".parse().unwrap(), Language::English);
    assert_eq!(words.card(Card(14)).unwrap(), "king of hearts");
    assert!(words.seat(Seat(1)).is_ok() && words.zone(Zone(5)).is_ok());
    assert!(words.card(Card(24)).is_err() && words.seat(Seat(2)).is_err() && words.zone(Zone(6)).is_err());
    assert!([Seat(9)].into_iter().collect::<Seats>().is_empty());
}

#[test]
fn a_name_stays_text() {
    let mut game = start(case("a team wins with both rows, whoever lays the last card", json!({})));
    play(&mut game, &["lay 14 on 1a"]);
    let words = Words::new(game.spec(), Language::German).with_names(&["", "{b} \"Zoë\"", ""]);
    let expected = "{b} \"Zoë\" und Spieler 4 gewinnen. Beide Reihen sind fertig.";
    assert_eq!(words.outcome(game.outcome().unwrap()), expected);
    let view: Value = serde_json::from_str(&game.view_json(Viewer::Spectator, Some(&words)).unwrap()).unwrap();
    assert_eq!(view["status"], expected);
}

#[test]
fn a_language_may_have_a_region() {
    assert_eq!(Language::parse("DE-at"), Ok(Language::German));
    assert!(Language::parse("it").unwrap_err().to_string().contains("en, de, fr"));
}

#[test]
fn a_language_or_a_level_reads_back_as_it_is_shown() {
    Language::ALL.iter().for_each(|&language| assert_eq!(language.to_string().parse(), Ok(language)));
    pioche::Level::ALL.iter().for_each(|&level| assert_eq!(level.to_string().parse(), Ok(level)));
}

/// The sentence for the last move, as a spectator hears it.
fn told(game: &mut Game, text: &str, language: Language) -> String {
    let cursor = game.event_count(Viewer::Spectator).unwrap();
    play(game, &[text]);
    let words = Words::new(game.spec(), language).with_names(&["Mila", "Ben"]);
    words.events(&game.events(Viewer::Spectator, cursor).unwrap()).swap_remove(0)
}

#[test]
fn a_move_is_told_with_whose_row_it_was_and_which_card_it_took() {
    let market = json!(["2", "3", "4", "5", "6", "7", "8", "9", "10", "12", "13", "14", "joker"]);
    let hands = json!([["13", "robber", "1/11", "7", "2", "2", "2"], ["3", "3", "3", "3", "4", "4", "4"]]);
    let table = json!({"game": "dog-cards", "hands": hands, "market": market, "rows": {"1a": ["1/11", "joker"]}});
    for (text, language, sentence) in [
        ("buy 13 with 13", Language::English, "Mila buys the joker from the market, and pays with the 13."),
        ("buy 2 with 2", Language::German, "Mila kauft die 3 aus der Auslage und bezahlt mit der 2."),
        ("rob 1a", Language::English, "Mila uses a robber to take the joker from Ben's row A."),
        ("rob 1a", Language::German, "Mila raubt den Joker aus der Reihe A von Ben."),
        ("lay 1/11 on 0b", Language::French, "Mila pose le 1/11 sur sa rangée B."),
    ] {
        assert_eq!(told(&mut start(table.clone()), text, language), sentence);
    }
    let mut game = start(table);
    let words = Words::new(game.spec(), Language::English).with_names(&["Mila", "Ben"]);
    let offers = [0, 1].map(|seat| words.offer(Seat(seat), game.parse_move("rob 1a").unwrap()).unwrap());
    assert_eq!(offers, ["Rob Ben's row A", "Rob your row A"]);
    play(&mut game, &["look"]);
    let pick = game.notation(game.legal_moves().next().unwrap()).unwrap();
    assert_eq!(told(&mut game, &pick, Language::English), "Mila picks a card.");

    let mut game = start(case("a double cannot be placed", json!({})));
    assert!(told(&mut game, "pass", Language::English).starts_with("Mila cannot use 12 o'clock"));
}

#[test]
fn french_elides_before_a_name_that_starts_with_a_vowel() {
    let game = Game::new("tausendeins", 1).unwrap();
    for (name, of) in [("Élise", "d'Élise"), ("Yves", "d'Yves"), ("Yann", "de Yann"), ("Ben", "de Ben")] {
        let status = Words::new(game.spec(), Language::French).with_names(&[name]).status(&game.view(Seat(1)).unwrap());
        assert_eq!(status, format!("C'est au tour {of}."));
    }
}

#[test]
fn people_count_from_one() {
    let seats =
        Language::ALL.iter().map(|&language| Words::new("tausendeins".parse().unwrap(), language).seat(Seat(0)));
    assert_eq!(seats.map(Result::unwrap).collect::<Vec<_>>(), ["Player 1", "Spieler 1", "Joueur 1"]);
}

#[test]
fn the_status_says_why_a_row_of_hours_has_not_won_and_why_an_hour_cannot_be_placed() {
    for (name, own, others) in [
        (
            "a swap that orders a full row wins",
            "Your row is full, but out of order",
            "Mila's row is full, but out of order",
        ),
        ("a full row with a ghost takes and passes", "while you hold a ghost", "Mila still holds a ghost"),
        ("a double cannot be placed", "Your row has 12 o'clock already", "Mila's row has 12 o'clock already"),
    ] {
        let game = start(case(name, json!({})));
        let words = Words::new(game.spec(), Language::English).with_names(&["Mila", "Ben"]);
        let status = |viewer: Viewer| words.status(&game.view(viewer).unwrap());
        assert!(status(Seat(0).into()).contains(own), "{}", status(Seat(0).into()));
        assert!(status(Seat(1).into()).contains(others) && status(Viewer::Spectator).contains(others), "{name}");
    }
    let game = start(case("an emergency may be used or not", json!({})));
    let status = Words::new(game.spec(), Language::English).status(&game.view(Seat(0)).unwrap());
    assert_eq!(status, "Take a card from your neighbour.");
}

/// Mila is a swap from winning. Ben's row is out of order, Zoe holds a ghost, and Tom's row has a gap.
fn three_full_rows(turns_played: u32) -> Game {
    start(json!({
        "game": "quelle-heure", "options": {"players": 4}, "turn": 0, "turns_played": turns_played,
        "hands": [["20"], ["21"], ["22", "ghost"], ["22", "ghost"]],
        "rows": [
            ["7", "6", "8", "9", "10", "11", "12"],
            ["7", "6", "8", "9", "10", "11", "12"],
            ["13", "14", "15", "16", "17", "18", "19"],
            ["13", "14", "15", "16", "17", "18", null],
        ],
        "stock": [], "box": ["19", "20", "21"], "taken": null, "shifted": false,
    }))
}

fn status_for(game: &Game, viewer: impl Into<Viewer>, voice: Voice) -> String {
    Words::in_voice(game.spec(), voice).with_names(&["Mila", "Ben", "Zoe", "Tom"]).status(&game.view(viewer).unwrap())
}

#[test]
fn the_last_status_says_why_each_other_full_row_has_not_won() {
    let (mut game, polish) = (three_full_rows(10), polish());
    play(&mut game, &["swap 1 with 2"]);
    let won = "Mila wins. All seven hours are in order.";
    let (ben, zoe) = ("Ben's row is full, but out of order.", "Zoe's row is in order, but Zoe still holds a ghost.");
    for (viewer, others) in [
        (Viewer::Spectator, [ben, zoe]),
        (Seat(0).into(), [ben, zoe]),
        (Seat(1).into(), ["Your row is full, but out of order.", zoe]),
        (Seat(2).into(), ["Your row is in order, but you still hold a ghost.", ben]),
    ] {
        assert_eq!(status_for(&game, viewer, Language::English.into()), format!("{won} {}", others.join(" ")));
        let follower = Game::follow(&game.update_for(viewer, None).unwrap()).unwrap();
        for voice in Language::ALL.iter().map(|&language| language.into()).chain([Voice::from(&polish)]) {
            let status = status_for(&game, viewer, voice);
            assert!(status.matches('.').count() == 4 && !status.contains(['{', '}']), "{status}");
            assert_eq!(status_for(&follower, viewer, voice), status);
        }
    }
}

#[test]
fn full_rows_are_explained_when_the_turns_run_out_but_not_when_the_game_is_stopped() {
    let status = |game: &Game| status_for(game, Seat(3), Language::English.into());
    let mut game = three_full_rows(499);
    play(&mut game, &["swap 3 with 4"]);
    assert!(
        status(&game).starts_with("Nobody wins. There are no turns left. Mila's row is full, but out of order. Ben")
    );
    game.undo().unwrap();
    game.abandon().unwrap();
    assert_eq!(status(&game), "Nobody wins. The game was called off.");
}

#[test]
fn how_to_play_follows_every_option_that_changes_a_rule() {
    let rules = |spec: &str, language| Words::new(Spec::parse(spec).unwrap(), language).how_to_play();
    for &language in Language::ALL {
        for spec in [
            "tausendeins(target=0) (target=501) (melds=order) (follow=suit)",
            "quelle-heure(placing=ordered) (stock=all) (stock=none) (max_turns=9)",
            "dog-cards(players=4) (joker_starts=false) (thirteen_starts=true) (complete_rows=cleared) (max_turns=9)",
        ] {
            let (name, options) = spec.split_at(spec.find('(').unwrap());
            let texts = options.split(' ').chain([""]).map(|option| rules(&format!("{name}{option}"), language));
            assert_eq!(texts.collect::<std::collections::HashSet<_>>().len(), options.split(' ').count() + 1);
        }
    }
    let text = rules("tausendeins(target=501)", Language::English);
    assert!(text.contains("more than 501 points") && text.contains("100 points in clubs, 80 in spades"), "{text}");
    assert!(rules("tausendeins(melds=order)", Language::English).contains("40 points, the second 60"));
    let in_catalogue = Voice::from(Language::French).phrase(pioche::GAMES[0], "how_to_play");
    assert_eq!(in_catalogue, Ok(rules("tausendeins", Language::French)));
}
