//! Games of the evaluation against itself, turned into positions with the scores to learn.
//!
//! The search here is plain minimax with alpha-beta, and ties go to the lowest square. So its
//! games depend on the weights alone, and tuning the engine's search cannot change a training run.

use hanpan_ai::reversi_lab::{Board, Contents, DISC, Memo, Weights, bound, squares};
use hanpan_rules::reversi::Setup;

/// From this many empty squares on, scores are exact.
const SOLVED_EMPTIES: u32 = 10;
/// Fewer empty squares than this are never evaluated.
const FEWEST_EMPTIES: u32 = 3;
/// A search looks at many bad moves, so the games must have some too.
const MOST_RANDOM_OPENING_MOVES: u32 = 14;
const RANDOM_MOVES_PER_HUNDRED: u32 = 4;
/// The λ of temporal-difference learning: how much of a score comes from later in the game.
const HINDSIGHT: f32 = 0.7;
const INFINITE: i32 = 100 * DISC;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub board: Board,
    /// In discs, for the mover.
    pub score: f32,
}

fn after(board: Board, square: u32) -> Board {
    board.after(square, board.flips(square))
}

/// The moves, likeliest best first, each with what it leads to and its static score.
fn children(
    weights: &Weights,
    board: Board,
    contents: &Contents,
) -> Vec<(i32, u32, Board, Contents)> {
    let child = |square| {
        let flips = board.flips(square);
        let (next, contents) = (board.after(square, flips), contents.after(square, flips));
        (weights.evaluate(&contents, next.empties()), square, next, contents)
    };
    let mut children = Vec::with_capacity(16);
    children.extend(squares(board.moves()).map(child));
    children.sort_unstable_by_key(|child| child.0);
    children
}

fn minimax(
    weights: &Weights,
    board: Board,
    contents: &Contents,
    depth: u32,
    window: (i32, i32),
) -> i32 {
    let ((mut alpha, beta), moves) = (window, board.moves());
    if moves == 0 {
        return match board.passed().moves() {
            0 => board.final_score() * DISC,
            _ => -minimax(weights, board.passed(), &contents.passed(), depth, (-beta, -alpha)),
        };
    }
    if depth == 1 {
        for square in squares(moves) {
            let contents = contents.after(square, board.flips(square));
            alpha = alpha.max(-weights.evaluate(&contents, board.empties() - 1));
            if alpha >= beta {
                break;
            }
        }
        return alpha;
    }
    for (_, _, next, contents) in &children(weights, board, contents) {
        alpha = alpha.max(-minimax(weights, *next, contents, depth - 1, (-beta, -alpha)));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// The best score and move, by a search of at least two moves.
fn best_move(weights: &Weights, board: Board, depth: u32) -> (i32, u32) {
    let mut best = (-INFINITE, 0);
    for (_, square, next, contents) in &children(weights, board, &Contents::of(board)) {
        let to_beat = best.0 - i32::from(*square < best.1);
        let score = -minimax(weights, *next, contents, depth - 1, (-INFINITE, -to_beat));
        if score > to_beat {
            best = (score, *square);
        }
    }
    best
}

/// Closes in on the exact score from a guess.
fn exact_score(board: Board, mut guess: i32, memo: &mut Memo) -> i32 {
    let (mut lower, mut upper) = (-64, 64);
    while lower < upper {
        let alpha = (guess - 1).clamp(lower, upper - 1);
        guess = bound(board, alpha, memo);
        *(if guess > alpha { &mut lower } else { &mut upper }) = guess;
    }
    lower
}

/// In discs, for the mover.
pub(super) fn searched(weights: &Weights, board: Board, depth: u32) -> f32 {
    minimax(weights, board, &Contents::of(board), depth, (-INFINITE, INFINITE)) as f32 / DISC as f32
}

fn random_move(board: Board, rng: &mut fastrand::Rng) -> Option<u32> {
    let moves = Some(board.moves()).filter(|&moves| moves != 0)?;
    squares(moves).nth(rng.u32(..moves.count_ones()) as usize)
}

/// The position after so many random moves, unless a pass or the end of the game comes between.
pub(super) fn stray(board: Board, moves: u32, rng: &mut fastrand::Rng) -> Option<Board> {
    let strayed =
        (0..moves).try_fold(board, |board, _| Some(after(board, random_move(board, rng)?)));
    strayed.filter(|board| board.empties() >= FEWEST_EMPTIES)
}

pub(super) fn play(weights: &Weights, depth: u32, seed: u64) -> Vec<Sample> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let opening = rng.u32(2..=MOST_RANDOM_OPENING_MOVES);
    let mut board = Board::from(&Setup::START);
    // Each sample, whether the next follows from its best move, and whether its mover is Black.
    let mut line: Vec<(Sample, bool, bool)> = Vec::with_capacity(60);
    let mut is_black = true;
    let mut memo = Memo::default();
    while board.empties() >= FEWEST_EMPTIES && board.moves() | board.passed().moves() != 0 {
        let Some(random) = random_move(board, &mut rng) else {
            (board, is_black) = (board.passed(), !is_black);
            continue;
        };
        let empties = board.empties();
        let in_opening = 60 - empties < opening;
        let mut square = random;
        // Of the random opening only the end is learnt, since its start is the same in most games.
        if !in_opening || 60 - empties + 1 == opening {
            let is_solved = empties <= SOLVED_EMPTIES;
            let (score, best) = best_move(weights, board, if is_solved { 2 } else { depth });
            if !in_opening && rng.u32(..100) >= RANDOM_MOVES_PER_HUNDRED {
                square = best;
            }
            let score = match is_solved {
                true => exact_score(board, score / DISC, &mut memo) as f32,
                false => score as f32 / DISC as f32,
            };
            line.push((Sample { board, score }, square == best && !is_solved, is_black));
        }
        (board, is_black) = (after(board, square), !is_black);
    }
    for index in (1..line.len()).rev() {
        let (next, _, next_is_black) = line[index];
        let (sample, follows, is_black) = &mut line[index - 1];
        if *follows {
            let later = if *is_black == next_is_black { next.score } else { -next.score };
            sample.score += HINDSIGHT * (later - sample.score);
        }
    }
    line.into_iter().map(|(sample, ..)| sample).collect()
}
