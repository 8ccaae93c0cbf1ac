//! Work shared among threads.

use super::{Error, Result, Status, memory};
use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::thread;

const MAX_THREADS: usize = 1024;
const STACK_BYTES: usize = 2 << 20;

/// The address space that one thread may come to need: its stack, the 64 MB that glibc sets aside for each thread's
/// heap, and the search trees of four seats.
const THREAD_BYTES: usize = 128 << 20;

/// How many threads some work may use.
pub struct Threads {
    most: usize,
    /// How many have been found to have room. Looking again would slow a batch's step, and the C library keeps the
    /// stacks and heaps of finished threads for the next.
    with_room: usize,
}

impl Threads {
    /// At most one for each CPU: more would add nothing but their memory.
    pub fn at_most(threads: usize) -> Result<Threads> {
        if !(1..=MAX_THREADS).contains(&threads) {
            let message = format!("threads must be from 1 to {MAX_THREADS}, not {threads}");
            return Err(Error::new(Status::BadArgument, message));
        }
        let cpus = if threads == 1 { 1 } else { thread::available_parallelism().map_or(threads, NonZero::get) };
        Ok(Threads { most: threads.min(cpus), with_room: 1 })
    }

    /// Does every job, on this thread and on as many others as there is memory for and the system will start.
    pub fn share<J: Send>(&mut self, jobs: impl Iterator<Item = J> + Send, work: impl Fn(J) + Sync) {
        let threads = self.most.min(jobs.size_hint().1.unwrap_or(usize::MAX));
        if threads <= 1 || cfg!(target_family = "wasm") {
            return jobs.for_each(work);
        }
        if self.with_room < threads {
            self.with_room = threads_with_room(threads);
        }
        let jobs = Mutex::new(jobs);
        let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
        run_on_threads(self.with_room.min(threads), &|| std::iter::from_fn(next).for_each(&work));
    }
}

/// A thread that starts with the last of the memory ends the process at its first allocation. So each thread's share
/// is reserved first, without touching it, and given back.
fn threads_with_room(wanted: usize) -> usize {
    let Ok(mut shares) = memory::reserve(wanted) else { return 1 };
    shares.extend((0..wanted).map_while(|_| memory::reserve::<u8>(THREAD_BYTES).ok()));
    // The optimiser would otherwise leave out allocations that nothing reads.
    std::hint::black_box(shares).len()
}

fn run_on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            if thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).is_err() {
                break;
            }
        }
        work();
    });
}
