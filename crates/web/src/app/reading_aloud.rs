//! Has the coach's sentences read by a voice, as they come and go.

use super::cmd::Cmd;
use super::model::App;
use crate::ui::settings::{READ_ALOUD, SOUND};
use crate::ui::text::Language;

impl App {
    pub(super) fn can_read_aloud(&self) -> bool {
        self.voices.contains(&Language::current()) && SOUND.is_on(&self.settings)
    }

    pub(super) fn mind_voice(&mut self) {
        let is_heard = self.can_read_aloud() && READ_ALOUD.is_on(&self.settings) && !self.is_hidden;
        let explanation = self.table().filter(|_| is_heard).and_then(|table| table.explanation());
        let text = explanation.map(|it| it.aloud()).unwrap_or_default();
        if text != self.read_aloud {
            self.read_aloud.clone_from(&text);
            self.cmds.push(Cmd::ReadAloud(text));
        }
    }
}
