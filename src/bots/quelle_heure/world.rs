//! One way that the hidden cards may lie, played on while a seat watches. The seat judges by what it has seen alone.

use super::ease::STRICT;
use super::features::{FEATURES, Features, Outlook, PATIENCE};
use super::plans::{Plan, Shortlist, each_plan};
use crate::games::quelle_heure::knowledge::Known;
use crate::games::quelle_heure::{Intent, QuelleHeure, State};
use crate::model::{Event, Events, Knowledge, Move, Rules, Seat, Viewer};
use crate::support::Random;

/// The penalty by which plans are picked for a closer look.
const PENALTY: f32 = 0.5;

/// A seat's chances.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospects {
    pub win: f32,
    pub draw: f32,
}

impl Prospects {
    /// A draw is split among the seats. Were it worth half to each of four, they would all play for one.
    pub fn share(self, rules: &QuelleHeure) -> f32 {
        self.win + self.draw / f32::from(rules.players)
    }
}

#[derive(Clone, Copy)]
pub struct World {
    pub rules: QuelleHeure,
    pub state: State,
    pub known: Known,
}

/// A take or a pass, the three easiest placings or repairs in order, and a way to wait.
pub type Candidates = [Option<Plan>; 5];

struct Watcher<'a>(&'a QuelleHeure, &'a mut Known);

impl Events for Watcher<'_> {
    #[inline(always)]
    fn tell(&mut self, event: impl Fn(Viewer) -> Event) {
        self.hear(event(self.1.seat.unwrap_or_default().into()));
    }

    fn tell_seat(&mut self, seat: Seat, event: Event) {
        if self.1.seat == Some(seat) {
            self.hear(event);
        }
    }
}

impl Watcher<'_> {
    /// One copy of `observe` keeps the code small.
    #[inline(never)]
    fn hear(&mut self, event: Event) {
        self.1.observe(self.0, event);
    }
}

impl World {
    #[cfg(test)]
    pub fn deal(rules: QuelleHeure, seat: Seat, chance: &mut Random) -> World {
        let mut known = Known::new(&rules, Some(seat));
        let state = rules.begin(chance, &mut Watcher(&rules, &mut known));
        World { rules, state, known }
    }

    pub fn seat(&self) -> Seat {
        self.known.seat.unwrap_or_default()
    }

    #[inline(never)]
    pub fn play(&mut self, mv: Move, chance: &mut Random) {
        self.rules.play(&mut self.state, mv, chance, &mut Watcher(&self.rules, &mut self.known));
    }

    pub fn result(&self) -> Option<Prospects> {
        let winners = self.state.board.outcome?.winners;
        Some(Prospects { win: winners.contains(self.seat()).into(), draw: winners.is_empty().into() })
    }

    pub fn each_plan(&self, random: &mut Random, offer: &mut dyn FnMut(Plan)) {
        let odds = Outlook::new(&self.rules, &self.known).odds(self.seat());
        let penalty = if self.rules.only_fitting_slots { STRICT } else { PENALTY };
        each_plan(&self.rules, &self.state, (&odds, penalty), random, offer);
    }

    /// The plans worth a closer look. A repair that leaves the row out of order is a way to wait: it risks no ghost,
    /// and can be made again.
    pub fn candidates(&self, random: &mut Random) -> Candidates {
        let (mut plain, mut tidy, mut untidy) = (None::<Plan>, Shortlist::<3>::EMPTY, Shortlist::<1>::EMPTY);
        let board = &self.state.board;
        let may_wait = board.taken.is_none() && board.turns_played < PATIENCE;
        self.each_plan(random, &mut |plan| match plan.choice() {
            Intent::Take(_) | Intent::Pass => plain = Some(plan),
            _ if !may_wait && plain.is_some_and(|take| take.is_take() && plan.ease <= take.ease) => {}
            _ => {
                tidy.offer(plan);
                if may_wait && !plan.row.is_ordered() {
                    untidy.offer(plan);
                }
            }
        });
        let [a, b, c] = tidy.0;
        [plain, a, b, c, untidy.0[0].filter(|wait| tidy.0.iter().flatten().all(|plan| plan.row != wait.row))]
    }

    /// The features as things stand.
    pub fn features(&self) -> Features {
        let mut features = [0.0; FEATURES];
        Outlook::new(&self.rules, &self.known).describe(&self.rules, false, true, &mut features);
        features
    }

    /// What a plan makes of the features `now`, or the result if it ends the game. A take is judged before its card is
    /// seen.
    pub fn foresee(&self, now: &Features, plan: &Plan, chance: &mut Random) -> Result<Features, Prospects> {
        let (mut world, mut features) = (*self, *now);
        if !plan.is_take() {
            plan.moves().for_each(|mv| world.play(mv, chance));
        }
        // Only a pass changes the cards that the others can take.
        let passes = plan.choice() == Intent::Pass;
        Outlook::new(&self.rules, &world.known).describe(&self.rules, plan.is_take(), passes, &mut features);
        world.result().map_or(Ok(features), Err)
    }
}
