//! Finds omok's problems.

use super::{Banked, Entry, close_levels, least_reading};
use crate::engine::{self, Engine};
use anyhow::Result;
use fastrand::Rng;
use hanpan_ai::omok_lab::{self, Table, WORK_FOR_A_PROOF, Weights};
use hanpan_protocol::Limit;
use hanpan_protocol::coach::{Hint, Omok, Reason};
use hanpan_protocol::omok::{Analyse, Kind, Move, Start, Theme};
use hanpan_protocol::problem::{ProblemId, RATINGS, Start as _};
use hanpan_rules::Color;
use hanpan_rules::omok::{Game, Point, Position, Rule, SIZE, Setup};
use std::ops::RangeInclusive;

const STONES_IN_AN_OPENING: RangeInclusive<usize> = 3..=7;
const MOST_STONES: usize = 60;
/// Both sides' moves, up to the five.
const LONGEST_WIN: i32 = 15;
const MOST_ANSWERS: usize = 3;
/// Moves within this score of an opening's best are as good.
const AS_GOOD: i32 = 30;

type Find = Option<(Theme, Vec<Point>)>;

impl Banked for Omok {
    const PANEL: RangeInclusive<u8> = 1..=8;

    fn quota(theme: Theme) -> usize {
        use Theme::*;
        match theme {
            ByThrees | WhichEnd => 600,
            Initiative | ByFours | FourThree => 350,
            Five | Block => 130,
            _ => 200,
        }
    }

    fn find(seed: u64, wanted: &[Theme], engine: &mut dyn Engine) -> Result<Vec<Entry<Self>>> {
        let rule = if seed.is_multiple_of(2) { Rule::Freestyle } else { Rule::Renju };
        let levels = close_levels(7, &mut Rng::with_seed(seed));
        let weights = Weights::decode(&engine::data("omok")?)?;
        let mut finder = Finder { weights, table: Table::default(), left: wanted.to_vec(), engine };
        let (mut position, mut found) = (Position::new(Setup::EMPTY, rule)?, Vec::new());
        // The same attack would be found again on each of its moves.
        let mut rests_until = 0;
        for stones in 0..MOST_STONES {
            let Some(turn) = position.turn() else { break };
            let start = Start(game_of(&position));
            if stones >= rests_until
                && let Some((theme, answers)) = finder.find(&position, stones)?
            {
                finder.left.retain(|&other| other != theme);
                rests_until = stones + 3;
                let problem = ProblemId { start: start.clone(), theme, rating: *RATINGS.start() };
                found.push(Entry { problem, answers });
            }
            position.play(Self::tries(&start, levels[turn as usize], seed, finder.engine)?)?;
        }
        Ok(found)
    }

    fn canonical(Start(game): &Start) -> String {
        let setup = game.position().setup();
        least_reading(SIZE, |cell| match Point::new(cell).and_then(|point| setup.stone(point)) {
            Some(color) if color == setup.turn => 'X',
            Some(_) => 'O',
            None => '-',
        })
    }

    fn tries(start: &Start, level: u8, seed: u64, engine: &mut dyn Engine) -> Result<Point> {
        Ok(engine
            .ask(&Move {
                position: start.position(),
                limit: Limit::Level(level),
                seed,
                within: None,
            })?
            .best)
    }
}

fn game_of(position: &Position) -> Game {
    Game::new(position.setup().clone(), position.rule()).expect("it is a position already")
}

fn after(position: &Position, point: Point) -> Option<Position> {
    let mut next = position.clone();
    next.play(point).ok().map(|_| next)
}

/// The same stones, with the other side to move.
fn passed(position: &Position) -> Position {
    let mut setup = position.setup().clone();
    setup.turn = !setup.turn;
    Position::new(setup, position.rule()).expect("it is a position already")
}

fn fives(position: &Position) -> Vec<Point> {
    let wins = |&point: &Point| after(position, point).is_some_and(|it| it.outcome().is_some());
    near_stones(position).filter(wins).collect()
}

fn makes_a_four(position: &Position, point: Point) -> bool {
    after(position, point).is_some_and(|next| !fives(&passed(&next)).is_empty())
}

/// The empty points within two steps of a stone.
fn near_stones(position: &Position) -> impl Iterator<Item = Point> {
    let is_stone = |cell| Point::new(cell).is_some_and(|it| position.setup().stone(it).is_some());
    Point::all().filter(move |point| {
        !is_stone(point.index())
            && SIZE.around(point.index()).any(|near| SIZE.around(near).chain([near]).any(is_stone))
    })
}

struct Finder<'a> {
    weights: Weights,
    table: Table,
    /// The themes that are still wanted of this game.
    left: Vec<Theme>,
    engine: &'a mut dyn Engine,
}

impl Finder<'_> {
    /// The plies of the mover's forced win, with the first move if one is given.
    fn win(&mut self, position: &Position, first: Option<Point>, work: u64) -> Option<i32> {
        let (board, first) = (omok_lab::board(&game_of(position)).ok()?, first.map(omok_lab::cell));
        omok_lab::prove(&self.weights, &mut self.table, board, first, work).map(|win| win.plies)
    }

    fn reason(&mut self, position: &Position) -> Result<Reason<Omok>> {
        Ok(self.engine.ask(&Hint::<Omok> { position: (&game_of(position)).into() })?.reason)
    }

    fn find(&mut self, position: &Position, stones: usize) -> Result<Find> {
        let [win, threat] =
            [position, &passed(position)].map(|it| self.win(it, None, WORK_FOR_A_PROOF / 10));
        let find = match (win, threat) {
            (Some(1), _) => Some((Theme::Five, fives(position))),
            (None, Some(1)) => {
                Some((Theme::Block, fives(&passed(position)))).filter(|it| it.1.len() == 1)
            }
            (_, Some(1)) => None,
            (Some(..=LONGEST_WIN), _) => self.attack(position, threat)?,
            (None, Some(3)) => self.defence(position)?,
            (None, _) if STONES_IN_AN_OPENING.contains(&stones) => self.opening(position)?,
            _ => None,
        };
        let is_fit = |(theme, answers): &(Theme, Vec<Point>)| {
            self.left.contains(theme) && (1..=MOST_ANSWERS).contains(&answers.len())
        };
        Ok(find.filter(is_fit))
    }

    /// `threat` is the plies in which the other side would win.
    fn attack(&mut self, position: &Position, threat: Option<i32>) -> Result<Find> {
        let reason = self.reason(position)?;
        let line: Vec<Point> = reason.line.iter().filter_map(|ply| ply.cell()).collect();
        let theme = match reason.kind {
            Kind::OpenFour => Theme::OpenFour,
            Kind::Trap => Theme::Trap,
            _ if self.left.contains(&Theme::Forbidden) && is_tempted(position) => Theme::Forbidden,
            _ if self.left.contains(&Theme::Initiative) && threat == Some(3) => Theme::Initiative,
            Kind::FourThree => Theme::FourThree,
            Kind::DoubleThree => Theme::DoubleThree,
            Kind::ForcedWin if line.len() < 7 => return Ok(None),
            Kind::ForcedWin if is_all_fours(position, &line) => Theme::ByFours,
            Kind::ForcedWin => Theme::ByThrees,
            _ => return Ok(None),
        };
        if !self.left.contains(&theme) {
            return Ok(None);
        }
        let wins = |&point: &Point| {
            position.foul(point).is_none()
                && self.win(position, Some(point), WORK_FOR_A_PROOF).is_some()
        };
        Ok(Some((theme, near_stones(position).filter(wins).take(MOST_ANSWERS + 1).collect())))
    }

    /// Against an open three.
    fn defence(&mut self, position: &Position) -> Result<Find> {
        let themes = [Theme::OpenThree, Theme::BrokenThree, Theme::WhichEnd, Theme::CounterFour];
        if !themes.iter().any(|theme| self.left.contains(theme)) {
            return Ok(None);
        }
        let (mut answers, mut has_a_losing_block) = (Vec::new(), false);
        for point in near_stones(position) {
            match after(position, point).map(|next| self.win(&next, None, WORK_FOR_A_PROOF)) {
                Some(None) => answers.push(point),
                Some(Some(5..=LONGEST_WIN)) if !makes_a_four(position, point) => {
                    has_a_losing_block = true
                }
                _ => {}
            }
        }
        let fours = answers.iter().filter(|&&point| makes_a_four(position, point)).count();
        let theme = match fours {
            _ if answers.is_empty() => return Ok(None),
            _ if fours == answers.len() => Theme::CounterFour,
            1.. => return Ok(None),
            0 if has_a_losing_block && answers.len() == 1 => Theme::WhichEnd,
            0 if has_a_losing_block => return Ok(None),
            0 => {
                let Reason { kind: Kind::StopsThree, cells, .. } = self.reason(position)? else {
                    return Ok(None);
                };
                let touch =
                    |pair: &[Point]| SIZE.around(pair[0].index()).any(|it| it == pair[1].index());
                if cells.windows(2).all(touch) { Theme::OpenThree } else { Theme::BrokenThree }
            }
        };
        Ok(Some((theme, answers)))
    }

    fn opening(&mut self, position: &Position) -> Result<Find> {
        if !self.left.contains(&Theme::Opening) {
            return Ok(None);
        }
        let (position, limit) = ((&game_of(position)).into(), Limit::Nodes(10_000));
        let all =
            self.engine.ask(&Analyse { position, limit, seed: 0, count: MOST_ANSWERS + 1 })?.moves;
        let good = all.iter().take_while(|each| all[0].score - each.score <= AS_GOOD);
        Ok(Some((Theme::Opening, good.map(|each| each.first).collect())))
    }
}

/// Whether Black has a forbidden point that would make two threats at once.
fn is_tempted(position: &Position) -> bool {
    position.turn() == Some(Color::Black) && position.forbidden().next().is_some()
}

fn is_all_fours(position: &Position, line: &[Point]) -> bool {
    let mut position = position.clone();
    line[..line.len() - 1].iter().enumerate().all(|(ply, &point)| {
        (ply % 2 == 1 || makes_a_four(&position, point)) && position.play(point).is_ok()
    })
}
