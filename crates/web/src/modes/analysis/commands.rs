//! What the analysis board's controls and keys do.

use super::engine::Power;
use super::mode::{Analysis, Focus};
use crate::games::analysis::words;
use crate::games::matches::{Match, MatchExt};
use crate::modes::command::{AnalyseCommand, OwnSide, ReviewCommand};
use crate::modes::review::judging::Review;
use crate::modes::stage::{News, Stage};
use hanpan_play::{Controller, Notebook};
use hanpan_rules::tree::NodeId;

impl Analysis {
    pub(crate) fn command(&mut self, command: AnalyseCommand, stage: &mut Stage, now: f64) {
        stage.is_stale = true;
        match command {
            AnalyseCommand::GoTo(node) => self.step_to(node, stage, now),
            AnalyseCommand::Sibling(by) => self.go_to_sibling(by, stage, now),
            AnalyseCommand::Promote => self.promote(stage),
            AnalyseCommand::Delete => self.delete(stage, now),
            AnalyseCommand::Undelete => {
                if let Some(node) = self.variations.undelete() {
                    self.show(node, Focus::Engine, stage, now);
                    stage.news.push(News::Annotated);
                }
            }
            AnalyseCommand::ToggleEngine => {
                let is_on = self.engine.power != Power::On;
                self.engine.power = if is_on { Power::On } else { Power::Off };
                self.engine.end_preview();
                stage.news.push(News::EngineSwitched(is_on));
            }
            AnalyseCommand::Preview(place) => self.engine.pin(self.shown_at, place),
            AnalyseCommand::Hover(place) => self.engine.hover(self.shown_at, place),
            AnalyseCommand::PlayLine(place) => self.play_line(place, Focus::Engine, stage, now),
            AnalyseCommand::Review => {
                let end = self.begin_review();
                self.show(end, Focus::Summary, stage, now);
                stage.news.push(News::Helped);
            }
            AnalyseCommand::Side(side) => self.choose_side(side, stage),
        }
    }

    pub(crate) fn review_command(&mut self, command: ReviewCommand, stage: &mut Stage, now: f64) {
        match (command, &mut self.review) {
            (ReviewCommand::First, _) => self.step_to(NodeId::ROOT, stage, now),
            (ReviewCommand::Last, _) => {
                let end = self.variations.tree.line_from(self.at).last();
                self.step_to(end.unwrap_or(self.at), stage, now);
            }
            (ReviewCommand::Seek(ply), _) if self.focus == Focus::Engine => {
                let node = self.variations.game.get(ply).copied();
                self.step_to(node.unwrap_or(self.variations.end_of_game()), stage, now);
            }
            (ReviewCommand::Seek(ply) | ReviewCommand::Explain(ply), _) => {
                match self.variations.game.get(ply.saturating_add(1)) {
                    Some(&node) => self.show(node, Focus::Coach, stage, now),
                    None => self.command(AnalyseCommand::Review, stage, now),
                }
            }
            (ReviewCommand::Stop | ReviewCommand::Resume, Some(review)) => {
                review.set_stopped(command == ReviewCommand::Stop);
                stage.news.push(News::Reviewed);
            }
            (ReviewCommand::Stop | ReviewCommand::Resume, None) => {}
            (ReviewCommand::ShowBetter(shows_better), _) => {
                (self.shows_better, stage.is_stale) = (shows_better, true);
            }
        }
    }

    /// Gives the end of the match, where the summary is shown.
    pub(crate) fn begin_review(&mut self) -> NodeId {
        self.review.get_or_insert_with(|| Review::new(&self.original));
        self.variations.end_of_game()
    }

    /// Why?, which is about the line that was tapped if one was, and else about the current move.
    pub(crate) fn toggle_coach(&mut self, stage: &mut Stage, now: f64) {
        // After a failure it is asked again.
        self.verdicts.retain(|_, answer| answer.is_some());
        if self.is_explaining() {
            return self.show(self.at, Focus::Engine, stage, now);
        }
        match self.engine.pinned().or(self.judgeable(self.at).is_none().then_some(0)) {
            Some(place) => self.play_line(place, Focus::Coach, stage, now),
            None => self.show(self.at, Focus::Coach, stage, now),
        }
        stage.news.push(News::Helped);
    }

    pub(crate) fn set_comment(&mut self, text: &str, stage: &mut Stage) {
        if self.variations.tree.comment(self.at) != text.trim() {
            self.variations.change().set_comment(self.at, text);
            self.go_to(self.at, self.focus);
            stage.news.push(News::Annotated);
        }
    }

    /// Whether it came from elsewhere, and so may have been the player's from either side.
    pub(crate) fn has_unknown_sides(&self) -> bool {
        let game = &self.original;
        game.given_steps() > 0
            && game.seating().opponent == Controller::Here
            && !game.start().is_analysis()
    }

    /// Whether the player has yet to say which side of an imported game was theirs.
    pub(crate) fn awaits_side(&self) -> bool {
        let Notebook { imported, sides, .. } = &self.original.notebook;
        *imported && sides.is_none() && self.has_unknown_sides()
    }

    /// Whether its mistakes may be kept as the player's.
    pub(crate) fn has_own_moves(&self) -> bool {
        !self.awaits_side() && !self.original.is_of_others() && !self.original.start().is_analysis()
    }

    fn choose_side(&mut self, side: OwnSide, stage: &mut Stage) {
        if let Some(review) = &mut self.review {
            self.original.notebook.sides = Some(side.colors());
            review.set_sides(&self.original.own_sides());
            stage.news.extend([News::Annotated, News::Reviewed]);
        }
    }

    fn play_line(&mut self, place: usize, focus: Focus, stage: &mut Stage, now: f64) {
        let line = self.engine.lines(self.shown_at).get(place);
        if let Some(next) = line.and_then(|it| self.shown.position().move_named(it.moves.first()?))
        {
            self.play(next, focus, stage, now);
        }
    }

    fn go_to_sibling(&mut self, by: isize, stage: &mut Stage, now: f64) {
        let tree = &self.variations.tree;
        let siblings = tree.parent(self.at).map_or(&[][..], |parent| tree.children(parent));
        let place = siblings.iter().position(|&sibling| sibling == self.at);
        let places = std::iter::successors(place, |place| place.checked_add_signed(by)).skip(1);
        let mut others = places.map_while(|place| siblings.get(place).copied());
        if let Some(sibling) = others.find(|&it| self.variations.match_at(it).is_some()) {
            self.step_to(sibling, stage, now);
        }
    }

    fn promote(&mut self, stage: &mut Stage) {
        if !self.variations.tree.is_on_main_line(self.at) {
            self.variations.change().promote(self.at);
            self.go_to(self.at, self.focus);
            stage.say(words::PROMOTED.to_string());
            stage.news.push(News::Annotated);
        }
    }

    fn delete(&mut self, stage: &mut Stage, now: f64) {
        let parent = self.variations.tree.parent(self.at);
        let Some(parent) = parent.filter(|_| !self.variations.is_in_game(self.at)) else { return };
        self.variations.delete(self.at);
        self.show(parent, Focus::Engine, stage, now);
        stage.say(words::DELETED.with(&[&self.variations.deleted_moves().unwrap_or(0)]));
        stage.news.push(News::Annotated);
    }

    /// Whether the position on the board is no part of a match that was played.
    pub(crate) fn is_off_the_game(&self) -> bool {
        self.original.start().is_analysis() || !self.variations.is_in_game(self.shown_at)
    }

    /// The current move's line, to its end.
    pub(crate) fn whole_line(&self) -> Option<Match> {
        let variations = &self.variations;
        let is_played = !self.is_off_the_game() && variations.is_in_game(self.at);
        let end = if is_played {
            variations.end_of_game()
        } else {
            variations.tree.line_from(self.at).last()?
        };
        variations.match_at(end)
    }
}
