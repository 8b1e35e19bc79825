use hanpan_rules::omok::{BothHaveFive, IllegalMove, Point, Position, SIZE, Setup};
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
        let mut position = Position::try_from(setup).unwrap();
        assert_eq!(position.outcome(), None);
        position.play(last).unwrap();
        assert_eq!(position.outcome(), Some(Outcome::Win(Color::Black)));
        assert_eq!(position.winning_lines(), [window]);
    }
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    assert_eq!(Position::try_from(setup("m8 n8 o8 a7 b7", "")).unwrap().outcome(), None);
}

#[test]
fn six_wins_and_no_move_follows() {
    let mut position = Position::try_from(setup("a1 b1 c1 e1 f1", "")).unwrap();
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
    let mut position = Position::try_from(setup).unwrap();
    position.play(point("a15")).unwrap();
    assert_eq!((position.outcome(), position.turn()), (Some(Outcome::Draw), None));
}

#[test]
fn a_set_up_cannot_have_two_winners() {
    assert_eq!(Position::try_from(setup("a1 a2 a3 a4 a5", "c1 c2 c3 c4 c5")), Err(BothHaveFive));
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn a_game_ends_exactly_when_a_five_appears(
        order in Just(Point::all().collect::<Vec<_>>()).prop_shuffle()
    ) {
        let (mut position, windows) = (Position::START, windows());
        for each in order {
            let Ok(color) = position.play(each) else { break };
            let owned = |stone: &Point| position.setup().stone(*stone) == Some(color);
            let five = windows.iter().any(|window| window.iter().all(owned));
            prop_assert_eq!(position.outcome() == Some(Outcome::Win(color)), five);
        }
        prop_assert!(position.outcome().is_some());
    }
}
