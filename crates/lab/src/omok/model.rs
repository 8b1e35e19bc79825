//! The network in floating point, and how it learns. `hanpan-ai` describes its shape.
//!
//! A role's weights are those that all roles share plus a difference of its own, so that games
//! under one rule teach the others too.

use super::sample::{Sample, chance};
use hanpan_ai::omok_lab::{self as ai, FEATURE_UNIT, HALF, HIDDEN, OFFSETS, ROLES, WIDTH, part};
use rayon::prelude::*;

/// The shared weights come after the roles' own.
const LENGTH: usize = (ROLES + 1) * part::END;
/// A fixed number, so that sums are made in the same order on any number of threads.
const SHARES_OF_A_BATCH: usize = 4;
/// What the move order counts for, against the score.
const ORDER_WEIGHT: f32 = 0.12;
/// How strongly the roles' own weights are pulled to nothing, and the shared ones.
const DECAYS: [f32; 2] = [0.3, 0.01];
const MOST_FEATURE: f32 = ai::MOST_FEATURE as f32 / FEATURE_UNIT;

/// The weights, with Adam's running means of their gradients and of those squared.
pub(super) struct Model(pub Vec<[f32; 3]>);

/// Cross-entropies, summed: of the score, and of the move order.
pub(super) type Errors = [f32; 2];

impl Model {
    pub(super) fn new() -> Model {
        let mut rng = fastrand::Rng::with_seed(0);
        let mut first = |index: usize| match index.checked_sub(ROLES * part::END) {
            Some(part::SHAPES..part::HIDDEN_LAYER) => 0.1 * rng.f32() - 0.04,
            Some(part::HIDDEN_LAYER..part::NEARNESS) => 0.2 * rng.f32() - 0.1,
            _ => 0.0,
        };
        Model((0..LENGTH).map(|index| [first(index), 0.0, 0.0]).collect())
    }

    /// Each role's weights, rounded as the file has them, so that rounding is learned around.
    fn rounded(&self) -> impl Iterator<Item = (i16, f32)> {
        (0..ROLES * part::END).map(|index| {
            let place = index % part::END;
            let unit = if place < part::HIDDEN_LAYER { FEATURE_UNIT } else { ai::WEIGHT_UNIT };
            let weight = unit * (self.0[index][0] + self.0[ROLES * part::END + place][0]);
            ((weight + 0.5f32.copysign(weight)) as i16, unit)
        })
    }

    pub(super) fn to_file(&self) -> Vec<u8> {
        ai::encode(&self.rounded().map(|(steps, _)| steps).collect::<Vec<_>>())
    }

    /// One step of Adam.
    pub(super) fn learn(&mut self, batch: &[&Sample], rate: f32) -> Errors {
        let weights: Vec<f32> =
            self.rounded().map(|(steps, unit)| f32::from(steps) / unit).collect();
        let share = |samples: &[&Sample]| {
            let mut gradients = vec![0.0; weights.len()];
            let errors = samples.iter().map(|sample| descend(&weights, sample, &mut gradients));
            let errors = errors.fold([0.0; 2], |sum, each| [sum[0] + each[0], sum[1] + each[1]]);
            (gradients, errors)
        };
        let shares: Vec<_> = batch.par_chunks(batch.len() / SHARES_OF_A_BATCH).map(share).collect();
        let mut gradients = vec![0.0; LENGTH];
        let (own, shared) = gradients.split_at_mut(ROLES * part::END);
        shares.iter().for_each(|(share, _)| add(own, share, 1.0));
        own.chunks(part::END).for_each(|role| add(shared, role, 1.0));
        for (index, ([weight, mean, square], gradient)) in
            self.0.iter_mut().zip(gradients).enumerate()
        {
            // The small additions keep the means of unused weights from becoming denormal, which is slow.
            *mean += 0.1 * (gradient + 1e-20 - *mean);
            *square += 0.005 * (gradient * gradient + 1e-20 - *square);
            let decay = DECAYS[usize::from(index >= ROLES * part::END)];
            *weight -= rate * (*mean / (square.sqrt() + 1e-2) + decay * *weight);
        }
        [0, 1].map(|kind| shares.iter().map(|(_, errors)| errors[kind]).sum())
    }
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32], times: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += times * term);
}

#[inline(always)]
fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    lanes.iter().sum()
}

/// Adds a sample's gradients.
fn descend(weights: &[f32], sample: &Sample, gradients: &mut [f32]) -> Errors {
    let vector =
        |half: usize, pair: u8| sample.roles[half] * part::END + ai::own_first(pair, half) * HALF;
    let head = sample.roles[0] * part::END;
    let row = |start: usize, index: usize, length: usize| {
        head + start + index * length..head + start + (index + 1) * length
    };
    let nearness =
        |back: usize, offset: u8| head + part::NEARNESS + back * OFFSETS + usize::from(offset);

    let mut sums = [0.0; WIDTH];
    let mut features = vec![[0.0; WIDTH]; sample.points.len()];
    for (points, features) in sample.points.iter().zip(&mut features) {
        for (half, features) in features.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
            points
                .pairs
                .iter()
                .for_each(|&pair| add(features, &weights[vector(half, pair)..][..HALF], 1.0));
        }
        *features = features.map(|feature| feature.clamp(0.0, MOST_FEATURE));
        add(&mut sums, features, ai::SUM_SCALE * f32::from(points.count));
    }
    let mut hidden = [0.0; HIDDEN];
    for (index, &sum) in sums.iter().chain(&[1.0]).enumerate() {
        add(&mut hidden, &weights[row(part::HIDDEN_LAYER, index, HIDDEN)], sum);
    }
    let hidden = hidden.map(|unit| unit.max(0.0));
    let (from_hidden, from_sums) =
        (row(part::SCORE, 0, HIDDEN), row(part::SCORE + HIDDEN, 0, WIDTH));
    let bias = head + part::TASTE - 1;
    let expected = chance(
        dot(&hidden, &weights[from_hidden.clone()])
            + dot(&sums, &weights[from_sums.clone()])
            + weights[bias],
    );
    let mut taste = [0.0; WIDTH];
    for (index, &unit) in hidden.iter().chain(&[1.0]).enumerate() {
        add(&mut taste, &weights[row(part::TASTE, index, WIDTH)], unit);
    }
    let options = sample.points.iter().zip(&features).take(sample.options);
    let preferences = options.map(|(points, features)| {
        dot(&taste, features)
            + weights[nearness(0, points.offsets[0])]
            + weights[nearness(1, points.offsets[1])]
    });
    let likelihoods = softmax(preferences.collect());

    // From here on, each name is the gradient of what it is named for.
    let of_score = expected - sample.worth;
    let of_preference = |index: usize| {
        likelihoods
            .get(index)
            .map_or(0.0, |likelihood| ORDER_WEIGHT * (likelihood - f32::from(index == 0)))
    };
    let (mut of_taste, mut of_hidden, mut of_sums) = ([0.0; WIDTH], [0.0; HIDDEN], [0.0; WIDTH]);
    for (index, points) in sample.points.iter().enumerate().take(sample.options) {
        add(&mut of_taste, &features[index], of_preference(index));
        (0..2).for_each(|back| {
            gradients[nearness(back, points.offsets[back])] += of_preference(index)
        });
    }
    for (index, &unit) in hidden.iter().chain(&[1.0]).enumerate() {
        add(&mut gradients[row(part::TASTE, index, WIDTH)], &of_taste, unit);
        if index < HIDDEN && unit > 0.0 {
            of_hidden[index] = dot(&of_taste, &weights[row(part::TASTE, index, WIDTH)])
                + of_score * weights[from_hidden.start + index];
        }
    }
    add(&mut of_sums, &weights[from_sums.clone()], of_score);
    add(&mut gradients[from_hidden], &hidden, of_score);
    add(&mut gradients[from_sums], &sums, of_score);
    gradients[bias] += of_score;
    for (index, &sum) in sums.iter().chain(&[1.0]).enumerate() {
        add(&mut gradients[row(part::HIDDEN_LAYER, index, HIDDEN)], &of_hidden, sum);
        if index < WIDTH {
            of_sums[index] += dot(&of_hidden, &weights[row(part::HIDDEN_LAYER, index, HIDDEN)]);
        }
    }
    for (index, (points, features)) in sample.points.iter().zip(&features).enumerate() {
        let (share, of_preference) =
            (ai::SUM_SCALE * f32::from(points.count), of_preference(index));
        let of_features: [f32; WIDTH] = std::array::from_fn(|lane| {
            let is_free = (features[lane] > 0.0) & (features[lane] < MOST_FEATURE);
            f32::from(is_free) * (share * of_sums[lane] + of_preference * taste[lane])
        });
        for (half, of_features) in of_features.as_chunks::<HALF>().0.iter().enumerate() {
            points.pairs.iter().for_each(|&pair| {
                add(&mut gradients[vector(half, pair)..][..HALF], of_features, 1.0)
            });
        }
    }

    let surprise = |likelihood: f32| -likelihood.max(1e-9).ln();
    let score_error =
        sample.worth * surprise(expected) + (1.0 - sample.worth) * surprise(1.0 - expected);
    [score_error, likelihoods.first().map_or(0.0, |&best| surprise(best))]
}

fn softmax(mut values: Vec<f32>) -> Vec<f32> {
    let most = values.iter().copied().fold(f32::MIN, f32::max);
    values.iter_mut().for_each(|value| *value = (*value - most).max(-30.0).exp());
    let total: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= total);
    values
}
