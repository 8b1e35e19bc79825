//! The ops `problem` and `attempt`. Whether answers are right is for `hanpan-lab`'s checkers.

use hanpan_ai::Engine;
use hanpan_protocol::problem::key_of;
use serde_json::{Value, json};

const GAMES: [&str; 4] = ["reversi", "omok", "mines", "slide"];

#[derive(Default)]
struct Host {
    engine: Engine,
    loaded: Vec<&'static str>,
}

impl Host {
    fn ask(&mut self, request: Value) -> Value {
        let line = request.to_string();
        while let Some(name) = self.engine.lacks(&line) {
            let extension = if name.contains('-') { "txt" } else { "weights" };
            let path = format!("{}/data/{name}.{extension}", env!("CARGO_MANIFEST_DIR"));
            self.engine.load(name, &std::fs::read(path).unwrap()).unwrap();
            self.loaded.push(name);
        }
        self.engine.answer(&line, &|| 0.0).parse().unwrap()
    }
}

#[test]
fn a_problem_is_near_its_rating_and_the_coachs_hint_is_among_its_answers() {
    let mut host = Host::default();
    // A bank has every rating. On the device, the nearest of a few is taken.
    for (game, reach) in GAMES.into_iter().zip([100, 100, 500, 500]) {
        for rating in (400..=2400).step_by(250) {
            let request = json!({"game": game, "op": "problem", "rating": rating, "seed": rating});
            let mut problem = host.ask(request.clone());
            assert_eq!(Host::default().ask(request), problem);
            assert!(problem["rating"].as_i64().unwrap().abs_diff(rating) <= reach, "{problem}");
            assert_eq!(problem["id"], problem["problem"]);
            (problem["game"], problem["op"]) = (game.into(), "hint".into());
            let hint = host.ask(problem.clone());
            assert!(problem["answers"].as_array().unwrap().contains(&hint["move"]), "{problem}");
        }
    }
}

#[test]
fn a_requests_own_id_is_echoed_and_the_problems_is_still_given() {
    let line = r#"{"game":"slide","op":"problem","rating":900,"id":7}"#;
    let answer = Engine::default().answer(line, &|| 0.0);
    assert_eq!(answer.matches("\"id\"").count(), 1);
    let answer: Value = answer.parse().unwrap();
    assert!(answer["id"] == 7 && answer["problem"].is_string());
}

#[test]
fn only_the_pieces_near_a_rating_are_loaded() {
    let mut host = Host::default();
    host.ask(json!({"game": "omok", "op": "problem", "rating": 1150}));
    assert_eq!(host.loaded, ["omok-problems-2", "omok-problems-3"]);
}

#[test]
fn none_repeats_until_those_near_the_rating_are_used_up_and_then_the_oldest_does() {
    let (mut host, mut seen, mut ratings) = (Host::default(), Vec::new(), Vec::new());
    let repeat = loop {
        let problem = host.ask(json!({
            "game": "reversi", "op": "problem", "rating": 1400, "theme": "endgame", "seen": seen.join(" "),
        }));
        assert_eq!(problem["theme"], "endgame");
        let key = key_of(problem["id"].as_str().unwrap().split('.').next().unwrap());
        if seen.contains(&key) {
            break key;
        }
        seen.push(key);
        ratings.push(problem["rating"].as_i64().unwrap());
    };
    let bank = (1..=5)
        .map(|piece| format!("{}/data/reversi-problems-{piece}.txt", env!("CARGO_MANIFEST_DIR")));
    let bank: String = bank.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let near = (1200..=1600).map(|rating| bank.matches(&format!(".endgame.{rating} ")).count());
    assert_eq!((seen.len(), &repeat), (near.sum(), &seen[0]));
    assert!(ratings[0].abs_diff(1400) <= 100);
}

#[test]
fn a_bad_request_names_its_cause() {
    let flip = "X--------------------------XOO------X----------------------------.flip.600";
    for (request, cause) in [
        (json!({"game": "omok", "op": "problem"}), "\"rating\" is missing"),
        (json!({"game": "omok", "op": "problem", "rating": 399}), "from 400 to 2400, not 399"),
        (
            json!({"game": "slide", "op": "problem", "rating": 400, "theme": "five"}),
            "one of tile, row",
        ),
        (
            json!({"game": "slide", "op": "attempt", "problem": "3x3-1-2-3-4-5-6-7-0-8.fringe.400"}),
            "home already",
        ),
        (json!({"game": "omok", "op": "attempt", "problem": flip}), "is not the id of a problem"),
        (
            json!({"game": "mines", "op": "attempt", "problem": "classic-oh-hh-hm.numbers.400"}),
            "is not the id",
        ),
        (
            json!({"game": "reversi", "op": "attempt", "problem": flip, "moves": "f4"}),
            "a list of moves",
        ),
        (
            json!({"game": "reversi", "op": "attempt", "problem": flip, "moves": ["a1"]}),
            "cannot be played",
        ),
        (
            json!({"game": "reversi", "op": "attempt", "problem": flip, "moves": ["d3", "d2"]}),
            "the player's last",
        ),
    ] {
        let answer = Host::default().ask(request);
        assert!(
            answer["error"]["message"].as_str().is_some_and(|it| it.contains(cause)),
            "{answer}"
        );
    }
}

#[test]
fn an_omok_win_is_played_to_the_five_against_blocks_and_a_slow_move_is_refuted() {
    let mut host = Host::default();
    let mut attempt = |moves: &[&str]| {
        let problem = "g8h8i8-g10h10i10-black-freestyle.open-four.400";
        host.ask(json!({"game": "omok", "op": "attempt", "problem": problem, "moves": moves}))
    };
    for first in ["f8", "j8"] {
        let open = attempt(&[first]);
        let (block, five) =
            (open["replies"][0].as_str().unwrap(), open["advice"]["move"].as_str().unwrap());
        assert!(block.ends_with('8'), "{open}");
        assert_eq!(attempt(&[first, block, five])["reason"]["kind"], "open_four");
        assert_eq!(attempt(&[first, block, "a1"])["fault"]["kind"], "misses_five");
    }
    let slow = attempt(&["a1"]);
    assert_eq!((&slow["outcome"], slow["replies"].as_array().unwrap().len()), (&"wrong".into(), 3));
}

#[test]
fn a_guess_is_wrong_where_a_flag_was_asked_for_even_if_no_cell_is_safe() {
    let problem = "classic-hhmooo-mmoooo-hhhomh-hooooo-mmooof-hhoooo.flags.540";
    let moves = [json!({"open": [1, 1]})];
    let request = json!({"game": "mines", "op": "attempt", "problem": problem, "moves": moves});
    assert_eq!(Host::default().ask(request)["outcome"], "wrong");
}

#[test]
fn a_pattern_is_shown_whole_and_all_that_it_marks_is_proven() {
    let mut host = Host::default();
    for (theme, numbers) in [("one-two-one", 3), ("one-two-two-one", 4)] {
        for seed in 0..10 {
            let problem = host.ask(
                json!({"game": "mines", "op": "problem", "rating": 900, "theme": theme, "seed": seed}),
            );
            let mut attempt = json!({"game": "mines", "op": "attempt", "problem": problem["id"]});
            let advice = host.ask(attempt.clone())["advice"].take();
            let cells = |name: &str| advice["reason"][name].as_array().unwrap().clone();
            assert_eq!((cells("cells").len(), cells("dangers").len()), (numbers, 2));
            let digs = cells("goals").into_iter().map(|cell| json!({"open": cell}));
            for played in digs.chain(cells("dangers").iter().map(|cell| json!({"flag": cell}))) {
                assert!(problem["answers"].as_array().unwrap().contains(&played), "{problem}");
            }
            attempt["moves"] = json!([advice["move"]]);
            assert_eq!(host.ask(attempt)["reason"]["kind"], "pattern");
        }
    }
}

#[test]
fn a_wrong_move_in_reversi_is_explained_by_the_theme() {
    let frontier = "X----O-----OOOX---XOXXXOO-OOOOOOOOOOXOXOOOOOXOOOO--OXOO----OX-O--.frontier.610";
    let pass = format!("{:-<65}.pass.400", "X---OOXO");
    let mut host = Host::default();
    let mut attempt = |problem: &str, played| {
        host.ask(json!({"game": "reversi", "op": "attempt", "problem": problem, "moves": [played]}))
    };
    let wide = attempt(frontier, "c1")["fault"].take();
    assert_eq!((&wide["kind"], &wide["values"][1]), (&json!("wider_frontier"), &json!(3)));
    assert_eq!(attempt(&pass, "c1")["fault"]["values"], json!([0, 6]));
    assert_eq!(attempt(&pass, "h1")["outcome"], "open");
}

#[test]
fn a_chain_names_the_mines_that_would_follow_and_the_number_that_breaks() {
    // H101H over H213H. A mine under the 2 fills the 1, so the 3 needs the right edge: too many for the 1 above it.
    let problem = "classic-hoooh-mooom-hhmhm-mhhhh-hhhhh.chain.1300";
    let request = json!({"game": "mines", "op": "attempt", "problem": problem});
    let reason = Host::default().ask(request)["advice"]["reason"].take();
    assert_eq!(reason["kind"], "chain_too_many");
    assert_eq!(reason["cells"], json!([[2, 1], [3, 1], [3, 0]]));
    assert_eq!(reason["shared"], json!([[4, 0], [4, 1], [4, 2]]));
}

#[test]
fn a_detour_is_wrong_even_if_it_brings_the_tiles_home() {
    let outcome = |moves: &[&str]| {
        let problem = "3x3-1-2-3-4-5-6-7-0-8.final-turn.400";
        let request = json!({"game": "slide", "op": "attempt", "problem": problem, "moves": moves});
        Host::default().ask(request)["outcome"].clone()
    };
    assert_eq!(outcome(&["L"]), "solved");
    assert_eq!(outcome(&["R", "LL"]), "wrong");
}
