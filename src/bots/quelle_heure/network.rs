//! A small neural network that turns features into the chances of a win and of a draw.

use super::features::{FEATURES, FeatureVector};
use crate::bots::neurons::{add, rectified};

pub const FIRST: usize = 32;
pub const SECOND: usize = 16;
/// Where each layer's weights begin, an input after the other. A first unit and a second one stand in for biases.
pub const STARTS: [usize; 3] = [0, FEATURES * FIRST, FEATURES * FIRST + FIRST * SECOND];
pub const WEIGHTS: usize = STARTS[2] + SECOND * 2;
/// The file holds each weight times this, in 16 bits with the low byte first.
pub const SCALE: f32 = 256.0;

/// From `train_network`.
static TRAINED: &[u8; 2 * WEIGHTS] = include_bytes!("network.bin");

pub struct Network {
    pub weights: Vec<f32>,
}

/// The output of each layer.
#[cfg_attr(not(test), allow(dead_code, reason = "only the tuner looks at the hidden layers"))]
pub struct Layers {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub chances: [f32; 2],
}

impl Network {
    pub fn trained() -> Network {
        let weight = |bytes: &[u8]| f32::from(i16::from_le_bytes([bytes[0], bytes[1]])) / SCALE;
        Network { weights: TRAINED.chunks_exact(2).map(weight).collect() }
    }

    pub fn run(&self, features: &FeatureVector) -> Layers {
        let first = self.hidden(STARTS[0], features);
        let second = self.hidden(STARTS[1], &first);
        // An S-curve that needs no `exp`, which differs between platforms.
        let chances = self.sums(STARTS[2], &second).map(|sum| 0.5 + 0.5 * sum / (1.0 + sum * sum).sqrt());
        Layers { first, second, chances }
    }

    fn hidden<const N: usize>(&self, start: usize, inputs: &[f32]) -> [f32; N] {
        let mut units = rectified(self.sums(start, inputs));
        units[0] = 1.0;
        units
    }

    fn sums<const N: usize>(&self, start: usize, inputs: &[f32]) -> [f32; N] {
        let mut sums = [0.0; N];
        for (&input, weights) in inputs.iter().zip(self.weights[start..].chunks_exact(N)) {
            if input != 0.0 {
                add(&mut sums, weights, input);
            }
        }
        sums
    }
}
