//! The games of a batch, and how their work is shared among threads.

use super::driver::{Driver, blank_knowledge, make_move};
use super::live_game::{LiveGame, MoveLog, Seeds};
use super::output::{BatchOutput, Widths};
use super::settings::BatchSettings;
use super::start::{Start, Starter};
use crate::games::Spec;
use crate::model::*;
use crate::support::*;
use crate::table::refuse_move;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Games that one thread takes at a time, for work that is next to nothing for each.
const LIGHT_CHUNK: usize = 1024;

/// A `Runner`, whatever its rules. Indexes, seats and lengths must have been checked.
pub trait AnyRunner: Send + Sync {
    /// Lets the bots move in the games with these indexes, which rise. With `restart`, each first starts again.
    fn begin(&mut self, indexes: &[usize], restart: bool);
    fn check(&self, moves: &[Move]) -> Result<()>;
    fn step(&mut self, moves: &[Move], restart: bool, output: BatchOutput);
    /// `observers` has a seat for each game, or is empty.
    fn observe(&self, observers: &[Seat], output: BatchOutput);
    fn random_moves(&mut self, moves: &mut [Move]);
    fn copy(&mut self, sources: &[usize], targets: &[usize]) -> Result<()>;
    fn stored(&self, index: usize) -> (&MoveLog, &Seeds);
    /// Plays a stored game again. False if one of its moves is illegal.
    fn restore(&mut self, index: usize, log: &MoveLog, seeds: Seeds) -> Result<bool>;
}

pub struct Runner<G: Rules> {
    spec: Spec,
    driver: Driver<G>,
    threads: Threads,
    games: Vec<LiveGame<G>>,
    /// Each game's seats, one game after another.
    knowledge: Vec<G::Knowledge>,
}

/// Some games that follow one another, from the one at `first` on.
struct Chunk<'a, G: Rules> {
    first: usize,
    games: &'a mut [LiveGame<G>],
    knowledge: &'a mut [G::Knowledge],
    output: BatchOutput<'a>,
}

impl<G: Rules> Runner<G> {
    /// No bot has moved yet.
    #[inline(never)]
    pub fn new(spec: Spec, rules: G, settings: BatchSettings, start: &Start) -> Result<Runner<G>> {
        let (threads, widths, count) = (Threads::at_most(settings.threads)?, Widths::of(spec), settings.games);
        let driver = Driver { rules, settings, starter: Starter::new(&rules, start)?, widths };
        let mut knowledge = memory::reserve(count.saturating_mul(widths.players))?;
        let mut games = memory::reserve(count)?;
        knowledge.resize(count * widths.players, blank_knowledge(&rules));
        for (place, seats) in knowledge.chunks_exact_mut(widths.players).enumerate() {
            let seeds = Seeds::new(Random::derive(settings.seed, place as u64), 0);
            let mut log = MoveLog::with_room(rules.most_moves(), count)?;
            let table = driver.start(place, seeds.seed, &mut log, seats);
            games.push(LiveGame { table, log, seeds });
        }
        Ok(Runner { spec, driver, threads, games, knowledge })
    }

    fn seats(&self, index: usize) -> std::ops::Range<usize> {
        index * self.driver.widths.players..(index + 1) * self.driver.widths.players
    }

    /// Hands every game to `work`, with its rows of `output`.
    #[inline(never)]
    fn share(&mut self, mut output: BatchOutput, work: &(dyn Fn(&Driver<G>, Chunk<G>) + Sync)) {
        let (driver, size) = (&self.driver, self.driver.settings.games_at_a_time());
        let chunks = self.games.chunks_mut(size).zip(self.knowledge.chunks_mut(size * driver.widths.players));
        let jobs = chunks.enumerate().map(|(number, (games, knowledge))| Chunk {
            first: number * size,
            output: output.take(games.len(), driver.widths),
            games,
            knowledge,
        });
        self.threads.share(jobs, |chunk| work(driver, chunk));
    }
}

impl<G: Rules> AnyRunner for Runner<G> {
    fn begin(&mut self, indexes: &[usize], restart: bool) {
        self.share(BatchOutput::default(), &|driver, Chunk { first, games, knowledge, .. }| {
            let (players, end) = (driver.widths.players, first + games.len());
            for &place in indexes[indexes.partition_point(|&place| place < first)..].iter().take_while(|&&it| it < end)
            {
                let (game, seats) = (&mut games[place - first], &mut knowledge[(place - first) * players..][..players]);
                if restart { driver.restart(place, game, seats) } else { driver.let_bots_move(game, seats) }
            }
        });
    }

    fn check(&self, moves: &[Move]) -> Result<()> {
        let first_illegal = AtomicUsize::new(usize::MAX);
        let is_illegal =
            |(game, &mv): (&LiveGame<G>, &Move)| !game.table.legal.contains(mv) && !game.table.legal.is_empty();
        let chunks = self.games.chunks(LIGHT_CHUNK).zip(moves.chunks(LIGHT_CHUNK)).enumerate();
        self.threads.share(chunks, |(number, (games, moves))| {
            if let Some(index) = games.iter().zip(moves).position(is_illegal) {
                first_illegal.fetch_min(number * LIGHT_CHUNK + index, Ordering::Relaxed);
            }
        });
        let (rules, index) = (&self.driver.rules, first_illegal.into_inner());
        let Some(seat) = self.games.get(index).and_then(|game| game.table.turn(rules)) else { return Ok(()) };
        let error = refuse_move(self.spec, rules, &self.knowledge[self.seats(index)][seat.index()], moves[index]);
        Err(error.within(format!("game {index}")).at(index))
    }

    fn step(&mut self, moves: &[Move], restart: bool, output: BatchOutput) {
        self.share(output, &|driver, Chunk { first, games, knowledge, mut output }| {
            output.clear_ends();
            let games = games.iter_mut().zip(knowledge.chunks_exact_mut(driver.widths.players));
            for (index, ((game, seats), &mv)) in games.zip(&moves[first..]).enumerate() {
                if game.table.turn(&driver.rules).is_some() {
                    driver.play(game, seats, mv);
                    driver.let_bots_move(game, seats);
                }
                driver.write_scores(&game.table, &mut output, index);
                if game.table.turn(&driver.rules).is_none() {
                    driver.end(first + index, game, seats, restart, (&mut output, index));
                }
                driver.write_turn(&game.table, seats, None, &mut output, index);
            }
        });
    }

    fn observe(&self, observers: &[Seat], mut output: BatchOutput) {
        let driver = &self.driver;
        let jobs = self.games.chunks(LIGHT_CHUNK).map(|games| (games, output.take(games.len(), driver.widths)));
        self.threads.share(jobs.enumerate(), |(number, (games, mut output))| {
            output.clear_ends();
            for (index, LiveGame { table, .. }) in games.iter().enumerate() {
                let place = number * LIGHT_CHUNK + index;
                let (seats, observer) = (&self.knowledge[self.seats(place)], observers.get(place).copied());
                table.outcome(&driver.rules).inspect(|&outcome| driver.write_end(outcome, false, &mut output, index));
                driver.write_scores(table, &mut output, index);
                driver.write_turn(table, seats, observer, &mut output, index);
            }
        });
    }

    fn random_moves(&mut self, moves: &mut [Move]) {
        let chunks = self.games.chunks_mut(LIGHT_CHUNK).zip(moves.chunks_mut(LIGHT_CHUNK));
        self.threads.share(chunks, |(games, moves)| {
            for (LiveGame { table, seeds, .. }, mv) in games.iter_mut().zip(moves) {
                *mv = if table.legal.is_empty() { Move(0) } else { table.legal.any(&mut seeds.bot_rng) };
            }
        });
    }

    fn copy(&mut self, sources: &[usize], targets: &[usize]) -> Result<()> {
        // A source may be a target too, so all are read before any is written.
        let players = self.driver.widths.players;
        let (mut copies, mut knowledge) = (memory::reserve(sources.len())?, memory::reserve(sources.len() * players)?);
        for (&source, &target) in sources.iter().zip(targets) {
            let log = self.games[source].log.try_clone()?;
            self.games[target].log.make_room_for(&log)?;
            copies.push((self.games[source].table.clone(), log));
            knowledge.extend_from_slice(&self.knowledge[self.seats(source)]);
        }
        for (((table, log), seats), &target) in copies.iter_mut().zip(knowledge.chunks_exact(players)).zip(targets) {
            std::mem::swap(&mut self.games[target].table, table);
            self.games[target].log.copy_from(log);
            self.knowledge[target * players..][..players].copy_from_slice(seats);
        }
        Ok(())
    }

    fn stored(&self, index: usize) -> (&MoveLog, &Seeds) {
        (&self.games[index].log, &self.games[index].seeds)
    }

    fn restore(&mut self, index: usize, log: &MoveLog, seeds: Seeds) -> Result<bool> {
        let seats = self.seats(index);
        let (game, seats) = (&mut self.games[index], &mut self.knowledge[seats]);
        game.log.make_room_for(log)?;
        game.log.copy_from(log);
        (game.table, game.seeds) = (self.driver.lay_table(log.origin, seats), seeds);
        for mv in log.moves()? {
            if !game.table.legal.contains(mv) {
                return Ok(false);
            }
            make_move(&self.driver.rules, &mut game.table, seats, mv);
        }
        Ok(true)
    }
}
