//! The games of a batch, and how their work is shared among threads.

use super::live_game::{LiveGame, Luck, Past};
use super::output::{BatchOutput, Widths};
use super::referee::{Referee, blank_knowledge, make_move};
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
    fn stored(&self, index: usize) -> (&Past, &Luck);
    /// Plays a stored game again. False if one of its moves is illegal.
    fn restore(&mut self, index: usize, past: &Past, luck: Luck) -> Result<bool>;
}

pub struct Runner<G: Rules> {
    spec: Spec,
    referee: Referee<G>,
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
        let referee = Referee { rules, settings, starter: Starter::new(&rules, start)?, widths };
        let mut knowledge = memory::reserve(count.saturating_mul(widths.players))?;
        let mut games = memory::reserve(count)?;
        knowledge.resize(count * widths.players, blank_knowledge(&rules));
        for (place, seats) in knowledge.chunks_exact_mut(widths.players).enumerate() {
            let (luck, mut past) =
                (Luck::new(Random::derive(settings.seed, place as u64), 0), Past::with_room(rules.most_moves())?);
            let origin = referee.origin(place, luck.seed);
            let table = referee.lay_table(origin, seats);
            past.begin(origin, table.legal.is_empty());
            games.push(LiveGame { table, past, luck });
        }
        Ok(Runner { spec, referee, threads, games, knowledge })
    }

    fn seats(&self, index: usize) -> std::ops::Range<usize> {
        index * self.referee.widths.players..(index + 1) * self.referee.widths.players
    }

    /// Hands every game to `work`, with its rows of `output`.
    #[inline(never)]
    fn share(&mut self, mut output: BatchOutput, work: &(dyn Fn(&Referee<G>, Chunk<G>) + Sync)) {
        let (referee, size) = (&self.referee, self.referee.settings.games_at_a_time());
        let chunks = self.games.chunks_mut(size).zip(self.knowledge.chunks_mut(size * referee.widths.players));
        let jobs = chunks.enumerate().map(|(number, (games, knowledge))| Chunk {
            first: number * size,
            output: output.take(games.len(), referee.widths),
            games,
            knowledge,
        });
        self.threads.share(jobs, |chunk| work(referee, chunk));
    }
}

impl<G: Rules> AnyRunner for Runner<G> {
    fn begin(&mut self, indexes: &[usize], restart: bool) {
        self.share(BatchOutput::default(), &|referee, Chunk { first, games, knowledge, .. }| {
            let (players, end) = (referee.widths.players, first + games.len());
            for &place in indexes[indexes.partition_point(|&place| place < first)..].iter().take_while(|&&it| it < end)
            {
                let (game, seats) = (&mut games[place - first], &mut knowledge[(place - first) * players..][..players]);
                if restart { referee.restart(place, game, seats) } else { referee.let_bots_move(game, seats) }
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
        let (rules, index) = (&self.referee.rules, first_illegal.into_inner());
        let Some(seat) = self.games.get(index).and_then(|game| game.table.turn(rules)) else { return Ok(()) };
        let error = refuse_move(self.spec, rules, &self.knowledge[self.seats(index)][seat.index()], moves[index]);
        Err(error.within(format!("game {index}")).at(index))
    }

    fn step(&mut self, moves: &[Move], restart: bool, output: BatchOutput) {
        self.share(output, &|referee, Chunk { first, games, knowledge, mut output }| {
            output.clear_ends();
            let games = games.iter_mut().zip(knowledge.chunks_exact_mut(referee.widths.players));
            for (index, ((game, seats), &mv)) in games.zip(&moves[first..]).enumerate() {
                if game.table.turn(&referee.rules).is_some() {
                    referee.play(game, seats, mv);
                    referee.let_bots_move(game, seats);
                }
                referee.write_scores(&game.table, &mut output, index);
                if game.table.turn(&referee.rules).is_none() {
                    referee.end(first + index, game, seats, restart, (&mut output, index));
                }
                referee.write_turn(&game.table, seats, None, &mut output, index);
            }
        });
    }

    fn observe(&self, observers: &[Seat], mut output: BatchOutput) {
        let referee = &self.referee;
        let jobs = self.games.chunks(LIGHT_CHUNK).map(|games| (games, output.take(games.len(), referee.widths)));
        self.threads.share(jobs.enumerate(), |(number, (games, mut output))| {
            output.clear_ends();
            for (index, LiveGame { table, .. }) in games.iter().enumerate() {
                let place = number * LIGHT_CHUNK + index;
                let (seats, observer) = (&self.knowledge[self.seats(place)], observers.get(place).copied());
                table.outcome(&referee.rules).inspect(|&outcome| referee.write_end(outcome, false, &mut output, index));
                referee.write_scores(table, &mut output, index);
                referee.write_turn(table, seats, observer, &mut output, index);
            }
        });
    }

    fn random_moves(&mut self, moves: &mut [Move]) {
        let chunks = self.games.chunks_mut(LIGHT_CHUNK).zip(moves.chunks_mut(LIGHT_CHUNK));
        self.threads.share(chunks, |(games, moves)| {
            for (LiveGame { table, luck, .. }, mv) in games.iter_mut().zip(moves) {
                *mv = if table.legal.is_empty() { Move(0) } else { table.legal.any(&mut luck.bot_rng) };
            }
        });
    }

    fn copy(&mut self, sources: &[usize], targets: &[usize]) -> Result<()> {
        // A source may be a target too, so all are read before any is written.
        let players = self.referee.widths.players;
        let (mut copies, mut knowledge) = (memory::reserve(sources.len())?, memory::reserve(sources.len() * players)?);
        for (&source, &target) in sources.iter().zip(targets) {
            let past = self.games[source].past.try_clone()?;
            self.games[target].past.make_room_for(&past)?;
            copies.push((self.games[source].table.clone(), past));
            knowledge.extend_from_slice(&self.knowledge[self.seats(source)]);
        }
        for (((table, past), seats), &target) in copies.iter_mut().zip(knowledge.chunks_exact(players)).zip(targets) {
            std::mem::swap(&mut self.games[target].table, table);
            self.games[target].past.copy_from(past);
            self.knowledge[target * players..][..players].copy_from_slice(seats);
        }
        Ok(())
    }

    fn stored(&self, index: usize) -> (&Past, &Luck) {
        (&self.games[index].past, &self.games[index].luck)
    }

    fn restore(&mut self, index: usize, past: &Past, luck: Luck) -> Result<bool> {
        let seats = self.seats(index);
        let (game, seats) = (&mut self.games[index], &mut self.knowledge[seats]);
        game.past.make_room_for(past)?;
        game.past.copy_from(past);
        (game.table, game.luck) = (self.referee.lay_table(past.origin, seats), luck);
        for mv in past.moves()? {
            if !game.table.legal.contains(mv) {
                return Ok(false);
            }
            make_move(&self.referee.rules, &mut game.table, seats, mv);
        }
        Ok(true)
    }
}
