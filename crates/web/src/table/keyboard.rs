//! Keys on the board.

use super::{Context, Effect, Table};
use crate::game::Input;
use crate::keys::Key;
use hanpan_rules::Direction;
use std::iter::successors;

impl Table {
    pub(crate) fn key(&mut self, key: Key, context: Context) {
        if self.is_paused() {
            return;
        }
        match key {
            Key::Arrow { direction, shift: false } if self.replay.is_some() => match direction {
                Direction::Left | Direction::Up => self.undo(context.now),
                Direction::Right | Direction::Down => self.redo(context.now),
            },
            Key::Arrow { direction, shift: false } if self.layout.grid().takes_arrows => {
                self.input(Input::Arrow(direction), context);
            }
            Key::Arrow { direction, .. } => {
                let next = self.layout.step(self.cursor, direction.step());
                self.move_cursor(next.unwrap_or(self.cursor));
            }
            Key::Leap(direction) => {
                let edge = self.ray(self.cursor, direction.step()).last();
                self.move_cursor(edge.unwrap_or(self.cursor));
            }
            Key::Choose | Key::Space => self.input(Input::Choose(self.cursor), context),
            Key::Mark => self.input(Input::Mark(self.cursor), context),
            Key::Read(reading) => self.say(self.read(reading, context.now)),
            Key::Command(_) => {}
        }
    }

    /// A cell, and those that follow it on screen to the edge.
    pub(super) fn ray(&self, from: usize, step: (isize, isize)) -> impl Iterator<Item = usize> {
        successors(Some(from), move |&cell| self.layout.step(cell, step))
    }

    pub(super) fn move_cursor(&mut self, cell: usize) {
        self.cursor = cell;
        self.effects.push(Effect::Focus);
        if self.layout.is_zoomed() {
            self.layout.reveal(cell);
            self.stale = true;
        }
    }
}
