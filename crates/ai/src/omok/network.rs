//! The weights, laid out for the search. `design.rs` says what they are.

use super::cells::Cell;
use super::design::{
    GATE_BITS, MOST_FEATURE, MOST_LINE_FEATURE, ROW, lines_through, offset, own_first, part, role,
    rows, slot, slots,
};
use super::layer::Layer;
use super::patterns::{Kind, Patterns};
use crate::weights_file::WeightsError;
use hanpan_rules::omok::Rule;
use std::array::from_fn;
use std::sync::OnceLock;
use wide::{i16x16, i16x32};

/// Black's row and White's.
pub(super) type Features = i16x32;

fn features(row_of_side: impl Fn(usize) -> [i16; ROW]) -> Features {
    bytemuck::cast([0, 1].map(row_of_side))
}

/// What only one side uses, when it is to move.
pub(super) struct Head {
    pub first: Layer<6, 2>,
    pub second: Layer<2, 2>,
    pub score: [i16x16; 2],
    pub taste: Layer<2, 4>,
    pub nearness: [[i16; ROW]; 2],
    /// By a pair of shapes.
    pub glance: [i16; 256],
    pub glance_nearness: [[i16; ROW]; 2],
}

impl Head {
    fn new(role: &[[i16; ROW]], mover: usize) -> Head {
        Head {
            first: Layer::new(&role[part::FIRST..]),
            second: Layer::new(&role[part::SECOND..]),
            score: from_fn(|row| role[part::SCORE + row].into()),
            taste: Layer::new(&role[part::TASTE..]),
            nearness: from_fn(|back| role[part::NEARNESS + back]),
            glance: from_fn(|pair| {
                role[part::GLANCE..].as_flattened()[own_first(pair as u8, mover)]
            }),
            glance_nearness: from_fn(|back| role[part::GLANCE_NEARNESS + back]),
        }
    }
}

/// The weights for one kind of pattern.
pub(super) struct OfKind {
    pub vector: Features,
    pub sending: Features,
    /// For Black to move, and for White.
    pub receiving: [Features; 2],
}

impl OfKind {
    fn new(rows: &[[i16; ROW]], rule: Rule, kind: &Kind) -> OfKind {
        let row = |side: usize, slot: usize| {
            let [pattern, shapes] = slots(rule, kind, side).map(|first| rows[first + slot]);
            (i16x16::from(pattern) + i16x16::from(shapes)).to_array()
        };
        OfKind {
            vector: features(|side| row(side, slot::VECTOR)),
            sending: features(|side| row(side, slot::SENDING)),
            receiving: from_fn(|mover| {
                features(|side| row(mover, slot::RECEIVING + (side ^ mover)))
            }),
        }
    }
}

/// The weights for one rule, laid out for the search.
pub(super) struct Network {
    kinds: Vec<OfKind>,
    pub line_bias: Features,
    pub heads: [Head; 2],
    /// `lines_through` each cell.
    lines: [[u8; 4]; 256],
    /// From each recent move, the `offset` of each cell.
    pub offsets: Vec<[u8; 256]>,
}

impl Network {
    fn new(rows: &[[i16; ROW]], rule: Rule) -> Network {
        let roles = [0, 1].map(|side| &rows[role(rule, side) * part::END..]);
        let kinds = &Patterns::under(rule).kinds;
        Network {
            kinds: kinds.iter().map(|kind| OfKind::new(rows, rule, kind)).collect(),
            line_bias: features(|side| roles[side][part::LINE_BIAS]),
            heads: [0, 1].map(|mover| Head::new(roles[mover], mover)),
            lines: from_fn(|cell| lines_through(cell as Cell)),
            offsets: (0..=255).map(|recent| from_fn(|cell| offset(cell as Cell, recent))).collect(),
        }
    }

    #[inline(always)]
    pub(super) fn line(&self, cell: Cell, axis: usize) -> usize {
        self.lines[usize::from(cell)][axis].into()
    }

    #[inline(always)]
    pub(super) fn of_kind(&self, kind: u16) -> &OfKind {
        &self.kinds[usize::from(kind)]
    }

    /// For each axis of a point.
    #[inline(always)]
    pub(super) fn of_kinds(&self, [a, b, c, d]: [u16; 4]) -> [&OfKind; 4] {
        [self.of_kind(a), self.of_kind(b), self.of_kind(c), self.of_kind(d)]
    }
}

#[inline(always)]
pub(super) fn sum_of_vectors([a, b, c, d]: [&OfKind; 4]) -> Features {
    a.vector + b.vector + c.vector + d.vector
}

/// A point's features, from the sum of its vectors.
#[inline(always)]
pub(super) fn point_features(sum: Features) -> Features {
    sum.max(Features::ZERO).min(Features::splat(MOST_FEATURE))
}

/// A line's features, from what it is sent.
#[inline(always)]
pub(super) fn line_features(sent: Features) -> Features {
    (sent >> GATE_BITS).max(Features::ZERO).min(Features::splat(MOST_LINE_FEATURE))
}

/// The weights for every rule.
pub struct Weights {
    rows: Vec<[i16; ROW]>,
    networks: [OnceLock<Box<Network>>; Rule::ALL.len()],
}

impl Weights {
    /// Reads a weights file.
    pub fn decode(file: &[u8]) -> Result<Weights, WeightsError> {
        Ok(Weights { rows: rows(file)?, networks: Default::default() })
    }

    pub(super) fn under(&self, rule: Rule) -> &Network {
        self.networks[rule as usize].get_or_init(|| Box::new(Network::new(&self.rows, rule)))
    }
}
