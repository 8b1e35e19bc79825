use super::Board;
use crate::{Size, SizeError};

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
}
