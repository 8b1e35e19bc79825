use crate::known_answers;
use hanpan_rules::slide::{Board, BoardError, Run, Stuck};
use hanpan_rules::{Direction, Size};
use proptest::prelude::*;
use std::collections::{HashMap, HashSet};

/// How many boards lie at each distance from solved, and all of those boards.
fn reachable(size: Size) -> (Vec<usize>, HashSet<Vec<u8>>) {
    let mut level = vec![Board::solved(size).unwrap()];
    let mut seen = HashSet::from([level[0].tiles().to_vec()]);
    let mut counts = Vec::new();
    while !level.is_empty() {
        counts.push(level.len());
        level = (level.iter().flat_map(|board| Direction::ALL.map(|way| (board.clone(), way))))
            .filter_map(|(mut board, way)| board.slide(way).ok().map(|()| board))
            .filter(|board| seen.insert(board.tiles().to_vec()))
            .collect();
    }
    (counts, seen)
}

#[test]
fn the_eight_puzzle_reaches_half_of_its_boards_within_31_moves() {
    let (counts, boards) = reachable(Size::new(3, 3));
    assert_eq!((counts.len() - 1, boards.len()), (31, 181_440));
}

#[hanpan_needs_data::needs_data]
#[test]
fn the_eight_puzzle_has_its_known_depths() {
    let (counts, _) = reachable(Size::new(3, 3));
    for line in known_answers::lines("slide/eight_depths.txt") {
        let (depth, count) = line.split_once(' ').unwrap();
        assert_eq!(counts[depth.parse::<usize>().unwrap()].to_string(), count);
    }
}

#[test]
fn a_push_slides_the_whole_run() {
    let mut board = Board::solved(Size::new(4, 2)).unwrap();
    assert_eq!(board.push(4), Ok(Run { direction: Direction::Right, tiles: 3 }));
    assert_eq!(board.tiles(), [1, 2, 3, 4, 0, 5, 6, 7]);
    assert_eq!([1, 4, 8].map(|cell| board.push(cell)), [Err(Stuck); 3]);
    assert_eq!(board.slide(Direction::Right), Err(Stuck));
}

#[test]
fn bad_tiles_name_their_fault() {
    let size = Size::new(2, 2);
    assert_eq!(Board::new(size, &[1, 2, 0]), Err(BoardError::Count(size, 3)));
    assert_eq!(Board::new(size, &[1, 2, 2, 0]), Err(BoardError::Repeated(2)));
    assert_eq!(Board::new(size, &[1, 2, 259, 0]), Err(BoardError::NoSuchTile(size, 259)));
    assert!(Board::solved(Size::new(1, 4)).is_err() && Board::solved(Size::new(4, 11)).is_err());
}

#[test]
fn shuffles_are_uniform_over_the_unsolved_boards() {
    const EXPECTED: u64 = 100;
    let mut counts = HashMap::new();
    for seed in 0..359 * EXPECTED {
        let board = Board::shuffled(Size::new(3, 2), seed).unwrap();
        *counts.entry(board.tiles().to_vec()).or_insert(0u64) += 1;
    }
    assert_eq!(counts.len(), 359);
    let chi_squared = counts.values().map(|n| n.abs_diff(EXPECTED).pow(2)).sum::<u64>() / EXPECTED;
    // The 99.9th percentile at 358 degrees of freedom.
    assert!(chi_squared < 447, "{chi_squared}");
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn solvable_means_reachable(
        tiles in Just((0..6).collect::<Vec<usize>>()).prop_shuffle(),
        width in 2..4usize,
    ) {
        let board = Board::new(Size::new(width, 6 / width), &tiles).unwrap();
        prop_assert_eq!(board.is_solvable(), reachable(board.size()).1.contains(board.tiles()));
    }

    #[test]
    fn a_shuffle_stays_solvable_whatever_is_pushed(
        (width, height) in (2..=10usize, 2..=10usize),
        seed in any::<u64>(),
        cells in prop::collection::vec(0..100usize, 30),
    ) {
        let mut board = Board::shuffled(Size::new(width, height), seed).unwrap();
        prop_assert!(!board.is_solved());
        for cell in cells {
            if board.push(cell).is_ok() {
                prop_assert_eq!(board.gap(), cell);
            }
            prop_assert!(board.is_solvable());
        }
    }
}
