//! The `expert` level: the network's opinion of each plan, put to the test in sampled games.

use super::evaluator::PlanEvaluator;
use super::medium::RowHeuristic;
use super::network::VALUE;
use super::plans::{TurnPlan, any_take, is_take};
use super::simulation::{Chances, Simulation};
use crate::bots::network::Network;
use crate::bots::ranking::{best, ranked};
use crate::bots::search::{Hint, Search};
use crate::games::quelle_heure::QuelleHeure;
use crate::games::quelle_heure::knowledge::Known;
use crate::games::quelle_heure::state::SEATS;
use crate::model::{Knowledge, Move, MoveSet, Rules};
use crate::support::Random;

/// How many more turns of its own a trial lasts, before the network judges what came of it.
const HORIZON: u32 = 2;
/// How far the network is taken to err in the difference between two plans.
const DOUBT: f32 = 0.02;
/// A plan is dropped once it trails by this many standard errors, less what is too little to matter.
const CONFIDENCE: f32 = 2.5;
const NEGLIGIBLE: f32 = 0.003;
/// Trials are presumed to vary by this much, which keeps a few that happen to agree from settling anything.
const SPREAD: f32 = 0.3;

/// A plan under trial. It is measured against the network's favourite in the same games, so that most luck cancels.
#[derive(Clone, Copy)]
struct Contender {
    plan: TurnPlan,
    opinion: Chances,
    exact: bool,
    running: bool,
    trials: f32,
    /// The sums of its leads over the favourite, and of their squares.
    leads: f32,
    squares: f32,
}

impl Contender {
    /// Its share, and the variance of that: the opinion and the trials, each weighed by its precision.
    fn estimate(&self, rules: &QuelleHeure, favourite: f32) -> (f32, f32) {
        let scatter = (self.squares - self.leads * self.leads / self.trials.max(1.0)).max(0.0);
        let variance = (scatter + SPREAD * SPREAD) / self.trials.max(1.0);
        let prior = 1.0 / (DOUBT * DOUBT);
        let precision = prior + self.trials / variance;
        let lead = ((self.opinion.share(rules) - favourite) * prior + self.leads / variance) / precision;
        (favourite + lead, 1.0 / precision)
    }
}

pub fn search(rules: &QuelleHeure, known: &Known, random: Random) -> Box<dyn Search> {
    Box::new(PlanSearch::new(*rules, *known, random))
}

struct PlanSearch {
    root: Simulation,
    network: Network,
    random: Random,
    /// The favourite comes first.
    contenders: Vec<Contender>,
    /// The network's opinion of every legal move.
    opinions: Vec<(Move, Chances, bool)>,
}

impl PlanSearch {
    pub fn new(rules: QuelleHeure, known: Known, mut random: Random) -> PlanSearch {
        let (root, network) = (Simulation { rules, state: known.sample(&rules, &mut random), known }, VALUE.load());
        let evaluator = PlanEvaluator::new(&root, &network, &mut random);
        let contenders = ranked(
            &evaluator
                .candidates
                .into_iter()
                .flatten()
                .map(|plan| {
                    let (opinion, exact) = evaluator.evaluate(&plan, &mut random);
                    Contender { plan, opinion, exact, running: true, trials: 0.0, leads: 0.0, squares: 0.0 }
                })
                .collect::<Vec<_>>(),
            |contender| contender.opinion.share(&rules).into(),
        );

        let mut plans = Vec::<TurnPlan>::new();
        root.each_plan(&mut random, &mut |plan| match plans.iter_mut().find(|kept| kept.first == plan.first) {
            Some(kept) if plan.score > kept.score => *kept = plan,
            Some(_) => {}
            None => plans.push(plan),
        });
        let mut opinions = Vec::new();
        for plan in plans {
            let (opinion, exact) = evaluator.evaluate(&plan, &mut random);
            opinions.push((plan.first, opinion, exact));
        }
        let mut expert = PlanSearch { root, network, random, contenders, opinions };
        expert.drop_laggards();
        expert
    }

    fn estimate(&self, contender: &Contender) -> (f32, f32) {
        let rules = &self.root.rules;
        contender.estimate(rules, self.contenders.first().map_or(0.0, |first| first.opinion.share(rules)))
    }

    fn leader(&self) -> Option<(usize, f32)> {
        best(self.contenders.iter().map(|contender| self.estimate(contender).0).enumerate())
    }

    fn drop_laggards(&mut self) {
        let Some((leader, top)) = self.leader() else { return };
        // The favourite is the yardstick, so its own lead is no estimate.
        let variance = |this: &Self, index| if index == 0 { 0.0 } else { this.estimate(&this.contenders[index]).1 };
        let certain = self.contenders[leader].exact && self.contenders[leader].opinion.win == 1.0;
        for index in 0..self.contenders.len() {
            let reach = CONFIDENCE * (variance(self, index) + variance(self, leader)).sqrt() - NEGLIGIBLE;
            let close = top - self.estimate(&self.contenders[index]).0 < reach;
            self.contenders[index].running = index == leader || (close && !certain);
        }
    }

    fn is_open(&self) -> bool {
        let mut running = self.contenders.iter().filter(|contender| contender.running);
        running.clone().any(|contender| !contender.exact) && running.nth(1).is_some()
    }

    /// Plays a plan, and then on: the others by rules of thumb, and the seat itself by the network. Each seat has its
    /// own luck, so that its takes turn out alike whichever plan is on trial.
    fn trial(&self, mut simulation: Simulation, mut plan: TurnPlan, mut luck: [Random; SEATS]) -> f32 {
        let (rules, me, mut spare) = (simulation.rules, simulation.seat(), luck[0].split());
        let last_turn = simulation.state.board.turns_played + HORIZON * u32::from(rules.players);
        loop {
            let seat = simulation.state.board.turn;
            let luck = &mut luck[seat.index() % SEATS];
            let mut chance = if plan.is_take() { luck.split() } else { luck.clone() };
            if plan.is_take() {
                plan = any_take(&rules, &simulation.state, &mut chance).unwrap_or(plan);
            }
            plan.moves().for_each(|mv| simulation.play(mv, &mut chance));
            if let Some(result) = simulation.result() {
                return result.share(&rules);
            }
            let next = if simulation.state.board.turn == me {
                let evaluator = PlanEvaluator::new(&simulation, &self.network, &mut spare);
                let share = |plan| (plan, evaluator.evaluate(&plan, &mut spare).0.share(&rules));
                match best(evaluator.candidates.into_iter().flatten().map(share)) {
                    Some((_, share)) if simulation.state.board.turns_played >= last_turn => return share,
                    choice => choice.map(|(plan, _)| plan),
                }
            } else {
                RowHeuristic::TUNED.choose(&rules, &simulation.state, &mut spare)
            };
            let Some(next) = next else { return 0.0 };
            plan = next;
        }
    }
}

impl Search for PlanSearch {
    fn iterate(&mut self) -> bool {
        if !self.is_open() {
            return false;
        }
        let simulation = Simulation { state: self.root.known.sample(&self.root.rules, &mut self.random), ..self.root };
        let luck: [Random; SEATS] = std::array::from_fn(|_| self.random.split());
        let mut yardstick = 0.0;
        for index in 0..self.contenders.len() {
            if index == 0 || self.contenders[index].running {
                let share = self.trial(simulation, self.contenders[index].plan, luck.clone());
                yardstick = if index == 0 { share } else { yardstick };
                let (contender, lead) = (&mut self.contenders[index], share - yardstick);
                contender.trials += 1.0;
                contender.leads += lead;
                contender.squares += lead * lead;
            }
        }
        self.drop_laggards();
        self.is_open()
    }

    /// The leader's value counts a draw as half. Every other move is as far below it as its share is.
    fn hints(&self) -> Vec<Hint> {
        let Some((leader, top)) = self.leader() else { return Vec::new() };
        let (rules, leader) = (&self.root.rules, &self.contenders[leader]);
        let bonus = leader.opinion.draw * (0.5 - 1.0 / f32::from(rules.players));
        let mut hints = Vec::<Hint>::new();
        for mv in rules.legal(&self.root.state).iter() {
            let alike = |other: Move| other == mv || (is_take(other) && is_take(mv));
            let tried = self.contenders.iter().filter(|contender| alike(contender.plan.first));
            let untried = self.opinions.iter().filter(|opinion| alike(opinion.0));
            let (exact, share) = best(tried.map(|contender| (contender.exact, self.estimate(contender).0)))
                .or_else(|| best(untried.map(|&(_, opinion, exact)| (exact, opinion.share(rules)))))
                .unwrap_or_default();
            let value = (share.min(top) + bonus).clamp(0.0, 1.0);
            // A move that ends the game wins it or draws it.
            let exact = exact && (value == 1.0 || value == 0.5);
            let ahead = hints.iter().take_while(|hint| hint.value >= value && mv != leader.plan.first).count();
            hints.insert(ahead, Hint { mv, value, exact });
        }
        hints
    }
}
