//! Seeds, and the generator.

use super::bits::Bits;
use super::error::{Error, Result, Status};
use rand::RngCore;
use rand_pcg::Pcg32;

/// A seed from the operating system. Fails on a platform that has none, such as WebAssembly.
pub fn seed_from_os() -> Result<u64> {
    #[cfg(any(unix, windows))]
    let seed = rand::TryRngCore::try_next_u64(&mut rand::rngs::OsRng).map_err(|error| error.to_string());
    #[cfg(not(any(unix, windows)))]
    let seed = Err("there is no operating system to ask");
    seed.map_err(|cause| Error::new(Status::Unsupported, format!("no seed from the system: {cause}")))
}

/// Seeded chance. What it yields for a seed is a promise: stored seeds, saves and records depend on it.
#[derive(Clone, Debug)]
pub struct Random {
    generator: Pcg32,
    bits: Bits,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        Random { generator: Pcg32::new(Random::derive(seed, 0), Random::derive(seed, 1)), bits: Bits::detect() }
    }

    /// The `index`-th of the unrelated seeds that spring from `seed`, by SplitMix64.
    pub const fn derive(seed: u64, index: u64) -> u64 {
        let mut z = seed.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    }

    /// An unrelated source, for a job that keeps its own.
    pub fn split(&mut self) -> Random {
        Random::new(self.generator.next_u64())
    }

    /// A number below `n`, without bias, by Lemire's method; 0 if `n` is 0.
    #[inline(always)]
    pub fn below(&mut self, n: u32) -> u32 {
        loop {
            let product = u64::from(self.generator.next_u32()) * u64::from(n);
            if product as u32 >= n || is_unbiased(product as u32, n) {
                return (product >> 32) as u32;
            }
        }
    }

    /// The same for a wider number.
    pub fn below_u64(&mut self, n: u64) -> u64 {
        let mask = u64::MAX.checked_shr(n.leading_zeros()).unwrap_or(0);
        std::iter::repeat_with(|| self.generator.next_u64() & mask).find(|&number| number < n.max(1)).unwrap_or(0)
    }

    /// How many numbers it has drawn since it was `earlier`. The generator keeps its state to itself, so this draws
    /// them all again.
    pub fn draws_since(&self, mut earlier: Random) -> u64 {
        let mut draws = 0;
        while earlier.generator != self.generator {
            earlier.generator.next_u32();
            draws += 1;
        }
        draws
    }

    /// As it would be after drawing so many numbers.
    pub fn after(mut self, draws: u64) -> Random {
        self.generator.advance(draws);
        self
    }

    /// The position of one of the ones in `word`, each as likely.
    #[inline(always)]
    pub fn one_of(&mut self, word: u64) -> u32 {
        let n = self.below(self.bits.count(word));
        self.bits.nth(word, n)
    }

    /// The same, for a set of several words.
    #[inline(always)]
    pub fn one_of_words<const WORDS: usize>(&mut self, words: &[u64; WORDS]) -> u32 {
        if let [word] = words[..] {
            return self.one_of(word);
        }
        let (mut before, mut total) = ([0; WORDS], 0);
        for index in 0..WORDS {
            before[index] = total;
            total += self.bits.count(words[index]);
        }
        let n = self.below(total);
        // A sum in place of a search, since no predictor can guess which word it will be.
        let index = before[1..].iter().map(|&before| usize::from(n >= before)).sum::<usize>().min(WORDS - 1);
        index as u32 * 64 + self.bits.nth(words[index], n - before[index])
    }

    /// Puts `items` in a random order, each order as likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// Lays `weights` end to end, and gives the index of the one that `n` falls in.
#[inline]
pub fn index_by_weight(weights: impl Iterator<Item = u64>, n: u64) -> Option<usize> {
    let mut end = 0;
    weights.into_iter().position(|weight| {
        end += weight;
        n < end
    })
}

#[cold]
fn is_unbiased(fraction: u32, n: u32) -> bool {
    fraction >= n.wrapping_neg().checked_rem(n).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_that_does_not_divide_the_range_is_unbiased() {
        // Without rejection, multiples of three would come up half the time.
        let mut random = Random::new(1);
        let multiples = (0..30_000).filter(|_| random.below(3 << 30) % 3 == 0).count();
        assert!((9_600..10_400).contains(&multiples), "{multiples}");
    }

    #[test]
    fn every_order_of_a_shuffle_is_as_likely() {
        let mut random = Random::new(2);
        let mut seen = std::collections::HashMap::new();
        for _ in 0..48_000 {
            let mut items = [0, 1, 2, 3];
            random.shuffle(&mut items);
            *seen.entry(items).or_insert(0.0) += 1.0;
        }
        let chi_square: f64 = seen.values().map(|n| (n - 2000.0) * (n - 2000.0) / 2000.0).sum();
        // 49.7 is the 99.9th percentile for 23 degrees of freedom.
        assert!(seen.len() == 24 && chi_square < 49.7, "{chi_square}");
    }
}
