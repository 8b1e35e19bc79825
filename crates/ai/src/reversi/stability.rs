//! Discs that can never be turned. They cap what the other side can score.

use super::board::Board;

const EDGE_COLUMNS: u64 = 0x8181_8181_8181_8181;
const EDGE_ROWS: u64 = 0xff00_0000_0000_00ff;
const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// The squares on a diagonal with no empty square. `step` is 7 or 9; `ends` are the columns in
/// which a step down and a step up can land without wrapping round.
#[inline(always)]
fn full_diagonals(empty: u64, step: u32, mut ends: (u64, u64)) -> u64 {
    let (mut down, mut up) = (empty, empty);
    for reach in [step, 2 * step, 4 * step] {
        down |= ends.0 & down >> reach;
        up |= ends.1 & up << reach;
        ends = (ends.0 & ends.0 >> reach, ends.1 & ends.1 << reach);
    }
    !(down | up)
}

/// Some of the opponent's stable discs. A disc is stable if, along each of its four lines, the
/// line is full or the disc touches the edge or a stable disc of its colour.
pub(super) fn stable_discs(board: Board) -> u64 {
    let filled = board.own | board.other;
    let mut rows = filled & filled >> 1;
    rows &= rows >> 2;
    rows = (rows & rows >> 4 & COLUMN_A) * 0xff;
    let mut columns = filled & filled.rotate_right(8);
    columns &= columns.rotate_right(16);
    columns &= columns.rotate_right(32);
    let (not_a, not_h, edge) = (!COLUMN_A, !(COLUMN_A << 7), EDGE_COLUMNS | EDGE_ROWS);
    let safe = [
        (1, rows | EDGE_COLUMNS),
        (8, columns | EDGE_ROWS),
        (7, full_diagonals(!filled, 7, (not_a, not_h)) | edge),
        (9, full_diagonals(!filled, 9, (not_h, not_a)) | edge),
    ];
    let mut stable = 0u64;
    loop {
        // A shift wraps only onto edge squares, which are safe along that line already.
        let along =
            |more, &(step, safe): &(u32, u64)| more & (safe | stable << step | stable >> step);
        let more = safe.iter().fold(board.other, along);
        if more == stable {
            return stable;
        }
        stable = more;
    }
}

/// Those of `own` that can never be turned.
pub(super) fn stable_of(own: u64, other: u64) -> u64 {
    stable_discs(Board { own: other, other: own })
}

/// The mover's greatest possible score, if that is no more than `alpha`.
#[inline(always)]
pub(super) fn ceiling(board: Board, alpha: i32) -> Option<i32> {
    let ceiling = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    // With many empty squares, or a low alpha, looking costs more than it saves.
    let is_hopeful = alpha >= 2 * board.empties() as i32 && ceiling(board.other) <= alpha;
    is_hopeful.then(|| ceiling(stable_discs(board))).filter(|&ceiling| ceiling <= alpha)
}
