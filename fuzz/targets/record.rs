//! Any bytes as a record.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(game) = pioche::Game::from_record(bytes) {
        pioche_fuzz::exercise(game, bytes);
    }
});
