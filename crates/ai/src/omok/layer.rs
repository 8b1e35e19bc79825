//! A fully connected layer in whole numbers, which are the same on every device.

use super::design::{LAYER_UNIT, ROW, WEIGHT_BITS};
use std::array::from_fn;
use wide::{i16x8, i16x16, i32x8};

/// From so many rows to so many.
pub(super) struct Layer<const IN: usize, const OUT: usize> {
    /// For each two inputs and each half of a row of outputs, the two's weights in turn.
    /// So one instruction multiplies by both and adds the products.
    weights: [[[[i16x16; 2]; OUT]; ROW / 2]; IN],
    bias: [[i32x8; 2]; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// `rows` start with the layer's, as the file has them.
    pub(super) fn new(rows: &[[i16; ROW]]) -> Self {
        let weight = |input: usize, row: usize, half: usize, lane: usize| {
            rows[input * OUT + row][half * ROW / 2 + lane]
        };
        let of_two = |first: usize| {
            from_fn(|row| {
                from_fn(|half| from_fn(|lane| weight(first + lane % 2, row, half, lane / 2)).into())
            })
        };
        let bias = |row, half| {
            from_fn(|lane| i32::from(weight(IN * ROW, row, half, lane)) * i32::from(LAYER_UNIT))
        };
        Layer {
            weights: from_fn(|row| from_fn(|two| of_two(row * ROW + 2 * two))),
            bias: from_fn(|row| from_fn(|half| bias(row, half).into())),
        }
    }

    #[inline(always)]
    pub(super) fn apply(&self, inputs: &[i16x16; IN]) -> [i16x16; OUT] {
        let mut sums = self.bias;
        let twos: &[i32] = bytemuck::cast_slice(inputs);
        for (&two, weights) in twos.iter().zip(self.weights.as_flattened()) {
            let two: i16x16 = bytemuck::cast(i32x8::splat(two));
            for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                *sum += two.dot(*weights);
            }
        }
        sums.map(|halves| {
            bytemuck::cast(halves.map(|sum| i16x8::from_i32x8_saturate(sum >> WEIGHT_BITS)))
        })
    }
}
