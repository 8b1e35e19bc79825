//! Which moves are legal and what they turn, on one bit a square.

const NOT_COLUMN_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_COLUMN_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// A change of index, and the squares that such a step reaches without wrapping round an edge.
const DIRECTIONS: [(i8, u64); 8] = [
    (1, NOT_COLUMN_A),
    (-1, NOT_COLUMN_H),
    (8, u64::MAX),
    (-8, u64::MAX),
    (9, NOT_COLUMN_A),
    (-9, NOT_COLUMN_H),
    (7, NOT_COLUMN_H),
    (-7, NOT_COLUMN_A),
];

fn step(squares: u64, (shift, reachable): (i8, u64)) -> u64 {
    reachable & if shift > 0 { squares << shift } else { squares >> -shift }
}

/// The unbroken runs of `other` that begin one step from any of `from`.
fn runs(from: u64, other: u64, direction: (i8, u64)) -> u64 {
    const LONGEST_RUN: usize = 6;
    (0..LONGEST_RUN).fold(0, |run, _| other & step(from | run, direction))
}

pub(super) fn legal_moves(own: u64, other: u64) -> u64 {
    let ends = DIRECTIONS.iter().fold(0, |ends, &way| ends | step(runs(own, other, way), way));
    ends & !(own | other)
}

pub(super) fn flips(own: u64, other: u64, placed: u64) -> u64 {
    DIRECTIONS.iter().fold(0, |flips, &way| {
        let run = runs(placed, other, way);
        if step(run, way) & own == 0 { flips } else { flips | run }
    })
}
