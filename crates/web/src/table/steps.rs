//! Undo and redo, which also step through a replay or a shown solution.

use super::{Effect, Table, Task};
use crate::game::Status;
use crate::{sound, words};

impl Table {
    /// Even a game without Undo lets the move that lost it be taken back.
    fn can_step(&self) -> bool {
        if let Some(study) = &self.study {
            return matches!(study.task, Task::Explore(_));
        }
        let is_lost = self.session.game.status() == Status::Lost;
        let is_allowed = is_lost || self.session.kind().can_undo && !self.is_paused();
        self.replay.is_some() || is_allowed && self.lesson.is_none()
    }

    pub(crate) fn can_undo(&self) -> bool {
        if let Some(editor) = &self.editor {
            return !editor.earlier.is_empty();
        }
        if let Some(demo) = &self.demo {
            return demo.shown > 0;
        }
        let has_moves = self.session.ply() > self.study.as_ref().map_or(0, |study| study.floor);
        self.can_step() && if self.is_live() { self.session.has_earlier_turn() } else { has_moves }
    }

    pub(crate) fn can_redo(&self) -> bool {
        let has_undone = self.can_step() && !self.session.history().undone().is_empty();
        self.demo.as_ref().map_or(has_undone, |demo| !demo.is_awaited())
    }

    pub(crate) fn undo(&mut self, now: f64) {
        if self.editor.is_some() {
            return self.undo_edit(now);
        }
        self.mind_clock(now);
        let before = self.session.game.faces();
        if self.can_undo() && self.session.undo() {
            while self.waits_for_engine() && self.session.undo() {}
            if let Some(demo) = &mut self.demo {
                (demo.shown, demo.next_step) = (demo.shown - 1, None);
            }
            self.begin_change(before, None, now);
            self.effects.push(Effect::Sound(sound::UNDO));
            self.say(format!("{} {}", words::UNDONE, self.standing(now)));
        }
    }

    pub(crate) fn redo(&mut self, now: f64) {
        if self.demo.is_some() {
            return self.step_demo(false, now);
        }
        self.mind_clock(now);
        let before = self.session.game.faces();
        if self.can_redo()
            && let Some(mut played) = self.session.redo()
        {
            while self.waits_for_engine()
                && let Some(reply) = self.session.redo()
            {
                played = reply;
            }
            self.show_move(played, before, now);
        }
    }
}
