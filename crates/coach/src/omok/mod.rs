//! Omok's hints and judgements.

mod judging;
mod reasons;
mod rows;
mod wins;

pub use judging::judge;

use crate::Line;
use crate::area::Area;
use crate::judgement::prospects;
use hanpan_protocol::Ply;
use hanpan_protocol::coach::{Advice, CellScores, Omok};
use hanpan_rules::omok::{Game, Point, SIZE};
use rows::{Row, Side};
use wins::Win;

const NODES: u64 = 20_000;
const SCORED_MOVES: usize = 6;
const LARGE_LEAD: i32 = 400;
/// More moves than this are too many to follow, unless they are forced.
const LONGEST_LINE: usize = 5;
const AREA: Area = Area { margin: 2, step: 2 };

/// A score as prospects from 0 to 100.
pub fn prospects_of(score: i32) -> i32 {
    prospects(score, LARGE_LEAD)
}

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
    let scored = lines.iter().map(|line| (line.moves[0], prospects_of(line.score)));
    let (cells, scores) = scored.unzip();
    CellScores { cells, scores }
}

fn best_move(game: &Game, engine: &mut dyn Engine) -> (Line<Point>, Option<Win>) {
    let win = Win::find(game, None, engine);
    let best = match &win {
        Some(win) => Line { moves: vec![win.first], score: i32::MAX, is_exact: true },
        None => {
            let ranked = engine.rank(game, 1, NODES).swap_remove(0);
            match last_stand(game, ranked.moves[0], engine) {
                Some(block) => Line { moves: vec![block], ..ranked },
                None => ranked,
            }
        }
    };
    (best, win)
}

/// Where the opponent would make five, or else an open four.
fn threats(game: &Game) -> Vec<Point> {
    let mut opponent = Side::new(game, !game.position().setup().turn);
    let mut points = opponent.points_for(Row::Five);
    if points.is_empty() {
        points = opponent.points_for(Row::OpenFour);
        points.retain(|&point| opponent.may_play(point));
    }
    points
}

/// The block that lasts longest, if there is a threat and the ranked move loses. A search that has
/// seen the loss may play anywhere, but a person can still miss the win.
fn last_stand(game: &Game, ranked: Point, engine: &mut dyn Engine) -> Option<Point> {
    let blocks = Some(threats(game)).filter(|blocks| !blocks.is_empty())?;
    let mut plies_to_lose = |point| {
        let next = after(game, point).filter(|next| is_answered(game, next))?;
        Some(Win::find(&next, None, engine).map_or(i32::MAX, |loss| loss.plies))
    };
    if plies_to_lose(ranked)? == i32::MAX {
        return None;
    }
    let lasting = blocks.into_iter().filter_map(|block| Some((block, plies_to_lose(block)?)));
    let (block, _) = lasting.max_by_key(|&(block, plies)| (plies, block == ranked))?;
    Some(block)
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
