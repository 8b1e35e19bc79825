//! The first five minutes.

use super::*;
use crate::games::GAMES;
use crate::ui::text::Language;

fn offers_lesson(page: &Headless) -> bool {
    page.attributes("href").iter().any(|link| link.starts_with("#/practice?lesson="))
}

#[test]
fn a_lesson_is_offered_until_it_is_taken() {
    for kind in GAMES {
        let mut page = open(&format!("#/{}", kind.id));
        assert!(offers_lesson(&page));
        page.go(&format!("#/practice?lesson={}", kind.id));
        page.travel(-1);
        assert!(offers_lesson(&page), "a look is not enough");
        page.travel(1);
        page.send(Msg::Chosen(page.table().stage.cursor));
        (0..3).for_each(|_| page.wait(2000.0));
        page.expect("2/");
        page.travel(-1);
        assert!(page.game().is_blank() && !offers_lesson(&page), "{}", kind.id);
    }
}

#[test]
fn a_move_ends_the_offer_for_that_game_and_so_do_earlier_results() {
    let mut page = open("#/omok?vs=human");
    page.play("h8");
    page.press("new");
    page.reload();
    assert!(!offers_lesson(&page));
    page.go("#/reversi");
    assert!(offers_lesson(&page));
    page.import(&backup_of(&[("reversi", "vs=1&as=black", REVERSI_WON)]));
    page.go("#/reversi");
    assert!(page.game().is_blank() && !offers_lesson(&page));
}

#[test]
fn a_first_puzzle_is_the_easy_picture() {
    assert_eq!(open("#/slide").game().again().to_string(), "size=3x3&shuffle=easy&picture=cat");
}

#[test]
fn the_coach_is_read_aloud_only_on_request_and_in_a_language_that_has_a_voice() {
    let can_ask =
        |page: &Headless| page.attributes("aria-label").contains(&"Read aloud".to_owned());
    let mut page = open("#/practice?lesson=slide");
    page.send(Msg::Voices(vec![Language::Korean]));
    assert!(!can_ask(&page));
    page.send(Msg::Voices(vec![Language::English]));
    assert!(can_ask(&page) && page.read_aloud.is_empty());

    page.press("set");
    page.send(Msg::Chosen(0));
    page.wait(2000.0);
    let [first, second] = &page.read_aloud[..] else { panic!("{:?}", page.read_aloud) };
    assert!(first != second && !second.contains("2/4"));
    page.expect(second);
    page.press("mute");
    assert_eq!(page.read_aloud.last().unwrap(), "");
}

#[test]
fn an_experts_figures_are_one_tap_away_and_stay_open() {
    let mut page = open(ALMOST_SOLVED);
    page.send(Msg::Chosen(8));
    page.expect_no("Moves/s");
    page.press("set");
    page.expect("Moves/s");
    page.reload();
    page.go(ALMOST_SOLVED);
    page.send(Msg::Chosen(8));
    page.expect("Moves/s");
}

#[test]
fn the_page_has_one_share_at_a_time() {
    let shares =
        |page: &Headless| page.attributes("data-action").iter().filter(|it| *it == "share").count();
    let mut page = open("#/omok");
    assert_eq!(shares(&page), 1);
    page.press("options");
    assert_eq!(shares(&page), 1);
}

#[test]
fn the_move_list_has_a_path_for_each_piece_and_in_a_replay_leads_there() {
    let mut page = open("#/history");
    page.import(&backup_of(&[("reversi", "opening=balanced", "0*e6d6c7f3c3c4e3f7 0+g2 53+h1")]));
    page.press("replay");
    let paths = page.attributes("data-path");
    assert_eq!(
        (paths.len(), paths[1].as_str(), paths[9].as_str()),
        (10, "e6d6", "e6d6c7f3c3c4e3f7g2h1")
    );
    page.press("g2");
    assert_eq!(page.moves(), "e6d6c7f3c3c4e3f7 g2");
    page.press("c7");
    assert_eq!(page.moves(), "e6d6c7f3c3c4e3f7");
}
