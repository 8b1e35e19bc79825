use super::Board;
use crate::{Direction, Size, SizeError};

impl Board {
    /// A board drawn uniformly from those that are solvable and not solved.
    pub fn shuffled(size: Size, seed: u64) -> Result<Board, SizeError> {
        let mut board = Board::solved(size)?;
        let mut rng = fastrand::Rng::with_seed(seed);
        // Half of all arrangements are solvable, so few rounds are needed.
        while board.is_solved() || !board.is_solvable() {
            for cell in 1..size.cells() {
                // Drawn as u32, because a usize is drawn differently on 32-bit wasm.
                board.swap(cell, rng.u32(..cell as u32 + 1) as usize);
            }
        }
        Ok(board)
    }

    /// A few moves from solved, none of which takes back the one before.
    pub fn nearly_solved(size: Size, seed: u64) -> Result<Board, SizeError> {
        let mut board = Board::solved(size)?;
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut left, mut last) = (rng.u32(4..=6), None);
        while left > 0 {
            let direction = Direction::ALL[rng.u32(..4) as usize];
            if last != Some(direction.opposite()) && board.slide(direction).is_ok() {
                (left, last) = (left - 1, Some(direction));
            }
        }
        Ok(board)
    }
}
