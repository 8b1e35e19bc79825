//! Which page and which game are on the screen.

use super::App;
use crate::browser::board::Board;
use crate::browser::dom;
use crate::game::{Kind, Status};
use crate::params::Params;
use crate::route::{Page, Route};
use crate::session::Session;
use crate::sound;
use crate::table::{Context, Effect, Table};
use crate::words;

impl App {
    pub(super) fn follow_address(&mut self) {
        let route = Route::parse(&dom::window().location().hash().unwrap_or_default());
        self.link_language = route.language.or(self.link_language);
        self.apply_settings();
        self.open_sheet(None);
        self.notices = route.problem().into_iter().collect();
        self.displaced = None;
        if let Some(session) = self.clear_table() {
            self.parked.push(session);
        }
        self.show_page(route.page);
        let Page::Game(kind) = route.page else { return };
        let parked = self.parked.iter().position(|session| session.kind.id == kind.id);
        let parked = parked.map(|index| self.parked.remove(index));
        let linked = (!route.params.is_empty()).then(|| self.begin(kind, &route.params));
        let session = match (linked, parked) {
            (Some(Ok(session)), _) => session,
            (linked, parked) => {
                if let Some(Err(cause)) = linked {
                    self.complain(words::BAD_LINK.with(&[&cause]));
                }
                match parked {
                    Some(session) if session.game.status() == Status::Playing => session,
                    parked => {
                        let again = parked.map(|session| session.game.again()).unwrap_or_default();
                        self.begin(kind, &again).expect("a game's own parameters open")
                    }
                }
            }
        };
        self.seat(session);
        self.write_address();
    }

    /// A link's parameters leave the address once read: play outdates them, and they can hold mines.
    pub(super) fn write_address(&self) {
        let language = self.link_language.map(|language| format!("?lang={}", language.tag()));
        let address = self.page.hash() + &language.unwrap_or_default();
        if let Ok(history) = dom::window().history() {
            let _ =
                history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&address));
        }
    }

    pub(super) fn begin(
        &mut self,
        kind: &'static Kind,
        params: &Params,
    ) -> Result<Session, String> {
        Session::begin(kind, params, self.seeds.u64(..))
    }

    /// Puts a new game in the place of the present one.
    pub(super) fn displace(&mut self, session: Session) {
        let old = self.clear_table().filter(|old| !old.record.is_blank());
        let was_in_play = old.as_ref().is_some_and(|old| old.game.status() == Status::Playing);
        self.displaced = old.or(self.displaced.take());
        self.open_sheet(None);
        self.seat(session);
        self.at_table(|table, context| {
            table.effects.push(Effect::Sound(sound::RESTART));
            if was_in_play {
                table.show_message(words::UNDO_RESTORES.to_string(), false, context.now);
            }
            let said = if was_in_play { words::UNDO_RESTORES } else { words::STARTED };
            table.effects.push(Effect::Say(said.to_string()));
        });
    }

    pub(super) fn can_restore(&self) -> bool {
        self.displaced.is_some() && self.table.as_ref().is_some_and(|t| t.session.record.is_blank())
    }

    pub(super) fn restore(&mut self) {
        let Some(session) = self.displaced.take() else { return };
        self.seat(session);
        self.at_table(|table, _| {
            table
                .effects
                .extend([Effect::Sound(sound::UNDO), Effect::Say(words::RESTORED.to_string())]);
        });
    }

    fn seat(&mut self, session: Session) {
        let context = Context { settings: &self.settings, now: dom::now() };
        let mut table = Table::new(session, Board::room(), self.seeds.u64(..), context);
        table.set_away(dom::document().hidden(), context.now);
        self.table = Some(table);
    }

    fn clear_table(&mut self) -> Option<Session> {
        let mut table = self.table.take()?;
        table.set_away(true, dom::now());
        Some(table.session)
    }
}
