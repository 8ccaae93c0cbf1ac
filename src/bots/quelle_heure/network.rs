//! The value network, which turns features into the chances of a win and of a draw.

use super::features::{FEATURES, FeatureVector, INPUTS};
use crate::bots::network::{Layer, Network, relu};
use crate::bots::weight_file::{NetworkLayout, WeightFile};

pub const FIRST_WIDTH: usize = 32;
pub const SECOND_WIDTH: usize = 16;

pub const FIRST: Layer<FIRST_WIDTH> = Layer::first(INPUTS);
pub const SECOND: Layer<SECOND_WIDTH> = FIRST.then(FIRST_WIDTH);
pub const OUTPUT: Layer<2> = SECOND.then(SECOND_WIDTH);

pub const LAYOUT: NetworkLayout =
    NetworkLayout { features: FEATURES, layers: &[FIRST.shape(), SECOND.shape(), OUTPUT.shape()], steps: 256 };
pub const VALUE: WeightFile = LAYOUT.check(include_bytes!("value.bin"));

/// The output of each layer.
pub struct ValueActivations {
    #[cfg(feature = "train")]
    pub hidden: ([f32; FIRST_WIDTH], [f32; SECOND_WIDTH]),
    /// Of a win, and of a draw.
    pub chances: [f32; 2],
}

pub fn run(network: &Network, features: &FeatureVector) -> ValueActivations {
    let first = activate(network.forward(FIRST, features, [0.0; FIRST_WIDTH]));
    let second = activate(network.forward(SECOND, &first, [0.0; SECOND_WIDTH]));
    ValueActivations {
        #[cfg(feature = "train")]
        hidden: (first, second),
        chances: network.forward(OUTPUT, &second, [0.0; 2]).map(sigmoid),
    }
}

/// The first unit of a hidden layer is always 1, so that its weights are the biases of the next layer.
fn activate<const N: usize>(sums: [f32; N]) -> [f32; N] {
    let mut units = relu(sums);
    units[0] = 1.0;
    units
}

/// An S-curve from 0 to 1 that needs no `exp`, which differs between platforms.
fn sigmoid(sum: f32) -> f32 {
    0.5 + 0.5 * sum / (1.0 + sum * sum).sqrt()
}
