//! Confirms the answers of an omok problem. A win is proven against every reply, and so is the loss
//! after each wrong defence. What cannot be proven must hold by a wide margin in two searches.

use super::{
    AXES, Prover, after, as_turn_of, check_win, fives, is_decisive, line_through, makes_five,
};
use crate::engine::Engine;
use crate::honesty::are_same;
use anyhow::{Context, Result, ensure};
use hanpan_protocol::Limit;
use hanpan_protocol::coach::{Judge, Omok};
use hanpan_protocol::omok::{Aim, Analyse, Candidate, Theme};
use hanpan_rules::omok::{Game, Point, Position, SIZE};

const NODES: [u64; 2] = [8_000, 40_000];
/// A lead that is larger may be a win that the search has yet to see.
const UNDECIDED: i32 = 600;
const WIDE_MARGIN: i32 = 150;

pub(crate) fn confirm(
    position: &Position,
    theme: Theme,
    answers: &[Point],
    engine: &mut dyn Engine,
) -> Result<()> {
    ensure!(!answers.is_empty(), "it has no answer");
    let own_fives = fives(position, position.setup().turn);
    if !own_fives.is_empty() {
        ensure!(theme.aim() == Aim::Win && are_same(&own_fives, answers), "it passes up a five");
        return Ok(());
    }
    let game = Game::new(position.setup().clone(), position.rule())?;
    for nodes in NODES {
        let (limit, count) = (Limit::Nodes(nodes), answers.len() + 1);
        let all = engine.ask(&Analyse { position: (&game).into(), limit, seed: 0, count })?.moves;
        let (right, wrong): (Vec<&Candidate>, Vec<_>) =
            all.iter().partition(|each| answers.contains(&each.first));
        let least = right.iter().map(|it| it.score).min().filter(|_| right.len() == answers.len());
        let rival = wrong.first().context("there is nothing to choose")?;
        let stands_out = match theme.aim() {
            Aim::Win => rival.score < UNDECIDED,
            Aim::Defend => least.is_some_and(|least| least > -UNDECIDED),
            Aim::Develop => least.is_some_and(|least| least - rival.score >= WIDE_MARGIN),
        };
        ensure!(stands_out, "the answers do not stand out from {} in {nodes} nodes", rival.first);
    }
    match theme.aim() {
        Aim::Win => answers.iter().try_for_each(|&answer| check_win(position, answer, engine)),
        Aim::Defend => prove_the_rest_lose(position, answers, engine),
        Aim::Develop => find_the_rest_worse(&game, answers, engine),
    }
}

/// The coach compares two moves by other searches, and a problem is unclear if those disagree.
fn find_the_rest_worse(game: &Game, answers: &[Point], engine: &mut dyn Engine) -> Result<()> {
    let is_by_a_stone = |point: &Point| {
        let mut around = SIZE.around(point.index()).filter_map(Point::new);
        around.any(|it| game.position().setup().stone(it).is_some())
    };
    for played in Point::all().filter(is_by_a_stone) {
        if !answers.contains(&played) && after(game.position(), played).is_some() {
            let verdict = engine.ask(&Judge::<Omok> { position: game.into(), played })?;
            ensure!(!verdict.grade.is_good(), "the coach finds {played} as good");
        }
    }
    Ok(())
}

fn prove_the_rest_lose(
    position: &Position,
    answers: &[Point],
    engine: &mut dyn Engine,
) -> Result<()> {
    let mover = position.setup().turn;
    let (ends, passed) = (fives(position, !mover), as_turn_of(position, !mover));
    let decisive: Vec<Point> = Point::all().filter(|&at| is_decisive(&passed, at)).collect();
    let mut prover = Prover { engine, won: Default::default() };
    for point in Point::all().filter(|point| !answers.contains(point)) {
        let Some(next) = after(position, point) else { continue };
        let is_four =
            |&axis: &_| line_through(point, axis).any(|at| makes_five(&next, at, axis, mover));
        let is_too_slow = ends.iter().any(|&end| end != point)
            || !AXES.iter().any(is_four) && decisive.iter().any(|&at| is_decisive(&next, at));
        if !is_too_slow {
            prover.prove_any(&next, super::DEEPEST).with_context(|| format!("{point} may hold"))?;
        }
    }
    Ok(())
}
