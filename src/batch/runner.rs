//! The games of a batch. Each keeps its state and every seat's knowledge up to date, and nothing else.

use super::output::BatchOutput;
use super::settings::BatchSettings;
use crate::bots::choose;
use crate::games::Spec;
use crate::model::*;
use crate::support::*;
use crate::table::refuse_move;

/// Games that one thread takes at a time.
const CHUNK: usize = 128;

/// A `Runner`, whatever its rules.
pub trait AnyRunner: Send + Sync {
    fn check(&self, moves: &[Move]) -> Result<()>;
    fn step(&mut self, moves: &[Move], restart: bool, output: BatchOutput);
    fn observe(&self, output: BatchOutput);
    fn random_moves(&mut self, moves: &mut [Move]);
    fn seed_of(&self, index: usize) -> Option<u64>;
}

/// One game of a batch.
struct LiveGame<G: Rules> {
    state: G::State,
    legal: G::Moves,
    seed: u64,
    chance: Random,
    /// For bots and random moves, so that they leave the cards as the seed deals them.
    bot_rng: Random,
    rewarded: bool,
}

/// Holds and steps the games of a batch.
pub struct Runner<G: Rules> {
    spec: Spec,
    referee: Referee<G>,
    threads: Threads,
    games: Vec<LiveGame<G>>,
    /// Each game's seats, one game after another.
    knowledge: Vec<G::Knowledge>,
}

/// What the threads of a step share.
struct Referee<G> {
    rules: G,
    settings: BatchSettings,
}

impl<G: Rules> Referee<G> {
    fn deal(&self, seed: u64, seats: &mut [G::Knowledge]) -> LiveGame<G> {
        let (rules, mut chance) = (&self.rules, Random::new(seed));
        (0..).zip(&mut *seats).for_each(|(seat, knowledge)| *knowledge = G::Knowledge::new(rules, Some(Seat(seat))));
        let mut state = rules.begin(&mut chance, &mut AllSeats(rules, seats));
        rules.settle(&mut state, &mut chance);
        let bot_rng = Random::new(Random::derive(seed, 2));
        let mut game = LiveGame { legal: rules.legal(&state), state, seed, chance, bot_rng, rewarded: false };
        let first = self.bot_move(&mut game, seats);
        self.play(&mut game, seats, first);
        game
    }

    #[inline(always)]
    fn bot_move(&self, game: &mut LiveGame<G>, seats: &[G::Knowledge]) -> Option<Move> {
        let seat = self.rules.turn(&game.state)?.index();
        let level = self.settings.bots[seat % MAX_SEATS]?;
        let iterations = self.settings.own_iterations[seat % MAX_SEATS].unwrap_or(self.settings.iterations);
        Some(choose(&self.rules, level, &seats[seat], game.legal, iterations, &mut game.bot_rng))
    }

    /// Makes a move, and then the bots' answers.
    #[inline(never)]
    fn play(&self, game: &mut LiveGame<G>, seats: &mut [G::Knowledge], mut next: Option<Move>) {
        while let Some(mv) = next {
            self.rules.play_seeded(&mut game.state, mv, &mut game.chance, &mut AllSeats(&self.rules, seats));
            game.legal = self.rules.legal(&game.state);
            next = self.bot_move(game, seats);
        }
    }

    #[inline(always)]
    fn step(&self, game: &mut LiveGame<G>, seats: &mut [G::Knowledge], mv: Move, restart: bool, mut row: BatchOutput) {
        self.play(game, seats, self.rules.turn(&game.state).map(|_| mv));
        let outcome = self.rules.outcome_of(&game.state);
        let just_ended = outcome.filter(|_| !game.rewarded);
        game.rewarded = outcome.is_some();
        write_end(&mut row, if restart { just_ended } else { outcome }, just_ended);
        if restart && outcome.is_some() {
            *game = self.deal(Random::derive(game.seed, 3), seats);
        }
        self.write_turn(game, seats, row);
    }

    #[inline(never)]
    fn write_turn(&self, game: &LiveGame<G>, seats: &[G::Knowledge], row: BatchOutput) {
        let turn = self.rules.turn(&game.state);
        row.seats.fill(turn.map_or(-1, |seat| seat.0.into()));
        if let Some(mask) = row.masks.get_mut(..G::MOVES.len()) {
            write_mask(game.legal.words(), mask);
        }
        if !row.observations.is_empty() {
            let mut tensor = Tensor::filling(row.observations);
            if let Some(seat) = turn {
                seats[seat.index()].encode(&self.rules, &mut tensor);
            }
        }
    }
}

/// A byte for each move, eight at a time.
#[inline(always)]
fn write_mask(words: &[u64], mask: &mut [u8]) {
    static FLAGS: [[u8; 8]; 256] = {
        let (mut flags, mut cell) = ([[0; 8]; 256], 0);
        while cell < 256 * 8 {
            flags[cell / 8][cell % 8] = ((cell / 8) >> (cell % 8) & 1) as u8;
            cell += 1;
        }
        flags
    };
    let flags = |byte: usize| &FLAGS[(words[byte / 8] >> (byte % 8 * 8)) as usize % 256];
    let (whole, rest) = mask.split_at_mut(mask.len() / 8 * 8);
    for (byte, eight) in whole.chunks_exact_mut(8).enumerate() {
        eight.copy_from_slice(flags(byte));
    }
    if !rest.is_empty() {
        rest.copy_from_slice(&flags(whole.len() / 8)[..rest.len()]);
    }
}

#[inline(always)]
fn write_end(row: &mut BatchOutput, done: Option<Outcome>, rewards: Option<Outcome>) {
    row.done
        .first_mut()
        .into_iter()
        .for_each(|flag| *flag = done.map_or(0, |outcome| 1 + u8::from(outcome.is_truncated())));
    (0..)
        .zip(&mut *row.rewards)
        .for_each(|(seat, reward)| *reward = rewards.map_or(0.0, |outcome| outcome.reward(Seat(seat))));
}

impl<G: Rules> Runner<G> {
    pub fn new(spec: Spec, rules: G, settings: BatchSettings, threads: Threads) -> Result<Runner<G>> {
        let (referee, count, players) = (Referee { rules, settings }, settings.games, usize::from(rules.players()));
        let too_many = |error: Error| error.within(format!("a batch of {count} games"));
        let mut knowledge = memory::reserve(count.saturating_mul(players)).map_err(too_many)?;
        let mut games = memory::reserve(count).map_err(too_many)?;
        knowledge.resize(count * players, G::Knowledge::new(&rules, None));
        let seeds = (0..).map(|index| Random::derive(settings.seed, index));
        games.extend(knowledge.chunks_exact_mut(players).zip(seeds).map(|(seats, seed)| referee.deal(seed, seats)));
        Ok(Runner { spec, referee, threads, games, knowledge })
    }

    fn players(&self) -> usize {
        self.referee.rules.players().into()
    }
}

impl<G: Rules> AnyRunner for Runner<G> {
    fn check(&self, moves: &[Move]) -> Result<()> {
        let rules = &self.referee.rules;
        for (index, (game, &mv)) in
            self.games.iter().zip(moves).enumerate().filter(|(_, (game, mv))| !game.legal.contains(**mv))
        {
            if let Some(seat) = rules.turn(&game.state) {
                let error = refuse_move(self.spec, rules, &self.knowledge[index * self.players() + seat.index()], mv);
                return Err(error.within(format!("game {index}")).at(index));
            }
        }
        Ok(())
    }

    fn step(&mut self, moves: &[Move], restart: bool, mut output: BatchOutput) {
        let (players, referee, widths) = (self.players(), &self.referee, output.widths(moves.len()));
        let chunks =
            self.games.chunks_mut(CHUNK).zip(self.knowledge.chunks_mut(CHUNK * players)).zip(moves.chunks(CHUNK));
        let jobs = chunks.map(|(games, moves)| (games, moves, output.take(moves.len(), widths)));
        self.threads.share(jobs, |((games, knowledge), moves, mut output)| {
            for ((game, seats), &mv) in games.iter_mut().zip(knowledge.chunks_exact_mut(players)).zip(moves) {
                referee.step(game, seats, mv, restart, output.take(1, widths));
            }
        });
    }

    fn observe(&self, mut output: BatchOutput) {
        let widths = output.widths(self.games.len());
        for (game, seats) in self.games.iter().zip(self.knowledge.chunks_exact(self.players())) {
            let mut row = output.take(1, widths);
            write_end(&mut row, self.referee.rules.outcome_of(&game.state), None);
            self.referee.write_turn(game, seats, row);
        }
    }

    fn random_moves(&mut self, moves: &mut [Move]) {
        for (game, mv) in self.games.iter_mut().zip(moves) {
            *mv = self.referee.rules.turn(&game.state).map_or(Move(0), |_| game.legal.any(&mut game.bot_rng));
        }
    }

    fn seed_of(&self, index: usize) -> Option<u64> {
        self.games.get(index).map(|game| game.seed)
    }
}
