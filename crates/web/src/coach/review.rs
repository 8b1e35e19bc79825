//! A game gone through move by move, and the few moments of it that mattered.

use super::Said;
use crate::session::Session;

const MOST_MISTAKES: usize = 3;
/// One slip often comes with another, which teaches nothing more.
const LEAST_MOVES_APART: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Grade {
    Found,
    Good,
    Loose,
    Mistake,
}

impl Grade {
    pub(crate) fn of(said: &Said) -> Option<Grade> {
        Some(match said.get("grade").as_str() {
            "found" => Grade::Found,
            "good" => Grade::Good,
            "loose" => Grade::Loose,
            "mistake" => Grade::Mistake,
            _ => return None,
        })
    }

    pub(crate) fn is_as_good_as_any(self) -> bool {
        matches!(self, Grade::Found | Grade::Good)
    }
}

pub(crate) struct Judged {
    /// How many moves came before it.
    pub ply: usize,
    pub said: Said,
    pub grade: Grade,
    /// From 0 to 100, before it and after it.
    pub standing: [usize; 2],
    /// Whether a player made it, and not the computer.
    pub is_own: bool,
    pub is_moment: bool,
    weight: usize,
}

pub(crate) struct Review {
    /// The game at the next move to be judged.
    ahead: Session,
    pub moves: Vec<Judged>,
    /// Whether it was cancelled, or the engine failed.
    pub is_stopped: bool,
    /// Whether the board shows why the better move is good, and not why the played one is bad.
    pub shows_better: bool,
    /// How many of its mistakes are kept as puzzles.
    pub puzzles: usize,
}

impl Review {
    pub(crate) fn new(mut game: Session) -> Review {
        game.drop_undone();
        game.seek(0);
        let mut review = Review {
            ahead: game,
            moves: Vec::new(),
            is_stopped: false,
            shows_better: false,
            puzzles: 0,
        };
        review.skip_to_a_move();
        review
    }

    /// A deal, an opening and a resignation are not moves to judge.
    fn skip_to_a_move(&mut self) {
        while self.question().is_none() && self.ahead.redo().is_some() {}
    }

    pub(crate) fn question(&self) -> Option<String> {
        self.ahead.judge_request(&self.ahead.history().undone().first()?.0)
    }

    /// How many moves have been gone through.
    pub(crate) fn progress(&self) -> usize {
        self.ahead.history().played().len()
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.ahead.history().undone().is_empty()
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.is_stopped && !self.is_complete()
    }

    /// Takes the answer to its `question`, and says whether it was one.
    pub(crate) fn learn(&mut self, mut said: Said) -> bool {
        let Some(grade) = Grade::of(&said) else { return false };
        said.mover = self.ahead.game.turn();
        self.moves.push(Judged {
            ply: self.progress(),
            grade,
            standing: [said.number("standing.0"), said.number("standing.1")],
            is_own: self.ahead.game.request().is_none(),
            is_moment: false,
            weight: said.number("weight"),
            said,
        });
        self.ahead.redo();
        self.skip_to_a_move();
        true
    }

    /// The worst few mistakes, and the hardest move that was found.
    pub(crate) fn pick_moments(&mut self) {
        self.moves.iter_mut().for_each(|judged| judged.is_moment = false);
        for round in 0..=MOST_MISTAKES {
            let grade = if round < MOST_MISTAKES { Grade::Mistake } else { Grade::Found };
            let is_apart = |ply: usize| {
                self.moments().all(|other| {
                    other.grade != grade || other.ply.abs_diff(ply) >= LEAST_MOVES_APART
                })
            };
            let fitting = self
                .moves
                .iter()
                .enumerate()
                .filter(|(_, it)| it.is_own && it.grade == grade && is_apart(it.ply));
            if let Some((index, _)) = fitting.max_by_key(|(_, judged)| judged.weight) {
                self.moves[index].is_moment = true;
            }
        }
    }

    pub(crate) fn moments(&self) -> impl Iterator<Item = &Judged> {
        self.moves.iter().filter(|judged| judged.is_moment)
    }

    /// The move that followed so many.
    pub(crate) fn at(&self, ply: usize) -> Option<&Judged> {
        self.moves.iter().find(|judged| judged.ply == ply)
    }

    /// The first after so many moves, or else the very first.
    pub(crate) fn next_moment(&self, ply: usize) -> Option<usize> {
        Some(self.moments().find(|judged| judged.ply > ply).or(self.moments().next())?.ply)
    }
}
