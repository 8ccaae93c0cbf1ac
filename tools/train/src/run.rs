//! How long a run is, and its progress.

use std::time::Instant;

/// How many times a stage reports its progress.
const REPORTS: usize = 10;

pub struct Run {
    percent: f64,
    start: Instant,
}

impl Run {
    /// A run with this percentage of the games and samples of a full one.
    pub fn new(percent: f64) -> Run {
        Run { percent, start: Instant::now() }
    }

    /// How many games or samples this run has where a full one has `full`.
    pub fn scaled(&self, full: usize) -> usize {
        (full as f64 * self.percent / 100.0).ceil() as usize
    }

    /// Counts to `count`, and reports at each tenth of the way.
    pub fn stage<'a>(&'a self, name: &'a str, count: usize) -> impl Iterator<Item = usize> + 'a {
        let stride = count.div_ceil(REPORTS).max(1);
        (0..count).inspect(move |done| {
            if done % stride == 0 {
                self.report(&format!("{name}: {done} of {count}"));
            }
        })
    }

    pub fn report(&self, text: &str) {
        let seconds = self.start.elapsed().as_secs();
        eprintln!("{:3}:{:02}  {text}", seconds / 60, seconds % 60);
    }
}
