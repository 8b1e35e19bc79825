//! Reversi's claims, square by square.

use super::{Ask, Case, items, kind, named, sample, values, with};
use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use hanpan_rules::reversi::{Game, Position, Setup, Square};
use hanpan_rules::{Color, Size};
use serde_json::{Value, json};

const BOARD: Size = Size::new(8, 8);

/// From games between the levels that learners play like.
pub(super) fn positions(rng: &mut Rng, ask: Ask) -> Result<Vec<Box<dyn Case>>> {
    let (mut game, mut all) = (Game::new(Setup::START), Vec::new());
    let (levels, seed) = ([rng.u8(1..=6), rng.u8(1..=6)], rng.u32(..));
    while let Some(turn) = game.position().turn() {
        all.push(*game.position());
        let (text, level) = (game.board_string(), levels[turn as usize]);
        let request =
            json!({ "game": "reversi", "op": "move", "text": text, "level": level, "seed": seed });
        game.play(named(&ask(&request)?["move"])?)?;
    }
    Ok(sample(all, 12, rng))
}

fn after(position: &Position, square: Square) -> Result<Position> {
    let mut next = *position;
    next.play(square)?;
    Ok(next)
}

fn moves(position: &Position, color: Color) -> Vec<Square> {
    let mut setup = *position.setup();
    setup.turn = color;
    let position = Position::from(setup);
    position.legal_moves().filter(|_| position.turn() == Some(color)).collect()
}

fn is_corner(square: &Square) -> bool {
    [0, 7, 56, 63].contains(&square.index())
}

fn disc(position: &Position, index: usize) -> Option<Color> {
    position.setup().disc(Square::new(index)?)
}

fn is_exposed(position: &Position, square: Square) -> bool {
    BOARD.around(square.index()).any(|near| disc(position, near).is_none())
}

/// Along each of its lines a stable disc has no empty square, or a wall or a stable friend beside it.
fn stable(position: &Position, color: Color) -> Vec<usize> {
    let mut stable = Vec::new();
    let ray = |from, step| std::iter::successors(Some(from), move |&at| BOARD.offset(at, step));
    let is_held = |stable: &[usize], at, (dx, dy): (isize, isize)| {
        let ways = [(dx, dy), (-dx, -dy)];
        ways.iter().any(|&way| BOARD.offset(at, way).is_none_or(|near| stable.contains(&near)))
            || ways.iter().all(|&way| ray(at, way).all(|on| disc(position, on).is_some()))
    };
    while let Some(next) = (0..64).find(|&at| {
        disc(position, at) == Some(color)
            && !stable.contains(&at)
            && [(1, 0), (0, 1), (1, 1), (1, -1)].iter().all(|&line| is_held(&stable, at, line))
    }) {
        stable.push(next);
    }
    stable
}

/// Whether a side ends at least so far ahead with perfect play. Empty squares go to the winner.
pub(crate) fn reaches(position: &Position, color: Color, lead: i64) -> bool {
    let [own, other] = [color, !color].map(|side| position.count(side) as i64);
    let Some(turn) = position.turn() else {
        return own - other + (own - other).signum() * (64 - own - other) >= lead;
    };
    let mut next: Vec<_> =
        position.legal_moves().filter_map(|at| after(position, at).ok()).collect();
    if own + other < 59 {
        next.sort_by_cached_key(|next| {
            if next.turn() == Some(turn) { 0 } else { next.legal_moves().len() }
        });
    }
    next.iter().any(|next| reaches(next, color, lead) == (turn == color)) == (turn == color)
}

/// A side's lead at the end of perfect play. The engine only says which to try.
fn verified(position: &Position, color: Color, ask: Ask) -> Result<i64> {
    let lead = match position.turn() {
        Some(turn) => {
            let score = ask(&with(position.request(), "op", "solve".into()))?["score"]
                .as_i64()
                .unwrap_or(0);
            if turn == color { score } else { -score }
        }
        None => (-64..=64).rfind(|&lead| reaches(position, color, lead)).unwrap_or(0),
    };
    ensure!(
        reaches(position, color, lead) && !reaches(position, color, lead + 1),
        "the result is not {lead}"
    );
    Ok(lead)
}

/// Plays a line, and gives each move with its side.
fn follow(position: &Position, line: &Value) -> Result<Vec<(Square, Color)>> {
    let (mut position, mut due, mut played) = (*position, position.setup().turn, Vec::new());
    for name in items(line) {
        ensure!((name == "pass") == (position.turn() != Some(due)), "{name} is out of turn");
        if name != "pass" {
            position.play(named(name)?)?;
            played.push((named(name)?, due));
        }
        due = !due;
    }
    Ok(played)
}

fn squares(list: &Value) -> Result<Vec<Square>> {
    items(list).iter().map(named).collect()
}

fn is_solvable(position: &Position) -> bool {
    position.count(Color::Black) + position.count(Color::White) >= 48
}

impl Case for Position {
    fn request(&self) -> Value {
        json!({ "game": "reversi", "text": Game::new(*self.setup()).board_string() })
    }

    fn any_move(&self, rng: &mut Rng) -> Value {
        rng.choice(self.legal_moves()).map(|square| square.to_string()).into()
    }

    fn check_advice(&self, answer: &Value, ask: Ask) -> Result<()> {
        let (reason, square, mover) =
            (&answer["reason"], named(&answer["move"])?, self.setup().turn);
        let (next, cells, values) =
            (after(self, square)?, squares(&reason["cells"])?, values(reason));
        let (line, replies) = (follow(self, &reason["line"])?, moves(&next, !mover));
        ensure!(line.first() == Some(&(square, mover)), "the line starts with another move");
        let others = self.legal_moves().filter(|&other| other != square);
        let others: Vec<Position> =
            others.map(|other| after(self, other)).collect::<Result<_>>()?;
        let spread = |measure: &dyn Fn(&Position) -> usize| {
            let all = others.iter().map(|other| measure(other) as i64);
            (measure(&next) as i64, all.clone().min().unwrap_or(0), all.max().unwrap_or(0))
        };
        let mut lead = None;
        if reason["proven"] == true && !others.is_empty() {
            ensure!(is_solvable(self), "it is too early for a proof");
            let result = *lead.insert(verified(&next, mover, ask)?);
            ensure!(
                others.iter().all(|other| !reaches(other, mover, result + 2)),
                "another move is better"
            );
        }
        let flipped: Vec<Square> = self.flips(square).collect();
        let has_corner = |position: &Position, color| moves(position, color).iter().any(is_corner);
        let is_true = match kind(reason) {
            "only_move" => others.is_empty(),
            "corner" => is_corner(&square),
            "forces_pass" => next.turn() == Some(mover),
            "wins_corner" => {
                let gives_one = |&reply: &Square| {
                    after(&next, reply)
                        .is_ok_and(|then| moves(&then, mover).iter().any(|at| cells.contains(at)))
                };
                cells.iter().all(is_corner) && !replies.is_empty() && replies.iter().all(gives_one)
            }
            "last_in_region" => {
                let is_inside = |at: usize| cells.iter().any(|cell| cell.index() == at);
                let is_closed = |cell: &Square| {
                    BOARD.around(cell.index()).all(|at| is_inside(at) || disc(self, at).is_some())
                };
                let inside: Vec<_> = line.iter().filter(|(at, _)| cells.contains(at)).collect();
                cells.contains(&square)
                    && cells.iter().all(is_closed)
                    && inside.len() == cells.len()
                    && inside.last().is_some_and(|last| last.1 == mover)
            }
            "exact_win" => lead == Some(values[0]) && values[0] > 0,
            "exact_draw" => lead == Some(0),
            "exact_loss" => lead == Some(-values[0]) && values[0] > 0,
            "saves_corner" => {
                let careless = squares(&reason["dangers"])?;
                !has_corner(&next, !mover)
                    && !careless.is_empty()
                    && careless
                        .iter()
                        .all(|&at| after(self, at).is_ok_and(|it| has_corner(&it, !mover)))
            }
            "corner_ahead" => {
                cells.iter().all(is_corner) && line.last() == Some(&(cells[0], mover))
            }
            "stable" => {
                let (before, now) = (stable(self, mover), stable(&next, mover));
                cells.len() as i64 == values[0]
                    && cells
                        .iter()
                        .all(|at| now.contains(&at.index()) && !before.contains(&at.index()))
            }
            "few_moves" => {
                let (own, _, most) = spread(&|it| moves(it, !mover).len());
                cells == replies && values == [own, most] && own < most
            }
            "takes_away" => moves(self, !mover).contains(&cells[0]) && !replies.contains(&cells[0]),
            "quiet" => cells == flipped && !flipped.iter().any(|&at| is_exposed(&next, at)),
            "sheltered" => {
                let (own, least, most) =
                    spread(&|it| it.setup().discs(mover).filter(|&at| is_exposed(it, at)).count());
                cells.len() as i64 == own && values == [own, most] && own <= least && own < most
            }
            "more_moves" => {
                let (own, least, most) = spread(&|it| moves(it, mover).len());
                cells == moves(&next, mover) && values == [own, least] && own >= most && own > least
            }
            "line" => true,
            unknown => bail!("there is no check for {unknown}"),
        };
        ensure!(is_true, "the reason is false");
        Ok(())
    }

    fn check_verdict(&self, played: &Value, answer: &Value, ask: Ask) -> Result<()> {
        let (square, mover) = (named::<Square>(played)?, self.setup().turn);
        let (next, best) = (after(self, square)?, after(self, named(&answer["move"])?)?);
        ensure!(
            answer["wins"] == false || is_solvable(self) && reaches(&next, mover, 1),
            "it does not win"
        );
        let Some(fault) = answer.get("fault") else { return Ok(()) };
        let (cells, values, line) =
            (squares(&fault["cells"])?, values(fault), follow(self, &fault["line"])?);
        let results = match fault["proven"] == true {
            true => Some([verified(&next, mover, ask)?, verified(&best, mover, ask)?]),
            false => None,
        };
        ensure!(results.is_none_or(|[own, best]| own < best), "it is no worse");
        let [replies, fewer] = [next, best].map(|it| moves(&it, !mover));
        let is_true = match kind(fault) {
            "gives_corner" => {
                let corners = squares(&fault["dangers"])?;
                !corners.is_empty()
                    && corners
                        .iter()
                        .all(|at| is_corner(at) && replies.contains(at) && !fewer.contains(at))
            }
            "costs_discs" => results.is_some_and(|[own, best]| best - own == values[0]),
            "only_draws" => results.is_some_and(|[own, best]| own == 0 && best > 0),
            "now_loses" => {
                results.is_some_and(|[own, best]| own == -values[0] && own < 0 && best >= 0)
            }
            "loses_corner" => {
                is_corner(&cells[0])
                    && line[0].0 == square
                    && line.last() == Some(&(cells[0], !mover))
            }
            "beside_corner" => {
                let is_beside = BOARD.around(square.index()).any(|at| at == cells[0].index());
                is_corner(&cells[0]) && is_beside && next.setup().disc(cells[0]).is_none()
            }
            "opens_moves" => {
                values == [replies.len() as i64, fewer.len() as i64]
                    && values[0] > values[1]
                    && cells.iter().all(|at| replies.contains(at))
            }
            "worse" => results.is_none() && line[0].0 == square,
            unknown => bail!("there is no check for {unknown}"),
        };
        ensure!(is_true, "the fault is false");
        Ok(())
    }
}
