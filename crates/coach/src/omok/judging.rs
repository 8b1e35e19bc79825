//! How an omok move compares with the best.
//!
//! Prospects hardly move once a side is far ahead, so a short win that is passed up or allowed is
//! a mistake whatever they say.

use super::wins::Win;
use super::{Engine, LARGE_LEAD, NODES, advise, after, best_move, expected, is_answered, threats};
use crate::Line;
use crate::judgement::{Judgement, for_black, prospects};
use hanpan_protocol::Ply;
use hanpan_protocol::coach::{Grade, Omok, Reason, Verdict};
use hanpan_protocol::omok::Kind;
use hanpan_rules::omok::{Game, Point};

/// Prospects that differ by no more are as good as each other.
const NOISE: i32 = 5;
/// The same for a block that holds. It does what was needed, and which end is better is seldom plain.
const NOISE_OF_A_BLOCK: i32 = 24;
const MISTAKE: i32 = 16;
/// The weight of passing up a five: that of throwing an even game away.
const MISSED_FIVE: i32 = 50;
/// Both sides' moves, in a win that is short enough to be set as a puzzle.
const PUZZLE_PLIES: i32 = 9;
const HARD_PLIES: i32 = 5;
/// An open four, a block, and five.
const OPEN_FOUR_PLIES: i32 = 3;
/// A proof need not be the shortest, so a smaller difference between two says nothing.
const SOONER_PLIES: i32 = 4;

/// What comes of a move.
#[derive(Clone)]
struct Outlook {
    line: Line<Point>,
    /// The mover's win that it starts.
    win: Option<Win>,
    /// The opponent's win after it.
    loss: Option<Win>,
}

impl Outlook {
    /// As a search of the position after the move sees it. `None` if the move is refused.
    fn after(game: &Game, point: Point, engine: &mut dyn Engine) -> Option<Outlook> {
        let next = after(game, point)?;
        let mut line = Line { moves: vec![point], score: 0, is_exact: false };
        if !is_answered(game, &next) {
            return Some(Outlook { line, win: None, loss: None });
        }
        let loss = Win::find(&next, None, engine);
        if loss.is_some() {
            line.score = -i32::MAX;
        } else {
            let reply = engine.rank(&next, 1, NODES).swap_remove(0);
            line.moves.extend_from_slice(&reply.moves);
            (line.score, line.is_exact) = (-reply.score, reply.is_exact);
        }
        Some(Outlook { line, win: None, loss })
    }

    fn winning(win: Win) -> Outlook {
        let line = Line { moves: vec![win.first], score: i32::MAX, is_exact: true };
        Outlook { line, win: Some(win), loss: None }
    }

    fn wins(&self) -> bool {
        self.line.is_exact && self.line.score > 0
    }

    fn prospects(&self) -> i32 {
        prospects(self.line.score, LARGE_LEAD)
    }
}

/// The outlooks of the move that was played and of the best. `None` if the move is refused.
fn outlooks(game: &Game, point: Point, engine: &mut dyn Engine) -> Option<[Outlook; 2]> {
    let (line, win) = best_move(game, engine);
    let best = Outlook { line, win, loss: None };
    if point == best.line.moves[0] {
        return Some([best.clone(), best]);
    }
    if let Some(kept) = Win::find(game, Some(point), engine) {
        return Some([Outlook::winning(kept), best]);
    }
    let played = Outlook::after(game, point, engine)?;
    if best.win.is_some() {
        return Some([played, best]);
    }
    // Two moves are compared by searches of one kind, or a move's tempo would tell.
    Some([played, Outlook::after(game, best.line.moves[0], engine).unwrap_or(best)])
}

fn is_within(win: Option<Win>, plies: i32) -> bool {
    win.is_some_and(|win| win.plies <= plies)
}

/// The grade of a move that is not as good as the best, and what is wrong with it.
fn fault(game: &Game, played: &Outlook, best: &Outlook) -> Option<(Grade, Kind)> {
    let lost = best.prospects() - played.prospects();
    if let Some(loss) = played.loss {
        let allows = if loss.plies == 1 { Kind::AllowsFive } else { Kind::AllowsWin };
        let is_plain = loss.plies <= OPEN_FOUR_PLIES;
        let Some(anyway) = best.loss else {
            return match lost {
                MISTAKE.. => Some((Grade::Mistake, allows)),
                _ if loss.plies <= PUZZLE_PLIES && (lost > 0 || is_plain) => {
                    Some((Grade::Mistake, allows))
                }
                _ => (lost > 0).then_some((Grade::Loose, allows)),
            };
        };
        let threats = threats(game);
        let blocks = |outlook: &Outlook| threats.contains(&outlook.line.moves[0]);
        return match anyway.plies - loss.plies {
            1.. if loss.plies == 1 => Some((Grade::Mistake, allows)),
            1.. if is_plain => Some((Grade::Mistake, Kind::LosesSooner)),
            SOONER_PLIES.. => Some((Grade::Loose, Kind::LosesSooner)),
            // Of two threats one is still blocked, in case the opponent slips.
            _ => (is_plain && blocks(best) && !blocks(played)).then_some((Grade::Loose, allows)),
        };
    }
    let grade = if lost >= MISTAKE { Grade::Mistake } else { Grade::Loose };
    match best.win {
        Some(win) if win.plies == 1 && !is_within(played.win, 1) => {
            Some((Grade::Mistake, Kind::MissesFive))
        }
        Some(_) if played.wins() => None,
        Some(win) if win.plies <= HARD_PLIES => Some((Grade::Mistake, Kind::MissesWin)),
        Some(_) => Some((grade, Kind::MissesWin)),
        None => {
            let is_block = threats(game).contains(&played.line.moves[0]);
            let noise = if is_block { NOISE_OF_A_BLOCK } else { NOISE };
            (lost > noise).then_some((grade, Kind::Worse))
        }
    }
}

/// `next` is the game after the move.
fn explain(kind: Kind, played: &Outlook, next: &Game, engine: &mut dyn Engine) -> Reason<Omok> {
    let reason = Reason::new(kind, []);
    match played.loss {
        Some(loss) => {
            let line = [vec![Ply::Place(played.line.moves[0])], loss.line(next, engine).0].concat();
            let proven = kind != Kind::LosesSooner || loss.plies <= OPEN_FOUR_PLIES;
            Reason { line, proven, ..reason }
        }
        None if kind == Kind::Worse => Reason { line: expected(&played.line.moves), ..reason },
        None => Reason { proven: kind == Kind::MissesFive, ..reason },
    }
}

/// `None` if the move cannot be played.
pub fn judge(game: &Game, point: Point, engine: &mut dyn Engine) -> Option<Verdict<Omok>> {
    let next = after(game, point)?;
    let [played, best] = outlooks(game, point, engine)?;
    let (now, fault) = (played.prospects(), fault(game, &played, &best));
    let before = now.max(best.prospects());
    let (grade, weight) = match (fault, played.win) {
        (Some((grade, Kind::MissesFive)), _) => (grade, MISSED_FIVE.max(before - now)),
        (Some((Grade::Mistake, _)), _) => (Grade::Mistake, MISTAKE.max(before - now)),
        (Some((grade, _)), _) => (grade, before - now),
        // The long way round is no find where there was a plain one.
        (None, Some(kept)) if kept.plies >= HARD_PLIES && !is_within(best.win, OPEN_FOUR_PLIES) => {
            (Grade::Found, kept.plies)
        }
        (None, _) => (Grade::Good, 0),
    };
    let judgement = Judgement {
        played: point,
        grade,
        weight,
        loss: Some(if grade.is_good() { 0 } else { before - now }),
        standing: for_black(game.position().setup().turn, [before, now]),
        fault: fault.map(|(_, kind)| explain(kind, &played, &next, engine)),
        is_clear: match best.win {
            Some(win) => win.plies <= PUZZLE_PLIES,
            None => best.loss.is_none() && is_within(played.loss, PUZZLE_PLIES),
        },
        wins: played.wins(),
    };
    let advised = if grade.is_good() { played } else { best };
    Some(judgement.with(advise(game, &advised.line, advised.win, engine)))
}
