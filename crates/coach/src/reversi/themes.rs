//! The idea of a problem's theme, as a reason. It is a fact of the board, and needs no search.

use super::candidate::{CORNERS, Candidate, Stable, after, around, bit, count, empty, moves_of};
use super::reasons::{Choice, Spread};
use crate::Line;
use hanpan_protocol::Ply;
use hanpan_protocol::coach::{Reason, Reversi};
use hanpan_protocol::reversi::{Kind, Theme};
use hanpan_rules::reversi::{Position, Square, Squares};
use std::cmp::Ordering;

const EDGES: u64 = 0xff81_8181_8181_81ff;

fn unsearched(position: &Position, square: Square, stable: Stable) -> Candidate {
    Candidate::new(position, &Line { moves: vec![square], score: 0, is_exact: false }, stable)
}

/// `None` unless the move shows the theme, as the other moves do not.
pub fn themed(
    position: &Position,
    played: Square,
    theme: Theme,
    stable: Stable,
) -> Option<Reason<Reversi>> {
    let candidate = |square| unsearched(position, square, stable);
    let (mut own, mut others): (Vec<_>, Vec<_>) =
        position.legal_moves().map(candidate).partition(|each| each.square == played);
    others.sort_by_key(|other| -count(other.stable));
    let best = &own.pop().filter(|_| !others.is_empty())?;
    let choice = Choice { position, best, others: &others };
    let reason = match theme {
        Theme::XSquare => choice.keeps_off(),
        Theme::Stable => choice.stable(),
        Theme::Fewer => choice.flips_few(),
        Theme::Mobility => choice.fewest_moves(),
        Theme::Frontier => choice.sheltered(),
        Theme::Quiet => choice.quiet(),
        Theme::Edge => choice.edge(),
        Theme::Wedge => choice.wedge(),
        Theme::Tempo => choice.tempo(),
        _ => None,
    };
    Some(Reason { line: vec![Ply::Place(played)], ..reason? })
}

/// How a wrong move falls short of the best in what the theme is about, if it does.
pub fn off_theme(
    position: &Position,
    [played, best]: [Square; 2],
    theme: Theme,
    stable: Stable,
) -> Option<Reason<Reversi>> {
    let [played, best] = [played, best].map(|square| unsearched(position, square, stable));
    let compared = |kind, order, of: fn(&Candidate) -> u64| {
        let values = vec![count(of(&played)), count(of(&best))];
        (values[0].cmp(&values[1]) == order).then(|| Reason { values, ..Reason::new(kind, []) })
    };
    let ringing = |kind, squares| (squares != 0).then(|| Reason::new(kind, Squares(squares)));
    let passing_up = |kind, squares: u64| {
        let is_passed_up = squares & bit(best.square) != 0 && squares & bit(played.square) == 0;
        is_passed_up.then(|| Reason::new(kind, []))
    };
    match theme {
        Theme::Corner => passing_up(Kind::MissesCorner, CORNERS),
        Theme::Stable => compared(Kind::LessStable, Ordering::Less, |it| it.stable),
        Theme::Fewer => compared(Kind::FlipsMore, Ordering::Greater, |it| it.flipped),
        Theme::Frontier => compared(Kind::WiderFrontier, Ordering::Greater, |it| it.exposed),
        Theme::Quiet => ringing(Kind::Loud, played.flipped & played.frontier),
        Theme::Edge | Theme::Wedge => passing_up(Kind::MissesEdge, EDGES),
        Theme::Tempo => {
            ringing(Kind::OpensNew, played.replies & !moves_of(position, !position.setup().turn))
        }
        _ => None,
    }
}

impl Choice<'_> {
    fn beside_empty_corners(&self) -> u64 {
        around(empty(self.position) & CORNERS) & !CORNERS
    }

    fn keeps_off(&self) -> Option<Reason<Reversi>> {
        let risky = self.position.legal_moves().0 & self.beside_empty_corners();
        let corners = around(risky) & CORNERS;
        (risky != 0 && risky & bit(self.best.square) == 0 && self.are_half(risky)).then(|| Reason {
            dangers: Squares(risky).collect(),
            ..Reason::new(Kind::KeepsOff, Squares(corners))
        })
    }

    fn flips_few(&self) -> Option<Reason<Reversi>> {
        let (Spread { least, most, .. }, own) =
            (self.spread(|it| it.flipped), count(self.best.flipped));
        let mut greediest = self.others.iter().filter(|other| count(other.flipped) == most);
        let leaves_fewer = greediest.all(|other| count(other.replies) > count(self.best.replies));
        (own < least && own + 3 <= most && leaves_fewer).then(|| Reason {
            values: vec![own, most],
            ..Reason::new(Kind::FlipsFew, Squares(self.best.flipped))
        })
    }

    fn edge(&self) -> Option<Reason<Reversi>> {
        let Candidate { square, replies, after: next, .. } = self.best;
        let stays = |reply| after(next, reply).setup().disc(*square) == next.setup().disc(*square);
        let is_on_edge = bit(*square) & EDGES & !CORNERS & !self.beside_empty_corners() != 0;
        (is_on_edge && *replies != 0 && Squares(*replies).all(stays))
            .then(|| Reason::new(Kind::Edge, [*square]))
    }

    fn wedge(&self) -> Option<Reason<Reversi>> {
        let (square, opponent) = (self.best.square.index(), !self.position.setup().turn);
        let step = match (square % 8, square / 8) {
            (1..7, 0 | 7) => 1,
            (0 | 7, 1..7) => 8,
            _ => return None,
        };
        let beside: u64 = 1 << (square - step) | 1 << (square + step);
        (beside & !self.best.after.setup().discs(opponent).0 == 0)
            .then(|| Reason::new(Kind::Wedge, Squares(beside)))
    }

    fn tempo(&self) -> Option<Reason<Reversi>> {
        let before = moves_of(self.position, !self.position.setup().turn);
        let is_free = |each: &Candidate| each.replies & !before == 0;
        (self.best.replies != 0 && is_free(self.best) && !self.others.iter().any(is_free))
            .then(|| Reason::new(Kind::Tempo, Squares(self.best.replies)))
    }
}
