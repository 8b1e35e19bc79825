//! Plays a deal as a person could, on the rules' own board. It shares nothing with the dealer.

use hanpan_rules::mines::{Board, Cover, Field, Mode, Status};
use std::collections::BTreeSet;

/// Some covered cells, and how many mines they hold.
type Fact = (BTreeSet<usize>, usize);

/// Whether single numbers, pairs of numbers, the mine count and the cave's wall clear the field.
pub(super) fn needs_no_guess(field: &Field, mode: Mode, first: usize) -> bool {
    let mut board = Board::dealt(field.clone(), mode);
    let (mut safe, mut mines) = (vec![first], BTreeSet::new());
    loop {
        for cell in safe {
            // An earlier one's flood may have opened it.
            let _ = board.open(cell);
        }
        if board.status() != Status::Playing {
            return board.status() == Status::Won;
        }
        let found = deduce(&board, &mines);
        if found.is_empty() {
            return false;
        }
        mines.extend(found.iter().filter(|(_, is_mine)| *is_mine).map(|(cell, _)| *cell));
        safe = found.iter().filter(|(_, is_mine)| !is_mine).map(|(cell, _)| *cell).collect();
    }
}

/// Cells, each with whether it is a mine.
fn deduce(board: &Board, mines: &BTreeSet<usize>) -> Vec<(usize, bool)> {
    let (size, covers) = (board.spec().size(), board.covers());
    let is_unknown = |cell: &usize| covers[*cell] == Cover::Covered && !mines.contains(cell);
    let unknown: BTreeSet<usize> = (0..size.cells()).filter(is_unknown).collect();
    let number = |cell: usize| {
        let Cover::Open(number) = covers[cell] else { return None };
        let cells: BTreeSet<usize> = size.around(cell).filter(is_unknown).collect();
        let known = size.around(cell).filter(|near| mines.contains(near)).count();
        (!cells.is_empty()).then_some((cells, usize::from(number) - known))
    };
    let numbers: Vec<Fact> = (0..size.cells()).filter_map(number).collect();
    let is_wall = |&&cell: &&usize| {
        board.mode() == Mode::Cave && size.beside(cell).any(|near| covers[near] != Cover::Covered)
    };
    let mut found: Vec<_> = unknown.iter().filter(is_wall).map(|&cell| (cell, true)).collect();
    for (cells, count) in numbers.iter().chain([&(unknown, board.spec().mines() - mines.len())]) {
        if *count == 0 || *count == cells.len() {
            found.extend(cells.iter().map(|&cell| (cell, *count > 0)));
        }
    }
    if found.is_empty() {
        for ((ones, more), (others, fewer)) in
            numbers.iter().flat_map(|one| numbers.iter().map(move |other| (one, other)))
        {
            if !ones.is_disjoint(others) && *more == fewer + ones.difference(others).count() {
                found.extend(
                    ones.symmetric_difference(others).map(|cell| (*cell, ones.contains(cell))),
                );
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use hanpan_rules::Size;

    fn is_fair(rows: &str, mode: Mode) -> bool {
        let size = Size::new(rows.find('/').unwrap(), rows.split('/').count());
        let cells = rows.replace('/', "");
        needs_no_guess(&Field::new(size, &|cell| cells.as_bytes()[cell] == b'*').unwrap(), mode, 0)
    }

    #[test]
    fn it_follows_pairs_the_count_and_walls_but_tosses_no_coin() {
        assert!(is_fair(".../.../*.*", Mode::Classic));
        assert!(is_fair("..*./..*.", Mode::Classic));
        assert!(!is_fair("..*/...", Mode::Classic));
        assert!(is_fair(".*./*..", Mode::Cave));
        assert!(!is_fair(".*.*/**..", Mode::Cave));
    }
}
