//! Plays the other side of a reversi problem, and says whether the player's moves are right.

use super::board::CORNERS;
use super::stability::stable_of;
use crate::problems::illegal_moves;
use hanpan_coach::reversi::{self as coach, Engine};
use hanpan_protocol::coach::{Advice, Reason, Reversi, Verdict};
use hanpan_protocol::problem::{Attempt, AttemptAnswer};
use hanpan_protocol::reversi::{Kind, Theme};
use hanpan_protocol::{Failure, Ply};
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
    let before = Some(position).filter(|it| it.turn() == Some(player)).ok_or_else(illegal_moves)?;
    let verdict = coach::judge(before.setup(), last, engine).ok_or_else(illegal_moves)?;
    position.play(last).map_err(|_| illegal_moves())?;
    let is_right = match theme {
        Theme::Flip => position.count(!player) == 0,
        // The coach claims no proof on a sparse board, however soon its game ends.
        _ if theme.is_ending() => {
            verdict.wins || {
                let (end, _) = played_out(position, engine);
                end.count(player) > end.count(!player)
            }
        }
        _ => verdict.grade.is_good() || !earlier.is_empty() && is_corner(last),
    };
    if !is_right {
        return Ok(wrong(&before, &position, verdict, theme, engine));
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
        let advice = advice.filter(|it| theme.is_ending() || it.cell.is_some_and(is_corner));
        match advice.or_else(|| take_a_corner(&position)) {
            Some(advice) => return Ok(Answer::Open { replies, advice }),
            None if position.turn().is_some() => replies.clear(),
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
    coach::themed(position, played, theme, &stable_of)
}

/// Where the coach would first make other moves, since the corner can wait.
fn take_a_corner(position: &Position) -> Option<Advice<Reversi>> {
    let corner = position.legal_moves().find(|&square| is_corner(square))?;
    let reason = Reason { proven: true, ..Reason::new(Kind::Corner, [corner]) };
    Some(Advice { best: Ply::Place(corner), cell: Some(corner), area: None, reason })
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

/// The coach's reason for the first move, unless the game is over and that would look ahead.
fn own_reason(first: Verdict<Reversi>, end: &Position, player: Color) -> Reason<Reversi> {
    let names_the_idea = matches!(first.reason.kind, Kind::ForcesPass | Kind::LastInRegion);
    if first.grade.is_good() && (end.turn().is_some() || names_the_idea) {
        return first.reason;
    }
    final_count(Kind::Won, end, player)
}

fn final_count(kind: Kind, end: &Position, player: Color) -> Reason<Reversi> {
    let values = [player, !player].map(|color| end.count(color) as i32).to_vec();
    Reason { proven: true, values, ..Reason::new(kind, []) }
}

/// The theme's own words come before the coach's vaguer ones.
fn wrong(
    before: &Position,
    after: &Position,
    verdict: Verdict<Reversi>,
    theme: Theme,
    engine: &mut dyn Engine,
) -> Answer {
    let player = before.setup().turn;
    if theme.is_ending() {
        let (end, replies) = played_out(*after, engine);
        let fault = Some(final_count(Kind::EndsAt, &end, player));
        return Answer::Wrong { replies, fault, unlucky: None };
    }
    let replies = refutation(*after, player, verdict.fault.as_ref(), engine);
    let is_vague = |it: &Reason<Reversi>| matches!(it.kind, Kind::Worse | Kind::OpensMoves);
    let fault = match verdict.cell {
        _ if theme == Theme::Flip => Some(Reason {
            proven: true,
            ..Reason::new(Kind::LeavesDiscs, after.setup().discs(!player))
        }),
        Some(best) if verdict.fault.as_ref().is_none_or(is_vague) => {
            coach::off_theme(before, [verdict.played, best], theme, &stable_of).or(verdict.fault)
        }
        _ => verdict.fault,
    };
    Answer::Wrong { replies, fault, unlucky: None }
}

/// The end of the game with the best play, and the moves to it.
fn played_out(mut position: Position, engine: &mut dyn Engine) -> (Position, Vec<Square>) {
    let mut moves = Vec::new();
    while position.turn().is_some() {
        moves.push(play_best(&mut position, engine));
    }
    (position, moves)
}

/// The other side replies, and play goes on to the corner that is lost.
fn refutation(
    mut position: Position,
    player: Color,
    fault: Option<&Reason<Reversi>>,
    engine: &mut dyn Engine,
) -> Vec<Square> {
    let most = match fault {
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
        if turn != player && is_corner(square) {
            return moves;
        }
    }
    moves.truncate(1);
    moves
}
