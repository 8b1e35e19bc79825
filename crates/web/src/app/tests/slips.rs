//! What keeps a slip, or a missed message, from costing a game.

use super::*;
use crate::board::input::Input;
use crate::board::keys::KeyPress;
use hanpan_rules::Color;

#[test]
fn resigning_asks_first_and_between_friends_asks_who() {
    let mut page = open("#/reversi?vs=1");
    page.press_all(&["options", "resign", "close"]);
    assert!(page.game().is_playing());
    page.press_all(&["options", "resign", "resign-confirm"]);
    page.expect("You resigned");

    page.go("#/reversi?vs=human");
    page.play("f5");
    page.press_all(&["options", "resign", "Black resigns"]);
    assert_eq!(page.game().status().winner(), Some(Color::White));
}

#[test]
fn the_players_own_pass_can_be_read_before_the_computer_moves_again() {
    let mut page = open("#/reversi?moves=d3c3b3b2f5a3a1&vs=1");
    page.reply("c1");
    page.think();
    page.wait(1000.0);
    page.expect("You have no move and pass.");
    assert_eq!(page.game().played().len(), 8);
    page.wait(500.0);
    assert_eq!(page.game().played().len(), 9);
}

#[test]
fn the_computers_pass_has_the_computers_name() {
    let mut page = open("#/reversi?moves=d3c3b3b2f5a3a1&vs=1&as=white");
    page.play("c1");
    page.expect("Chick has no move and passes.");
}

#[test]
fn a_flag_before_the_first_dig_does_not_start_the_clock() {
    let mut page = open("#/mines?size=2x2&layout=AQ");
    page.input(Input::Mark(0));
    page.wait(9000.0);
    page.send(Msg::Chosen(3));
    page.wait(1000.0);
    assert_eq!(page.table().narrator().elapsed(), 1000);
}

#[test]
fn letter_keys_can_be_turned_off_and_other_keys_stay() {
    let mut page = open("#/reversi?moves=f5d6");
    page.press_all(&["options", "Letter keys as shortcuts", "close"]);
    let mut type_z = |key: &str, control| {
        let press =
            KeyPress { key: key.into(), code: "KeyZ".into(), shift: false, control, alt: false };
        page.send(Msg::Key { press, is_repeat: false, is_on_button: false });
        page.moves()
    };
    assert_eq!(
        [type_z("z", false), type_z("ㅋ", false), type_z("z", true)],
        ["f5 d6", "f5 d6", "f5"]
    );
}

#[test]
fn new_twice_still_offers_the_last_game_back() {
    let mut page = open("#/reversi?vs=human");
    page.play("f5");
    page.press_all(&["new", "new"]);
    page.expect("Undo brings the last one back");
    page.press("undo");
    assert_eq!(page.moves(), "f5");
}

#[test]
fn a_record_that_waits_behind_a_search_is_read_even_if_that_is_undone() {
    let mut page = open("#/reversi?vs=1");
    page.play("f5");
    page.send(Msg::Import(Ok("e6f4e3f6".into())));
    page.press("undo");
    page.think();
    assert_eq!(page.moves(), "e6 f4 e3 f6");
}

#[test]
fn clearing_an_empty_board_is_nothing_to_undo() {
    let mut page = open("#/omok?moves=h8");
    page.press_all(&["options", "edit", "Clear", "Clear", "undo"]);
    assert!(page.states().contains("black"));
}
