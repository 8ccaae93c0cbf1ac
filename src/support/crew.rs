//! Threads that wait for work, so that a batch's step need not start its own.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

const STACK_BYTES: usize = 2 << 20;

/// Waking a thread can take longer than a step, so one that waits first yields this often: some 100 µs.
const YIELDS_BEFORE_SLEEP: usize = 400;

/// Each thread calls this once.
pub type Work<'a> = dyn Fn() + Sync + 'a;

/// Dropping it ends its threads.
pub struct Crew {
    shared: Arc<Shared>,
    helpers: Vec<JoinHandle<()>>,
    process: u32,
}

#[derive(Default)]
struct Shared {
    board: Mutex<Board>,
    posted: Condvar,
    finished: Condvar,
    /// How often the board has had news for the helpers, and how many are at work. Both change only under its lock.
    round: AtomicUsize,
    busy: AtomicUsize,
}

#[derive(Default)]
struct Board {
    work: Option<&'static Work<'static>>,
    panic: Option<Box<dyn Any + Send>>,
    is_closed: bool,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Board> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn post(&self, change: impl FnOnce(&mut Board)) {
        let mut board = self.lock();
        change(&mut board);
        self.round.fetch_add(1, Ordering::Relaxed);
        drop(board);
        self.posted.notify_all();
    }

    fn wait(&self, signal: &Condvar, is_over: &dyn Fn() -> bool) -> MutexGuard<'_, Board> {
        (0..YIELDS_BEFORE_SLEEP).take_while(|_| !is_over()).for_each(|_| thread::yield_now());
        signal.wait_while(self.lock(), |_| !is_over()).unwrap_or_else(PoisonError::into_inner)
    }

    /// The life of a helper.
    fn serve(&self) {
        let mut seen = 0;
        loop {
            let board = self.wait(&self.posted, &|| self.round.load(Ordering::Relaxed) != seen);
            seen = self.round.load(Ordering::Relaxed);
            if board.is_closed {
                return;
            }
            let Some(work) = board.work else { continue };
            self.busy.fetch_add(1, Ordering::Relaxed);
            drop(board);
            let panic = catch_unwind(AssertUnwindSafe(work)).err();
            let mut board = self.lock();
            board.panic = board.panic.take().or(panic);
            self.busy.fetch_sub(1, Ordering::Relaxed);
            drop(board);
            self.finished.notify_one();
        }
    }
}

impl Crew {
    /// Starts as many of these helpers as the system will.
    pub fn start(helpers: usize) -> Crew {
        let shared = Arc::<Shared>::default();
        let spawn = || {
            let shared = shared.clone();
            thread::Builder::new().name("pioche".into()).stack_size(STACK_BYTES).spawn(move || shared.serve())
        };
        let helpers = (0..helpers).map_while(|_| spawn().ok()).collect();
        Crew { shared, helpers, process: std::process::id() }
    }

    /// After a `fork`, the child has none of the threads, and the lock may be held for good.
    pub fn is_left_behind(&self) -> bool {
        self.process != std::process::id()
    }

    /// Calls `work` here. Each helper that wakes before that returns calls it too, and is waited for.
    #[allow(unsafe_code)]
    pub fn run(&mut self, work: &Work) {
        // SAFETY: a helper uses `work` only after it has found it on the board and, under the same lock, counted itself
        // busy. It is taken off the board below, and this function neither returns nor unwinds until none is busy.
        let lent = unsafe { std::mem::transmute::<&Work<'_>, &'static Work<'static>>(work) };
        let shared = &*self.shared;
        shared.post(|board| board.work = Some(lent));
        let own_panic = catch_unwind(AssertUnwindSafe(work)).err();
        shared.lock().work = None;
        let panic = shared.wait(&shared.finished, &|| shared.busy.load(Ordering::Relaxed) == 0).panic.take();
        if let Some(payload) = own_panic.or(panic) {
            resume_unwind(payload);
        }
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        let helpers = std::mem::take(&mut self.helpers);
        if self.is_left_behind() {
            return std::mem::forget(helpers);
        }
        self.shared.post(|board| board.is_closed = true);
        helpers.into_iter().for_each(|helper| _ = helper.join());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Barrier;

    #[test]
    fn the_same_threads_serve_every_round() {
        let (mut crew, all_there, ids) =
            (Crew::start(2), Barrier::new(3), Mutex::new(std::collections::HashSet::new()));
        for _ in 0..50 {
            crew.run(&|| {
                all_there.wait();
                ids.lock().unwrap().insert(thread::current().id());
            });
        }
        assert_eq!(ids.into_inner().unwrap().len(), 3);
    }

    #[test]
    fn a_panic_on_any_thread_reaches_the_caller_once_all_have_finished() {
        let (mut crew, both_there, caller) = (Crew::start(1), Barrier::new(2), thread::current().id());
        for caller_panics in [true, false] {
            let finished = AtomicUsize::new(0);
            let work = || {
                both_there.wait();
                assert_ne!(thread::current().id() == caller, caller_panics);
                thread::sleep(std::time::Duration::from_millis(20));
                finished.fetch_add(1, Ordering::Relaxed);
            };
            assert!(catch_unwind(AssertUnwindSafe(|| crew.run(&work))).is_err());
            assert_eq!(finished.into_inner(), 1);
        }
    }
}
