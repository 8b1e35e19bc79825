//! Records that come in, and go out again.

use super::*;
use crate::games::exchange::Contents;

/// Black's sixth stone makes six in a row.
const OVERLINE: &str = "a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1";

impl Headless {
    /// What the Share sheet gives in a format.
    pub(super) fn export(&mut self, format: &str) -> Vec<u8> {
        match self.exports().into_iter().find(|it| it.format == format).expect(format).contents {
            Contents::Text(text) => text.into_bytes(),
            Contents::Binary(bytes) => bytes,
        }
    }
}

pub(super) fn imported(bytes: Vec<u8>) -> Headless {
    let mut page = open("#/");
    page.send(Msg::Import(Ok(bytes)));
    page.think();
    page
}

#[test]
fn names_comments_and_variations_come_out_as_they_went_in() {
    let mut page =
        imported("(;GM[2]PB[가람]PW[Una]RE[W+R];B[f5]C[usual](;W[d6])(;W[f6]C[a\\]b]))".into());
    page.go_to_move("f5f6");
    page.play("e6");
    page.write_comment("mine");
    page.press("promote");
    for format in ["SGF", "PGN"] {
        let again = imported(page.export(format));
        assert_eq!(again.outline(), "f5 d6 resign:1 ^1 f6 e6", "{format}");
        for words in ["가람", "Una", "usual", "a]b", "mine", "Black resigned"] {
            again.expect(words);
        }
    }
    page.press("share");
    page.expect("Moves Leaves out: names, result, comments, variations");
}

#[test]
fn the_tree_goes_with_a_backup() {
    let mut page = open("#/analysis?game=omok&rule=renju");
    page.play("h8 i9");
    page.write_comment("indirect");
    let games = page.records.values().map(|it| (it.id.to_string(), it.to_json())).collect();
    let mut other =
        imported(hanpan_play::Backup { games, ..Default::default() }.into_json().unwrap().into());
    other.history();
    other.press("replay");
    assert_eq!(other.outline(), "h8 i9");
    other.expect("indirect");
}

#[test]
fn a_rule_that_changes_the_result_is_asked_for_and_any_other_is_named() {
    for (rule, status) in [("Freestyle", "black"), ("Exactly five", "playing"), ("Renju", "white")]
    {
        let mut page = imported(OVERLINE.into());
        assert!(page.app.table().is_none());
        page.press(rule);
        page.think();
        assert_eq!(page.table().status(), status, "{rule}");
        let again = imported(page.export("psq"));
        assert_eq!(again.game().game_link(), page.game().game_link());
        again.expect_no("names no rule");
    }
    imported("h8 i9".into()).expect("The record names no rule, so it opens as Freestyle.");
}

#[test]
fn a_cave_comes_back_as_a_cave() {
    let mut page = open("#/mines?mode=cave&first=4,4");
    page.think();
    let (text, mbf) = (page.export("Text"), page.export("MBF"));
    page.press("share");
    page.expect("MBF Leaves out: mode");
    let mut asked = imported(mbf);
    asked.press("Cave");
    asked.think();
    for again in [imported(text), asked] {
        assert_eq!(again.game().start_params().get("mode"), Some("cave"));
    }
}

#[test]
fn a_link_is_found_in_a_message_and_a_bad_one_leaves_the_screen() {
    let mut page = open(ALMOST_SOLVED);
    let before = page.states();
    for (message, cause) in [
        ("look: https://a.example/#/reversi?moves=f5a1", "“a1”"),
        ("https://a.example/#/analysis?game=omok&moves=h8h8", "“h8”"),
        ("a.example/#/omok?moves=h8 or a.example/#/omok?moves=h9", "one link at a time"),
    ] {
        page.import(message);
        page.expect(cause);
        assert_eq!(page.states(), before);
    }
    page.import("Your move! https://a.example/#/reversi?moves=f5d6. See you");
    assert_eq!(page.moves(), "f5 d6");
}

#[test]
fn the_games_of_a_file_that_cannot_be_read_are_counted() {
    let page = imported("(;GM[2];B[f5])(;GM[2]SZ[6];B[b3])".into());
    assert_eq!(page.moves(), "f5");
    page.expect("1 other game in the file cannot be read.");
}
