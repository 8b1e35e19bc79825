use hanpan_protocol::{Ask, Game, read_answer, write_request};
use std::io;
use std::time::Instant;

/// A file of the engine's, with the name that it is loaded under.
macro_rules! data {
    ($name:literal, $extension:literal) => {
        ($name, include_bytes!(concat!("../../ai/data/", $name, ".", $extension)))
    };
}

const FILES: &[(&str, &[u8])] = &[
    data!("reversi", "weights"),
    data!("reversi-openings", "txt"),
    data!("reversi-problems-1", "txt"),
    data!("reversi-problems-2", "txt"),
    data!("reversi-problems-3", "txt"),
    data!("reversi-problems-4", "txt"),
    data!("reversi-problems-5", "txt"),
    data!("omok", "weights"),
    data!("omok-openings", "txt"),
    data!("omok-problems-1", "txt"),
    data!("omok-problems-2", "txt"),
    data!("omok-problems-3", "txt"),
    data!("omok-problems-4", "txt"),
    data!("omok-problems-5", "txt"),
];

/// The engine with its weights and a clock.
pub(crate) struct Engine {
    engine: hanpan_ai::Engine,
    started: Instant,
}

impl Engine {
    pub(crate) fn new(games: &[Game]) -> io::Result<Engine> {
        let mut engine = hanpan_ai::Engine::default();
        for (file, bytes) in FILES {
            if games.iter().any(|game| file.starts_with(game.name())) {
                engine.load(file, bytes).map_err(io::Error::other)?;
            }
        }
        Ok(Engine { engine, started: Instant::now() })
    }

    pub(crate) fn answer(&mut self, line: &str) -> String {
        self.engine.answer(line, &|| self.started.elapsed().as_secs_f64() * 1000.0)
    }

    /// The answer, or the message of its failure.
    pub(crate) fn ask<A: Ask>(&mut self, ask: &A) -> Result<A::Answer, String> {
        read_answer::<A>(&self.answer(&write_request(0, ask))).map_err(|failure| failure.message)
    }
}
