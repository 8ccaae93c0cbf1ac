//! The expert in the last trick before the stock is gone. The two cards left in it can be at most 90 pairs, so it
//! takes every one: first by the ending network, then by the solver, beginning with the moves that look best.

use super::instinct::{DOUBT, Instinct};
use super::solver::Solver;
use super::{Known, prospects, table_of};
use crate::bots::judgement::{Hint, Search, best, ranked};
use crate::games::tausendeins::cards::Cards;
use crate::games::tausendeins::state::{BitStock, PerSeat, other};
use crate::games::tausendeins::{State, Tausendeins};
use crate::model::{Move, MoveSet, Rules};
use crate::support::Random;

/// The leads that the solver may try on one ending. The rare one that needs more keeps the network's verdict.
const WORK: u32 = 12_000;
/// By how many points the network may be underrating a move that has not been solved on any deal.
const HOPE: f32 = 20.0;

struct Line {
    mv: Move,
    /// Its prospects by the policy alone, until it has been `estimated`.
    value: f32,
    /// On how many of the deals it has been solved.
    solved: usize,
}

pub struct LastDraw {
    rules: Tausendeins,
    instinct: Instinct,
    /// Unused by the rollouts, in which every card is settled, but the rules ask for it.
    random: Random,
    /// Each way that the cards can lie, with its probability.
    deals: Vec<(State, f32)>,
    /// Best first by the policy, and estimated in that order.
    lines: Vec<Line>,
    estimated: usize,
    hope: f32,
}

impl LastDraw {
    pub fn new(rules: &Tausendeins, known: &Known, mut random: Random) -> LastDraw {
        let (instinct, table, unseen) = (Instinct::new(), table_of(known), known.unseen());
        let mut deals = Vec::new();
        for (n, a) in unseen.iter().enumerate() {
            for b in unseen.iter().take(n) {
                let mut state = table;
                state.hands[other(table.turn)] |= unseen - Cards::only(a) - Cards::only(b);
                let stock = |order: [_; 2]| BitStock { settled: order.into_iter().collect(), loose: Cards::NONE };
                let weight = instinct.plausibility(rules, State { stock: stock([a, b]), ..state });
                deals.extend([[a, b], [b, a]].map(|order| (State { stock: stock(order), ..state }, weight)));
            }
        }
        let total: f32 = deals.iter().map(|deal| deal.1).sum();
        deals.iter_mut().for_each(|deal| deal.1 /= total);
        random.shuffle(&mut deals);
        let state = deals.first().map_or(table, |deal| deal.0);
        let impression = instinct.impressions(rules, &state);
        let line = |mv| (impression(mv).into(), Line { mv, value: impression(mv), solved: 0 });
        let lines = ranked(rules.legal(&state).iter().map(line));
        let hope = prospects::in_deal(rules, &state, HOPE) - prospects::in_deal(rules, &state, 0.0);
        LastDraw { rules: *rules, instinct, random, deals, lines, estimated: 0, hope }
    }

    /// The ending that `line` leads to in `deal`, and the totals that the network expects of it.
    fn ending(&mut self, line: usize, deal: usize) -> (State, PerSeat<f32>) {
        let ending = self.instinct.play_out(&self.rules, self.deals[deal].0, self.lines[line].mv, &mut self.random);
        (ending, self.instinct.totals(&self.rules, &ending))
    }

    /// What `deal` adds to the prospects if it ends on `totals`.
    fn share(&self, deal: usize, totals: PerSeat<f32>, doubt: f32) -> f32 {
        let (State { turn, .. }, probability) = self.deals[deal];
        probability * prospects::of_totals(&self.rules, totals[turn], totals[other(turn)], doubt)
    }

    fn estimate(&mut self, line: usize) {
        let count = self.deals.len();
        let share = |deal| {
            let totals = self.ending(line, deal).1;
            self.share(deal, totals, DOUBT)
        };
        self.lines[line].value = (0..count).map(share).sum();
    }

    /// Puts the solver's answer in place of the network's, for one more deal.
    fn solve(&mut self, line: usize) {
        let deal = self.lines[line].solved;
        let (ending, guess) = self.ending(line, deal);
        let (leader, follower) = (ending.turn, other(ending.turn));
        let guessed = guess[leader] - guess[follower];
        if let Some(lead) = Solver::lead_after(self.rules, &ending, guessed as i32, WORK) {
            let (mut totals, error) = (guess, lead as f32 - guessed);
            totals[leader] += error / 2.0;
            totals[follower] -= error / 2.0;
            // Some doubt is left, as the other seat need not play its best.
            self.lines[line].value += self.share(deal, totals, DOUBT / 2.0) - self.share(deal, guess, DOUBT);
        }
        self.lines[line].solved += 1;
    }
}

impl Search for LastDraw {
    fn iterate(&mut self) -> bool {
        if self.estimated < self.lines.len() {
            self.estimate(self.estimated);
            self.estimated += 1;
            return true;
        }
        let count = self.deals.len();
        let promise = |line: &Line| line.value + self.hope * (count - line.solved) as f32 / count as f32;
        let open = self.lines.iter().enumerate().filter(|(_, line)| line.solved < count);
        let next = best(open.map(|(index, line)| (index, promise(line))));
        let Some((line, _)) = next else { return false };
        self.solve(line);
        true
    }

    /// A move not yet estimated cannot outrank one that is.
    fn hints(&self) -> Vec<Hint> {
        let cap = self.lines.iter().take(self.estimated).map(|line| line.value).fold(1.0, f32::min);
        ranked(self.lines.iter().enumerate().map(|(index, line)| {
            let value = if index < self.estimated { line.value } else { line.value.min(cap) }.clamp(0.0, 1.0);
            (value.into(), Hint { mv: line.mv, value, exact: false })
        }))
    }
}
