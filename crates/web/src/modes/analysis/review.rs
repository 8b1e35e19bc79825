//! A match gone through move by move, and the few moments of it that mattered.

use crate::games::coaching::advice::Verdict;
use crate::games::matches::{Match, MatchExt};
use crate::games::position::Move;
use crate::games::question::Asking;
use hanpan_play::{Act, By, Step};
use hanpan_protocol::coach::Grade;

const MOST_MISTAKES: usize = 3;
/// One slip often comes with another by the same side, which teaches nothing more.
const LEAST_MOVES_APART: usize = 3;

pub(crate) struct Judged {
    /// How many moves came before it.
    pub ply: usize,
    pub verdict: Verdict,
    /// Whether a player made it, and not the computer.
    pub is_own: bool,
    pub is_moment: bool,
}

pub(crate) struct Review {
    /// Every step, with where it came from.
    steps: Vec<(Step<Move>, By)>,
    /// The match at the next move to be judged.
    ahead: Match,
    pub moves: Vec<Judged>,
    /// Whether it was cancelled, or the engine failed.
    pub is_stopped: bool,
    /// Whether the board shows why the better move is good, and not why the played one is bad.
    pub shows_better: bool,
    /// How many of its mistakes are kept as puzzles.
    pub puzzles: usize,
}

impl Review {
    pub(super) fn new(game: &Match) -> Review {
        let mut review = Review {
            steps: game.steps().into_iter().zip(game.played().iter().map(|it| it.by)).collect(),
            ahead: game.along(Vec::new(), game.seating()).expect("a match can have no steps"),
            moves: Vec::new(),
            is_stopped: false,
            shows_better: false,
            puzzles: 0,
        };
        review.skip_to_a_move();
        review
    }

    fn advance(&mut self) {
        let (step, by) = self.steps[self.progress()].clone();
        self.ahead.apply(Act::Step(by, step)).expect("a step that was legal stays legal");
    }

    /// A deal, an opening and a resignation are not moves to judge.
    fn skip_to_a_move(&mut self) {
        while !self.is_complete() && self.question().is_none() {
            self.advance();
        }
    }

    pub(super) fn question(&self) -> Option<Asking<Verdict>> {
        let (Step::Move(next), _) = self.steps.get(self.progress())? else { return None };
        self.ahead.position().ask_verdict(next)
    }

    /// How many moves have been gone through.
    pub(crate) fn progress(&self) -> usize {
        self.ahead.played().len()
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.progress() == self.steps.len()
    }

    /// Takes the answer to its `question`.
    pub(super) fn learn(&mut self, verdict: Verdict) {
        let ply = self.progress();
        let is_own = match self.steps[ply].1 {
            By::Person => true,
            By::Engine => false,
            By::Link => !self.ahead.waits_for_engine(),
        };
        self.moves.push(Judged { ply, verdict, is_own, is_moment: false });
        self.advance();
        self.skip_to_a_move();
    }

    /// The worst few mistakes, and the hardest move that was found.
    pub(super) fn pick_moments(&mut self) {
        for judged in &mut self.moves {
            judged.is_moment = false;
        }
        for grade in [Grade::Mistake; MOST_MISTAKES].into_iter().chain([Grade::Found]) {
            let is_apart = |judged: &Judged| {
                let is_alike = |other: &&Judged| {
                    other.verdict.grade == grade
                        && other.verdict.advice.mover == judged.verdict.advice.mover
                };
                let mut alike = self.moments().filter(is_alike);
                alike.all(|other| other.ply.abs_diff(judged.ply) >= LEAST_MOVES_APART)
            };
            let fitting = self.moves.iter().enumerate();
            let fitting =
                fitting.filter(|(_, it)| it.is_own && it.verdict.grade == grade && is_apart(it));
            if let Some((index, _)) = fitting.max_by_key(|(_, judged)| judged.verdict.weight) {
                self.moves[index].is_moment = true;
            }
        }
    }

    /// The kind of each of the player's mistakes, as saves spell it.
    pub(crate) fn mistakes(&self) -> Vec<String> {
        let own = self.moves.iter().filter(|it| it.is_own && it.verdict.grade == Grade::Mistake);
        own.filter_map(|it| Some(it.verdict.mistake?.id.to_owned())).collect()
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
