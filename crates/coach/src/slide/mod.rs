//! The sliding puzzle's hints and judgements.
//!
//! Hints cannot loop. Each is the first of the fewest moves to the first goal that is not met, and
//! those leave the goals before it alone. A short finish, once there is one, only gets shorter.

mod goals;

use crate::advice::{Advice, Grade, Scores, Verdict, illegal};
use crate::notation::{Move, Notation, among, those};
use crate::reason::{Reason, Role};
use goals::Goal;
use hanpan_protocol::{Answer, Error, Op, Request};
use hanpan_rules::Direction;
use hanpan_rules::slide::Board;

/// A solution that is no longer is shown in place of the method, which would go a long way round.
const LONGEST_FINISH: usize = 8;
/// On more cells the solver's lengths are too rough to tell a good move by.
const MOST_CELLS_TO_COMPARE: usize = 16;

/// What the coach needs of the engine. A tile goes by the cell where it belongs.
pub trait Engine {
    /// The fewest moves that bring two tiles home, or one named twice, and move none that is locked.
    fn bring(&self, board: &Board, tiles: [usize; 2], locked: &[usize]) -> Vec<Direction>;

    /// The length of the shortest solution that a quick search finds.
    fn distance(&mut self, board: &Board) -> usize;
}

/// Answers a request about a board that is solvable and not solved.
pub fn answer(request: &Request, board: &Board, engine: &mut dyn Engine) -> Result<Answer, Error> {
    if request.op == Op::Scores {
        let mut scores = Scores::default();
        for direction in Direction::ALL {
            if let Some(next) = after(board, direction) {
                scores.add(next.gap(), 1 + engine.distance(&next) as i32);
            }
        }
        return Ok(scores.to_answer(Notation::Pairs(board.size())));
    }
    let letters = request.word("move", request.op == Op::Judge)?;
    let goal = Goal::next(board);
    let advice = advise(board, &goal, engine);
    if request.op == Op::Hint {
        return Ok(advice.to_answer());
    }
    let slide = |board: Board, letter: char| {
        after(
            &board,
            Direction::ALL.into_iter().find(|it| it.letter() == letter.to_ascii_uppercase())?,
        )
    };
    let next = letters.chars().try_fold(board.clone(), slide).filter(|_| !letters.is_empty());
    let verdict = judge(
        board,
        &goal,
        &advice.reason,
        (&next.ok_or_else(|| illegal(&letters))?, letters.len()),
        engine,
    );
    Ok(advice.judging(verdict))
}

#[inline(never)]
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
        disorder(board) <= left
            && (board.is_solved()
                || Direction::ALL.into_iter().any(|direction| {
                    way.push(direction);
                    after(board, direction).is_some_and(|next| within(&next, left - 1, way))
                        || way.pop().is_none()
                }))
    }
    let mut way = Vec::new();
    (0..=most).any(|moves| within(board, moves, &mut way)).then_some(way)
}

fn advise(board: &Board, goal: &Goal, engine: &dyn Engine) -> Advice {
    let is_astray =
        |cell: usize| usize::from(board.tiles()[cell]) != cell + 1 && cell != board.gap();
    let (way, reason) = match finish(board, LONGEST_FINISH) {
        Some(way) => {
            let reason = Reason::new("finish", &those(board.tiles().len(), &is_astray));
            let moves = way.len() as i32;
            (way, reason.values(&[moves]))
        }
        None => {
            let [one, other] = goal.tiles;
            let way = engine.bring(board, goal.tiles, &goal.locked);
            let is_wanted = |cell: usize| {
                goal.tiles.contains(&usize::from(board.tiles()[cell]).wrapping_sub(1))
            };
            let reason = Reason::new(goal.kind, &those(board.tiles().len(), &is_wanted))
                .with(Role::Goals, &goal.tiles[usize::from(one == other)..])
                .values(&[way.len() as i32, one as i32 + 1, other as i32 + 1]);
            (way, reason)
        }
    };
    let line: Vec<Move> = way.iter().map(|&direction| Move::Slide(direction)).collect();
    let cell = board.feeder(way[0]).unwrap_or(0);
    Advice {
        notation: Notation::Pairs(board.size()),
        best: line[0],
        cell,
        reason: reason.line(&line).proven(true),
    }
}

/// A move is good if it is on a shortest way to the goal, or to the end.
fn judge(
    board: &Board,
    goal: &Goal,
    advised: &Reason,
    (next, moves): (&Board, usize),
    engine: &mut dyn Engine,
) -> Verdict {
    /// A goal that is so near makes a puzzle, and makes a slip worth showing.
    const NEAR: usize = 6;
    let (way, cells) = (advised.0.line.len(), board.tiles().len());
    let spoilt = among(&goal.locked, &|home| usize::from(next.tiles()[home]) != home + 1);
    let left = match advised.0.kind {
        "finish" => finish(next, way + moves).map(|way| way.len()),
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
            let fault = Reason::new("detour", &[]).values(&[(left + moves - way) as i32]);
            (if is_tidier { Grade::Loose } else { Grade::Mistake }, Some(fault))
        }
        None => (Grade::Mistake, Some(Reason::new("spoils", &spoilt))),
    };
    // A shuffle's tiles are on average a third of each side from home.
    let shuffled = cells * (board.size().width + board.size().height) / 3;
    let done = |board| 100 - (100 * disorder(board) / shuffled).min(100) as i32;
    Verdict {
        cell: next.gap(),
        grade,
        weight: if grade == Grade::Found { way } else { 10 * spoilt.len() + 20 / way } as i32,
        standing: [done(board), done(next)],
        fault: fault.map(|fault| fault.proven(true)),
        is_clear: way <= NEAR,
        wins: false,
    }
}
