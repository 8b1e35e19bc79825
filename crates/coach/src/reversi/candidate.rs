//! A move, with the plain facts that reasons are made of.

use crate::Line;
use hanpan_protocol::Ply;
use hanpan_rules::Color;
use hanpan_rules::reversi::{Position, Square, Squares};

pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;
/// More moves than this are too many to follow on a board that does not show their flips.
const LONGEST_LINE: usize = 5;
/// A lopsided game can be solved earlier, but not by the checker that holds the coach to its claims.
const MOST_EMPTIES_FOR_A_PROOF: i32 = 16;

/// Those of a side's discs that can never be turned, given them and the other side's.
pub type Stable<'a> = &'a dyn Fn(u64, u64) -> u64;

pub(super) struct Candidate {
    pub square: Square,
    pub score: i32,
    pub is_exact: bool,
    /// The expected play, with its passes.
    pub line: Vec<Ply<Square>>,
    pub after: Position,
    pub flipped: u64,
    /// Where the opponent can answer.
    pub replies: u64,
    /// The mover's discs that become stable.
    pub stable: u64,
    /// The mover's discs that then touch an empty square.
    pub frontier: u64,
    /// Those of them that are not stable.
    pub exposed: u64,
    /// Where the mover could then play, if it were its turn again.
    pub choices: u64,
}

pub(super) fn bit(square: Square) -> u64 {
    1 << square.index()
}

pub(super) fn is_corner(square: Square) -> bool {
    Squares(CORNERS).contains(square)
}

pub(super) fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

/// The squares, and those next to them.
pub(super) fn around(squares: u64) -> u64 {
    let row =
        squares | (squares << 1 & 0xfefe_fefe_fefe_fefe) | (squares >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    row | row << 8 | row >> 8
}

pub(super) fn empty(position: &Position) -> u64 {
    !(position.setup().discs(Color::Black).0 | position.setup().discs(Color::White).0)
}

/// Where a side could play, whoever's turn it is.
pub(super) fn moves_of(position: &Position, color: Color) -> u64 {
    let mut setup = *position.setup();
    setup.turn = color;
    let position = Position::from(setup);
    if position.turn() == Some(color) { position.legal_moves().0 } else { 0 }
}

/// The position after a legal move.
pub(super) fn after(position: &Position, square: Square) -> Position {
    let mut after = *position;
    after.play(square).expect("the move is legal");
    after
}

impl Candidate {
    pub(super) fn new(position: &Position, found: &Line<Square>, stable: Stable) -> Candidate {
        let (mover, square) = (position.setup().turn, found.moves[0]);
        let (mut line, mut ahead, mut due) = (Vec::new(), *position, mover);
        for &square in found.moves.iter().take(LONGEST_LINE) {
            if ahead.setup().turn != due {
                line.push(Ply::Pass);
            }
            line.push(Ply::Place(square));
            (due, ahead) = (!ahead.setup().turn, after(&ahead, square));
        }
        let after = after(position, square);
        let discs = |position: &Position, color| position.setup().discs(color).0;
        let stable = |position| stable(discs(position, mover), discs(position, !mover));
        let frontier = discs(&after, mover) & around(empty(&after));
        Candidate {
            square,
            score: found.score,
            is_exact: found.is_exact && count(empty(position)) <= MOST_EMPTIES_FOR_A_PROOF,
            line,
            flipped: discs(position, !mover) & discs(&after, mover),
            replies: moves_of(&after, !mover),
            stable: stable(&after) & !stable(position),
            frontier,
            exposed: frontier & !stable(&after),
            choices: moves_of(&after, mover),
            after,
        }
    }

    /// Whether it turns the opponent's last disc, which no move can better.
    pub(super) fn wipes_out(&self) -> bool {
        Color::BOTH.iter().any(|&color| self.after.count(color) == 0)
    }

    /// The line up to the first corner in it, and that corner, if the mover takes it.
    pub(super) fn corner_won(&self) -> Option<(&[Ply<Square>], Square)> {
        self.first_corner().filter(|(line, _)| !line.len().is_multiple_of(2))
    }

    /// The same, if the opponent does.
    pub(super) fn corner_lost(&self) -> Option<(&[Ply<Square>], Square)> {
        self.first_corner().filter(|(line, _)| line.len().is_multiple_of(2))
    }

    fn first_corner(&self) -> Option<(&[Ply<Square>], Square)> {
        self.line.iter().enumerate().find_map(|(ply, next)| match *next {
            Ply::Place(square) if is_corner(square) => Some((&self.line[..=ply], square)),
            _ => None,
        })
    }
}
