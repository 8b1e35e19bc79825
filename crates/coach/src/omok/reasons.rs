//! Why an omok move is good: it wins, or stops a win, or builds.

use super::rows::{Made, Row, Side};
use super::wins::Win;
use super::{Engine, after, expected, is_answered};
use crate::Line;
use crate::notation::Move;
use crate::reason::{Reason, Role};
use hanpan_rules::omok::{Game, Setup};

/// Both sides' moves in a win by one fork: the fork, a block, an open four, a block, and five.
const FORK_PLIES: i32 = 5;

pub(super) fn of(game: &Game, best: &Line, win: Option<Win>, engine: &mut dyn Engine) -> Reason {
    let (point, mover) = (best.moves[0], game.position().setup().turn);
    let (made, mut opponent) = (Side::new(game, mover).makes(point), Side::new(game, !mover));
    let blocked = opponent.makes(point);
    if made.count(Row::Five) == 0 && blocked.count(Row::Five) > 0 {
        return Reason::new("block", &blocked.stones(Row::Five)).proven(true);
    }
    if let Some(win) = win {
        return winning(game, &win, &made, engine).proven(true);
    }
    let Some(next) = after(game, point).filter(|next| is_answered(game, next)) else {
        return Reason::new("line", &[]);
    };
    let stopped =
        if made.fours() > 0 { None } else { defending(&mut opponent, &next, &made, engine) };
    if let Some(loss) = Win::find(&next, None, engine) {
        // An open three is still the thing to see, against someone who may not find the rest.
        let is_stopped =
            |reason: &Reason| reason.0.kind == "stops_three" && loss.plies >= FORK_PLIES;
        return stopped.filter(is_stopped).unwrap_or_else(|| {
            let stones = Side::new(&next, !mover).makes(loss.first).stones(Row::Three);
            Reason::new("holds_out", &stones)
                .line(&[&[Move::Place(point)], &loss.line(&next, engine).0[..]].concat())
        });
    }
    if made.fours() > 0 {
        return Reason::new("four", &made.stones(Row::Four));
    }
    let spoilt = opponent.may_play(point).then_some(&blocked);
    stopped.or_else(|| building(game, point, &next, (&made, spoilt), engine)).unwrap_or_else(|| {
        let kind = if *game.position().setup() == Setup::EMPTY { "centre" } else { "line" };
        Reason::new(kind, &[])
            .line(&expected(&best.moves[..if kind == "line" { best.moves.len() } else { 1 }]))
    })
}

fn fork(made: &Made) -> Option<&'static str> {
    match (made.fours(), made.count(Row::Three)) {
        (1, 1..) => Some("four_three"),
        (0, 2..) => Some("double_three"),
        _ => None,
    }
}

fn winning(game: &Game, win: &Win, made: &Made, engine: &mut dyn Engine) -> Reason {
    let (line, trap) = win.line(game, engine);
    let (kind, least) = match fork(made) {
        _ if win.plies == 1 => ("five", Row::Five),
        _ if made.count(Row::OpenFour) > 0 => ("open_four", Row::OpenFour),
        _ if made.fours() > 1 => ("double_four", Row::Four),
        _ if trap.is_some() => ("trap", Row::Three),
        Some(fork) if line.len() as i32 == FORK_PLIES => (fork, Row::Three),
        _ => ("forced_win", Row::Three),
    };
    Reason::new(kind, &made.stones(least)).with(Role::Dangers, trap.as_slice()).line(&line)
}

/// The win that the opponent had coming, and that no search finds after the move.
fn defending(
    opponent: &mut Side,
    next: &Game,
    made: &Made,
    engine: &mut dyn Engine,
) -> Option<Reason> {
    let passed = opponent.to_move()?;
    let threat = Win::find(&passed, None, engine)?;
    let feared = opponent.makes(threat.first);
    let mut later = Side::new(next, passed.position().setup().turn);
    let remains = later.may_play(threat.first).then(|| later.makes(threat.first));
    let is_fork = |made: &Made| made.fours() > 1 || fork(made).is_some();
    let is_spoilt = !remains.as_ref().is_some_and(is_fork);
    let (kind, least) = match threat.plies {
        _ if feared.count(Row::OpenFour) > 0 && is_spoilt => ("stops_three", Row::OpenFour),
        ..=FORK_PLIES if is_fork(&feared) && is_spoilt => ("stops_fork", Row::Three),
        // A three of its own only puts the threat off, and is the reason then.
        _ if made.count(Row::Three) > 0 => return None,
        _ => ("stops_win", Row::Three),
    };
    let reason = Reason::new(kind, &feared.stones(least));
    Some(match kind {
        "stops_three" => reason,
        "stops_fork" => reason.with(Role::Dangers, &[threat.first]),
        _ => reason.line(&[&[Move::Pass], &threat.line(&passed, engine).0[..]].concat()),
    })
}

/// `spoilt` is what the opponent would have made on the point, if it may play there.
fn building(
    game: &Game,
    point: usize,
    next: &Game,
    (made, spoilt): (&Made, Option<&Made>),
    engine: &mut dyn Engine,
) -> Option<Reason> {
    if made.count(Row::Three) > 0 {
        return Some(Reason::new("three", &made.stones(Row::Three)));
    }
    if let Some(again) = Side::new(next, game.position().setup().turn).to_move()
        && let Some(threat) = Win::find(&again, None, engine)
    {
        let line = [&[Move::Place(point), Move::Pass], &threat.line(&again, engine).0[..]].concat();
        return Some(Reason::new("threatens", &made.stones(Row::Two)).line(&line));
    }
    let theirs = spoilt.filter(|spoilt| spoilt.count(Row::Three) > 0);
    let kind = match (made.count(Row::Two), theirs.is_some()) {
        (1.., true) => "spoils_and_builds",
        (0, true) => "spoils_two",
        (2.., _) => "two_ways",
        (1, _) => "two",
        _ => return None,
    };
    let own = made.stones(Row::Two);
    Some(match theirs {
        Some(theirs) => Reason::new(kind, &theirs.stones(Row::Three)).with(Role::Given, &own),
        None => Reason::new(kind, &own),
    })
}
