use super::{Setup, Square, Squares, bitboard};
use crate::{Color, Outcome};
use std::cmp::Ordering;

/// A position in play: unless the game is over, the side to move has a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(Setup);

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// The side that moved.
    pub color: Color,
    /// The discs that were turned.
    pub flipped: Squares,
    /// Whether the opponent had to pass, so that the same side moves again.
    pub opponent_passed: bool,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// A disc is there already.
    #[error("the square is taken")]
    Taken,
    /// It encloses none of the opponent's discs.
    #[error("it turns no disc")]
    TurnsNothing,
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
}

impl From<Setup> for Position {
    /// Passes for the stated side if it has no move.
    fn from(mut setup: Setup) -> Position {
        if Position(setup).legal_moves().0 == 0 {
            setup.turn = !setup.turn;
        }
        Position(setup)
    }
}

impl Position {
    /// The standard start, with Black to move.
    pub const START: Position = Position(Setup::START);

    /// The discs and the side to move.
    pub const fn setup(&self) -> &Setup {
        &self.0
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Color> {
        (self.legal_moves().0 != 0).then_some(self.0.turn)
    }

    /// How many discs a side has.
    pub fn count(&self, color: Color) -> usize {
        self.0.discs(color).len()
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.turn().is_none().then(|| {
            match self.count(Color::Black).cmp(&self.count(Color::White)) {
                Ordering::Greater => Outcome::Win(Color::Black),
                Ordering::Less => Outcome::Win(Color::White),
                Ordering::Equal => Outcome::Draw,
            }
        })
    }

    /// Where the side to move may play.
    pub fn legal_moves(&self) -> Squares {
        let (own, other) = self.sides();
        Squares(bitboard::legal_moves(own, other))
    }

    /// The discs that playing on `square` would turn; none if the move is illegal.
    pub fn flips(&self, square: Square) -> Squares {
        let (own, other) = self.sides();
        let empty = (own | other) & square.bit() == 0;
        Squares(if empty { bitboard::flips(own, other, square.bit()) } else { 0 })
    }

    /// Plays a move, and the opponent's pass if one is forced. A refused move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<Played, IllegalMove> {
        let color = self.turn().ok_or(IllegalMove::GameOver)?;
        if self.0.disc(square).is_some() {
            return Err(IllegalMove::Taken);
        }
        let flipped = self.flips(square);
        if flipped.0 == 0 {
            return Err(IllegalMove::TurnsNothing);
        }
        let mut next = Setup { turn: !color, ..self.0 };
        next.discs[color as usize] |= flipped.0 | square.bit();
        next.discs[!color as usize] &= !flipped.0;
        *self = next.into();
        Ok(Played { color, flipped, opponent_passed: self.turn() == Some(color) })
    }

    fn sides(&self) -> (u64, u64) {
        (self.0.discs(self.0.turn).0, self.0.discs(!self.0.turn).0)
    }
}
