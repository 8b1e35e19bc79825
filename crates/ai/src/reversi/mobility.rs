//! All legal moves at once, by flooding along the opponent's discs in each direction.

/// Discs on the a and h columns cannot be enclosed across the board.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The squares just past each run of `other` that begins next to `own`, towards lower bits.
#[inline(always)]
fn downwards(own: u64, other: u64, step: u32) -> u64 {
    let pairs = other & other >> step;
    let mut run = other & own >> step;
    run |= other & run >> step;
    run |= pairs & run >> (2 * step);
    run |= pairs & run >> (2 * step);
    run >> step
}

/// Along a row, the carry of an addition runs through the discs.
#[inline(always)]
fn rightwards(own: u64, inner: u64) -> u64 {
    (inner & own << 1).wrapping_add(inner)
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn across_rows(own: u64, other: u64) -> u64 {
    let upwards = |own: u64, other: u64| {
        let inner = other & INNER_COLUMNS;
        downwards(own, inner, 7) | downwards(own, other, 8) | downwards(own, inner, 9)
    };
    upwards(own, other) | upwards(own.swap_bytes(), other.swap_bytes()).swap_bytes()
}

/// The second lane holds the board upside down, so each shift serves two directions.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn across_rows(own: u64, other: u64) -> u64 {
    use std::arch::wasm32::*;
    let mirror =
        |lanes| i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(lanes, lanes);
    let (own, other) = (mirror(u64x2_splat(own)), mirror(u64x2_splat(other)));
    let inner = v128_and(other, u64x2_splat(INNER_COLUMNS));
    let flood = |other, step| {
        let pairs = v128_and(other, u64x2_shr(other, step));
        let mut run = v128_and(other, u64x2_shr(own, step));
        run = v128_or(run, v128_and(other, u64x2_shr(run, step)));
        run = v128_or(run, v128_and(pairs, u64x2_shr(run, 2 * step)));
        run = v128_or(run, v128_and(pairs, u64x2_shr(run, 2 * step)));
        u64x2_shr(run, step)
    };
    let moves = mirror(v128_or(v128_or(flood(inner, 7), flood(other, 8)), flood(inner, 9)));
    u64x2_extract_lane::<0>(moves) | u64x2_extract_lane::<1>(moves)
}

#[inline(always)]
pub(super) fn moves(own: u64, other: u64) -> u64 {
    let inner = other & INNER_COLUMNS;
    (across_rows(own, other) | downwards(own, inner, 1) | rightwards(own, inner)) & !(own | other)
}

/// The squares next to any of a set.
#[inline(always)]
pub(super) const fn neighbours(set: u64) -> u64 {
    let beside = (set << 1 & 0xfefe_fefe_fefe_fefe) | (set >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    beside | (beside | set) << 8 | (beside | set) >> 8
}
