//! The arithmetic of the bots' small neural networks.
//!
//! Every sum has a fixed order, and only operations that IEEE 754 defines exactly are used, so all CPUs agree.

use crate::support::ones;
use std::ops::Range;

/// Where a fully connected layer with `N` outputs lies among a network's weights: a row of `N` for each input.
#[derive(Clone, Copy)]
pub struct Layer<const N: usize> {
    start: usize,
    inputs: usize,
}

impl<const N: usize> Layer<N> {
    pub const fn first(inputs: usize) -> Layer<N> {
        Layer { start: 0, inputs }
    }

    /// The layer that is stored after this one.
    pub const fn then<const M: usize>(self, inputs: usize) -> Layer<M> {
        Layer { start: self.start + self.inputs * N, inputs }
    }

    /// Its inputs and outputs.
    pub const fn shape(self) -> [usize; 2] {
        [self.inputs, N]
    }

    /// The indices of the weights of one input.
    #[inline(always)]
    pub fn row(self, input: usize) -> Range<usize> {
        self.start + input * N..self.start + (input + 1) * N
    }
}

/// The weights of all the layers of a network. How the layers are connected is up to each game.
#[derive(Clone)]
pub struct Network {
    pub weights: Vec<f32>,
}

impl Network {
    /// Adds the weights of one input, each times `value`, to `sums`.
    #[inline(always)]
    pub fn add_input<const N: usize>(&self, layer: Layer<N>, input: usize, value: f32, sums: &mut [f32; N]) {
        add(sums, &self.weights[layer.row(input)], value);
    }

    /// `sums` plus the layer's outputs for `inputs`. Most inputs are zero, and are skipped.
    #[inline(always)]
    pub fn forward<const N: usize>(&self, layer: Layer<N>, inputs: &[f32], mut sums: [f32; N]) -> [f32; N] {
        let weights = &self.weights[layer.start..][..inputs.len() * N];
        for_each_nonzero(
            inputs,
            #[inline(always)]
            |input, value| add(&mut sums, &weights[input * N..][..N], value),
        );
        sums
    }
}

/// Visits each value that is not zero, with its index. Finding them as a mask avoids a mispredicted branch for each.
#[inline(always)]
pub fn for_each_nonzero(values: &[f32], mut visit: impl FnMut(usize, f32)) {
    const BITS: usize = u32::BITS as usize;
    for (index, chunk) in values.chunks(BITS).enumerate() {
        let mask = chunk.iter().enumerate().fold(0u32, |mask, (n, &value)| mask | u32::from(value != 0.0) << n);
        for n in ones(mask.into()).map(|n| usize::from(n) % BITS) {
            visit(index * BITS + n, chunk[n]);
        }
    }
}

/// Adds the first `N` of `values`, each times `factor`, to `sums`.
#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], values: &[f32], factor: f32) {
    sums.iter_mut().zip(&values[..N]).for_each(|(sum, value)| *sum += value * factor);
}

/// The dot product of `a` and the first `N` of `b`, in `LANES` partial sums that a CPU can add side by side. The number
/// of lanes affects the rounding.
#[inline(always)]
pub fn dot<const LANES: usize, const N: usize>(a: &[f32; N], b: &[f32]) -> f32 {
    let (b, mut sums) = (&b[..N], [0.0; LANES]);
    (0..N).for_each(|n| sums[n % LANES] += a[n] * b[n]);
    sums.iter().sum()
}

/// The rectifier: 0 in place of each sum that is below it.
#[inline(always)]
pub fn relu<const N: usize>(sums: [f32; N]) -> [f32; N] {
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_layer_multiplies_its_own_rows_by_the_inputs() {
        let layer: Layer<2> = Layer::<3>::first(1).then(40);
        let network = Network { weights: (0..83).map(|n| n as f32).collect() };
        let mut inputs = [0.0; 40];
        (inputs[1], inputs[39]) = (2.0, -1.0);
        assert_eq!(network.forward(layer, &inputs, [100.0, 0.0]), [100.0 + 2.0 * 5.0 - 81.0, 2.0 * 6.0 - 82.0]);
    }
}
