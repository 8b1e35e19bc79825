//! The learned move order.

use super::board::Board;
use super::cells::Cell;
use super::design::{FEATURE_UNIT, GATE_BITS, LAYER_UNIT, LINES, ROW, WEIGHT_BITS};
use super::evaluator::{Evaluator, Impression};
use super::network::{Features, Head, Network, line_features, point_features, sum_of_vectors};

/// Preferences are logarithms to base 2, in sixteenths.
pub(super) const BIT: i32 = 16;

/// How much the mover likes each point of one position.
pub(super) struct Taste<'a> {
    network: &'a Network,
    head: &'a Head,
    /// What each is sent.
    lines: &'a [Features; LINES],
    for_points: Features,
    for_lines: Features,
    /// Of each cell, from the last move and the one before.
    offsets: [&'a [u8; 256]; 2],
}

impl<'a> Taste<'a> {
    /// The impression is the evaluator's of this very position.
    #[inline(always)]
    pub(super) fn new(
        evaluator: &'a Evaluator,
        board: &Board,
        impression: &Impression,
    ) -> Taste<'a> {
        let (network, mover) = (evaluator.network, board.mover % 2);
        let head = &network.heads[mover];
        let rows = head.taste.apply(&impression.hidden);
        Taste {
            network,
            head,
            lines: evaluator.lines(),
            for_points: bytemuck::cast([rows[mover], rows[mover ^ 1]]),
            for_lines: bytemuck::cast([rows[2 + mover], rows[2 + (mover ^ 1)]]),
            offsets: [0, 1].map(|back| &network.offsets[usize::from(board.recent(back))]),
        }
    }

    /// In `BIT`s. Only differences mean anything.
    #[inline(always)]
    pub(super) fn of(&self, board: &Board, cell: Cell) -> i32 {
        const UNIT_BITS: u32 = FEATURE_UNIT.ilog2() + LAYER_UNIT.ilog2();
        let axes = self.network.of_kinds(board.point(cell).kinds);
        let features = point_features(sum_of_vectors(axes));
        let mut received = Features::ZERO;
        for (axis, weights) in axes.into_iter().enumerate() {
            let gate = weights.receiving[board.mover % 2];
            let line = line_features(self.lines[self.network.line(cell, axis)]);
            received = received.saturating_add(line * gate);
        }
        let terms = features.dot(self.for_points) + (received >> GATE_BITS).dot(self.for_lines);
        let suitability = terms.reduce_add() >> (UNIT_BITS - WEIGHT_BITS);
        in_bits(suitability + self.nearness(&self.head.nearness, cell))
    }

    /// The same from the shapes alone, which is much quicker and much rougher.
    #[inline(always)]
    pub(super) fn at_a_glance(&self, board: &Board, cell: Cell) -> i32 {
        let crossing = board.crossing(cell);
        let along = |axis| i32::from(self.head.glance[usize::from(crossing.pair(axis))]);
        let shapes = along(0) + along(1) + along(2) + along(3);
        in_bits(shapes + self.nearness(&self.head.glance_nearness, cell))
    }

    #[inline(always)]
    fn nearness(&self, weights: &[[i16; ROW]; 2], cell: Cell) -> i32 {
        let offset = |back: usize| usize::from(self.offsets[back][usize::from(cell)]) % ROW;
        i32::from(weights[0][offset(0)]) + i32::from(weights[1][offset(1)])
    }
}

/// From the network's natural logarithms.
#[inline(always)]
fn in_bits(nats: i32) -> i32 {
    const BITS_PER_NAT: i32 = (std::f32::consts::LOG2_E * BIT as f32) as i32;
    nats.wrapping_mul(BITS_PER_NAT) >> WEIGHT_BITS
}
