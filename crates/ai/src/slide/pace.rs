//! How wide a beam is, move by move.

/// Below this a beam often loses its way.
pub(super) const NARROWEST: usize = 40;
/// A place in the beam and a direction then fit sixteen bits.
pub(super) const WIDEST: usize = 1 << 14;
/// Once the expected moves are nearly made, each further one gets this part of what is left.
const FEWEST_MOVES_LEFT: usize = 16;

pub(super) enum Pace<'a> {
    Fixed(usize),
    /// As wide as lets the rest of the budget last for the moves that are still expected.
    Spreading {
        /// How much of the budget is gone after so many nodes.
        share_used: &'a dyn Fn(u64) -> f64,
        /// The nodes and the share from which the speed is measured.
        since: (u64, f64),
        moves_left: usize,
    },
}

impl Pace<'_> {
    /// The width for one more move.
    pub(super) fn next(&mut self, nodes: u64) -> usize {
        match self {
            Pace::Fixed(width) => *width,
            Pace::Spreading { share_used, since, moves_left } => {
                let share = share_used(nodes);
                let nodes_left = (1.0 - share) * (nodes - since.0) as f64 / (share - since.1);
                *moves_left = moves_left.saturating_sub(1).max(FEWEST_MOVES_LEFT);
                (nodes_left as usize / *moves_left).clamp(NARROWEST, WIDEST)
            }
        }
    }
}
