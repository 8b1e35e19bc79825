//! Learning the glance: the rough move order that a point's shapes alone give.

use super::rows::{Row, softmax};
use super::sample::{EmptyPoint, Sample};
use hanpan_ai::omok_lab::{self as ai, ROW, part};

/// Adds a sample's gradients.
pub(super) fn descend(weights: &[Row], sample: &Sample, gradients: &mut [Row]) {
    let role = ai::role(sample.rule, sample.mover) * part::END;
    let weights: &[f32] = bytemuck::cast_slice(&weights[role..]);
    let gradients: &mut [f32] = bytemuck::cast_slice_mut(&mut gradients[role..]);
    let places = |point: &EmptyPoint| {
        let [a, b, c, d] = point.pairs.map(|pair| part::GLANCE * ROW + usize::from(pair));
        let [last, earlier] = [0, 1]
            .map(|back| (part::GLANCE_NEARNESS + back) * ROW + usize::from(point.offsets[back]));
        [a, b, c, d, last, earlier]
    };
    let options: Vec<[usize; 6]> = sample.points[..sample.options].iter().map(places).collect();
    let preferences = options.iter().map(|places| places.iter().map(|&at| weights[at]).sum());
    for (option, likelihood) in softmax(&preferences.collect::<Vec<f32>>()).into_iter().enumerate()
    {
        for at in options[option] {
            gradients[at] += likelihood - f32::from(option == 0);
        }
    }
}
