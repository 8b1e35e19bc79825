//! Why a reversi move is good. A fact is a reason only if it sets the move apart from the others.

use super::candidate::{CORNERS, Candidate, after, around, bit, count, empty, is_corner, moves_of};
use super::{DISC, Engine, discs};
use hanpan_protocol::Ply;
use hanpan_protocol::coach::{Reason, Reversi};
use hanpan_protocol::reversi::Kind;
use hanpan_rules::reversi::{Position, Squares};

/// Who moves last in a region matters only this near the end.
const MOST_EMPTIES_FOR_PARITY: i32 = 22;
/// For finding what the opponent would like to play.
const NODES_FOR_A_THREAT: u64 = 100_000;
/// How much better than its next the opponent's best move must be, to be worth taking away.
const WORTH_TAKING_AWAY: i32 = 2 * DISC;

pub(super) struct Choice<'a> {
    pub position: &'a Position,
    pub best: &'a Candidate,
    pub others: &'a [Candidate],
}

/// The reason for the first of all the moves.
pub(super) fn for_first(
    position: &Position,
    all: &[Candidate],
    engine: &mut dyn Engine,
) -> Reason<Reversi> {
    let choice = Choice { position, best: &all[0], others: &all[1..] };
    let best = choice.best;
    if best.wipes_out() {
        let line = vec![Ply::Place(best.square)];
        return Reason { proven: true, values: vec![64], line, ..Reason::new(Kind::ExactWin, []) };
    }
    let sharp = [Choice::at_once, Choice::wins_corner, Choice::last_in_region, Choice::exact];
    let plain = [Choice::saves_corner, Choice::corner_ahead, Choice::stable, Choice::fewest_moves];
    let quiet = [Choice::quiet, Choice::fewer_moves, Choice::sheltered, Choice::more_moves];
    let first =
        |tests: [fn(&_) -> Option<Reason<Reversi>>; 4]| tests.iter().find_map(|test| test(&choice));
    let mut reason = first(sharp)
        .or_else(|| first(plain))
        .or_else(|| choice.takes_away(engine))
        .or_else(|| first(quiet))
        .unwrap_or_else(|| Reason { line: best.line.clone(), ..Reason::new(Kind::Line, []) });
    if reason.line.is_empty() {
        reason.line.push(Ply::Place(best.square));
    }
    Reason { proven: best.is_exact || all.len() == 1, ..reason }
}

/// Of a measure over the other moves.
pub(super) struct Spread {
    pub least: i32,
    pub sum: i32,
    pub most: i32,
}

impl Choice<'_> {
    pub(super) fn spread(&self, measure: fn(&Candidate) -> u64) -> Spread {
        let values = self.others.iter().map(|other| count(measure(other)));
        Spread {
            least: values.clone().min().unwrap_or(64),
            most: values.clone().max().unwrap_or(0),
            sum: values.sum(),
        }
    }

    /// The other moves of which something holds.
    fn others_that(&self, holds: fn(&Candidate) -> bool) -> u64 {
        self.others
            .iter()
            .filter(|other| holds(other))
            .fold(0, |all, other| all | bit(other.square))
    }

    pub(super) fn are_half(&self, others: u64) -> bool {
        2 * count(others) >= self.others.len() as i32
    }

    fn at_once(&self) -> Option<Reason<Reversi>> {
        let best = self.best;
        let kind = match best.replies {
            _ if self.others.is_empty() => Kind::OnlyMove,
            _ if is_corner(best.square) => Kind::Corner,
            0 if best.choices != 0 => Kind::ForcesPass,
            _ => return None,
        };
        Some(Reason::new(kind, [best.square]))
    }

    fn wins_corner(&self) -> Option<Reason<Reversi>> {
        let (best, mover) = (self.best, self.position.setup().turn);
        if (self.position.legal_moves().0 | best.replies) & CORNERS != 0 || best.replies == 0 {
            return None;
        }
        let mut corners = 0;
        for reply in Squares(best.replies) {
            corners |=
                Some(moves_of(&after(&best.after, reply), mover) & CORNERS).filter(|&c| c != 0)?;
        }
        Some(Reason::new(Kind::WinsCorner, Squares(corners)))
    }

    fn last_in_region(&self) -> Option<Reason<Reversi>> {
        let (best, empty) = (self.best, empty(self.position));
        let region = (0..4).fold(bit(best.square), |region, _| around(region) & empty);
        if count(empty) > MOST_EMPTIES_FOR_PARITY || count(region) > 3 || region == empty {
            return None;
        }
        let mut left = region;
        let last = best.line.iter().position(|&next| {
            if let Ply::Place(square) = next {
                left &= !bit(square);
            }
            left == 0
        });
        let last = last.filter(|ply| ply.is_multiple_of(2))?;
        let line = best.line[..=last].to_vec();
        Some(Reason { line, ..Reason::new(Kind::LastInRegion, Squares(region)) })
    }

    fn exact(&self) -> Option<Reason<Reversi>> {
        let lead = discs(self.best.score);
        let kind = match lead {
            ..0 => Kind::ExactLoss,
            0 => Kind::ExactDraw,
            1.. => Kind::ExactWin,
        };
        self.best.is_exact.then(|| Reason {
            values: vec![lead.abs()],
            line: self.best.line.clone(),
            ..Reason::new(kind, [])
        })
    }

    fn saves_corner(&self) -> Option<Reason<Reversi>> {
        let careless = self.others_that(|other| other.replies & CORNERS != 0);
        let corners = self.others.iter().fold(0, |all, other| all | other.replies) & CORNERS;
        (self.best.replies & CORNERS == 0 && self.are_half(careless)).then(|| Reason {
            dangers: Squares(careless).collect(),
            ..Reason::new(Kind::SavesCorner, Squares(corners))
        })
    }

    fn corner_ahead(&self) -> Option<Reason<Reversi>> {
        let (line, corner) = self.best.corner_won()?;
        let is_new = !self.position.legal_moves().contains(corner);
        is_new.then(|| Reason { line: line.to_vec(), ..Reason::new(Kind::CornerAhead, [corner]) })
    }

    pub(super) fn stable(&self) -> Option<Reason<Reversi>> {
        let gained = count(self.best.stable);
        (gained > count(self.others[0].stable) && gained > 1).then(|| Reason {
            values: vec![gained],
            ..Reason::new(Kind::Stable, Squares(self.best.stable))
        })
    }

    fn few_moves(&self, most: i32) -> Reason<Reversi> {
        let replies = self.best.replies;
        Reason {
            values: vec![count(replies), most],
            ..Reason::new(Kind::FewMoves, Squares(replies))
        }
    }

    pub(super) fn fewest_moves(&self) -> Option<Reason<Reversi>> {
        let (Spread { least, most, .. }, own) =
            (self.spread(|other| other.replies), count(self.best.replies));
        (0 < own && own <= least && own + 2 <= most).then(|| self.few_moves(most))
    }

    /// Fewer than the other moves leave on average, by one or more.
    fn fewer_moves(&self) -> Option<Reason<Reversi>> {
        let Spread { sum, most, .. } = self.spread(|other| other.replies);
        let own = count(self.best.replies);
        (0 < own && (own + 1) * self.others.len() as i32 <= sum).then(|| self.few_moves(most))
    }

    fn takes_away(&self, engine: &mut dyn Engine) -> Option<Reason<Reversi>> {
        let mut passed = *self.position.setup();
        passed.turn = !passed.turn;
        if count(moves_of(self.position, passed.turn)) < 2 {
            return None;
        }
        let wishes = engine.rank(&passed, NODES_FOR_A_THREAT);
        let wish = wishes[0].moves[0];
        let still_allow = self.others.iter().filter(|other| other.replies & bit(wish) != 0);
        (wishes[0].score - wishes[1].score >= WORTH_TAKING_AWAY
            && self.best.replies & bit(wish) == 0
            && 2 * still_allow.count() >= self.others.len())
        .then(|| Reason::new(Kind::TakesAway, [wish]))
    }

    pub(super) fn quiet(&self) -> Option<Reason<Reversi>> {
        let is_loud = |each: &Candidate| each.flipped & each.frontier != 0;
        (!is_loud(self.best) && self.are_half(self.others_that(is_loud)))
            .then(|| Reason::new(Kind::Quiet, Squares(self.best.flipped)))
    }

    pub(super) fn sheltered(&self) -> Option<Reason<Reversi>> {
        let (Spread { least, most, .. }, own) =
            (self.spread(|other| other.exposed), count(self.best.exposed));
        (0 < own && own <= least && own + 2 <= most).then(|| Reason {
            values: vec![own, most],
            ..Reason::new(Kind::Sheltered, Squares(self.best.exposed))
        })
    }

    fn more_moves(&self) -> Option<Reason<Reversi>> {
        let (Spread { least, most, .. }, own) =
            (self.spread(|other| other.choices), count(self.best.choices));
        (own >= most && own >= least + 2).then(|| Reason {
            values: vec![own, least],
            ..Reason::new(Kind::MoreMoves, Squares(self.best.choices))
        })
    }
}
