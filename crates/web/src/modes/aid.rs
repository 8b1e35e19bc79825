//! The coach at a move: a hint in three steps, or a move that must be passed before it is played.

use super::behaviour::Reply;
use super::explanation::{self, Explanation, Sentence, Tone};
use super::speech::Narrator;
use super::stage::Stage;
use crate::board::cue::Cue;
use crate::board::marks::Mark;
use crate::games::coaching::advice::{Advice, Instruction, Reason, Verdict};
use crate::games::coaching::words;
use crate::games::duel::sides;
use crate::games::matches::Match;
use crate::games::position::Move;
use crate::games::question::{Answered, Question};
use crate::ui::sound;
use hanpan_play::Rules;
use hanpan_rules::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HintStep {
    Where,
    Why,
    Move,
}

#[derive(Default)]
pub(crate) enum Aid {
    #[default]
    None,
    HintAsked(HintStep),
    Hint {
        step: HintStep,
        advice: Box<Advice>,
        /// The step of its line that is on the board, from 1.
        shown: usize,
    },
    Checking {
        tried: Move,
        cell: usize,
    },
    /// The move that was tried is not good enough.
    Refused(Box<Verdict>),
}

/// What came of a move that was checked.
pub(super) enum Checked {
    Passed(Move, Box<Verdict>),
    Refused,
    Unanswered,
}

pub(super) fn coach_failed(stage: &mut Stage, now: f64) {
    stage.complain(words::FAILED.to_string(), now);
}

impl Aid {
    pub(crate) fn hint_step(&self) -> Option<HintStep> {
        match self {
            Aid::HintAsked(step) | Aid::Hint { step, .. } => Some(*step),
            Aid::None | Aid::Checking { .. } | Aid::Refused(_) => None,
        }
    }

    /// The advice at whose cell the hand points.
    pub(super) fn pointing(&self) -> Option<&Advice> {
        match self {
            Aid::Hint { step: HintStep::Move, advice, shown: 1 } => Some(advice),
            _ => None,
        }
    }

    pub(crate) fn is_checking(&self) -> bool {
        matches!(self, Aid::Checking { .. })
    }

    pub(super) fn next_hint(&mut self, stage: &mut Stage) {
        match self {
            Aid::HintAsked(_) | Aid::Checking { .. } => {}
            Aid::Hint { step: step @ HintStep::Where, .. } => *step = HintStep::Why,
            Aid::Hint { step: step @ HintStep::Why, .. } => *step = HintStep::Move,
            Aid::Hint { step: HintStep::Move, .. } => *self = Aid::None,
            Aid::None | Aid::Refused(_) => {
                (*self, stage.flash) = (Aid::HintAsked(HintStep::Where), None);
            }
        }
        self.point_out(stage);
    }

    pub(super) fn show_line(&mut self, moves: usize) {
        if let Aid::Hint { shown, .. } = self {
            *shown = moves;
        }
    }

    /// Holds a move back for the coach, and says whether it did. One that is illegal, or is no move
    /// to judge, is left to the rules.
    pub(super) fn check(&mut self, game: &Match, tried: &Move, stage: &mut Stage) -> bool {
        let mut after = game.position().clone();
        let is_judged = after.ask_verdict(tried).is_some() && after.play(tried).is_ok();
        let Some(cell) = after.last_cell().filter(|_| is_judged) else {
            return false;
        };
        (*self, stage.flash) = (Aid::Checking { tried: tried.clone(), cell }, None);
        true
    }

    /// A move has been played. A solo game's hint goes on by itself while the player follows its line.
    pub(super) fn follow(&mut self, game: &Match) {
        let played = game.position().last_cell();
        let goes_on = matches!(self, Aid::Hint { step: HintStep::Move, advice, .. }
            if advice.mover.is_none() && advice.cell == played && advice.reason.line.len() > 1);
        *self = if goes_on && game.actor().is_some() {
            Aid::HintAsked(HintStep::Move)
        } else {
            Aid::None
        };
    }

    pub(super) fn question(&self, game: &Match) -> Option<Question<Reply>> {
        match self {
            Aid::HintAsked(_) => Some(game.position().ask_hint()?.map(Reply::Hint)),
            Aid::Checking { tried, .. } => {
                Some(game.position().ask_verdict(tried)?.map(Reply::Verdict))
            }
            Aid::None | Aid::Hint { .. } | Aid::Refused(_) => None,
        }
    }

    /// Says whether the player has now had help that they asked for.
    pub(super) fn take_hint(
        &mut self,
        answer: Answered<Advice>,
        stage: &mut Stage,
        now: f64,
    ) -> bool {
        let (Aid::HintAsked(step), Ok(advice @ Advice { cell: Some(_), .. })) =
            (std::mem::take(self), answer)
        else {
            coach_failed(stage, now);
            return false;
        };
        let is_help = step == HintStep::Where && advice.is_help;
        *self = Aid::Hint { step, advice: Box::new(advice), shown: 1 };
        self.point_out(stage);
        is_help
    }

    pub(super) fn take_verdict(
        &mut self,
        answer: Answered<Verdict>,
        passes: fn(&Verdict) -> bool,
        stage: &mut Stage,
        now: f64,
    ) -> Checked {
        let (Aid::Checking { tried, .. }, Ok(verdict)) = (std::mem::take(self), answer) else {
            coach_failed(stage, now);
            return Checked::Unanswered;
        };
        if passes(&verdict) {
            return Checked::Passed(tried, Box::new(verdict));
        }
        stage.empty_hand();
        stage.sound(sound::REFUSE);
        *self = Aid::Refused(Box::new(verdict));
        Checked::Refused
    }

    /// Brings the hint's place into view, and at the last step the cursor to it.
    fn point_out(&self, stage: &mut Stage) {
        stage.is_stale = true;
        if let Aid::Hint { step, advice, .. } = self
            && let Some(cell) = advice.cell
        {
            if *step == HintStep::Move {
                stage.cursor = cell;
                stage.cues.push(Cue::Ping(cell));
            }
            stage.layout.reveal(cell);
        }
    }

    pub(super) fn explain(&self, narrator: Narrator) -> Option<Explanation> {
        let mut thinking = Explanation::saying(Tone::Plain, &"", &words::THINKING);
        match self {
            Aid::None => None,
            Aid::HintAsked(_) => Some(thinking),
            Aid::Hint { step, advice, shown } => explain_hint(*step, advice, *shown, narrator),
            Aid::Checking { cell, .. } => {
                thinking.mark(&[*cell], Mark::Clue);
                Some(thinking)
            }
            Aid::Refused(verdict) => Some(explain_refusal(verdict)),
        }
    }
}

fn explain_hint(
    step: HintStep,
    advice: &Advice,
    shown: usize,
    narrator: Narrator,
) -> Option<Explanation> {
    let (mut hint, reason) = (Explanation::default(), &advice.reason);
    match step {
        HintStep::Where => {
            hint.light(advice);
            hint.say(Tone::Plain, &words::LOOK_HERE, &words::LOOK_HERE_MORE);
        }
        HintStep::Why => {
            hint.mark_cells(reason);
            // A reason that has no cells to mark is still about the place that was lit.
            if hint.marking.marks.is_empty() {
                hint.light(advice);
            }
            let mut why = Sentence::giving(Tone::Plain, &"", reason, advice.mover);
            if explanation::is_bare(reason) && reason.has_line() {
                why.text += &format!(" {}", words::LINE_TO_COME);
            }
            hint.sentences.push(why);
            hint.theme = reason.theme;
        }
        HintStep::Move => return explain_move(advice, shown, narrator),
    }
    Some(hint)
}

/// A hint's last step: the move, and then its line a stone at a time.
fn explain_move(advice: &Advice, shown: usize, narrator: Narrator) -> Option<Explanation> {
    let (mut hint, reason) = (Explanation::default(), &advice.reason);
    let (cell, Instruction { words: verb, mark }) = (advice.cell?, advice.instruction);
    hint.mark_cells(reason);
    hint.marking.marks.retain(|(marked, _)| *marked != cell || advice.mover.is_none());
    // A threat is played out without the move, which therefore has a step of its own.
    let own_step = usize::from(reason.shows_a_threat());
    let stones = shown.saturating_sub(own_step);
    let length = hint.mark_line(reason, advice.mover, stones);
    hint.steps = (length + own_step > 1).then_some((shown, length + own_step));
    if let Some(mover) = advice.mover.filter(|_| shown > 1) {
        hint.sentences.push(line_sentence(reason, mover, stones, length)?);
        return Some(hint);
    }
    hint.mark(&[cell], mark);
    // A solo game's line has the button for its solution there.
    hint.theme = reason.theme.filter(|_| advice.mover.is_some() || !reason.has_line());
    let rest = match advice.mover {
        Some(mover) if reason.shows_a_threat() => {
            words::THREAT_TO_COME.with(&[&sides::name(!mover)])
        }
        _ if length > 1 => words::STEP_OF.with(&[&1, &length]),
        _ => explanation::sentence(reason, advice.mover),
    };
    let mut sentence = Sentence::new(Tone::Good, &verb, &rest);
    if let Some(name) = narrator.game.position().cell_name(cell) {
        sentence = sentence.placed(words::PLAY_AT.with(&[&name]), narrator);
    }
    hint.sentences.push(sentence);
    Some(hint)
}

/// Whose the last of so many stones of a line is, and what the line supposes.
fn line_sentence(reason: &Reason, mover: Color, stones: usize, length: usize) -> Option<Sentence> {
    let mut plies = (0..reason.line.len()).filter(|&ply| reason.line[ply].is_some());
    let ply = plies.nth(stones.checked_sub(1)?)?;
    let color = if ply.is_multiple_of(2) { mover } else { !mover };
    let lead = if reason.shows_a_threat() {
        words::IF_YOU_IGNORE.to_string()
    } else if reason.supposes_passes && reason.line[..ply].contains(&None) {
        words::IF_THEY_IGNORE.with(&[&sides::name(!mover)])
    } else {
        words::THEN.to_string()
    };
    let text = words::PLAYS_STEP.with(&[&sides::name(color), &stones, &length]);
    Some(Sentence::new(Tone::Plain, &lead, &text))
}

fn explain_refusal(verdict: &Verdict) -> Explanation {
    let (mut refusal, mover) = (Explanation::default(), verdict.advice.mover);
    let mut why = Sentence::new(Tone::Bad, &words::NOT_THAT, &words::WIN_SLIPS);
    if let Some(fault) = &verdict.fault {
        refusal.mark_cells(fault);
        if mover.is_some() {
            refusal.mark_line(fault, mover, usize::MAX);
        }
        why = Sentence::giving(Tone::Bad, &words::NOT_THAT, fault, mover);
    } else if !verdict.grade.is_good() {
        why.text = words::LOOSE.to_string();
    }
    // The line starts with the move itself, whose cross must show.
    refusal.mark(&[verdict.played], Mark::Worse);
    refusal.sentences.push(why);
    refusal
}
