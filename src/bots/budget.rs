//! How long a bot may think.

use crate::support::{Error, Result, Status};
use std::time::{Duration, Instant};

/// A limit on the thinking for one move: in iterations, in time, or whichever of the two runs out first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(super) iterations: u64,
    pub(super) time: Option<Duration>,
}

impl Budget {
    /// With this and a seed, a bot chooses the same on every CPU.
    pub const fn iterations(iterations: u64) -> Budget {
        Budget { iterations, time: None }
    }

    /// Only time spent thinking counts, not the pauses between slices.
    pub const fn time(time: Duration) -> Budget {
        Budget { iterations: u64::MAX, time: Some(time) }
    }

    /// This budget, cut off after `time`.
    pub const fn within(self, time: Duration) -> Budget {
        Budget { time: Some(time), ..self }
    }

    pub(super) fn check(self) -> Result<()> {
        if self.is_spent() {
            return Err(Error::new(Status::BadBudget, "a bot needs at least one iteration, and more than no time"));
        }
        if self.time.is_some() && cfg!(all(target_family = "wasm", target_os = "unknown")) {
            return Err(Error::new(Status::Unsupported, "WebAssembly has no clock: think in slices, and stop on time"));
        }
        Ok(())
    }

    pub(super) fn is_spent(self) -> bool {
        self.iterations == 0 || self.time == Some(Duration::ZERO)
    }

    /// Calls `iterate` up to `most` times, while it returns true and the budget lasts. Returns how often.
    pub(super) fn spend(&mut self, most: u64, mut iterate: impl FnMut() -> bool) -> u64 {
        let (clock, mut count) = (self.time.map(|time| (time, Instant::now())), 0);
        while count < most && !self.is_spent() {
            self.iterations = if iterate() { self.iterations - 1 } else { 0 };
            self.time = clock.map(|(time, start)| time.saturating_sub(start.elapsed()));
            count += 1;
        }
        count
    }
}
