use super::*;
use serde_json::Value;

fn engine() -> hanpan_ai::Engine {
    let mut engine = hanpan_ai::Engine::default();
    engine.load("reversi", include_bytes!("../../../ai/data/reversi.weights")).unwrap();
    engine.load("omok", include_bytes!("../../../ai/data/omok.weights")).unwrap();
    engine
}

fn assert_honest(game: Game, positions: usize, fewest_kinds: usize) {
    let tally = check(game, positions, 1, &mut engine()).unwrap();
    assert!(tally.hints.len() >= fewest_kinds && !tally.faults.is_empty(), "{:?}", tally.hints);
    assert!(4 * tally.hints.get("line").unwrap_or(&0) < positions, "{:?}", tally.hints);
}

#[test]
fn reversi_claims_nothing_false_and_seldom_gives_a_bare_line() {
    assert_honest(Game::Reversi, 60, 9);
}

#[test]
fn omok_claims_nothing_false_and_seldom_gives_a_bare_line() {
    assert_honest(Game::Omok, 100, 12);
}

#[test]
fn minesweeper_claims_nothing_false_and_gives_the_simplest_deduction() {
    assert_honest(Game::Mines, 150, 8);
}

#[test]
fn the_puzzles_hints_reach_their_goals_and_end_in_a_solved_board() {
    assert_honest(Game::Slide, 100, 4);
}

/// Changes a reason.
type Lie = fn(&mut Value);

struct Liar(hanpan_ai::Engine, Lie);

impl Engine for Liar {
    fn answer(&mut self, line: &str) -> Result<String> {
        let mut answer: Value = self.0.answer(line, &|| 0.0).parse()?;
        if let Some(reason) = answer.get_mut("reason") {
            self.1(reason);
        }
        Ok(answer.to_string())
    }
}

#[test]
fn a_coach_that_lies_is_caught() {
    let lies: [(Game, Lie); 5] = [
        (Game::Reversi, |reason| reason["proven"] = true.into()),
        (Game::Reversi, |reason| reason["kind"] = "corner".into()),
        (Game::Omok, |reason| reason["proven"] = true.into()),
        (Game::Mines, |reason| drop(reason["cells"].as_array_mut().unwrap().pop())),
        (Game::Slide, |reason| reason["line"].as_array_mut().unwrap().push("U".into())),
    ];
    for (game, lie) in lies {
        assert!(check(game, 10, 1, &mut Liar(engine(), lie)).is_err(), "{game:?}");
    }
}
