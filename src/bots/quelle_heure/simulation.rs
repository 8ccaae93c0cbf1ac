//! A game with sampled hidden cards, and one seat's knowledge of it. The seat decides by that knowledge alone.

use super::beliefs::CardBeliefs;
use super::features::{FeatureVector, LAST_TURN_TO_WAIT, describe};
use super::plans::{Shortlist, TurnPlan, each_plan};
use super::row_score::NO_REPAIR_PENALTY;
use crate::games::quelle_heure::knowledge::Known;
use crate::games::quelle_heure::{Intent, QuelleHeure, State};
use crate::model::{Event, Events, Knowledge, Move, Rules, Seat, Viewer};
use crate::support::Random;

/// The penalty for a swap, in the scores by which candidates are picked.
const PENALTY: f32 = 0.5;

/// A seat's chances.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chances {
    pub win: f32,
    pub draw: f32,
}

impl Chances {
    /// A draw is split among the seats. Were it worth half to each of four, they would all play for one.
    pub fn share(self, rules: &QuelleHeure) -> f32 {
        self.win + self.draw / f32::from(rules.players)
    }
}

#[derive(Clone, Copy)]
pub struct Simulation {
    pub rules: QuelleHeure,
    pub state: State,
    pub known: Known,
}

/// A take or a pass, the three best placings or repairs in order, and a way to wait.
pub type Candidates = [Option<TurnPlan>; 5];

/// Passes one seat's events to its knowledge.
struct SeatEvents<'a>(&'a QuelleHeure, &'a mut Known);

impl Events for SeatEvents<'_> {
    #[inline(always)]
    fn tell(&mut self, event: impl Fn(Viewer) -> Event) {
        self.observe(event(self.1.seat.unwrap_or_default().into()));
    }

    fn tell_seat(&mut self, seat: Seat, event: Event) {
        if self.1.seat == Some(seat) {
            self.observe(event);
        }
    }
}

impl SeatEvents<'_> {
    /// One copy of `observe` keeps the code small.
    #[inline(never)]
    fn observe(&mut self, event: Event) {
        self.1.observe(self.0, event);
    }
}

impl Simulation {
    #[cfg(feature = "train")]
    pub fn deal(rules: QuelleHeure, seat: Seat, chance: &mut Random) -> Simulation {
        let mut known = Known::new(&rules, Some(seat));
        let state = rules.begin(chance, &mut SeatEvents(&rules, &mut known));
        Simulation { rules, state, known }
    }

    pub fn seat(&self) -> Seat {
        self.known.seat.unwrap_or_default()
    }

    #[inline(never)]
    pub fn play(&mut self, mv: Move, chance: &mut Random) {
        self.rules.play(&mut self.state, mv, chance, &mut SeatEvents(&self.rules, &mut self.known));
    }

    pub fn result(&self) -> Option<Chances> {
        let winners = self.state.board.outcome?.winners;
        Some(Chances { win: winners.contains(self.seat()).into(), draw: winners.is_empty().into() })
    }

    pub fn each_plan(&self, random: &mut Random, offer: &mut dyn FnMut(TurnPlan)) {
        let odds = CardBeliefs::new(&self.rules, &self.known).odds(self.seat());
        let penalty = if self.rules.only_fitting_slots { NO_REPAIR_PENALTY } else { PENALTY };
        each_plan(&self.rules, &self.state, (&odds, penalty), random, offer);
    }

    /// The plans that the network chooses among. A repair that leaves the row out of order is a way to wait: it
    /// risks no ghost, and can be made again.
    pub fn candidates(&self, random: &mut Random) -> Candidates {
        let (mut plain, mut best_rows, mut waiting) = (None::<TurnPlan>, Shortlist::<3>::EMPTY, Shortlist::<1>::EMPTY);
        let board = &self.state.board;
        let may_wait = board.taken.is_none() && board.turns_played < LAST_TURN_TO_WAIT;
        self.each_plan(random, &mut |plan| match plan.choice() {
            Intent::Take(_) | Intent::Pass => plain = Some(plan),
            _ if !may_wait && plain.is_some_and(|take| take.is_take() && plan.score <= take.score) => {}
            _ => {
                best_rows.offer(plan);
                if may_wait && !plan.row.is_ordered() {
                    waiting.offer(plan);
                }
            }
        });
        let [a, b, c] = best_rows.0;
        [plain, a, b, c, waiting.0[0].filter(|wait| best_rows.0.iter().flatten().all(|plan| plan.row != wait.row))]
    }

    /// The features as things stand.
    pub fn features(&self) -> FeatureVector {
        let mut features = FeatureVector::default();
        describe(&self.rules, &CardBeliefs::new(&self.rules, &self.known), false, true, &mut features);
        features
    }

    /// What a plan makes of the features `now`, or the result if it ends the game. A take is valued before its card is
    /// seen.
    pub fn features_after(
        &self,
        now: &FeatureVector,
        plan: &TurnPlan,
        chance: &mut Random,
    ) -> Result<FeatureVector, Chances> {
        let (mut simulation, mut features) = (*self, *now);
        if !plan.is_take() {
            plan.moves().for_each(|mv| simulation.play(mv, chance));
        }
        // Only a pass changes the cards that the others can take.
        let passes = plan.choice() == Intent::Pass;
        describe(&self.rules, &CardBeliefs::new(&self.rules, &simulation.known), plan.is_take(), passes, &mut features);
        simulation.result().map_or(Ok(features), Err)
    }
}
