//! What the coach says of a move in a review, and of the candidates in a position.

use super::judged::Player;
use crate::board::marks::Mark;
use crate::games::coaching::advice::{Advice, Reason, Scores, Verdict};
use crate::games::coaching::teaching::Teaching;
use crate::games::coaching::words;
use crate::modes::explanation::{self, Certainty, Explanation, Sentence, Tone};
use crate::modes::speech::Narrator;
use crate::ui::text::Phrase;
use hanpan_protocol::coach::Grade;

/// A verdict, and whose move it is of.
#[derive(Clone, Copy)]
struct Case<'a> {
    verdict: &'a Verdict,
    player: Player,
}

/// The move that was played from the position on the board, and a better one if there was one.
pub(in crate::modes) fn explain_move(
    verdict: &Verdict,
    player: Player,
    shows_better: bool,
    narrator: Narrator,
) -> Option<Explanation> {
    let case = Case { verdict, player };
    let Verdict { advice, played, grade, fault, hindsight, .. } = verdict;
    let (best, is_good) = (advice.cell?, grade.is_good());
    let fault = hindsight.as_ref().or(fault.as_ref());
    let mut explanation = Explanation::default();

    // A fault such as a missed win is shown by what was missed.
    let shown_fault = fault.filter(|fault| fault.has_marks() && !shows_better);
    let shown = shown_fault.unwrap_or(&advice.reason);
    explanation.mark_cells(shown);
    // The stones of a threat that was stopped would seem to follow the move that stopped it.
    let has_line = advice.mover.is_some() || !is_good && shown_fault.is_none();
    if has_line && !shown.shows_a_threat() {
        explanation.mark_line(shown, advice.mover, usize::MAX);
    }
    if !is_good && !shows_better && hindsight.is_none() {
        explanation.mark(&[*played], Mark::Worse);
    }
    if !is_good || hindsight.is_none() {
        explanation.mark(&[best], sign_of(advice));
    }

    let placed = |sentence: Sentence, cell| match narrator.game.position().cell_name(cell) {
        Some(name) => {
            let named = format!("{name} · {}", sentence.lead);
            sentence.placed(named, narrator)
        }
        None => sentence,
    };
    let tell = |reason: &Reason| why(case, reason, std::ptr::eq(reason, shown));
    explanation.sentences.push(placed(of_played(case, fault, tell), *played));
    if !is_good {
        explanation.sentences.push(placed(of_better(case, shown_fault, tell), best));
    }
    Some(explanation)
}

/// A tick would say that a mine, or a guess, is safe.
fn sign_of(advice: &Advice) -> Mark {
    match advice.instruction.mark {
        Mark::Flag => Mark::Flagged,
        _ if advice.is_guess => Mark::Guess,
        _ => Mark::Good,
    }
}

fn lead(case: Case) -> Phrase {
    match (case.verdict.grade, case.player != Player::Computer) {
        (Grade::Found | Grade::Good, _) if case.verdict.loses => words::BAD_LUCK,
        (Grade::Found | Grade::Good, _) if case.verdict.is_routine => words::ROUTINE,
        (Grade::Found, true) => words::FOUND,
        (Grade::Good, true) => words::GOOD,
        (Grade::Loose, true) => words::LOOSE,
        (Grade::Mistake, true) => words::MISTAKE,
        (Grade::Found | Grade::Good, false) => words::COMPUTER_GOOD,
        (Grade::Loose, false) => words::COMPUTER_LOOSE,
        (Grade::Mistake, false) => words::COMPUTER_MISTAKE,
    }
}

/// A sentence's text, and how certain that is if it gives a reason.
type Why = (String, Option<Certainty>);

/// The board has the marks of one reason at a time, and `is_shown` says whether of this one.
fn why(case: Case, reason: &Reason, is_shown: bool) -> Why {
    if reason.needs_marks && !is_shown {
        return (words::PRESS_FOR_WHY.to_string(), None);
    }
    let words =
        if case.player == Player::Own { explanation::sentence } else { explanation::description };
    let mut text = words(reason, case.verdict.advice.mover);
    if is_shown && explanation::is_bare(reason) && reason.has_line() {
        text += &format!(" {}", words::LINE_SHOWN);
    }
    (text, Some(Certainty::of(reason)))
}

fn of_played(case: Case, fault: Option<&Reason>, tell: impl Fn(&Reason) -> Why) -> Sentence {
    let Verdict { advice, grade, loses, .. } = case.verdict;
    let (tone, sign, (text, certainty)) = match fault {
        Some(fault) if grade.is_good() => (Tone::Plain, None, tell(fault)),
        Some(fault) => (Tone::Bad, Some(Mark::Worse), tell(fault)),
        None if *loses => {
            (Tone::Plain, Some(Mark::Guess), (explanation::fair_guess(&advice.reason), None))
        }
        None if case.verdict.is_routine => {
            (Tone::Plain, Some(sign_of(advice)), tell(&advice.reason))
        }
        None => (Tone::Good, Some(sign_of(advice)), tell(&advice.reason)),
    };
    Sentence { sign, certainty, ..Sentence::new(tone, &lead(case), &text) }
}

fn of_better(case: Case, shown_fault: Option<&Reason>, tell: impl Fn(&Reason) -> Why) -> Sentence {
    let advice = &case.verdict.advice;
    let reason = &advice.reason;
    // The deduction that a move went against is often the one that gives the better move.
    let (text, certainty) =
        if shown_fault.is_some_and(|it| it.words == reason.words && it.values == reason.values) {
            (format!("{} {}", advice.instruction.words, words::SAME_REASON), None)
        } else {
            tell(reason)
        };
    let lead = if case.player == Player::Computer { words::COMPUTER_BETTER } else { words::BETTER };
    Sentence { sign: Some(sign_of(advice)), certainty, ..Sentence::new(Tone::Good, &lead, &text) }
}

/// In a solo game a score is a risk or a number of moves, so the least is the best.
pub(in crate::modes) fn explain_scores(
    scores: &Scores,
    teaching: &Teaching,
    is_solo: bool,
) -> Explanation {
    let mut explanation = Explanation::saying(Tone::Plain, &"", &teaching.scores);
    let all = scores.iter().map(|&(_, score)| score);
    let best = if is_solo { all.min() } else { all.max() };
    for &(cell, score) in scores {
        let is_best = Some(score) == best;
        explanation
            .mark(&[cell], Mark::Score { score, is_lead: teaching.scores_are_leads, is_best });
    }
    explanation
}
