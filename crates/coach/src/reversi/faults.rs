//! What is wrong with a reversi move, beside the best.

use super::candidate::{CORNERS, Candidate, after, around, bit, count, empty};
use super::discs;
use hanpan_protocol::coach::{Reason, Reversi};
use hanpan_protocol::reversi::Kind;
use hanpan_rules::reversi::{Position, Squares};

pub(super) fn of(position: &Position, played: &Candidate, best: &Candidate) -> Reason<Reversi> {
    let given = played.replies & !best.replies & CORNERS;
    let beside = around(bit(played.square)) & CORNERS & empty(&played.after);
    let lost_ahead = played.corner_lost().filter(|_| best.corner_lost().is_none());
    let mover = position.setup().turn;
    let wipe_out = Squares(played.replies).find(|&it| after(&played.after, it).count(mover) == 0);
    if let Some(reply) = wipe_out {
        return Reason {
            proven: true,
            dangers: vec![reply],
            ..Reason::new(Kind::AllowsWipeOut, [])
        };
    }
    let reason = if given != 0 {
        Reason { dangers: Squares(given).collect(), ..Reason::new(Kind::GivesCorner, []) }
    } else if played.is_exact {
        let (kind, lead) = match played.score.signum() {
            result if result == best.score.signum() => (Kind::CostsDiscs, best.score),
            0 => (Kind::OnlyDraws, best.score),
            _ => (Kind::NowLoses, 0),
        };
        Reason { values: vec![discs(lead - played.score)], ..Reason::new(kind, []) }
    } else if let Some((line, corner)) = lost_ahead {
        Reason { line: line.to_vec(), ..Reason::new(Kind::LosesCorner, [corner]) }
    } else if beside != 0 && around(empty(position) & CORNERS) & bit(best.square) == 0 {
        Reason::new(Kind::BesideCorner, Squares(beside))
    } else if count(played.replies) >= count(best.replies) + 2 {
        let values = vec![count(played.replies), count(best.replies)];
        Reason { values, ..Reason::new(Kind::OpensMoves, Squares(played.replies & !best.replies)) }
    } else {
        let values = vec![discs(best.score - played.score)];
        Reason { values, line: played.line.clone(), ..Reason::new(Kind::Worse, []) }
    };
    Reason { proven: played.is_exact, ..reason }
}
