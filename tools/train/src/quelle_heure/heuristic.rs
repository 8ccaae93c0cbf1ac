//! The weights of `medium`. Other values of each play against the present ones, which stay unless one is clearly
//! better.

use super::deals::DEFAULT_RULES;
use crate::run::Run;
use pioche::internals::bots::quelle_heure::medium::RowHeuristic;
use pioche::internals::games::quelle_heure::QuelleHeure;
use pioche::internals::model::{NoEvents, Rules, Seat};
use pioche::internals::support::Random;

const DEALS: usize = 2000;
/// A smaller lead than this is noise.
const LEAST_LEAD: f32 = 0.005;

pub fn tune(run: &Run) -> RowHeuristic {
    let present = RowHeuristic::TUNED;
    let penalties = [0.3, 0.5, 0.7, 0.9].map(|penalty| RowHeuristic { penalty, ..present });
    let own_cards = [0.05, 0.3, 0.9].map(|own_card| RowHeuristic { own_card, ..present });
    let (mut best, mut best_lead) = (present, LEAST_LEAD);
    for challenger in penalties.into_iter().chain(own_cards) {
        let lead = lead(&challenger, &present, run.scaled(DEALS));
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
