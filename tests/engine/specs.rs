//! Specs as people type them.

use pioche::{Spec, Status};

#[test]
fn the_options_bound_the_length_of_a_game() {
    let specs = ["tausendeins(target=0)", "tausendeins", "quelle-heure(max_turns=7)", "dog-cards(max_turns=9)"];
    assert_eq!(specs.map(|spec| Spec::parse(spec).unwrap().most_moves()), [24, 17 * 24, 14, 18]);
}

#[test]
fn a_spec_forgives_case_and_spaces_and_shows_only_what_differs() {
    for typed in [
        "dog-cards(players=4,complete_rows=cleared)",
        " DOG-CARDS ( Complete_Rows = CLEARED , Players = 4 , ) \r\n",
        "\u{feff}Dog Cards(players=4,\u{a0}complete rows='cleared',joker_starts=True)",
    ] {
        assert_eq!(Spec::parse(typed).unwrap().to_string(), "dog-cards(players=4,complete_rows=cleared)");
    }
    assert_eq!(Spec::parse("tausendeins()").unwrap().to_string(), "tausendeins");
}

#[test]
fn a_bad_spec_gets_its_own_status_its_cause_and_its_offset() {
    for (text, status, cause, offset) in [
        ("skat", Status::UnknownGame, "tausendeins, quelle-heure, dog-cards", 0),
        ("", Status::UnknownGame, "unknown game \"\"", 0),
        ("tausendeins(trumps=1)", Status::UnknownOption, "players, target, melds, follow", 12),
        ("tausendeins(players=3)", Status::BadOptionValue, "players must be 2, not \"3\"", 12),
        ("tausendeins(target=100001)", Status::BadOptionValue, "from 0 to 100000", 12),
        ("tausendeins(target=4294967296)", Status::BadOptionValue, "from 0 to 100000", 12),
        ("dog-cards(max_turns=0)", Status::BadOptionValue, "from 1 to 100000", 10),
        ("dog-cards(joker_starts=1)", Status::BadOptionValue, "false or true", 10),
        ("dog-cards(players=2, PLAYERS=2)", Status::DuplicateOption, "players is given twice", 21),
        ("dog-cards(players)", Status::BadSpec, "option=value", 10),
        ("dog-cards(players=2", Status::BadSpec, "must end with", 19),
    ] {
        let error = Spec::parse(text).unwrap_err();
        assert_eq!((error.status(), error.offset()), (status, Some(offset)), "{text}");
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(Spec::parse(&" ".repeat(5000)).unwrap_err().status(), Status::TooLarge);
}

#[test]
fn a_message_quotes_the_users_text_short_and_without_control_characters() {
    let message = Spec::parse(&format!("\u{1b}[2J\u{202e}{}", "x".repeat(500))).unwrap_err().to_string();
    assert!(message.len() < 200 && message.is_ascii() && !message.contains('\u{1b}'), "{message}");
}
