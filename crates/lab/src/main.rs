//! Training, matches and benchmarks.

mod checkpoint;
mod contest;
mod daily;
mod engine;
mod gomocup;
mod honesty;
mod matches;
mod mines;
mod omok;
mod player;
mod problems;
mod process;
mod reversi;
mod score;
mod slide;
mod times;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Trains reversi's weights by self-play. Run again, it goes on from its last checkpoint.
    TrainReversi(reversi::train::Options),
    /// Learns new reversi weights from the games and opinions of a teacher.
    RetrainReversi(reversi::retrain::Options),
    /// Prints balanced reversi openings of eight moves, as an engine judges them.
    ReversiOpenings(reversi::openings::Options),
    /// Plays omok against itself, for games to learn from. Run again, it goes on where it stopped.
    OmokGames(omok::games::Options),
    /// Trains omok's weights on such games.
    TrainOmok(omok::train::Options),
    /// Prints balanced omok openings for each rule, as an engine judges them.
    OmokOpenings(omok::openings::Options),
    /// Prints the daily challenges of a game, each proven.
    Daily(daily::Options),
    /// Makes a bank of problems. Run again, it goes on from its last checkpoint.
    Problems(problems::find::Options),
    /// Confirms the answers of a game's problems, and that the harder ones are solved less often.
    CheckProblems(problems::check::Options),
    /// Checks every claim of the coach's on seeded positions, and counts the kinds of reason.
    Honesty(honesty::Options),
    /// Plays two engines against each other, each opening once with either colour.
    Match(matches::Options),
    /// Plays Swap2 between the engine and a copy of it that makes the opening's decisions at random.
    Swap2(omok::swap2::Options),
    /// Solves the reversi positions of an OBF file, checks the scores, and times the engine.
    Solve(reversi::solve::Options),
    /// Has an engine find forced wins in omok, and play them out against another.
    Wins(omok::wins::Options),
    /// Times minesweeper deals, and checks that none needs a guess.
    Deals(mines::deals::Options),
    /// Times an engine on minesweeper positions whose odds are known.
    Odds(mines::odds::Options),
    /// Follows an engine's moves on random 30x16 boards with 99 mines.
    Sweep(mines::sweep::Options),
    /// Times an engine on sliding puzzles, and checks its solutions.
    Slides(slide::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::TrainReversi(options) => reversi::train::run(&options),
        Command::RetrainReversi(options) => reversi::retrain::run(&options),
        Command::ReversiOpenings(options) => reversi::openings::run(&options),
        Command::OmokGames(options) => omok::games::run(&options),
        Command::TrainOmok(options) => omok::train::run(&options),
        Command::OmokOpenings(options) => omok::openings::run(&options),
        Command::Daily(options) => daily::run(&options),
        Command::Problems(options) => problems::find::run(&options),
        Command::CheckProblems(options) => problems::check::run(&options),
        Command::Honesty(options) => honesty::run(&options),
        Command::Wins(options) => omok::wins::run(&options),
        Command::Deals(options) => mines::deals::run(&options),
        Command::Odds(options) => mines::odds::run(&options),
        Command::Sweep(options) => mines::sweep::run(&options),
        Command::Slides(options) => slide::run(&options),
        Command::Match(options) => matches::run(&options),
        Command::Swap2(options) => omok::swap2::run(&options),
        Command::Solve(options) => reversi::solve::run(&options),
    }
}
