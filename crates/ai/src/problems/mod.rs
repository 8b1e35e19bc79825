//! What the games' problems share: a bank to draw from, or a way to choose among those just made.

mod bank;

pub(crate) use bank::{Bank, Pieces};

use fastrand::Rng;
use hanpan_protocol::problem::{Problem, ProblemId, RATINGS, Taught};
use hanpan_protocol::{ErrorKind, Failure};
use std::ops::RangeInclusive;

/// A problem that is made on the device is taken at once if its rating is this near.
const NEAR_ENOUGH: u16 = 70;

/// One of the themes whose ranges have the rating. The ranges must cover all ratings.
pub(crate) fn theme_for<Theme: Copy>(
    rating: u16,
    ranges: &[(Theme, RangeInclusive<u16>)],
    rng: &mut Rng,
) -> Theme {
    let fitting: Vec<_> = ranges.iter().filter(|(_, range)| range.contains(&rating)).collect();
    fitting[usize::from(rng.u8(..fitting.len() as u8))].0
}

/// In tens, and within the range.
pub(crate) fn rating_of(points: usize) -> u16 {
    (points / 10 * 10).clamp((*RATINGS.start()).into(), (*RATINGS.end()).into()) as u16
}

/// Of the first so many that were not seen, the nearest to the rating that is asked for.
pub(crate) fn nearest<G: Taught>(
    ask: &Problem<G>,
    made: impl Iterator<Item = ProblemId<G>>,
    most: usize,
) -> Result<ProblemId<G>, Failure> {
    let distance = |problem: &ProblemId<G>| problem.rating.abs_diff(ask.rating);
    let (mut best, mut repeat) = (None::<ProblemId<G>>, None);
    let is_new = |problem: &ProblemId<G>| {
        let is_seen = ask.seen.contains(&problem.key());
        if is_seen {
            repeat.get_or_insert_with(|| problem.clone());
        }
        !is_seen
    };
    for problem in made.filter(is_new).take(most) {
        if distance(&problem) <= NEAR_ENOUGH {
            return Ok(problem);
        }
        best = best.filter(|best| distance(best) <= distance(&problem)).or(Some(problem));
    }
    best.or(repeat).ok_or_else(none_found)
}

fn none_found() -> Failure {
    Failure::new(ErrorKind::NoDeal, "no problem of that theme was found")
}

/// For an attempt whose moves cannot be played, or do not end with one of the player's.
pub(crate) fn illegal_moves() -> Failure {
    let message = "the moves cannot be played from the problem's start, with the player's last";
    Failure::new(ErrorKind::IllegalMove, message)
}
