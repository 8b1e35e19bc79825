//! The computer's decisions under Swap2 and Taraguchi-10.
//!
//! The opponent chooses a colour after its stones, so it places them to leave neither side ahead.
//! There is no book: it searches, and so can answer any opening under any rule.

use super::answers::{Engine, NODES_PER_MS, board};
use super::levels;
use super::root::{self, Goal};
use crate::budget;
use fastrand::Rng;
use hanpan_protocol::omok::{Decide, DecideAnswer};
use hanpan_protocol::{ErrorKind, Failure, Limit};
use hanpan_rules::Color;
use hanpan_rules::omok::opening::{Choice, Decision, OFFERS, Opening, OpeningRule, Stage};
use hanpan_rules::omok::{Game, Point, SIZE};
use std::cmp::Reverse;

/// The nodes that even the lowest level spends, so that its openings are fair to either side.
const LEAST_WORK: u64 = 20_000;
/// Each round of a sieve keeps one point in so many.
const SIEVE_RATIO: usize = 4;
/// A lead that is not worth taking a side for: about 53%.
const SLIGHT_LEAD: i32 = 25;
/// How far from even a stone may leave the game for variety's sake, if it is the last to be placed.
const WHIM: i32 = 15;
/// The same, if a later stone can still make up for it.
const EARLY_WHIM: i32 = 200;
/// The same for Taraguchi's third stone. Further out, Black soon has ten good fifth moves.
const THIRD_STONE_WHIM: i32 = 110;
/// Swap2's first stone keeps so far from the edge that there is room to play around it.
const FIRST_REACH: usize = 4;
/// How far from another stone a second stone, or an offer, is looked for.
const NEAR: usize = 3;

struct Thinker<'a> {
    engine: &'a mut Engine,
    opening: &'a Opening,
    /// The nodes that the decision may have.
    work: u64,
    nodes: u64,
    is_time_up: &'a dyn Fn() -> bool,
    rng: Rng,
}

/// A point, and Black's score after a stone there.
#[derive(Clone, Copy)]
struct Tried {
    point: Point,
    score: i32,
}

impl Engine {
    pub(super) fn decide(
        &mut self,
        ask: &Decide,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<DecideAnswer, Failure> {
        let opening = replay(ask)?;
        // One seed serves a whole game, so the position is mixed in.
        let mut rng = Rng::with_seed(ask.seed ^ board(opening.game())?.key);
        let (work, is_lapse) = match ask.limit {
            Limit::Level(level) => {
                (2 * levels::goal(level, 0).nodes + LEAST_WORK, levels::lapses(level, &mut rng))
            }
            Limit::Nodes(nodes) => (nodes, false),
            // A sieve that is cut short wastes its rounds, so it plans for a slow machine.
            Limit::Ms(ms) => (ms.saturating_mul(NODES_PER_MS / 3), false),
            Limit::Depth(_) => {
                return Err(Failure::bad_request(
                    "\"decide\" needs \"level\", \"ms\" or \"nodes\"",
                ));
            }
        };
        let is_time_up =
            &|| budget::is_time_up(ask.limit, elapsed) || budget::is_late(ask.within, elapsed);
        let mut thinker =
            Thinker { engine: self, opening: &opening, work, nodes: 0, is_time_up, rng };
        let decision = match opening.stage() {
            Stage::Stone(_) => Decision::Stone(thinker.stone()),
            Stage::Choice(_) if is_lapse => {
                Decision::Choose(Choice::Take(Color::BOTH[thinker.rng.u8(..2) as usize]))
            }
            Stage::Choice(open) => Decision::Choose(thinker.choice(open)),
            Stage::Offer => Decision::Offer(thinker.offer()),
            Stage::Pick if is_lapse => Decision::Stone(thinker.shuffled(opening.offers())[0]),
            Stage::Pick => Decision::Stone(thinker.pick()),
            Stage::Over => {
                return Err(Failure::new(
                    ErrorKind::GameOver,
                    "the opening is over: ask for a move",
                ));
            }
        };
        Ok(DecideAnswer { decision, nodes: thinker.nodes })
    }
}

fn replay(ask: &Decide) -> Result<Opening, Failure> {
    let mut opening = Opening::new(ask.opening, ask.rule);
    for &decision in &ask.decisions {
        opening.decide(decision).map_err(|why| {
            Failure::new(ErrorKind::IllegalMove, format!("{decision} is not allowed: {why}"))
        })?;
    }
    Ok(opening)
}

fn distance(one: Point, other: Point) -> usize {
    let (one, other) = (SIZE.xy(one.index()), SIZE.xy(other.index()));
    one.0.abs_diff(other.0).max(one.1.abs_diff(other.1))
}

impl Thinker<'_> {
    fn stone(&mut self) -> Point {
        let opening = self.opening;
        let allowed = Point::all().filter(|&point| opening.check(Decision::Stone(point)).is_ok());
        let mut points = self.shuffled(allowed);
        let whim = match (opening.rule(), opening.game().moves()) {
            (_, []) => {
                let centre = Point::new(SIZE.cells() / 2).expect("the centre is on the board");
                points.retain(|&point| distance(point, centre) <= FIRST_REACH);
                return points[0];
            }
            (_, &[(first, _)]) => {
                points.retain(|&point| distance(point, first) <= NEAR);
                return points[0];
            }
            (OpeningRule::Swap2, [_, _, _]) => EARLY_WHIM,
            (OpeningRule::Taraguchi, [_, _]) => THIRD_STONE_WHIM,
            _ => WHIM,
        };
        let aim = self.rng.i32(-whim..=whim);
        self.sieve(points, 1, |score| -(score - aim).abs())[0].point
    }

    fn choice(&mut self, open: &[Choice]) -> Choice {
        if open.contains(&Choice::OfferTen) {
            // Otherwise Black must place the fifth stone, and White has the last choice of colour.
            let offers = self.offerable();
            let worst = self.sieve(offers, OFFERS, |score| score).last().map(|it| it.score);
            let is_worth_it = worst.is_some_and(|score| score > SLIGHT_LEAD);
            return if is_worth_it { Choice::OfferTen } else { Choice::Take(Color::White) };
        }
        match self.score(self.opening.game(), self.work) {
            // With nothing to choose between the sides, the opponent may as well risk the choice.
            score if score.abs() < SLIGHT_LEAD && open.contains(&Choice::AddTwo) => Choice::AddTwo,
            score => Choice::Take(if score > 0 { Color::Black } else { Color::White }),
        }
    }

    /// The best that is left. Ten of them follow one another, so each gets less than the usual work.
    fn offer(&mut self) -> Point {
        self.work /= 3;
        let offers = self.offerable();
        self.sieve(offers, 1, |score| score)[0].point
    }

    fn pick(&mut self) -> Point {
        self.sieve(self.opening.offers().collect(), 1, |score| -score)[0].point
    }

    /// The fifth moves near the stones that are unlike each other, and unlike those offered.
    fn offerable(&mut self) -> Vec<Point> {
        let opening = self.opening;
        let gap =
            |&point: &Point| opening.game().moves().iter().map(|it| distance(it.0, point)).min();
        let mut near = self.shuffled(Point::all().filter(|it| matches!(gap(it), Some(1..=NEAR))));
        // If time runs out, the first are taken.
        near.sort_by_key(gap);
        let mut unlike: Vec<Point> = Vec::new();
        for point in near {
            if !opening
                .offers()
                .chain(unlike.iter().copied())
                .any(|it| opening.are_alike(it, point))
            {
                unlike.push(point);
            }
        }
        unlike
    }

    fn shuffled(&mut self, points: impl Iterator<Item = Point>) -> Vec<Point> {
        // `Rng::shuffle` draws a `usize`, which would give wasm other openings for the same seed.
        let mut points: Vec<Point> = points.collect();
        points.sort_by_cached_key(|_| self.rng.u32(..));
        points
    }

    /// The `wanted` points whose scores have most `merit`, the best first. Each round has the same
    /// work, and shares it among fewer points.
    fn sieve(
        &mut self,
        points: Vec<Point>,
        wanted: usize,
        merit: impl Fn(i32) -> i32,
    ) -> Vec<Tried> {
        let mut kept: Vec<Tried> =
            points.into_iter().map(|point| Tried { point, score: 0 }).collect();
        let fewer = |&count: &usize| Some(count.div_ceil(SIEVE_RATIO)).filter(|&it| it > wanted);
        let rounds: Vec<usize> = std::iter::successors(Some(kept.len()), fewer).collect();
        for &count in &rounds {
            let nodes = self.work / (rounds.len() * count) as u64;
            let mut tried = Vec::new();
            for &Tried { point, .. } in kept.iter().take(count) {
                let mut game = self.opening.game().clone();
                game.play(point).expect("an empty point is free among so few stones");
                let score = self.score(&game, nodes);
                if (self.is_time_up)() {
                    break;
                }
                tried.push(Tried { point, score });
            }
            tried.sort_by_key(|it| Reverse(merit(it.score)));
            if tried.len() >= wanted {
                kept = tried;
            }
        }
        kept.truncate(wanted);
        kept
    }

    /// For Black.
    fn score(&mut self, game: &Game, nodes: u64) -> i32 {
        let board = board(game).expect("so few stones end no game");
        let Engine { weights, table, .. } = self.engine;
        let root::Searched { choices, nodes, .. } =
            root::choose(weights, table, board, &Goal::of_nodes(nodes), self.is_time_up);
        self.nodes += nodes;
        if game.position().turn() == Some(Color::Black) {
            choices[0].score
        } else {
            -choices[0].score
        }
    }
}
