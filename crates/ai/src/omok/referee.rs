//! Plays the other side of an omok problem, and says whether the player's moves are right.

use crate::problems::illegal_moves;
use hanpan_coach::omok::{self as coach, Engine};
use hanpan_protocol::coach::{Omok, Reason};
use hanpan_protocol::omok::{Aim, Kind, Theme};
use hanpan_protocol::problem::{Attempt, AttemptAnswer};
use hanpan_protocol::{Failure, Ply};
use hanpan_rules::omok::{Game, Point, SIZE};

const NODES_FOR_A_REPLY: u64 = 20_000;
/// An open four, a block, and five.
const OPEN_FOUR_PLIES: i32 = 3;

type Answer = AttemptAnswer<Omok>;

pub(super) fn attempt(ask: &Attempt<Omok>, engine: &mut dyn Engine) -> Result<Answer, Failure> {
    let (start, aim) = (&ask.problem.start.0, ask.problem.theme.aim());
    let Some((&last, earlier)) = ask.moves.split_last() else {
        return Ok(Answer::Open { replies: Vec::new(), advice: coach::hint(start, engine) });
    };
    let (player, mut game) = (start.position().setup().turn, start.clone());
    for &point in earlier {
        game.play(point).map_err(|_| illegal_moves())?;
    }
    let before = Some(&game).filter(|game| game.position().turn() == Some(player));
    let verdict = before.and_then(|it| coach::judge(it, last, engine)).ok_or_else(illegal_moves)?;
    game.play(last).map_err(|_| illegal_moves())?;
    let is_answered = game.position().turn() == Some(!player);
    let is_right = match aim {
        Aim::Win => verdict.wins && verdict.grade.is_good(),
        Aim::Defend => !is_answered || engine.prove(&game, None).is_none(),
        Aim::Develop => verdict.grade.is_good(),
    };
    if !is_right {
        // Whatever else follows from it, a learner needs to hear that five was there.
        let missed = Reason { proven: true, ..Reason::new(Kind::MissesFive, []) };
        let fault = if verdict.reason.kind == Kind::Five { Some(missed) } else { verdict.fault };
        let mut replies = fault.as_ref().map(sequel).unwrap_or_default();
        if replies.is_empty() && is_answered {
            replies.push(best_reply(&game, engine));
        }
        return Ok(Answer::Wrong { replies, fault, unlucky: None });
    }

    let mut replies = Vec::new();
    if is_answered && (aim == Aim::Win || aim == Aim::Defend && has_a_four(&game, engine)) {
        let longest = sequel(&verdict.reason).first().copied().filter(|_| aim == Aim::Win);
        replies.push(longest.unwrap_or_else(|| best_reply(&game, engine)));
        game.play(replies[0]).map_err(|_| illegal_moves())?;
        if game.position().turn() == Some(player)
            && (aim == Aim::Win || threat(&game, engine).is_some())
        {
            return Ok(Answer::Open { replies, advice: coach::hint(&game, engine) });
        }
    }
    let first = match earlier.first() {
        Some(&first) => coach::judge(start, first, engine).ok_or_else(illegal_moves)?,
        None => verdict,
    };
    // A defence that holds is right, even where the coach would explain another.
    let is_own = first.best == Ply::Place(ask.moves[0]);
    let reason = match aim {
        Aim::Defend if !earlier.is_empty() || !replies.is_empty() => {
            Reason::new(Kind::GainsTime, [])
        }
        Aim::Defend if !is_own || first.wins => Reason::new(Kind::Holds, []),
        Aim::Defend if ask.problem.theme == Theme::WhichEnd => {
            only_block(start, first.reason, engine)
        }
        _ => first.reason,
    };
    Ok(Answer::Solved { replies, reason })
}

/// Sets the block of a three beside those that stop the open four, and lose all the same.
fn only_block(start: &Game, block: Reason<Omok>, engine: &mut dyn Engine) -> Reason<Omok> {
    let is_by_the_three = |point: &Point| {
        let (x, y) = SIZE.xy(point.index());
        block
            .cells
            .iter()
            .map(|stone| SIZE.xy(stone.index()))
            .any(|it| x.abs_diff(it.0).max(y.abs_diff(it.1)) <= 2)
    };
    let loses_later = |&point: &Point| {
        let mut game = start.clone();
        game.play(point).is_ok()
            && !has_a_four(&game, engine)
            && engine.prove(&game, None).is_some_and(|(_, plies)| plies > OPEN_FOUR_PLIES)
    };
    let dangers: Vec<Point> = Point::all().filter(is_by_the_three).filter(loses_later).collect();
    if dangers.is_empty() { block } else { Reason { kind: Kind::OnlyBlock, dangers, ..block } }
}

/// What a reason's line has after the move itself.
fn sequel(reason: &Reason<Omok>) -> Vec<Point> {
    reason.line.iter().skip(1).map_while(|ply| ply.cell()).collect()
}

fn best_reply(game: &Game, engine: &mut dyn Engine) -> Point {
    engine.rank(game, 1, NODES_FOR_A_REPLY)[0].moves[0]
}

/// The plies in which the side that has just moved would win, if it could move again.
fn threat(game: &Game, engine: &mut dyn Engine) -> Option<i32> {
    let mut setup = game.position().setup().clone();
    setup.turn = !setup.turn;
    let again = Game::new(setup, game.position().rule()).ok()?;
    engine.prove(&again, None).map(|(_, plies)| plies)
}

fn has_a_four(game: &Game, engine: &mut dyn Engine) -> bool {
    threat(game, engine) == Some(1)
}
