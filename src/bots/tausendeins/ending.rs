//! The expert once the stock is gone: it solves each move in turn, a little at a time.

use super::solver::{Solver, UNBOUNDED};
use super::thumb::Thumb;
use super::{Known, prospects, table_of};
use crate::bots::judgement::{Hint, Search, ranked};
use crate::games::tausendeins::state::other;
use crate::games::tausendeins::{Intent, State, Tausendeins};
use crate::model::{Move, MoveSet, Rules};

/// The leads tried in an iteration.
const WORK: u32 = 2000;

struct Line {
    mv: Move,
    /// By the rules of thumb.
    worth: f32,
    bounds: [i32; 2],
}

pub struct Ending {
    solver: Solver,
    /// Best first by the rules of thumb, and solved in that order.
    lines: Vec<Line>,
    solved: usize,
    guess: i32,
    /// Iterations since a search last finished. Each adds some work, so that a crowded table cannot stall it for good.
    stalls: u32,
    /// The mover's lead so far.
    margin: i32,
    /// About how far from the target the deal will leave the higher total.
    short: f32,
}

impl Ending {
    pub fn new(rules: &Tausendeins, known: &Known) -> Ending {
        let (table, thumb): (State, _) = (table_of(known), Thumb::new(rules, known));
        let line = |mv: Move| Line { mv, worth: thumb.worth(mv), bounds: [-UNBOUNDED, UNBOUNDED] };
        let lines = ranked(rules.legal(&table).iter().map(line).map(|line| (line.worth.into(), line)));
        let [mine, theirs] = [table.turn, other(table.turn)].map(|seat| table.scores[seat] + table.points[seat]);
        let left = (table.hands.0[0] | table.hands.0[1]).points();
        let (margin, short) = (mine - theirs, (rules.target - mine.max(theirs) - left / 2) as f32);
        Ending { solver: Solver::new(*rules, &table), lines, solved: 0, guess: margin, stalls: 0, margin, short }
    }

    fn prospects(&self, value: i32) -> f32 {
        match self.solver.read(value) {
            (lead, true) => (1 + lead.signum()) as f32 / 2.0,
            (lead, false) => prospects::of_lead(lead as f32, self.short),
        }
    }
}

impl Search for Ending {
    fn iterate(&mut self) -> bool {
        self.solver.work = WORK + WORK / 16 * self.stalls;
        self.stalls += 1;
        while let Some(line) = self.lines.get_mut(self.solved) {
            let play = Intent::numbered(line.mv);
            let Some(guess) = self.solver.narrow(Some(play), &mut line.bounds, self.guess) else { return true };
            (self.guess, self.stalls) = (guess, 0);
            self.solved += usize::from(line.bounds[0] == line.bounds[1]);
        }
        false
    }

    /// Solved moves come first, and of those that win or lose alike, the one with more points.
    fn hints(&self) -> Vec<Hint> {
        let (solved, open) = self.lines.split_at(self.solved);
        let exact = |line: &Line| Hint { mv: line.mv, value: self.prospects(line.bounds[0]), exact: true };
        let mut hints = ranked(solved.iter().map(|line| (line.bounds[0].into(), exact(line))));
        for line in open {
            let estimate = prospects::of_lead(self.margin as f32 + line.worth - self.lines[0].worth, self.short);
            let value = hints.last().map_or(estimate, |above| estimate.min(above.value));
            hints.push(Hint { mv: line.mv, value, exact: false });
        }
        hints
    }
}
