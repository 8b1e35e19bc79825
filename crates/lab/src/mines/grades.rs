//! Deals of each grade: how fast they come, and that each needs just that grade.

use super::grader::{self, Grade};
use crate::engine::Engine;
use crate::player::Player;
use crate::times::Times;
use anyhow::{Result, bail, ensure};
use hanpan_protocol::Xy;
use hanpan_protocol::mines::{Deal, Logic};
use hanpan_rules::Size;
use hanpan_rules::mines::{Mode, Spec};

/// How often a Classic preset of grade 2 or 3 must need that step.
const SEVERAL: usize = 3;
/// A graded cave is slow to deal, so only one is tried for so many Classic boards.
const BOARDS_PER_CAVE: u64 = 20;

pub(super) fn run(count: u64, player: &mut Player) -> Result<()> {
    for mode in Mode::BOTH {
        let count = if mode == Mode::Cave { count.div_ceil(BOARDS_PER_CAVE) } else { count };
        for (spec, logic) in
            mode.presets().into_iter().flat_map(|it| Logic::ALL.map(|logic| (it, logic)))
        {
            let mut times = Times::default();
            let steps = deal(mode, spec, logic, count, player, &mut times)?;
            let several = steps.iter().filter(|&&steps| steps >= SEVERAL).count();
            let board = format!("{} {}/{}", mode.name(), spec.size(), spec.mines());
            let confirmed = format!("{count} confirmed, {several} with {SEVERAL} steps or more");
            println!("{board}, logic {}: {confirmed}; {times}", logic.number());
            let must_have_several = mode == Mode::Classic && logic > Logic::One;
            ensure!(!must_have_several || several == steps.len(), "some have too few steps");
        }
    }
    Ok(())
}

/// Checks so many deals from random first cells. Returns how often each needs the grade's step.
fn deal(
    mode: Mode,
    spec: Spec,
    logic: Logic,
    count: u64,
    engine: &mut dyn Engine,
    times: &mut Times,
) -> Result<Vec<usize>> {
    let steps = |seed| {
        let first = fastrand::Rng::with_seed(seed).usize(..spec.size().cells());
        let request = request(mode, spec, logic, first, seed);
        let field = times.of(|| engine.ask(&request))?.field;
        ensure!(field.spec() == spec, "the wrong board for {request:?}");
        match grader::grade(&field, mode, first) {
            Some(Grade { logic: found, steps }) if found == logic => Ok(steps),
            found => bail!("{request:?} has the grade {found:?}"),
        }
    };
    (0..count).map(steps).collect()
}

fn request(mode: Mode, spec: Spec, logic: Logic, first: usize, seed: u64) -> Deal {
    let size @ Size { width, height } = spec.size();
    let (first, logic) = (Xy::of(size, first), Some(logic));
    Deal { width, height, mines: spec.mines(), first, mode, logic, seed }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hanpan_rules::mines::Field;

    fn steps(mode: Mode, spec: Spec, logic: Logic, count: u64) -> Vec<usize> {
        let mut engine = hanpan_ai::Engine::default();
        deal(mode, spec, logic, count, &mut engine, &mut Times::default()).unwrap()
    }

    #[test]
    fn classic_deals_have_their_grade_and_need_its_step_several_times() {
        let custom = Spec::new(Size::new(7, 12), 22).unwrap();
        for spec in Mode::Classic.presets().into_iter().chain([custom]) {
            for logic in Logic::ALL {
                let steps = steps(Mode::Classic, spec, logic, 6);
                assert!(logic == Logic::One || steps.iter().all(|&it| it >= SEVERAL), "{steps:?}");
            }
        }
    }

    #[test]
    fn caves_have_their_grade() {
        for logic in Logic::ALL {
            assert_eq!(steps(Mode::Cave, Mode::Cave.presets()[0], logic, 3).len(), 3);
        }
    }

    #[test]
    fn a_small_board_gets_the_most_steps_that_it_has_room_for_or_no_deal() {
        let engine: &mut dyn Engine = &mut hanpan_ai::Engine::default();
        for (width, height, mines, first) in
            [(3, 3, 2, 0), (3, 3, 4, 1), (4, 2, 2, 0), (9, 1, 2, 4), (4, 4, 3, 0), (5, 3, 4, 5)]
        {
            let spec = Spec::new(Size::new(width, height), mines).unwrap();
            let has_room_for_a_zero = mines + spec.size().around(first).count() < width * height;
            let grades: Vec<Grade> = (0u32..1 << (width * height))
                .filter(|bits| bits.count_ones() as usize == mines)
                .map(|bits| Field::new(spec.size(), &|cell| bits >> cell & 1 == 1).unwrap())
                .filter(|field| !has_room_for_a_zero || field.number(first) == 0)
                .filter_map(|field| grader::grade(&field, Mode::Classic, first))
                .collect();
            for logic in Logic::ALL {
                let most = if logic == Logic::One { 0 } else { SEVERAL };
                let capped = |grade: &Grade| (grade.logic, grade.steps.min(most));
                let best = grades.iter().filter(|it| it.logic == logic).map(capped).max();
                let dealt = engine.ask(&request(Mode::Classic, spec, logic, first, 1)).ok();
                let grade = dealt.map(|it| grader::grade(&it.field, Mode::Classic, first).unwrap());
                assert_eq!(grade.as_ref().map(capped), best, "{spec:?} {logic:?}");
            }
        }
    }
}
