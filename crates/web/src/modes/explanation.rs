//! What the coach shows at one moment: sentences for the strip, and marks for the board.

use super::speech::Narrator;
use crate::board::marks::{self, Mark, Marking};
use crate::games::analysis::{self, evaluation};
use crate::games::coaching::advice::{Advice, Reason};
use crate::games::coaching::words;
use crate::games::duel::sides;
use crate::games::learning::theme::Theme;
use crate::games::matches::MatchExt;
use crate::ui;
use crate::ui::text::Phrase;
use hanpan_rules::Color;
use std::fmt::Display;

/// More would crowd a puzzle's tiles, and the hint goes on as the player follows it.
const MOST_NUMBERED_TILES: usize = 4;
const MOST_CELLS_SPOKEN: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Bad,
}

pub(crate) struct Sentence {
    pub tone: Tone,
    /// The first words, which stand out.
    pub lead: String,
    pub text: String,
    /// The lead with its move's place, where the board has no coordinates to find that by.
    pub spoken_lead: Option<String>,
    /// How its move is marked on the board.
    pub sign: Option<Mark>,
    /// For a sentence that gives a reason.
    pub certainty: Option<Certainty>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Certainty {
    Proven,
    Estimate,
}

impl Certainty {
    pub(super) fn of(reason: &Reason) -> Certainty {
        if reason.is_proven { Certainty::Proven } else { Certainty::Estimate }
    }

    pub(crate) fn name(self) -> Phrase {
        match self {
            Certainty::Proven => words::PROVEN,
            Certainty::Estimate => words::ESTIMATE,
        }
    }
}

impl Sentence {
    pub(super) fn new(tone: Tone, lead: &dyn Display, text: &dyn Display) -> Sentence {
        let (lead, text) = (lead.to_string(), text.to_string());
        Sentence { tone, lead, text, spoken_lead: None, sign: None, certainty: None }
    }

    /// One whose text is a reason.
    pub(super) fn giving(
        tone: Tone,
        lead: &dyn Display,
        reason: &Reason,
        mover: Option<Color>,
    ) -> Sentence {
        let certainty = Some(Certainty::of(reason));
        Sentence { certainty, ..Sentence::new(tone, lead, &sentence(reason, mover)) }
    }

    /// Gives it the lead that names its move's place: for all, or only for a screen reader.
    pub(super) fn placed(self, named: String, narrator: Narrator) -> Sentence {
        let teaching = narrator.game.kind().teaching;
        if teaching.is_some_and(|it| (it.shows_coordinates)(narrator.layout)) {
            Sentence { lead: named, ..self }
        } else {
            Sentence { spoken_lead: Some(named), ..self }
        }
    }

    pub(crate) fn spoken(&self) -> String {
        let certainty = self.certainty.map(|it| format!(" ({})", it.name())).unwrap_or_default();
        let lead = self.spoken_lead.as_ref().unwrap_or(&self.lead);
        format!("{lead} {}{certainty}", self.text).trim().to_owned()
    }
}

#[derive(Default)]
pub(crate) struct Explanation {
    pub sentences: Vec<Sentence>,
    pub marking: Marking,
    /// How many moves of a line are shown, and how many it has, if it can be stepped through.
    pub steps: Option<(usize, usize)>,
    /// The stage that teaches the idea which it names.
    pub theme: Option<Theme>,
}

pub(super) fn sentence(reason: &Reason, mover: Option<Color>) -> String {
    fill(reason.words, reason, mover)
}

/// Of a move that the computer made.
pub(super) fn description(reason: &Reason, mover: Option<Color>) -> String {
    fill(reason.description.unwrap_or(reason.words), reason, mover)
}

/// Of a guess that was as good as any, and lost.
pub(super) fn fair_guess(reason: &Reason) -> String {
    words::FAIR_GUESS.fill(&reason.values.iter().map(i32::to_string).collect::<Vec<_>>())
}

/// Whether the expected play is all that it has to offer.
pub(super) fn is_bare(reason: &Reason) -> bool {
    reason.words == words::LINE
}

fn fill(phrase: Phrase, reason: &Reason, mover: Option<Color>) -> String {
    let opponent = sides::name(!mover.unwrap_or(Color::Black)).to_string();
    let values = reason.values.iter().map(i32::to_string);
    phrase.fill(&[opponent].into_iter().chain(values).collect::<Vec<_>>())
}

impl Explanation {
    pub(super) fn saying(tone: Tone, lead: &dyn Display, text: &dyn Display) -> Explanation {
        let mut explanation = Explanation::default();
        explanation.say(tone, lead, text);
        explanation
    }

    pub(super) fn say(&mut self, tone: Tone, lead: &dyn Display, text: &dyn Display) {
        self.sentences.push(Sentence::new(tone, lead, text));
    }

    pub(super) fn mark(&mut self, cells: &[usize], mark: Mark) {
        self.marking.marks.extend(cells.iter().map(|&cell| (cell, mark)));
    }

    /// A hint's first step. What a solo game's reason rests on gives no move away.
    pub(super) fn light(&mut self, advice: &Advice) {
        self.marking.area = advice.area;
        if advice.mover.is_none() {
            self.mark(&advice.reason.cells, Mark::Clue);
            self.mark(&advice.reason.boxed, Mark::Boxed);
        }
    }

    pub(super) fn mark_cells(&mut self, reason: &Reason) {
        self.mark(&reason.given, Mark::Given);
        self.mark(&reason.shared, Mark::Shared);
        self.mark(&reason.goals, Mark::Goal);
        self.mark(&reason.cells, Mark::Clue);
        self.mark(&reason.boxed, Mark::Boxed);
        self.mark(&reason.dangers, Mark::Danger);
    }

    /// Numbers the first so many moves of a line of play, and gives how many can be stepped through.
    pub(super) fn mark_line(
        &mut self,
        reason: &Reason,
        mover: Option<Color>,
        shown: usize,
    ) -> usize {
        let Some(mut color) = mover else {
            self.mark_taps(&reason.line);
            return 0;
        };
        let mut number = 0;
        for place in reason.line.iter().filter(|_| reason.has_line()) {
            if let Some(cell) = *place {
                number += 1;
                if number <= shown {
                    self.mark(&[cell], Mark::Stone(color, number));
                }
            }
            color = !color;
        }
        number
    }

    /// Numbers the cells to tap after the first, until one comes again.
    fn mark_taps(&mut self, line: &[Option<usize>]) {
        let cells: Vec<usize> =
            line.iter().map_while(|&cell| cell).take(MOST_NUMBERED_TILES).collect();
        for index in (1..cells.len()).take_while(|&index| !cells[..index].contains(&cells[index])) {
            self.mark(&[cells[index]], Mark::Next(index + 1));
        }
    }

    /// What a voice reads, for one who sees the marks. A lesson's count of steps is no sentence.
    pub(crate) fn aloud(&self) -> String {
        let has_letters = |part: &&String| part.chars().any(char::is_alphabetic);
        ui::format::join(
            self.sentences.iter().flat_map(|it| [&it.lead, &it.text]).filter(has_letters),
            " ",
        )
    }

    /// All of it in words, for a screen reader.
    pub(super) fn spoken(&self, narrator: Narrator) -> String {
        let mut spoken = String::new();
        for sentence in &self.sentences {
            spoken += &format!("{} ", sentence.spoken());
        }
        if let Some(corners) = self.marking.area {
            spoken +=
                &format!("{}. ", ui::words::FROM_TO.fill(&corners.map(|it| narrator.place(it))));
        }
        for alike in
            self.marking.marks.chunk_by(|one, other| mark_name(one.1) == mark_name(other.1))
        {
            spoken += &format!("{}: ", mark_name(alike[0].1));
            for (cell, _) in alike.iter().take(MOST_CELLS_SPOKEN) {
                spoken += &format!("{}. ", narrator.place(*cell));
            }
        }
        spoken
    }
}

fn mark_name(mark: Mark) -> String {
    match mark {
        Mark::Clue => words::MARK_CLUE.to_string(),
        Mark::Boxed => words::MARK_BOXED.to_string(),
        Mark::Guess => words::MARK_GUESS.to_string(),
        Mark::Given => words::MARK_GIVEN.to_string(),
        Mark::Shared => words::MARK_SHARED.to_string(),
        Mark::Goal => words::MARK_GOAL.to_string(),
        Mark::Danger => words::MARK_DANGER.to_string(),
        Mark::Tap | Mark::Flag | Mark::Good | Mark::Flagged => words::MARK_MOVE.to_string(),
        Mark::Worse => words::MARK_WORSE.to_string(),
        Mark::Stone(color, number) => format!("{number}, {}", sides::name(color)),
        Mark::Next(number) => number.to_string(),
        Mark::Rated { rating, .. } => evaluation::in_words(rating),
        Mark::Branch => analysis::words::VARIATION.to_string(),
        Mark::Score { score, is_lead, .. } => marks::score_text(score, is_lead),
    }
}
