//! Any bytes as a position.
#![no_main]

use pioche::{Game, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = if bytes.len().is_multiple_of(4) { Source::Host } else { Source::Seed(1) };
    if let Ok(game) = Game::from_position(bytes, source) {
        pioche_fuzz::exercise(game, bytes);
    }
});
