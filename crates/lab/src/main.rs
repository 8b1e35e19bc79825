//! Training, matches and benchmarks.

mod checkpoint;
mod contest;
mod gomocup;
mod matches;
mod omok;
mod player;
mod process;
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
    /// Trains omok's weights by self-play. Run again, it goes on from its last checkpoint.
    TrainOmok(omok::train::Options),
    /// Prints balanced omok openings for each rule, as an engine judges them.
    OmokOpenings(omok::openings::Options),
    /// Plays two engines against each other, each opening once with either colour.
    Match(matches::Options),
    /// Solves the reversi positions of an OBF file, checks the scores, and times the engine.
    Solve(reversi::solve::Options),
    /// Has an engine find forced wins in omok, and play them out against another.
    Wins(omok::wins::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::TrainReversi(options) => reversi::train::run(&options),
        Command::ReversiOpenings(options) => reversi::openings::run(&options),
        Command::TrainOmok(options) => omok::train::run(&options),
        Command::OmokOpenings(options) => omok::openings::run(&options),
        Command::Wins(options) => omok::wins::run(&options),
        Command::Match(options) => matches::run(&options),
        Command::Solve(options) => reversi::solve::run(&options),
    }
}
