//! A sample's way back through the network. Each `of_` is the gradient of what it is named for.

use super::by_kind::OfKind;
use super::pass::{MOST_FEATURE, MOST_LINE_FEATURE, Numbers, Pass, scaled};
use super::rows::{Features, Row, add, passed, times, unapply, unbent};
use super::sample::chance;
use hanpan_ai::omok_lab::{LINES, part};
use std::array::from_fn;

/// What the move order counts for, against the score.
pub(super) const ORDER_WEIGHT: f32 = 0.08;

impl Pass<'_> {
    /// Adds the sample's gradients.
    pub(super) fn descend(&self, numbers: &mut Numbers) {
        let gradients = &mut numbers.rows;
        let of_kinds = &mut numbers.by_kind.0[self.sample.rule as usize][..];
        let of_preferences: Vec<f32> = (self.likelihoods.iter().enumerate())
            .map(|(option, likelihood)| ORDER_WEIGHT * (likelihood - f32::from(option == 0)))
            .collect();
        let mut of_lines = [Features::default(); LINES];
        let of_taste = self.descend_order(gradients, of_kinds, &of_preferences, &mut of_lines);
        let of_sums = self.turned(self.descend_layers(gradients, self.turned(of_taste)));
        for (of_line, line) in of_lines.iter_mut().zip(&self.lines) {
            for row in 0..2 {
                let is_greatest = line[row].simd_eq(self.sums[4 + (row ^ self.sample.mover)]);
                let of_pooled = of_sums[2 + row] + (of_sums[4 + row] & is_greatest);
                of_line[row] = passed(of_line[row] + of_pooled, line[row], MOST_LINE_FEATURE);
                gradients[self.roles[row] + part::LINE_BIAS] += of_line[row];
            }
        }
        for (index, (point, &features)) in self.sample.points.iter().zip(&self.points).enumerate() {
            let of_preference = Row::splat(of_preferences.get(index).copied().unwrap_or(0.0));
            let mut of_features =
                [0, 1].map(|side| of_sums[side] + of_preference * self.taste[side]);
            for axis in 0..4 {
                let kind = usize::from(point.kinds[axis]);
                let of_line = of_lines[usize::from(point.lines[axis])];
                add(&mut of_features, times(of_line, self.by_kind[kind].sending));
                add(&mut of_kinds[kind].sending, times(of_line, features));
            }
            let of_sum = [0, 1].map(|side| passed(of_features[side], features[side], MOST_FEATURE));
            for kind in point.kinds {
                add(&mut of_kinds[usize::from(kind)].vector, of_sum);
            }
        }
    }

    /// Returns the gradients of the taste.
    fn descend_order(
        &self,
        gradients: &mut [Row],
        of_kinds: &mut [OfKind],
        of_preferences: &[f32],
        of_lines: &mut [Features; LINES],
    ) -> [Row; 4] {
        /// Most options are so unlikely that they teach nothing.
        const LEAST_GRADIENT: f32 = 2e-5;
        let mut of_taste = [Row::ZERO; 4];
        for (option, &of_preference) in of_preferences.iter().enumerate() {
            if of_preference.abs() < LEAST_GRADIENT {
                continue;
            }
            for (row, lane) in self.nearness(option) {
                gradients[row].as_mut_array()[lane] += of_preference;
            }
            let of_preference = Row::splat(of_preference);
            for row in 0..2 {
                of_taste[row] += of_preference * self.points[option][row];
                of_taste[2 + row] += of_preference * self.received[option][row];
            }
            let of_received = [of_preference * self.taste[2], of_preference * self.taste[3]];
            let (point, mover) = (&self.sample.points[option], self.sample.mover);
            for axis in 0..4 {
                let (line, kind) = (usize::from(point.lines[axis]), usize::from(point.kinds[axis]));
                add(&mut of_lines[line], times(of_received, self.by_kind[kind].receiving[mover]));
                add(&mut of_kinds[kind].receiving[mover], times(of_received, self.lines[line]));
            }
        }
        of_taste
    }

    /// Returns the gradients of the features that are summed over the board.
    fn descend_layers(&self, gradients: &mut [Row], of_taste: [Row; 4]) -> [Row; 6] {
        let (head, of_head) = (&self.weights[self.head..], &mut gradients[self.head..]);
        let of_score = Row::splat(chance(self.log_odds) - self.sample.worth);
        let of_last: [Row; 2] = from_fn(|row| {
            of_head[part::SCORE + row] += of_score * self.last[row];
            unbent(of_score * head[part::SCORE + row], self.last[row])
        });
        let by_score =
            unapply(&head[part::SECOND..], &mut of_head[part::SECOND..], &self.hidden, of_last);
        let by_order =
            unapply(&head[part::TASTE..], &mut of_head[part::TASTE..], &self.hidden, of_taste);
        let of_hidden: [Row; 2] =
            from_fn(|row| unbent(by_score[row] + by_order[row], self.hidden[row]));
        scaled(unapply(&head[part::FIRST..], &mut of_head[part::FIRST..], &self.sums, of_hidden))
    }
}
