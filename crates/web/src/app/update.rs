use super::analysing::ADDRESS_MS;
use super::cmd::{Cmd, Purpose, SiteFile};
use super::model::{App, Screen};
use super::msg::Msg;
use crate::board::cue::Cue;
use crate::board::input::Input;
use crate::games::day::DAY_MS;
use crate::games::far::status::own_time_running;
use crate::modes::stage::News;
use crate::platform::device::{Now, Signal};
use crate::platform::store::query::{Found, Query};
use crate::screens::route::Route;
use crate::ui::settings::SOUND;
use crate::ui::words;

/// A timer that is set for midnight misses it if the device sleeps, or its clocks change.
const DATE_CHECK_MS: f64 = 60_000.0;

pub(super) fn update(app: &mut App, msg: Msg, now: Now) -> Vec<Cmd> {
    app.now = now;
    app.at_table(|table, _| table.stage.epoch = now.utc - now.ticks);
    app.take(msg);
    app.mind_date();
    app.settle();
    std::mem::take(&mut app.cmds)
}

impl App {
    fn take(&mut self, msg: Msg) {
        match msg {
            Msg::Started(entry) => {
                self.navigate(entry);
                self.find(Purpose::Strays, vec![Query::Strays]);
            }
            Msg::Navigated(entry) => self.navigate(entry),

            Msg::Act(action, entries) => self.act(action, &entries),
            Msg::Pointer(pointer) => {
                self.at_table(|table, context| table.pointer(&pointer, context))
            }
            Msg::Chosen(cell) => self.at_table(|table, context| {
                table.stage.cursor = cell;
                table.input(Input::Choose(cell), context);
            }),
            Msg::Wheel(wheel) => {
                if self.table_mut().is_some_and(|(table, _)| table.wheel(wheel)) {
                    self.cmds.push(Cmd::Consume);
                }
            }
            Msg::Key { press, is_repeat, is_on_button } => {
                self.key(&press, is_repeat, is_on_button)
            }
            Msg::PointerUsed => self.uses_keys = false,
            Msg::Import(Ok(bytes)) => self.import(bytes),
            Msg::Import(Err(error)) => self.refuse_file(error),
            Msg::PhotoKept(visit, kept) if visit == self.visit => self.take_photo(kept),

            Msg::Wake => self.at_table(|table, context| {
                table.wake(context.now);
                table.wake_pointer(context);
            }),
            Msg::Resized(room) => {
                self.room = room;
                self.at_table(|table, context| table.refit(room, context.settings));
            }
            Msg::Restyled => self.restyle(),
            Msg::Focused => self.catch_up(),
            Msg::Visibility { is_hidden } => self.set_hidden(is_hidden),
            Msg::UpdateReady => self.offers.update = true,
            Msg::Installable => self.offers.install = true,
            Msg::Installed => self.cmds.push(Cmd::Persist),
            Msg::Voices(languages) => self.voices = languages,

            Msg::Answered(id, line) => self.take_answer(id, line),
            Msg::PoolAnswered(id, line) => self.take_pool_answer(id, line),
            Msg::Far(news) => self.take_far_news(news),
            Msg::Fetched(_, SiteFile::Phrases(language), text) => self.take_phrases(language, text),
            Msg::Fetched(visit, SiteFile::Dailies(kind, challenge), list)
                if visit == self.visit =>
            {
                self.begin_daily(kind, challenge, list);
            }
            Msg::Fetched(visit, SiteFile::Course(kind), json) if visit == self.visit => {
                self.take_course(kind, json)
            }
            Msg::PictureLoaded(visit, loaded) if visit == self.visit => self.take_picture(loaded),
            Msg::Shared => self.note_link_sent(),
            Msg::Copied(copied) => self.take_copy(copied),

            Msg::Saved(news) => self.take_save_news(news),
            Msg::Found(visit, purpose, found) => {
                if visit == self.visit || matches!(*purpose, Purpose::Strays | Purpose::Count) {
                    self.take_found(*purpose, found);
                }
            }
            Msg::LedgerLoaded(json) => self.take_ledger(json),
            Msg::Surveyed(survey) => self.take_survey(survey),
            Msg::Deleted(visit, id, deleted) if visit == self.visit => {
                self.take_deletion(&id, deleted)
            }
            Msg::Puzzles(visit, puzzles) if visit == self.visit => self.take_puzzles(puzzles),
            Msg::Learnt(stored) => self.take_stored_learning(stored),
            Msg::PuzzlesAdded(Ok(count)) => self.count_puzzles(count),
            Msg::PuzzlesAdded(Err(cause)) | Msg::PuzzleFailed(cause) => {
                self.warn(cause);
                self.notify(words::PUZZLE_NOT_KEPT);
            }
            Msg::PhotosRemoved(removed) => self.take_removal(removed),
            Msg::PhotosAdded(Ok(())) => self.load_picture(),
            Msg::PhotosAdded(Err(cause)) => self.report_storage_failure(cause),
            Msg::BackupGathered(delivery, json) => self.deliver_backup(delivery, json),
            Msg::BackupIncomplete(cause) => {
                self.warn(cause);
                self.notify(words::NOT_READ);
            }
            Msg::Restored(stored) => self.take_restored(stored),

            // They were meant for a screen that has been left.
            Msg::PhotoKept(..)
            | Msg::Fetched(..)
            | Msg::PictureLoaded(..)
            | Msg::Deleted(..)
            | Msg::Puzzles(..) => {}
        }
    }

    fn take_found(&mut self, purpose: Purpose, found: Found) {
        for (id, why) in &found.unreadable {
            self.report_unreadable(id, why);
        }
        if let Some(cause) = &found.failure {
            self.warn(cause);
        }
        let records = &found.records;
        if !matches!(purpose, Purpose::Count) {
            self.note_far_saves(records);
        }
        match purpose {
            Purpose::Home => self.fill_home(records),
            Purpose::Rows { is_first, filter } => self.take_rows(is_first, filter, found.records),
            Purpose::Count => self.count_batch(found),
            Purpose::Resume(kind, named) => self.resume_among(kind, named.as_ref(), records),
            Purpose::Climb(kind, rung) => {
                self.resume_among(kind, None, records);
                self.offer_rung(rung);
            }
            Purpose::ResumePicked(id) => match self.resume_named(&id, records) {
                Some(game) => self.go_to_match(game),
                None => self.complain(words::NO_SUCH_GAME),
            },
            Purpose::Link(arrival) => self.take_link(arrival, records),
            Purpose::FarGames => self.take_far_games(records),
            Purpose::Far(link) => self.take_far_link(*link, records),
            Purpose::File { arrival, remarks } => self.take_file(arrival, &remarks, records),
            Purpose::Daily(kind, challenge) => self.resume_daily(kind, challenge, records),
            Purpose::Analysis(id, study) => self.analyse_stored(&id, study, records),
            Purpose::Board(game) => self.take_board(*game, records),
            Purpose::CatchUp => self.take_up(records),
            Purpose::Strays => {}
        }
    }

    /// What is due and what is today's change at midnight. Any message has to look, since each one
    /// sets the timer anew.
    fn mind_date(&mut self) {
        let today = self.today();
        match &mut self.screen {
            Screen::Home(home) if home.today != today => self.open_home(),
            Screen::Practice(practice) => practice.today = today,
            _ => {}
        }
    }

    fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        self.at_table(|table, context| table.set_away(is_hidden, context.now));
        if !is_hidden {
            // A phone may have dropped the canvases' pixels meanwhile.
            self.restyle();
            self.catch_up();
        }
    }

    /// What follows from any change: the table's news, a question, a save, and what is seen and heard.
    fn settle(&mut self) {
        let mut has_finished = false;
        while let Some(news) = self.table_mut().and_then(|(table, _)| table.stage.news.pop()) {
            match news {
                News::Finished => {
                    // They would stand in the verdict's place.
                    self.notices.clear();
                    has_finished = true;
                }
                News::NoOpening => self.do_without_opening(),
                News::Solved | News::Missed => {
                    let is_right = news == News::Solved;
                    self.note_answer(is_right);
                    self.note_try(is_right);
                }
                News::PositionDone => self.note_position_done(),
                News::Reviewed => {
                    self.keep_review();
                    self.keep_puzzles();
                    self.keep_mistakes();
                }
                News::Annotated => self.keep_analysis(),
                News::Helped => self.note_help(),
                News::EngineSwitched(is_on) => self.switch_engine(is_on),
                News::DraftChanged => self.keep_draft(),
            }
        }
        self.mind_engine();
        self.mind_pool();
        self.mind_lookups();
        self.mind_place();
        self.mind_far();
        self.save();
        if let Some(game) = self.in_play().filter(|_| has_finished) {
            self.recount_match(game.id.clone());
        }
        self.mind_voice();
        // The rest of the site is fetched on this signal, and must not hold up the first board.
        let awaits_board =
            matches!((&self.screen, &self.route), (Screen::Waiting, Route::Game(..)));
        if !self.has_started && self.visit > 0 && !awaits_board {
            self.has_started = true;
            self.cmds.push(Cmd::Signal(Signal::Started));
        }
        let Screen::Table(table) = &mut self.screen else { return };
        table.settle(&self.settings);
        let is_audible = SOUND.is_on(&self.settings);
        let cues =
            table.stage.cues.drain(..).filter(|cue| is_audible || !matches!(cue, Cue::Sound(_)));
        self.cmds.extend(cues.map(Cmd::Cue));
        if std::mem::take(&mut table.stage.is_stale) {
            self.cmds.push(Cmd::Paint);
        }
    }

    /// In how many milliseconds it next needs `Msg::Wake`.
    pub(super) fn next_wake(&self) -> Option<f64> {
        match &self.screen {
            Screen::Table(table) => {
                let address = self.is_place_stale().then_some(self.place.written + ADDRESS_MS);
                let next =
                    table.next_wake(self.now.ticks).into_iter().chain(address).reduce(f64::min);
                Some(next? - self.now.ticks)
            }
            Screen::Home(home) if home.far.iter().any(|it| own_time_running(it).is_some()) => {
                Some(1000.0)
            }
            Screen::Home(_) | Screen::Learn(_) | Screen::Practice(_) | Screen::Progress => {
                Some((DAY_MS - self.now.local.rem_euclid(DAY_MS)).min(DATE_CHECK_MS))
            }
            Screen::Waiting | Screen::History(_) => None,
        }
    }
}
