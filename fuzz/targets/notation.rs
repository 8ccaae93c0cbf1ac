//! Any lines as moves, typed into each game in turn.
#![no_main]

use pioche::{GAMES, Game, Language};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for info in GAMES {
        let mut game = Game::new(info.name, 11).unwrap();
        for line in text.lines() {
            if let Ok(mv) = game.parse_move(line) {
                assert_eq!(game.parse_move(&game.notation(mv).unwrap()), Ok(mv));
            }
            match game.find_move(line, Language::ALL[line.len() % 3]) {
                Ok(mv) => game.apply(mv).unwrap(),
                Err(error) => assert_ne!(error.rule(), Some("not_allowed")),
            }
        }
        if game.can_undo() {
            pioche_fuzz::exercise(game, text.as_bytes());
        }
    }
});
