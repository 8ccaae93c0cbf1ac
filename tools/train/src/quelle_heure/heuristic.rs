//! The weights of `medium`. From a first guess, other values of each in turn play against the best so far, which
//! stays unless one is clearly better.

use super::deals::DEFAULT_RULES;
use crate::run::Run;
use pioche::internals::bots::quelle_heure::medium::RowHeuristic;
use pioche::internals::games::quelle_heure::QuelleHeure;
use pioche::internals::model::{NoEvents, Rules, Seat};
use pioche::internals::support::Random;

const DEALS: usize = 2000;
/// A smaller lead than this is noise.
const LEAST_LEAD: f32 = 0.005;
const FIRST_GUESS: RowHeuristic = RowHeuristic { penalty: 0.5, own_card: 0.5 };

pub fn tune(run: &Run) -> RowHeuristic {
    let best = best_of(run, FIRST_GUESS, &[0.3, 0.7, 0.9].map(|penalty| RowHeuristic { penalty, ..FIRST_GUESS }));
    best_of(run, best, &[0.05, 0.3, 0.9].map(|own_card| RowHeuristic { own_card, ..best }))
}

fn best_of(run: &Run, holder: RowHeuristic, challengers: &[RowHeuristic]) -> RowHeuristic {
    let (mut best, mut best_lead) = (holder, LEAST_LEAD);
    for &challenger in challengers {
        let lead = lead(&challenger, &holder, run.scaled(DEALS));
        run.report(&format!("{challenger:?} leads by {lead:.4}"));
        if lead > best_lead {
            (best, best_lead) = (challenger, lead);
        }
    }
    best
}

/// The challenger's lead over an equal share, against copies of the holder, at every number of players.
fn lead(challenger: &RowHeuristic, holder: &RowHeuristic, deals: usize) -> f32 {
    let (mut lead, mut games) = (0.0, 0.0);
    for deal in 0..deals {
        let rules = QuelleHeure { players: [2, 2, 2, 2, 3, 4][deal % 6], ..DEFAULT_RULES };
        for side in (0..rules.players).map(Seat) {
            let random = &mut Random::new(Random::derive(1, deal as u64));
            let mut state = rules.deal(random, &mut NoEvents);
            while let Some(seat) = rules.turn(&state) {
                let plan = if seat == side { challenger } else { holder }.choose(&rules, &state, random);
                let moves = plan.expect("the seat to move has a move").moves();
                moves.for_each(|mv| rules.apply(&mut state, mv, random, &mut NoEvents));
            }
            let winners = state.board.outcome.expect("nobody is to move").winners;
            lead += f32::from(winners.contains(side)) - f32::from(!winners.is_empty()) / f32::from(rules.players);
            games += 1.0;
        }
    }
    lead / games
}
