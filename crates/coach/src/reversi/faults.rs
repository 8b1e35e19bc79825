//! What is wrong with a reversi move, beside the best.

use super::candidate::{CORNERS, Candidate, around, count, empty, list};
use super::discs;
use crate::reason::{Reason, Role};
use hanpan_rules::reversi::Position;

pub(super) fn of(position: &Position, played: &Candidate, best: &Candidate) -> Reason {
    let given = played.replies & !best.replies & CORNERS;
    let beside = around(1 << played.square) & CORNERS & empty(&played.after);
    let fearing = |kind, squares| Reason::new(kind, &[]).with(Role::Dangers, &list(squares));
    let lost_ahead = played.first_corner(false).filter(|_| best.first_corner(false).is_none());
    let reason = if given != 0 {
        fearing("gives_corner", given)
    } else if played.is_exact {
        let kind = match played.score.signum() {
            result if result == best.score.signum() => "costs_discs",
            0 => "only_draws",
            _ => "now_loses",
        };
        let lead = if kind == "now_loses" { 0 } else { best.score };
        Reason::new(kind, &[]).values(&[discs(lead - played.score)])
    } else if let Some((line, corner)) = lost_ahead {
        Reason::new("loses_corner", &[corner]).line(line)
    } else if beside != 0 && around(empty(position) & CORNERS) >> best.square & 1 == 0 {
        Reason::new("beside_corner", &list(beside))
    } else if count(played.replies) >= count(best.replies) + 2 {
        Reason::new("opens_moves", &list(played.replies & !best.replies))
            .values(&[count(played.replies), count(best.replies)])
    } else {
        Reason::new("worse", &[]).values(&[discs(best.score - played.score)]).line(&played.line)
    };
    reason.proven(played.is_exact)
}
