//! The engine, through its protocol.

mod asking;

use asking::{ask, known_answers};
use hanpan_ai::Engine;
use serde_json::{Value, json};

const WEIGHTS: &[u8] = include_bytes!("../data/reversi.weights");
const MIDGAME: &str = "f5d6c3d3c4f4f6f3e6e7d7g6";

fn engine() -> Engine {
    let mut engine = Engine::default();
    engine.load("reversi", WEIGHTS).unwrap();
    engine
}

fn reversi(engine: &mut Engine, op: &str, text: &str, mut fields: Value) -> Value {
    (fields["game"], fields["op"], fields["text"]) = ("reversi".into(), op.into(), text.into());
    ask(engine, &fields)
}

#[hanpan_needs_data::needs_data]
#[test]
fn the_sample_records_read_as_expected() {
    for line in known_answers("records.jsonl") {
        let case: Value = line.parse().unwrap();
        let answer = ask(&mut Engine::default(), &case["request"]);
        match case["error"].as_str() {
            Some(quoted) => {
                assert!(answer["error"]["message"].as_str().unwrap().contains(quoted), "{line}")
            }
            None => case["expect"]
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(name, value)| assert_eq!(&answer[name], value, "{line}")),
        }
    }
}

#[hanpan_needs_data::needs_data]
#[test]
fn every_move_of_the_fforum_positions_gets_its_exact_score() {
    let mut engine = engine();
    for line in known_answers("reversi/fforum-1-19.obf") {
        let analysis = reversi(&mut engine, "analyse", &line, json!({ "depth": 60, "count": 64 }));
        let moves = analysis["moves"].as_array().unwrap();
        assert_eq!(moves.len(), line.matches(':').count());
        for found in moves {
            let verdict = format!(
                "{}:{:+};",
                found["move"].as_str().unwrap(),
                found["score"].as_i64().unwrap()
            );
            assert!(line.to_lowercase().contains(&verdict), "{verdict} {line}");
        }
        assert_eq!(reversi(&mut engine, "solve", &line, json!({}))["score"], moves[0]["score"]);
    }
}

#[test]
fn an_answer_does_not_depend_on_what_was_asked_before() {
    let limits =
        [json!({ "level": 9, "seed": 5 }), json!({ "depth": 9 }), json!({ "nodes": 80_000 })];
    let mut used = engine();
    // More searches than the table has generations.
    for limit in
        limits.iter().cycle().take(6).chain([json!({ "depth": 4 })].iter().cycle().take(260))
    {
        reversi(&mut used, "move", &MIDGAME[..22], limit.clone());
    }
    for limit in limits {
        let fresh = reversi(&mut engine(), "move", MIDGAME, limit.clone());
        assert!(fresh["nodes"].as_u64() > Some(1000), "{fresh}");
        assert_eq!(reversi(&mut used, "move", MIDGAME, limit), fresh);
    }
}

#[test]
fn the_least_of_limits_still_gives_a_legal_move() {
    let mut engine = engine();
    let legal = reversi(&mut engine, "read", MIDGAME, json!({}))["legal"].clone();
    for limit in [json!({ "ms": 0 }), json!({ "nodes": 1 }), json!({ "depth": 1 })] {
        assert!(
            legal
                .as_array()
                .unwrap()
                .contains(&reversi(&mut engine, "move", MIDGAME, limit)["move"])
        );
    }
    assert_eq!(
        reversi(&mut engine, "solve", MIDGAME, json!({ "ms": 5 }))["error"]["kind"],
        "timeout"
    );
}

#[test]
fn a_stated_side_with_no_move_passes_and_is_scored() {
    let (mut engine, board) = (engine(), format!("{:-<64} X", "OX"));
    assert_eq!(reversi(&mut engine, "read", &board, json!({}))["turn"], "white");
    for (op, limit) in
        [("solve", json!({})), ("move", json!({ "depth": 3 })), ("move", json!({ "level": 1 }))]
    {
        let answer = reversi(&mut engine, op, &board, limit);
        assert_eq!(
            (&answer["move"], answer["score"].as_f64()),
            (&json!("pass"), Some(-64.0)),
            "{answer}"
        );
    }
}

#[test]
fn games_vary_by_seed_at_every_level() {
    let mut engine = engine();
    for level in 1..=9 {
        let moves: Vec<Value> = (0..12)
            .map(|seed| {
                reversi(&mut engine, "move", "", json!({ "level": level, "seed": seed }))["move"]
                    .clone()
            })
            .collect();
        assert!(moves.iter().any(|each| *each != moves[0]), "level {level}");
    }
}

#[test]
fn every_opening_is_legal_and_different() {
    let openings: Vec<&str> = include_str!("../data/reversi-openings.txt").lines().collect();
    let board = |moves: &&str| {
        reversi(&mut Engine::default(), "read", moves, json!({}))["board"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        openings.iter().map(board).collect::<std::collections::HashSet<_>>().len(),
        openings.len()
    );
    let mut engine = Engine::default();
    assert_eq!(reversi(&mut engine, "opening", "", json!({}))["error"]["kind"], "no_weights");
    engine.load("reversi-openings", b"").unwrap();
    assert_eq!(engine.lacks(r#"{"game":"reversi","op":"opening"}"#), None);
    assert_eq!(reversi(&mut engine, "opening", "", json!({}))["error"]["kind"], "no_weights");
    engine.load("reversi-openings", openings.join("\n").as_bytes()).unwrap();
    let drawn = reversi(&mut engine, "opening", "", json!({ "seed": 3 }));
    assert!(openings.contains(&drawn["moves"].as_str().unwrap()));
}

#[test]
fn a_failure_has_a_kind_quotes_its_cause_and_keeps_the_id() {
    let mut engine = engine();
    let request =
        |fields: &str| format!(r#"{{"id":[7],"game":"reversi",{fields}}}"#).parse().unwrap();
    for (fields, kind, cause) in [
        (r#""op":"dance""#, "bad_request", "dance"),
        (r#""op":"move""#, "bad_request", "limit"),
        (r#""op":"move","level":11"#, "bad_request", "11"),
        (r#""op":"move","ms":-5"#, "bad_request", "-5"),
        (r#""op":"move","ms":5,"depth":2"#, "bad_request", "only one"),
        (r#""op":"read","text":42"#, "bad_request", "42"),
        (r#""op":"read","base64":"!!""#, "bad_request", "!!"),
        (r#""op":"read","text":"f5","index":1"#, "bad_request", "index"),
        (r#""op":"read","text":"f5j9""#, "bad_record", "j9"),
        (r#""op":"read","text":"f5a1""#, "illegal_move", "a1"),
        (r#""op":"move","level":1,"text":"e6f4e3f6g5d6e7f5c5""#, "game_over", "over"),
        (&format!(r#""op":"read","text":"{}""#, "(;".repeat(2000)), "too_large", "1000"),
    ] {
        let answer = ask(&mut engine, &request(fields));
        assert_eq!(
            (&answer["id"], &answer["error"]["kind"]),
            (&json!([7]), &json!(kind)),
            "{answer}"
        );
        assert!(answer["error"]["message"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert!(engine.answer("{oops", &|| 0.0).contains("{oops"));
}

#[test]
fn bad_weights_are_refused_with_the_cause() {
    let changed = |at: usize| [&WEIGHTS[..at], &[WEIGHTS[at] + 1], &WEIGHTS[at + 1..]].concat();
    for (file, cause) in [
        (WEIGHTS[..5000].to_vec(), "cut short"),
        (Vec::new(), "cut short"),
        (changed(4), "version 2"),
        (changed(5), "checksum"),
        (b"<!doctype html>".to_vec(), "does not hold"),
    ] {
        let error = Engine::default().load("reversi", &file).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(
        reversi(&mut Engine::default(), "solve", "", json!({}))["error"]["kind"],
        "no_weights"
    );
}

#[test]
fn a_record_finds_its_game_but_a_slip_is_not_read_as_another() {
    let recognised = |text: &str, game: Option<&str>| {
        ask(&mut Engine::default(), &json!({ "op": "recognise", "text": text, "game": game }))["game"].clone()
    };
    for (text, game) in [
        ("F5 D6 C3", "reversi"),
        ("[Event \"x\"]\n1. f5 d6\n*", "reversi"),
        (&format!("{:.<64} *", "*O"), "reversi"),
        (&format!("[FEN \"{:-<64} O\"]\n1. c1", "OX"), "reversi"),
        ("h8g7", "omok"),
        ("(;GM[4];B[hh])", "omok"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0", "omok"),
        (&"*.......\n".repeat(8), "mines"),
        ("1 2/0 3", "slide"),
    ] {
        assert_eq!(recognised(text, None), game, "{text}");
    }
    assert_eq!(recognised("a1d6f5", Some("reversi")), "reversi");
    assert_eq!(recognised("f5d6", Some("omok")), "omok");
    assert_eq!(recognised("(;GM[2];B[f5])", Some("omok")), "reversi");
}

#[test]
fn a_flood_of_values_is_too_large_but_commas_in_text_are_not() {
    let mut engine = Engine::default();
    let flood = json!({ "op": "read", "game": "slide", "id": vec![0; 10_001] });
    assert_eq!(ask(&mut engine, &flood)["error"]["kind"], "too_large");
    let text = format!("f5 {{\"\\{}}}", ",".repeat(20_000));
    assert_eq!(reversi(&mut engine, "read", &text, json!({}))["moves"], "f5");
}

#[test]
fn every_control_character_comes_back_escaped() {
    let id: String = ('\0'..='\x7f').collect();
    assert_eq!(ask(&mut Engine::default(), &json!({ "id": id, "op": &id[16..] }))["id"], id);
}

#[test]
fn a_resignation_is_read_only_while_the_game_on_the_board_goes_on() {
    let read = |game: &str, text: &str| {
        let answer =
            ask(&mut Engine::default(), &json!({ "game": game, "op": "read", "text": text }));
        json!([answer["resigned"], answer["status"], answer["turn"]])
    };
    assert_eq!(read("reversi", "(;GM[2]RE[W+R];B[f5])"), json!(["black", "playing", "white"]));
    assert_eq!(read("omok", "(;GM[4]RE[B+R];B[hh])"), json!(["white", "playing", "white"]));
    let over = "[Result \"64-0\"]\n[Termination \"resignation\"]\ne6f4e3f6g5d6e7f5c5";
    assert_eq!(read("reversi", over), json!([null, "black", null]));
    let five = "(;GM[4]RE[B+R]AB[aa:da]PL[B];B[ea])";
    assert_eq!(read("omok", five), json!([null, "black", null]));
}

#[test]
fn a_bad_position_is_reported_before_a_missing_limit_or_move() {
    for op in ["move", "analyse", "judge"] {
        assert_eq!(reversi(&mut engine(), op, "f5j9", json!({}))["error"]["kind"], "bad_record");
    }
}
