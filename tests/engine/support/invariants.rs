//! What must hold of any game at any moment. The conformance test, the soak and the fuzzers all check these.

use pioche::{Fact, Game, Language, Move, Seat, Slot, Source, Status, View, Viewer};

pub fn viewers(game: &Game) -> impl Iterator<Item = Viewer> + use<> {
    (0..game.spec().players()).map(|seat| Seat(seat).into()).chain([Viewer::Spectator, Viewer::Referee])
}

/// No card is made or lost, and there are legal moves exactly while there is a seat to move.
pub fn check_table(game: &Game) {
    let (view, deck) = (game.view(Viewer::Referee).unwrap(), game.spec().game().cards);
    let moves = game.legal_moves().count();
    assert!(moves <= pioche::MAX_MOVES && (moves > 0) == game.turn().is_some());
    if game.chance_request().is_some() {
        return assert!(game.turn().is_none() && game.outcome().is_none());
    }
    assert_eq!((view.turn, view.outcome), (game.turn(), game.outcome()));
    assert_ne!(game.turn().is_some(), game.outcome().is_some());

    let (mut copies, mut unsupplied) = ([0; 64], 0);
    view.zones().flat_map(|(_, slots)| slots).for_each(|slot| match slot {
        Slot::Card(card) => copies[card.index()] += 1,
        Slot::Hidden => unsupplied += 1,
        Slot::Empty => {}
    });
    assert!(unsupplied == 0 || game.source() == Source::Host);
    let missing = deck.iter().zip(copies).map(|(card, found)| card.copies.checked_sub(found).expect("a card was made"));
    assert_eq!(missing.sum::<u8>(), unsupplied, "a card was lost");
}

/// A view has the true table with hidden zones face down, and facts that are true.
pub fn check_view(game: &Game, viewer: Viewer) {
    let (view, truth) = (game.view(viewer).unwrap(), game.view(Viewer::Referee).unwrap());
    let public = |v: &View| (v.turn, v.phase, v.turns_played, v.outcome, v.dealer, v.trump);
    assert_eq!(public(&view), public(&truth));
    assert_eq!((view.scores(), view.points(), view.melds()), (truth.scores(), truth.points(), truth.melds()));
    for (zone, info) in game.spec().zones() {
        let mask = |&slot: &Slot| if info.is_open_to(viewer) || slot == Slot::Empty { slot } else { Slot::Hidden };
        assert!(view.cards(zone).iter().copied().eq(truth.cards(zone).iter().map(mask)), "{}", info.name());
    }
    let count = |zone, slot| truth.cards(zone).iter().filter(|&&other| other == slot).count();
    for &fact in view.facts() {
        let holds = match fact {
            Fact::AtLeast { zone, card, count: least } => {
                count(zone, Slot::Card(card)) + count(zone, Slot::Hidden) >= least.into()
            }
            Fact::AtMost { zone, card, count: most } => count(zone, Slot::Card(card)) <= most.into(),
            Fact::At { zone, card, index } => truth.cards(zone)[usize::from(index)] == Slot::Card(card),
            _ => false,
        };
        assert!(holds, "{viewer:?} invented {fact:?}\n{}", game.record().unwrap());
    }
}

/// Exactly the listed moves apply, and each of the others is refused with its rule and changes nothing.
pub fn check_moves(game: &Game) {
    let (mut probe, before) = (game.clone(), game.save());
    for mv in (0..game.spec().game().move_count as u32).map(Move) {
        if game.legal_moves().any(|legal| legal == mv) {
            game.clone().apply(mv).unwrap();
            continue;
        }
        let error = probe.apply(mv).unwrap_err();
        assert!(
            error.rule().is_some_and(|rule| rule != "not_allowed") || error.status() == Status::ChancePending,
            "{error}"
        );
        assert_eq!(error.status() == Status::IllegalMove, game.turn().is_some());
    }
    assert_eq!(probe.save(), before);
    if let Some(seat) = game.turn() {
        for mv in game.legal_moves() {
            let action = game.spec().action(seat, mv).unwrap();
            if let (Some(from), Some(to)) = (action.from, action.to) {
                let aimed =
                    game.spec().action(seat, game.aim(action.card, from, to, Language::English).unwrap()).unwrap();
                assert_eq!((aimed.card, aimed.from, aimed.to), (action.card, action.from, action.to));
            }
        }
    }
}

/// Saves, records and positions all come back as the same game.
pub fn check_storage(game: &Game) {
    let (save, record) = (game.save(), game.record().unwrap());
    let loaded = Game::load(&save).unwrap_or_else(|error| panic!("{error}\n{record}"));
    let replayed = Game::from_record(&record).unwrap_or_else(|error| panic!("{error}\n{record}"));
    assert_eq!((loaded.save(), replayed.record().unwrap()), (save, record));
    for copy in [loaded, replayed] {
        assert_eq!((copy.position(), copy.chance_request()), (game.position(), game.chance_request()));
        viewers(game).for_each(|viewer| assert_eq!(copy.view(viewer), game.view(viewer)));
    }
    if let Ok(position) = game.position() {
        let restarted =
            Game::from_position(&position, game.source()).unwrap_or_else(|error| panic!("{error}\n{position}"));
        assert_eq!(restarted.position().unwrap(), position);
        let turns = game.view(Viewer::Spectator).unwrap().turns_played;
        assert!(
            position.contains(&format!("\"turns_played\":{turns},"))
                || turns == 0 && !position.contains("turns_played")
        );
        assert!(restarted.legal_moves().eq(game.legal_moves()));
        viewers(game).for_each(|viewer| check_view(&restarted, viewer));
    }
}

/// A resample is a sound game that the seat cannot tell from the real one, and that has all of its knowledge.
pub fn check_resample(game: &Game, seat: Seat, seed: u64) {
    if game.chance_request().is_some() {
        return;
    }
    let sample = game.resample(seat, seed).unwrap();
    assert_eq!(sample.view(seat), game.view(seat), "{}", game.record().unwrap());
    check_table(&sample);
    viewers(game).for_each(|viewer| check_view(&sample, viewer));
    let loaded = Game::load(&sample.save()).unwrap();
    assert_eq!((loaded.view(seat), loaded.position()), (game.view(seat), sample.position()));
    // The sample's knowledge is only its view, so the view is all that limits a resample. As `check_view` finds the
    // view true, the true game is among those that the knowledge allows.
    assert_eq!(sample.resample(seat, seed).unwrap().save(), sample.save());
}

pub fn check_all(game: &Game, seed: u64) {
    check_table(game);
    viewers(game).for_each(|viewer| check_view(game, viewer));
    check_storage(game);
    check_resample(game, Seat((seed % u64::from(game.spec().players())) as u8), seed);
}
