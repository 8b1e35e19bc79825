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
}

impl Engine {
    /// The game whose weights a request needs, if they have not been loaded.
    pub fn lacks(&self, line: &str) -> Option<Game> {
        let request = hanpan_protocol::parse(line).1.ok()?;
        let is_lacking = match (request.game?, request.op) {
            (Game::Reversi, Op::Move | Op::Solve | Op::Analyse) => self.reversi.is_none(),
            (Game::Omok, Op::Move | Op::Analyse) => self.omok.is_none(),
            _ => false,
        };
        request.game.filter(|_| is_lacking)
    }

    /// Takes a game's weights file.
    pub fn load(&mut self, game: Game, weights: &[u8]) -> Result<(), Error> {
        let refuse =
            |why: weights_file::WeightsError| Error::new(ErrorKind::NoWeights, &why.to_string());
        match game {
            Game::Reversi => self.reversi = Some(reversi::Engine::new(weights).map_err(refuse)?),
            Game::Omok => self.omok = Some(omok::Engine::new(weights).map_err(refuse)?),
            _ => {
                return Err(Error::new(
                    ErrorKind::BadRequest,
                    &format!("{} has no weights", game.name()),
                ));
            }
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
            (Game::Reversi, Op::Opening) => Ok(reversi::opening(request)),
            (Game::Reversi, Op::Move) => reversi?.best_move(request, elapsed),
            (Game::Reversi, Op::Analyse) => reversi?.analyse(request, elapsed),
            (Game::Reversi, Op::Solve) => reversi?.solve(request, elapsed),
            (Game::Omok, Op::Read) => omok::read(request),
            (Game::Omok, Op::Opening) => omok::opening(request),
            (Game::Omok, Op::Move) => omok?.best_move(request, elapsed),
            (Game::Omok, Op::Analyse) => omok?.analyse(request, elapsed),
            (Game::Mines, Op::Read) => mines::read(request),
            (Game::Mines, Op::Deal) => mines::deal(request),
            (Game::Mines, Op::Odds) => mines::odds(request),
            (Game::Mines, Op::Move) => mines::best_move(request),
            (Game::Slide, Op::Read) => slide::read(request),
            (Game::Slide, Op::Solve) => slide::solve(&mut self.slide, request, elapsed),
            (game, op) => {
                let message = format!("{} has no op \"{}\"", game.name(), op.name());
                Err(Error::new(ErrorKind::BadRequest, &message))
            }
        }
    }
}
