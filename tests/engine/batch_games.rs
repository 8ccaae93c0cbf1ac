//! The games of a batch: where they start, and copying, taking out and storing them.

use crate::support::buffers::Buffers;
use crate::support::follower::{follow, sealed};
use crate::support::{Dice, Player, few_specs, seats};
use pioche::{Batch, BatchSettings, Game, Level, Seat, Source, Status, Viewer};

fn settings(games: usize) -> BatchSettings {
    BatchSettings::new(games, 3)
}

fn taken_out(batch: &Batch) -> Vec<Game> {
    (0..batch.games()).map(|index| batch.game(index).unwrap()).collect()
}

fn saves(games: &[Game]) -> Vec<Vec<u8>> {
    games.iter().map(Game::save).collect()
}

/// Steps a batch beside `games`, and holds each seat's observation to theirs.
fn assert_goes_on_as(batch: &mut Batch, mut games: Vec<Game>, steps: usize) {
    let mut buffers = Buffers::of(batch);
    for _ in 0..steps {
        for seat in seats(&games[0]) {
            batch.observe_seats(&vec![seat; games.len()], buffers.output()).unwrap();
            let mut expected = vec![0.0; buffers.observations.len()];
            let rows = expected.chunks_mut(batch.spec().observation_size());
            games.iter().zip(rows).for_each(|(game, row)| game.observe(seat, row).unwrap());
            assert!(buffers.observations == expected, "{}", batch.spec());
        }
        for (game, mv) in games.iter_mut().zip(buffers.step(batch, false)).filter(|(game, _)| game.turn().is_some()) {
            game.apply(mv).unwrap();
        }
        assert!(games.iter().map(|game| game.outcome().is_some()).eq(buffers.done.iter().map(|&done| done > 0)));
    }
    assert_eq!(saves(&taken_out(batch)), saves(&games));
}

/// One batch of each kind, some way into its games.
fn each_kind(spec: &str, seed: u64) -> [Batch; 3] {
    let games = [2, 3, 5].map(|moves| Player::new(seed, 5).play(spec, seed + moves as u64, moves));
    let mut with_bot = settings(3);
    with_bot.bots[1] = Some(Level::Medium);
    let deals = Batch::new(spec.parse().unwrap(), with_bot);
    [deals, Batch::from_games(&games, with_bot), Batch::from_resamples(&games[2], Seat(0), with_bot)].map(|batch| {
        let mut batch = batch.unwrap();
        let mut buffers = Buffers::of(&batch);
        (0..30).for_each(|_| _ = buffers.step(&mut batch, true));
        batch
    })
}

#[test]
fn games_go_on_in_a_batch_as_they_would_outside_it() {
    for (seed, spec) in (0..).zip(few_specs()) {
        let mut games =
            [0, 7, 140, 3, 3].map(|moves| Player::new(seed, 3).play(spec, seed + moves as u64, moves)).to_vec();
        games[3].resign(Seat(1)).unwrap();
        games[4] = games[4].resample(Seat(1), 1).unwrap();
        assert_goes_on_as(&mut Batch::from_games(&games, settings(0)).unwrap(), games, 150);
    }
}

#[test]
fn a_batch_of_resamples_holds_the_resamples_of_its_seeds() {
    for (seed, spec) in (0..).zip(few_specs()) {
        for moves in [0, 5, 40, 230] {
            let game = Player::new(seed, 3).play(spec, seed, moves);
            let mut batch = Batch::from_resamples(&game, Seat(1), settings(4)).unwrap();
            let of_follower = Batch::from_resamples(&follow(&game, Seat(1)), Seat(1), settings(4)).unwrap();
            let of_twin = Batch::from_resamples(&game.resample(Seat(1), 8).unwrap(), Seat(1), settings(4)).unwrap();
            assert!(batch.save() == of_follower.save() && batch.save() == of_twin.save(), "it has a secret");
            for _ in 0..2 {
                let samples =
                    (0..4).map(|index| game.resample(Seat(1), batch.seed_of(index).unwrap()).unwrap()).collect();
                assert_goes_on_as(&mut batch, samples, 25);
                batch.reset(&[0, 1, 2, 3]).unwrap();
            }
        }
    }
}

#[test]
fn a_game_starts_again_as_the_batch_began_it() {
    let games = [20, 22].map(|moves| Player::new(1, 5).play("tausendeins(target=0)", 1, moves));
    let mut batch = Batch::from_games(&games, settings(0)).unwrap();
    let mut buffers = Buffers::of(&batch);
    let ends: Vec<_> = (0..4).map(|_| (buffers.step(&mut batch, true), buffers.done.clone()).1).collect();
    assert_eq!(
        (ends, saves(&taken_out(&batch))),
        (vec![vec![0, 0], vec![0, 1], vec![0, 0], vec![1, 1]], saves(&games))
    );
    assert_eq!(batch.seed_of(0).unwrap_err().status(), Status::Unsupported);

    let [mut reset, mut restarted] = [(); 2].map(|()| Batch::new(games[0].spec(), settings(2)).unwrap());
    let untouched = reset.game(0).unwrap().save();
    reset.reset(&[1, 1]).unwrap();
    (0..24).for_each(|_| _ = buffers.step(&mut restarted, true));
    assert_eq!(saves(&taken_out(&reset)), [untouched, restarted.game(1).unwrap().save()]);
}

#[test]
fn copies_are_made_of_the_games_as_they_stood_and_then_go_their_own_ways() {
    for (seed, spec) in (0..).zip(few_specs()) {
        for mut batch in each_kind(spec, seed) {
            let before = saves(&taken_out(&batch));
            batch.copy_games(&[0, 1, 0], &[1, 0, 2]).unwrap();
            assert_eq!(saves(&taken_out(&batch)), [1, 0, 0].map(|index| before[index].clone()));
        }
    }
    let mut batch = Batch::new("dog-cards".parse().unwrap(), settings(2)).unwrap();
    Buffers::of(&batch).step(&mut batch, true);
    batch.copy_games(&[0], &[1]).unwrap();
    let copies = taken_out(&batch);
    assert_goes_on_as(&mut batch, copies, 300);
    assert_ne!(batch.game(0).unwrap().save(), batch.game(1).unwrap().save());
    batch.reset(&[0, 1]).unwrap();
    assert_ne!(batch.seed_of(0), batch.seed_of(1));
}

#[test]
fn a_loaded_batch_goes_on_as_the_saved_one_does() {
    for (seed, spec) in (0..).zip(few_specs()) {
        for mut batch in each_kind(spec, seed) {
            batch.copy_games(&[0], &[2]).unwrap();
            let mut loaded = Batch::load(&batch.save().unwrap()).unwrap();
            let (mut ours, mut theirs) = (Buffers::of(&batch), Buffers::of(&loaded));
            for _ in 0..60 {
                assert!(ours.step(&mut batch, true) == theirs.step(&mut loaded, true) && ours == theirs, "{spec}");
            }
            assert_eq!(loaded.save(), batch.save());
        }
    }
}

#[test]
fn a_damaged_batch_is_refused_or_is_sound() {
    let (mut dice, mut loaded) = (Dice(1), 0);
    for batch in ["tausendeins", "quelle-heure(players=3)"].into_iter().flat_map(|spec| each_kind(spec, 1)) {
        let save = batch.save().unwrap();
        assert_eq!(Batch::load(&save[..save.len() - 1]).unwrap_err().status(), Status::BadSave);
        for _ in 0..400 {
            let mut bytes = save.clone();
            match dice.below(3) {
                0 => bytes[dice.below(save.len())] = dice.below(256) as u8,
                1 => _ = bytes.remove(dice.below(save.len())),
                _ => bytes.truncate(dice.below(save.len())),
            }
            match Batch::load(&sealed(&bytes)) {
                Ok(mut batch) => {
                    Buffers::of(&batch).step(&mut batch, true);
                    assert_eq!(
                        saves(&taken_out(&Batch::load(&batch.save().unwrap()).unwrap())),
                        saves(&taken_out(&batch))
                    );
                    loaded += 1;
                }
                Err(error) => assert!(matches!(error.status(), Status::BadSave | Status::NewerVersion), "{error}"),
            }
        }
    }
    assert!(loaded > 20);
}

#[test]
fn games_that_a_batch_cannot_hold_are_named() {
    let game = Game::new("tausendeins", 1).unwrap();
    let refused =
        |other: Game| Batch::from_games([&game, &other], settings(0)).map_err(|it| (it.status(), it.offset())).err();
    assert_eq!(refused(Game::new("tausendeins(target=0)", 1).unwrap()), Some((Status::BadArgument, Some(1))));
    assert_eq!(refused(Game::new("tausendeins", Source::Host).unwrap()), Some((Status::Unsupported, Some(1))));
    assert_eq!(refused(follow(&game, Seat(0))), Some((Status::Secret, Some(1))));
    assert_eq!(Batch::from_games([], settings(1)).unwrap_err().status(), Status::BadArgument);
    let spectator = follow(&game, Viewer::Spectator);
    assert_eq!(Batch::from_resamples(&spectator, Seat(0), settings(1)).unwrap_err().status(), Status::Secret);

    let mut batch = Batch::from_games([&game, &game], settings(0)).unwrap();
    Buffers::of(&batch).step(&mut batch, true);
    let before = batch.save();
    let errors = [
        batch.reset(&[0, 2]),
        batch.copy_games(&[0, 2], &[1, 0]),
        batch.copy_games(&[0], &[]),
        batch.game(2).map(drop),
    ];
    assert!(
        errors.iter().all(|error| error.as_ref().unwrap_err().status() == Status::BadArgument)
            && batch.save() == before
    );
}
