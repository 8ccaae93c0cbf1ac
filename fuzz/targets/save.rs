//! Any bytes as a save, with the checksum made good.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let body = &bytes[..bytes.len().saturating_sub(4)];
    if let Ok(mut game) = pioche::Game::load(&[body, &crc32fast::hash(body).to_le_bytes()].concat()) {
        _ = game.redo();
        pioche_fuzz::exercise(game, bytes);
    }
});
