//! Reversi's hints and judgements.

mod candidate;
mod faults;
mod reasons;

use crate::Line;
use crate::advice::{Advice, Grade, Scores, Verdict, for_black, illegal, prospects};
use crate::notation::{Move, Notation};
use crate::reason::Reason;
use candidate::Candidate;
use hanpan_protocol::{Answer, Error, Op, Request};
use hanpan_rules::reversi::{Position, Setup, Square};

/// A score's units.
const DISC: i32 = 100;
/// Scores every move about ten deep, and exactly from about fifteen empty squares.
const NODES: u64 = 2_000_000;
/// What one sees at a glance.
const GLANCE: u64 = 300;
/// Estimates that differ by no more are as good as each other.
const NOISE: i32 = 3 * DISC / 2;
const LARGE_LEAD: i32 = 12 * DISC;

/// What the coach needs of the engine.
pub trait Engine {
    /// Every move of a side that has one, the best first, scored in hundredths of a disc.
    fn rank(&mut self, setup: &Setup, nodes: u64) -> Vec<Line>;

    /// Those of a side's discs that it knows can never be turned.
    fn stable(&self, own: u64, other: u64) -> u64;
}

/// Answers a request about a game that is not over. The stated side may have to pass.
pub fn answer(request: &Request, setup: &Setup, engine: &mut dyn Engine) -> Result<Answer, Error> {
    let position = Position::from(*setup);
    let notation = Notation::Squares;
    let played = request.word("move", request.op == Op::Judge)?;
    if position.turn() != Some(setup.turn) {
        let reason = Reason::new("must_pass", &[]).proven(true).line(&[Move::Pass]);
        return match request.op {
            Op::Scores => Ok(Scores::default().to_answer(notation)),
            Op::Judge => Err(illegal(&played)),
            _ => Ok(Advice { notation, best: Move::Pass, cell: 0, reason }.to_answer()),
        };
    }
    let (mut all, mut scores) = (Vec::new(), Scores::default());
    for line in engine.rank(setup, NODES) {
        scores.add(line.moves[0], discs(line.score));
        all.push(Candidate::new(&position, line, engine));
    }
    if request.op == Op::Scores {
        return Ok(scores.to_answer(notation));
    }
    let square = played.parse().ok().map(Square::index);
    let played = match all.iter().position(|each| Some(each.square) == square) {
        None if request.op == Op::Judge => return Err(illegal(&played)),
        place => place,
    };
    let verdict = played.map(|place| judge(&position, &all, place, engine));
    // A good move is explained itself, and not by another that is as good.
    if let Some(place) = played.filter(|&place| is_as_good(&all[place], &all[0])) {
        all.swap(0, place);
    }
    let cell = all[0].square;
    let reason = reasons::for_first(&position, &all, engine);
    let advice = Advice { notation, best: Move::Place(cell), cell, reason };
    Ok(match verdict {
        Some(verdict) => {
            let is_clear = verdict.is_clear && advice.reason.0.kind != "line";
            advice.judging(Verdict { is_clear, ..verdict })
        }
        None => advice.to_answer(),
    })
}

fn discs(score: i32) -> i32 {
    (score + score.signum() * DISC / 2) / DISC
}

fn is_as_good(one: &Candidate, best: &Candidate) -> bool {
    best.score - one.score <= if best.is_exact { 0 } else { NOISE }
}

/// What playing one move instead of the best costs, in prospects.
fn loss(one: &Candidate, best: &Candidate) -> i32 {
    const CHANGED_RESULT: i32 = 20;
    let steps = if best.is_exact { best.score.signum() - one.score.signum() } else { 0 };
    prospects(best.score, LARGE_LEAD) - prospects(one.score, LARGE_LEAD) + CHANGED_RESULT * steps
}

fn judge(position: &Position, all: &[Candidate], place: usize, engine: &mut dyn Engine) -> Verdict {
    const MISTAKE: i32 = 9;
    const PLAIN_GAP: i32 = 3 * DISC;
    let (best, played) = (&all[0], &all[place]);
    let good = all.iter().take_while(|each| is_as_good(each, best)).count();
    let (grade, weight) = match all.get(good) {
        _ if place >= good => match loss(played, best) {
            loss @ MISTAKE.. => (Grade::Mistake, loss),
            loss => (Grade::Loose, loss),
        },
        Some(next)
            if good == 1
                && all.len() > 2
                && loss(next, best) >= MISTAKE
                && candidate::CORNERS >> best.square & 1 == 0
                && engine.rank(position.setup(), GLANCE)[0].moves[0] != best.square =>
        {
            (Grade::Found, loss(next, best))
        }
        _ => (Grade::Good, 0),
    };
    let stands_out = all.get(good).is_some_and(|next| best.score - next.score >= PLAIN_GAP);
    Verdict {
        cell: played.square,
        grade,
        weight,
        standing: for_black(
            position.setup().turn,
            [prospects(best.score, LARGE_LEAD), prospects(played.score, LARGE_LEAD)],
        ),
        fault: (place >= good).then(|| faults::of(position, played, best)),
        is_clear: good <= 2 && (stands_out || best.is_exact),
        wins: played.is_exact && played.score > 0,
    }
}
