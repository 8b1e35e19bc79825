//! Training, matches and benchmarks.

mod player;
mod reversi;
mod score;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Trains reversi's weights by self-play. Run again, it goes on from its last checkpoint.
    TrainReversi(reversi::train::Options),
    /// Prints balanced reversi openings of eight moves, as an engine judges them.
    ReversiOpenings(reversi::openings::Options),
    /// Plays two engines against each other, each opening once with either colour.
    Match(reversi::matches::Options),
    /// Solves the reversi positions of an OBF file, checks the scores, and times the engine.
    Solve(reversi::solve::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::TrainReversi(options) => reversi::train::run(&options),
        Command::ReversiOpenings(options) => reversi::openings::run(&options),
        Command::Match(options) => reversi::matches::run(&options),
        Command::Solve(options) => reversi::solve::run(&options),
    }
}
