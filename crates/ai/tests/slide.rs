//! The sliding puzzle's solver, through its protocol.

mod asking;

use asking::{ask, known_answers};
use hanpan_ai::Engine;
use hanpan_rules::slide::Board;
use hanpan_rules::{Direction, Size};
use serde_json::json;
use std::collections::HashSet;

/// The length of a solution that has been played through, and whether it is called shortest.
fn solve(engine: &mut Engine, board: &Board, nodes: u64) -> (usize, bool) {
    let request =
        json!({ "game": "slide", "op": "solve", "text": board.to_string(), "nodes": nodes });
    let (answer, mut played) = (ask(engine, &request), board.clone());
    let moves = answer["moves"].as_str().unwrap_or_else(|| panic!("{answer}"));
    for letter in moves.chars() {
        played
            .slide(Direction::ALL.into_iter().find(|way| way.letter() == letter).unwrap())
            .unwrap();
    }
    assert!(played.is_solved(), "{answer} to {board}");
    (moves.len(), answer["optimal"] == true)
}

#[test]
fn shortest_solutions_are_as_long_as_a_breadth_first_search_says() {
    let mut engine = Engine::default();
    for (width, height, deepest) in [
        (2, 2, 6),
        (3, 2, 21),
        (2, 4, 36),
        (3, 3, 31),
        (5, 3, 13),
        (4, 4, 13),
        (5, 5, 11),
        (10, 7, 9),
    ] {
        let mut level = vec![Board::solved(Size::new(width, height)).unwrap()];
        let mut seen = HashSet::from([level[0].tiles().to_vec()]);
        for depth in 0..=deepest {
            for board in level.iter().step_by(1 + level.len() / 6) {
                assert_eq!(solve(&mut engine, board, 5_000_000), (depth, true), "{board}");
            }
            let after = |board: &Board, way| {
                Some(board.clone()).and_then(|mut next| next.slide(way).ok().map(|()| next))
            };
            let next = level
                .iter()
                .flat_map(|board| Direction::ALL.map(|way| after(board, way)))
                .flatten();
            level = next.filter(|board| seen.insert(board.tiles().to_vec())).collect();
        }
    }
}

#[test]
fn every_size_is_solved_even_with_no_budget_and_no_worse_with_one() {
    let mut engine = Engine::default();
    for (width, height) in (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))) {
        let board = Board::shuffled(Size::new(width, height), 1).unwrap();
        let (hurried, _) = solve(&mut engine, &board, 1);
        let (length, is_shortest) = solve(&mut engine, &board, 400_000);
        assert!(length <= hurried && hurried <= 3 * width * height * width.max(height), "{board}");
        assert!(!is_shortest || width * height <= 20, "{board}");
    }
}

#[hanpan_needs_data::needs_data]
#[test]
fn korfs_positions_get_their_known_lengths() {
    let mut engine = Engine::default();
    for line in known_answers("slide/korf100.txt").iter().filter(|line| !line.starts_with('#')) {
        let numbers: Vec<usize> =
            line.split_whitespace().map(|number| number.parse().unwrap()).collect();
        let board = Board::new(Size::new(4, 4), &numbers[1..17]).unwrap();
        assert_eq!(solve(&mut engine, &board, u64::MAX), (numbers[17], true), "{line}");
    }
}

#[test]
fn an_unsolvable_puzzle_is_refused_and_a_hurried_answer_claims_nothing() {
    let mut engine = Engine::default();
    let mut ask =
        |text| ask(&mut engine, &json!({ "game": "slide", "op": "solve", "text": text, "ms": 0 }));
    assert_eq!(ask("2 1/3 0")["error"]["kind"], "impossible");
    assert_eq!(ask("8 6 7/2 5 4/3 0 1")["optimal"], false);
}
