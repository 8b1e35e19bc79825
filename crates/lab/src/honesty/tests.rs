use super::*;
use hanpan_ai::Engine;

fn engine() -> impl FnMut(&Value) -> Result<Value> {
    let mut engine = Engine::default();
    engine.load("reversi", include_bytes!("../../../ai/data/reversi.weights")).unwrap();
    engine.load("omok", include_bytes!("../../../ai/data/omok.weights")).unwrap();
    move |request| {
        let answer: Value = engine.answer(&request.to_string(), &|| 0.0).parse()?;
        anyhow::ensure!(answer.get("error").is_none(), "{request} was answered with {answer}");
        Ok(answer)
    }
}

fn assert_honest(game: &str, positions: usize, fewest_kinds: usize) {
    let tally = check(game, positions, 1, &mut engine()).unwrap();
    assert!(tally.hints.len() >= fewest_kinds && !tally.faults.is_empty(), "{:?}", tally.hints);
    assert!(4 * tally.hints.get("line").unwrap_or(&0) < positions, "{:?}", tally.hints);
}

#[test]
fn reversi_claims_nothing_false_and_seldom_gives_a_bare_line() {
    assert_honest("reversi", 60, 9);
}

#[test]
fn omok_claims_nothing_false_and_seldom_gives_a_bare_line() {
    assert_honest("omok", 100, 12);
}

#[test]
fn minesweeper_claims_nothing_false_and_gives_the_simplest_deduction() {
    assert_honest("mines", 150, 8);
}

#[test]
fn the_puzzles_hints_reach_their_goals_and_end_in_a_solved_board() {
    assert_honest("slide", 100, 4);
}

#[test]
fn a_coach_that_lies_is_caught() {
    type Lie = fn(&mut Value);
    let lies: [(&str, Lie); 5] = [
        ("reversi", |reason| reason["proven"] = true.into()),
        ("reversi", |reason| reason["kind"] = "corner".into()),
        ("omok", |reason| reason["proven"] = true.into()),
        ("mines", |reason| drop(reason["cells"].as_array_mut().unwrap().pop())),
        ("slide", |reason| reason["line"].as_array_mut().unwrap().push("U".into())),
    ];
    for (game, lie) in lies {
        let mut honest = engine();
        let mut lying = |request: &Value| {
            let mut answer = honest(request)?;
            answer.get_mut("reason").into_iter().for_each(lie);
            Ok(answer)
        };
        assert!(check(game, 10, 1, &mut lying).is_err(), "{game}");
    }
}
