//! A game without an analysis board played back, reviewed and explored. Nothing that is tried in it is saved.

use super::review::judging::Review;
use super::review::verdicts;
use crate::board::input::Input;
use crate::games::coaching::advice::{Scores, Verdict};
use crate::games::coaching::words;
use crate::games::matches::{Match, MatchExt};
use crate::games::position::Move;
use crate::games::question::{Answered, Question};
use crate::modes::aid::Aid;
use crate::modes::behaviour::{Behaviour, Reply};
use crate::modes::command::ReviewCommand;
use crate::modes::explanation::{Explanation, Tone};
use crate::modes::stage::{Context, News, Stage};
use hanpan_play::{Act, By, Seating, Step};
use hanpan_rules::tree::{NodeId, Tree};

const STEP_MS: f64 = 800.0;

pub(crate) struct Replay {
    /// The whole match, whose steps are the tree's main line.
    pub original: Match,
    /// It outlasts a spell of exploring.
    pub review: Option<Review>,
    /// Set while the player tries moves of their own.
    pub exploring: Option<Exploring>,
    /// Whether the board shows why the better move is good, and not why the played one is bad.
    pub shows_better: bool,
    /// When the next move is shown, while it plays by itself.
    pub next_step: Option<f64>,
    tree: Tree<Step<Move>>,
    at: NodeId,
    /// The match along the path to `at`.
    shown: Match,
}

pub(crate) struct Exploring {
    pub aid: Aid,
    /// Where it began, which Undo does not go past.
    floor: NodeId,
    /// The positions that Undo has left, the nearest last.
    undone: Vec<NodeId>,
    /// Of the moves from here, once the engine has answered.
    scores: Option<Answered<Scores>>,
}

impl Replay {
    /// At the start of the match.
    pub(crate) fn new(original: Match) -> Replay {
        Replay {
            tree: Tree::new(original.steps()),
            shown: original
                .along(Vec::new(), original.seating())
                .expect("a match can have no steps"),
            original,
            review: None,
            exploring: None,
            shows_better: false,
            next_step: None,
            at: NodeId::ROOT,
        }
    }

    /// How many moves lead to the position on the board.
    pub(crate) fn ply(&self) -> usize {
        self.tree.depth(self.at)
    }

    pub(crate) fn length(&self) -> usize {
        self.original.played().len()
    }

    pub(crate) fn can_hint(&self) -> bool {
        self.exploring.is_some() && self.shown.is_playing()
    }

    /// Shows the review: from the end of the match if it is new, and else where it was left.
    pub(crate) fn show_review(&mut self) {
        let left_at = self.exploring.take().map_or(self.at, |exploring| exploring.floor);
        let ply = if self.review.is_some() { self.tree.depth(left_at) } else { usize::MAX };
        self.review.get_or_insert_with(|| Review::new(&self.original));
        self.go_to(self.main_node(ply));
    }

    /// Lets the player try moves from the position after so many, and then after these of their own.
    pub(crate) fn explore(&mut self, ply: usize, moves: Vec<Move>) {
        let floor = self.main_node(ply);
        self.exploring =
            Some(Exploring { aid: Aid::None, floor, undone: Vec::new(), scores: None });
        self.go_to(floor);
        for next in moves {
            if self.shown.play(next.clone()).is_ok() {
                self.at = self.tree.add(self.at, Step::Move(next));
            }
        }
    }

    pub(crate) fn command(&mut self, command: ReviewCommand, stage: &mut Stage) {
        match (command, &mut self.review) {
            _ if self.exploring.is_some() => {}
            (ReviewCommand::First, _) => self.seek(0, stage),
            (ReviewCommand::Last, _) => self.seek(usize::MAX, stage),
            (ReviewCommand::Seek(ply) | ReviewCommand::Explain(ply), _) => self.seek(ply, stage),
            (ReviewCommand::Stop | ReviewCommand::Resume, Some(review)) => {
                review.set_stopped(command == ReviewCommand::Stop);
                stage.news.push(News::Reviewed);
            }
            (ReviewCommand::ShowBetter(shows_better), _) => {
                (self.shows_better, stage.is_stale) = (shows_better, true);
            }
            (ReviewCommand::Stop | ReviewCommand::Resume, None) => {}
        }
    }

    /// After so many moves of the match, or after all.
    fn main_node(&self, ply: usize) -> NodeId {
        self.tree.main_line().nth(ply.min(self.length())).unwrap_or(NodeId::ROOT)
    }

    fn along(&self, node: NodeId, seating: Seating) -> Match {
        let steps = self.tree.path(node).into_iter().cloned().collect();
        self.original.along(steps, seating).expect("the tree holds only legal steps")
    }

    fn go_to(&mut self, node: NodeId) {
        let seating =
            if self.exploring.is_some() { Seating::ALL_HERE } else { self.original.seating() };
        self.shown = self.along(node, seating);
        self.next_step = None;
        self.arrive(node);
    }

    /// `shown` is at this node now. What was said of the last position does not hold for it.
    fn arrive(&mut self, node: NodeId) {
        self.at = node;
        self.shows_better = false;
        match &mut self.exploring {
            Some(exploring) => (exploring.aid, exploring.scores) = (Aid::None, None),
            None => {
                self.shown.clock_ms =
                    self.original.played()[..self.ply()].last().map_or(0, |it| it.at)
            }
        }
    }

    fn seek(&mut self, ply: usize, stage: &mut Stage) {
        self.go_to(self.main_node(ply));
        stage.jump();
        let narrator = stage.narrator(&self.shown);
        stage.say(format!("{} {}", narrator.last_move(), narrator.status_text()));
    }

    fn next_node(&self) -> Option<NodeId> {
        match &self.exploring {
            Some(exploring) => exploring.undone.last().copied(),
            None => {
                self.tree.children(self.at).first().copied().filter(|_| self.ply() < self.length())
            }
        }
    }

    /// A solo game is replayed at the speed that it was played.
    fn wait_for_next_move(&self) -> f64 {
        match self.original.played().get(self.ply()) {
            Some(next) if self.original.kind().is_solo() => {
                next.at.saturating_sub(self.shown.clock_ms).into()
            }
            _ => STEP_MS,
        }
    }

    fn take_verdict(&mut self, answer: Answered<Verdict>, stage: &mut Stage, now: f64) {
        let shown = self.ply();
        if let Some(review) = &mut self.review {
            let from = review.progress();
            review.take_answer(answer, stage, now);
            // Painting takes a core from the pool, and the board has only its own move's marks.
            stage.is_stale |= (from..review.progress()).contains(&shown);
        }
    }

    fn explain_exploring(&self, exploring: &Exploring, stage: &Stage) -> Option<Explanation> {
        let (narrator, kind) = (stage.narrator(&self.shown), self.shown.kind());
        if let Some(ending) = narrator.ending() {
            return Some(Explanation::saying(Tone::Plain, &ending.headline, &ending.detail));
        }
        exploring.aid.explain(narrator).or(Some(match &exploring.scores {
            Some(Err(_)) => Explanation::saying(Tone::Bad, &"", &words::FAILED),
            Some(Ok(scores)) => verdicts::explain_scores(scores, kind.teaching?, kind.is_solo()),
            None => Explanation::saying(Tone::Plain, &"", &kind.teaching?.scores),
        }))
    }
}

impl Behaviour for Replay {
    fn shown(&self) -> &Match {
        &self.shown
    }

    fn input(&mut self, input: Input, stage: &mut Stage, Context { settings, now }: Context) {
        if let Some(exploring) = self.exploring.as_mut().filter(|_| self.shown.is_playing())
            && let Some(next) = stage.respond(&self.shown, input, settings)
            && stage.play(&mut self.shown, next.clone(), now)
        {
            self.at = self.tree.add(self.at, Step::Move(next));
            exploring.aid.follow(&self.shown);
            exploring.undone.clear();
            exploring.scores = None;
        }
    }

    fn can_undo(&self) -> bool {
        self.at != self.exploring.as_ref().map_or(NodeId::ROOT, |exploring| exploring.floor)
    }

    fn can_redo(&self) -> bool {
        self.next_node().is_some()
    }

    fn undo(&mut self, stage: &mut Stage, now: f64) {
        let before = stage.faces(&self.shown);
        if let Some(exploring) = &mut self.exploring {
            exploring.undone.push(self.at);
        }
        self.go_to(self.tree.parent(self.at).unwrap_or(NodeId::ROOT));
        stage.show_undo(&self.shown, before, now);
    }

    fn redo(&mut self, stage: &mut Stage, now: f64) {
        let Some(node) = self.next_node() else { return };
        let Some(step) = self.tree.move_to(node).cloned() else { return };
        if let Some(exploring) = &mut self.exploring {
            exploring.undone.pop();
        }
        let before = stage.faces(&self.shown);
        self.shown.clock_ms = self.original.played().get(self.ply()).map_or(0, |taken| taken.at);
        self.shown.apply(Act::Step(By::Link, step)).expect("the tree holds only legal steps");
        self.arrive(node);
        stage.show_step(&self.shown, before, now);
        if self.review.is_none() || self.exploring.is_some() {
            stage.sound_ending(&self.shown);
        }
    }

    fn toggle_pause(&mut self, stage: &mut Stage, now: f64) {
        if self.exploring.is_none() && self.next_step.take().is_none() {
            if !self.can_redo() {
                self.seek(0, stage);
            }
            self.next_step = Some(now + STEP_MS / 4.0);
        }
    }

    fn question(&self) -> Option<Question<Reply>> {
        let Some(exploring) = &self.exploring else {
            return Some(self.review.as_ref()?.question()?.map(Reply::Verdict));
        };
        let scores = || match exploring.scores {
            None if self.shown.is_playing() => {
                Some(self.shown.position().ask_scores()?.map(Reply::Scores))
            }
            _ => None,
        };
        exploring.aid.question(&self.shown).or_else(scores)
    }

    /// A replay logs no help, so it must give none to a match that can still be finished.
    fn allows_insight(&self) -> bool {
        self.review.is_none() && self.exploring.is_none() && !self.original.is_playing()
    }

    fn take_reply(&mut self, reply: Reply, stage: &mut Stage, now: f64) {
        match (reply, &mut self.exploring) {
            (Reply::Verdict(answer), None) => self.take_verdict(answer, stage, now),
            (Reply::Hint(answer), Some(exploring)) => {
                _ = exploring.aid.take_hint(answer, stage, now)
            }
            (Reply::Scores(answer), Some(exploring)) => exploring.scores = Some(answer),
            _ => {}
        }
    }

    fn next_wake(&self, _: f64) -> Option<f64> {
        self.next_step
    }

    fn wake(&mut self, stage: &mut Stage, now: f64) {
        if let Some(due) = self.next_step.filter(|&due| due <= now) {
            self.redo(stage, now);
            self.next_step =
                (self.can_redo() && !stage.is_away).then(|| due + self.wait_for_next_move());
        }
    }

    fn explain(&self, stage: &Stage) -> Option<Explanation> {
        if let Some(exploring) = &self.exploring {
            return self.explain_exploring(exploring, stage);
        }
        let review = self.review.as_ref()?;
        let (verdict, player) = (review.verdicts.get(&self.ply())?, review.at(self.ply())?.player);
        verdicts::explain_move(verdict, player, self.shows_better, stage.narrator(&self.shown))
    }
}
