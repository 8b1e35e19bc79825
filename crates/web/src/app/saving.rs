//! Keeps the match in play saved, and hears back from storage.

use super::cmd::{Cmd, Purpose};
use super::model::{App, LastSave, Once, Screen};
use crate::games::matches::{Match, MatchExt};
use crate::modes::mode::Mode;
use crate::modes::table::Table;
use crate::platform::error::BrowserError;
use crate::platform::store::query::{Query, SaveNews};
use crate::ui::words;
use hanpan_play::{MatchId, Prefix, Record, Unreadable, latest_date};

impl App {
    /// The time for a match that is touched now. It is later than any true date that has been seen,
    /// even if the device's clock is coarse, or a little behind that of another.
    pub(super) fn touch(&mut self) -> u64 {
        let next = Some(self.last_save.last_touch + 1).filter(|&it| it <= latest_date(self.date()));
        self.last_save.last_touch = next.unwrap_or(0).max(self.date());
        self.last_save.last_touch
    }

    pub(super) fn note_touches(&mut self, records: &[Record]) {
        let past = records.iter().map(|it| it.touched).filter(|&it| it < latest_date(self.date()));
        self.last_save.last_touch = past.fold(self.last_save.last_touch, u64::max);
    }

    /// The first save of a match that is put on the board. `mind_far` saves far games.
    pub(super) fn save_whole(&mut self, game: &Match) {
        if game.far().is_some() {
            return;
        }
        self.last_save.pages = Prefix::EMPTY;
        self.cmds.push(Cmd::Save(Box::new(self.last_save.next_record(game))));
    }

    /// Saves the match in play if it has changed. It costs the same however long the log is.
    pub(super) fn save(&mut self) {
        let Some(game) = self.in_play().filter(|it| it.far().is_none()) else { return };
        let has_grown = game.event_count() != self.last_save.events;
        if !has_grown && game.clock_ms == self.last_save.clock_ms {
            return;
        }
        let touched = has_grown.then(|| self.touch());
        let Screen::Table(Table { mode: Mode::Play(play), .. }) = &mut self.screen else { return };
        play.game.touched = touched.unwrap_or(play.game.touched);
        self.cmds.push(Cmd::Save(Box::new(self.last_save.next_record(&play.game))));
        if !play.game.has_played() {
            return;
        }
        let kind = play.game.kind();
        self.mark_done(Once::Meet(kind.id));
        self.ask_to_persist();
    }

    /// Some browsers ask the player, so it is not done before there is something to lose.
    pub(super) fn ask_to_persist(&mut self) {
        if self.mark_done(Once::AskToPersist) {
            self.cmds.push(Cmd::Persist);
        }
    }

    pub(super) fn take_save_news(&mut self, news: SaveNews) {
        let (id, new_id) = match news {
            SaveNews::Failed(cause) => {
                if !std::mem::replace(&mut self.last_save.has_warned, true) {
                    self.warn(cause);
                    self.notify(words::NOT_SAVED);
                }
                return;
            }
            SaveNews::Forked { from, to } => {
                self.follow_fork(&from, &to);
                (from, to)
            }
            SaveNews::Incomplete(id) => (id.clone(), id),
        };
        let is_meant = |game: &Match| game.id == id && game.far().is_none();
        if let Some((play, _)) = self.play_mut().filter(|(play, _)| is_meant(&play.game)) {
            play.game.id = new_id;
            let game = play.game.clone();
            self.save_whole(&game);
            self.write_address();
        }
    }

    pub(super) fn report_storage_failure(&mut self, cause: BrowserError) {
        self.warn(cause);
        self.complain(words::STORAGE_FAILED);
    }

    /// Tells the player, once, of a save that cannot be read.
    pub(super) fn report_unreadable(&mut self, id: &MatchId, why: &Unreadable) {
        if self.mark_done(Once::ReportUnreadable(id)) {
            self.warn(format_args!("{id}: {why}"));
            self.notify(match why {
                Unreadable::Damaged(_) => words::SET_ASIDE_DAMAGED,
                Unreadable::Newer => words::SET_ASIDE_NEWER,
            });
            self.recount_match(id.clone());
        }
    }

    /// With what other tabs have done.
    pub(super) fn catch_up(&mut self) {
        if matches!(self.screen, Screen::Home(_) | Screen::History(_) | Screen::Progress) {
            self.count();
        }
        if matches!(self.screen, Screen::Home(_)) {
            self.load_far_games();
        }
        if let Some(game) = self.in_play().or(self.analysis().map(|it| &it.original)) {
            self.find(Purpose::CatchUp, vec![Query::Match(game.id.clone())]);
        }
    }

    /// Takes up the events that another tab has added to the match in play.
    pub(super) fn take_up(&mut self, records: &[Record]) {
        let Some(game) = self.in_play() else { return self.take_up_analysis(records) };
        if game.far().is_some() {
            return self.take_up_far(records);
        }
        let is_ahead = |stored: &&Record| {
            stored.id == game.id
                && stored.length() > game.event_count()
                && stored.contains(&game.to_record(Prefix::EMPTY))
        };
        let ahead = records.iter().find(is_ahead);
        if let Some(game) = self.resume_all(ahead).pop() {
            self.seat(game);
        }
    }
}

impl LastSave {
    fn next_record(&mut self, game: &Match) -> Record {
        let record = game.to_record(self.pages);
        (self.events, self.clock_ms, self.pages) =
            (game.event_count(), game.clock_ms, game.full_pages(self.pages));
        record
    }
}
