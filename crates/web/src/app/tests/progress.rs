//! Progress, and the ledger behind it.

use super::*;
use crate::games::day::DAY_MS;

const TWO_BY_TWO: &str = "size=2x2&tiles=1,2,0,3";

fn progress_of(games: &[(&str, &str, &str)]) -> Headless {
    let mut page = open("#/");
    page.import(&backup_of(games));
    page.go("#/progress");
    page
}

fn puzzles(logs: &[&str]) -> Headless {
    progress_of(&Vec::from_iter(logs.iter().map(|log| ("slide", TWO_BY_TWO, *log))))
}

#[test]
fn times_have_their_best_and_latest_averages_and_help_ends_a_streak() {
    let page = puzzles(&["1001+L", "2002+L", "0! 1+L", "3003+L", "4004+L", "9000+L", "8000+L"]);
    page.expect("Single 0:01.001 0:08.000 Average of 5 0:03.003 0:05.002 Average of 12 – –");
    page.expect("Wins 6 Streak 4 Best streak 4 With help 1");
    assert!(page.attributes("aria-label").iter().any(|it| it.contains("last 6 times")));
    page.expect("0:01.001, 0:02.002, 0:03.003");
}

#[test]
fn minesweeper_counts_losses_and_the_clicks_that_a_board_needed() {
    // One mine in the middle of three cells, so the 3BV is 2.
    let mines = |log| ("mines", "mode=classic&size=3x1&mines=1", log);
    let logs = ["0+d0 0*n0:Ag 500+o2", "0+d0 0*n0:Ag 1+m1 2+m1 2000+o2", "0+d0 0*n0:Ag 9+o1"];
    let page = progress_of(&logs.map(mines));
    page.expect("Wins 2/3 Streak 0 Best streak 2");
    page.expect("3BV/s 4.00 2.50 Efficiency 100% 75%");
}

#[test]
fn a_row_is_split_where_it_was_done_for_good() {
    // The top row is whole after the first move, broken by the second, and whole again after the third.
    let log = "100+U 200+D 700+U 1500+U";
    let page = progress_of(&[("slide", "size=3x3&tiles=1,2,0,4,5,3,7,8,6", log)]);
    page.expect("Row 1 0:00.700 0:00.700 Last two rows 0:00.800 0:00.800");
}

#[test]
fn a_sitting_is_beside_the_board_and_ends_with_a_long_break() {
    let mut page = puzzles(&["1001+L", "2002+L"]);
    page.go("#/slide?size=2x2");
    page.expect("This sitting Best 0:01.001 0:02.002 0:01.001 Best");
    page.wait(2.0 * 3_600_000.0);
    page.expect("This sitting Best 0:01.001");
    page.expect_no("0:02.002");
}

#[test]
fn results_are_by_opponent_from_the_players_side() {
    let page = progress_of(&[
        ("reversi", "vs=2&as=black", REVERSI_WON),
        ("reversi", "vs=2&as=white", "0*f5 0+resign"),
        ("reversi", "vs=2&as=black", "0! 0+resign"),
        ("reversi", "vs=9&as=black", &format!("0! {REVERSI_WON}")),
    ]);
    page.expect("Bunny 1\u{a0}won · 2\u{a0}lost Tiger 1\u{a0}won with help");
}

#[test]
fn a_reviews_mistakes_are_counted_once_and_go_with_a_backup() {
    let mut page = progress_of(&[("omok", "", "0+h8 0+h9 0+i8 0+g7 0+j8 0+a1 0+g8 0+f8 0+k8")]);
    page.expect("Review a game");
    for _ in 0..2 {
        page.go("#/history");
        page.press("review");
        page.think();
        page.go("#/progress?game=omok");
        page.expect("Allowing a forced win");
        page.expect("From 1 reviewed game.");
    }
    let games = page.records.values().map(|it| (it.id.to_string(), it.to_json())).collect();
    let mut other = open("#/");
    other.import(&hanpan_play::Backup { games, ..Default::default() }.into_json().unwrap());
    other.go("#/progress");
    assert_eq!(other.text(), page.text());
}

#[test]
fn the_calendar_leads_to_past_days_and_tells_the_easy_one_apart() {
    let days = |page: &Headless| page.attributes("data-day");
    let mut page = open("#/progress?game=slide");
    assert_eq!(days(&page).len(), 26);
    page.go("#/progress?game=slide&month=2026-11&easy=1");
    let link = "#/slide?daily=2026-11-30&easy=1".to_owned();
    assert!(days(&page).len() == 30 && page.attributes("href").contains(&link));
    page.go(&link);
    assert!(page.game().position().picture().is_some());
    page.act(crate::games::panel::Choice::ShowSolution.into());
    page.think();
    (0..30).for_each(|_| page.wait(2000.0));
    assert!(page.game().was_won());
    page.travel(-1);
    assert_eq!(days(&page)[28..], ["open", "helped"]);
    page.press("Main one");
    assert_eq!(days(&page)[29], "open");
    page.go("#/slide?daily=2026-11-30");
    assert!(page.game().is_playing());
    page.wait(DAY_MS);
    page.go("#/progress?game=slide&month=2030-01");
    assert_eq!(days(&page).len(), 27);
}

#[test]
fn a_count_reads_only_the_matches_that_may_have_changed() {
    let mut page = open("#/history");
    page.import(&solved_puzzles(300));
    page.go("#/progress");
    page.matches_read = 0;
    page.reload();
    page.expect("Wins 300");
    assert_eq!(page.matches_read, 0);
}

#[test]
fn the_ledger_follows_another_tab_and_is_made_again_if_it_is_damaged() {
    let mut page = puzzles(&["1001+L", "2002+L", ""]);
    page.expect("Wins 2 ");
    page.wait(5000.0);
    let unfinished = page.records.values_mut().last().unwrap();
    let json = unfinished.to_json().replace(r#""log":"""#, r#""log":"500+L""#);
    *unfinished = hanpan_play::Record::from_json(unfinished.id.clone(), &json).unwrap();
    unfinished.touched += 1000;
    page.records.pop_first();
    page.send(Msg::Focused);
    page.expect("Wins 2 ");
    page.expect("Single 0:00.500");
    let before = page.text();
    page.ledger.truncate(40);
    page.reload();
    assert_eq!(page.text(), before);
}

#[test]
fn an_import_that_finishes_an_old_match_is_counted() {
    let mut page = puzzles(&["", "2002+L", "3003+L"]);
    page.import(&backup_of(&["1001+L", "2002+L", "3003+L"].map(|log| ("slide", TWO_BY_TWO, log))));
    page.go("#/progress");
    page.expect("Wins 3 ");
}

#[test]
fn a_sitting_of_random_deals_stays_beside_a_board_that_is_not_dealt_yet() {
    let mut page = progress_of(&[("mines", "mode=classic&size=3x1&mines=1", "0+o0:Ag 500+o2")]);
    page.go("#/mines");
    page.expect("This sitting Best 0:00.500");
}

#[test]
fn home_tells_that_todays_easy_challenge_is_solved() {
    let start = "size=2x2&tiles=1,2,0,3&daily=2026-12-26&easy=1";
    let mut page = progress_of(&[("slide", start, "5+L")]);
    page.go("#/");
    let solved = page.attributes("aria-label").into_iter().filter(|it| it.contains("solved"));
    assert_eq!(Vec::from_iter(solved), ["Today’s challenge: Sliding puzzle, the easy one solved"]);
    assert!(page.history()[0].contains("Daily 2026-12-26 · easy"));
}

#[test]
fn a_solved_challenge_is_ticked_until_midnight_and_is_not_listed_as_shared() {
    let mut page = open("#/slide?daily=today");
    page.act(crate::games::panel::Choice::ShowSolution.into());
    page.think();
    (0..100).for_each(|_| page.wait(2000.0));
    let row = &page.history()[0];
    assert!(row.contains("Daily 2026-12-26") && !row.contains("shared"), "{row}");
    let solved = "Today’s challenge: Sliding puzzle, solved".to_owned();
    page.go("#/");
    assert!(page.attributes("aria-label").contains(&solved));
    page.wait(DAY_MS);
    assert!(!page.attributes("aria-label").contains(&solved));
}
