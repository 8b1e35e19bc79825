//! What a review keeps of each verdict. Reasons are left out: the coach gives the same again when asked.

use crate::games::coaching::advice::{Mistake, Verdict};
use hanpan_protocol::coach::Grade;
use hanpan_rules::Color;
use std::fmt::{self, Display};

const GRADES: [(Grade, &str); 4] = [
    (Grade::Found, "found"),
    (Grade::Good, "good"),
    (Grade::Loose, "loose"),
    (Grade::Mistake, "mistake"),
];

/// `Verdict` describes the fields.
#[derive(Clone, Copy)]
pub(crate) struct Grading {
    pub grade: Grade,
    pub weight: i32,
    pub prospects: [i32; 2],
    pub loss: i32,
    pub is_clear: bool,
    pub mistake: Option<&'static Mistake>,
    /// Such a one follows from the rules, and is not kept.
    pub is_foul: bool,
}

pub(crate) fn grade_name(grade: Grade) -> &'static str {
    GRADES.iter().find(|(each, _)| *each == grade).map_or("", |(_, name)| name)
}

impl Grading {
    pub(super) fn of(verdict: &Verdict) -> Grading {
        let &Verdict { grade, weight, prospects, loss, is_clear, mistake, .. } = verdict;
        Grading { grade, weight, prospects, loss, is_clear, mistake, is_foul: false }
    }

    /// `before` is Black's prospects.
    pub(super) fn of_foul(before: i32, winner: Color) -> Grading {
        let after = if winner == Color::Black { 100 } else { 0 };
        let (prospects, loss) = ([before, after], (before - after).abs());
        Grading {
            grade: Grade::Mistake,
            weight: loss,
            prospects,
            loss,
            is_clear: false,
            mistake: None,
            is_foul: true,
        }
    }

    /// The way back from its display. `mistakes` are the kinds that its game has.
    pub(super) fn read(word: &str, mistakes: &'static [Mistake]) -> Option<Grading> {
        let parts: Vec<&str> = word.split(',').collect();
        let [grade, weight, before, after, loss, is_clear, mistake] = parts[..] else {
            return None;
        };
        let number = |text: &str| text.parse::<u8>().ok().map(i32::from);
        Some(Grading {
            grade: GRADES.iter().find(|(_, name)| *name == grade)?.0,
            weight: weight.parse().ok()?,
            prospects: [number(before)?, number(after)?],
            loss: number(loss)?,
            is_clear: is_clear == "1",
            mistake: mistakes.iter().find(|known| known.id == mistake),
            is_foul: false,
        })
    }
}

impl Display for Grading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Grading { grade, weight, prospects: [before, after], loss, is_clear, mistake, .. } =
            *self;
        let (grade, is_clear) = (grade_name(grade), u8::from(is_clear));
        let mistake = mistake.map_or("", |it| it.id);
        write!(f, "{grade},{weight},{before},{after},{loss},{is_clear},{mistake}")
    }
}
