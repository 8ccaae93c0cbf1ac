//! What must hold of followers. The fuzzers use this too.

use pioche::{Bot, Budget, Game, Language, Level, Move, Spot, Viewer, Words};
use std::fmt::Write;

pub fn follow(table: &Game, viewer: impl Into<Viewer>) -> Game {
    Game::follow(&table.update_for(viewer, None).unwrap()).unwrap()
}

/// What the table sends a follower that asks.
pub fn update(table: &Game, follower: &Game) -> Vec<u8> {
    table.update_for(follower.viewer(), Some(follower.revision(follower.viewer()).unwrap())).unwrap()
}

pub fn catch_up(table: &Game, follower: &mut Game) {
    follower.receive(&update(table, follower)).unwrap();
}

/// Bytes with their checksum made good.
pub fn sealed(bytes: &[u8]) -> Vec<u8> {
    let body = &bytes[..bytes.len().saturating_sub(4)];
    [body, &crc32fast::hash(body).to_le_bytes()].concat()
}

/// What a screen asks at each frame.
pub fn glance(game: &Game, viewer: Viewer) -> String {
    let moves: Vec<_> = game.legal_moves().filter(|_| game.turn().map(Viewer::Seat) == Some(viewer)).collect();
    let (view, count, revision) = (game.view(viewer).unwrap(), game.event_count(viewer), game.revision(viewer));
    format!("{view:?} {count:?} {revision:?} {moves:?} {:?} {:?}", game.turn(), game.outcome())
}

/// All that a game will tell a viewer, but for a review.
pub fn answers(game: &Game, viewer: Viewer, seed: u64) -> String {
    let (words, mut text) = (Words::new(game.spec(), Language::German), glance(game, viewer));
    let json = [game.view_json(viewer, Some(&words)), game.events_json(viewer, 0, Some(&words))].map(Result::unwrap);
    _ = write!(text, "{json:?} {} {:?}", words.table(&game.view(viewer).unwrap()), game.update_for(viewer, None));
    let Some(seat) = viewer.seat() else { return text };

    let mut observation = vec![0.0; game.spec().observation_size()];
    game.observe(seat, &mut observation).unwrap();
    let sample = game.resample(seat, seed).map(|sample| sample.save());
    _ = write!(text, "{:?}", game.information_key(seat));
    _ = write!(text, "{observation:?} {sample:?} {:?} {:?}", game.check_turn(seat), game.parse_move("meld AH"));
    if game.turn() != Some(seat) {
        return text;
    }
    for mv in (0..=game.spec().game().move_count as u32).map(Move) {
        _ = write!(text, "{:?}", game.check_move(mv, Language::French));
    }
    let spots: Vec<Spot> = game.spec().zones().flat_map(|(zone, _)| [zone.at(0), zone.at(seed as u8 % 7)]).collect();
    for (&from, &to) in spots.iter().flat_map(|from| spots.iter().map(move |to| (from, to))).step_by(3) {
        _ = write!(text, "{:?}", game.aim(None, from, to, Language::English));
    }
    for &level in Level::ALL {
        let mut bot = Bot::new(level, seed, Budget::iterations(if level == Level::Ismcts { 2 } else { 24 })).unwrap();
        _ = write!(text, "{:?} {:?}", bot.choose(game).unwrap(), bot.hints());
    }
    text
}

/// A follower that has taken any bytes at all answers each call without a panic, and saves and loads.
pub fn check_sound(follower: &Game, seed: u64) {
    let (viewer, loaded) = (follower.viewer(), Game::load(&follower.save()).unwrap());
    assert_eq!(answers(&loaded, viewer, seed), answers(follower, viewer, seed));
    assert_eq!(glance(&follow(follower, viewer), viewer), glance(follower, viewer));
    if let Some(seat) = viewer.seat() {
        _ = Bot::new(Level::Expert, seed, Budget::iterations(1)).unwrap().review(follower, seat);
    }
}
