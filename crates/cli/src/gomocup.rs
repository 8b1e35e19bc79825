//! The Gomocup protocol, which Piskvork and c-gomoku-cli speak.

use crate::Engine;
use hanpan_protocol::Limit;
use hanpan_protocol::omok::{Move, Position};
use hanpan_rules::Color;
use hanpan_rules::omok::{Game, Point, Rule, SIZE, Setup};

const DEFAULT_TURN_MS: u64 = 5000;
/// Kept back from each turn's time, with a tenth of it, for the pipes and a busy machine.
const RESERVE_MS: u64 = 15;
/// A move gets this part of what is left of the game's time.
const MOVES_TO_COME: u64 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Engine,
    Opponent,
}

type Stones = Vec<(Point, Owner)>;

pub(crate) struct Session {
    engine: Engine,
    /// In the order of play.
    stones: Stones,
    /// The lines of a `BOARD`, until its `DONE`.
    listing: Option<Result<Stones, String>>,
    rule: Rule,
    turn_ms: u64,
    /// 0 for no limit.
    match_ms: u64,
    left_ms: Option<u64>,
    most_nodes: u64,
}

impl Session {
    pub(crate) fn new(engine: Engine) -> Session {
        Session {
            engine,
            stones: Vec::new(),
            listing: None,
            rule: Rule::Freestyle,
            turn_ms: DEFAULT_TURN_MS,
            match_ms: 0,
            left_ms: None,
            most_nodes: 0,
        }
    }

    /// The lines to answer with, or `None` to stop. A command that fails changes nothing.
    pub(crate) fn obey(&mut self, line: &str) -> Option<Vec<String>> {
        let line = line.trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let reply = match (command.to_ascii_uppercase().as_str(), self.listing.take()) {
            ("END", _) => return None,
            ("DONE", Some(stones)) => stones.and_then(|stones| self.reply_to(stones)),
            (_, Some(stones)) => {
                self.listing = Some(stones.and_then(|stones| with_listed(stones, line)));
                return Some(Vec::new());
            }
            ("BOARD", None) => {
                self.listing = Some(Ok(Vec::new()));
                return Some(Vec::new());
            }
            ("INFO", None) => {
                self.take_note(rest);
                return Some(Vec::new());
            }
            ("START" | "RECTSTART", None)
                if !matches!(numbers(rest).as_deref(), Some([15] | [15, 15])) =>
            {
                Err(format!("the board must be 15 by 15, not \"{}\"", rest.trim()))
            }
            ("START" | "RECTSTART" | "RESTART", None) => {
                (self.stones, self.left_ms) = (Vec::new(), None);
                Ok("OK".to_owned())
            }
            ("BEGIN", None) => self.reply_to(self.stones.clone()),
            ("TURN", None) => point(rest)
                .and_then(|point| with(self.stones.clone(), point, Owner::Opponent))
                .and_then(|stones| self.reply_to(stones)),
            ("TAKEBACK", None) => point(rest).and_then(|point| self.take_back(point)),
            ("ABOUT", None) => {
                Ok(format!(r#"name="Hanpan", version="{}""#, env!("CARGO_PKG_VERSION")))
            }
            _ => Ok(format!("UNKNOWN {command}")),
        };
        Some(vec![reply.unwrap_or_else(|cause| format!("ERROR {cause}"))])
    }

    /// The protocol has no answer to `INFO`, so what is not understood is passed over.
    fn take_note(&mut self, info: &str) {
        let mut words = info.split_whitespace();
        let (Some(key), Some(Ok(value))) = (words.next(), words.next().map(str::parse::<i64>))
        else {
            return;
        };
        let value = value.max(0) as u64;
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn_ms = value,
            "timeout_match" => self.match_ms = value,
            "time_left" => self.left_ms = Some(value),
            "max_node" => self.most_nodes = value,
            "rule" if value & 4 != 0 => self.rule = Rule::Renju,
            "rule" if value & 1 != 0 => self.rule = Rule::Standard,
            "rule" => self.rule = Rule::Freestyle,
            _ => {}
        }
    }

    fn take_back(&mut self, point: Point) -> Result<String, String> {
        let index = self.stones.iter().position(|&(stone, _)| stone == point);
        self.stones.remove(index.ok_or_else(|| format!("there is no stone on {}", name(point)))?);
        Ok("OK".to_owned())
    }

    fn ms_for_a_move(&self) -> u64 {
        let left = self.left_ms.or((self.match_ms > 0).then_some(self.match_ms));
        // With no limit on the game, some managers still send a `time_left` of 0.
        let left = left.filter(|&left| left > 0 || self.match_ms > 0);
        let ms = left.map_or(self.turn_ms, |left| self.turn_ms.min(left / MOVES_TO_COME));
        (ms - ms / 10).saturating_sub(RESERVE_MS)
    }

    fn reply_to(&mut self, stones: Stones) -> Result<String, String> {
        let position = Position::from(&game(&stones, self.rule)?);
        let limit = match self.most_nodes {
            0 => Limit::Ms(self.ms_for_a_move()),
            nodes => Limit::Nodes(nodes),
        };
        let began = std::time::Instant::now();
        let point = self.engine.ask(&Move { position, limit, seed: 0 })?.best;
        // Not every manager says how much time is left.
        let left = self.left_ms.or((self.match_ms > 0).then_some(self.match_ms));
        self.left_ms = left.map(|left| left.saturating_sub(began.elapsed().as_millis() as u64));
        self.stones = with(stones, point, Owner::Engine)?;
        Ok(name(point))
    }
}

/// The protocol names no colours. The engine is Black unless the opponent has more stones.
fn game(stones: &Stones, rule: Rule) -> Result<Game, String> {
    let own = stones.iter().filter(|&&(_, owner)| owner == Owner::Engine).count();
    let engine = if 2 * own < stones.len() { Color::White } else { Color::Black };
    // The last two stones are given as moves where they can be, since they guide the search.
    let game_with = |moves: usize| {
        let (placed, played) = stones.split_at(stones.len().checked_sub(moves)?);
        let color = |owner| if owner == Owner::Engine { engine } else { !engine };
        let mut setup = Setup::EMPTY;
        placed.iter().for_each(|&(point, owner)| setup.put(point, Some(color(owner))));
        setup.turn = if moves.is_multiple_of(2) { engine } else { !engine };
        let mut game = Game::new(setup, rule).ok()?;
        played.iter().all(|&(point, owner)| game.play(point) == Ok(color(owner))).then_some(game)
    };
    let game = [2, 1, 0].into_iter().find_map(game_with).ok_or("both sides have five in a row")?;
    match game.position().turn() {
        Some(turn) if turn != engine => Err("every empty point is forbidden".to_owned()),
        _ => Ok(game),
    }
}

fn with(mut stones: Stones, point: Point, owner: Owner) -> Result<Stones, String> {
    if stones.iter().any(|&(stone, _)| stone == point) {
        return Err(format!("{} is taken", name(point)));
    }
    stones.push((point, owner));
    Ok(stones)
}

fn with_listed(stones: Stones, line: &str) -> Result<Stones, String> {
    match line.rsplit_once(',').map(|(place, owner)| (place, owner.trim())) {
        Some((place, "1")) => with(stones, point(place)?, Owner::Engine),
        Some((place, "2")) => with(stones, point(place)?, Owner::Opponent),
        _ => Err(format!("\"{line}\" is not x,y,1 or x,y,2")),
    }
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}

fn point(text: &str) -> Result<Point, String> {
    let point = match numbers(text).as_deref() {
        Some(&[x, y]) => Point::at(x, y),
        _ => None,
    };
    point.ok_or_else(|| format!("\"{}\" is not a point from 0,0 to 14,14", text.trim()))
}

fn name(point: Point) -> String {
    let (x, y) = SIZE.xy(point.index());
    format!("{x},{y}")
}
