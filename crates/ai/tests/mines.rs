//! Minesweeper's solver, through its protocol. `hanpan-lab` checks that deals need no guess.

mod asking;

use asking::{ask, known_answers};
use hanpan_ai::Engine;
use hanpan_rules::Size;
use hanpan_rules::mines::{Board, Cover, Field, Mode, Spec, Status};
use serde_json::{Value, json};
use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;

fn mines(op: &str, text: &str, mode: Mode) -> Value {
    let request = json!({ "game": "mines", "op": op, "text": text, "mode": mode.name() });
    ask(&mut Engine::default(), &request)
}

fn odds(text: &str, mode: Mode) -> (Vec<f64>, bool) {
    let answer = mines("odds", text, mode);
    let odds = answer["odds"].as_array().unwrap_or_else(|| panic!("{answer} to {text}"));
    (odds.iter().map(|chance| chance.as_f64().unwrap()).collect(), answer["exact"] == true)
}

fn assert_close(found: &[f64], expected: &[f64], text: &str) {
    let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
    let agree = |(&found, &expected): (&f64, &f64)| {
        (found - expected).abs() < 1e-9 && is_certain(found) == is_certain(expected)
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(agree),
        "{found:?} {expected:?} {text}"
    );
}

fn seen(board: &Board) -> String {
    let symbol = |cover: &Cover| match cover {
        Cover::Open(number) => char::from(b'0' + number),
        Cover::Flag => 'F',
        _ => 'H',
    };
    let rows = board.covers().chunks(board.spec().size().width);
    let header = format!("{}x{}", board.spec().size(), board.spec().mines());
    rows.fold(header, |text, row| text + "\n" + &row.iter().map(symbol).collect::<String>())
}

/// The odds by trying every layout, each of which must show the same after the same moves.
fn odds_by_trial(board: &Board, flag: usize, opened: &[usize]) -> Vec<f64> {
    let size = board.spec().size();
    let fits = |&bits: &u32| {
        let mut other =
            Board::dealt(Field::new(size, &|cell| bits >> cell & 1 == 1).unwrap(), board.mode());
        other.mark(flag, false).unwrap();
        opened.iter().all(|&cell| other.open(cell).is_ok()) && other.covers() == board.covers()
    };
    let all =
        (0u32..1 << size.cells()).filter(|bits| bits.count_ones() as usize == board.spec().mines());
    let layouts: Vec<u32> = all.filter(fits).collect();
    let covered = (0..size.cells()).filter(|&cell| !matches!(board.covers()[cell], Cover::Open(_)));
    covered
        .map(|cell| {
            layouts.iter().filter(|&&bits| bits >> cell & 1 == 1).count() as f64
                / layouts.len() as f64
        })
        .collect()
}

#[test]
fn odds_and_safe_cells_are_those_of_trying_every_layout_in_both_modes() {
    let mut tried = 0;
    for seed in 0..160 {
        let (mut rng, mode) = (fastrand::Rng::with_seed(seed), Mode::BOTH[seed as usize % 2]);
        let size = [Size::new(4, 3), Size::new(7, 2), Size::new(1, 11)][seed as usize % 3];
        let field = Field::random(Spec::new(size, rng.usize(2..7)).unwrap(), Mode::Cave, 0, seed);
        let (mut board, flag) = (Board::dealt(field.clone(), mode), rng.usize(1..size.cells()));
        board.mark(flag, false).unwrap();
        let clicks = [0, rng.usize(..size.cells()), rng.usize(..size.cells())];
        let opened: Vec<usize> = clicks
            .into_iter()
            .filter(|&cell| !field.is_mine(cell) && board.open(cell).is_ok())
            .collect();
        if board.status() == Status::Playing {
            let (text, expected) = (seen(&board), odds_by_trial(&board, flag, &opened));
            assert_close(&odds(&text, mode).0, &expected, &text);
            let answer = mines("move", &text, mode);
            let safe = answer["safe"].as_array().unwrap();
            assert_eq!(safe.len(), expected.iter().filter(|&&chance| chance == 0.0).count());
            assert!(safe.is_empty() || safe.contains(&answer["cell"]), "{answer}");
            tried += 1;
        }
    }
    assert!(tried > 100, "{tried}");
}

#[hanpan_needs_data::needs_data]
#[test]
fn the_known_odds_match() {
    for record in known_answers("mines/odds.txt").join("\n").split("\nposition ").skip(1) {
        let (text, rest) = record.split_once('\n').unwrap().1.split_once("\nlayouts").unwrap();
        let known = rest.split_once("\np ").unwrap().1.split_whitespace();
        let (found, is_exact) = odds(text, Mode::Classic);
        assert_close(
            &found,
            &known.map(|chance| chance.parse().unwrap()).collect::<Vec<_>>(),
            text,
        );
        assert!(is_exact);
    }
}

#[test]
fn counts_past_the_range_of_a_float_stay_exact() {
    let text = format!("50x50x1250\n1{}", format!("{}\n", "H".repeat(50)).repeat(50).split_off(1));
    let (found, is_exact) = odds(&text, Mode::Classic);
    assert_close(&[found[0], found[2000]], &[1.0 / 3.0, 1249.0 / 2496.0], "");
    assert!(is_exact);
}

#[test]
fn a_tangle_gets_estimates_that_say_so_and_claim_no_proof() {
    let text =
        format!("30x30x180{}", format!("\n{}\n{}", "HH".repeat(15), "H2".repeat(15)).repeat(15));
    let (found, is_exact) = odds(&text, Mode::Classic);
    assert!(!is_exact && found.iter().all(|&chance| chance > 0.0 && chance < 1.0));
    assert!((found.iter().sum::<f64>() - 180.0).abs() < 5.0);
    assert_eq!(mines("move", &text, Mode::Classic)["safe"], json!([]));
}

#[test]
fn a_guess_prefers_a_corner_at_the_start_and_a_cell_that_tells_at_the_end() {
    let blank = format!("30x16x99{}", format!("\n{}", "H".repeat(30)).repeat(16));
    assert_eq!(mines("move", &blank, Mode::Classic)["cell"], json!([0, 0]));
    // The middle would leave a coin toss, while either end tells where the mine is.
    assert_ne!(mines("move", "3x1x1\nHHH", Mode::Classic)["cell"], json!([1, 0]));
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (text, mode, kind, cause) in [
        ("3x2x1\nHH4\nHHH", Mode::Classic, "impossible", "[2,0]"),
        ("3x2x2\n1HH\nHHH", Mode::Cave, "impossible", "[0,0]"),
        ("3x2x2\nHHH\n121", Mode::Cave, "impossible", "number at"),
        ("4x2x3\nHHHH\n1121", Mode::Classic, "impossible", "exactly 3"),
        ("2x2x4\nHH\nHH", Mode::Classic, "impossible", "4 mines"),
        ("2x2x1\nHH\nH?", Mode::Classic, "bad_record", "H?"),
        ("2x2x1\nHHH\nH", Mode::Classic, "bad_record", "HHH"),
        ("2x2x1\nHH", Mode::Classic, "bad_record", "1 rows"),
        ("HH\nHH", Mode::Classic, "bad_record", "9x9x10"),
        ("2x1x1\n1H", Mode::Classic, "game_over", "over"),
    ] {
        let error = &mines("move", text, mode)["error"];
        assert!(
            error["kind"] == kind && error["message"].as_str().unwrap().contains(cause),
            "{error} {text}"
        );
    }
}

#[test]
fn a_deal_follows_from_its_seed_or_says_why_there_is_none() {
    let deal = |changes: Value| {
        let mut request = json!({ "game": "mines", "op": "deal", "width": 9, "height": 4, "mines": 6, "first": [8, 3] });
        request.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        ask(&mut Engine::default(), &request)
    };
    assert_eq!(deal(json!({ "seed": 7 })), deal(json!({ "seed": 7.0 })));
    assert_ne!(deal(json!({ "seed": 7 })), deal(json!({ "seed": 8 })));
    assert_eq!(deal(json!({ "logic": null })), deal(json!({})));
    for logic in 1..=3 {
        let graded =
            |seed| deal(json!({ "logic": logic, "mines": 10, "seed": seed }))["rows"].clone();
        assert!(graded(7) == graded(7) && graded(7) != graded(8), "{logic}");
    }
    assert_eq!(deal(json!({ "mines": 35 }))["rows"][3], "********.");
    for (changes, kind) in [
        (json!({ "width": 2, "height": 2, "mines": 1, "first": [0, 0] }), "no_deal"),
        (json!({ "mode": "cave", "mines": 0 }), "no_deal"),
        (json!({ "mines": 0, "logic": 2 }), "no_deal"),
        (json!({ "logic": 0 }), "bad_request"),
        (json!({ "logic": 4 }), "bad_request"),
        (json!({ "logic": "2" }), "bad_request"),
        (json!({ "first": [9, 0] }), "bad_request"),
        (json!({ "first": null }), "bad_request"),
        (json!({ "mines": 36 }), "impossible"),
        (json!({ "width": 51 }), "too_large"),
    ] {
        assert_eq!(deal(changes.clone())["error"]["kind"], kind, "{changes}");
    }
}

fn deal(mode: Mode, size: Size, mines: usize, first: usize, seed: usize) -> Value {
    let (Size { width, height }, first) = (size, size.xy(first));
    let request = json!({ "game": "mines", "op": "deal", "mode": mode.name(), "width": width, "height": height, "mines": mines, "first": first, "seed": seed });
    ask(&mut Engine::default(), &request)
}

/// Daily challenges and links name a deal by its seed. The digests are of the released dealer's boards.
#[test]
fn a_seed_deals_the_board_that_it_always_has() {
    for (mode, width, height, mines, released) in [
        (Mode::Classic, 9, 9, 10, 0x56f8d3793346ef00),
        (Mode::Classic, 16, 16, 40, 0x66c074b386fa1500),
        (Mode::Classic, 30, 16, 99, 0xdbd7fc7a9f1844c0),
        (Mode::Classic, 14, 14, 40, 0x51dfe72f301dd558),
        (Mode::Classic, 22, 22, 195, 0x58aa7682eafd9128),
        (Mode::Classic, 4, 4, 5, 0xf3425e09aeef1f50),
        (Mode::Classic, 1, 30, 4, 0x372a3a893c1c1c40),
        (Mode::Cave, 10, 10, 41, 0x49cebf5888082ea0),
        (Mode::Cave, 15, 15, 90, 0xecabccda3d39cbf0),
        (Mode::Cave, 22, 22, 195, 0x6c87722092082ae0),
        (Mode::Cave, 12, 7, 22, 0x7571df33cba83a68),
    ] {
        let size = Size::new(width, height);
        let digest = |seed| {
            let answer = deal(mode, size, mines, 7 * seed % size.cells(), seed);
            let rows: Vec<String> = serde_json::from_value(answer["rows"].clone()).unwrap();
            rows.concat()
                .bytes()
                .fold(7u64, |sum, cell| sum.wrapping_mul(1_000_003) ^ u64::from(cell))
        };
        assert_eq!((0..10).map(digest).fold(0, |all, one| all ^ one), released, "{mode:?} {size}");
    }
}

/// The work of searching for a deal from the middle, which must be refused.
fn work_to_refuse(mode: Mode, width: usize, height: usize, mines: usize) -> u64 {
    let (size, work) = (Size::new(width, height), Rc::new(Cell::new(0)));
    let seen = work.clone();
    let supervisor = move |so_far| {
        seen.set(so_far);
        ControlFlow::Continue(())
    };
    let middle = height / 2 * width + width / 2;
    let answer = hanpan_ai::supervised(supervisor, || deal(mode, size, mines, middle, 0));
    assert_eq!(answer["error"]["kind"], "no_deal", "{mode:?} {size}/{mines}");
    work.get()
}

#[test]
fn a_small_or_plainly_impossible_deal_is_refused_without_a_search() {
    for (width, height, mines) in [(3, 3, 1), (5, 5, 19), (2, 50, 15), (50, 50, 2497)] {
        assert_eq!(work_to_refuse(Mode::Classic, width, height, mines), 0);
    }
    for (width, height, mines) in
        [(3, 3, 1), (5, 5, 3), (1, 50, 7), (50, 50, 10), (50, 50, 2497), (50, 50, 2499)]
    {
        assert_eq!(work_to_refuse(Mode::Cave, width, height, mines), 0);
    }
}

#[test]
fn other_hopeless_deals_take_no_more_work_than_a_crowded_30_by_30() {
    let crowded = work_to_refuse(Mode::Classic, 30, 30, 700);
    for (mode, mines) in [(Mode::Classic, 1125), (Mode::Cave, 125), (Mode::Cave, 2488)] {
        let work = work_to_refuse(mode, 50, 50, mines);
        assert!(work > 0 && 10 * work <= 13 * crowded, "{work} beside {crowded}");
    }
}
