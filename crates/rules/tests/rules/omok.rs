use crate::known_answers;
use hanpan_rules::omok::{
    BothHaveFive, FoulKind, Game, IllegalMove, Point, Position, Rule, SIZE, Setup,
};
use hanpan_rules::{Color, Outcome};
use proptest::prelude::*;

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn setup(black: &str, white: &str) -> Setup {
    let mut setup = Setup::EMPTY;
    for (names, color) in [(black, Color::Black), (white, Color::White)] {
        names.split_whitespace().for_each(|name| setup.put(point(name), Some(color)));
    }
    setup
}

fn freestyle(setup: Setup) -> Result<Position, BothHaveFive> {
    Position::new(setup, Rule::Freestyle)
}

/// A position in which `color` has these stones, and is to move.
fn own(stones: &str, color: Color, rule: Rule) -> Position {
    let mut setup = if color == Color::Black { setup(stones, "") } else { setup("", stones) };
    setup.turn = color;
    Position::new(setup, rule).unwrap()
}

/// Every five points in a row.
fn windows() -> Vec<Vec<Point>> {
    let window = |from: Point, (dx, dy): (isize, isize)| -> Option<Vec<Point>> {
        (0..5).map(|n| SIZE.offset(from.index(), (dx * n, dy * n)).and_then(Point::new)).collect()
    };
    let axes = [(1, 0), (0, 1), (1, 1), (1, -1)];
    Point::all().flat_map(|from| axes.map(|axis| window(from, axis))).flatten().collect()
}

#[test]
fn row_one_is_at_the_bottom_and_column_i_exists() {
    assert_eq!(["a15", "i15", "h8", "o1"].map(|name| point(name).index()), [0, 8, 112, 224]);
    assert!(Point::all().all(|each| point(&each.to_string()) == each));
    assert!(["p1", "a16", "a0"].iter().all(|name| name.parse::<Point>().is_err()));
}

#[test]
fn every_five_on_the_board_wins_whichever_stone_comes_last() {
    assert_eq!(windows().len(), 572);
    for (index, window) in windows().into_iter().enumerate() {
        let last = window[index % 5];
        let mut setup = Setup::EMPTY;
        window.iter().for_each(|&stone| setup.put(stone, (stone != last).then_some(Color::Black)));
        let mut position = freestyle(setup).unwrap();
        assert_eq!(position.outcome(), None);
        position.play(last).unwrap();
        assert_eq!(position.outcome(), Some(Outcome::Win(Color::Black)));
        assert_eq!(position.winning_lines(), [window]);
    }
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    assert_eq!(freestyle(setup("m8 n8 o8 a7 b7", "")).unwrap().outcome(), None);
}

#[test]
fn six_wins_and_no_move_follows() {
    let mut position = freestyle(setup("a1 b1 c1 e1 f1", "")).unwrap();
    assert_eq!(position.play(point("a1")), Err(IllegalMove::Taken));
    position.play(point("d1")).unwrap();
    assert_eq!(position.winning_lines()[0].len(), 6);
    assert_eq!(position.play(point("h8")), Err(IllegalMove::GameOver));
}

#[test]
fn a_full_board_is_a_draw() {
    let mut setup = Setup::EMPTY;
    for each in Point::all().skip(1) {
        let (x, y) = SIZE.xy(each.index());
        setup.put(each, Some(Color::BOTH[(x / 2 + y) % 2]));
    }
    let mut position = freestyle(setup).unwrap();
    position.play(point("a15")).unwrap();
    assert_eq!((position.outcome(), position.turn()), (Some(Outcome::Draw), None));
}

#[test]
fn a_set_up_cannot_have_two_winners() {
    assert_eq!(freestyle(setup("a1 a2 a3 a4 a5", "c1 c2 c3 c4 c5")), Err(BothHaveFive));
}

#[test]
fn each_rule_judges_each_shape_for_each_side() {
    // Black then White under freestyle, standard, korean and renju: wins, forbidden or neither.
    for (stones, verdicts) in [
        ("d8 e8 f8 g8", "ww ww ww ww"),
        ("e8 f8 g8 i8 j8", "ww .. .. fw"),
        ("g8 i8 h7 h9", ".. .. ff f."),
        ("e8 f8 g8 h5 h6 h7", ".. .. .. f."),
        ("e8 g8 i8 k8", ".. .. .. f."),
        ("e8 f8 g8 h7 h9", ".. .. .. .."),
        ("d8 e8 f8 g8 h7 h9 g7 i9", "ww ww ww ww"),
    ] {
        let verdict = |rule, color| {
            let mut position = own(stones, color, rule);
            match position.play(point("h8")) {
                Err(_) => 'f',
                Ok(_) if position.outcome().is_some() => 'w',
                Ok(_) => '.',
            }
        };
        let judged =
            Rule::ALL.map(|rule| String::from_iter(Color::BOTH.map(|color| verdict(rule, color))));
        assert_eq!(judged.join(" "), verdicts, "{stones}");
    }
}

#[test]
fn a_foul_shows_its_lines() {
    let foul = own("f8 g8 h9 h11", Color::Black, Rule::Renju).foul(point("h8")).unwrap();
    let lines = [["f8", "g8", "h8"], ["h11", "h9", "h8"]].map(|line| line.map(point).to_vec());
    assert_eq!((foul.kind, foul.lines), (FoulKind::DoubleThree, lines.to_vec()));
}

#[hanpan_needs_data::needs_data]
#[test]
fn the_forbidden_points_are_those_that_other_checkers_found() {
    for (file, rule) in [
        ("renju_forbidden", Rule::Renju),
        ("renju_five_in_three", Rule::Renju),
        ("korean_double_three", Rule::Korean),
    ] {
        for line in known_answers::lines(&format!("omok/{file}.txt")) {
            let columns: Vec<&str> = line.split('|').collect();
            for (expected, turn) in columns[2..].iter().zip(Color::BOTH) {
                let mut setup = setup(columns[0], columns[1]);
                setup.turn = turn;
                let mut expected: Vec<Point> = expected.split_whitespace().map(point).collect();
                expected.sort_by_key(|point| point.index());
                let found: Vec<Point> = Position::new(setup, rule).unwrap().forbidden().collect();
                assert_eq!(found, expected, "{file}, {turn:?}: {line}");
            }
        }
    }
}

#[test]
fn a_side_whose_only_point_is_forbidden_passes() {
    let mut setup = Setup::EMPTY;
    for each in Point::all() {
        let (x, y) = SIZE.xy(each.index());
        // The top row is XXX.XXO…, and elsewhere neither side has five.
        let in_top_row = [0, 0, 0, 2, 0, 0, 1].get(x).filter(|_| y == 0);
        setup.put(each, Color::BOTH.get(*in_top_row.unwrap_or(&((x / 2 + y) % 2))).copied());
    }
    assert_eq!(Position::new(setup.clone(), Rule::Renju).unwrap().turn(), Some(Color::White));
    for moves in ["d15", "pass d15"] {
        let game = Game::from_move_string(setup.clone(), moves, Rule::Renju).unwrap();
        assert_eq!(game.position().outcome(), Some(Outcome::Draw));
    }
}

#[test]
fn a_record_may_end_in_a_foul_but_not_go_on_from_one() {
    let replay = |moves| Game::from_move_string(Setup::EMPTY, moves, Rule::Renju);
    let game = replay("g8a1i8a3h7a5h9a7h8").unwrap();
    assert_eq!(game.position().outcome(), Some(Outcome::Win(Color::White)));
    assert_eq!(game.foul().unwrap().kind, FoulKind::DoubleThree);
    let error = replay("g8a1i8a3h7a5h9a7h8a9").unwrap_err().to_string();
    assert_eq!(error, "move 9, \"h8\": it is a forbidden double three");
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn a_game_ends_exactly_when_a_five_appears(
        order in Just(Point::all().collect::<Vec<_>>()).prop_shuffle()
    ) {
        let (mut position, windows) = (freestyle(Setup::EMPTY).unwrap(), windows());
        for each in order {
            let Ok(color) = position.play(each) else { break };
            let owned = |stone: &Point| position.setup().stone(*stone) == Some(color);
            let five = windows.iter().any(|window| window.iter().all(owned));
            prop_assert_eq!(position.outcome() == Some(Outcome::Win(color)), five);
        }
        prop_assert!(position.outcome().is_some());
    }
}
