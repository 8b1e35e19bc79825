//! Deals of every preset: how fast they come, how they look, and that none needs a guess.
//! And how soon hopeless ones are refused.

use super::{checker, grades};
use crate::engine::Engine;
use crate::player::Player;
use crate::times::Times;
use anyhow::{Result, ensure};
use hanpan_protocol::mines::Deal;
use hanpan_protocol::{Game, Xy};
use hanpan_rules::Size;
use hanpan_rules::mines::{Board, Mode, Spec};

/// The first is the measure of the rest, each of which spends its time on something else.
const HOPELESS: [(Mode, usize, usize, usize); 8] = [
    (Mode::Classic, 30, 30, 700),
    (Mode::Classic, 50, 50, 1125),
    (Mode::Classic, 50, 50, 2425),
    (Mode::Classic, 1, 50, 22),
    (Mode::Cave, 50, 50, 125),
    (Mode::Cave, 50, 50, 2488),
    (Mode::Cave, 50, 50, 2499),
    (Mode::Classic, 3, 3, 1),
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine's command
    engine: String,
    /// How many of each
    #[arg(long, default_value_t = 1000)]
    count: u64,
    /// Deals each grade of logic instead, and checks the grade
    #[arg(long)]
    graded: bool,
}

pub(crate) fn run(Options { engine, count, graded }: &Options) -> Result<()> {
    let mut player = Player::start(engine, Game::Mines)?;
    if *graded {
        return grades::run(*count, &mut player);
    }
    for (mode, spec) in boards() {
        let mut times = Times::default();
        let buried = deal(mode, spec, *count, &mut player, &mut times)?;
        let (mode, size, mines) = (mode.name(), spec.size(), spec.mines());
        println!(
            "{mode} {size}/{mines}: {count} fair; {times}; {:.1}% of mines buried",
            100.0 * buried
        );
    }
    for (mode, width, height, mines) in HOPELESS {
        let request = Deal {
            width,
            height,
            mines,
            first: Xy(width / 2, height / 2),
            mode,
            logic: None,
            seed: 0,
        };
        let mut times = Times::default();
        for _ in 0..5 {
            ensure!(times.of(|| player.ask(&request)).is_err(), "{request:?} was dealt");
        }
        println!("{} {width}x{height}/{mines}: refused; {times}", mode.name());
    }
    Ok(())
}

/// The presets, and Cave's hardest under the classic rule.
fn boards() -> impl Iterator<Item = (Mode, Spec)> {
    let presets = Mode::BOTH.into_iter().flat_map(|mode| mode.presets().map(|spec| (mode, spec)));
    presets.chain([(Mode::Classic, Mode::Cave.presets()[2])])
}

/// Checks so many deals from random first cells. Returns the share of mines with no safe neighbour.
fn deal(
    mode: Mode,
    spec: Spec,
    count: u64,
    engine: &mut dyn Engine,
    times: &mut Times,
) -> Result<f64> {
    let (size @ Size { width, height }, mut buried) = (spec.size(), 0);
    for seed in 0..count {
        let first = fastrand::Rng::with_seed(seed).usize(..size.cells());
        let request = Deal {
            width,
            height,
            mines: spec.mines(),
            first: Xy::of(size, first),
            mode,
            logic: None,
            seed,
        };
        let field = times.of(|| engine.ask(&request))?.field;
        ensure!(field.spec() == spec, "the wrong board for {request:?}");
        ensure!(checker::needs_no_guess(&field, mode, first), "a guess is needed in {request:?}");
        let opened = Board::dealt(field.clone(), mode).open(first)?;
        let safe = size.cells() - spec.mines();
        let opens_well = match mode {
            Mode::Classic => field.number(first) == 0,
            Mode::Cave => 10 * opened >= safe && 3 * opened <= 2 * safe,
        };
        ensure!(opens_well, "the first click opens {opened} cells in {request:?}");
        let is_buried =
            |&cell: &usize| size.around(cell).chain([cell]).all(|near| field.is_mine(near));
        buried += (0..size.cells()).filter(is_buried).count();
    }
    Ok(buried as f64 / (count as usize * spec.mines()) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deals_need_no_guess_and_have_no_slabs() {
        let mut engine = hanpan_ai::Engine::default();
        let custom =
            [(Mode::Classic, 1, 30, 4), (Mode::Classic, 50, 50, 500), (Mode::Cave, 12, 7, 22)].map(
                |(mode, width, height, mines)| {
                    (mode, Spec::new(Size::new(width, height), mines).unwrap())
                },
            );
        for (mode, spec) in boards().chain(custom) {
            let buried = deal(
                mode,
                spec,
                4000 / spec.size().cells() as u64,
                &mut engine,
                &mut Times::default(),
            )
            .unwrap();
            assert!(buried < 0.05 || spec.size().width == 1, "{buried} on {spec:?}");
        }
    }
}
