//! What the coach answers, in every game.

use crate::notation::{Move, Notation, Written};
use crate::reason::{Reason, Role};
use hanpan_protocol::{Answer, Error, ErrorKind, List, quote};

/// The move to make, and why.
pub(crate) struct Advice {
    pub notation: Notation,
    pub best: Move,
    /// Where the move is made.
    pub cell: usize,
    pub reason: Reason,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Grade {
    /// As good as any, and hard to see.
    Found,
    /// As good as any.
    Good,
    /// A little worse.
    Loose,
    Mistake,
}

/// How a move that was played compares with the advice.
pub(crate) struct Verdict {
    pub cell: usize,
    pub grade: Grade,
    /// How much it matters, beside others of its grade in the game.
    pub weight: i32,
    /// From 0 to 100, before and after it: Black's prospects, or how much of a solo game is done.
    pub standing: [i32; 2],
    /// What is wrong with it.
    pub fault: Option<Reason>,
    /// Whether a mistake has an answer plain enough to be set as a puzzle.
    pub is_clear: bool,
    /// Whether the mover still has a forced win.
    pub wins: bool,
}

impl Advice {
    /// The corners of a box about the move or its clues, which does not give the move away.
    fn area(&self) -> [usize; 2] {
        let size = self.notation.size();
        let (margin, step, groups): (_, _, &[Role]) = match (self.notation, self.best) {
            (Notation::Squares, _) => (0, 4, &[]),
            (Notation::Points, _) => (2, 2, &[]),
            (_, Move::Slide(_)) => (0, 1, &[Role::Cells, Role::Goals]),
            _ => (1, 1, &[Role::Cells]),
        };
        let clue = self.reason.group(Role::Cells).first().filter(|_| groups.len() == 1);
        let mut least = size.xy(*clue.unwrap_or(&self.cell));
        let mut most = least;
        for &cell in groups.iter().flat_map(|&role| self.reason.group(role)) {
            let (x, y) = size.xy(cell);
            (least, most) = ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)));
        }
        let from = |at: usize| at.saturating_sub(margin) / step * step;
        let to = |at: usize, side: usize| ((at + margin) / step * step + step).min(side) - 1;
        [
            from(least.1) * size.width + from(least.0),
            to(most.1, size.height) * size.width + to(most.0, size.width),
        ]
    }

    #[inline(never)]
    pub(crate) fn to_answer(&self) -> Answer {
        let notation = self.notation;
        let is_made = self.best != Move::Pass;
        Answer::of("move", &Written(notation, self.best))
            .with("cell", &is_made.then_some(Written(notation, self.cell)))
            .with("area", &is_made.then_some(notation.list(&self.area())))
            .with("reason", &self.reason.to_answer(notation))
    }

    #[inline(never)]
    pub(crate) fn judging(&self, verdict: Verdict) -> Answer {
        self.to_answer()
            .with("played", &Written(self.notation, verdict.cell))
            .with("grade", &["found", "good", "loose", "mistake"][verdict.grade as usize])
            .with("weight", &verdict.weight)
            .with("standing", &List::of(&verdict.standing, |&value| value))
            .with("fault", &verdict.fault.map(|fault| fault.to_answer(self.notation)))
            .with("clear", &(verdict.is_clear && verdict.grade == Grade::Mistake))
            .with("wins", &verdict.wins)
    }
}

/// The moves worth a thought, each as its cell and a score.
#[derive(Default)]
pub(crate) struct Scores(Vec<usize>, Vec<i32>);

impl Scores {
    #[inline(never)]
    pub(crate) fn add(&mut self, cell: usize, score: i32) {
        self.0.push(cell);
        self.1.push(score);
    }

    #[inline(never)]
    pub(crate) fn to_answer(&self, notation: Notation) -> Answer {
        Answer::of("cells", &notation.list(&self.0)).with("scores", &List::of(&self.1, |&n| n))
    }
}

/// A lead as prospects from 0 to 100. A lead of `large` is 75.
pub(crate) fn prospects(lead: i32, large: i32) -> i32 {
    let lead = lead.clamp(-200 * large, 200 * large);
    50 + (101 * lead / (lead.abs() + large) + lead.signum()) / 2
}

/// Prospects for the mover as Black's.
pub(crate) fn for_black(mover: hanpan_rules::Color, prospects: [i32; 2]) -> [i32; 2] {
    let turned = |own: i32| if mover == hanpan_rules::Color::Black { own } else { 100 - own };
    [turned(prospects[0]), turned(prospects[1])]
}

#[inline(never)]
pub(crate) fn illegal(written: &dyn hanpan_protocol::Json) -> Error {
    Error::new(
        ErrorKind::IllegalMove,
        &format!("the move {} cannot be played here", quote(written)),
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn prospects_run_from_0_to_100_and_are_the_same_for_both_sides() {
        let leads = [-30_000, -250, 0, 250, 30_000];
        assert_eq!(leads.map(|lead| super::prospects(lead, 250)), [0, 25, 50, 75, 100]);
    }
}
