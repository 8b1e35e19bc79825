//! The history and the list of puzzles.

use super::*;
use crate::games::day::DAY_MS;
use crate::screens::action::{Action, ArchiveAction};
use crate::screens::history_filter::{Fate, Filter};

/// White lets an open three become an open four.
const BLUNDER: &str = "#/omok?moves=h8h9i8g7j8a1g8f8k8";

fn review(page: &mut Headless) {
    page.go("#/history");
    page.press("review");
    page.think();
}

#[test]
fn the_history_comes_a_page_at_a_time_and_its_results_count_every_game() {
    let mut page = open("#/history");
    page.import(&solved_puzzles(250));
    page.expect("Won 250 Best 0:01.000");
    assert_eq!(page.rows().len(), 40);
    page.press_all(&["more"; 6]);
    page.expect_no("Show more");
    let time = |seconds: u32| format::precise_clock(1000 * seconds);
    assert_eq!(page.rows().len(), 250);
    assert!(page.rows().iter().zip((1..=250).rev()).all(|(row, n)| row.contains(&time(n))));
}

#[test]
fn every_deleted_game_can_be_brought_back_with_its_result() {
    let mut page = open("#/history");
    page.import(&solved_puzzles(3));
    let before = (page.rows(), page.records.clone());
    page.press_all(&["delete"; 2]);
    page.expect("Won 1 ");
    assert_eq!(page.records.len(), 1);
    page.press_all(&["undelete"; 2]);
    page.expect("Won 3 ");
    assert_eq!((page.rows(), page.records), before);
}

#[test]
fn a_review_counts_only_new_puzzles_and_brings_no_deleted_one_back() {
    let mut page = open(BLUNDER);
    review(&mut page);
    let kept = page.puzzles.clone();
    assert!(!kept.0.is_empty());
    page.expect(&format!("New puzzles: {}.", kept.0.len()));
    review(&mut page);
    page.expect_no("New puzzles");

    page.go("#/practice");
    for action in ["puzzle-delete", "puzzle-undelete", "puzzle-delete"] {
        page.press_all(&vec![action; kept.0.len()]);
        assert_eq!(page.puzzles == kept, action == "puzzle-undelete");
    }
    page.reload();
    review(&mut page);
    page.expect_no("New puzzles");
    assert!(page.puzzles.0.is_empty());
}

#[test]
fn a_puzzle_falls_due_at_midnight_with_its_list_open() {
    let mut page = open("#/");
    page.puzzles.0.insert("a".into(), format!("1 reversi 0 {}  f5", page.app.today().0 + 1));
    page.go("#/practice");
    page.expect("Back in 1 day");
    let midnight = page.ticks + DAY_MS / 2.0;
    while page.ticks < midnight {
        page.wait(page.app.next_wake().expect("it watches the date"));
    }
    page.expect("Ready today");
}

#[test]
fn a_message_that_comes_before_the_midnight_timer_brings_the_new_day_too() {
    let mut page = open("#/");
    page.puzzles.0.insert("a".into(), format!("1 reversi 0 {}  f5", page.app.today().0 + 1));
    // The puzzle falls due on Sunday, and the grade of the challenges changes on Monday.
    for route in ["#/practice", "#/"] {
        page.go(route);
        let yesterday = page.text();
        page.ticks += DAY_MS;
        page.send(Msg::PointerUsed);
        let today = page.text();
        assert_ne!(today, yesterday, "{route}");
        page.reload();
        assert_eq!(page.text(), today, "{route}");
    }
}

#[test]
fn the_second_of_two_copies_comes_back_as_itself_though_the_first_is_deleted_too() {
    let mut page = open("#/history");
    page.import(&solved_puzzles(1));
    page.import(&solved_puzzles(1).replace("1000+L", "2000+L"));
    let before = page.records.clone();
    assert_eq!(before.len(), 2);
    page.press_all(&["delete", "delete", "undelete", "undelete"]);
    assert_eq!(page.records, before);
}

#[test]
fn the_history_is_filtered_by_game_and_result_until_it_is_left() {
    let mut page = open("#/history");
    page.import(&backup_of(&[
        ("reversi", "vs=2&as=black", REVERSI_WON),
        ("reversi", "vs=2&as=white", "0*f5 0+resign"),
        ("reversi", "", "0+f5"),
        ("slide", "size=2x2&tiles=1,2,0,3", "5+L"),
    ]));
    page.press("Wins");
    assert_eq!(page.attributes("data-game"), ["slide-0003", "reversi-0000"]);
    let filter = Filter { game: crate::games::named("reversi"), fate: Some(Fate::Lost) };
    page.act(Action::Archive(ArchiveAction::Filter(filter)));
    page.press("replay");
    page.travel(-1);
    assert_eq!(page.attributes("data-game"), ["reversi-0001"]);
    assert!(page.rows()[0].contains("Bunny won"));
    page.go("#/");
    assert_eq!(page.history().len(), 4);
}

#[test]
fn a_daily_challenge_is_in_the_history_from_its_first_move() {
    let mut page = open("#/slide?daily=2026-12-21");
    assert_eq!(page.history().len(), 0);
    page.go("#/slide?daily=2026-12-21");
    for cell in 0..page.table().faces().len() {
        page.send(Msg::Chosen(cell));
    }
    assert_eq!(page.history().len(), 1);
}
