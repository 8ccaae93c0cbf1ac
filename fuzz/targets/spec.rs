//! Any text as a spec.
#![no_main]

use pioche::{Game, Spec};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = Game::new(text, text.len() as u64) {
        assert_eq!(Spec::parse(&game.spec().to_string()), Ok(game.spec()));
        pioche_fuzz::exercise(game, text.as_bytes());
    }
});
