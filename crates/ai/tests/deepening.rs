//! An analysis that is taken up again and again.

use hanpan_ai::Engine;
use serde_json::{Value, json};

/// Sixteen empty squares.
const ENDING: &str =
    "d3c5c6c3e6e3b5f5e2f2g4f1d2c2b2e7f3c4g1g5h5a6b3g2d1f4g3d7a5c1e8f7g8h2b6a2b1d6a7h6h3a1f6e1";

fn engine() -> Engine {
    let mut engine = Engine::default();
    engine.load("reversi", include_bytes!("../data/reversi.weights")).unwrap();
    engine.load("omok", include_bytes!("../data/omok.weights")).unwrap();
    engine
}

fn ask(engine: &mut Engine, request: Value) -> Value {
    engine.answer(&request.to_string(), &|| 0.0).parse().unwrap()
}

fn deepen(engine: &mut Engine, game: &str, text: &str) -> Value {
    ask(engine, json!({"game": game, "op": "deepen", "text": text, "nodes": 20_000, "count": 3}))
}

fn each(answer: &Value, field: &str) -> Vec<Value> {
    answer["moves"].as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

#[test]
fn short_searches_add_up_to_a_depth_that_none_reaches_alone() {
    for (game, text) in [("reversi", "f5d6c3d3c4"), ("omok", "h8i9h10g9")] {
        let mut engine = engine();
        let depths: Vec<u64> =
            (0..30).map(|_| deepen(&mut engine, game, text)["depth"].as_u64().unwrap()).collect();
        assert!(depths.is_sorted() && depths[29] >= depths[0] + 3, "{game}: {depths:?}");
    }
}

#[test]
fn short_searches_end_with_the_exact_scores_even_if_other_searches_come_between() {
    let mut engine = engine();
    let whole = json!({"game": "reversi", "op": "analyse", "text": ENDING, "depth": 60});
    let solved = ask(&mut engine, whole);
    let mut answers = (0..2000).map(|number| {
        if number == 3 {
            ask(&mut engine, json!({"game": "reversi", "op": "move", "depth": 4}));
        }
        deepen(&mut engine, "reversi", ENDING)
    });
    let last = answers.find(|answer| answer["done"] == true).unwrap();
    assert_eq!(each(&last, "score"), each(&solved, "score"));
    assert_eq!(each(&last, "exact"), [true; 3]);
    assert_eq!((&last["depth"], &solved["depth"]), (&json!(16), &json!(16)));
}

#[test]
fn other_answers_do_not_depend_on_short_searches_before_them() {
    for game in ["reversi", "omok"] {
        let request = json!({"game": game, "op": "analyse", "text": "f5d6", "depth": 5});
        let mut used = engine();
        deepen(&mut used, game, "f5d6");
        let answer = ask(&mut used, request.clone());
        assert_eq!((&answer["depth"], &answer), (&json!(5), &ask(&mut engine(), request)));
    }
}

#[test]
fn omok_counts_the_moves_to_a_five_for_either_side() {
    let mut engine = engine();
    let won = deepen(&mut engine, "omok", "h8a1i8a3j8a5");
    assert_eq!(
        (&won["moves"][0]["win_in"], &won["moves"][0]["prospects"]),
        (&json!(2), &json!(100))
    );
    assert_eq!(deepen(&mut engine, "omok", "h8a1i8a3j8a5k8")["moves"][0]["loss_in"], 1);
}

#[test]
fn a_short_search_needs_a_limit_that_can_be_taken_up_again() {
    let answer = ask(&mut engine(), json!({"game": "omok", "op": "deepen", "level": 3}));
    assert_eq!(answer["error"]["message"], "\"deepen\" needs \"ms\" or \"nodes\"");
}

#[test]
fn a_proven_line_goes_to_the_end_and_ends_with_its_score() {
    let mut engine = engine();
    let last = (0..2000)
        .map(|_| deepen(&mut engine, "reversi", ENDING))
        .find(|it| it["done"] == true)
        .unwrap();
    let mover =
        ask(&mut engine, json!({"game": "reversi", "op": "read", "text": ENDING}))["turn"].clone();
    for candidate in last["moves"].as_array().unwrap() {
        let line: String =
            candidate["line"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let end = ask(
            &mut engine,
            json!({"game": "reversi", "op": "read", "text": format!("{ENDING}{line}")}),
        );
        let count = |symbol| end["board"].as_str().unwrap().matches(symbol).count() as i64;
        let lead = (count('X') - count('O')) * if mover == "black" { 1 } else { -1 };
        assert_ne!(end["status"], "playing");
        assert_eq!(candidate["score"], lead + lead.signum() * count('-'), "{line}");
    }
    assert_eq!(deepen(&mut engine, "reversi", "e6f4e3f6g5d6e7f5")["moves"][0]["exact"], true);
}
