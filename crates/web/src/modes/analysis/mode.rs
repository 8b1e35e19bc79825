//! Where the board stands in the tree, and what is shown with it.

use super::engine::{Engine, Power};
use super::listing::{self, Item};
use super::variations::{self, Variations};
use crate::board::input::Input;
use crate::board::layout::Grid;
use crate::board::marks::{Mark, Marking};
use crate::games::analysis::words;
use crate::games::coaching::{self, advice::Verdict};
use crate::games::matches::{Match, MatchExt};
use crate::games::position::Move;
use crate::games::question::{Asking, Question};
use crate::modes::behaviour::{Behaviour, Reply};
use crate::modes::explanation::{Explanation, Tone};
use crate::modes::review::judged::{Judged, Player};
use crate::modes::review::judging::Review;
use crate::modes::review::verdicts;
use crate::modes::stage::{Context, News, Stage};
use crate::ui::settings::Settings;
use hanpan_play::Step;
use hanpan_rules::tree::{MAX_MOVES, NodeId};
use std::collections::BTreeMap;

const STEP_MS: f64 = 800.0;

/// What the panel under the board is given to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Focus {
    Engine,
    /// The coach, on the current move. The board shows the position that it was played from.
    Coach,
    /// The review as a whole.
    Summary,
}

pub(crate) struct Analysis {
    /// The match as it was played. Only its notebook changes, and its count of help.
    pub original: Match,
    pub variations: Variations,
    pub engine: Engine,
    pub review: Option<Review>,
    pub focus: Focus,
    /// The current move.
    pub at: NodeId,
    pub listing: Vec<Item>,
    /// Whether the board shows why the better move is good, and not why the played one is bad.
    pub shows_better: bool,
    /// When the next move is shown, while it plays by itself.
    pub next_step: Option<f64>,
    /// The position on the board: that after the current move, or for the coach that before.
    pub(super) shown_at: NodeId,
    pub(super) shown: Match,
    /// Where Next leads.
    next: Option<NodeId>,
    /// `None` where the coach could not be reached.
    pub(super) verdicts: BTreeMap<NodeId, Option<Verdict>>,
    /// Signs its changes in the notebook.
    writer: String,
}

impl Analysis {
    /// At the start of the match. `writer` tells this opening of it from any other.
    pub(crate) fn new(
        original: Match,
        variations: Variations,
        power: Power,
        writer: String,
    ) -> Analysis {
        let mut analysis = Analysis {
            review: Review::kept_with(&original),
            shown: original.branch(0),
            original,
            variations,
            engine: Engine::new(power),
            focus: Focus::Engine,
            at: NodeId::ROOT,
            listing: Vec::new(),
            shows_better: false,
            next_step: None,
            shown_at: NodeId::ROOT,
            next: None,
            verdicts: BTreeMap::new(),
            writer,
        };
        analysis.go_to(NodeId::ROOT, Focus::Engine);
        analysis
    }

    /// Goes to a move, or as near as the rules allow.
    pub(crate) fn go_to(&mut self, node: NodeId, focus: Focus) {
        let variations = &self.variations;
        let (node, after) = variations.reach(node);
        let before = self.judgeable(node).filter(|_| focus == Focus::Coach);
        (self.shown_at, self.shown) =
            before.map_or((node, after), |(parent, game, _)| (parent, game));
        self.next = variations.next(node);
        self.listing = listing::list(variations, self.original.first_position(), node);
        (self.at, self.focus, self.shows_better) = (node, focus, false);
        self.engine.end_preview();
    }

    /// The same, with motion and words.
    pub(super) fn show(&mut self, node: NodeId, focus: Focus, stage: &mut Stage, now: f64) {
        let (left, faces) = (self.shown_at, stage.faces(&self.shown));
        self.go_to(node, focus);
        self.next_step = None;
        if self.variations.tree.parent(self.shown_at) == Some(left) {
            return stage.show_step(&self.shown, faces, now);
        }
        stage.begin_change(faces, None, now);
        let narrator = stage.narrator(&self.shown);
        stage.say(format!("{} {}", narrator.last_move(), narrator.status_text()));
    }

    /// Moves along the tree. The summary gives way to the coach, who goes on from move to move.
    pub(super) fn step_to(&mut self, node: NodeId, stage: &mut Stage, now: f64) {
        let focus = if self.focus == Focus::Engine || node == NodeId::ROOT {
            Focus::Engine
        } else {
            Focus::Coach
        };
        self.show(node, focus, stage, now);
    }

    /// For a move that the coach can judge: the node before it, that position, and the move.
    pub(super) fn judgeable(&self, node: NodeId) -> Option<(NodeId, Match, Move)> {
        let parent = self.variations.tree.parent(node)?;
        let before = self.variations.match_at(parent).filter(|it| !it.waits_for_engine())?;
        let Step::Move(played) = self.variations.step_to(node, before.position())? else {
            return None;
        };
        before.position().ask_verdict(&played).map(|_| (parent, before, played))
    }

    pub(crate) fn can_explain(&self) -> bool {
        self.judgeable(self.at).is_some() || !self.engine.lines(self.shown_at).is_empty()
    }

    /// Whether the coach has the board.
    pub(crate) fn is_explaining(&self) -> bool {
        self.shown_at != self.at
    }

    /// How many of the match's own steps lead towards the position on the board.
    pub(crate) fn ply(&self) -> usize {
        self.variations.shared_with_game(self.shown_at)
    }

    pub(crate) fn shown_at(&self) -> NodeId {
        self.shown_at
    }

    /// What the review has of a move, if that is one of the match's own.
    pub(crate) fn judged(&self, node: NodeId) -> Option<&Judged> {
        let ply = self.variations.tree.depth(node).checked_sub(1)?;
        self.review.as_ref()?.at(ply).filter(|_| self.variations.is_in_game(node))
    }

    /// Adds moves after a position, as far as they are legal, and gives where they lead.
    pub(crate) fn add_line(&mut self, mut node: NodeId, names: &[String]) -> NodeId {
        let Some(mut game) = self.variations.match_at(node) else { return node };
        for name in names {
            let played =
                game.position().move_named(name).filter(|it| game.play(it.clone()).is_ok());
            let name = played.map(|it| variations::name_of(&Step::Move(it)));
            let Some(next) = name.and_then(|name| self.variations.add(node, name)) else { break };
            node = next;
        }
        node
    }

    /// Plays a move from the position on the board.
    pub(super) fn play(&mut self, next: Move, focus: Focus, stage: &mut Stage, now: f64) {
        if !stage.attempt(&mut self.shown.clone(), next.clone(), now) {
            return;
        }
        let size = self.variations.tree.move_count();
        match self.variations.add(self.shown_at, variations::name_of(&Step::Move(next))) {
            Some(node) => self.show(node, focus, stage, now),
            None => stage.complain(words::TREE_IS_FULL.with(&[&MAX_MOVES]), now),
        }
        if self.variations.tree.move_count() > size {
            stage.news.push(News::Annotated);
        }
    }

    /// Brings the match's notebook up to date with a change.
    pub(crate) fn note_change(&mut self) {
        self.variations.write_into(&mut self.original.notebook);
        self.original.notebook.note_change(&self.writer);
    }

    /// The coach's word on the current move, once it has been given.
    fn verdict(&self) -> Option<&Verdict> {
        let reviewed = || self.review.as_ref()?.verdicts.get(&self.judged(self.at)?.ply);
        reviewed().or_else(|| self.verdicts.get(&self.at)?.as_ref())
    }

    fn coach_question(&self) -> Option<Asking<Verdict>> {
        if !self.is_explaining() || self.verdict().is_some() || self.verdicts.contains_key(&self.at)
        {
            return None;
        }
        let Step::Move(played) = self.variations.step_to(self.at, self.shown.position())? else {
            return None;
        };
        self.shown.position().ask_verdict(&played)
    }

    fn review_question(&self) -> Option<Asking<Verdict>> {
        self.review.as_ref()?.question()
    }

    /// Where the coach goes from the last move of a line: to the position after it.
    fn way_out(&self) -> Option<Focus> {
        let has_summary = self.review.is_some() && self.at == self.variations.end_of_game();
        (self.focus == Focus::Coach).then_some(if has_summary {
            Focus::Summary
        } else {
            Focus::Engine
        })
    }
}

impl Behaviour for Analysis {
    fn shown(&self) -> &Match {
        &self.shown
    }

    fn grid(&self, settings: &Settings) -> Grid {
        let position = self.shown.position();
        position.analyst().map_or_else(|| position.grid(settings), |it| it.labelled_grid(settings))
    }

    fn input(&mut self, input: Input, stage: &mut Stage, Context { settings, now }: Context) {
        if self.shown.is_playing()
            && let Some(next) = stage.respond(&self.shown, input, settings)
        {
            self.play(next, Focus::Engine, stage, now);
        }
    }

    fn can_undo(&self) -> bool {
        self.at != NodeId::ROOT
    }

    fn can_redo(&self) -> bool {
        self.next.is_some() || self.way_out().is_some()
    }

    fn undo(&mut self, stage: &mut Stage, now: f64) {
        // The coach takes over from the summary at the last move, and not the one before.
        let stays = self.focus == Focus::Summary && self.judgeable(self.at).is_some();
        let parent = self.variations.tree.parent(self.at).filter(|_| !stays);
        self.step_to(parent.unwrap_or(self.at), stage, now);
    }

    fn redo(&mut self, stage: &mut Stage, now: f64) {
        match (self.next, self.way_out()) {
            (Some(next), _) => self.step_to(next, stage, now),
            (None, Some(focus)) => self.show(self.at, focus, stage, now),
            (None, None) => {}
        }
    }

    fn toggle_pause(&mut self, stage: &mut Stage, now: f64) {
        if self.next_step.take().is_none() {
            let from = if self.next.is_some() { self.at } else { NodeId::ROOT };
            self.show(from, Focus::Engine, stage, now);
            self.next_step = Some(now + STEP_MS / 4.0);
        }
    }

    /// What the player waits for comes first, and the review before a deeper search.
    fn question(&self) -> Option<Question<Reply>> {
        let lines =
            || Some(self.engine.question(self.shown_at, &self.shown)?.map(Reply::Evaluation));
        let is_blank = self.engine.evaluation(self.shown_at).is_none();
        let coach = self.coach_question().map(|it| it.map(Reply::Verdict));
        coach
            .or_else(|| lines().filter(|_| is_blank))
            .or_else(|| Some(self.review_question()?.map(Reply::Verdict)))
            .or_else(lines)
    }

    fn take_reply(&mut self, reply: Reply, stage: &mut Stage, now: f64) {
        let awaits_verdict = self.is_explaining() && self.verdict().is_none();
        stage.is_stale |= awaits_verdict && matches!(reply, Reply::Verdict(_));
        match reply {
            Reply::Evaluation(answer) => {
                stage.is_stale |= self.engine.take_evaluation(self.shown_at, answer)
            }
            Reply::Verdict(answer) if self.coach_question().is_some() => {
                self.verdicts.insert(self.at, answer.ok());
            }
            Reply::Verdict(answer) => {
                if let Some(review) = &mut self.review {
                    review.take_answer(answer, stage, now);
                }
            }
            _ => {}
        }
    }

    fn next_wake(&self, _: f64) -> Option<f64> {
        self.next_step
    }

    fn wake(&mut self, stage: &mut Stage, now: f64) {
        if let Some(due) = self.next_step.filter(|&due| due <= now) {
            self.redo(stage, now);
            self.next_step = (self.can_redo() && !stage.is_away).then_some(due + STEP_MS);
        }
    }

    fn explain(&self, stage: &Stage) -> Option<Explanation> {
        let saying = |tone, text| Some(Explanation::saying(tone, &"", text));
        match self.verdict() {
            _ if !self.is_explaining() => None,
            None if self.verdicts.contains_key(&self.at) => {
                saying(Tone::Bad, &coaching::words::FAILED)
            }
            None => saying(Tone::Plain, &coaching::words::THINKING),
            Some(verdict) => {
                let player = self.judged(self.at).map_or(Player::Own, |judged| judged.player);
                verdicts::explain_move(
                    verdict,
                    player,
                    self.shows_better,
                    stage.narrator(&self.shown),
                )
            }
        }
    }

    fn marking(&self) -> Option<Marking> {
        let preview = self.engine.preview(self.shown_at, &self.shown);
        if preview.is_some() || self.is_explaining() {
            return preview;
        }
        let (tree, analyst) = (&self.variations.tree, self.shown.position().analyst()?);
        let children = tree.children(self.shown_at);
        let cells = children.iter().filter_map(|&child| analyst.cell_named(tree.move_to(child)?));
        let mut marks = self.engine.ratings(self.shown_at, &self.shown);
        marks.extend(cells.map(|cell| (cell, Mark::Branch)));
        Some(Marking { marks, area: None })
    }
}
