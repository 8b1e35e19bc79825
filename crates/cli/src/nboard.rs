//! The NBoard protocol, version 2. Unlike a record, it states every pass.

use crate::Engine;
use hanpan_protocol::reversi::{Analyse, Candidate};
use hanpan_protocol::{Limit, Ply, Record};
use hanpan_rules::record::Source;
use hanpan_rules::reversi::{self, Game, Position, Setup, Square};

const DEFAULT_DEPTH: u32 = 12;
/// A solve this many squares from the end takes about as long as a search to the set depth.
const SOLVED_BEYOND_DEPTH: u32 = 6;

pub(crate) struct Session {
    engine: Engine,
    /// Its side to move may have to pass.
    setup: Setup,
    depth: u32,
}

impl Session {
    pub(crate) fn new(engine: Engine) -> Session {
        Session { engine, setup: Setup::START, depth: DEFAULT_DEPTH }
    }

    /// The lines to answer with, or `None` to stop. A command that fails changes nothing, and
    /// its cause goes to the GUI's status bar.
    pub(crate) fn obey(&mut self, line: &str) -> Option<Vec<String>> {
        let (command, rest) = first_word(line);
        let replies = match (command, first_word(rest)) {
            ("quit", _) => return None,
            ("nboard", _) => Ok(vec!["set myname Hanpan".to_owned()]),
            ("ping", _) => Ok(vec![format!("pong {rest}").trim_end().to_owned()]),
            ("learn", _) => Ok(vec!["learned".to_owned()]),
            ("set", ("depth", depth)) => {
                count(depth).map(|depth| self.depth = depth).map(|()| Vec::new())
            }
            ("set", ("game", ggf)) => self.set_game(ggf).map(|()| Vec::new()),
            ("move", _) => self.play(rest).map(|()| Vec::new()),
            ("go", _) => self.go(),
            ("hint", _) => count(rest).and_then(|moves| self.hint(moves)),
            _ => Ok(Vec::new()),
        };
        Some(replies.unwrap_or_else(|cause| vec![format!("status {cause}")]))
    }

    fn set_game(&mut self, ggf: &str) -> Result<(), String> {
        let drafts = Source::new(ggf.as_bytes()).and_then(|source| reversi::read(&source));
        let draft = drafts.map_err(|error| error.to_string())?.swap_remove(0);
        let game = Game::replay(&draft).map_err(|error| error.to_string())?;
        let due = game.moves().last().map_or(game.start().turn, |(_, played)| !played.color);
        self.setup = *game.position().setup();
        self.setup.turn = if draft.ends_with_pass() { !due } else { due };
        Ok(())
    }

    fn play(&mut self, written: &str) -> Result<(), String> {
        let name = written.split('/').next().unwrap_or("").trim();
        let (mover, mut position) = (self.setup.turn, Position::from(self.setup));
        if name.eq_ignore_ascii_case("pa") || name.eq_ignore_ascii_case("pass") {
            if position.turn() == Some(mover) {
                return Err(format!("{} has a move, and cannot pass", mover.name()));
            }
            self.setup.turn = !mover;
            return Ok(());
        }
        let square = name.parse().map_err(|error| format!("{error}"))?;
        let played =
            position.play(square).map_err(|why| format!("\"{name}\" is illegal: {why}"))?;
        self.setup = *position.setup();
        self.setup.turn = !played.color;
        Ok(())
    }

    fn analyse(&mut self, count: u32) -> Result<Vec<Candidate>, String> {
        let board = self.setup.board();
        let empties = board.matches('-').count() as u32;
        let depth = if empties <= self.depth + SOLVED_BEYOND_DEPTH.min(self.depth) {
            64
        } else {
            self.depth
        };
        let record = Record::new(format!("{board} {}", self.setup.turn.name()));
        let analyse =
            Analyse { record, limit: Limit::Depth(depth), seed: 0, count: count as usize };
        Ok(self.engine.ask(&analyse)?.moves)
    }

    fn go(&mut self) -> Result<Vec<String>, String> {
        Ok(self.analyse(1)?.iter().map(|best| format!("=== {}", move_name(best.first))).collect())
    }

    fn hint(&mut self, count: u32) -> Result<Vec<String>, String> {
        let depth = self.depth.to_string();
        let line = |found: &Candidate| {
            let moves: String = found.line.iter().copied().map(move_name).collect();
            let depth = if found.exact { "100%" } else { &depth };
            format!("search {moves} {} 0 {depth}", found.score)
        };
        Ok(self.analyse(count)?.iter().map(line).collect())
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim())
}

fn count(text: &str) -> Result<u32, String> {
    let number = text.parse().ok().filter(|&number: &u64| number > 0);
    number
        .map(|number| number.min(64) as u32)
        .ok_or_else(|| format!("\"{text}\" is not a number from 1"))
}

fn move_name(ply: Ply<Square>) -> String {
    ply.cell().map_or("pa".to_owned(), |square| square.to_string())
}
