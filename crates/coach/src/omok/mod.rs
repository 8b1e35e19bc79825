//! Omok's hints and judgements.

mod reasons;
mod rows;
mod wins;

use crate::Line;
use crate::area::Area;
use crate::judgement::{Judgement, for_black, prospects};
use hanpan_protocol::Ply;
use hanpan_protocol::coach::{Advice, CellScores, Grade, Omok, Reason, Verdict};
use hanpan_protocol::omok::Kind;
use hanpan_rules::omok::{Game, Point, SIZE};
use wins::Win;

const NODES: u64 = 30_000;
const SCORED_MOVES: usize = 6;
const LARGE_LEAD: i32 = 400;
/// More moves than this are too many to follow, unless they are forced.
const LONGEST_LINE: usize = 5;
const AREA: Area = Area { margin: 2, step: 2 };

/// What the coach needs of the engine. The game must not be over.
pub trait Engine {
    /// The best few moves, the best first.
    fn rank(&mut self, game: &Game, count: usize, nodes: u64) -> Vec<Line<Point>>;

    /// The first move of a win that is proven, and both sides' moves up to the five.
    /// Given `first`, it tries that move alone.
    fn prove(&mut self, game: &Game, first: Option<Point>) -> Option<(Point, i32)>;
}

/// The advice for a game that is not over.
pub fn hint(game: &Game, engine: &mut dyn Engine) -> Advice<Omok> {
    let (best, win) = best_move(game, engine);
    advise(game, &best, win, engine)
}

/// The best few moves, in prospects.
pub fn scores(game: &Game, engine: &mut dyn Engine) -> CellScores<Omok> {
    let lines = engine.rank(game, SCORED_MOVES, 3 * NODES);
    let scored = lines.iter().map(|line| (line.moves[0], prospects(line.score, LARGE_LEAD)));
    let (cells, scores) = scored.unzip();
    CellScores { cells, scores }
}

fn best_move(game: &Game, engine: &mut dyn Engine) -> (Line<Point>, Option<Win>) {
    let win = Win::find(game, None, engine);
    let best = match &win {
        Some(win) => Line { moves: vec![win.first], score: i32::MAX, is_exact: true },
        None => engine.rank(game, 1, NODES).swap_remove(0),
    };
    (best, win)
}

fn advise(
    game: &Game,
    best: &Line<Point>,
    win: Option<Win>,
    engine: &mut dyn Engine,
) -> Advice<Omok> {
    let point = best.moves[0];
    let mut reason = reasons::of(game, best, win, engine);
    if reason.line.is_empty() {
        reason.line.push(Ply::Place(point));
    }
    let [from, to] = AREA.around(SIZE, &[point.index()]).map(Point::new);
    Advice {
        best: Ply::Place(point),
        cell: Some(point),
        area: from.zip(to).map(Into::into),
        reason,
    }
}

/// `None` if the move is refused.
fn after(game: &Game, point: Point) -> Option<Game> {
    let mut next = game.clone();
    next.play(point).ok().map(|_| next)
}

/// The opponent's turn, in a game that goes on.
fn is_answered(game: &Game, next: &Game) -> bool {
    next.position().turn() == Some(!game.position().setup().turn)
}

fn expected(moves: &[Point]) -> Vec<Ply<Point>> {
    moves.iter().take(LONGEST_LINE).map(|&point| Ply::Place(point)).collect()
}

/// A move as a search of the position after it sees it, and the opponent's win if there is one.
fn look_after(
    game: &Game,
    point: Point,
    next: &Game,
    engine: &mut dyn Engine,
) -> (Line<Point>, Option<Win>) {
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

/// `None` if the move cannot be played.
pub fn judge(game: &Game, point: Point, engine: &mut dyn Engine) -> Option<Verdict<Omok>> {
    /// Prospects that differ by no more are as good as each other.
    const NOISE: i32 = 5;
    const MISTAKE: i32 = 16;
    /// Both sides' moves, in a win that is short enough to be set as a puzzle.
    const PUZZLE_PLIES: i32 = 9;
    const HARD_PLIES: i32 = 5;
    let next = &after(game, point)?;
    let (mut best, mut win) = best_move(game, engine);
    let is_best = point == best.moves[0];
    let kept = if is_best { win.take() } else { Win::find(game, Some(point), engine) };
    let (mut played, mut loss) = (best.clone(), None);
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
    let is_good = grade.is_good();
    let fault = (!is_good).then(|| match loss {
        Some(loss) => {
            let mut line = vec![Ply::Place(point)];
            line.append(&mut loss.line(next, engine).0);
            let kind = if loss.plies == 1 { Kind::AllowsFive } else { Kind::AllowsWin };
            Reason { line, proven: true, ..Reason::new(kind, []) }
        }
        None if is_missed => Reason::new(Kind::MissesWin, []),
        None => Reason { line: expected(&played.moves), ..Reason::new(Kind::Worse, []) },
    });
    let standing = for_black(game.position().setup().turn, [before, now]);
    let advice = if is_good {
        advise(game, &played, kept, engine)
    } else {
        advise(game, &best, win, engine)
    };
    Some(Judgement { played: point, grade, weight, standing, fault, is_clear, wins }.with(advice))
}
