//! Positions to learn from.

use super::self_play::Played;
use hanpan_ai::omok_lab::{self as ai, Board, Cell, SCORE_UNIT, Standing};
use hanpan_rules::omok::{Game, Setup};

/// A position's worth is its own score, with this share of the next one's worth.
const FORESIGHT: f32 = 0.75;

/// Empty points that have the same shapes.
#[derive(Clone, Copy)]
pub(super) struct Points {
    /// A pair for each axis, the mover's shape first.
    pub pairs: [u8; 4],
    pub count: u8,
    /// From the last move and the one before.
    pub offsets: [u8; 2],
}

pub(super) struct Sample {
    /// The mover's and the opponent's.
    pub roles: [usize; 2],
    /// The first `options` are the moves that there were to choose from, the best first.
    pub points: Box<[Points]>,
    pub options: usize,
    /// The mover's expected share of the point.
    pub worth: f32,
}

pub(super) fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The positions of a game in which the search would ask for an evaluation.
pub(super) fn samples(played: &Played) -> Vec<Sample> {
    let empty = Game::new(Setup::EMPTY, played.rule).expect("nobody has five");
    let mut board = ai::board(&empty).expect("the game is not over");
    played.opening.iter().for_each(|&cell| board.play(cell));
    let side_at = |index: usize| (played.opening.len() + index) % 2;

    let mut worths = vec![0.0; played.moves.len()];
    let mut for_black = played.winner.map_or(0.5, |winner| 1.0 - f32::from(winner as u8));
    for (index, &(_, score)) in played.moves.iter().enumerate().rev() {
        let turned = |worth: f32| if side_at(index) == 0 { worth } else { 1.0 - worth };
        let own = chance(f32::from(score) / SCORE_UNIT);
        let is_proven = i32::from(score).abs() > ai::LEAST_WIN;
        worths[index] = if is_proven { own } else { own + FORESIGHT * (turned(for_black) - own) };
        for_black = turned(worths[index]);
    }

    let mut samples = Vec::new();
    for (index, &(cell, score)) in played.moves.iter().enumerate() {
        if board.standing() == Standing::Open {
            let side = side_at(index);
            // The longest defence of a lost game is no guide to good moves.
            let best = Some(cell).filter(|_| i32::from(score) > -ai::LEAST_WIN);
            let (points, options) = points(&mut board, side, best);
            let roles = [side, side ^ 1].map(|side| ai::role(played.rule, side));
            samples.push(Sample { roles, points, options, worth: worths[index] });
        }
        board.play(cell);
    }
    samples
}

fn points(board: &mut Board, side: usize, best: Option<Cell>) -> (Box<[Points]>, usize) {
    let sensible = board.sensible_moves();
    let best = best.filter(|&best| sensible.has(best));
    let (mut options, mut others) = (Vec::new(), Vec::new());
    for (cell, crossing) in ai::crossings(board) {
        let mut pairs = [0, 1, 2, 3].map(|axis| ai::own_first(crossing.pair(axis), side) as u8);
        pairs.sort_unstable();
        let offsets = [0, 1].map(|back| ai::offset(cell, board.recent(back)) as u8);
        let points = Points { pairs, count: 1, offsets };
        match best {
            Some(best) if best == cell => options.insert(0, points),
            Some(_) if sensible.has(cell) => options.push(points),
            _ => others.push(points),
        }
    }
    let count = options.len();
    others.sort_unstable_by_key(|points| u32::from_le_bytes(points.pairs));
    let alike = others.chunk_by(|one, other| one.pairs == other.pairs);
    options.extend(alike.map(|alike| Points { count: alike.len() as u8, ..alike[0] }));
    (options.into(), count)
}
