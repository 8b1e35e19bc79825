//! Fetches what the game on the screen can use but does not wait for: advice, and its picture.

use super::App;
use crate::browser::{dom, engine, files, picture};
use crate::game::PHOTO;
use crate::storage::photos;
use crate::words;
use std::rc::Rc;
use web_sys::File;

impl App {
    pub(super) fn mind_advice(&mut self) {
        let mut question = None;
        self.at_table(|table, context| question = table.due_question(context));
        let (Some(question), Some(table)) = (question, &self.table) else { return };
        let (id, request) =
            (table.serial, format!(r#""game":"{}",{question}"#, table.session.kind().id));
        self.later(engine::ask(&request), move |app, answer| {
            let answer = answer.unwrap_or_default();
            app.at_table(|table, context| {
                if table.serial == id {
                    table.take_advice(
                        &question,
                        Rc::new(move |path| engine::field(&answer, path)),
                        context,
                    );
                }
            });
        });
    }

    /// Until it has come, and if it cannot be had, the game is painted without.
    pub(super) fn fetch_picture(&mut self) {
        let Some(name) = self.table.as_ref().and_then(|table| table.session.game.picture()) else {
            return;
        };
        let loading = async move {
            let address = match files::address(&name) {
                Some(address) => address,
                None => photos::load(&name).await?,
            };
            picture::load(&name, &address).await
        };
        self.later(loading, |app, loaded| match loaded {
            Some(()) => app.at_table(|table, _| table.stale = true),
            None => {
                dom::set_style(&dom::root(), "--picture", &"");
                app.notify(words::NO_PICTURE.to_string());
            }
        });
    }

    /// Starts a game like the present one on the player's photo.
    pub(super) fn take_photo(&mut self, file: File) {
        let named = crate::params::shortened(&file.name());
        let keeping = async move {
            let photo = picture::crop(&file).await.ok_or(words::NOT_A_PICTURE)?;
            photos::keep(&photo).await.ok_or(words::PHOTO_NOT_KEPT)?;
            Ok(photos::name(&photo))
        };
        self.later(keeping, move |app, kept: Result<String, crate::text::Phrase>| match kept {
            Ok(name) => {
                app.set(PHOTO, &name);
                if let Some(again) = app.table.as_ref().map(|table| table.session.game.again()) {
                    app.start_game(again.with("picture", &name), false);
                }
            }
            Err(cause) => app.complain(cause.with(&[&named])),
        });
    }
}
