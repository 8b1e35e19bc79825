//! Boards on which no layout will do. Each test is a proof, so none refuses a deal that exists.

use super::layout::{Layout, fair_floods};
use crate::mines::grid::Cell;
use hanpan_rules::Size;
use hanpan_rules::mines::{Mode, Spec};

/// Every layout is tried if their number times the board's cells is at most this.
const MOST_CELLS_TO_TRY: usize = 2_000_000;

pub(super) fn is_hopeless(spec: Spec, mode: Mode, first: usize) -> bool {
    is_plainly_hopeless(spec, mode, first)
        || has_a_layout(spec, mode, first).is_some_and(|has_one| !has_one)
}

pub(super) fn is_plainly_hopeless(spec: Spec, mode: Mode, first: usize) -> bool {
    let (size @ Size { width, height }, mines) = (spec.size(), spec.mines());
    let (safe, shorter_side) = (size.cells() - mines, width.min(height));
    match mode {
        Mode::Classic => {
            let neighbours = size.around(first).count();
            if safe <= neighbours {
                // The first click cannot be a zero, and its number is of no use unless it has all the mines.
                safe > 1 && mines != neighbours
            } else {
                // Some pair of cells across the board has one mine, and no number tells them apart.
                shorter_side == 2 && mines % 2 == 1
            }
        }
        Mode::Cave => {
            let fair = fair_floods(safe);
            // Too few to cross the board, mines wall off the most as a diagonal across a corner.
            let most_walled_off = mines * mines.saturating_sub(1) / 2;
            let lacks_a_wall = mines < shorter_side && most_walled_off < *fair.start();
            // In a single line, no number sees past the mines at the flood's two ends.
            let hides_a_mine = shorter_side == 1 && mines > 2;
            fair.is_empty() || lacks_a_wall || hides_a_mine
        }
    }
}

fn has_a_layout(spec: Spec, mode: Mode, first: usize) -> Option<bool> {
    let layout = Layout::empty(spec, mode, first, None);
    let free = layout.free_cells();
    any_layout(layout, &free, &mut |layout| layout.play().shortfall == 0)
}

/// Fills an empty layout's free cells in every way, until one will do. `None` if there are too many to try.
pub(super) fn any_layout(
    mut layout: Layout,
    free: &[Cell],
    will_do: &mut dyn FnMut(&Layout) -> bool,
) -> Option<bool> {
    let mines = layout.cells.len() - layout.safe();
    let gaps = free.len() - mines;
    let places = places_for_gaps(&layout, free, gaps);
    if count_choices(places.len(), gaps)?.checked_mul(layout.cells.len())? > MOST_CELLS_TO_TRY {
        return None;
    }
    if mines <= gaps {
        return Some(some_flips_will_do(&mut layout, free, mines, will_do));
    }
    for &cell in free {
        layout.flip(cell);
    }
    Some(some_flips_will_do(&mut layout, &places, gaps, will_do))
}

/// Where the safe cells that are not spared may be. If there are more mines than numbers can
/// touch, the count never shows a cell to be safe, so each is found next to one that is open.
fn places_for_gaps(layout: &Layout, free: &[Cell], gaps: usize) -> Vec<Cell> {
    let (mines, safe) = (free.len() - gaps, layout.spared.len() + gaps);
    let grid = layout.covered.grid;
    let is_within_reach = |cell, spared| {
        let ((x, y), (from_x, from_y)) = (grid.xy(cell), grid.xy(spared));
        x.abs_diff(from_x).max(y.abs_diff(from_y)) <= gaps
    };
    let may_be_safe = |&cell: &Cell| {
        mines <= 8 * safe || layout.spared.iter().any(|&spared| is_within_reach(cell, spared))
    };
    free.iter().copied().filter(may_be_safe).collect()
}

/// The ways to choose so many of all, unless that is far too many to try.
fn count_choices(all: usize, chosen: usize) -> Option<usize> {
    let ways = (0..chosen.min(all - chosen)).try_fold(1u64, |ways, done| {
        Some(ways.checked_mul((all - done) as u64)? / (done as u64 + 1))
    });
    ways?.try_into().ok()
}

fn some_flips_will_do(
    layout: &mut Layout,
    cells: &[Cell],
    flips: usize,
    will_do: &mut dyn FnMut(&Layout) -> bool,
) -> bool {
    if flips == 0 {
        return will_do(layout);
    }
    (0..=cells.len() - flips).any(|index| {
        layout.flip(cells[index]);
        let is_found = some_flips_will_do(layout, &cells[index + 1..], flips - 1, will_do);
        layout.flip(cells[index]);
        is_found
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With no reasoning about where the safe cells may be.
    fn can_be_dealt(spec: Spec, mode: Mode, first: usize) -> bool {
        let mut layout = Layout::empty(spec, mode, first, None);
        let free = layout.free_cells();
        some_flips_will_do(&mut layout, &free, spec.mines(), &mut |it| it.play().shortfall == 0)
    }

    #[test]
    fn a_board_is_hopeless_exactly_if_none_of_its_layouts_will_do() {
        let small = [(1, 1), (1, 9), (2, 2), (6, 2), (3, 3), (3, 4), (4, 4)]
            .map(|(width, height)| (Size::new(width, height), 0..width * height));
        let sparse_or_full =
            [(Size::new(6, 6), 0..4), (Size::new(6, 6), 32..36), (Size::new(15, 2), 27..30)];
        for (size, counts) in small.into_iter().chain(sparse_or_full) {
            for spec in counts.map(|mines| Spec::new(size, mines).unwrap()) {
                for (mode, first) in Mode::BOTH
                    .into_iter()
                    .flat_map(|mode| (0..size.cells().div_ceil(2)).map(move |first| (mode, first)))
                {
                    let exists = can_be_dealt(spec, mode, first);
                    assert_eq!(
                        is_hopeless(spec, mode, first),
                        !exists,
                        "{spec:?} {mode:?} {first}"
                    );
                }
            }
        }
    }
}
