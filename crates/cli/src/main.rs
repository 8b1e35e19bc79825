//! `hanpan`: the engines on standard input and output, with their weights built in.

mod gomocup;
mod lines;
mod nboard;

use clap::Parser;
use hanpan_protocol::{Ask, Game, read_answer, write_request};
use std::io::{self, ErrorKind};
use std::process::ExitCode;
use std::time::Instant;

const FILES: [(&str, &[u8]); 4] = [
    ("reversi", include_bytes!("../../ai/data/reversi.weights")),
    ("reversi-openings", include_bytes!("../../ai/data/reversi-openings.txt")),
    ("omok", include_bytes!("../../ai/data/omok.weights")),
    ("omok-openings", include_bytes!("../../ai/data/omok-openings.txt")),
];

#[derive(Parser)]
#[command(name = "hanpan", version, about = "Hanpan's engines, on standard input and output")]
enum Command {
    /// Answer the engine protocol: one JSON object a line, such as
    /// {"game":"reversi","op":"move","text":"f5d6","ms":100}
    Engine,
    /// Play reversi under the NBoard protocol
    Nboard,
    /// Play omok under the Gomocup protocol
    Gomocup,
}

/// The engine with its weights and a clock.
struct Engine {
    engine: hanpan_ai::Engine,
    started: Instant,
}

impl Engine {
    fn new(games: &[Game]) -> io::Result<Engine> {
        let mut engine = hanpan_ai::Engine::default();
        for (file, bytes) in FILES {
            if games.iter().any(|game| file.starts_with(game.name())) {
                engine.load(file, bytes).map_err(io::Error::other)?;
            }
        }
        Ok(Engine { engine, started: Instant::now() })
    }

    fn answer(&mut self, line: &str) -> String {
        self.engine.answer(line, &|| self.started.elapsed().as_secs_f64() * 1000.0)
    }

    /// The answer, or the message of its failure.
    fn ask<A: Ask>(&mut self, ask: &A) -> Result<A::Answer, String> {
        read_answer::<A>(&self.answer(&write_request(0, ask))).map_err(|failure| failure.message)
    }
}

fn run(command: &Command) -> io::Result<()> {
    match command {
        Command::Engine => {
            let mut engine = Engine::new(&Game::ALL)?;
            lines::serve(|line| Some(vec![engine.answer(line)]))
        }
        Command::Nboard => {
            let mut session = nboard::Session::new(Engine::new(&[Game::Reversi])?);
            lines::serve(|line| session.obey(line))
        }
        Command::Gomocup => {
            let mut session = gomocup::Session::new(Engine::new(&[Game::Omok])?);
            lines::serve(|line| session.obey(line))
        }
    }
}

fn main() -> ExitCode {
    match run(&Command::parse()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("hanpan: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
