//! Minesweeper's hints and judgements.

mod cases;
mod deductions;
mod view;

pub use view::View;

use crate::advice::{Advice, Grade, Scores, Verdict, illegal};
use crate::notation::{Move, Notation, Written, among};
use crate::reason::{Reason, Role};
use deductions::Knowledge;
use hanpan_protocol::{Answer, Error, Op, Request};

const VERBS: [&str; 4] = ["open", "flag", "unflag", "chord"];

/// Answers a request about a game that is not over. `guess` gives the best cell when none is safe.
pub fn answer(request: &Request, view: &View, guess: &dyn Fn() -> usize) -> Result<Answer, Error> {
    let notation = Notation::Pairs(view.size);
    if request.op == Op::Scores {
        let mut scores = Scores::default();
        for cell in view.those(&|cell| view.is_covered(cell) && view.is_by_a_number(cell)) {
            scores.add(cell, view.percent(cell));
        }
        return Ok(scores.to_answer(notation));
    }
    let knowledge = Knowledge::new(view);
    if request.op == Op::Hint {
        return Ok(match request.choice("deal", &["done", "later"])? {
            0 => advise(&knowledge, guess),
            _ => first_click(view),
        }
        .to_answer());
    }
    let (verb, cell) = request.action("move", &VERBS, view.size.width, view.size.height)?;
    judge(&knowledge, VERBS[verb], cell, guess)
        .ok_or_else(|| illegal(&Written(notation, Move::Act(VERBS[verb], cell))))
}

fn advice(view: &View, verb: &'static str, cell: usize, reason: Reason) -> Advice {
    let best = Move::Act(if verb == "open" && view.is_flag(cell) { "unflag" } else { verb }, cell);
    Advice { notation: Notation::Pairs(view.size), best, cell, reason: reason.line(&[best]) }
}

fn first_click(view: &View) -> Advice {
    let middle = view.size.height / 2 * view.size.width + view.size.width / 2;
    advice(view, "open", middle, Reason::new("first", &[]).proven(true))
}

/// Acts on the first cell that a deduction decides, and that is `wanted`.
fn acting_on(view: &View, reason: Reason, is_wanted: &dyn Fn(usize) -> bool) -> Advice {
    match among(reason.group(Role::Goals), is_wanted).first() {
        Some(&safe) => advice(view, "open", safe, reason),
        None => advice(view, "flag", among(reason.group(Role::Dangers), is_wanted)[0], reason),
    }
}

fn advise(knowledge: &Knowledge, guess: &dyn Fn() -> usize) -> Advice {
    let view = knowledge.view;
    let is_wrong = |cell| view.is_flag(cell) && view.is_safe(cell);
    if let Some(mut reason) = knowledge.simplest(&is_wrong) {
        let counted = if deductions::counts(&reason) { &[knowledge.mines_left][..] } else { &[] };
        reason.0.kind = "wrong_flag";
        let flag = among(reason.group(Role::Goals), &is_wrong)[0];
        return advice(view, "open", flag, reason.values(counted).with(Role::Goals, &[flag]));
    }
    let is_plain = |cell| view.is_covered(cell) && !view.is_flag(cell);
    let in_doubt = view.those(&|cell| view.is_covered(cell) && !view.is_mine(cell));
    let open_to_a_guess = among(&in_doubt, &is_plain);
    // With flags on all that is in doubt one must come off, and a wall's would only go back on.
    if !open_to_a_guess.is_empty() {
        if let Some(reason) = knowledge.simplest(&is_plain) {
            return acting_on(view, reason, &is_plain);
        }
        if let Some(&wall) = view.those(&|cell| is_plain(cell) && view.is_wall(cell)).first() {
            return advice(view, "flag", wall, knowledge.wall(wall));
        }
    }
    let cells = if open_to_a_guess.is_empty() { in_doubt } else { open_to_a_guess };
    let safest =
        cells.iter().fold(cells[0], |a, &b| if view.odds[b] < view.odds[a] { b } else { a });
    let cell = Some(guess()).filter(|cell| cells.contains(cell)).unwrap_or(safest);
    advice(view, "open", cell, risk(view, "guess", cell))
}

/// Where the layouts were too many to count, even the odds are estimates.
fn risk(view: &View, kind: &'static str, cell: usize) -> Reason {
    let kind = if view.is_exact { kind } else { "rough_guess" };
    Reason::new(kind, &[]).values(&[view.percent(cell)])
}

/// `None` if the move cannot be made.
fn judge(
    knowledge: &Knowledge,
    verb: &str,
    cell: usize,
    guess: &dyn Fn() -> usize,
) -> Option<Answer> {
    /// A guess is as good as another whose risk is lower by no more, in per cent.
    const NOISE: i32 = 3;
    let view = knowledge.view;
    let is_plain = |cell| view.is_covered(cell) && !view.is_flag(cell);
    let touched = match verb {
        "chord" => {
            view.those(&|near| is_plain(near) && view.touch(near, cell) && !view.is_covered(cell))
        }
        "unflag" => among(&[cell], &|cell| view.is_flag(cell)),
        _ => among(&[cell], &is_plain),
    };
    let worst = touched
        .iter()
        .fold(*touched.first()?, |a, &b| if view.odds[b] > view.odds[a] { b } else { a });
    let (is_safe, is_mine) = (view.is_safe(worst), view.is_mine(worst));
    let proof = if view.is_wall(worst) {
        Some(knowledge.wall(worst))
    } else {
        knowledge.simplest(&|cell| cell == worst)
    };
    let (before, risk_run) = (view.percent_done(), view.percent(worst));
    let mut verdict = Verdict {
        cell: worst,
        grade: Grade::Good,
        weight: 0,
        standing: [before; 2],
        fault: None,
        is_clear: false,
        wins: false,
    };
    let is_right = if verb == "flag" { is_mine } else { is_safe };
    let fault = match proof {
        Some(proof) if is_right => {
            let easiest = knowledge.simplest(&is_plain).map_or(0, |it| deductions::clues(&it));
            if easiest > 1 {
                (verdict.grade, verdict.weight) = (Grade::Found, easiest as i32);
            }
            return Some(acting_on(view, proof, &|cell| cell == worst).judging(verdict));
        }
        proof => proof,
    };
    let advice = advise(knowledge, guess);
    let could_know = advice.reason.0.proven;
    let has_safe = !view.those(&|cell| view.is_covered(cell) && view.is_safe(cell)).is_empty();
    let safest = view.those(&is_plain).iter().map(|&cell| view.percent(cell)).min()?;
    let advised = if could_know { safest } else { view.percent(advice.cell) };
    (verdict.grade, verdict.weight, verdict.fault) = match verb {
        "flag" | "unflag" if fault.is_some() => (Grade::Mistake, 30, fault),
        "unflag" if is_mine => (Grade::Loose, 0, Some(Reason::new("was_right", &[]).proven(true))),
        "flag" | "unflag" => (Grade::Loose, 0, Some(risk(view, "unproven", worst))),
        _ if is_mine => (Grade::Mistake, 100, fault),
        _ if has_safe => (Grade::Mistake, risk_run, Some(risk(view, "needless_guess", worst))),
        _ if risk_run > advised + NOISE => {
            (Grade::Loose, risk_run - advised, Some(risk(view, "risky", worst)))
        }
        _ => {
            return Some(
                self::advice(view, "open", worst, risk(view, "guess", worst)).judging(verdict),
            );
        }
    };
    verdict.is_clear = could_know && deductions::clues(&advice.reason) <= 3;
    Some(advice.judging(verdict))
}
