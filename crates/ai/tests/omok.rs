//! The omok engine, through its protocol.

mod asking;

use asking::{ask, known_answers};
use hanpan_ai::Engine;
use hanpan_rules::omok::{Game, Point, Rule, Setup};
use hanpan_rules::{Color, Outcome};
use serde_json::{Value, json};

const WEIGHTS: &[u8] = include_bytes!("../data/omok.weights");
const QUIET: &str = "j9f9e12i10h7";

fn engine() -> Engine {
    let mut engine = Engine::default();
    engine.load("omok", WEIGHTS).unwrap();
    engine
}

fn game(rule: Rule, moves: &str) -> Game {
    Game::from_move_string(Setup::EMPTY, moves, rule).unwrap()
}

fn set_up(rule: Rule, stones: [&str; 2], turn: Color) -> Game {
    let mut setup = Setup::EMPTY;
    Color::BOTH.iter().for_each(|&color| setup.add_stones(stones[color as usize], color).unwrap());
    setup.turn = turn;
    Game::new(setup, rule).unwrap()
}

fn about(engine: &mut Engine, op: &str, game: &Game, mut fields: Value) -> Value {
    (fields["game"], fields["op"]) = ("omok".into(), op.into());
    (fields["text"], fields["rule"]) = (game.to_sgf().into(), game.position().rule().name().into());
    ask(engine, &fields)
}

fn point(answer: &Value) -> Point {
    answer["move"].as_str().unwrap_or_else(|| panic!("{answer}")).parse().unwrap()
}

/// What a level plays under each of twenty seeds.
fn moves_of(engine: &mut Engine, level: u8, game: &Game) -> Vec<String> {
    let at = |seed| point(&about(engine, "move", game, json!({ "level": level, "seed": seed })));
    (0..20).map(at).map(|point| point.to_string()).collect()
}

/// Plays both sides, and holds each promise of a win to its word.
fn play_out(engine: &mut Engine, game: &mut Game, limits: [Value; 2]) {
    let mut winner = None;
    while let Some(turn) = game.position().turn() {
        let answer = about(engine, "move", game, limits[turn as usize].clone());
        // A level may lapse, and let a win slip.
        if answer["win_in"].is_u64() && limits[turn as usize]["level"].is_null() {
            winner.get_or_insert(turn);
        }
        game.play(point(&answer)).unwrap_or_else(|why| panic!("{why:?}: {}", game.to_sgf()));
    }
    if let Some(winner) = winner {
        assert_eq!(game.position().outcome(), Some(Outcome::Win(winner)), "{}", game.to_sgf());
    }
}

#[test]
fn a_record_is_read_under_the_rule_that_is_asked_for() {
    let read = |text, rule| {
        let request = json!({ "game": "omok", "op": "read", "text": text, "rule": rule });
        ask(&mut Engine::default(), &request)
    };
    assert_eq!(read("g8a1i8a3h7a5h9a7", "freestyle")["forbidden"], json!([]));
    assert_eq!(read("g8a1i8a3h7a5h9a7", "korean")["forbidden"], json!(["h8"]));
    assert_eq!(read("g8a1i8a3h7a5h9a7h8", "renju")["status"], "white");
    assert_eq!(read("", "pente")["error"]["kind"], "bad_request");
}

#[test]
fn every_level_takes_its_five_and_from_the_third_blocks_one() {
    let mut engine = engine();
    for rule in Rule::ALL {
        let both_have_four = game(rule, "d8c8e8d4f8e4g8f4c4g4");
        let must_block = game(rule, "d8c8e8d4f8e4g8");
        for level in 1..=10 {
            assert_eq!(moves_of(&mut engine, level, &both_have_four), ["h8"; 20]);
            if level >= 3 {
                assert_eq!(moves_of(&mut engine, level, &must_block), ["h8"; 20]);
            }
        }
    }
}

#[test]
fn the_first_level_often_overlooks_an_open_three_and_the_sixth_never() {
    let (mut engine, three) = (engine(), game(Rule::Freestyle, "g8g4h8h5i8"));
    let mut blocks = |level| {
        let moves = moves_of(&mut engine, level, &three);
        moves.iter().filter(|name| ["f8", "j8"].contains(&name.as_str())).count()
    };
    assert!(blocks(1) < 10);
    assert_eq!(blocks(6), 20);
}

#[test]
fn every_level_answers_when_its_only_block_is_forbidden() {
    let mut engine = engine();
    let trapped = set_up(Rule::Renju, ["g8i8h7h9c3", "d4e5f6g7"], Color::Black);
    for game in [trapped, game(Rule::Renju, "h8g6f6g5f7g4h7g3g2a1")] {
        assert!(game.position().forbidden().count() > 0);
        for level in 1..=10 {
            let answer = about(&mut engine, "move", &game, json!({ "level": level }));
            assert!(game.clone().play(point(&answer)).is_ok(), "{answer}");
        }
    }
}

#[test]
fn white_traps_black_on_a_forbidden_point_under_renju_alone() {
    let mut engine = engine();
    let mut answer = |rule| {
        let game = set_up(rule, ["g8i8h7h9c3", "d4e5f6a15"], Color::White);
        about(&mut engine, "move", &game, json!({ "level": 7 }))
    };
    let trap = answer(Rule::Renju);
    assert_eq!((&trap["move"], &trap["win_in"]), (&json!("g7"), &json!(2)));
    assert!(answer(Rule::Freestyle)["win_in"].is_null());
}

#[test]
fn a_lost_game_is_defended_as_long_as_it_can_be() {
    let mut engine = engine();
    // White cannot stop both open threes, but its own four puts off the end.
    let lost = set_up(Rule::Freestyle, ["g8h8i8k3k4k5a1", "a2a3a4"], Color::White);
    let answer = about(&mut engine, "move", &lost, json!({ "level": 8 }));
    assert!(["a5", "a6"].contains(&answer["move"].as_str().unwrap()), "{answer}");
    let open_four = set_up(Rule::Freestyle, ["f8g8h8i8", "a2a3a4"], Color::White);
    let answer = about(&mut engine, "move", &open_four, json!({ "level": 8 }));
    assert!(["e8", "j8"].contains(&answer["move"].as_str().unwrap()), "{answer}");
}

#[test]
fn whole_games_are_legal_vary_and_keep_their_promises() {
    let mut engine = engine();
    for rule in Rule::ALL {
        let mut records = std::collections::HashSet::new();
        for seed in 0..16 {
            let mut limits =
                [json!({ "level": 1 + seed / 2, "seed": seed }), json!({ "nodes": 5000 })];
            limits.rotate_left(seed % 2);
            let mut game = game(rule, "");
            play_out(&mut engine, &mut game, limits);
            records.insert(game.move_string());
        }
        assert_eq!(records.len(), 16);
    }
}

#[test]
fn the_last_empty_point_is_played() {
    let stones = |color| {
        let is_own = |point: &Point| (point.index() % 15 / 2 + point.index() / 15) % 2 == color;
        Point::all().skip(1).filter(is_own).map(|point| point.to_string()).collect::<String>()
    };
    let mut game = set_up(Rule::Standard, [&stones(0), &stones(1)], Color::Black);
    play_out(&mut engine(), &mut game, [json!({ "ms": 50 }), json!({ "level": 1 })]);
    assert_eq!(game.position().outcome(), Some(Outcome::Draw));
}

#[hanpan_needs_data::needs_data]
#[test]
fn the_known_forced_wins_are_found() {
    let mut engine = engine();
    for line in known_answers("omok/forced_wins.txt") {
        let fields: Vec<&str> = line.split(" | ").collect();
        let turn = if fields[2] == "b" { Color::Black } else { Color::White };
        let game = set_up(Rule::Freestyle, [fields[0], fields[1]], turn);
        let answer = about(&mut engine, "move", &game, json!({ "nodes": 500_000 }));
        assert!(answer["win_in"].is_u64(), "{answer} {line}");
    }
}

#[test]
fn an_answer_does_not_depend_on_what_was_asked_before() {
    let (mut used, quiet) = (engine(), game(Rule::Renju, QUIET));
    for limit in
        [json!({ "level": 8, "seed": 5 }), json!({ "depth": 6 }), json!({ "nodes": 30_000 })]
    {
        about(&mut used, "move", &game(Rule::Freestyle, QUIET), limit.clone());
        let fresh = about(&mut engine(), "move", &quiet, limit.clone());
        assert!(fresh["nodes"].as_u64() > Some(500), "{fresh}");
        assert_eq!(about(&mut used, "move", &quiet, limit), fresh);
    }
}

#[test]
fn analysis_gives_different_moves_in_order_with_lines_that_can_be_played() {
    let quiet = game(Rule::Korean, QUIET);
    let analysis = about(&mut engine(), "analyse", &quiet, json!({ "nodes": 50_000, "count": 4 }));
    let moves = analysis["moves"].as_array().unwrap();
    assert_eq!(
        moves
            .iter()
            .map(|found| point(found).index())
            .collect::<std::collections::HashSet<_>>()
            .len(),
        4
    );
    assert!(moves.is_sorted_by_key(|found| -found["score"].as_i64().unwrap()), "{analysis}");
    for found in moves {
        assert_eq!(found["line"][0], found["move"]);
        let line = found["line"].as_array().unwrap().iter().filter_map(Value::as_str);
        let played = game(Rule::Korean, &format!("{QUIET}{}", line.collect::<String>()));
        assert!(played.foul().is_none());
    }
}

#[test]
fn each_rule_has_openings_that_vary_and_can_be_played_on() {
    for rule in Rule::ALL {
        let opening = |seed| {
            let mut engine = Engine::default();
            engine.load("omok-openings", include_bytes!("../data/omok-openings.txt")).unwrap();
            let drawn = about(&mut engine, "opening", &game(rule, ""), json!({ "seed": seed }));
            let opened = game(rule, drawn["moves"].as_str().unwrap());
            assert!(opened.position().turn().is_some() && opened.moves().len() >= 4);
            opened.move_string()
        };
        assert!((0..100).map(opening).collect::<std::collections::HashSet<_>>().len() > 30);
    }
}
