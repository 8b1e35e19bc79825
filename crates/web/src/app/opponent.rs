//! Asks the engine for a move whenever the game on the screen waits for one.

use super::App;
use crate::browser::{dom, engine};
use crate::duel::{Players, Streak};
use crate::params::Params;
use crate::table::Thinking;
use crate::words;

#[derive(Default)]
pub(super) struct Opponent {
    /// The ticket of the question that the engine is working on.
    asked: Option<u32>,
    tickets: u32,
    /// The game that it was last made ready for.
    warm: &'static str,
}

impl App {
    pub(super) fn mind_opponent(&mut self) {
        let opponent = &mut self.opponent;
        let awaited = self.table.as_ref().and_then(|table| table.thinking.ticket());
        if opponent.asked.take_if(|asked| awaited != Some(*asked)).is_some() {
            engine::stop();
            opponent.warm = "";
        }
        let Some(table) = &mut self.table else { return };
        let game = table.session.kind().id;
        let Some(request) = table.due_request() else {
            if let Some(request) = table.session.game.warm_up().filter(|_| table.is_attended())
                && std::mem::replace(&mut opponent.warm, game) != game
            {
                drop(engine::ask(&format!(r#""game":"{game}",{request}"#)));
            }
            return;
        };
        opponent.tickets += 1;
        let ticket = opponent.tickets;
        (opponent.asked, opponent.warm) = (Some(ticket), game);
        table.thinking = Thinking::Asked { ticket, since: dom::now() };
        self.later(engine::ask(&request), move |app, answer| {
            let is_awaited = app.opponent.asked.take_if(|asked| *asked == ticket).is_some();
            let players = app.table.as_ref().and_then(|table| table.session.game.players());
            // Two friends ask the engine only for an opening, and can do without one.
            if let Some(friends) =
                players.filter(|p| is_awaited && answer.is_none() && p.level.is_none())
            {
                app.change_players(&Players { balanced: false, ..friends }.params());
                return app.notify(words::NO_OPENING.to_string());
            }
            app.at_table(|table, context| {
                let notation = answer
                    .map(|answer| table.session.game.accept(&|path| engine::field(&answer, path)));
                table.take_reply(ticket, notation, context.now);
            });
        });
    }

    /// Changes who plays. A game in progress goes on from where it stands, as a game of its own.
    pub(super) fn change_players(&mut self, wanted: &Params) {
        let Some(table) = self.table.as_ref().filter(|table| table.is_live()) else { return };
        let (kind, game, record) =
            (table.session.kind(), &table.session.game, &table.session.record);
        let present = game.again();
        let is_same = |name| present.get(name) == wanted.get(name);
        let is_same_handicap =
            is_same("handicap") && (wanted.get("handicap").is_none() || is_same("as"));
        let is_same_start = is_same_handicap && is_same("opening");
        let mut params =
            if record.is_in_progress() && is_same_start { game.link() } else { present };
        for name in Players::PARAMETERS {
            params.set(name, &wanted.get(name).unwrap_or(""));
        }
        let was_only_a_step = self.provisional.as_ref() == Some(&record.id) && !record.has_moves();
        let notes = record.notes.clone();
        let Ok(mut session) = self.begin(kind, &params) else { return };
        if let Some(level) = session.game.players().and_then(|players| players.level) {
            self.set(&crate::duel::level_key(kind), &level.to_string());
        }
        if session.record.given {
            session.record.notes = notes;
        }
        self.provisional = Some(session.record.id.clone());
        let sheet = self.sheet.take();
        self.replace(session, was_only_a_step);
        self.sheet = sheet;
    }

    /// Counts a result against the computer, and suggests another level after a run of them.
    pub(super) fn count_result(&mut self) {
        let Some(table) = self.table.as_mut().filter(|table| table.is_live()) else { return };
        let (Some(finish), Some(players)) =
            (table.session.record.finish, table.session.game.players())
        else {
            return;
        };
        if finish.assisted || table.session.record.given {
            return;
        }
        let key = format!("{}-streak", table.session.kind().id);
        let Some(streak) = Streak::after(self.settings.0.get(&key), players, finish.status) else {
            return;
        };
        table.suggested_level = streak.suggestion();
        self.set(&key, &streak.to_string());
    }
}
