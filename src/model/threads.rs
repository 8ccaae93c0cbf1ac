//! Work shared among threads.

use super::{Error, Result, Status};
use std::sync::{Mutex, PoisonError};

const MAX_THREADS: usize = 1024;

pub fn check_threads(threads: usize) -> Result<()> {
    if !(1..=MAX_THREADS).contains(&threads) {
        return Err(Error::new(Status::BadArgument, format!("threads must be from 1 to {MAX_THREADS}, not {threads}")));
    }
    Ok(())
}

/// Does every job, on this thread and up to `threads - 1` others. Threads that cannot be started are done without.
pub fn share<J: Send>(threads: usize, jobs: impl Iterator<Item = J> + Send, work: impl Fn(J) + Sync) {
    let helpers = threads.min(jobs.size_hint().1.unwrap_or(usize::MAX)).saturating_sub(1);
    if helpers == 0 || cfg!(target_family = "wasm") {
        return jobs.for_each(work);
    }
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    run_on_threads(helpers, &|| std::iter::from_fn(next).for_each(&work));
}

fn run_on_threads(helpers: usize, work: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        (0..helpers).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, work));
        work();
    });
}
