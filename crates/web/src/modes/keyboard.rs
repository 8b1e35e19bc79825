//! Keys on the board.

use super::command::{AnalyseCommand, Command, ReviewCommand};
use super::mode::Mode;
use super::stage::Context;
use super::table::Table;
use crate::board::input::Input;
use crate::board::keys::BoardKey;
use hanpan_rules::Direction;

impl Table {
    pub(crate) fn key(&mut self, key: BoardKey, context: Context) {
        if self.is_paused() {
            return;
        }
        let (cursor, layout) = (self.stage.cursor, &self.stage.layout);
        let is_analysis = matches!(self.mode, Mode::Analyse(_));
        match key {
            BoardKey::Arrow { direction, shift: false } if is_analysis => {
                self.command(step(direction), context)
            }
            BoardKey::Leap(Direction::Left) if is_analysis => {
                self.command(Command::Review(ReviewCommand::First), context)
            }
            BoardKey::Leap(Direction::Right) if is_analysis => {
                self.command(Command::Review(ReviewCommand::Last), context)
            }
            BoardKey::Arrow { direction, shift: false } if self.is_watched() => match direction {
                Direction::Left | Direction::Up => self.command(Command::Undo, context),
                Direction::Right | Direction::Down => self.command(Command::Redo, context),
            },
            BoardKey::Arrow { direction, shift: false } if layout.grid().takes_arrows => {
                self.input(Input::Arrow(direction), context);
            }
            BoardKey::Arrow { direction, .. } => {
                self.stage.move_cursor(layout.step(cursor, direction.step()).unwrap_or(cursor));
            }
            BoardKey::Leap(direction) => {
                self.stage
                    .move_cursor(layout.ray(cursor, direction.step()).last().unwrap_or(cursor));
            }
            BoardKey::Choose | BoardKey::Space => self.input(Input::Choose(cursor), context),
            BoardKey::Mark => self.input(Input::Mark(cursor), context),
            BoardKey::Read(reading) => self.stage.say(self.narrator().read(reading, cursor)),
        }
    }
}

/// Along a line of the tree, or across to another.
fn step(direction: Direction) -> Command {
    match direction {
        Direction::Left => Command::Undo,
        Direction::Right => Command::Redo,
        Direction::Up => Command::Analyse(AnalyseCommand::Sibling(-1)),
        Direction::Down => Command::Analyse(AnalyseCommand::Sibling(1)),
    }
}
