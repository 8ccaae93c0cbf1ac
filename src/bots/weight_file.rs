//! The file that holds a network's weights. `tools/train` writes it. All numbers have their low byte first.
//!
//! | bytes | content |
//! |---|---|
//! | 4 | `PIOW` |
//! | 2 | the version of the format, 1 |
//! | 2 | how many steps make a weight of 1 |
//! | 8 | a hash of the features' names and sizes |
//! | 32 | the inputs and outputs of each of up to 8 layers, in 2 bytes each; then zeros |
//! | the rest | the weights as whole steps, in blocks of 32 |
//!
//! A block is a factor from 1 to 255 and 32 signed bytes to multiply by it, or else 0 and 32 signed 16-bit numbers.

use super::features::FeatureList;
use super::network::Network;

pub const HEADER_BYTES: usize = 48;
/// The weights in a block.
pub const BLOCK: usize = 32;

/// What the code expects of a weight file.
pub struct NetworkLayout {
    pub features: &'static [FeatureList],
    /// The inputs and outputs of each layer.
    pub layers: &'static [[usize; 2]],
    /// How many steps make a weight of 1. It is a power of two, so that weights convert exactly.
    pub steps: u16,
}

impl NetworkLayout {
    pub const fn weight_count(&self) -> usize {
        let (mut count, mut layer) = (0, 0);
        while layer < self.layers.len() {
            count += self.layers[layer][0] * self.layers[layer][1];
            layer += 1;
        }
        count
    }

    pub const fn header(&self) -> [u8; HEADER_BYTES] {
        let mut header = [0; HEADER_BYTES];
        write(&mut header, 0, b"PIOW\x01\x00");
        write(&mut header, 6, &self.steps.to_le_bytes());
        write(&mut header, 8, &self.feature_hash().to_le_bytes());
        let mut n = 0;
        while n < 2 * self.layers.len() {
            write(&mut header, 16 + 2 * n, &(self.layers[n / 2][n % 2] as u16).to_le_bytes());
            n += 1;
        }
        header
    }

    const fn feature_hash(&self) -> u64 {
        let (mut hash, mut list) = (0xcbf2_9ce4_8422_2325, 0);
        while list < self.features.len() {
            let mut rest = self.features[list];
            while let [(name, inputs), later @ ..] = rest {
                hash = fnv1a(fnv1a(hash, name.as_bytes()), &(*inputs as u32).to_le_bytes());
                rest = later;
            }
            list += 1;
        }
        hash
    }

    /// Whether `file` has this layout's header, and then just its number of weights.
    pub const fn fits(&self, file: &[u8]) -> bool {
        let (header, mut at, mut weights) = (self.header(), 0, 0);
        while at < HEADER_BYTES {
            if at == file.len() || file[at] != header[at] {
                return false;
            }
            at += 1;
        }
        while at < file.len() {
            at += 1 + if file[at] == 0 { 2 * BLOCK } else { BLOCK };
            weights += BLOCK;
        }
        at == file.len() && weights == self.weight_count()
    }

    /// For a constant: fails the build unless `file` fits. The trainer is exempt, or it could never replace the file.
    pub const fn check(&self, file: &'static [u8]) -> WeightFile<'static> {
        assert!(cfg!(feature = "train") || self.fits(file), "these weights are for another network: run tools/train");
        WeightFile { bytes: file, weights: self.weight_count() }
    }
}

/// The bytes of a file, and the number of weights in it.
#[derive(Clone, Copy)]
pub struct WeightFile<'a> {
    pub bytes: &'a [u8],
    pub weights: usize,
}

impl WeightFile<'_> {
    #[inline(never)]
    pub fn load(self) -> Network {
        let step = 1.0 / f32::from(u16::from_le_bytes([self.bytes[6], self.bytes[7]]));
        let (mut weights, mut rest) = (Vec::with_capacity(self.weights), &self.bytes[HEADER_BYTES..]);
        while let [factor, after @ ..] = rest {
            let (block, later) = after.split_at(if *factor == 0 { 2 * BLOCK } else { BLOCK });
            if *factor == 0 {
                let wide = block.chunks_exact(2).map(|bytes| i16::from_le_bytes([bytes[0], bytes[1]]));
                weights.extend(wide.map(|steps| f32::from(steps) * step));
            } else {
                let unit = f32::from(*factor) * step;
                weights.extend(block.iter().map(|&byte| f32::from(byte as i8) * unit));
            }
            rest = later;
        }
        Network { weights }
    }
}

const fn write(header: &mut [u8; HEADER_BYTES], mut at: usize, mut bytes: &[u8]) {
    while let [byte, later @ ..] = bytes {
        header[at] = *byte;
        (at, bytes) = (at + 1, later);
    }
}

const fn fnv1a(mut hash: u64, mut bytes: &[u8]) -> u64 {
    while let [byte, later @ ..] = bytes {
        (hash, bytes) = ((hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3), later);
    }
    hash
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAYOUT: NetworkLayout = NetworkLayout { features: &[&[("A", 1), ("B", 1)]], layers: &[[2, 32]], steps: 4 };

    fn file() -> Vec<u8> {
        [&LAYOUT.header()[..], &[3], &[0xfe; 32], &[0], &[0x02, 0x01].repeat(32)].concat()
    }

    #[test]
    fn both_kinds_of_block_are_read_as_steps() {
        let weights = WeightFile { bytes: &file(), weights: 64 }.load().weights;
        assert_eq!(weights, [[3.0 * -2.0 / 4.0; 32], [258.0 / 4.0; 32]].concat());
    }

    #[test]
    fn a_file_fits_only_its_own_features_shape_and_length() {
        let file = file();
        assert!(LAYOUT.fits(&file));
        let others = [
            NetworkLayout { features: &[&[("B", 1), ("A", 1)]], ..LAYOUT },
            NetworkLayout { features: &[&[("A", 1), ("C", 1)]], ..LAYOUT },
            NetworkLayout { features: &[&[("A", 2), ("B", 0)]], ..LAYOUT },
            NetworkLayout { layers: &[[32, 2]], ..LAYOUT },
            NetworkLayout { steps: 8, ..LAYOUT },
        ];
        assert!(others.iter().all(|layout| !layout.fits(&file)));
        assert!((0..file.len()).all(|length| !LAYOUT.fits(&file[..length])));
    }
}
