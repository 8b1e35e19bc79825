//! Every screen tells the same result.

use super::*;
use crate::games::panel::Choice;
use crate::screens::sheets::sheet::Sheet;
use hanpan_needs_data::needs_data;

fn solve(page: &mut Headless, ms: f64) {
    page.send(Msg::Chosen(7));
    page.wait(ms);
    page.send(Msg::Chosen(8));
}

#[test]
fn an_ending_by_show_me_is_assisted_and_no_new_best() {
    let mut page = open(ALMOST_SOLVED);
    solve(&mut page, 9000.0);
    page.go(ALMOST_SOLVED);
    solve(&mut page, 2000.0);
    page.expect("New best");
    page.press_all(&["undo", "show"]);
    page.think();
    page.wait(5000.0);
    page.expect("Solved!");
    page.expect_no("New best");
    let rows = page.history();
    assert!(rows[0].contains("Assisted · earlier: Won 0:02.0"), "{rows:?}");
    page.expect("Best 0:02.0");
}

#[test]
fn a_resignation_that_is_taken_back_is_no_result() {
    let mut page = open("#/reversi?vs=human");
    page.play(&SHORTEST_REVERSI[..8].join(" "));
    page.press_all(&["options", "resign", "resign-confirm"]);
    page.expect("White wins");
    page.press("undo");
    page.play("c5");
    page.history();
    page.expect("Black won · 9 moves · Assisted");
    page.expect_no("White won");
}

#[test]
fn a_backup_is_believed_only_in_its_log() {
    let claims = r#""status":"won","moves":2,"result":"won","time":1,"assisted":false"#;
    let stamped = r#","derived":1"#;
    for (stamp, log, shown) in [
        ("", "0+L", "Unfinished ·"),
        (stamped, "0+L", "Unfinished ·"),
        (stamped, "0+R", "set aside"),
    ] {
        let mut page = open("#/");
        page.import(&format!(
            r#"{{"format":"hanpan-backup","version":1,"games":{{"a":{{"version":1,"game":"slide",
            "start":"size=3x3&tiles=1,2,3,4,5,6,0,7,8","given":false,"log":"{log}","clock":9,
            "touched":5,"notes":"","variant":"size=3x3",{claims}{stamp}}}}}}}"#
        ));
        page.expect(shown);
        page.expect_no("Results");
    }
}

#[needs_data]
#[test]
fn the_shared_backups_give_no_false_result_and_a_solved_daily() {
    let mut page = open("#/slide?daily=today");
    page.import(&shared_backup("false-result"));
    page.expect("Unfinished ·");
    page.expect_no("Results");
    page.import(&shared_backup("daily-solved"));
    page.go("#/slide?daily=today");
    assert!(page.game().was_won());
}

#[test]
fn retry_is_not_filed_as_shared() {
    let mut page = open("#/slide?size=2x2");
    let deal = page.states();
    page.press("show");
    page.think();
    (0..9).for_each(|_| page.wait(2000.0));
    page.press("same");
    assert_eq!(page.states(), deal);
    page.press("show");
    page.think();
    page.wait(2000.0);
    assert_eq!(page.history().len(), 2);
    page.expect_no("shared");
}

fn finish_daily(page: &mut Headless) {
    page.act(Choice::ShowSolution.into());
    page.think();
    while page.game().is_playing() {
        page.wait(2000.0);
    }
}

#[test]
fn retry_on_a_daily_stays_in_the_challenge() {
    let mut page = open("#/slide?daily=2026-12-21");
    let (id, deal) = (page.game().id.clone(), page.states());
    finish_daily(&mut page);
    page.press("same");
    page.reload();
    assert_eq!((&page.game().id, page.states()), (&id, deal));
    page.expect("2026-12-21");
    page.expect_no("today");
    assert_eq!(page.history().len(), 1);
}

#[test]
fn a_solved_dailys_result_can_be_shared_after_retry() {
    let mut page = open("#/slide?daily=2026-12-21");
    finish_daily(&mut page);
    let time = crate::ui::format::clock(page.game().result().unwrap().ms);
    page.press("same");
    let gap = page.states().split(' ').position(|tile| tile == "gap").unwrap();
    page.send(Msg::Chosen(
        gap.checked_sub(page.table().layout().screen_size().width).unwrap_or(gap + 1),
    ));
    page.wait(90_000.0);
    page.press_all(&["options", "share"]);
    let Some(Sheet::Result { result, .. }) = &page.app.sheet else { panic!("no result") };
    assert!(result.contains(&time), "{result}");
}

#[test]
fn a_daily_solved_on_another_device_is_solved_after_a_merge() {
    let [mut here, mut there] = [1, 2].map(|seed| Headless::at("#/slide?daily=2026-12-21", seed));
    finish_daily(&mut there);
    let gap = here.states().split(' ').position(|tile| tile == "gap").unwrap();
    here.wait(500_000.0);
    here.send(Msg::Chosen(
        gap.checked_sub(here.table().layout().screen_size().width).unwrap_or(gap + 1),
    ));
    here.press("undo");
    let games = there.records.values().map(|it| (it.id.to_string(), it.to_json())).collect();
    here.import(&hanpan_play::Backup { games, ..Default::default() }.into_json().unwrap());
    here.go("#/slide?daily=2026-12-21");
    assert!(here.game().was_won());
}

#[test]
fn a_dailys_result_has_the_time_before_the_first_move_and_the_help_that_led_to_it() {
    let mut page = open("#/slide?daily=2026-12-21");
    page.wait(60_000.0);
    finish_daily(&mut page);
    page.press_all(&["same", "options", "share"]);
    page.expect("solved in 1:");
    page.expect("with 1 hint or slip ");
}

#[test]
fn an_undo_that_takes_back_the_computers_reply_is_one_slip() {
    let mut page = open("#/reversi?vs=1");
    page.play("f5");
    page.reply("d6");
    page.press("undo");
    assert_eq!((page.moves().as_str(), page.game().helps()), ("", 1));
}
