//! The human method: a row at a time with its last two tiles together, then the last two rows by columns.

use hanpan_protocol::slide::Kind;
use hanpan_rules::Size;
use hanpan_rules::slide::Board;

/// A tile goes by the cell where it belongs.
pub(super) struct Goal {
    pub kind: Kind,
    /// Two tiles, or one named twice.
    pub tiles: [usize; 2],
    /// The tiles of the goals before it.
    pub locked: Vec<usize>,
}

impl Goal {
    /// The first that is not met, or else the last.
    pub(super) fn next(board: &Board) -> Goal {
        let Size { width, height } = board.size();
        let (mut locked, mut cell) = (Vec::new(), 0);
        loop {
            let (x, y) = board.size().xy(cell);
            let (kind, tiles, step) = match (x + 2 < width, y + 2 < height) {
                (true, true) => (Kind::Tile, [cell, cell], 1),
                (false, true) => (Kind::RowEnd, [cell, cell + 1], 2),
                (true, false) => (Kind::Column, [cell, cell + width], 1),
                // With these two home, so is the third. It is always within reach of a short finish.
                (false, false) => (Kind::Finish, [cell + 1, cell + width], 0),
            };
            if step == 0 || tiles.iter().any(|&home| usize::from(board.tiles()[home]) != home + 1) {
                return Goal { kind, tiles, locked };
            }
            locked.extend_from_slice(&tiles[usize::from(kind == Kind::Tile)..]);
            cell += step;
        }
    }
}
