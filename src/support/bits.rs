//! Counting and choosing among the bits of a word, with the CPU's own instructions where it has fast ones.

/// The positions of the ones in `word`, lowest first.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as u8);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// Bit operations that give the same answers on every CPU, by the quickest way that this one offers.
#[derive(Clone, Copy, Debug)]
pub struct Bits {
    #[cfg(target_arch = "x86_64")]
    native: Option<x86::Native>,
}

impl Bits {
    pub fn detect() -> Bits {
        Bits {
            #[cfg(target_arch = "x86_64")]
            native: x86::Native::detect(),
        }
    }

    #[inline(always)]
    pub fn count(self, word: u64) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(native) = self.native {
            return native.count(word);
        }
        word.count_ones()
    }

    /// The position of the one that has `n` ones below it. Meaningless if `word` has no such one.
    #[inline(always)]
    pub fn nth(self, word: u64, n: u32) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(native) = self.native {
            return native.nth(word, n);
        }
        portable_nth(word, n)
    }
}

/// Finds the byte by comparing running counts in all eight at once, then the bit from a table.
#[cfg_attr(target_arch = "x86_64", cold)]
fn portable_nth(word: u64, n: u32) -> u32 {
    const EACH: u64 = 0x0101_0101_0101_0101;
    static IN_BYTE: [[u8; 8]; 256] = {
        let mut table = [[0; 8]; 256];
        let mut cell = 0;
        while cell < 256 * 8 {
            let (byte, bit) = (cell / 8, cell % 8);
            if byte >> bit & 1 != 0 {
                table[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u8;
            }
            cell += 1;
        }
        table
    };
    let pairs = word - ((word >> 1) & (0x55 * EACH));
    let nibbles = (pairs & (0x33 * EACH)) + ((pairs >> 2) & (0x33 * EACH));
    let running = ((nibbles + (nibbles >> 4)) & (0x0f * EACH)).wrapping_mul(EACH);
    let passed = ((u64::from(n & 63) | 0x80) * EACH - running) >> 7 & EACH;
    let shift = ((passed.wrapping_mul(EACH) >> 56) * 8) as u32 & 63;
    let below = (running << 8 >> shift) as u8;
    shift + u32::from(IN_BYTE[usize::from((word >> shift) as u8)][(n.wrapping_sub(below.into()) & 7) as usize])
}

/// Assembly in place of intrinsics, because an intrinsic cannot be inlined into code built for any x86-64.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86 {
    use std::arch::{asm, x86_64::__cpuid};
    use std::sync::LazyLock;

    /// Proof that this CPU has POPCNT, BMI1 and a fast BMI2.
    #[derive(Clone, Copy, Debug)]
    pub struct Native(());

    impl Native {
        pub fn detect() -> Option<Native> {
            // A constant of the machine, asked once: a virtual machine takes microseconds to answer CPUID.
            static FAST: LazyLock<bool> = LazyLock::new(|| {
                is_x86_feature_detected!("popcnt")
                    && is_x86_feature_detected!("bmi1")
                    && is_x86_feature_detected!("bmi2")
                    && !has_microcoded_pdep()
            });
            FAST.then_some(Native(()))
        }

        #[inline(always)]
        pub fn count(self, mut word: u64) -> u32 {
            // SAFETY: `self` exists only on a CPU with POPCNT, and the instruction touches one register.
            unsafe { asm!("popcnt {0}, {0}", inout(reg) word, options(nomem, nostack)) };
            word as u32
        }

        #[inline(always)]
        pub fn nth(self, word: u64, n: u32) -> u32 {
            let position: u64;
            // SAFETY: `self` exists only on a CPU with BMI1 and BMI2, and the instructions touch only registers.
            unsafe {
                asm!(
                    "shlx {out}, {one}, {n}", "pdep {out}, {out}, {word}", "tzcnt {out}, {out}",
                    out = out(reg) position, one = in(reg) 1u64, n = in(reg) u64::from(n), word = in(reg) word,
                    options(nomem, nostack),
                );
            }
            position as u32
        }
    }

    /// AMD's families before Zen 3 (0x19) take up to hundreds of cycles for PDEP.
    #[allow(unused_unsafe)]
    fn has_microcoded_pdep() -> bool {
        // SAFETY: every x86-64 CPU has CPUID, with leaves 0 and 1.
        let (vendor, signature) = unsafe { (__cpuid(0).ebx, __cpuid(1).eax) };
        vendor != u32::from_le_bytes(*b"Genu") && (signature >> 8 & 0xf) + (signature >> 20 & 0xff) < 0x19
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_the_nth_one_agrees_with_counting() {
        let mut word = 1u64;
        for round in 0..5000 {
            word = word.wrapping_mul(6364136223846793005).wrapping_add(1);
            let word = [word, word & word << 7, word >> 40, u64::MAX][round % 4];
            for (n, position) in ones(word).enumerate() {
                assert_eq!(portable_nth(word, n as u32), u32::from(position));
                assert_eq!(Bits::detect().nth(word, n as u32), u32::from(position));
            }
            assert_eq!(Bits::detect().count(word) as usize, ones(word).count());
        }
    }
}
