//! The games that training plays.

use pioche::internals::games::dog_cards::knowledge::Known;
use pioche::internals::games::dog_cards::{DogCards, State};
use pioche::internals::model::{AllSeats, Knowledge, MAX_OPTIONS, Move, Rules, Seat};
use pioche::internals::support::Random;

/// Two players in two games of three, and the default options more often than not.
pub fn random_rules(random: &mut Random) -> DogCards {
    let mut options = [0; MAX_OPTIONS];
    let (players, mut rarely) = ([2, 2, 2, 2, 3, 4][random.below(6) as usize], || u32::from(random.below(5) == 0));
    options[..5].copy_from_slice(&[players, 1 - rarely(), rarely(), rarely(), 400]);
    DogCards::new(&options)
}

/// Plays a game, and returns a seat that won it. `choose` is given the true state and the mover's knowledge.
pub fn play(
    rules: &DogCards,
    seed: u64,
    mut choose: impl FnMut(&State, &Known, &mut Random) -> Option<Move>,
) -> Option<Seat> {
    let (mut chance, mut random) = (Random::new(seed), Random::new(!seed));
    let mut seats: Vec<_> = (0..rules.players).map(Seat).map(|seat| Known::new(rules, Some(seat))).collect();
    let mut state = rules.begin(&mut chance, &mut AllSeats(rules, &mut seats));
    while let Some(seat) = rules.turn(&state) {
        let mv = choose(&state, &seats[seat.index()], &mut random).expect("the seat to move has a move");
        rules.play(&mut state, mv, &mut chance, &mut AllSeats(rules, &mut seats));
    }
    state.board.outcome?.winners.iter().next()
}
