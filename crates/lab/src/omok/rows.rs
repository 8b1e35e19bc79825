//! Sums on rows of floating-point numbers, and their gradients. Each `of_` is the gradient of what
//! it is named for.

use hanpan_ai::omok_lab::{self as ai, ROW};
use std::array::from_fn;
use wide::{f32x4, f32x16};

pub(super) type Row = f32x16;
/// Black's row and White's.
pub(super) type Features = [Row; 2];

const LEAK: f32 = 1.0 / (1 << ai::LEAK_BITS) as f32;

/// The same on every processor, which `reduce_add` is not.
pub(super) fn total(row: Row) -> f32 {
    let [a, b, c, d]: [f32x4; 4] = bytemuck::cast(row);
    let [a, b, c, d] = ((a + b) + (c + d)).to_array();
    (a + b) + (c + d)
}

pub(super) fn add(sum: &mut Features, more: Features) {
    *sum = [sum[0] + more[0], sum[1] + more[1]];
}

pub(super) fn times(one: Features, other: Features) -> Features {
    [one[0] * other[0], one[1] * other[1]]
}

pub(super) fn clipped(row: Row, most: f32) -> Row {
    row.fast_max(Row::ZERO).fast_min(Row::splat(most))
}

/// A gradient passes only where its value was not clipped.
pub(super) fn passed(gradient: Row, value: Row, most: f32) -> Row {
    gradient & value.simd_gt(Row::ZERO) & value.simd_lt(Row::splat(most))
}

pub(super) fn bent(row: Row) -> Row {
    row.fast_max(row * LEAK)
}

pub(super) fn unbent(gradient: Row, value: Row) -> Row {
    value.simd_gt(Row::ZERO).select(gradient, gradient * LEAK)
}

/// A layer whose weights start at the first of these rows.
pub(super) fn apply<const OUT: usize>(layer: &[Row], inputs: &[Row]) -> [Row; OUT] {
    let mut outputs = [Row::ZERO; OUT];
    let inputs = bytemuck::cast_slice::<Row, f32>(inputs).iter().chain(&[1.0]);
    for (&input, weights) in inputs.zip(layer.as_chunks::<OUT>().0) {
        outputs = from_fn(|row| outputs[row] + weights[row] * Row::splat(input));
    }
    outputs
}

/// Adds a layer's gradients, and returns those of its inputs.
pub(super) fn unapply<const IN: usize, const OUT: usize>(
    layer: &[Row],
    of_layer: &mut [Row],
    inputs: &[Row; IN],
    of_outputs: [Row; OUT],
) -> [Row; IN] {
    let mut of_inputs = [[0.0; ROW]; IN];
    let inputs = bytemuck::cast_slice::<Row, f32>(inputs).iter().chain(&[1.0]);
    for (index, &input) in inputs.enumerate() {
        let mut of_input = Row::ZERO;
        for (row, of_output) in of_outputs.into_iter().enumerate() {
            of_layer[index * OUT + row] += of_output * Row::splat(input);
            of_input += of_output * layer[index * OUT + row];
        }
        if let Some(gradient) = of_inputs.as_flattened_mut().get_mut(index) {
            *gradient = total(of_input);
        }
    }
    of_inputs.map(Row::from)
}

pub(super) fn softmax(preferences: &[f32]) -> Vec<f32> {
    let most = preferences.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = preferences.iter().map(|each| (each - most).max(-30.0).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|each| each / total).collect()
}
