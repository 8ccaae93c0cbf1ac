//! The expert in the first three tricks: it deals the unseen cards again and again, and tries its moves on each deal.
//!
//! In a rollout each seat plays by what it would see, so no plan relies on hidden cards. Moves are compared on the same
//! deals, which cancels most of the luck, and one that has fallen clearly behind is tried only now and then.

use super::evaluator::{Networks, VALUE_ERROR};
use super::win_chance;
use crate::bots::ranking::ranked;
use crate::bots::search::{Hint, Search};
use crate::games::tausendeins::knowledge::Known;
use crate::games::tausendeins::state::other;
use crate::games::tausendeins::{State, Tausendeins};
use crate::model::{Knowledge, Move, MoveSet, Rules};
use crate::support::{List, Random};

/// Eight cards, and a meld with each.
const MAX_MOVES: usize = 16;
/// An iteration ends with the deal that brings it to this many rollouts.
const ROLLOUTS: usize = 16;
/// How many deals the first impression of a move counts for: it errs by some 5 points, and one deal by some 50.
const IMPRESSION: f64 = 100.0;
/// Fewer deals than this say too little of how much they vary.
const FEW: f64 = 12.0;
/// A move is tried on every deal until it trails by this many standard errors, and then on one deal in `REVISIT`.
const CLEARLY: f64 = 2.5;
const REVISIT: u64 = 16;

/// How one move did against another, on the deals where both were tried.
#[derive(Clone, Copy, Default)]
struct Duel {
    deals: f64,
    sum: f64,
    squares: f64,
}

#[derive(Clone, Copy, Default)]
struct Line {
    mv: Move,
    prior: f64,
    deals: f64,
    sum: f64,
}

pub struct OpeningSearch {
    rules: Tausendeins,
    known: Known,
    random: Random,
    networks: Networks,
    lines: List<Line, MAX_MOVES>,
    duels: [[Duel; MAX_MOVES]; MAX_MOVES],
    best: usize,
    deals: u64,
}

impl OpeningSearch {
    pub fn new(rules: &Tausendeins, known: &Known, mut random: Random) -> OpeningSearch {
        let (networks, state) = (Networks::trained(), known.sample(rules, &mut random));
        let (first, prior) = (networks.rate(rules, &state).0, networks.priors(rules, &state));
        let line = |mv: Move| Line { mv, prior: prior(mv).into(), ..Line::default() };
        let lines: List<Line, MAX_MOVES> = rules.legal(&state).iter().map(line).collect();
        let best = lines.iter().position(|line| line.mv == first).unwrap_or(0);
        OpeningSearch {
            rules: *rules,
            known: *known,
            random,
            networks,
            lines,
            duels: Default::default(),
            best,
            deals: 0,
        }
    }

    /// A deal that fits what is known, and more often one that explains the card on the table.
    fn deal(&mut self) -> State {
        let mut tries = 0;
        loop {
            let mut state = self.known.sample(&self.rules, &mut self.random);
            tries += 1;
            if tries == 8
                || (self.random.below(1024) as f32) < 1024.0 * self.networks.lead_likelihood(&self.rules, state)
            {
                self.rules.settle(&mut state, &mut self.random);
                return state;
            }
        }
    }

    /// By how much the prospects after `line` exceed those after the best move.
    fn gap(&self, line: usize) -> f64 {
        let (duel, prior) = (self.duels[line][self.best], self.lines[line].prior - self.lines[self.best].prior);
        (duel.sum + IMPRESSION * prior) / (duel.deals + IMPRESSION)
    }

    fn is_in_the_running(&self, line: usize) -> bool {
        let Duel { deals, squares, .. } = self.duels[line][self.best];
        deals < FEW || self.gap(line) + CLEARLY * (squares / deals / (deals + IMPRESSION)).sqrt() >= 0.0
    }

    /// Returns the number of rollouts.
    fn try_a_deal(&mut self) -> usize {
        let (state, rules) = (self.deal(), self.rules);
        let mut values = List::<(usize, f64), MAX_MOVES>::default();
        for index in 0..self.lines.len() {
            if self.deals % REVISIT == 0 || self.is_in_the_running(index) {
                let ending = self.networks.roll_out(&rules, state, self.lines[index].mv, &mut self.random);
                let totals = self.networks.totals(&rules, &ending);
                let value = win_chance::of_totals(&rules, totals[state.turn], totals[other(state.turn)], VALUE_ERROR);
                values.push((index, value.into()));
            }
        }
        for &(index, value) in values.iter() {
            self.lines[index].deals += 1.0;
            self.lines[index].sum += value;
            for &(rival, rivals) in values.iter() {
                let (duel, gap) = (&mut self.duels[index][rival], value - rivals);
                *duel = Duel { deals: duel.deals + 1.0, sum: duel.sum + gap, squares: duel.squares + gap * gap };
            }
        }
        self.deals += 1;
        self.best = (0..self.lines.len())
            .fold(self.best, |best, line| if self.gap(line) > self.gap(best) { line } else { best });
        values.len()
    }
}

impl Search for OpeningSearch {
    fn iterate(&mut self) -> bool {
        let mut rollouts = 0;
        while rollouts < ROLLOUTS {
            rollouts += self.try_a_deal().max(1);
        }
        true
    }

    fn hints(&self) -> Vec<Hint> {
        let best = self.lines.get(self.best).map_or(0.5, |line| (line.sum + line.prior) / (line.deals + 1.0));
        let hints: Vec<_> = self
            .lines
            .iter()
            .enumerate()
            .map(|(index, line)| {
                let gap = self.gap(index).min(0.0);
                let rank = if index == self.best { 1.0 } else { gap };
                (rank, Hint { mv: line.mv, value: (best + gap).clamp(0.0, 1.0) as f32, exact: false })
            })
            .collect();
        ranked(&hints, |hint| hint.0).iter().map(|hint| hint.1).collect()
    }
}
