//! Why a reversi move is good. A fact is a reason only if it sets the move apart from the others.

use super::candidate::{CORNERS, Candidate, after, around, count, empty, list, moves_of};
use super::{DISC, Engine, discs};
use crate::notation::Move;
use crate::reason::{Reason, Role};
use hanpan_rules::reversi::Position;

/// Who moves last in a region matters only this near the end.
const MOST_EMPTIES_FOR_PARITY: i32 = 22;
/// For finding what the opponent would like to play.
const NODES_FOR_A_THREAT: u64 = 100_000;
/// How much better than its next the opponent's best move must be, to be worth taking away.
const WORTH_TAKING_AWAY: i32 = 2 * DISC;

struct Choice<'a> {
    position: &'a Position,
    best: &'a Candidate,
    others: &'a [Candidate],
}

/// The reason for the first of all the moves.
pub(super) fn for_first(position: &Position, all: &[Candidate], engine: &mut dyn Engine) -> Reason {
    let choice = Choice { position, best: &all[0], others: &all[1..] };
    let best = choice.best;
    let sharp = [Choice::at_once, Choice::wins_corner, Choice::last_in_region, Choice::exact];
    let plain = [Choice::saves_corner, Choice::corner_ahead, Choice::stable, Choice::fewest_moves];
    let quiet = [Choice::quiet, Choice::fewer_moves, Choice::sheltered, Choice::more_moves];
    let first = |tests: [fn(&_) -> Option<Reason>; 4]| tests.iter().find_map(|test| test(&choice));
    let reason = first(sharp)
        .or_else(|| first(plain))
        .or_else(|| choice.takes_away(engine))
        .or_else(|| first(quiet))
        .unwrap_or_else(|| Reason::new("line", &[]).line(&best.line));
    let reason = if reason.0.line.is_empty() { reason.line(&best.line[..1]) } else { reason };
    reason.proven(best.is_exact || all.len() == 1)
}

impl Choice<'_> {
    /// The least, the sum and the most of a measure over the other moves.
    fn spread(&self, measure: fn(&Candidate) -> u64) -> [i32; 3] {
        self.others
            .iter()
            .map(|other| count(measure(other)))
            .fold([64, 0, 0], |[least, sum, most], value| {
                [least.min(value), sum + value, most.max(value)]
            })
    }

    /// The other moves of which something holds.
    fn others_that(&self, holds: fn(&Candidate) -> bool) -> u64 {
        self.others.iter().fold(0, |all, other| all | u64::from(holds(other)) << other.square)
    }

    fn are_half(&self, others: u64) -> bool {
        2 * count(others) >= self.others.len() as i32
    }

    fn at_once(&self) -> Option<Reason> {
        let best = self.best;
        let kind = match best.replies {
            _ if self.others.is_empty() => "only_move",
            _ if CORNERS >> best.square & 1 == 1 => "corner",
            0 if best.choices != 0 => "forces_pass",
            _ => return None,
        };
        Some(Reason::new(kind, &[best.square]))
    }

    fn wins_corner(&self) -> Option<Reason> {
        let (best, mover) = (self.best, self.position.setup().turn);
        if (self.position.legal_moves().0 | best.replies) & CORNERS != 0 || best.replies == 0 {
            return None;
        }
        let mut corners = 0;
        for reply in list(best.replies) {
            corners |=
                Some(moves_of(&after(&best.after, reply), mover) & CORNERS).filter(|&c| c != 0)?;
        }
        Some(Reason::new("wins_corner", &list(corners)))
    }

    fn last_in_region(&self) -> Option<Reason> {
        let (best, empty) = (self.best, empty(self.position));
        let region = (0..4).fold(1 << best.square, |region, _| around(region) & empty);
        if count(empty) > MOST_EMPTIES_FOR_PARITY || count(region) > 3 || region == empty {
            return None;
        }
        let mut left = region;
        let last = best.line.iter().position(|&next| {
            if let Move::Place(square) = next {
                left &= !(1 << square);
            }
            left == 0
        });
        let last = last.filter(|ply| ply.is_multiple_of(2))?;
        Some(Reason::new("last_in_region", &list(region)).line(&best.line[..=last]))
    }

    fn exact(&self) -> Option<Reason> {
        let lead = discs(self.best.score);
        let kind = ["exact_loss", "exact_draw", "exact_win"][(lead.signum() + 1) as usize];
        self.best
            .is_exact
            .then(|| Reason::new(kind, &[]).values(&[lead.abs()]).line(&self.best.line))
    }

    fn saves_corner(&self) -> Option<Reason> {
        let careless = self.others_that(|other| other.replies & CORNERS != 0);
        let corners = self.others.iter().fold(0, |all, other| all | other.replies) & CORNERS;
        (self.best.replies & CORNERS == 0 && self.are_half(careless)).then(|| {
            Reason::new("saves_corner", &list(corners)).with(Role::Dangers, &list(careless))
        })
    }

    fn corner_ahead(&self) -> Option<Reason> {
        let (line, corner) = self.best.first_corner(true)?;
        let is_new = self.position.legal_moves().0 >> corner & 1 == 0;
        is_new.then(|| Reason::new("corner_ahead", &[corner]).line(line))
    }

    fn stable(&self) -> Option<Reason> {
        let gained = count(self.best.stable);
        (gained > count(self.others[0].stable) && gained > 1)
            .then(|| Reason::new("stable", &list(self.best.stable)).values(&[gained]))
    }

    fn few_moves(&self, most: i32) -> Reason {
        let replies = self.best.replies;
        Reason::new("few_moves", &list(replies)).values(&[count(replies), most])
    }

    fn fewest_moves(&self) -> Option<Reason> {
        let ([least, _, most], own) =
            (self.spread(|other| other.replies), count(self.best.replies));
        (own <= least && own + 2 <= most).then(|| self.few_moves(most))
    }

    /// Fewer than the other moves leave on average, by one or more.
    fn fewer_moves(&self) -> Option<Reason> {
        let [_, sum, most] = self.spread(|other| other.replies);
        ((count(self.best.replies) + 1) * self.others.len() as i32 <= sum)
            .then(|| self.few_moves(most))
    }

    fn takes_away(&self, engine: &mut dyn Engine) -> Option<Reason> {
        let mut passed = *self.position.setup();
        passed.turn = !passed.turn;
        if count(moves_of(self.position, passed.turn)) < 2 {
            return None;
        }
        let wishes = engine.rank(&passed, NODES_FOR_A_THREAT);
        let wish = wishes[0].moves[0];
        let still_allow = self.others.iter().filter(|other| other.replies >> wish & 1 == 1);
        (wishes[0].score - wishes[1].score >= WORTH_TAKING_AWAY
            && self.best.replies >> wish & 1 == 0
            && 2 * still_allow.count() >= self.others.len())
        .then(|| Reason::new("takes_away", &[wish]))
    }

    fn quiet(&self) -> Option<Reason> {
        let is_loud = |each: &Candidate| each.flipped & each.exposed != 0;
        (!is_loud(self.best) && self.are_half(self.others_that(is_loud)))
            .then(|| Reason::new("quiet", &list(self.best.flipped)))
    }

    fn sheltered(&self) -> Option<Reason> {
        let ([least, _, most], own) =
            (self.spread(|other| other.exposed), count(self.best.exposed));
        (own <= least && own + 2 <= most)
            .then(|| Reason::new("sheltered", &list(self.best.exposed)).values(&[own, most]))
    }

    fn more_moves(&self) -> Option<Reason> {
        let ([least, _, most], own) =
            (self.spread(|other| other.choices), count(self.best.choices));
        (own >= most && own >= least + 2)
            .then(|| Reason::new("more_moves", &list(self.best.choices)).values(&[own, least]))
    }
}
