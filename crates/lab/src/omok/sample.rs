//! Positions to learn from.

use super::self_play::Played;
use hanpan_ai::omok_lab::{self as ai, Board, Cell, SCORE_UNIT, Standing};
use hanpan_rules::omok::{Game, Rule, Setup};

/// A position's worth is its own score, with this share of the next one's worth.
const FORESIGHT: f32 = 0.75;

#[derive(Clone, Copy)]
pub(super) struct EmptyPoint {
    /// Along each axis: its line, its kind of pattern, and its shapes as the mover sees them.
    pub lines: [u8; 4],
    pub kinds: [u16; 4],
    pub pairs: [u8; 4],
    /// From the last move and the one before.
    pub offsets: [u8; 2],
}

pub(super) struct Sample {
    pub rule: Rule,
    pub mover: usize,
    /// The first `options` are the moves that there were to choose from, the best first.
    pub points: Vec<EmptyPoint>,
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
    let mut for_black = played.winner.map(|winner| 1.0 - f32::from(winner as u8));
    for (index, &(_, score)) in played.moves.iter().enumerate().rev() {
        let turned = |worth: f32| if side_at(index) == 0 { worth } else { 1.0 - worth };
        let own = chance(f32::from(score) / SCORE_UNIT as f32);
        let is_proven = i32::from(score).abs() > ai::LEAST_WIN;
        let next = for_black.filter(|_| !is_proven).map_or(own, turned);
        worths[index] = own + FORESIGHT * (next - own);
        for_black = Some(turned(worths[index]));
    }

    let mut samples = Vec::new();
    for (index, &(cell, score)) in played.moves.iter().enumerate() {
        if board.standing() == Standing::Open {
            // The longest defence of a lost game is no guide to good moves.
            let best = Some(cell).filter(|_| i32::from(score) > -ai::LEAST_WIN);
            let (points, options) = points(&mut board, side_at(index), best);
            samples.push(Sample {
                rule: played.rule,
                mover: side_at(index),
                points,
                options,
                worth: worths[index],
            });
        }
        board.play(cell);
    }
    samples
}

/// The empty points, and how many of the first were options. Without a best move, none was.
fn points(board: &mut Board, mover: usize, best: Option<Cell>) -> (Vec<EmptyPoint>, usize) {
    let sensible = board.sensible_moves();
    let best: ai::Cells = best.filter(|&best| sensible.has(best)).into_iter().collect();
    let options = if best.count() == 0 { best } else { sensible };
    let recent = [0, 1].map(|back| board.recent(back));
    let cells = best.chain(options - best).chain(ai::empty_cells(board) - options);
    let points = cells.map(|cell| {
        let point = board.point(cell);
        EmptyPoint {
            lines: ai::lines_through(cell),
            kinds: point.kinds,
            pairs: point.crossing.0.to_le_bytes().map(|pair| ai::own_first(pair, mover) as u8),
            offsets: recent.map(|recent| ai::offset(cell, recent)),
        }
    });
    (points.collect(), options.count())
}
