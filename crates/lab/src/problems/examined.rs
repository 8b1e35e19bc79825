//! What the checks need to know of each game.

use super::{Banked, Entry, rating};
use crate::engine::{self, Engine};
use crate::honesty;
use anyhow::{Context, Result, ensure};
use hanpan_protocol::Ply;
use hanpan_protocol::coach::{Mines, Omok, Reversi, Slide};
use hanpan_protocol::mines::Action;
use hanpan_protocol::problem::{Problem, RATINGS, Taught};
use hanpan_protocol::slide::Slides;
use hanpan_rules::Direction;
use hanpan_rules::omok::Point;
use hanpan_rules::reversi::Square;
use std::collections::BTreeSet;

/// Of a game whose problems are made on the device.
const PROBLEMS_TO_MAKE: u64 = 1005;

pub(super) trait Examined: Taught<Start: Sync, Theme: Sync, Played: Sync> + Sized {
    /// One in so many of the bank that ships, or of as many new ones as a check takes.
    fn problems(every: usize, engine: &mut dyn Engine) -> Result<Vec<Entry<Self>>> {
        let ratings = RATINGS.step_by(10).cycle().zip(0..PROBLEMS_TO_MAKE).step_by(every);
        let make = |(rating, seed)| {
            let answer =
                engine.ask(&Problem::<Self> { rating, seed, theme: None, seen: String::new() })?;
            let answers = answer.answers.into_iter().map(Self::played).collect::<Result<_>>()?;
            Ok(Entry { problem: answer.problem, answers })
        };
        ratings.map(make).collect()
    }

    fn played(best: Self::Move) -> Result<Self::Played>;

    fn replies(_: Vec<Self::Cell>) -> Vec<Self::Played> {
        Vec::new()
    }

    /// Whether it stands for several answers at once.
    fn is_shorthand(_: &Self::Played) -> bool {
        false
    }

    /// Checks that the answers are right and that no other move is, without the referee or the coach.
    fn confirm(entry: &Entry<Self>, engine: &mut dyn Engine) -> Result<()>;

    /// How often it is solved in tries that its rating does not rest on. `None` if it was used for fitting.
    fn share_solved(entry: &Entry<Self>, engine: &mut dyn Engine) -> Result<Option<f64>>;
}

/// No two of its positions may be copies.
fn bank<G: Banked>(every: usize) -> Result<Vec<Entry<G>>> {
    let (mut entries, mut known) = (Vec::new(), BTreeSet::new());
    for piece in 1..=super::PIECES {
        let bytes = engine::data(&format!("{}-problems-{piece}", G::GAME.name()))?;
        for line in String::from_utf8(bytes)?.lines() {
            let entry: Entry<G> = line.parse()?;
            ensure!(known.insert(G::canonical(&entry.problem.start)), "{line} is a copy");
            entries.push(entry);
        }
    }
    Ok(entries.into_iter().step_by(every).collect())
}

impl Examined for Reversi {
    fn problems(every: usize, _: &mut dyn Engine) -> Result<Vec<Entry<Self>>> {
        bank(every)
    }

    fn played(best: Ply<Square>) -> Result<Square> {
        best.cell().context("a needless pass")
    }

    fn replies(squares: Vec<Square>) -> Vec<Square> {
        squares
    }

    fn confirm(Entry { problem, answers }: &Entry<Self>, engine: &mut dyn Engine) -> Result<()> {
        honesty::reversi_answers::confirm(&problem.start.0.into(), problem.theme, answers, engine)
    }

    fn share_solved(entry: &Entry<Self>, engine: &mut dyn Engine) -> Result<Option<f64>> {
        rating::share_solved_if_held_out(entry, engine)
    }
}

impl Examined for Omok {
    fn problems(every: usize, _: &mut dyn Engine) -> Result<Vec<Entry<Self>>> {
        bank(every)
    }

    fn played(best: Ply<Point>) -> Result<Point> {
        best.cell().context("a pass")
    }

    fn replies(points: Vec<Point>) -> Vec<Point> {
        points
    }

    fn confirm(Entry { problem, answers }: &Entry<Self>, engine: &mut dyn Engine) -> Result<()> {
        honesty::omok_answers::confirm(problem.start.0.position(), problem.theme, answers, engine)
    }

    fn share_solved(entry: &Entry<Self>, engine: &mut dyn Engine) -> Result<Option<f64>> {
        rating::share_solved_if_held_out(entry, engine)
    }
}

impl Examined for Mines {
    fn played(action: Action) -> Result<Action> {
        Ok(action)
    }

    fn is_shorthand(action: &Action) -> bool {
        matches!(action, Action::Chord(_))
    }

    fn confirm(Entry { problem, answers }: &Entry<Self>, _: &mut dyn Engine) -> Result<()> {
        honesty::mines_answers::confirm(&problem.start.0, problem.theme, answers)
    }

    /// By players who take from one to five numbers together.
    fn share_solved(
        Entry { problem, answers }: &Entry<Self>,
        _: &mut dyn Engine,
    ) -> Result<Option<f64>> {
        let chance = |numbers| honesty::mines_answers::chance(&problem.start.0, answers, numbers);
        Ok(Some((1..=5).map(chance).sum::<f64>() / 5.0))
    }
}

impl Examined for Slide {
    fn played(way: Direction) -> Result<Slides> {
        Ok(Slides(vec![way]))
    }

    fn confirm(Entry { problem, answers }: &Entry<Self>, _: &mut dyn Engine) -> Result<()> {
        honesty::slide_answers::confirm(&problem.start.0, problem.theme, answers)
    }

    /// By players who look from one to eight moves ahead.
    fn share_solved(
        Entry { problem, .. }: &Entry<Self>,
        _: &mut dyn Engine,
    ) -> Result<Option<f64>> {
        let solves =
            |depth| honesty::slide_answers::is_solved_by(&problem.start.0, problem.theme, depth);
        let solved = (1..=8).map(|depth| solves(depth).map(f64::from));
        Ok(Some(solved.sum::<Result<f64>>()? / 8.0))
    }
}
