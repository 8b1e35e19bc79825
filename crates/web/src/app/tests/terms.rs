//! Changes that need another board, and positions that are set up.

use super::*;

#[test]
fn a_handicap_in_mid_game_asks_first_and_keeps_the_old_game() {
    let mut page = open("#/reversi?vs=human");
    page.play("f5 d6");
    page.press_all(&["opponent", "2", "Keep playing"]);
    assert_eq!(page.moves(), "f5 d6");
    page.press_all(&["opponent", "2", "change-board"]);
    assert_eq!((page.moves().as_str(), page.game().players().unwrap().handicap), ("", 2));
    page.press_all(&["opponent", "3", "close", "undo"]);
    assert_eq!(page.moves(), "f5 d6");
}

#[test]
fn a_rule_in_mid_game_asks_first_and_keeps_the_old_game() {
    let mut page = open("#/omok?vs=human&rule=freestyle");
    page.play("h8 i9");
    page.press_all(&["options", "Renju"]);
    assert_eq!(page.moves(), "h8 i9");
    page.press("change-board");
    assert_eq!(page.game().position().again().get("rule"), Some("renju"));
    assert_eq!(page.moves(), "");
    assert_eq!(page.history().len(), 1);
    page.press("resume-saved");
    assert_eq!(page.moves(), "h8 i9");
}

#[test]
fn a_set_up_can_be_tried_under_another_rule_and_its_only_copy_stays() {
    let mut page = open("#/omok?rule=freestyle&black=g8i8h7h9&white=a1a2a3b1");
    let stones = page.states();
    page.press_all(&["options", "Renju"]);
    if page.app.sheet.is_some() {
        page.press("change-board");
    }
    assert_eq!(page.states().matches("forbidden").count(), 1);
    assert_eq!(page.states().replace("forbidden", "empty"), stones);
    assert_eq!(page.history().len(), 2);
}

#[test]
fn the_editors_draft_outlasts_a_reload_and_cancel_returns_to_the_game() {
    let mut page = open("#/omok?vs=human");
    page.play("h8");
    page.press_all(&["options", "edit"]);
    page.play("a1 b2");
    let draft = page.states();
    page.reload();
    assert_eq!((page.states(), draft.matches("black").count()), (draft, 3));
    page.press("edit-cancel");
    page.reload();
    assert_eq!(page.moves(), "h8");
}

#[test]
fn undo_brings_back_a_links_game_that_another_rule_displaced() {
    for (played_on, carried) in [(None, "h8 i9"), (Some("a1"), "")] {
        let mut page = open("#/omok?moves=h8i9");
        played_on.into_iter().for_each(|place| page.play(place));
        let id = page.game().id.clone();
        page.press_all(&["options", "Renju", "change-board"]);
        assert_eq!(page.moves(), carried);
        page.press("undo");
        assert_eq!(page.game().id, id);
    }
}

#[test]
fn a_draft_that_was_left_does_not_hide_a_move_that_arrives() {
    let mut page = open("#/omok?moves=h8");
    page.press_all(&["options", "edit"]);
    page.go("#/omok?moves=h8i9");
    assert!(page.app.in_play().is_some());
    assert_eq!(page.moves(), "h8 i9");
}
