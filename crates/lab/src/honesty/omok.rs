//! Omok's claims, by trying moves on the rules' own board.

use super::{Ask, Case, items, kind, named, sample};
use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use hanpan_rules::omok::{Game, Point, Position, Rule, SIZE, Setup};
use hanpan_rules::{Color, Outcome};
use serde_json::{Value, json};
use std::collections::HashSet;

const AXES: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
/// Of the attacker's moves.
const DEEPEST: usize = 30;

/// From games between the levels that learners play like, under every rule.
pub(super) fn positions(rng: &mut Rng, ask: Ask) -> Result<Vec<Box<dyn Case>>> {
    let (mut game, mut all) =
        (Game::new(Setup::EMPTY, Rule::ALL[rng.u8(..4) as usize])?, Vec::new());
    let (levels, seed) = ([rng.u8(1..=7), rng.u8(1..=7)], rng.u32(..));
    while let Some(turn) = game.position().turn() {
        all.push(game.clone());
        let mut request = game.request();
        (request["op"], request["level"], request["seed"]) =
            ("move".into(), levels[turn as usize].into(), seed.into());
        game.play(named(&ask(&request)?["move"])?)?;
    }
    let count = all.len().div_ceil(3);
    Ok(sample(all, count, rng))
}

fn after(position: &Position, point: Point) -> Option<Position> {
    let mut next = position.clone();
    next.play(point).ok().map(|_| next)
}

fn as_turn_of(position: &Position, color: Color) -> Position {
    let mut setup = position.setup().clone();
    setup.turn = color;
    Position::new(setup, position.rule()).expect("at most one side has five")
}

fn step(point: Point, (dx, dy): (isize, isize), steps: isize) -> Option<Point> {
    Point::new(SIZE.offset(point.index(), (dx * steps, dy * steps))?)
}

fn line_through(point: Point, axis: (isize, isize)) -> impl Iterator<Item = Point> {
    (-4..=4).filter(|&steps| steps != 0).filter_map(move |steps| step(point, axis, steps))
}

fn makes_five(position: &Position, point: Point, axis: (isize, isize), color: Color) -> bool {
    let is_own = |steps| {
        step(point, axis, steps).is_some_and(|at| position.setup().stone(at) == Some(color))
    };
    let run = |way: isize| (1..).take_while(|steps| is_own(way * steps)).count();
    position.setup().stone(point).is_none() && position.rule().wins(color, 1 + run(1) + run(-1))
}

fn fives(position: &Position, color: Color) -> Vec<Point> {
    Point::all()
        .filter(|&at| AXES.iter().any(|&axis| makes_five(position, at, axis, color)))
        .collect()
}

/// A side's stone on a point, whoever's turn it is.
fn with_stone(position: &Position, point: Point, color: Color) -> Option<Position> {
    after(&as_turn_of(position, color), point)
}

/// How many stones a stone on a point leaves its row short of a four with two ends: none for that
/// open four, one for an open three, two for an open two.
fn is_short_by(
    position: &Position,
    point: Point,
    axis: (isize, isize),
    color: Color,
    stones: usize,
) -> bool {
    let Some(next) = with_stone(position, point, color) else { return false };
    let mut near = line_through(point, axis);
    match stones {
        0 => near.filter(|&at| makes_five(&next, at, axis, color)).count() > 1,
        _ => near.any(|at| is_short_by(&next, at, axis, color, stones - 1)),
    }
}

/// What a stone on a point makes.
struct Rows {
    fours: usize,
    open_fours: usize,
    threes: usize,
    twos: usize,
}

fn rows(position: &Position, point: Point, color: Color) -> Rows {
    let mut rows = Rows { fours: 0, open_fours: 0, threes: 0, twos: 0 };
    let Some(next) = with_stone(position, point, color) else { return rows };
    for axis in AXES {
        let ends =
            line_through(point, axis).filter(|&at| makes_five(&next, at, axis, color)).count();
        rows.fours += ends;
        match ends {
            0 if is_short_by(position, point, axis, color, 1) => rows.threes += 1,
            0 if is_short_by(position, point, axis, color, 2) => rows.twos += 1,
            ends => rows.open_fours += usize::from(ends > 1),
        }
    }
    rows
}

impl Rows {
    fn is_fork(&self) -> bool {
        self.fours + self.threes > 1
    }
}

/// Whether the mover's stone on a point makes two ways to five, against an opponent who has no four.
fn is_decisive(position: &Position, point: Point) -> bool {
    let color = position.setup().turn;
    after(position, point).is_some_and(|next| {
        let ends = AXES.map(|axis| {
            line_through(point, axis).filter(|&at| makes_five(&next, at, axis, color)).count()
        });
        ends.iter().sum::<usize>() > 1
    })
}

/// Proves wins against every answer. The engine only suggests how to go on.
struct Prover<'a> {
    ask: Ask<'a>,
    /// Positions in which the attacker is to move, and wins.
    won: HashSet<String>,
}

impl Prover<'_> {
    fn prove(&mut self, position: &Position, point: Point, depth: usize) -> Result<()> {
        let attacker = position.setup().turn;
        let next = after(position, point).context("the move is refused")?;
        if next.outcome() == Some(Outcome::Win(attacker)) {
            return Ok(());
        }
        ensure!(depth > 0 && next.turn() == Some(!attacker), "there is no win after {point}");
        let (ends, again) = (fives(&next, attacker), as_turn_of(&next, attacker));
        let decisive: Vec<Point> = Point::all().filter(|&at| is_decisive(&again, at)).collect();
        ensure!(ends.len() + decisive.len() > 0, "{point} threatens nothing");
        for answer in Point::all() {
            let Some(answered) = after(&next, answer) else { continue };
            ensure!(answered.turn() == Some(attacker), "{answer} escapes after {point}");
            // An answer that has not won can have made a four only in its own lines.
            let is_four = |&axis: &_| {
                line_through(answer, axis).any(|at| makes_five(&answered, at, axis, !attacker))
            };
            let is_too_slow = ends.iter().any(|&end| end != answer)
                || !AXES.iter().any(is_four)
                    && decisive.iter().any(|&at| is_decisive(&answered, at));
            if !is_too_slow {
                self.prove_any(&answered, depth - 1)
                    .with_context(|| format!("after {point} {answer}"))?;
            }
        }
        Ok(())
    }

    fn prove_any(&mut self, position: &Position, depth: usize) -> Result<()> {
        let mut request = Game::new(position.setup().clone(), position.rule())?.request();
        (request["op"], request["nodes"]) = ("move".into(), 1_000_000.into());
        if !self.won.contains(&request.to_string()) {
            let point = named(&(self.ask)(&request)?["move"])?;
            self.prove(position, point, depth)?;
            self.won.insert(request.to_string());
        }
        Ok(())
    }
}

/// Proves that a move wins against every answer.
pub(crate) fn check_win(position: &Position, point: Point, ask: Ask) -> Result<()> {
    Prover { ask, won: HashSet::new() }.prove(position, point, DEEPEST)
}

/// The positions along a line, from before it to after it. In a line, `pass` asks "what if".
fn follow(position: &Position, line: &[Value]) -> Result<Vec<Position>> {
    let mut all = vec![position.clone()];
    for name in line {
        let now = &all[all.len() - 1];
        all.push(match name.as_str() {
            Some("pass") => as_turn_of(now, !now.setup().turn),
            _ => after(now, named(name)?).with_context(|| format!("{name} is refused"))?,
        });
    }
    Ok(all)
}

/// Proves the win that starts so many moves into a line.
fn check_win_in(position: &Position, line: &[Value], start: usize, ask: Ask) -> Result<bool> {
    let first = named(line.get(start).context("the line is too short")?)?;
    check_win(&follow(position, line)?[start], first, ask).map(|()| true)
}

impl Case for Game {
    fn request(&self) -> Value {
        json!({ "game": "omok", "text": self.to_sgf(), "rule": self.position().rule().name() })
    }

    fn any_move(&self, rng: &mut Rng) -> Value {
        let position = self.position();
        let is_near = |at: &Point| {
            SIZE.around(at.index())
                .filter_map(Point::new)
                .any(|it| position.setup().stone(it).is_some())
        };
        let legal: Vec<Point> =
            Point::all().filter(is_near).filter(|&at| after(position, at).is_some()).collect();
        rng.choice(legal).map_or("h8".to_owned(), |point| point.to_string()).into()
    }

    fn check_advice(&self, answer: &Value, ask: Ask) -> Result<()> {
        let (position, reason, point) =
            (self.position(), &answer["reason"], named(&answer["move"])?);
        let (mover, line) = (position.setup().turn, items(&reason["line"]));
        let (next, along) =
            (after(position, point).context("the move is refused")?, follow(position, line)?);
        let (own, theirs) = (rows(position, point, mover), rows(position, point, !mover));
        let danger = || named::<Point>(&reason["dangers"][0]);
        let kind = kind(reason);
        let is_theirs = matches!(kind, "block" | "holds_out")
            || kind.starts_with("stops")
            || kind.starts_with("spoils");
        for stone in items(&reason["cells"]) {
            let owner = if is_theirs { !mover } else { mover };
            ensure!(
                position.setup().stone(named(stone)?) == Some(owner),
                "{stone} is not {owner:?}'s"
            );
        }
        ensure!(
            line[0] == answer["move"] || kind == "stops_win",
            "the line starts with another move"
        );
        if reason["proven"] == true && kind != "block" {
            check_win(position, point, ask)?;
        }
        let open_fours = |it: &Position| {
            let is_one = |at| AXES.iter().any(|&axis| is_short_by(it, at, axis, !mover, 0));
            Point::all().filter(|&at| is_one(at)).count()
        };
        let is_true = match kind {
            "five" => next.outcome() == Some(Outcome::Win(mover)),
            "block" => {
                fives(position, !mover).contains(&point) && fives(position, mover).is_empty()
            }
            "open_four" => own.open_fours > 0,
            "double_four" => own.fours > 1,
            "four_three" => own.fours == 1 && own.threes > 0,
            "double_three" => own.threes > 1,
            "forced_win" => reason["proven"] == true,
            "trap" => {
                let end = &along[line.len()];
                fives(end, mover).contains(&danger()?)
                    && end.turn() == Some(!mover)
                    && end.foul(danger()?).is_some()
            }
            "holds_out" => check_win_in(position, line, 1, ask)?,
            "stops_win" => line[0] == "pass" && check_win_in(position, line, 1, ask)?,
            "threatens" => line[1] == "pass" && check_win_in(position, line, 2, ask)?,
            "stops_three" => open_fours(position) > 0 && open_fours(&next) == 0,
            "stops_fork" => {
                rows(position, danger()?, !mover).is_fork()
                    && !rows(&next, danger()?, !mover).is_fork()
            }
            "four" => own.fours > 0,
            "three" => own.threes > 0,
            "spoils_and_builds" => theirs.threes > 0 && own.twos > 0,
            "spoils_two" => theirs.threes > 0,
            "two_ways" => own.twos > 1,
            "two" => own.twos > 0,
            "centre" => point.to_string() == "h8",
            "line" => true,
            unknown => bail!("there is no check for {unknown}"),
        };
        ensure!(is_true, "the reason is false");
        Ok(())
    }

    fn check_verdict(&self, played: &Value, answer: &Value, ask: Ask) -> Result<()> {
        let position = self.position();
        if answer["wins"] == true && answer["reason"]["proven"] == true {
            check_win(position, named(played)?, ask)?;
        }
        let Some(fault) = answer.get("fault") else { return Ok(()) };
        let line = items(&fault["line"]);
        let along = follow(position, line)?;
        let is_true = match kind(fault) {
            "allows_five" => {
                line[0] == *played
                    && along[2].outcome() == Some(Outcome::Win(!position.setup().turn))
            }
            "allows_win" => line[0] == *played && check_win_in(position, line, 1, ask)?,
            "misses_win" => check_win(position, named(&answer["move"])?, ask)
                .map(|()| fault["proven"] == false)?,
            "worse" => line[0] == *played && fault["proven"] == false,
            unknown => bail!("there is no check for {unknown}"),
        };
        ensure!(is_true, "the fault is false");
        Ok(())
    }
}
