//! One sample through the network in floating point. `design.rs` in `hanpan-ai` describes that.

use super::by_kind::{ByKind, OfKind};
use super::rows::{Features, Row, add, apply, bent, clipped, softmax, times, total};
use super::sample::{Sample, chance};
use hanpan_ai::omok_lab::{self as ai, FEATURE_UNIT, LINES, part};
use std::array::from_fn;
use std::ops::AddAssign;

pub(super) const MOST_FEATURE: f32 = ai::MOST_FEATURE as f32 / FEATURE_UNIT as f32;
pub(super) const MOST_LINE_FEATURE: f32 = ai::MOST_LINE_FEATURE as f32 / FEATURE_UNIT as f32;
const SUM_SCALE: f32 = FEATURE_UNIT as f32 / ai::LAYER_UNIT as f32;

/// Cross-entropies, summed over so many samples.
#[derive(Clone, Copy, Default)]
pub(super) struct Errors {
    pub score: f64,
    pub order: f64,
    pub samples: f64,
}

impl AddAssign for Errors {
    fn add_assign(&mut self, more: Errors) {
        self.score += more.score;
        self.order += more.order;
        self.samples += more.samples;
    }
}

/// Sums over the board count for less than the greatest features do.
pub(super) fn scaled(rows: [Row; 6]) -> [Row; 6] {
    from_fn(|row| if row < 4 { rows[row] * SUM_SCALE } else { rows[row] })
}

/// The network's weights, or their gradients.
pub(super) struct Numbers {
    /// As the file has them.
    pub rows: Vec<Row>,
    pub by_kind: ByKind,
}

/// A sample on its way forward.
pub(super) struct Pass<'a> {
    pub weights: &'a [Row],
    pub by_kind: &'a [OfKind],
    pub sample: &'a Sample,
    /// Where Black's role starts, and White's.
    pub roles: [usize; 2],
    /// Where the mover's does.
    pub head: usize,
    pub points: Vec<Features>,
    pub lines: [Features; LINES],
    /// The points' features and the lines' summed over the board, and the lines' greatest.
    pub sums: [Row; 6],
    pub hidden: [Row; 2],
    pub last: [Row; 2],
    pub log_odds: f32,
    pub taste: [Row; 4],
    /// For each option.
    pub received: Vec<Features>,
    pub likelihoods: Vec<f32>,
}

impl<'a> Pass<'a> {
    pub(super) fn new(numbers: &'a Numbers, sample: &'a Sample) -> Pass<'a> {
        let weights = &numbers.rows;
        let roles = [0, 1].map(|side| ai::role(sample.rule, side) * part::END);
        let mut pass = Pass {
            weights,
            by_kind: &numbers.by_kind.0[sample.rule as usize],
            sample,
            roles,
            head: roles[sample.mover],
            points: Vec::with_capacity(sample.points.len()),
            lines: [roles.map(|role| weights[role + part::LINE_BIAS]); LINES],
            sums: Default::default(),
            hidden: Default::default(),
            last: Default::default(),
            log_odds: 0.0,
            taste: Default::default(),
            received: Vec::with_capacity(sample.options),
            likelihoods: Vec::new(),
        };
        pass.find_features();
        pass.find_score();
        pass.find_order();
        pass
    }

    /// From Black's rows first to the mover's first, or back.
    pub(super) fn turned<const N: usize>(&self, rows: [Row; N]) -> [Row; N] {
        from_fn(|row| rows[row ^ self.sample.mover])
    }

    fn find_features(&mut self) {
        let mut sums = [Row::ZERO; 6];
        for point in &self.sample.points {
            let mut features = Features::default();
            for kind in point.kinds {
                add(&mut features, self.by_kind[usize::from(kind)].vector);
            }
            let features = [0, 1].map(|side| clipped(features[side], MOST_FEATURE));
            for axis in 0..4 {
                let gate = self.by_kind[usize::from(point.kinds[axis])].sending;
                add(&mut self.lines[usize::from(point.lines[axis])], times(features, gate));
            }
            (sums[0], sums[1]) = (sums[0] + features[0], sums[1] + features[1]);
            self.points.push(features);
        }
        for line in &mut self.lines {
            for side in 0..2 {
                line[side] = clipped(line[side], MOST_LINE_FEATURE);
                sums[2 + side] += line[side];
                sums[4 + side] = sums[4 + side].fast_max(line[side]);
            }
        }
        self.sums = self.turned(scaled(sums));
    }

    fn find_score(&mut self) {
        let head = &self.weights[self.head..];
        self.hidden = apply(&head[part::FIRST..], &self.sums).map(bent);
        self.last = apply(&head[part::SECOND..], &self.hidden).map(bent);
        self.log_odds =
            total(self.last[0] * head[part::SCORE] + self.last[1] * head[part::SCORE + 1]);
    }

    /// The row and the place in it of an option's two preferences for being near recent moves.
    pub(super) fn nearness(&self, option: usize) -> [(usize, usize); 2] {
        let [last, earlier] = self.sample.points[option].offsets;
        let first = self.head + part::NEARNESS;
        [(first, last.into()), (first + 1, earlier.into())]
    }

    fn find_order(&mut self) {
        let weights = self.weights;
        self.taste = self.turned(apply(&weights[self.head + part::TASTE..], &self.hidden));
        let mut preferences = Vec::with_capacity(self.sample.options);
        for option in 0..self.sample.options {
            let (point, mut received) = (&self.sample.points[option], Features::default());
            for axis in 0..4 {
                let gate =
                    self.by_kind[usize::from(point.kinds[axis])].receiving[self.sample.mover];
                add(&mut received, times(self.lines[usize::from(point.lines[axis])], gate));
            }
            let seen = self.points[option].into_iter().chain(received);
            let terms = seen.zip(self.taste).map(|(row, taste)| row * taste).sum();
            let nearness = self.nearness(option).map(|(row, lane)| weights[row].as_array()[lane]);
            preferences.push(total(terms) + nearness[0] + nearness[1]);
            self.received.push(received);
        }
        self.likelihoods = softmax(&preferences);
    }

    pub(super) fn errors(&self) -> Errors {
        let surprise = |likelihood: f32| -likelihood.max(1e-9).ln();
        let (worth, expected) = (self.sample.worth, chance(self.log_odds));
        Errors {
            score: (worth * surprise(expected) + (1.0 - worth) * surprise(1.0 - expected)).into(),
            order: self.likelihoods.first().map_or(0.0, |&best| surprise(best)).into(),
            samples: 1.0,
        }
    }
}
