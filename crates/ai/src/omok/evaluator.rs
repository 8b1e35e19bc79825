//! The network's features, kept up to date as the search moves, and the score that comes of them.

use super::board::Board;
use super::cells::Cell;
use super::design::{FEATURE_UNIT, LAYER_UNIT, LEAK_BITS, LINES, SCORE_UNIT, WEIGHT_BITS};
use super::network::{Features, Network, OfKind, line_features, point_features, sum_of_vectors};
use wide::i16x16;

const MOST_SCORE: i32 = 3000;

/// What the points of one position add up to.
#[derive(Clone)]
struct Totals {
    /// What each line is sent.
    lines: [Features; LINES],
    points: Features,
    ply: usize,
}

impl Totals {
    /// Adds to a point's features.
    #[inline(always)]
    fn add(&mut self, network: &Network, cell: Cell, axes: [&OfKind; 4], features: Features) {
        self.points += features;
        for (axis, weights) in axes.into_iter().enumerate() {
            self.lines[network.line(cell, axis)] += features * weights.sending;
        }
    }

    /// Follows the move that was made from this position.
    #[inline(always)]
    fn advance(&mut self, network: &Network, board: &Board) {
        let step = &board.steps[self.ply % 256];
        let taken = network.of_kinds(board.point(step.cell).kinds);
        self.add(network, step.cell, taken, -point_features(sum_of_vectors(taken)));
        for change in step.changes() {
            let (axis, kinds) = (usize::from(change.axis % 4), &change.before.kinds);
            let (old, new) = (network.of_kind(kinds[axis]), network.of_kind(change.reading.kind));
            let axes = network.of_kinds(*kinds);
            let sum = sum_of_vectors(axes);
            let after = point_features(sum - old.vector + new.vector);
            self.add(network, change.cell, axes, after - point_features(sum));
            self.lines[network.line(change.cell, axis)] += after * (new.sending - old.sending);
        }
        self.ply += 1;
    }
}

/// The first layer's output for a position, and its score for the mover.
#[derive(Clone, Copy)]
pub(super) struct Impression {
    pub hidden: [i16x16; 2],
    pub score: i32,
}

/// Works out features only for the positions that it is asked about.
pub(super) struct Evaluator<'a> {
    pub network: &'a Network,
    /// Of those on the way from the root that it was asked about, the root first.
    totals: Vec<Totals>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(network: &'a Network, board: &Board) -> Evaluator<'a> {
        let mut totals =
            Totals { lines: [network.line_bias; LINES], points: Features::ZERO, ply: board.ply };
        for cell in board.empty {
            let axes = network.of_kinds(board.point(cell).kinds);
            totals.add(network, cell, axes, point_features(sum_of_vectors(axes)));
        }
        Evaluator { network, totals: vec![totals] }
    }

    /// To be told when the board has gone back one move, to a ply.
    #[inline(always)]
    pub(super) fn forget_after(&mut self, ply: usize) {
        if self.latest().ply > ply {
            self.totals.truncate(self.totals.len() - 1);
        }
    }

    #[inline(always)]
    fn latest(&self) -> &Totals {
        &self.totals[self.totals.len() - 1]
    }

    /// What each line is sent, in the position that was last looked at.
    #[inline(always)]
    pub(super) fn lines(&self) -> &[Features; LINES] {
        &self.latest().lines
    }

    #[inline(never)]
    fn catch_up(&mut self, board: &Board) {
        if self.latest().ply < board.ply {
            let known = self.totals.len();
            self.totals.extend_from_within(known - 1..);
            let totals = &mut self.totals[known];
            while totals.ply < board.ply {
                totals.advance(self.network, board);
            }
        }
    }

    #[inline(never)]
    pub(super) fn look(&mut self, board: &Board) -> Impression {
        self.catch_up(board);
        let Totals { lines, points, .. } = self.latest();
        let (mut sum, mut greatest) = (Features::ZERO, Features::ZERO);
        for features in lines.iter().map(|&sent| line_features(sent)) {
            (sum, greatest) = (sum + features, greatest.max(features));
        }
        let greatest = greatest * (LAYER_UNIT / FEATURE_UNIT);
        let [points, lines, greatest]: [[i16x16; 2]; 3] = bytemuck::cast([*points, sum, greatest]);
        let (own, other) = (board.mover % 2, (board.mover + 1) % 2);
        let head = &self.network.heads[own];
        let bent = |rows: [i16x16; 2]| rows.map(|row| row.max(row >> LEAK_BITS));
        let sums =
            [points[own], points[other], lines[own], lines[other], greatest[own], greatest[other]];
        let hidden = bent(head.first.apply(&sums));
        let last = bent(head.second.apply(&hidden));
        let log_odds = (last[0].dot(head.score[0]) + last[1].dot(head.score[1])).reduce_add();
        let score = (log_odds >> WEIGHT_BITS) * SCORE_UNIT / i32::from(LAYER_UNIT);
        Impression { hidden, score: score.clamp(-MOST_SCORE, MOST_SCORE) }
    }
}
