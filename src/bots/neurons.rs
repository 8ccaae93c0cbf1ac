//! The arithmetic of the bots' small networks. Every sum has a fixed order, so all CPUs agree.

/// Adds the first `N` of `weights`, each times `input`, to `sums`.
#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], weights: &[f32], input: f32) {
    sums.iter_mut().zip(&weights[..N]).for_each(|(sum, weight)| *sum += weight * input);
}

/// `sums`, with 0 in place of each that is below it.
#[inline(always)]
pub fn rectified<const N: usize>(sums: [f32; N]) -> [f32; N] {
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}
