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
mod files;
mod openings;
mod problems;
mod recognition;
mod records;
mod service;
mod supervision;
mod weights_file;

#[cfg(feature = "lab")]
#[doc(hidden)]
pub use {omok::lab as omok_lab, reversi::lab as reversi_lab};

#[doc(hidden)]
pub use supervision::supervised;

use hanpan_protocol::{Error, ErrorKind, Failure, Game, Incoming, Op};
use service::Service;

/// Declares each game's folder, which has a [`Service`] named as the game's variant of [`Game`].
macro_rules! games {
    ($($game:ident => $folder:ident,)+) => {
        $(mod $folder;)+

        #[derive(Default)]
        struct Services {
            $($folder: $folder::$game,)+
        }

        impl Services {
            fn get(&self, game: Game) -> Option<&dyn Service> {
                match game {
                    $(Game::$game => Some(&self.$folder),)+
                    _ => None,
                }
            }

            fn get_mut(&mut self, game: Game) -> Option<&mut dyn Service> {
                match game {
                    $(Game::$game => Some(&mut self.$folder),)+
                    _ => None,
                }
            }
        }
    };
}

games! {
    Reversi => reversi,
    Omok => omok,
    Mines => mines,
    Slide => slide,
}

/// Answers requests. Only `deepen`, and a search limited by `ms`, depend on what was asked before.
#[derive(Default)]
pub struct Engine {
    services: Services,
}

impl Engine {
    /// A file that a request needs, if one has not been loaded: a game's weights, by the game's name,
    /// its list of openings, as `reversi-openings`, or a piece of its bank, as `reversi-problems-1`.
    pub fn lacks(&self, line: &str) -> Option<&'static str> {
        let request = Incoming::parse(line).1.ok()?;
        self.services.get(request.game?)?.lacks(&request)
    }

    /// Takes a file of `data/`, under the name that [`Engine::lacks`] has for it.
    pub fn load(&mut self, file: &str, bytes: &[u8]) -> Result<(), Error> {
        let refuse =
            |why: weights_file::WeightsError| Error::new(ErrorKind::NoWeights, &why.to_string());
        for game in Game::ALL {
            if let Some(service) = self.services.get_mut(game)
                && service.load(file, bytes).map_err(refuse)?
            {
                return Ok(());
            }
        }
        Err(Error::new(ErrorKind::BadRequest, &format!("{file} has no weights")))
    }

    /// Answers one line of JSON with another. `now` is any clock in milliseconds.
    pub fn answer(&mut self, line: &str, now: &dyn Fn() -> f64) -> String {
        let began = now();
        let (id, request) = Incoming::parse(line);
        id.reply(request.and_then(|request| {
            self.serve(&request, &|| now() - began)
                .map_err(|failure| self.first_failure(&request, failure))
        }))
    }

    /// The answer, as a JSON object.
    fn serve(&mut self, request: &Incoming, elapsed: &dyn Fn() -> f64) -> Result<String, Failure> {
        if request.op == Op::Recognise {
            let recogniser = |game| self.services.get(game)?.recogniser();
            return request.answer(|ask| recognition::recognise(ask, recogniser));
        }
        let service = self.services.get_mut(request.required_game()?);
        service.ok_or_else(|| request.no_such_op())?.serve(request, elapsed)
    }

    /// What is wrong with a position is reported before what is wrong with the other fields.
    fn first_failure(&self, request: &Incoming, failure: Failure) -> Failure {
        match (failure.kind, request.game.and_then(|game| self.services.get(game))) {
            (ErrorKind::BadRequest | ErrorKind::IllegalMove, Some(service)) => {
                service.check_position(request).err().unwrap_or(failure)
            }
            _ => failure,
        }
    }
}
