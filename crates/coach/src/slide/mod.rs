//! The sliding puzzle's hints and judgements.
//!
//! Hints cannot loop. Each is the first of the fewest moves to the first goal that is not met, and
//! those leave the goals before it alone. A short finish, once there is one, only gets shorter.

mod goals;

use crate::area::Area;
use crate::judgement::Judgement;
use goals::Goal;
use hanpan_protocol::Xy;
use hanpan_protocol::coach::{Advice, CellScores, Grade, Reason, Slide, Verdict};
use hanpan_protocol::slide::Kind;
use hanpan_rules::Direction;
use hanpan_rules::slide::Board;

/// A solution that is no longer is shown in place of the method, which would go a long way round.
const LONGEST_FINISH: usize = 8;
/// Enough for any one tap away from a finish. A longer way would take too long to measure.
const LONGEST_DETOUR: usize = LONGEST_FINISH + Board::LONGEST_SIDE;
/// On more cells the solver's lengths are too rough to tell a good move by.
const MOST_CELLS_TO_COMPARE: usize = 16;
const AREA: Area = Area { margin: 0, step: 1 };

/// What the coach needs of the engine. A tile goes by the cell where it belongs.
pub trait Engine {
    /// The fewest moves that bring two tiles home, or one named twice, and move none that is locked.
    fn bring(&self, board: &Board, tiles: [usize; 2], locked: &[usize]) -> Vec<Direction>;

    /// The length of the shortest solution that a quick search finds.
    fn distance(&mut self, board: &Board) -> usize;
}

/// The advice for a board that is solvable and not solved.
pub fn hint(board: &Board, engine: &dyn Engine) -> Advice<Slide> {
    advise(board, &Goal::next(board), engine)
}

/// `None` if there are no moves, or they cannot be played.
pub fn judge(
    board: &Board,
    played: &[Direction],
    engine: &mut dyn Engine,
) -> Option<Verdict<Slide>> {
    let (&first, rest) = played.split_first()?;
    let next = rest.iter().try_fold(after(board, first)?, |next, &way| after(&next, way))?;
    let goal = Goal::next(board);
    let advice = advise(board, &goal, engine);
    Some(compare(board, &goal, &advice.reason, (&next, played.len()), engine).with(advice))
}

/// Each tile that can slide, with the moves to go if it does.
pub fn scores(board: &Board, engine: &mut dyn Engine) -> CellScores<Slide> {
    let boards = Direction::ALL.into_iter().filter_map(|direction| after(board, direction));
    let score = |next: Board| (Xy::of(next.size(), next.gap()), 1 + engine.distance(&next) as i32);
    let (cells, scores) = boards.map(score).unzip();
    CellScores { cells, scores }
}

fn after(board: &Board, direction: Direction) -> Option<Board> {
    let mut next = board.clone();
    next.slide(direction).ok().map(|()| next)
}

/// How many steps the tiles are from home in all. No solution is shorter.
fn disorder(board: &Board) -> usize {
    let steps = |(cell, &tile): (usize, &u8)| {
        let (at, home) =
            (board.size().xy(cell), board.size().xy(usize::from(tile).checked_sub(1)?));
        Some(at.0.abs_diff(home.0) + at.1.abs_diff(home.1))
    };
    board.tiles().iter().enumerate().filter_map(steps).sum()
}

/// The shortest solution, if it has at most so many moves.
fn finish(board: &Board, most: usize) -> Option<Vec<Direction>> {
    fn within(board: &Board, left: usize, way: &mut Vec<Direction>) -> bool {
        if disorder(board) > left {
            return false;
        }
        if board.is_solved() {
            return true;
        }
        for direction in Direction::ALL {
            way.push(direction);
            if after(board, direction).is_some_and(|next| within(&next, left - 1, way)) {
                return true;
            }
            way.pop();
        }
        false
    }
    let mut way = Vec::new();
    (0..=most).any(|moves| within(board, moves, &mut way)).then_some(way)
}

fn advise(board: &Board, goal: &Goal, engine: &dyn Engine) -> Advice<Slide> {
    let (size, [one, other]) = (board.size(), goal.tiles);
    let home = |cell: usize| usize::from(board.tiles()[cell]).checked_sub(1);
    let (kind, line, homes, names) = match finish(board, LONGEST_FINISH) {
        Some(way) => (Kind::Finish, way, &[][..], Vec::new()),
        None => {
            let way = engine.bring(board, goal.tiles, &goal.locked);
            let homes = &goal.tiles[usize::from(one == other)..];
            (goal.kind, way, homes, vec![one as i32 + 1, other as i32 + 1])
        }
    };
    let is_marked = |&cell: &usize| {
        home(cell).is_some_and(|home| match kind {
            Kind::Finish => home != cell,
            _ => homes.contains(&home),
        })
    };
    let tiles: Vec<usize> = (0..size.cells()).filter(is_marked).collect();
    let (best, xy) = (line[0], |cell: usize| Xy::of(size, cell));
    let cell = board.feeder(best).unwrap_or(0);
    let area = AREA.around(size, &[&[cell], &tiles[..], homes].concat()).map(xy);
    let reason = Reason {
        proven: true,
        goals: homes.iter().copied().map(xy).collect(),
        values: [vec![line.len() as i32], names].concat(),
        line,
        ..Reason::new(kind, tiles.into_iter().map(xy))
    };
    Advice { best, cell: Some(xy(cell)), area: Some(area), reason }
}

/// A move is good if it is on a shortest way to the goal, or to the end.
fn compare(
    board: &Board,
    goal: &Goal,
    advised: &Reason<Slide>,
    (next, moves): (&Board, usize),
    engine: &mut dyn Engine,
) -> Judgement<Slide> {
    /// A goal that is so near makes a puzzle, and makes a slip worth showing.
    const NEAR: usize = 6;
    let (way, cells) = (advised.line.len(), board.tiles().len());
    let xy = |cell: usize| Xy::of(board.size(), cell);
    let is_spoilt = |&home: &usize| usize::from(next.tiles()[home]) != home + 1;
    let spoilt: Vec<Xy> = goal.locked.iter().copied().filter(is_spoilt).map(xy).collect();
    let left = match advised.kind {
        Kind::Finish => finish(next, (way + moves).min(LONGEST_DETOUR)).map(|way| way.len()),
        _ if spoilt.is_empty() => Some(engine.bring(next, goal.tiles, &goal.locked).len()),
        _ => None,
    };
    let is_direct = left.is_some_and(|left| left == 0 || left + moves <= way);
    let is_tidier = disorder(next) + moves <= disorder(board);
    let is_shorter = !is_direct
        && cells <= MOST_CELLS_TO_COMPARE
        && engine.distance(next) + moves <= engine.distance(board);
    let (grade, fault) = match left {
        _ if is_direct && !is_tidier && way <= NEAR => (Grade::Found, None),
        _ if is_direct || is_shorter => (Grade::Good, None),
        Some(left) => {
            let values = vec![(left + moves - way) as i32];
            let fault = Reason { values, ..Reason::new(Kind::Detour, []) };
            (if is_tidier { Grade::Loose } else { Grade::Mistake }, Some(fault))
        }
        None if advised.kind == Kind::Finish => (Grade::Mistake, None),
        None => (Grade::Mistake, Some(Reason::new(Kind::Spoils, spoilt.clone()))),
    };
    // A shuffle's tiles are on average a third of each side from home.
    let shuffled = cells * (board.size().width + board.size().height) / 3;
    let done = |board| 100 - (100 * disorder(board) / shuffled).min(100) as i32;
    Judgement {
        played: xy(next.gap()),
        grade,
        loss: None,
        weight: if grade == Grade::Found { way } else { 10 * spoilt.len() + 20 / way } as i32,
        standing: [done(board), done(next)],
        fault: fault.map(|fault| Reason { proven: true, ..fault }),
        is_clear: way <= NEAR,
        wins: false,
    }
}
