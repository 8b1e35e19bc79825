//! The weights while they are learnt, by Adam.
//!
//! A role's weights are those that all roles share plus a difference of its own, so that games
//! under one rule teach the others too.

use super::by_kind::ByKind;
use super::glance;
use super::pass::{Errors, Numbers, Pass};
use super::rows::Row;
use super::sample::Sample;
use anyhow::Result;
use hanpan_ai::omok_lab::{self as ai, FIRST_PATTERN, ROLES, ROW, ROWS, part, slot};
use rayon::prelude::*;
use std::array::from_fn;

/// What the roles share comes after the rows that the file has.
const SHARED: usize = ROWS;
const LENGTH: usize = SHARED + part::END;
/// A fixed number, so that sums are made in the same order on any number of threads.
const SHARES_OF_A_BATCH: usize = 2;
/// The glance has few weights, and needs few samples.
const SAMPLES_PER_GLANCE: usize = 8;
/// A greater weight for receiving, with its shapes', would not fit 16 bits times a line's feature.
const MOST_GATE: f32 = 64.0;

/// What a row of weights is for.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Vector,
    /// Sending or receiving.
    Gate,
    Other,
}

fn use_of(row: usize) -> Use {
    let slot = match row {
        FIRST_PATTERN..SHARED => row - FIRST_PATTERN,
        _ => match row.checked_sub(SHARED).unwrap_or(row % part::END) {
            place @ part::SHAPES..part::LINE_BIAS => place - part::SHAPES,
            _ => return Use::Other,
        },
    };
    if slot % slot::END == slot::VECTOR { Use::Vector } else { Use::Gate }
}

/// How a kind of weight learns.
struct Pace {
    /// As a share of the rate.
    speed: f32,
    /// How strongly it is pulled to nothing.
    decay: f32,
}

fn pace(row: usize) -> Pace {
    match (row, use_of(row)) {
        (..FIRST_PATTERN, _) => Pace { speed: 0.4, decay: 0.3 },
        (FIRST_PATTERN..SHARED, Use::Gate) => Pace { speed: 1.5, decay: 0.05 },
        (FIRST_PATTERN..SHARED, _) => Pace { speed: 0.5, decay: 0.05 },
        (SHARED.., Use::Gate) => Pace { speed: 3.0, decay: 0.005 },
        (SHARED.., _) => Pace { speed: 1.0, decay: 0.01 },
    }
}

/// What a 1 is in a row of the file, and the most that the row can hold.
fn unit_and_most(row: usize) -> (f32, f32) {
    match use_of(row) {
        Use::Vector => (ai::FEATURE_UNIT.into(), i16::MAX.into()),
        Use::Gate => ((1 << ai::GATE_BITS) as f32, MOST_GATE),
        Use::Other => ((1 << ai::WEIGHT_BITS) as f32, i16::MAX.into()),
    }
}

pub(super) struct Model {
    pub weights: Vec<Row>,
    /// Running means of the gradients, and of their squares.
    means: Vec<Row>,
    squares: Vec<Row>,
}

impl Model {
    fn of(weights: Vec<Row>) -> Model {
        Model { weights, means: vec![Row::ZERO; LENGTH], squares: vec![Row::ZERO; LENGTH] }
    }

    pub(super) fn random() -> Model {
        let mut rng = fastrand::Rng::with_seed(0);
        let mut first = |row: usize| match row.checked_sub(SHARED) {
            Some(_) if use_of(row) == Use::Vector => 0.1 * rng.f32() - 0.04,
            Some(_) if use_of(row) == Use::Gate => 0.5,
            Some(part::LINE_BIAS) => -0.1 * rng.f32(),
            Some(part::SCORE..part::GLANCE) => 0.3 * rng.f32() - 0.15,
            _ => 0.0,
        };
        Model::of((0..LENGTH).map(|row| Row::from(from_fn::<_, ROW, _>(|_| first(row)))).collect())
    }

    /// What the roles share is taken to be their mean.
    pub(super) fn from_file(file: &[u8]) -> Result<Model> {
        let number = |(row, steps): (usize, [i16; ROW])| {
            Row::from(steps.map(|steps| f32::from(steps) / unit_and_most(row).0))
        };
        let mut weights: Vec<Row> = ai::rows(file)?.into_iter().enumerate().map(number).collect();
        for row in 0..part::END {
            let rows: [usize; ROLES] = from_fn(|role| role * part::END + row);
            let mean = rows.iter().map(|&row| weights[row]).sum::<Row>() / Row::splat(ROLES as f32);
            for row in rows {
                weights[row] -= mean;
            }
            weights.push(mean);
        }
        Ok(Model::of(weights))
    }

    /// A row of the file, in its own steps.
    fn steps(&self, row: usize) -> Row {
        let (unit, most) = unit_and_most(row);
        let shared =
            if row < FIRST_PATTERN { self.weights[SHARED + row % part::END] } else { Row::ZERO };
        let steps = ((self.weights[row] + shared) * Row::splat(unit)).round();
        steps.fast_max(Row::splat(-most)).fast_min(Row::splat(most))
    }

    /// The weights as the file has them, so that rounding is learned around.
    pub(super) fn rounded(&self) -> Numbers {
        let rows = (0..ROWS).map(|row| self.steps(row) * Row::splat(1.0 / unit_and_most(row).0));
        let rows: Vec<Row> = rows.collect();
        Numbers { by_kind: ByKind::gather(&rows), rows }
    }

    pub(super) fn to_file(&self) -> Vec<u8> {
        let rows = (0..ROWS).map(|row| self.steps(row).to_array().map(|steps| steps as i16));
        ai::encode(&rows.collect::<Vec<_>>())
    }

    /// One step.
    pub(super) fn learn(&mut self, batch: &[Sample], rate: f32) -> Errors {
        let weights = self.rounded();
        let share = |samples: &[Sample]| {
            let mut gradients = Numbers { rows: vec![Row::ZERO; LENGTH], by_kind: ByKind::zero() };
            let mut errors = Errors::default();
            for sample in samples {
                let pass = Pass::new(&weights, sample);
                pass.descend(&mut gradients);
                errors += pass.errors();
            }
            let Numbers { rows: mut gradients, by_kind } = gradients;
            by_kind.scatter(&mut gradients);
            for sample in samples.iter().step_by(SAMPLES_PER_GLANCE) {
                glance::descend(&weights.rows, sample, &mut gradients);
            }
            for row in 0..FIRST_PATTERN {
                let gradient = gradients[row];
                gradients[SHARED + row % part::END] += gradient;
            }
            (gradients, errors)
        };
        let shares: Vec<_> =
            batch.par_chunks(batch.len().div_ceil(SHARES_OF_A_BATCH)).map(share).collect();
        for row in 0..LENGTH {
            self.step(row, shares.iter().map(|(gradients, _)| gradients[row]).sum(), rate);
        }
        let mut errors = Errors::default();
        for (_, more) in shares {
            errors += more;
        }
        errors
    }

    fn step(&mut self, row: usize, gradient: Row, rate: f32) {
        // It keeps the means of unused weights from becoming denormal, which is slow.
        const TINY: f32 = 1e-20;
        let Pace { speed, decay } = pace(row);
        let (weight, mean, square) =
            (&mut self.weights[row], &mut self.means[row], &mut self.squares[row]);
        *mean += 0.1 * (gradient + TINY - *mean);
        *square += 0.005 * (gradient * gradient + TINY - *square);
        *weight -= rate * speed * (*mean / (square.sqrt() + 1e-2) + decay * *weight);
    }
}
