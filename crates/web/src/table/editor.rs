//! Setting up a position by hand. Each edit opens it as a game, which draws and describes it.

use super::{Effect, Table};
use crate::duel;
use crate::game::Input;
use crate::session::Session;
use hanpan_rules::Color;

pub(crate) struct Editor {
    /// The game that waits meanwhile.
    pub waiting: Session,
    /// What a tap puts down, or `None` to take away.
    pub brush: Option<Color>,
    pub turn: Color,
    /// The board before each edit.
    pub(super) earlier: Vec<Vec<Option<Color>>>,
}

impl Table {
    pub(crate) fn begin_editing(&mut self, now: f64) {
        let turn = self.session.game.turn().unwrap_or(Color::Black);
        let Some(draft) = self.draft(&self.pieces(), turn).ok().filter(|_| self.is_live()) else {
            return;
        };

        let waiting = std::mem::replace(&mut self.session, draft);
        self.editor =
            Some(Editor { waiting, brush: Some(Color::Black), turn, earlier: Vec::new() });
        self.begin_change(self.session.game.faces(), None, now);
    }

    pub(crate) fn edit_turn(&mut self, now: f64) {
        if let Some(editor) = &mut self.editor {
            editor.turn = !editor.turn;
            self.redraft(&self.pieces(), now);
        }
    }

    pub(crate) fn edit_clear(&mut self, now: f64) {
        self.edit_to(&vec![None; self.pieces().len()], now);
    }

    pub(super) fn undo_edit(&mut self, now: f64) {
        if let Some(pieces) = self.editor.as_mut().and_then(|editor| editor.earlier.pop()) {
            self.redraft(&pieces, now);
        }
    }

    /// False if there can be no such board.
    fn edit_to(&mut self, pieces: &[Option<Color>], now: f64) -> bool {
        let before = self.pieces();
        let is_made = self.redraft(pieces, now);
        if is_made && let Some(editor) = &mut self.editor {
            editor.earlier.push(before);
        }
        is_made
    }

    /// A tap puts the brush's piece down, or takes it away if it is there. A drag paints.
    pub(super) fn edit(&mut self, input: Input, now: f64) -> Option<()> {
        let (brush, mut pieces) = (self.editor.as_ref()?.brush, self.pieces());
        let (cell, piece) = match input {
            Input::Tool(choice) => {
                self.editor.as_mut()?.brush = Color::BOTH.get(choice).copied();
                return None;
            }
            Input::Choose(cell) => (cell, brush.filter(|_| pieces[cell] != brush)),
            Input::Press(stroke) => (stroke.from, brush.filter(|_| pieces[stroke.from] != brush)),
            Input::Drag(stroke) => (stroke.to?, pieces[stroke.from]),
            Input::Mark(cell) => (cell, None),
            _ => return None,
        };
        if std::mem::replace(&mut pieces[cell], piece) != piece && self.edit_to(&pieces, now) {
            self.effects.push(Effect::Say(format!(
                "{}: {}.",
                self.place(cell),
                duel::describe(piece).1
            )));
        }
        Some(())
    }

    fn pieces(&self) -> Vec<Option<Color>> {
        self.session.game.faces().into_iter().map(duel::piece).collect()
    }

    fn draft(&mut self, pieces: &[Option<Color>], turn: Color) -> Result<Session, String> {
        let params = self.session.game.set_up(pieces, turn).unwrap_or_default();
        Session::begin(self.session.kind(), &params, self.seeds.u64(..))
    }

    fn redraft(&mut self, pieces: &[Option<Color>], now: f64) -> bool {
        let Some(turn) = self.editor.as_ref().map(|editor| editor.turn) else { return false };
        match self.draft(pieces, turn) {
            Ok(draft) => {
                let before = std::mem::replace(&mut self.session, draft).game.faces();
                self.begin_change(before, None, now);
                true
            }
            Err(cause) => {
                self.show_message(cause, true, now);
                false
            }
        }
    }
}
