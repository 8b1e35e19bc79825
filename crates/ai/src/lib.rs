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

use hanpan_protocol::mines::{Dealt, Position};
use hanpan_protocol::{Error, ErrorKind, Failure, Game, Incoming, Op};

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
        let request = Incoming::parse(line).1.ok()?;
        let (file, is_loaded) = match (request.game?, request.op) {
            (Game::Reversi, Op::Opening) => ("reversi-openings", !self.reversi_openings.is_empty()),
            (Game::Omok, Op::Opening) => ("omok-openings", !self.omok_openings.is_empty()),
            (game, op) if !needs_weights(game, op) => return None,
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
        let (id, request) = Incoming::parse(line);
        id.reply(request.and_then(|request| {
            self.serve(&request, &|| now() - began)
                .map_err(|failure| first_failure(&request, failure))
        }))
    }

    /// The answer, as a JSON object.
    fn serve(&mut self, request: &Incoming, elapsed: &dyn Fn() -> f64) -> Result<String, Failure> {
        if request.op == Op::Recognise {
            return request.answer(records::recognise);
        }
        let game = request.required_game()?;
        let no_weights = || {
            Failure::new(
                ErrorKind::NoWeights,
                format!("the {} weights are not loaded", game.name()),
            )
        };
        let reversi = self.reversi.as_mut().ok_or_else(no_weights);
        let omok = self.omok.as_mut().ok_or_else(no_weights);
        match (game, request.op) {
            (Game::Reversi, Op::Read) => request.answer(reversi::read),
            (Game::Reversi, Op::Opening) => {
                request.answer(|ask| reversi::opening(&self.reversi_openings, ask))
            }
            (Game::Reversi, _) if needs_weights(game, request.op) => {
                reversi?.serve(request, elapsed)
            }
            (Game::Omok, Op::Read) => request.answer(omok::read),
            (Game::Omok, Op::Opening) => {
                request.answer(|ask| omok::opening(&self.omok_openings, ask))
            }
            (Game::Omok, _) if needs_weights(game, request.op) => omok?.serve(request, elapsed),
            (Game::Mines, _) => mines::serve(request),
            (Game::Slide, _) => slide::serve(&mut self.slide, request, elapsed),
            _ => Err(request.no_such_op()),
        }
    }
}

fn needs_weights(game: Game, op: Op) -> bool {
    match op {
        Op::Move | Op::Analyse | Op::Hint | Op::Judge | Op::Scores => {
            matches!(game, Game::Reversi | Game::Omok)
        }
        Op::Solve => game == Game::Reversi,
        _ => false,
    }
}

/// What is wrong with a position is reported before what is wrong with the other fields.
fn first_failure(request: &Incoming, failure: Failure) -> Failure {
    let check_position = || match (request.game, request.op) {
        (Some(Game::Reversi), Op::Move | Op::Analyse | Op::Judge) => {
            reversi::in_play(&request.read()?).map(drop)
        }
        (Some(Game::Omok), Op::Move | Op::Analyse | Op::Judge) => {
            omok::in_play(&request.read()?).map(drop)
        }
        (Some(Game::Mines), Op::Hint | Op::Judge) => {
            let (record, mode) = (request.read()?, request.read()?);
            mines::in_play(&Position { record, mode, deal: Dealt::Done }).map(drop)
        }
        (Some(Game::Slide), Op::Judge) => slide::in_play(&request.read()?).map(drop),
        _ => Ok(()),
    };
    match failure.kind {
        ErrorKind::BadRequest | ErrorKind::IllegalMove => check_position().err().unwrap_or(failure),
        _ => failure,
    }
}
