//! Writing a weight file. `src/bots/weight_file.rs` describes the format.

use pioche::internals::bots::network::Network;
use pioche::internals::bots::weight_file::{BLOCK, NetworkLayout, WeightFile};

/// The file for `network`, with each weight rounded to a whole step.
pub fn encode(layout: &NetworkLayout, network: &Network) -> Vec<u8> {
    let mut file = layout.header().to_vec();
    let steps: Vec<i16> = network.weights.iter().map(|w| (w * f32::from(layout.steps)).round() as i16).collect();
    for block in steps.chunks(BLOCK) {
        let fits = |factor: i16| block.iter().all(|steps| steps % factor == 0 && i8::try_from(steps / factor).is_ok());
        if let Some(factor) = (1..=255).find(|&factor| fits(factor)) {
            file.push(factor as u8);
            file.extend(block.iter().map(|steps| (steps / factor) as u8));
        } else {
            file.push(0);
            file.extend(block.iter().flat_map(|steps| steps.to_le_bytes()));
        }
    }
    assert!(layout.fits(&file), "a network has the weights of its layout, in whole blocks");
    file
}

/// `network` as it is after a trip through its file.
pub fn as_stored(layout: &NetworkLayout, network: &Network) -> Network {
    WeightFile { bytes: &encode(layout, network), weights: layout.weight_count() }.load()
}

/// Rounds each block to 8 bits and a common factor, which halves the file.
pub fn round_to_bytes(layout: &NetworkLayout, network: &mut Network) {
    let steps = f32::from(layout.steps);
    for block in network.weights.chunks_mut(BLOCK) {
        let largest = block.iter().fold(0.0f32, |largest, weight| largest.max(weight.abs()));
        let unit = (largest * steps / 127.0).ceil().clamp(1.0, 255.0) / steps;
        block.iter_mut().for_each(|weight| *weight = (*weight / unit).round().clamp(-127.0, 127.0) * unit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pioche::internals::bots::weight_file::HEADER_BYTES;

    const LAYOUT: NetworkLayout = NetworkLayout { features: &[], layers: &[[2, 32]], steps: 1024 };

    fn ramp() -> Network {
        Network { weights: (0..64).map(|n| (n * n - 1500) as f32 / 1024.0).collect() }
    }

    #[test]
    fn whole_steps_are_stored_exactly() {
        assert_eq!(as_stored(&LAYOUT, &ramp()).weights, ramp().weights);
    }

    #[test]
    fn rounding_to_bytes_halves_a_file_and_keeps_each_weight_to_a_hundredth() {
        let mut network = ramp();
        round_to_bytes(&LAYOUT, &mut network);
        assert_eq!(encode(&LAYOUT, &network).len(), HEADER_BYTES + 2 * (1 + BLOCK));
        assert!(as_stored(&LAYOUT, &network).weights.iter().zip(ramp().weights).all(|(a, b)| (a - b).abs() < 0.01));
    }
}
