//! Puts the table's questions to the engine, and brings back the answers that are still wanted.

use super::asked::{Pending, Reading, TableQuestion};
use super::cmd::Cmd;
use super::model::App;
use crate::games::matches::MatchExt;
use crate::games::question::{Answered, NoAnswer, Question};
use crate::modes::play::mode::Play;
use crate::platform::error::BrowserError;

/// What came from a worker, as a question reads it.
pub(super) fn heard(line: &Result<String, BrowserError>) -> Answered<&str> {
    line.as_deref().map_err(|cause| NoAnswer::Unreachable(cause.to_string()))
}

impl App {
    pub(super) fn send<T: 'static>(&mut self, question: &Question<T>) -> u32 {
        let id = self.asked.next_id();
        self.cmds.push(Cmd::Ask { id, line: question.line(id) });
        id
    }

    pub(super) fn send_pending<T: 'static>(&mut self, question: Question<T>) -> Pending<T> {
        Pending { id: self.send(&question), visit: self.visit, question }
    }

    pub(super) fn ask_reader(&mut self, question: Question<Reading>) {
        let pending = self.send_pending(question);
        self.asked.imports.push(pending);
    }

    fn is_still_wanted(&self, asked: &TableQuestion) -> bool {
        let table = self.table().filter(|table| table.serial == asked.serial);
        let wanted = table.and_then(|table| table.question(&self.settings));
        wanted.is_some_and(|wanted| wanted.line(asked.id) == asked.question.line(asked.id))
    }

    pub(super) fn mind_engine(&mut self) {
        // A search may be long, so one that nobody waits for is ended. Other answers come soon.
        if self
            .asked
            .table
            .as_ref()
            .is_some_and(|asked| asked.is_move && !self.is_still_wanted(asked))
        {
            (self.asked.table, self.asked.lookup, self.asked.warm) = (None, None, None);
            self.cmds.push(Cmd::StopEngine);
            // A file that waited behind the search is lost with the worker.
            for Pending { visit, question, .. } in std::mem::take(&mut self.asked.imports) {
                if visit == self.visit {
                    self.ask_reader(question);
                }
            }
        }
        // The engine does no work for a hidden tab.
        let Some(table) = self.table().filter(|_| self.asked.table.is_none() && !self.is_hidden)
        else {
            return;
        };
        let (game, serial, is_move) =
            (table.shown(), table.serial, table.play().is_some_and(Play::awaits_move));
        let kind = game.kind();
        if let Some(question) = table.question(&self.settings) {
            self.asked.table =
                Some(TableQuestion { id: self.send(&question), serial, is_move, question });
            if is_move {
                self.asked.warm = Some(kind);
            }
        } else if self.asked.warm != Some(kind)
            && table.play().is_some()
            && (kind.is_solo() || game.seating().level().is_some())
            && let Some(warm_up) = game.position().warm_up()
        {
            self.asked.warm = Some(kind);
            self.send(&warm_up);
        }
    }

    pub(super) fn take_answer(&mut self, id: u32, line: Result<String, BrowserError>) {
        let line = heard(&line);
        if let Some(asked) = self.asked.table.take_if(|asked| asked.id == id) {
            if self.is_still_wanted(&asked) {
                let reply = asked.question.read(line);
                if let Some(cause) = reply.failure() {
                    self.warn(cause);
                }
                self.at_table(|table, context| table.take_reply(reply, context));
            }
        } else if let Some(Pending { visit, question, .. }) =
            self.asked.lookup.take_if(|asked| asked.id == id)
        {
            self.take_lookup(question.read(line), visit == self.visit);
        } else if let Some(place) = self.asked.imports.iter().position(|asked| asked.id == id) {
            let Pending { visit, question, .. } = self.asked.imports.remove(place);
            if visit == self.visit {
                self.take_reading(question.read(line));
            }
        }
    }
}
