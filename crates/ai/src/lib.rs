//! Hanpan's opponents and solvers, behind the engine protocol of `docs/engine.md`.
//!
//! This crate is pure. Its host brings the weights and the clock.
//!
//! ```
//! let mut engine = hanpan_ai::Engine::default();
//! let answer = engine.answer(r#"{"game":"slide","op":"read","text":"1 2/0 3"}"#, &|| 0.0);
//! assert_eq!(answer, r#"{"width":2,"tiles":[1,2,0,3],"solvable":true}"#);
//! ```
#![forbid(unsafe_code)]
// The search's insides are `pub` for the `lab` feature, and reachable only through it.
#![cfg_attr(not(feature = "lab"), allow(unreachable_pub))]

mod budget;
mod mines;
mod omok;
mod records;
mod reversi;
mod slide;
mod weights_file;

#[cfg(feature = "lab")]
#[doc(hidden)]
pub use {omok::lab as omok_lab, reversi::lab as reversi_lab};

use hanpan_protocol::{Answer, Error, ErrorKind, Game, Op, Request};

/// Answers requests. No answer depends on what was asked before.
#[derive(Default)]
pub struct Engine {
    reversi: Option<reversi::Engine>,
    omok: Option<omok::Engine>,
    slide: slide::Solver,
    reversi_openings: String,
    omok_openings: String,
}

impl Engine {
    /// The file that a request needs, if it has not been loaded: a game's weights, by the game's name,
    /// or its list of openings, as `reversi-openings`.
    pub fn lacks(&self, line: &str) -> Option<&'static str> {
        let request = hanpan_protocol::parse(line).1.ok()?;
        let (file, is_loaded) = match (request.game?, request.op) {
            (_, Op::Read | Op::Recognise | Op::Deal | Op::Odds) | (Game::Omok, Op::Solve) => {
                return None;
            }
            (Game::Reversi, Op::Opening) => ("reversi-openings", !self.reversi_openings.is_empty()),
            (Game::Omok, Op::Opening) => ("omok-openings", !self.omok_openings.is_empty()),
            (Game::Reversi, _) => ("reversi", self.reversi.is_some()),
            (Game::Omok, _) => ("omok", self.omok.is_some()),
            _ => return None,
        };
        (!is_loaded).then_some(file)
    }

    /// Takes a file of `data/`, under the name that [`Engine::lacks`] has for it.
    pub fn load(&mut self, file: &str, bytes: &[u8]) -> Result<(), Error> {
        let refuse =
            |why: weights_file::WeightsError| Error::new(ErrorKind::NoWeights, &why.to_string());
        let text = || str::from_utf8(bytes).unwrap_or("").to_owned();
        match file {
            "reversi" => self.reversi = Some(reversi::Engine::new(bytes).map_err(refuse)?),
            "omok" => self.omok = Some(omok::Engine::new(bytes).map_err(refuse)?),
            "reversi-openings" => self.reversi_openings = text(),
            "omok-openings" => self.omok_openings = text(),
            _ => return Err(Error::new(ErrorKind::BadRequest, &format!("{file} has no weights"))),
        }
        Ok(())
    }

    /// Answers one line of JSON with another. `now` is any clock in milliseconds.
    pub fn answer(&mut self, line: &str, now: &dyn Fn() -> f64) -> String {
        let began = now();
        let (id, request) = hanpan_protocol::parse(line);
        let answer = request.and_then(|request| self.serve(&request, &|| now() - began));
        hanpan_protocol::reply(id, answer)
    }

    fn serve(&mut self, request: &Request, elapsed: &dyn Fn() -> f64) -> Result<Answer, Error> {
        if request.op == Op::Recognise {
            return records::recognise(request);
        }
        let game = request.required_game()?;
        let no_weights = || {
            Error::new(ErrorKind::NoWeights, &format!("the {} weights are not loaded", game.name()))
        };
        let reversi = self.reversi.as_mut().ok_or_else(no_weights);
        let omok = self.omok.as_mut().ok_or_else(no_weights);
        match (game, request.op) {
            (Game::Reversi, Op::Read) => reversi::read(request),
            (Game::Reversi, Op::Opening) => {
                records::opening(&self.reversi_openings, "", request.seed)
            }
            (Game::Reversi, Op::Move) => reversi?.best_move(request, elapsed),
            (Game::Reversi, Op::Analyse) => reversi?.analyse(request, elapsed),
            (Game::Reversi, Op::Solve) => reversi?.solve(request, elapsed),
            (Game::Reversi, Op::Hint | Op::Judge | Op::Scores) => reversi?.coach(request),
            (Game::Omok, Op::Read) => omok::read(request),
            (Game::Omok, Op::Opening) => omok::opening(&self.omok_openings, request),
            (Game::Omok, Op::Move) => omok?.best_move(request, elapsed),
            (Game::Omok, Op::Analyse) => omok?.analyse(request, elapsed),
            (Game::Omok, Op::Hint | Op::Judge | Op::Scores) => omok?.coach(request),
            (Game::Mines, Op::Read) => mines::read(request),
            (Game::Mines, Op::Deal) => mines::deal(request),
            (Game::Mines, Op::Odds) => mines::odds(request),
            (Game::Mines, Op::Move) => mines::best_move(request),
            (Game::Mines, Op::Hint | Op::Judge | Op::Scores) => mines::coach(request),
            (Game::Slide, Op::Hint | Op::Judge | Op::Scores) => {
                slide::coach(&mut self.slide, request)
            }
            (Game::Slide, Op::Read) => slide::read(request),
            (Game::Slide, Op::Solve) => slide::solve(&mut self.slide, request, elapsed),
            (game, op) => {
                let message = format!("{} has no op \"{}\"", game.name(), op.name());
                Err(Error::new(ErrorKind::BadRequest, &message))
            }
        }
    }
}
