//! Batches and playouts.

use pioche::{Batch, BatchOutput, BatchSettings, GAMES, Game, Level, Move, Seat, Spec, Status, playouts};

#[derive(Clone, Debug, PartialEq)]
struct Buffers {
    masks: Vec<u8>,
    observations: Vec<f32>,
    seats: Vec<i32>,
    rewards: Vec<f32>,
    done: Vec<u8>,
}

impl Buffers {
    fn of(batch: &Batch) -> Buffers {
        let (spec, games) = (batch.spec(), batch.games());
        let mut buffers = Buffers {
            masks: vec![9; games * spec.game().move_count],
            observations: vec![9.0; games * spec.observation_size()],
            seats: vec![9; games],
            rewards: vec![9.0; games * usize::from(spec.players())],
            done: vec![9; games],
        };
        batch.observe(buffers.output()).unwrap();
        buffers
    }

    fn output(&mut self) -> BatchOutput<'_> {
        let mut output = BatchOutput::default();
        (output.masks, output.observations, output.seats) = (&mut self.masks, &mut self.observations, &mut self.seats);
        (output.rewards, output.done) = (&mut self.rewards, &mut self.done);
        output
    }

    fn step(&mut self, batch: &mut Batch, restart: bool) -> Vec<Move> {
        let mut moves = vec![Move(0); batch.games()];
        batch.random_moves(&mut moves).and_then(|()| batch.step(&moves, restart, self.output())).unwrap();
        moves
    }
}

fn batch(spec: &str, games: usize, change: impl FnOnce(&mut BatchSettings)) -> pioche::Result<Batch> {
    let mut settings = BatchSettings::new(games, 3);
    change(&mut settings);
    Batch::new(spec.parse()?, settings)
}

#[test]
fn a_game_of_a_batch_is_the_single_game_of_its_seed() {
    let short = ["tausendeins(target=0)", "quelle-heure(players=3,max_turns=25)", "dog-cards(players=4,max_turns=150)"];
    for (spec, restart) in GAMES.iter().map(|game| (game.name, false)).chain(short.map(|spec| (spec, true))) {
        let mut batch = batch(spec, 1, |_| ()).unwrap();
        let (mut game, mut buffers) = (Game::new(spec, batch.seed_of(0).unwrap()).unwrap(), Buffers::of(&batch));
        for _ in 0..400 {
            let (mv, was_over) = (buffers.step(&mut batch, restart)[0], game.turn().is_none());
            assert_eq!(game.apply(mv).is_err(), was_over);
            let reward = |seat| game.outcome().filter(|_| !was_over).map_or(0.0, |outcome| outcome.reward(Seat(seat)));
            assert!(buffers.rewards.iter().copied().eq((0..game.spec().players()).map(reward)));
            assert_eq!(
                buffers.done[0],
                game.outcome().map_or(0, |outcome| if outcome.ending == "turn_limit" { 2 } else { 1 })
            );
            if restart && game.turn().is_none() {
                assert_ne!(game.source(), batch.seed_of(0).unwrap().into());
                game = Game::new(spec, batch.seed_of(0).unwrap()).unwrap();
            }
            let mut observation = vec![0.0; game.spec().observation_size()];
            game.turn().inspect(|&seat| game.observe(seat, &mut observation).unwrap());
            assert_eq!(
                (&buffers.observations, buffers.seats[0]),
                (&observation, game.turn().map_or(-1, |seat| seat.0.into()))
            );
            assert!(
                (0..)
                    .zip(&buffers.masks)
                    .all(|(mv, &flag)| flag == u8::from(game.legal_moves().any(|legal| legal.0 == mv)))
            );
        }
    }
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
fn playouts_add_up_however_they_are_split() {
    let spec = Spec::parse("tausendeins(target=0)").unwrap();
    let [whole, first, second] =
        [(0..500, 1), (0..130, 2), (130..500, 3)].map(|(games, n)| playouts(spec, games, 1, n).unwrap());
    assert_eq!((whole.games, whole.moves, whole.wins[0] + whole.wins[1] + whole.draws), (500, 500 * 24, 500));
    assert_eq!(whole.wins[0], first.wins[0] + second.wins[0]);
    let cut = playouts("dog-cards(max_turns=9)".parse().unwrap(), 0..70, 1, 1).unwrap();
    assert_eq!((cut.draws, cut.truncated), (70, 70));
}
