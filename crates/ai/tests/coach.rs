//! The coach on positions whose reason is known. `hanpan-lab` checks its claims on seeded ones.

#[expect(dead_code, reason = "these tests need no data files")]
mod asking;

use asking::ask;
use hanpan_ai::Engine;
use serde_json::{Value, json};

fn about(game: &str, op: &str, text: &str, more: Value) -> Value {
    let mut engine = Engine::default();
    match game {
        "reversi" => engine.load(game, include_bytes!("../data/reversi.weights")).unwrap(),
        "omok" => engine.load(game, include_bytes!("../data/omok.weights")).unwrap(),
        _ => {}
    }
    let mut request = json!({ "game": game, "op": op, "text": text });
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    ask(&mut engine, &request)
}

fn gist(answer: &Value) -> (Value, &str, bool) {
    let reason = &answer["reason"];
    (answer["move"].clone(), reason["kind"].as_str().unwrap(), reason["proven"] == true)
}

fn set_up(black: &str, white: &str, turn: &str) -> String {
    let points = |names: &str| {
        let point = |name: &str| {
            format!("[{}{}]", &name[..1], char::from(b'p' - name[1..].parse::<u8>().unwrap()))
        };
        names.split(' ').map(point).collect::<String>()
    };
    format!("(;GM[4]SZ[15]AB{}AW{}PL[{turn}])", points(black), points(white))
}

#[test]
fn omok_names_each_tactic() {
    for (black, white, turn, rule, point, kind, proven) in [
        ("e8 f8 g8 h8", "d8 a1 a3 a5", "B", "freestyle", "i8", "five", true),
        ("e8 f8 g8 h8", "d8 a1 a3", "W", "freestyle", "i8", "block", true),
        ("e8 f8 h8", "a1 a3 a5", "B", "freestyle", "g8", "open_four", true),
        ("e8 f8 g8 h9 h10", "d8 a1 a3 a5 o1", "B", "freestyle", "h8", "four_three", true),
        ("f8 g8 h9 h10", "a1 a3 a5 o1", "B", "freestyle", "h8", "double_three", true),
        ("f8 g8 h9 h10 d4", "e5 f6 g7 a1", "W", "renju", "i9", "trap", true),
    ] {
        let answer = about("omok", "hint", &set_up(black, white, turn), json!({ "rule": rule }));
        assert_eq!(gist(&answer), (json!(point), kind, proven));
    }
    let answer = about("omok", "hint", &set_up("f8 g8 h8", "g9 h7", "W"), json!({}));
    assert_eq!((gist(&answer).1, gist(&answer).2), ("stops_three", false));
}

#[test]
fn minesweeper_gives_the_simplest_deduction() {
    for (text, mode, verb, cell, kind, clues) in [
        ("3x2x1/1HH/1H1", "classic", "open", [2, 0], "overlap_safe", 2),
        ("3x2x1/11H/F1H", "classic", "open", [2, 0], "satisfied", 1),
        ("4x1x2/1HHH", "classic", "flag", [1, 0], "needs_all", 1),
        ("4x1x1/1FHH", "classic", "open", [2, 0], "count_none", 0),
        ("5x2x2/HHHHH/H121H", "classic", "flag", [3, 0], "one_two_one", 2),
        ("3x2x1/11F/H1H", "classic", "unflag", [2, 0], "wrong_flag", 2),
        ("3x2x3/2HH/HHH", "cave", "open", [1, 1], "satisfied_by_wall", 1),
        ("4x1x2/1HHH", "cave", "flag", [1, 0], "wall", 1),
    ] {
        let answer = about("mines", "hint", text, json!({ "mode": mode }));
        assert_eq!(gist(&answer), (json!({ verb: cell }), kind, true), "{text}");
        assert_eq!(answer["reason"]["cells"].as_array().unwrap().len(), clues, "{text}");
    }
    let toss = about("mines", "hint", "2x2x1/11/HH", json!({}));
    assert_eq!(
        (gist(&toss).1, gist(&toss).2, &toss["reason"]["values"]),
        ("guess", false, &json!([50]))
    );
}

#[test]
fn reversi_passes_where_it_must_and_proves_an_ending() {
    let board = format!("OX{} X", "-".repeat(62));
    assert_eq!(
        gist(&about("reversi", "hint", &board, json!({}))),
        (json!("pass"), "must_pass", true)
    );
    let ending = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";
    let answer = about("reversi", "hint", ending, json!({}));
    assert_eq!((gist(&answer).0, gist(&answer).2), (json!("g8"), true));
}

#[test]
fn every_move_that_is_as_good_is_accepted() {
    let grade = |game, text: &str, played| {
        about(game, "judge", text, json!({ "move": played }))["grade"].clone()
    };
    for first in ["f5", "d3", "c4", "e6"] {
        assert_eq!(grade("reversi", "", json!(first)), "good");
    }
    let three = set_up("f8 g8 h8", "a1 a3 a5", "B");
    assert_eq!(["e8", "i8"].map(|point| grade("omok", &three, json!(point))), ["good", "good"]);
    assert_eq!(grade("omok", &set_up("e8 f8 g8 h8", "d8 h9 i9", "W"), json!("j9")), "mistake");
    for (cell, expected) in [([2, 0], "good"), ([2, 1], "good"), ([0, 1], "mistake")] {
        assert_eq!(
            grade("mines", "4x2x2/11HH/H1HH", json!({ "open": cell })) == "mistake",
            expected == "mistake"
        );
    }
    assert_eq!(
        ["LL", "D"].map(|letters| grade("slide", "1 2 3/4 5 6/0 7 8", json!(letters))),
        ["good", "mistake"]
    );
}

#[test]
fn a_long_scramble_of_a_nearly_solved_puzzle_is_judged_a_mistake() {
    let text = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15";
    let scramble = "DDDRRUUULLDDRUURDDDLLLUURRDDLUUURRDDDLLLUUU";
    let verdict = about("slide", "judge", text, json!({ "move": scramble }));
    assert_eq!(verdict["grade"], "mistake", "{verdict}");
}

#[test]
fn either_block_of_an_open_three_is_good_if_it_holds() {
    let grade =
        |point| about("omok", "judge", "h8h9i8g7j8", json!({ "move": point }))["grade"].clone();
    assert_eq!(["g8", "k8", "l8"].map(grade), ["good", "good", "mistake"]);
}

#[test]
fn a_short_win_that_is_allowed_or_passed_up_counts_however_lopsided_the_game() {
    for (moves, played, grade, fault, wins) in [
        ("h8a1h9a3h10", "a5", "mistake", None, false),
        ("h8a1h9a3h10a5h11", "a7", "loose", Some("allows_five"), false),
        ("h8a1h9a3h10a5h11a7", "c1", "mistake", Some("misses_five"), true),
        ("h8a1h9a3h10a5h11a7", "h7", "good", None, true),
        ("h8h7h9a3h10a5h11", "a7", "mistake", Some("allows_five"), false),
    ] {
        let verdict = about("omok", "judge", moves, json!({ "move": played }));
        assert!(verdict["grade"] == grade && verdict["wins"] == wins, "{verdict}");
        assert!(fault.is_none_or(|kind| verdict["fault"]["kind"] == kind), "{verdict}");
    }
}

#[test]
fn a_lost_game_is_still_defended_where_the_threat_is() {
    let lost = set_up("i9 j8 i7 i8 i11 h8", "j9 k7 k9 i6 i10", "W");
    let answer = about("omok", "hint", &lost, json!({ "rule": "korean" }));
    assert!(answer["move"] == "g8" || answer["move"] == "k8", "{answer}");
}

#[test]
fn only_the_middle_is_called_the_middle() {
    for (point, is_centre) in [("h8", true), ("g7", false), ("h7", false)] {
        let verdict = about("omok", "judge", "", json!({ "move": point }));
        let is_called_so = verdict["reason"]["kind"] == "centre" && verdict["move"] == point;
        assert_eq!(is_called_so, is_centre, "{verdict}");
    }
}

#[test]
fn a_wipe_out_is_a_proven_win() {
    let answer = about("reversi", "hint", "e6f4e3f6g5d6e7f5", json!({}));
    assert_eq!(gist(&answer), (json!("c5"), "exact_win", true));
}

#[test]
fn taking_off_a_flag_that_nothing_proves_is_no_fault() {
    let verdict = about("mines", "judge", "2x2x1/11/FF", json!({ "move": { "unflag": [0, 1] } }));
    assert_eq!(verdict["grade"], "good", "{verdict}");
}

#[test]
fn a_request_that_cannot_be_met_names_its_cause() {
    for (game, op, text, played, kind, quoted) in [
        ("reversi", "judge", "", json!("a1"), "illegal_move", "a1"),
        ("reversi", "judge", "", Value::Null, "bad_request", "move"),
        ("reversi", "hint", "e6f4e3f6g5d6e7f5c5", Value::Null, "game_over", "over"),
        ("omok", "judge", "h8", json!("h8"), "illegal_move", "h8"),
        ("omok", "judge", "h8", json!("z99"), "illegal_move", "z99"),
        ("mines", "judge", "2x2x1/11/HH", json!({ "open": [0, 0] }), "illegal_move", "[0,0]"),
        ("mines", "judge", "2x2x1/11/HH", json!({ "dig": [0, 1] }), "bad_request", "dig"),
        ("mines", "hint", "2x1x1/1H", Value::Null, "game_over", "over"),
        ("slide", "judge", "1 2/0 3", json!("R"), "illegal_move", "R"),
        ("slide", "hint", "1 2/3 0", Value::Null, "game_over", "solved"),
        ("slide", "hint", "2 1/3 0", Value::Null, "impossible", "2 1/3 0"),
    ] {
        let error = &about(game, op, text, json!({ "move": played }))["error"];
        assert!(
            error["kind"] == kind && error["message"].as_str().unwrap().contains(quoted),
            "{game} {text}: {error}"
        );
    }
}
