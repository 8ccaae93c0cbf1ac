//! The expert: the network values every move, and the best few then race in short rollouts.
//!
//! In a round, all the runners play out the same guess at the hidden cards, so that luck mostly cancels. A runner
//! drops out once it is too far behind for luck to explain.

use super::evaluator::MoveEvaluator;
use super::medium::random_style;
use super::network::VALUE;
use super::simulation::OpenTable;
use crate::bots::network::Network;
use crate::bots::search::{Hint, Search};
use crate::games::dog_cards::DogCards;
use crate::games::dog_cards::knowledge::Known;
use crate::games::dog_cards::state::SEATS;
use crate::model::{Move, MoveSet, Rules};
use crate::support::Random;

/// Guesses over which the network's first opinion of each move is averaged.
const GLANCES: u32 = 16;
const RUNNERS: usize = 5;
/// The turns that a rollout plays after the move.
const HORIZON: u32 = 4;
/// The first opinion counts for as much as this many rollouts.
const TRUST: f64 = 30.0;
/// No runner drops out sooner, since its spread is not known yet.
const FEWEST_ROUNDS: u32 = 8;
/// By then, runners that are still level are as good as each other.
const MOST_ROUNDS: u32 = 20_000;
/// In standard errors.
const HOPELESS: f64 = 2.5;

#[derive(Clone, Copy, Default)]
struct Runner {
    mv: Move,
    /// Whether the move ends the game.
    exact: bool,
    /// The sum of the network's opinions.
    glances: f64,
    /// The result of its rollout in this round.
    latest: f64,
    rollouts: f64,
    /// The sum of the squares of its differences from the leader.
    spread: f64,
    /// How far it was behind the leader when it last ran.
    behind: f64,
}

pub fn search(rules: &DogCards, known: &Known, random: Random) -> Box<dyn Search> {
    Box::new(MoveSearch::new(*rules, VALUE.load(), known, random))
}

struct MoveSearch {
    rules: DogCards,
    network: Network,
    known: Known,
    random: Random,
    /// Every legal move, best first. The first `running` are still in the race.
    field: Vec<Runner>,
    running: usize,
    /// The leader's prospects.
    lead: f64,
    glances: u32,
    rounds: u32,
    /// This round's guess, and the runner whose go it is.
    table: OpenTable,
    next: usize,
}

impl MoveSearch {
    pub fn new(rules: DogCards, network: Network, known: &Known, random: Random) -> MoveSearch {
        let field: Vec<_> = rules.legal(&known.table).iter().map(|mv| Runner { mv, ..Runner::default() }).collect();
        let (running, table) = (field.len(), OpenTable { state: known.table, seen: [0; SEATS] });
        let mut race = MoveSearch {
            rules,
            network,
            known: *known,
            random,
            field,
            running,
            lead: 0.5,
            glances: 0,
            rounds: 0,
            table,
            next: 0,
        };
        race.glance();
        race
    }

    fn guess(&mut self) {
        self.table = OpenTable::sample(&self.rules, &self.known, &mut self.random);
        self.rules.settle(&mut self.table.state, &mut self.random);
    }

    fn glance(&mut self) {
        self.guess();
        let mut evaluator = MoveEvaluator::new(&self.rules, &self.network, &self.table, &self.random);
        for runner in &mut self.field {
            runner.glances += evaluator.value(runner.mv, self.table.state.board.turn);
            if self.glances == 0 {
                runner.exact = evaluator.chances(runner.mv).1.board.outcome.is_some();
            }
        }
        self.glances += 1;
        self.rank();
        if self.field.first().is_some_and(|leader| leader.exact && self.lead == 1.0) {
            self.running = 1;
        }
        if self.glances == GLANCES {
            self.running = self.running.min(RUNNERS);
        }
    }

    fn roll_out(&self, mut mv: Move) -> f64 {
        let (rules, mut table, mut random) = (&self.rules, self.table, self.random.clone());
        let (seat, last_turn) = (table.state.board.turn, table.state.board.turns_played + HORIZON);
        let style = random_style(&mut random);
        loop {
            table.play(rules, mv, &mut random);
            if let Some(outcome) = table.state.board.outcome {
                return f64::from(outcome.reward(seat) + 1.0) / 2.0;
            }
            let mut evaluator = MoveEvaluator::new(rules, &self.network, &table, &random);
            // Rivals play by rules of thumb: the network would see every hand of the guess, which they cannot.
            let is_rival = rules.team(table.state.board.turn) != rules.team(seat);
            let best = if is_rival { evaluator.shortlist(&style).first().copied() } else { evaluator.best() };
            let Some(best) = best else { return 0.5 };
            if table.state.board.turns_played >= last_turn {
                return evaluator.value(best, seat);
            }
            mv = best;
        }
    }

    /// Sorts the runners by their first opinions and their rollouts together.
    fn rank(&mut self) {
        let (glances, weight) = (f64::from(self.glances), TRUST + f64::from(self.rounds));
        let value = |runner: &Runner| (TRUST * runner.glances / glances + runner.rollouts) / weight;
        let runners = &mut self.field[..self.running];
        self.lead = runners.iter().map(value).fold(0.0, f64::max);
        runners.iter_mut().for_each(|runner| runner.behind = self.lead - value(runner));
        // By insertion: the order is nearly right already, and a library sort is a lot of code.
        for last in 1..runners.len() {
            let place = runners[..last].partition_point(|runner| runner.behind <= runners[last].behind);
            (place..last).for_each(|index| runners.swap(index, last));
        }
    }

    fn end_round(&mut self) {
        let leader = self.field[0].latest;
        for runner in &mut self.field[..self.running] {
            runner.rollouts += runner.latest;
            runner.spread += (runner.latest - leader) * (runner.latest - leader);
        }
        (self.rounds, self.next) = (self.rounds + 1, 0);
        self.rank();
        let (rounds, first, last) = (f64::from(self.rounds), self.field[0], self.field[self.running - 1]);
        let variance = first.spread.max(last.spread) / rounds / (TRUST + rounds);
        if self.rounds >= FEWEST_ROUNDS && last.behind * last.behind >= HOPELESS * HOPELESS * variance {
            self.running -= 1;
        }
    }

    fn is_open(&self) -> bool {
        self.glances < GLANCES && self.running > 0 && self.lead < 1.0 || self.running > 1 && self.rounds < MOST_ROUNDS
    }
}

impl Search for MoveSearch {
    fn iterate(&mut self) -> bool {
        if !self.is_open() {
            return false;
        }
        if self.glances < GLANCES {
            self.glance();
        } else {
            if self.next == 0 {
                self.guess();
            }
            self.field[self.next].latest = self.roll_out(self.field[self.next].mv);
            self.next += 1;
            if self.next == self.running {
                self.end_round();
            }
        }
        self.is_open()
    }

    /// A move that dropped out keeps its distance from the leader, and stays below those that outlasted it.
    fn hints(&self) -> Vec<Hint> {
        let mut cap = 1.0f32;
        let hint = |runner: &Runner| {
            let own = if runner.exact { runner.glances / f64::from(self.glances) } else { self.lead - runner.behind };
            cap = cap.min(own.max(0.0) as f32);
            Hint { mv: runner.mv, value: cap, exact: runner.exact && cap == own as f32 }
        };
        self.field.iter().map(hint).collect()
    }
}
