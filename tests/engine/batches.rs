//! The steps of a batch, and what they write.

use crate::support::buffers::Buffers;
use crate::support::seats;
use pioche::{Batch, BatchSettings, GAMES, Game, Level, Move, Seat, Status, Viewer};

fn batch(spec: &str, games: usize, change: impl FnOnce(&mut BatchSettings)) -> pioche::Result<Batch> {
    let mut settings = BatchSettings::new(games, 3);
    change(&mut settings);
    Batch::new(spec.parse()?, settings)
}

fn observations(game: &Game, seat: Option<Seat>) -> (Vec<f32>, Vec<u8>) {
    let (mut floats, mut bytes) = (vec![0.0; game.spec().observation_size()], vec![0; game.spec().observation_size()]);
    seat.inspect(|&seat| {
        game.observe(seat, &mut floats).and_then(|()| game.observe_compact(seat, &mut bytes)).unwrap()
    });
    (floats, bytes)
}

#[test]
fn a_game_of_a_batch_is_the_single_game_of_its_seed() {
    let short = ["tausendeins(target=0)", "quelle-heure(players=3,max_turns=25)", "dog-cards(players=4,max_turns=150)"];
    let mut cut_off = 0;
    for (spec, restart) in GAMES.iter().map(|game| (game.name, false)).chain(short.map(|spec| (spec, true))) {
        let mut batch = batch(spec, 1, |_| ()).unwrap();
        let (mut game, mut buffers) = (Game::new(spec, batch.seed_of(0).unwrap()).unwrap(), Buffers::of(&batch));
        let mut last = (buffers.last.clone(), buffers.compact_last.clone());
        for _ in 0..400 {
            let (mv, was_over) = (buffers.step(&mut batch, restart)[0], game.turn().is_none());
            assert_eq!(game.apply(mv).is_err(), was_over);
            let reward = |seat| game.outcome().filter(|_| !was_over).map_or(0.0, |outcome| outcome.reward(Seat(seat)));
            assert!(buffers.rewards.iter().copied().eq((0..game.spec().players()).map(reward)));
            assert_eq!(
                buffers.done[0],
                game.outcome().map_or(0, |outcome| if outcome.ending == "turn_limit" { 2 } else { 1 })
            );
            assert_eq!(buffers.scores, game.view(Viewer::Referee).unwrap().scores());
            if !was_over && buffers.done[0] == 2 {
                let (floats, bytes): (Vec<_>, Vec<_>) =
                    seats(&game).map(|seat| observations(&game, Some(seat))).unzip();
                (last, cut_off) = ((floats.concat(), bytes.concat()), cut_off + 1);
            }
            assert_eq!((&buffers.last, &buffers.compact_last), (&last.0, &last.1));
            if restart && game.turn().is_none() {
                assert_ne!(game.source(), batch.seed_of(0).unwrap().into());
                game = Game::new(spec, batch.seed_of(0).unwrap()).unwrap();
            }
            assert_eq!((buffers.observations.clone(), buffers.compact.clone()), observations(&game, game.turn()));
            assert_eq!(buffers.seats[0], game.turn().map_or(-1, |seat| seat.0.into()));
            assert!(
                (0..)
                    .zip(&buffers.masks)
                    .all(|(mv, &flag)| flag == u8::from(game.legal_moves().any(|legal| legal.0 == mv)))
            );
        }
    }
    assert!(cut_off > 2);
}

#[test]
fn bots_take_their_seats_and_threads_change_nothing() {
    let [one, three] = [1, 3].map(|threads| {
        let seat_bots = |settings: &mut BatchSettings| {
            (settings.bots[0], settings.bots[2], settings.threads) = (Some(Level::Medium), Some(Level::Easy), threads);
        };
        let mut batch = batch("quelle-heure(players=3)", 300, seat_bots).unwrap();
        let (mut buffers, mut lead) = (Buffers::of(&batch), 0.0);
        for _ in 0..60 {
            buffers.step(&mut batch, true);
            assert!(buffers.seats.iter().all(|&seat| seat == 1));
            lead += buffers.rewards.chunks(3).map(|rewards| rewards[0] - rewards[1]).sum::<f32>();
        }
        assert!(lead > 50.0, "the medium bot leads random moves by {lead}");
        buffers
    });
    assert_eq!(one, three);
}

#[test]
fn an_illegal_move_names_its_game_and_changes_none() {
    let mut batch = batch("quelle-heure", 5, |_| ()).unwrap();
    let before = Buffers::of(&batch);
    let mut buffers = before.clone();
    let error = batch.step(&[Move(0), Move(1), Move(2), Move(7), Move(999)], true, buffers.output()).unwrap_err();
    assert_eq!((error.status(), error.offset(), error.rule()), (Status::IllegalMove, Some(3), Some("no_such_card")));
    assert!(buffers == before && Buffers::of(&batch) == before);

    assert_eq!(batch.step(&[Move(0); 4], true, buffers.output()).unwrap_err().status(), Status::BadArgument);
    buffers.rewards.pop();
    assert!(batch.step(&[Move(0); 5], true, buffers.output()).unwrap_err().to_string().contains("rewards"));
}

#[test]
fn impossible_settings_are_refused() {
    let status = |games, change: fn(&mut BatchSettings)| batch("tausendeins", games, change).err().unwrap().status();
    assert_eq!(status(usize::MAX, |_| ()), Status::OutOfMemory);
    assert_eq!(status(0, |_| ()), Status::BadArgument);
    assert_eq!(status(1, |settings| settings.threads = 0), Status::BadArgument);
    assert_eq!(status(1, |settings| settings.bots[2] = Some(Level::Easy)), Status::BadSeat);
    assert_eq!(status(1, |settings| settings.bots[..2].fill(Some(Level::Easy))), Status::BadArgument);
}

#[test]
fn an_illegal_move_is_found_first_in_order_by_any_number_of_threads() {
    let mut batch = batch("quelle-heure", 5000, |settings| settings.threads = 2).unwrap();
    let moves: Vec<_> = (0..5000).map(|index| Move(if index % 1500 == 1499 { 7 } else { 0 })).collect();
    assert_eq!(batch.step(&moves, true, Default::default()).unwrap_err().offset(), Some(1499));
}
