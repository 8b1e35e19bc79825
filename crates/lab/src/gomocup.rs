//! Puts the engine protocol's `move` to an engine that speaks Gomocup's.

use crate::process::Process;
use anyhow::{Context, Result, bail};
use hanpan_rules::Color;
use hanpan_rules::omok::{self, Game, Point, Rule, SIZE};
use hanpan_rules::record::Source;
use serde_json::{Value, json};

/// With a limit of nodes, time is not to be one.
const AMPLE_MS: u64 = 600_000;

pub(crate) fn start(process: &mut Process) -> Result<()> {
    process.send("START 15")?;
    while process.receive()? != "OK" {}
    Ok(())
}

pub(crate) fn ask(process: &mut Process, request: &Value) -> Result<Value> {
    let (rule, bits) = match request["rule"].as_str() {
        None | Some("freestyle") => (Rule::Freestyle, 0),
        Some("standard") => (Rule::Standard, 1),
        Some("renju") => (Rule::Renju, 4),
        Some(rule) => bail!("Gomocup has no rule {rule}"),
    };
    let limits = match (request["ms"].as_u64(), request["nodes"].as_u64()) {
        (Some(ms), _) => format!("INFO timeout_turn {ms}"),
        (_, Some(nodes)) => format!("INFO timeout_turn {AMPLE_MS}\nINFO max_node {nodes}"),
        _ => bail!("a Gomocup engine takes a limit of ms or nodes"),
    };
    let source = Source::new(request["text"].as_str().unwrap_or("").as_bytes())?;
    let game = Game::replay(&omok::read(&source)?[0], rule)?;
    let stones: String = stones(&game)
        .into_iter()
        .map(|(point, color)| {
            let (x, y) = SIZE.xy(point.index());
            format!("{x},{y},{}\n", if game.position().turn() == Some(color) { 1 } else { 2 })
        })
        .collect();
    process
        .send(&format!("INFO rule {bits}\nINFO timeout_match 0\n{limits}\nBOARD\n{stones}DONE"))?;
    let point = loop {
        let line = process.receive()?;
        match line.split_once(',').map(|(x, y)| (x.parse(), y.parse())) {
            Some((Ok(x), Ok(y))) => break Point::at(x, y).context("a move off the board")?,
            _ if line.starts_with("ERROR") => bail!("{line}"),
            _ => {}
        }
    };
    // Some engines drop a command that comes right after their move.
    loop {
        process.send("ABOUT")?;
        if process.receive_within(std::time::Duration::from_millis(20))?.is_some() {
            return Ok(json!({ "move": point.to_string() }));
        }
    }
}

/// In the order of play, a set-up's stones taking turns.
fn stones(game: &Game) -> Vec<(Point, Color)> {
    let numbered = |color| {
        game.start().stones(color).enumerate().map(move |(turn, point)| (turn, (point, color)))
    };
    let mut set_up: Vec<_> = Color::BOTH.into_iter().flat_map(numbered).collect();
    set_up.sort_by_key(|&(turn, _)| turn);
    set_up.into_iter().map(|(_, stone)| stone).chain(game.moves().iter().copied()).collect()
}
