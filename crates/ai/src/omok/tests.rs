//! The search's board, held to `hanpan_rules` and to itself.

use super::board::Board;
use super::cells::{Cells, NO_CELL, cell};
use super::evaluator::Evaluator;
use super::network::Weights;
use super::tactics::Standing;
use hanpan_rules::omok::{Point, Position, Rule, Setup};
use hanpan_rules::{Color, Outcome};

const WEIGHTS: &[u8] = include_bytes!("../../data/omok.weights");

/// Visits each position of random games, with a board that was played up to it. The stones crowd
/// into one corner or the middle, and no five is made, so that fouls and long rows are common.
fn each_position(games: u64, mut visit: impl FnMut(&Position, &mut Board)) {
    for seed in 0..games {
        let mut rng = fastrand::Rng::with_seed(seed);
        let rule = Rule::ALL[seed as usize % 4];
        let mut position = Position::new(Setup::EMPTY, rule).unwrap();
        let mut board = Board::new(&Setup::EMPTY, rule, [NO_CELL; 2]);
        let corner = [(); 2].map(|()| 3 * rng.usize(..3));
        for _ in 0..70 {
            // The sides keep mostly apart, which gives each room for open rows.
            let y = rng.usize(..6) + 3 * board.mover;
            let point = Point::at(corner[0] + rng.usize(..9), corner[1] + y).unwrap();
            let mut next = position.clone();
            if next.play(point).is_ok() && next.outcome().is_none() {
                position = next;
                board.play(cell(point));
                visit(&position, &mut board);
            }
        }
    }
}

fn after(position: &Position, point: Point) -> Option<Position> {
    let mut next = position.clone();
    next.play(point).ok().map(|_| next)
}

fn fives(position: &Position) -> impl Iterator<Item = Point> {
    let wins = |next: Position| matches!(next.outcome(), Some(Outcome::Win(_)));
    Point::all().filter(move |&point| after(position, point).is_some_and(wins))
}

#[test]
fn fouls_and_fives_are_those_of_the_rules() {
    let mut seen = [0; 2];
    each_position(400, |position, board| {
        let fouls: Cells = board.empty.filter(|&cell| board.is_foul(cell, board.mover)).collect();
        assert_eq!(fouls, position.forbidden().map(cell).collect(), "{position:?}");
        let found = board.threats.fives(board.mover);
        assert_eq!(found, fives(position).map(cell).collect(), "{position:?}");
        seen = [seen[0] + fouls.count(), seen[1] + found.count()];
    });
    assert!(seen.iter().all(|&count| count > 1000), "{seen:?}");
}

#[test]
fn an_open_four_wins_whatever_the_answer() {
    let mut seen = 0;
    each_position(100, |position, board| {
        if let Standing::Wins(four, 3) = board.standing() {
            let threatened = after(position, super::cells::point(four)).unwrap();
            for answered in Point::all().filter_map(|point| after(&threatened, point)).step_by(3) {
                assert!(fives(&answered).next().is_some(), "{position:?}");
            }
            seen += 1;
        }
    });
    assert!(seen > 100, "{seen}");
}

#[test]
fn a_move_that_is_not_sensible_loses_to_an_open_four() {
    let mut seen = 0;
    each_position(400, |position, board| {
        if board.standing() == Standing::Open && board.defences().is_some() {
            for idle in board.empty - board.sensible_moves() {
                board.play(idle);
                assert!(matches!(board.standing(), Standing::Wins(..)), "{idle} in {position:?}");
                board.undo();
            }
            seen += 1;
        }
    });
    assert!(seen > 100, "{seen}");
}

#[test]
fn a_board_that_was_played_up_to_is_like_a_new_one() {
    let weights = Weights::decode(WEIGHTS).unwrap();
    each_position(40, |position, board| {
        let network = weights.under(board.rule);
        let mut evaluator = Evaluator::new(network, board);
        let score = evaluator.look(board).score;
        let Some((point, next)) = Point::all().find_map(|point| {
            Some((point, after(position, point).filter(|_| board.candidates().has(cell(point)))?))
        }) else {
            return;
        };
        let same = |board: &Board, position: &Position| {
            let new = Board::new(position.setup(), board.rule, [NO_CELL; 2]);
            assert_eq!((board.threats, board.key), (new.threats, new.key));
            assert!(board.empty.into_iter().all(|cell| board.point(cell) == new.point(cell)));
            Evaluator::new(network, &new).look(&new).score
        };
        board.play(cell(point));
        if next.outcome().is_none() {
            assert_eq!(evaluator.look(board).score, same(board, &next));
        }
        board.undo();
        assert_eq!(score, same(board, position));
    });
}

fn guess(weights: &Weights, setup: &Setup, rule: Rule) -> i32 {
    let board = Board::new(setup, rule, [NO_CELL; 2]);
    Evaluator::new(weights.under(rule), &board).look(&board).score
}

#[test]
fn an_evaluator_that_skips_positions_catches_up() {
    let weights = Weights::decode(WEIGHTS).unwrap();
    let (mut evaluator, mut seen) = (None, 0);
    each_position(20, |position, board| {
        if board.ply == 1 {
            evaluator = Some(Evaluator::new(weights.under(board.rule), board));
        } else if board.ply % 5 == 0 {
            let score = evaluator.as_mut().unwrap().look(board).score;
            assert_eq!(score, guess(&weights, position.setup(), board.rule));
            seen += 1;
        }
    });
    assert!(seen > 100, "{seen}");
}

#[test]
fn a_position_scores_the_same_in_a_mirror_and_in_the_other_colours() {
    let weights = Weights::decode(WEIGHTS).unwrap();
    each_position(12, |position, board| {
        let (setup, rule) = (position.setup(), board.rule);
        let image = |reflect: fn(usize, usize) -> (usize, usize), recolour: fn(Color) -> Color| {
            let mut image = Setup::EMPTY;
            image.turn = recolour(setup.turn);
            for point in Point::all() {
                let (x, y) = reflect(point.index() % 15, point.index() / 15);
                image.put(Point::at(x, y).unwrap(), setup.stone(point).map(recolour));
            }
            guess(&weights, &image, rule)
        };
        let score = guess(&weights, setup, rule);
        assert_eq!(score, image(|x, y| (14 - x, y), |color| color));
        assert_eq!(score, image(|x, y| (y, x), |color| color));
        if rule != Rule::Renju {
            assert_eq!(score, image(|x, y| (x, y), |color| !color));
        }
    });
}

#[test]
fn the_same_stones_have_another_key_under_another_rule_or_for_the_other_mover() {
    let mut keys = std::collections::BTreeSet::new();
    for rule in Rule::ALL {
        for turn in Color::BOTH {
            let mut setup = Setup::EMPTY;
            setup.turn = turn;
            assert!(keys.insert(Board::new(&setup, rule, [NO_CELL; 2]).key));
        }
    }
}
