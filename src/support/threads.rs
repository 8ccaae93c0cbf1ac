//! Work shared among threads.

use super::crew::{Crew, Work};
use super::{Error, Result, Status, memory};
use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::thread;

const MAX_THREADS: usize = 1024;

/// The address space that one thread may come to need: its stack, the 64 MB that glibc sets aside for each thread's
/// heap, and the search trees of four seats.
const THREAD_BYTES: usize = 128 << 20;

/// The threads that some work may use. They start when they are first needed, and end when this is dropped.
pub struct Threads {
    most: usize,
    crew: Mutex<Option<Crew>>,
}

impl Threads {
    /// At most one for each CPU: more would add nothing but their memory.
    pub fn at_most(threads: usize) -> Result<Threads> {
        if !(1..=MAX_THREADS).contains(&threads) {
            let message = format!("threads must be from 1 to {MAX_THREADS}, not {threads}");
            return Err(Error::new(Status::BadArgument, message));
        }
        let cpus = if threads == 1 { 1 } else { thread::available_parallelism().map_or(threads, NonZero::get) };
        Ok(Threads { most: threads.min(cpus), crew: Mutex::default() })
    }

    /// Does every job, on this thread and on as many others as there is memory for and the system will start.
    pub fn share<J: Send>(&self, jobs: impl Iterator<Item = J> + Send, work: impl Fn(J) + Sync) {
        let is_alone = self.most.min(jobs.size_hint().1.unwrap_or(usize::MAX)) <= 1 || cfg!(target_family = "wasm");
        let jobs = Mutex::new(jobs);
        let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = &|| std::iter::from_fn(next).for_each(&work);
        if is_alone { work() } else { self.run(work) }
    }

    #[inline(never)]
    fn run(&self, work: &Work) {
        // Calls that only read may run together, and the first has the crew.
        let Ok(mut crew) = self.crew.try_lock() else { return work() };
        crew.take_if(|crew| crew.is_left_behind());
        crew.get_or_insert_with(|| Crew::start(threads_with_room(self.most).saturating_sub(1))).run(work);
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
