//! What is said and drawn at each moment of a task.

use super::attempt::{Attempt, Phase, Placed, Slip};
use super::walk::Walk;
use crate::board::marks::Mark;
use crate::games::coaching::advice::Reason;
use crate::games::coaching::words as coach;
use crate::games::duel::sides;
use crate::games::learning::words;
use crate::games::matches::MatchExt;
use crate::modes::aid::Aid;
use crate::modes::explanation::{self, Explanation, Sentence, Tone};
use crate::modes::stage::Stage;

#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub attempt: &'a Attempt,
    pub walk: Option<&'a Walk>,
    pub aid: &'a Aid,
    pub is_led: bool,
}

pub(super) fn explain(moment: Moment, stage: &Stage) -> Explanation {
    let Moment { attempt, walk, aid, is_led } = moment;
    let hint = aid.explain(stage.narrator(&attempt.game));
    let mut explanation = match (&attempt.phase, hint, &attempt.slip) {
        (Phase::Solved(reason), ..) => solution(attempt, reason),
        (_, Some(hint), Some(slip)) if is_led => led_after(slip, hint, attempt),
        (_, Some(hint), None) if is_led => Explanation {
            sentences: vec![next_step(attempt).unwrap_or_else(|| prompt(attempt, walk))],
            marking: hint.marking,
            ..Default::default()
        },
        (_, Some(hint), _) => hint,
        (_, None, Some(slip)) => refutation(attempt, slip),
        (_, None, None) => {
            let mut task = Explanation::default();
            task.sentences.push(prompt(attempt, walk));
            mark_aim(attempt, &mut task);
            task
        }
    };
    if walk.is_some_and(|walk| walk.stage.is_wordless()) {
        // Without its sentence, a cross on a flag would say that the flag is wrong.
        let marks = explanation.marking.marks.clone();
        let has_flag =
            |cell| [Mark::Flag, Mark::Flagged].iter().any(|&it| marks.contains(&(cell, it)));
        explanation.marking.marks.retain(|&(cell, mark)| mark != Mark::Danger || !has_flag(cell));
    }
    let has_missed = attempt.slip.is_some() && attempt.takes_a_move();
    if is_led || has_missed || matches!(attempt.phase, Phase::Solved(_)) {
        mark_risks(attempt, &mut explanation);
    }
    if walk.is_some() {
        explanation.theme = None;
    }
    explanation
}

fn aim(attempt: &Attempt) -> String {
    let side = attempt.side.map(|side| sides::name(side).to_string()).unwrap_or_default();
    attempt.task.theme.aim.with(&[&side])
}

/// What is asked, or while a stage shows its idea, that idea.
fn prompt(attempt: &Attempt, walk: Option<&Walk>) -> Sentence {
    let aim = aim(attempt);
    match walk {
        Some(walk) if walk.is_showing() => Sentence::new(Tone::Plain, &"", &walk.stage.idea()),
        _ if !attempt.line.is_empty() => Sentence::new(Tone::Good, &words::GO_ON, &aim),
        Some(walk) => {
            let place =
                coach::LESSON_OF.with(&[&walk.results.len(), &(walk.stage.tasks.len() - 1)]);
            Sentence::new(Tone::Plain, &place, &aim)
        }
        None => {
            let rule = attempt.task.rule.map(|rule| words::BY_RULE.with(&[&rule]));
            Sentence::new(Tone::Plain, &rule.unwrap_or_default(), &aim)
        }
    }
}

/// Where a hand leads, each move after the first has its own reason.
fn next_step(attempt: &Attempt) -> Option<Sentence> {
    let reason = &attempt.advice.as_ref().filter(|_| !attempt.line.is_empty())?.reason;
    Some(Sentence::new(Tone::Plain, &coach::THEN, &explanation::sentence(reason, attempt.side)))
}

/// They go under the other marks.
fn mark_risks(attempt: &Attempt, explanation: &mut Explanation) {
    let risks = attempt.risks.iter().flatten();
    let least = risks.clone().map(|&(_, score)| score).min();
    let mark = |&(cell, score): &(usize, i32)| {
        (cell, Mark::Score { score, is_lead: false, is_best: Some(score) == least })
    };
    explanation.marking.marks.splice(..0, risks.filter(|(_, risk)| *risk < 100).map(mark));
}

/// Rings on tiles would lag behind a move that has yet to be ruled on.
fn mark_aim(attempt: &Attempt, explanation: &mut Explanation) {
    let Some(advice) = attempt.advice.as_ref().filter(|_| attempt.task.theme.marks_its_aim) else {
        return;
    };
    explanation.mark(&advice.reason.goals, Mark::Goal);
    if attempt.takes_a_move() {
        explanation.mark(&advice.reason.cells, Mark::Clue);
    }
}

/// Whether a fault can still be said once its move is taken back. Marks for the other side's replies
/// must not fall on the move that is yet to be found.
fn outlasts_its_move(attempt: &Attempt, Slip { fault, .. }: &Slip) -> bool {
    let answer = attempt.advice.as_ref().and_then(|advice| advice.cell);
    fault.as_ref().filter(|_| attempt.side.is_some()).is_none_or(|fault| {
        let mut marked = fault.cells.iter().chain(&fault.dangers);
        (!fault.needs_marks || marked.clone().next().is_some())
            && marked.all(|&cell| Some(cell) != answer)
    })
}

fn refutation(attempt: &Attempt, slip @ Slip { cell, fault, sequel }: &Slip) -> Explanation {
    let is_taken_back = attempt.takes_a_move();
    let is_played_out = !is_taken_back && attempt.side.is_some();
    let lead = if is_played_out { words::WATCH } else { coach::NOT_THAT };
    let mut refutation = Explanation::default();
    match fault {
        _ if is_taken_back && !outlasts_its_move(attempt, slip) => {
            refutation.say(Tone::Bad, &lead, &aim(attempt))
        }
        Some(fault) => {
            refutation.sentences.push(Sentence::giving(Tone::Bad, &lead, fault, attempt.side));
            refutation.mark_cells(fault);
        }
        None => refutation.say(Tone::Bad, &lead, &coach::LOOSE),
    }
    if is_played_out {
        let stones = sequel.iter().zip(2..).filter_map(|(&Placed { cell, side }, number)| {
            Some((cell, Mark::Stone(side?, number)))
        });
        refutation.marking.marks.extend(stones);
    }
    mark_aim(attempt, &mut refutation);
    // A cross would hide an explosion, or stand on the gap that a tile has left.
    let is_on_hidden_board = attempt.game.is_playing() && !attempt.game.kind().can_undo;
    if is_taken_back || is_played_out || is_on_hidden_board {
        refutation.mark(&[*cell], Mark::Worse);
    }
    refutation
}

/// The fault stays to be read, so of the hint only the hand is added to its marks, if it has any.
fn led_after(slip: &Slip, hint: Explanation, attempt: &Attempt) -> Explanation {
    let mut refutation = refutation(attempt, slip);
    let has_marks = slip.fault.as_ref().is_some_and(|fault| fault.needs_marks);
    let mut added = hint.marking.marks;
    added.retain(|it| !refutation.marking.marks.contains(it));
    added.retain(|(_, mark)| !has_marks || matches!(mark, Mark::Tap | Mark::Flag));
    refutation.marking.marks.extend(added);
    refutation
}

/// The reason for the first move, with the moves numbered if it took several.
fn solution(attempt: &Attempt, reason: &Reason) -> Explanation {
    if explanation::is_bare(reason) {
        return Explanation::saying(Tone::Good, &coach::RIGHT, &coach::AS_GOOD_AS_ANY);
    }
    let mut praise = Explanation { theme: Some(attempt.task.theme), ..Default::default() };
    praise.sentences.push(Sentence::giving(Tone::Good, &coach::RIGHT, reason, attempt.side));
    for ((_, Placed { cell, side }), number) in
        attempt.line.iter().zip(1..).filter(|_| attempt.line.len() > 1)
    {
        praise.marking.marks.extend(side.map(|side| (*cell, Mark::Stone(side, number))));
    }
    praise.mark_cells(reason);
    if attempt.side.is_none() {
        // A dot says that the mine may be there, so one that was dug goes.
        let was_played = |cell| attempt.line.iter().any(|(_, placed)| placed.cell == cell);
        praise.marking.marks.retain(|&(cell, mark)| mark != Mark::Shared || !was_played(cell));
        // A cross alone would say that the player's flag is wrong.
        let flags = attempt
            .line
            .iter()
            .map(|(_, placed)| placed.cell)
            .filter(|cell| reason.dangers.contains(cell));
        praise.marking.marks.extend(flags.map(|cell| (cell, Mark::Flagged)));
    }
    praise
}
