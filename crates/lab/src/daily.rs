//! Makes the daily challenges of reversi and omok, and has the honesty checker prove each.
//!
//! A line is one day's link parameters. The lines go from Monday to Sunday, week after week.

use crate::honesty::{self, Ask};
use crate::player::Player;
use anyhow::{Context, Result};
use fastrand::Rng;
use hanpan_rules::{Color, omok, reversi};
use serde_json::{Value, json};

/// By the day of the week. The page has the same table.
const GRADES: [usize; 7] = [0, 0, 1, 1, 1, 2, 2];
/// By grade.
const EMPTY_SQUARES: [usize; 3] = [5, 8, 11];
/// By grade: the attacker's moves, the five included.
const MOVES_TO_WIN: [std::ops::RangeInclusive<u64>; 3] = [3..=3, 4..=5, 6..=8];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine's command
    engine: String,
    #[arg(value_parser = ["reversi", "omok"])]
    game: String,
    #[arg(long, default_value_t = 53)]
    weeks: usize,
}

pub(crate) fn run(Options { engine, game, weeks }: &Options) -> Result<()> {
    let (mut player, mut rng) = (Player::start(engine, game)?, Rng::with_seed(0));
    let find = if game == "reversi" { endgame } else { forced_win };
    let mut made: Vec<String> = Vec::new();
    while made.len() < weeks * GRADES.len() {
        let found =
            find(GRADES[made.len() % GRADES.len()], &mut rng, &mut |request| player.ask(request))?;
        if let Some(line) = found.filter(|line| !made.contains(line)) {
            println!("{line}");
            made.push(line);
        }
    }
    Ok(())
}

fn place<T: std::str::FromStr>(answer: &Value) -> Result<T> {
    answer["move"].as_str().and_then(|name| name.parse().ok()).context("no move")
}

/// A position of a game between two levels, if just one of three moves or more wins it, and that
/// is not the one that turns the most discs.
fn endgame(grade: usize, rng: &mut Rng, ask: Ask) -> Result<Option<String>> {
    let (mut game, seed) = (reversi::Game::new(reversi::Setup::START), rng.u32(..));
    while game.moves().len() < 60 - EMPTY_SQUARES[grade] && game.position().turn().is_some() {
        let level = if game.moves().len() < 8 { 2 } else { 5 };
        let request = json!({ "game": "reversi", "op": "move", "text": game.board_string(), "level": level, "seed": seed });
        game.play(place(&ask(&request)?)?)?;
    }
    let position = game.position();
    let Some(turn) = position.turn().filter(|_| position.legal_moves().len() > 2) else {
        return Ok(None);
    };
    let wins = |square: &reversi::Square| {
        let mut next = *position;
        next.play(*square).is_ok() && honesty::reaches(&next, turn, 1)
    };
    let [only] = position.legal_moves().filter(wins).collect::<Vec<_>>()[..] else {
        return Ok(None);
    };
    let solved = ask(&json!({ "game": "reversi", "op": "solve", "text": game.board_string() }))?;
    anyhow::ensure!(
        place::<reversi::Square>(&solved)? == only,
        "the engine and the checker disagree"
    );
    let is_greediest = position
        .legal_moves()
        .all(|other| position.flips(other).len() <= position.flips(only).len());
    Ok((!is_greediest).then(|| format!("board={}&turn={}", position.setup().board(), turn.name())))
}

/// The first position of a game between two levels that has a forced win of the grade's length,
/// which starts with no block.
fn forced_win(grade: usize, rng: &mut Rng, ask: Ask) -> Result<Option<String>> {
    const FEWEST_STONES: usize = 12;
    let (mut game, seed) =
        (omok::Game::new(omok::Setup::EMPTY, omok::Rule::Freestyle)?, rng.u32(..));
    while let Some(turn) = game.position().turn() {
        let about =
            |op| json!({ "game": "omok", "op": op, "text": game.move_string(), "seed": seed });
        if game.moves().len() >= FEWEST_STONES {
            let mut request = about("move");
            request["nodes"] = 3000.into();
            if ask(&request)?.get("win_in").is_some() {
                let hint = ask(&about("hint"))?;
                let (reason, line) =
                    (&hint["reason"], hint["reason"]["line"].as_array().context("no line")?);
                let is_fit = reason["proven"] == true && reason["kind"] != "block";
                // A longer search must find no shorter win, or the grade would flatter it.
                request["nodes"] = 400_000.into();
                let lengths =
                    [ask(&request)?["win_in"].as_u64(), Some(line.len().div_ceil(2) as u64)];
                if is_fit
                    && lengths
                        .iter()
                        .all(|it| it.is_some_and(|it| MOVES_TO_WIN[grade].contains(&it)))
                {
                    honesty::check_win(game.position(), place(&hint)?, ask)?;
                    let stones = |color| {
                        game.position().setup().stones(color).map(|it| it.to_string()).collect()
                    };
                    let [black, white]: [String; 2] = Color::BOTH.map(stones);
                    return Ok(Some(format!("black={black}&white={white}&turn={}", turn.name())));
                }
            }
        }
        let mut request = about("move");
        request["level"] = 4.into();
        game.play(place(&ask(&request)?)?)?;
    }
    Ok(None)
}
