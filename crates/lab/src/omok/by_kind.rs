//! The weights for each kind of pattern, gathered in one place as the search has them. A sample
//! reads hundreds, so this is worth doing for every batch.

use super::rows::{Features, Row};
use hanpan_ai::omok_lab::{self as ai, Patterns, slot};
use hanpan_rules::omok::Rule;

/// Weights, or their gradients.
#[derive(Clone, Copy, Default)]
pub(super) struct OfKind {
    pub vector: Features,
    pub sending: Features,
    /// For Black to move, and for White.
    pub receiving: [Features; 2],
}

/// For each rule, and each kind of pattern under it.
pub(super) struct ByKind(pub [Vec<OfKind>; Rule::ALL.len()]);

impl OfKind {
    /// The row that is made of a slot, as a side sees the pattern.
    fn row(&mut self, side: usize, slot: usize) -> &mut Row {
        match slot {
            slot::VECTOR => &mut self.vector[side],
            slot::SENDING => &mut self.sending[side],
            _ => &mut self.receiving[side][side ^ (slot - slot::RECEIVING)],
        }
    }
}

impl ByKind {
    pub(super) fn zero() -> ByKind {
        ByKind(Rule::ALL.map(|rule| vec![OfKind::default(); Patterns::under(rule).kinds.len()]))
    }

    pub(super) fn gather(rows: &[Row]) -> ByKind {
        let mut weights = ByKind::zero();
        weights.each_row(|row, [pattern, shapes]| *row = rows[pattern] + rows[shapes]);
        weights
    }

    /// Adds gradients to those of the rows that their weights were gathered from.
    pub(super) fn scatter(mut self, rows: &mut [Row]) {
        self.each_row(|row, [pattern, shapes]| {
            rows[pattern] += *row;
            rows[shapes] += *row;
        });
    }

    /// With the two rows of the file that it is the sum of.
    fn each_row(&mut self, mut visit: impl FnMut(&mut Row, [usize; 2])) {
        for (rule, all) in Rule::ALL.into_iter().zip(&mut self.0) {
            for (kind, of_kind) in Patterns::under(rule).kinds.iter().zip(all) {
                for side in 0..2 {
                    let [pattern, shapes] = ai::slots(rule, kind, side);
                    for slot in 0..slot::END {
                        visit(of_kind.row(side, slot), [pattern + slot, shapes + slot]);
                    }
                }
            }
        }
    }
}
