//! One match between two bots: `arena SPEC CHALLENGER OPPONENT DEALS [THREADS [SEED]]`.
//!
//! A bot is a level with an optional budget: `medium`, `expert@20ms`, `ismcts@5000`.

use pioche::{Bot, Budget, Level, arena};
use std::error::Error;
use std::time::{Duration, Instant};

fn bot(text: &str, seed: u64) -> Result<Bot, Box<dyn Error>> {
    let (level, budget) = text.split_once('@').unwrap_or((text, "20ms"));
    let budget = match budget.strip_suffix("ms") {
        Some(time) => Budget::time(Duration::from_millis(time.parse()?)),
        None => Budget::iterations(budget.parse()?),
    };
    Ok(Bot::new(Level::parse(level)?, seed, budget)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [spec, challenger, opponent, deals, rest @ ..] = &arguments[..] else {
        return Err("usage: arena SPEC CHALLENGER OPPONENT DEALS [THREADS [SEED]]".into());
    };
    let optional = |index: usize| rest.get(index).map_or(Ok(1), |text| text.parse::<u64>());
    let (threads, seed, start) = (optional(0)? as usize, optional(1)?, Instant::now());
    let tally = arena(spec.parse()?, &bot(challenger, 1)?, &bot(opponent, 2)?, 0..deals.parse()?, seed, threads)?;
    let (score, (low, high)) = (100.0 * tally.score(), tally.interval());
    println!(
        "{spec}: {challenger} against {opponent}: {score:.1}% ({:.1} to {:.1}); {} won, {} drawn, {} lost; {:.0?}",
        100.0 * low,
        100.0 * high,
        tally.wins,
        tally.draws,
        tally.losses,
        start.elapsed()
    );
    Ok(())
}
