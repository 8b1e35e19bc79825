//! Plays the other side of a reversi problem, and says whether the player's moves are right.

use super::board::{Board, CORNERS};
use super::stability::stable_discs;
use crate::problems::illegal_moves;
use hanpan_coach::reversi::{self as coach, Engine};
use hanpan_protocol::Failure;
use hanpan_protocol::coach::{Reason, Reversi, Verdict};
use hanpan_protocol::problem::{Attempt, AttemptAnswer};
use hanpan_protocol::reversi::{Kind, Theme};
use hanpan_rules::Color;
use hanpan_rules::reversi::{Position, Square, Squares};

/// It solves any ending that is set as a problem.
const NODES_FOR_A_REPLY: u64 = 300_000;
/// A wrong move is followed so far, to see whether it costs a corner.
const MOVES_TO_A_CORNER: usize = 7;

type Answer = AttemptAnswer<Reversi>;

pub(super) fn attempt(ask: &Attempt<Reversi>, engine: &mut dyn Engine) -> Result<Answer, Failure> {
    let (start, theme) = (ask.problem.start.0, ask.problem.theme);
    let Some((&last, earlier)) = ask.moves.split_last() else {
        let mut advice = coach::hint(&start, engine);
        let on_theme = advice.cell.and_then(|best| themed(&start.into(), best, theme));
        advice.reason = on_theme.unwrap_or(advice.reason);
        return Ok(Answer::Open { replies: Vec::new(), advice });
    };
    let (player, mut position) = (start.turn, Position::from(start));
    for &square in earlier {
        position.play(square).map_err(|_| illegal_moves())?;
    }
    let before = Some(position.setup()).filter(|_| position.turn() == Some(player));
    let verdict = before.and_then(|it| coach::judge(it, last, engine)).ok_or_else(illegal_moves)?;
    position.play(last).map_err(|_| illegal_moves())?;
    let is_right = match theme {
        Theme::Flip => position.count(!player) == 0,
        _ if theme.is_ending() => verdict.wins,
        _ => verdict.grade.is_good() || !earlier.is_empty() && is_corner(last),
    };
    if !is_right {
        let fault = match theme {
            Theme::Flip => Some(Reason {
                proven: true,
                ..Reason::new(Kind::LeavesDiscs, position.setup().discs(!player))
            }),
            _ => verdict.fault,
        };
        let replies = refutation(position, player, theme, fault.as_ref(), engine);
        return Ok(Answer::Wrong { replies, fault, unlucky: None });
    }

    let leads_to_a_corner = earlier.is_empty()
        && matches!(theme, Theme::WinCorner | Theme::Wedge)
        && matches!(verdict.reason.kind, Kind::WinsCorner | Kind::CornerAhead);
    let mut replies = Vec::new();
    if theme.is_ending() || leads_to_a_corner {
        while position.turn() == Some(!player) {
            replies.push(play_best(&mut position, engine));
        }
        let advice = position.turn().map(|_| coach::hint(position.setup(), engine));
        match advice {
            Some(advice) if theme.is_ending() || advice.cell.is_some_and(is_corner) => {
                return Ok(Answer::Open { replies, advice });
            }
            Some(_) => replies.clear(),
            None => {}
        }
    }
    if let Some(reason) = themed(&start.into(), ask.moves[0], theme) {
        return Ok(Answer::Solved { replies, reason });
    }
    let first = match earlier.first() {
        Some(&first) => coach::judge(&start, first, engine).ok_or_else(illegal_moves)?,
        None => verdict,
    };
    Ok(Answer::Solved { replies, reason: own_reason(first, &position, player) })
}

/// The theme's own idea, if the move shows it.
pub(super) fn themed(position: &Position, played: Square, theme: Theme) -> Option<Reason<Reversi>> {
    let stable = |own, other| stable_discs(Board { own: other, other: own });
    coach::themed(position, played, theme, &stable)
}

fn is_corner(square: Square) -> bool {
    Squares(CORNERS).contains(square)
}

/// The game must not be over.
fn play_best(position: &mut Position, engine: &mut dyn Engine) -> Square {
    let square = engine.rank(position.setup(), NODES_FOR_A_REPLY)[0].moves[0];
    position.play(square).expect("the search's move is legal");
    square
}

/// The coach's reason for the first move, unless that is of a better win than the player's.
fn own_reason(first: Verdict<Reversi>, end: &Position, player: Color) -> Reason<Reversi> {
    if end.turn().is_some() && first.grade.is_good() {
        return first.reason;
    }
    match first.reason.kind {
        kind if first.grade.is_good() && kind != Kind::ExactWin => first.reason,
        _ => {
            let values = [player, !player].map(|color| end.count(color) as i32).to_vec();
            Reason { proven: true, values, ..Reason::new(Kind::Won, []) }
        }
    }
}

/// An ending is played out. Otherwise the other side replies, and play goes on to the corner that is lost.
fn refutation(
    mut position: Position,
    player: Color,
    theme: Theme,
    fault: Option<&Reason<Reversi>>,
    engine: &mut dyn Engine,
) -> Vec<Square> {
    let most = match fault {
        _ if theme.is_ending() => usize::MAX,
        Some(Reason { kind: Kind::GivesCorner | Kind::AllowsWipeOut, dangers, .. }) => {
            return dangers.iter().copied().take(1).collect();
        }
        Some(Reason { kind: Kind::LosesCorner, line, .. }) => {
            return line.iter().skip(1).filter_map(|ply| ply.cell()).collect();
        }
        Some(Reason { kind: Kind::BesideCorner, .. }) => MOVES_TO_A_CORNER,
        _ => usize::from(position.turn() == Some(!player)),
    };
    let mut moves = Vec::new();
    while let Some(turn) = position.turn().filter(|_| moves.len() < most) {
        let square = play_best(&mut position, engine);
        moves.push(square);
        if !theme.is_ending() && turn != player && is_corner(square) {
            return moves;
        }
    }
    if !theme.is_ending() {
        moves.truncate(1);
    }
    moves
}
