//! Omok's hints and judgements.

mod reasons;
mod rows;
mod wins;

use crate::Line;
use crate::advice::{Advice, Grade, Scores, Verdict, for_black, illegal, prospects};
use crate::notation::{Move, Notation};
use crate::reason::Reason;
use hanpan_protocol::{Answer, Error, Op, Request};
use hanpan_rules::omok::{Game, Point};
use wins::Win;

const NODES: u64 = 30_000;
const SCORED_MOVES: usize = 6;
const LARGE_LEAD: i32 = 400;
/// More moves than this are too many to follow, unless they are forced.
const LONGEST_LINE: usize = 5;

/// What the coach needs of the engine. The game must not be over.
pub trait Engine {
    /// The best few moves, the best first.
    fn rank(&mut self, game: &Game, count: usize, nodes: u64) -> Vec<Line>;

    /// The first move of a win that is proven, and both sides' moves up to the five.
    /// Given `first`, it tries that move alone.
    fn prove(&mut self, game: &Game, first: Option<usize>) -> Option<(usize, i32)>;
}

/// Answers a request about a game that is not over.
pub fn answer(request: &Request, game: &Game, engine: &mut dyn Engine) -> Result<Answer, Error> {
    if request.op == Op::Scores {
        let mut scores = Scores::default();
        for line in engine.rank(game, SCORED_MOVES, 3 * NODES) {
            scores.add(line.moves[0], prospects(line.score, LARGE_LEAD));
        }
        return Ok(scores.to_answer(Notation::Points));
    }
    let name = request.word("move", request.op == Op::Judge)?;
    let win = Win::find(game, None, engine);
    let best = match &win {
        Some(win) => Line { moves: vec![win.first], score: i32::MAX, is_exact: true },
        None => engine.rank(game, 1, NODES).swap_remove(0),
    };
    if request.op == Op::Hint {
        return Ok(advise(game, &best, win, engine).to_answer());
    }
    let played = name.parse().map_or(usize::MAX, Point::index);
    let next = after(game, played).ok_or_else(|| illegal(&name))?;
    Ok(judge(game, (best, win), (played, &next), engine))
}

fn advise(game: &Game, best: &Line, win: Option<Win>, engine: &mut dyn Engine) -> Advice {
    let cell = best.moves[0];
    let reason = reasons::of(game, best, win, engine);
    let reason = if reason.0.line.is_empty() { reason.line(&[Move::Place(cell)]) } else { reason };
    Advice { notation: Notation::Points, best: Move::Place(cell), cell, reason }
}

/// `None` if the move is refused.
#[inline(never)]
fn after(game: &Game, point: usize) -> Option<Game> {
    let mut next = game.clone();
    next.play(Point::new(point)?).ok().map(|_| next)
}

/// The opponent's turn, in a game that goes on.
fn is_answered(game: &Game, next: &Game) -> bool {
    next.position().turn() == Some(!game.position().setup().turn)
}

fn expected(moves: &[usize]) -> Vec<Move> {
    moves.iter().take(LONGEST_LINE).map(|&point| Move::Place(point)).collect()
}

/// A move as a search of the position after it sees it, and the opponent's win if there is one.
fn look_after(
    game: &Game,
    point: usize,
    next: &Game,
    engine: &mut dyn Engine,
) -> (Line, Option<Win>) {
    let mut line = Line { moves: vec![point], score: 0, is_exact: false };
    if !is_answered(game, next) {
        return (line, None);
    }
    let loss = Win::find(next, None, engine);
    if loss.is_some() {
        line.score = -i32::MAX;
    } else {
        let reply = engine.rank(next, 1, NODES).swap_remove(0);
        line.moves.extend_from_slice(&reply.moves);
        (line.score, line.is_exact) = (-reply.score, reply.is_exact);
    }
    (line, loss)
}

fn judge(
    game: &Game,
    (mut best, mut win): (Line, Option<Win>),
    (point, next): (usize, &Game),
    engine: &mut dyn Engine,
) -> Answer {
    /// Prospects that differ by no more are as good as each other.
    const NOISE: i32 = 5;
    const MISTAKE: i32 = 16;
    /// Both sides' moves, in a win that is short enough to be set as a puzzle.
    const PUZZLE_PLIES: i32 = 9;
    const HARD_PLIES: i32 = 5;
    let is_best = point == best.moves[0];
    let kept = if is_best { win.take() } else { Win::find(game, Some(point), engine) };
    let (mut played, mut loss) = (Line { moves: best.moves.clone(), ..best }, None);
    if kept.is_some() {
        played = Line { moves: vec![point], score: i32::MAX, is_exact: true };
    } else if !is_best {
        (played, loss) = look_after(game, point, next, engine);
        // Two moves are compared by searches of one kind, or a move's tempo would tell.
        if let Some(other) = after(game, best.moves[0]).filter(|_| win.is_none()) {
            best = look_after(game, best.moves[0], &other, engine).0;
        }
    }
    let wins = played.is_exact && played.score > 0;
    let now = prospects(played.score, LARGE_LEAD);
    let before = now.max(prospects(best.score, LARGE_LEAD));
    let is_missed = win.is_some() && !wins;
    let (grade, weight) = match (before - now, &kept) {
        (_, Some(kept)) if kept.plies >= HARD_PLIES => (Grade::Found, kept.plies),
        (lost @ MISTAKE.., _) => (Grade::Mistake, lost),
        (lost, _) if lost > NOISE || is_missed => (Grade::Loose, lost),
        _ => (Grade::Good, 0),
    };
    let is_short = |win: &Option<Win>| win.as_ref().is_some_and(|win| win.plies <= PUZZLE_PLIES);
    let is_clear = is_short(&win) || win.is_none() && is_short(&loss);
    let is_good = matches!(grade, Grade::Found | Grade::Good);
    let fault = (!is_good).then(|| match loss {
        Some(loss) => {
            let mut line = vec![Move::Place(point)];
            line.append(&mut loss.line(next, engine).0);
            let kind = if loss.plies == 1 { "allows_five" } else { "allows_win" };
            Reason::new(kind, &[]).line(&line).proven(true)
        }
        None if is_missed => Reason::new("misses_win", &[]),
        None => Reason::new("worse", &[]).line(&expected(&played.moves)),
    });
    let standing = for_black(game.position().setup().turn, [before, now]);
    let advice = if is_good {
        advise(game, &played, kept, engine)
    } else {
        advise(game, &best, win, engine)
    };
    advice.judging(Verdict { cell: point, grade, weight, standing, fault, is_clear, wins })
}
