//! A position that is being set up, while the match that it may replace waits.

use super::cmd::Cmd;
use super::draft::Draft;
use super::model::App;
use crate::games::kind::Kind;
use crate::games::matches::{self, Match, MatchExt};
use crate::modes::edit::Edit;
use crate::modes::mode::Mode;
use crate::platform::local::Drawer;
use crate::ui::words;

impl App {
    /// The editor as it was left, if this match waits for it.
    pub(super) fn drafted_for(&self, game: &Match) -> Option<Edit> {
        let draft = self.drafts.get(game.kind().id).filter(|draft| draft.is_for(game))?;
        Edit::new(game, &draft.link)
    }

    fn editing(&self) -> Option<&Edit> {
        if let Mode::Edit(edit) = &self.table()?.mode { Some(edit) } else { None }
    }

    pub(super) fn begin_editing(&mut self) {
        let Some(link) = self.in_play().and_then(Edit::first_draft) else { return };
        let Some(game) = self.clear_table() else { return };
        self.close_sheet();
        self.set_draft(game.kind(), Some(Draft::new(&game, link)));
        self.seat(game);
    }

    pub(super) fn keep_draft(&mut self) {
        if let Some(Edit { waiting, draft, .. }) = self.editing() {
            self.set_draft(waiting.kind(), Some(Draft::new(waiting, draft.start_params())));
        }
    }

    fn set_draft(&mut self, kind: &Kind, draft: Option<Draft>) {
        let text = draft.as_ref().map(Draft::to_string);
        self.cmds.push(Cmd::Keep(Drawer::Draft, kind.id.to_owned(), text));
        match draft {
            Some(draft) => self.drafts.insert(kind.id.to_owned(), draft),
            None => self.drafts.remove(kind.id),
        };
    }

    pub(super) fn finish_editing(&mut self) {
        let seed = self.seed();
        let Some(Edit { draft, .. }) = self.editing() else { return };
        match matches::begin(draft.kind(), &draft.start_params(), seed) {
            Ok(game) if game.is_playing() => {
                self.set_draft(game.kind(), None);
                self.replace(game);
            }
            _ => self.at_table(|table, context| {
                table.stage.complain(words::ALREADY_OVER.to_string(), context.now)
            }),
        }
    }

    pub(super) fn cancel_editing(&mut self) {
        if self.editing().is_some()
            && let Some(waiting) = self.clear_table()
        {
            self.set_draft(waiting.kind(), None);
            self.seat(waiting);
        }
    }
}
