//! Backpropagation through one layer. An error is the derivative of the loss with respect to a unit.

use pioche::internals::bots::network::{Layer, Network, dot, for_each_nonzero};

/// Adds the gradient of the weights of one input, given the errors of the layer's outputs.
#[inline(always)]
pub fn add_gradient<const N: usize>(
    gradient: &mut [f32],
    layer: Layer<N>,
    input: usize,
    value: f32,
    errors: &[f32; N],
) {
    gradient[layer.row(input)].iter_mut().zip(errors).for_each(|(sum, error)| *sum += error * value);
}

/// Adds the gradient of a layer whose inputs are rectified, and returns the errors before that rectifier. `LANES` is
/// as in [`dot`].
pub fn backward<const LANES: usize, const M: usize, const N: usize>(
    network: &Network,
    gradient: &mut [f32],
    layer: Layer<N>,
    inputs: &[f32; M],
    errors: &[f32; N],
) -> [f32; M] {
    let mut earlier = [0.0; M];
    for_each_nonzero(inputs, |input, value| {
        add_gradient(gradient, layer, input, value, errors);
        earlier[input] = dot::<LANES, N>(errors, &network.weights[layer.row(input)]);
    });
    earlier
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_go_back_through_the_active_inputs_alone() {
        let (network, mut gradient) = (Network { weights: vec![1.0, 2.0, 3.0, 4.0] }, [0.0; 4]);
        let earlier = backward::<1, 2, 2>(&network, &mut gradient, Layer::first(2), &[0.0, 5.0], &[1.0, -2.0]);
        assert_eq!((earlier, gradient), ([0.0, 3.0 - 8.0], [0.0, 0.0, 5.0, -10.0]));
    }
}
