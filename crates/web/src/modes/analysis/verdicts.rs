//! What the coach says of a move in a review, and of the candidates in a position.

use crate::board::marks::Mark;
use crate::games::coaching::advice::{Scores, Verdict};
use crate::games::coaching::teaching::Teaching;
use crate::games::coaching::words;
use crate::games::matches::Match;
use crate::modes::explanation::{self, Explanation, Tone};
use crate::ui::text::Phrase;
use hanpan_protocol::coach::Grade;

/// The move that was played from the position on the board, and a better one if there was one.
pub(super) fn explain_move(
    game: &Match,
    verdict: &Verdict,
    shows_better: bool,
) -> Option<Explanation> {
    let Verdict { advice, played, grade, fault, .. } = verdict;
    let (best, is_good, mover) = (advice.cell?, grade.is_good(), advice.mover);
    let mut explanation = Explanation::default();
    let mut say = |tone, lead: Phrase, cell, reason: Option<_>| {
        let name = game.position().cell_name(cell).map(|name| name + " · ").unwrap_or_default();
        let why = reason.map(|reason| explanation::qualified(reason, mover)).unwrap_or_default();
        explanation.say(tone, &format_args!("{name}{lead}"), &why);
    };
    let lead = match grade {
        Grade::Found => words::FOUND,
        Grade::Good => words::GOOD,
        Grade::Loose => words::LOOSE,
        Grade::Mistake => words::MISTAKE,
    };
    if is_good {
        say(Tone::Good, lead, *played, Some(&advice.reason));
    } else {
        say(Tone::Bad, lead, *played, fault.as_ref());
        say(Tone::Good, words::BETTER, best, Some(&advice.reason));
    }

    // A fault such as a missed win is shown by what was missed.
    let shown_fault = fault.as_ref().filter(|fault| fault.has_marks() && !shows_better);
    let shown = shown_fault.unwrap_or(&advice.reason);
    explanation.mark_cells(shown);
    if mover.is_some() || !is_good && shown_fault.is_none() {
        explanation.mark_line(shown, mover, usize::MAX);
    }

    // A tick on a mine would say that it is safe.
    let good = if advice.verb.1 == Mark::Flag { Mark::Flag } else { Mark::Good };
    let moves = match (is_good, shows_better) {
        (true, _) => vec![(*played, good)],
        (false, true) => vec![(best, good)],
        (false, false) => vec![(*played, Mark::Worse), (best, good)],
    };
    for (cell, mark) in moves {
        // A line may run over the other move's place, and is then all that is shown there.
        let marks = &explanation.marking.marks;
        if !marks.iter().any(|it| matches!(*it, (at, Mark::Stone(_, 2..)) if at == cell)) {
            explanation.mark(&[cell], mark);
        }
    }
    Some(explanation)
}

/// In a solo game a score is a risk or a number of moves, so the least is the best.
pub(super) fn explain_scores(scores: &Scores, teaching: &Teaching, is_solo: bool) -> Explanation {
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
