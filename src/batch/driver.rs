//! What is done to one game of a batch. The threads of a step share this.

use super::live_game::{LiveGame, LiveTable, MoveLog};
use super::output::{BatchOutput, Widths, row, write_mask};
use super::settings::BatchSettings;
use super::start::Starter;
use crate::bots::choose;
use crate::model::*;
use crate::support::Random;
use crate::table::Moment;

pub struct Driver<G: Rules> {
    pub rules: G,
    pub settings: BatchSettings,
    pub starter: Starter<G>,
    pub widths: Widths,
}

/// Makes a legal move, and lets every seat see it. Batches and rollouts share this one copy.
#[inline(never)]
pub fn make_move<G: Rules>(rules: &G, table: &mut LiveTable<G>, seats: &mut [G::Knowledge], mv: Move) {
    rules.play_seeded(&mut table.state, mv, &mut table.chance, &mut AllSeats(rules, seats));
    table.legal = rules.legal(&table.state);
}

/// A value to fill room with. Inlined, each copy of it would be written out field by field.
#[inline(never)]
pub fn blank_knowledge<G: Rules>(rules: &G) -> G::Knowledge {
    G::Knowledge::new(rules, None)
}

#[inline(never)]
pub fn table_at<G: Rules>(rules: &G, Moment { state, stop, random, .. }: Moment<G>) -> LiveTable<G> {
    let legal = if stop.is_some() { G::Moves::default() } else { rules.legal(&state) };
    LiveTable { state, legal, chance: random, stop }
}

impl<G: Rules> Driver<G> {
    /// The table that `origin` names, before any move.
    #[inline(never)]
    pub fn lay_table(&self, origin: u64, seats: &mut [G::Knowledge]) -> LiveTable<G> {
        let rules = &self.rules;
        let moment = match &self.starter {
            Starter::Deals => {
                reset_knowledge(rules, seats);
                let mut random = Random::new(origin);
                let mut state = rules.begin(&mut random, &mut AllSeats(rules, seats));
                rules.settle(&mut state, &mut random);
                Moment { state, stop: None, random, at: 0 }
            }
            Starter::Games(moments, knowledge) => {
                seats.copy_from_slice(&knowledge[origin as usize * seats.len()..][..seats.len()]);
                moments[origin as usize].clone()
            }
            Starter::Resamples(resampler) => {
                let moment = resampler.moment(origin);
                resampler.tell(&moment, seats);
                moment
            }
        };
        table_at(rules, moment)
    }

    /// Lays the table that the game at `place` has with this seed, and begins its log.
    #[inline]
    pub fn start(&self, place: usize, seed: u64, log: &mut MoveLog, seats: &mut [G::Knowledge]) -> LiveTable<G> {
        let origin = if matches!(self.starter, Starter::Games(..)) { place as u64 } else { seed };
        let table = self.lay_table(origin, seats);
        log.begin(origin, table.legal.is_empty());
        table
    }

    /// Starts the next game at `place`.
    #[inline(never)]
    pub fn restart(&self, place: usize, game: &mut LiveGame<G>, seats: &mut [G::Knowledge]) {
        game.seeds = game.seeds.next();
        game.table = self.start(place, game.seeds.seed, &mut game.log, seats);
        self.let_bots_move(game, seats);
    }

    #[inline(always)]
    pub fn play(&self, game: &mut LiveGame<G>, seats: &mut [G::Knowledge], mv: Move) {
        make_move(&self.rules, &mut game.table, seats, mv);
        game.log.push(mv);
    }

    #[inline(always)]
    pub fn let_bots_move(&self, game: &mut LiveGame<G>, seats: &mut [G::Knowledge]) {
        while let Some(seat) = game.table.turn(&self.rules).map(|seat| seat.index() % MAX_SEATS) {
            let Some(level) = self.settings.bots[seat] else { return };
            let iterations = self.settings.own_iterations[seat].unwrap_or(self.settings.iterations);
            let mv = choose(&self.rules, level, &seats[seat], game.table.legal, iterations, &mut game.seeds.bot_rng);
            self.play(game, seats, mv);
        }
    }

    /// Writes row `index` of what tells how a game has ended. The rows of the others stay as `clear_ends` left them.
    #[inline(never)]
    pub fn write_end(&self, outcome: Outcome, is_news: bool, output: &mut BatchOutput, index: usize) {
        if let Some(flag) = output.done.get_mut(index) {
            *flag = 1 + u8::from(outcome.is_truncated());
        }
        let rewards = row(output.rewards, index, self.widths.players).filter(|_| is_news).unwrap_or_default();
        (0..).zip(rewards).for_each(|(seat, reward)| *reward = outcome.reward(Seat(seat)));
    }

    #[inline(always)]
    pub fn write_scores(&self, table: &LiveTable<G>, output: &mut BatchOutput, index: usize) {
        // The bound keeps the compiler from a long vector loop for a few seats.
        for (seat, score) in
            (0..MAX_SEATS as u8).zip(row(output.scores, index, self.widths.players).unwrap_or_default())
        {
            *score = self.rules.score(&table.state, Seat(seat));
        }
    }

    /// Finishes the step of the game at `place`, which is over.
    #[inline(never)]
    pub fn end(
        &self,
        place: usize,
        game: &mut LiveGame<G>,
        seats: &mut [G::Knowledge],
        restart: bool,
        (output, index): (&mut BatchOutput, usize),
    ) {
        let is_news = !std::mem::replace(&mut game.log.is_rewarded, true);
        if let Some(outcome) = game.table.outcome(&self.rules).filter(|_| is_news || !restart) {
            self.write_end(outcome, is_news, output, index);
            for (index, known) in (index * seats.len()..).zip(&*seats).filter(|_| is_news && outcome.is_truncated()) {
                self.write_observation(Some(known), output.last_observations, index);
                self.write_observation(Some(known), output.compact_last_observations, index);
            }
        }
        if restart {
            self.restart(place, game, seats);
        }
    }

    /// Writes row `index` of what tells of the next move. The observation is the mover's, unless there is an `observer`.
    #[inline(always)]
    pub fn write_turn(
        &self,
        table: &LiveTable<G>,
        seats: &[G::Knowledge],
        observer: Option<Seat>,
        output: &mut BatchOutput,
        index: usize,
    ) {
        let turn = table.turn(&self.rules);
        if let Some(seat) = output.seats.get_mut(index) {
            *seat = turn.map_or(-1, |seat| seat.0.into());
        }
        if let Some(mask) = row(output.masks, index, G::MOVES.len()) {
            write_mask(table.legal.words(), &mut mask[..G::MOVES.len()]);
        }
        let known = observer.or(turn).and_then(|seat| seats.get(seat.index()));
        self.write_observation(known, output.observations, index);
        self.write_observation(known, output.compact_observations, index);
    }

    #[inline(always)]
    fn write_observation<C: Cell>(&self, known: Option<&G::Knowledge>, buffer: &mut [C], index: usize) {
        if buffer.is_empty() {
            return;
        }
        match (row(buffer, index, self.widths.observation), known) {
            (Some(cells), Some(known)) => self.rules.observe(known, cells),
            (Some(cells), None) => cells.fill(C::ZERO),
            (None, _) => {}
        }
    }
}
