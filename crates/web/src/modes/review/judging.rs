//! A match gone through move by move, and the few moments of it that mattered.

use super::grading::Grading;
use super::judged::{Judged, Player};
use super::turn;
use crate::games::coaching::advice::Verdict;
use crate::games::matches::{Match, MatchExt};
use crate::games::position::Move;
use crate::games::question::{Answered, Asking};
use crate::modes::aid;
use crate::modes::stage::{News, Stage};
use crate::ui::format;
use hanpan_play::{Act, By, Puzzle, Rules, Step, fingerprint};
use hanpan_protocol::coach::Grade;
use hanpan_rules::Color;
use std::collections::BTreeMap;

const MOST_MISTAKES: usize = 3;
/// One slip often comes with another by the same side, which teaches nothing more.
const LEAST_MOVES_APART: usize = 3;
/// Raise it when the coach would grade differently, so that kept reviews are made again.
const COACH: u32 = 3;

pub(crate) struct Review {
    /// Every step, with where it came from.
    steps: Vec<(Step<Move>, By)>,
    /// The match at the next move to be judged.
    ahead: Match,
    /// Those that are the player's own, of the sides that people played.
    sides: Vec<Color>,
    pub moves: Vec<Judged>,
    /// By ply. A review that was kept has none.
    pub verdicts: BTreeMap<usize, Verdict>,
    /// Of later moves, by ply, until their turn comes.
    early_verdicts: BTreeMap<usize, Verdict>,
    /// Whether it was cancelled, or the engine failed.
    pub is_stopped: bool,
    /// How many of its mistakes are kept as puzzles.
    pub puzzles: usize,
}

impl Review {
    pub(crate) fn new(game: &Match) -> Review {
        let mut review = Review {
            steps: game.steps().into_iter().zip(game.played().iter().map(|it| it.by)).collect(),
            ahead: game.along(Vec::new(), game.seating()).expect("a match can have no steps"),
            sides: game.own_sides(),
            moves: Vec::new(),
            verdicts: BTreeMap::new(),
            early_verdicts: BTreeMap::new(),
            is_stopped: false,
            puzzles: 0,
        };
        review.skip_to_a_move();
        review.pick_moments();
        review
    }

    /// The one that a match's notebook has, unless the match has gone another way since.
    pub(crate) fn kept_with(game: &Match) -> Option<Review> {
        let mut words = game.notebook.review.split(' ');
        let first = words.next().filter(|first| !first.is_empty())?;
        let mut review = Some(Review::new(game)).filter(|review| review.subject() == first)?;
        for word in words {
            let grading = Grading::read(word, game.kind().teaching?.mistakes)?;
            if review.is_complete() {
                return None;
            }
            review.note(grading);
        }
        review.pick_moments();
        Some(review).filter(Review::is_complete)
    }

    /// For the notebook, once it is complete.
    pub(crate) fn to_keep(&self) -> String {
        let judged = self.moves.iter().filter(|it| !it.grading.is_foul);
        let gradings = judged.map(|judged| judged.grading.to_string());
        format::join([self.subject()].into_iter().chain(gradings), " ")
    }

    fn subject(&self) -> String {
        let steps = format::join(self.steps.iter().map(|(step, _)| step), " ");
        fingerprint(&format!("{COACH} {steps}"))
    }

    pub(crate) fn is_of(&self, game: &Match) -> bool {
        self.ahead.id == game.id && self.steps.iter().map(|(step, _)| step).eq(&game.steps())
    }

    fn advance(&mut self) {
        let (step, by) = self.steps[self.progress()].clone();
        self.ahead.apply(Act::Step(by, step)).expect("a step that was legal stays legal");
    }

    /// A deal, an opening and a resignation are not moves to ask the coach about.
    fn skip_to_a_move(&mut self) {
        while !self.is_complete() && self.question_at(self.progress()).is_none() {
            let (ply, mover) = (self.progress(), self.ahead.turn());
            let player = self.player(ply, mover);
            self.advance();
            // No coach is needed for a foul, which loses on the spot.
            let is_move = matches!(self.steps[ply].0, Step::Move(_));
            if let Some(winner) = self.ahead.status().winner().filter(|_| is_move) {
                let before = self.moves.last().map_or(50, |it| it.grading.prospects[1]);
                let grading = Grading::of_foul(before, winner);
                self.moves.push(Judged { ply, mover, grading, player, is_moment: false });
            }
        }
    }

    pub(crate) fn question(&self) -> Option<Asking<Verdict>> {
        self.question_at(self.progress()).filter(|_| !self.is_stopped)
    }

    /// The later plies, so many ahead, that have no verdict yet.
    pub(crate) fn unjudged_within(&self, reach: usize) -> impl DoubleEndedIterator<Item = usize> {
        let later = self.progress() + 1..self.steps.len().min(self.progress() + 1 + reach);
        later.filter(|ply| !self.early_verdicts.contains_key(ply))
    }

    /// What `question` will be at a ply that is to come, if only moves lead there.
    pub(crate) fn question_at(&self, ply: usize) -> Option<Asking<Verdict>> {
        let ((Step::Move(next), _), between) =
            self.steps.get(self.progress()..=ply)?.split_last()?
        else {
            return None;
        };
        let mut position = self.ahead.position().clone();
        for (step, _) in between {
            let Step::Move(played) = step else { return None };
            position.play(played).ok()?;
        }
        position.ask_verdict(next)
    }

    /// Takes the answer to `question_at`. It counts once the moves before it are judged.
    pub(crate) fn take_early_verdict(&mut self, ply: usize, verdict: Verdict) {
        if ply > self.progress() {
            self.early_verdicts.insert(ply, verdict);
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.is_stopped && !self.is_complete()
    }

    /// How many moves have been gone through.
    pub(crate) fn progress(&self) -> usize {
        self.ahead.played().len()
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.progress() == self.steps.len()
    }

    /// Takes the answer to its `question`.
    pub(in crate::modes) fn take_answer(
        &mut self,
        answer: Answered<Verdict>,
        stage: &mut Stage,
        now: f64,
    ) {
        let mut next = answer.ok();
        if next.is_none() {
            self.is_stopped = true;
            aid::coach_failed(stage, now);
        }
        while let Some(verdict) = next {
            let (ply, grading) = (self.progress(), Grading::of(&verdict));
            self.verdicts.insert(ply, verdict);
            self.note(grading);
            next = self.early_verdicts.remove(&self.progress());
        }
        if !self.is_running() {
            self.pick_moments();
            stage.news.push(News::Reviewed);
        }
    }

    fn note(&mut self, grading: Grading) {
        let (ply, mover) = (self.progress(), self.ahead.turn());
        let player = self.player(ply, mover);
        self.moves.push(Judged { ply, mover, grading, player, is_moment: false });
        self.advance();
        self.skip_to_a_move();
    }

    /// Of the step that is next.
    fn player(&self, ply: usize, mover: Option<Color>) -> Player {
        let is_computers = match self.steps[ply].1 {
            By::Person => false,
            By::Engine => true,
            By::Link => self.ahead.waits_for_engine(),
        };
        if is_computers { Player::Computer } else { self.person(mover) }
    }

    fn person(&self, mover: Option<Color>) -> Player {
        if mover.is_none_or(|it| self.sides.contains(&it)) { Player::Own } else { Player::Other }
    }

    pub(crate) fn set_sides(&mut self, sides: &[Color]) {
        self.sides = sides.to_vec();
        for index in 0..self.moves.len() {
            if self.moves[index].player != Player::Computer {
                self.moves[index].player = self.person(self.moves[index].mover);
            }
        }
        self.pick_moments();
    }

    pub(crate) fn set_stopped(&mut self, is_stopped: bool) {
        self.is_stopped = is_stopped;
        self.pick_moments();
    }

    /// Of a game for two that has been gone through to its end.
    pub(crate) fn turn(&self) -> Option<&Judged> {
        turn::find(&self.moves, self.ahead.status().winner()).filter(|_| self.is_complete())
    }

    /// Where the game turned, the player's worst few mistakes, and the hardest move that they found.
    fn pick_moments(&mut self) {
        let turn = self.turn().map(|judged| judged.ply);
        for judged in &mut self.moves {
            judged.is_moment = Some(judged.ply) == turn;
        }
        let picked = self.moments().filter(|it| it.is_own_with(Grade::Mistake)).count();
        for grade in [Grade::Mistake; MOST_MISTAKES].into_iter().skip(picked).chain([Grade::Found])
        {
            let is_apart = |judged: &Judged| {
                let is_alike = |it: &&Judged| it.grading.grade == grade && it.mover == judged.mover;
                let mut alike = self.moments().filter(is_alike);
                alike.all(|other| other.ply.abs_diff(judged.ply) >= LEAST_MOVES_APART)
            };
            let fitting = self.moves.iter().enumerate();
            let fitting = fitting.filter(|(_, it)| it.is_own_with(grade) && is_apart(it));
            if let Some((index, _)) = fitting.max_by_key(|(_, judged)| judged.grading.weight) {
                self.moves[index].is_moment = true;
            }
        }
    }

    /// The kind of each of the player's mistakes, as saves spell it.
    pub(crate) fn mistakes(&self) -> Vec<String> {
        let own = self.moves.iter().filter(|it| it.is_own_with(Grade::Mistake));
        own.filter_map(|it| Some(it.grading.mistake?.id.to_owned())).collect()
    }

    /// The player's clear mistakes, of those that are moments.
    pub(crate) fn to_puzzles(&self, today: usize) -> Vec<Puzzle> {
        let clear = self.moments().filter(|it| it.is_own() && it.grading.is_clear);
        clear.map(|it| self.ahead.branch(it.ply).puzzle(today)).collect()
    }

    pub(crate) fn total_loss(&self, color: Color) -> i32 {
        self.moves.iter().filter(|it| it.mover == Some(color)).map(|it| it.grading.loss).sum()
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
