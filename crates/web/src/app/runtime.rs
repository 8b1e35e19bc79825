//! Runs the app in a browser: events become `Msg`s, `Cmd`s are carried out, and the page is rendered.

use super::cmd::{Cmd, Delivery, Visit};
use super::model::{App, Beginning};
use super::msg::{FileError, Msg, PhotoError};
use super::pool;
use super::update::update;
use super::view::view;
use crate::board::cue::Cue;
use crate::board::gesture::pointer::Phase;
use crate::board::readable::Readable;
use crate::games::figures::{self, LaidOut};
use crate::games::panel::Choice;
use crate::modes::stage::Context;
use crate::platform::device::{self, spawn};
use crate::platform::engine::Engine;
use crate::platform::error::{self, BrowserError};
use crate::platform::events::{self, Event};
use crate::platform::files::{self, File};
use crate::platform::local::Drawer;
use crate::platform::page::Page;
use crate::platform::store::matches::{Deletion, Matches};
use crate::platform::store::{backup, learning, ledger, photos, puzzles, suspension};
use crate::platform::transport::Transport;
use crate::platform::{figure_files, location, picture, voice};
use crate::screens::action::Action;
use crate::ui::settings::SOUND;
use hanpan_play::Backup;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
    /// What happens while the app is busy waits here for its turn.
    static INBOX: RefCell<VecDeque<Msg>> = const { RefCell::new(VecDeque::new()) };
}

struct Runtime {
    app: App,
    page: Rc<RefCell<Page<Action>>>,
    engine: Engine,
    pool: [Engine; pool::MOST_WORKERS],
    transport: Transport,
    matches: Rc<Matches>,
    /// They are performed once the page shows what they are about.
    cues: Vec<Cue>,
    needs_paint: bool,
    /// The serial of the table whose room was last measured.
    measured: Option<u64>,
    is_event_used: bool,
}

pub(crate) fn start() {
    let page = Rc::new(RefCell::new(Page::new(|| _ = with(Runtime::frame), || send(Msg::Wake))));
    let mut app = App::new(Beginning {
        device: device::describe(),
        seed: device::seed(),
        is_hidden: page.borrow().is_hidden(),
        settings: Drawer::Setting.entries(),
        drafts: Drawer::Draft.entries(),
        done: Drawer::Done.entries(),
        learning: Drawer::Learning.entries(),
    });
    events::listen(&page, |event| with(|runtime| runtime.hear(event)).unwrap_or(false));
    suspension::watch();
    let runtime = Runtime {
        matches: Rc::new(Matches::open(app.seed())),
        app,
        page,
        engine: Engine::new(|id, line| send(Msg::Answered(id, line))),
        pool: std::array::from_fn(|_| Engine::new(|id, line| send(Msg::PoolAnswered(id, line)))),
        transport: Transport::new(|news| send(Msg::Far(news))),
        cues: Vec::new(),
        needs_paint: false,
        measured: None,
        is_event_used: false,
    };
    runtime.flush();
    RUNTIME.set(Some(runtime));
    send(Msg::Started(location::current()));
    voice::watch(|languages| send(Msg::Voices(languages)));
}

/// `None` if the runtime is busy.
fn with<T>(action: impl FnOnce(&mut Runtime) -> T) -> Option<T> {
    RUNTIME.with(|runtime| Some(action(runtime.try_borrow_mut().ok()?.as_mut()?)))
}

fn send(msg: Msg) {
    // The app would take its aborted reads and writes for a failure of the storage.
    if suspension::is_abandoned() {
        return;
    }
    INBOX.with_borrow_mut(|inbox| inbox.push_back(msg));
    with(Runtime::run);
}

/// Sends what a task comes to.
fn later(task: impl Future<Output = Msg> + 'static) {
    spawn(async { send(task.await) });
}

/// For what the player loses nothing by, and so is not told of.
fn log_failure(result: Result<(), BrowserError>) {
    if let Err(cause) = result {
        error::warn(&cause.0);
    }
}

impl Runtime {
    /// Says whether the app used the event.
    fn hear(&mut self, event: Event<Action>) -> bool {
        let is_gesture = match &event {
            Event::Pointer(pointer) => matches!(pointer.phase, Phase::Down | Phase::Up),
            Event::Pressed(_) | Event::Chosen(_) => true,
            Event::Key { press, .. } => press.meaning().is_some(),
            _ => false,
        };
        if is_gesture && SOUND.is_on(&self.app.settings) {
            self.page.borrow_mut().wake_speaker();
        }
        let msg = match event {
            Event::Pressed(action) | Event::Hovered(action) => Msg::Act(action, Vec::new()),
            Event::Submitted(action, entries) => Msg::Act(action, entries),
            Event::Files(action, files) => {
                self.read_files(action, files);
                return true;
            }
            Event::Pasted(text) => Msg::Import(Ok(text.into_bytes())),
            Event::Pointer(pointer) => Msg::Pointer(pointer),
            Event::Chosen(cell) => Msg::Chosen(cell),
            Event::Wheel(wheel) => Msg::Wheel(wheel),
            Event::Key { press, is_repeat, is_on_button } => {
                Msg::Key { press, is_repeat, is_on_button }
            }
            Event::PointerUsed => Msg::PointerUsed,
            Event::SheetClosed => Msg::Act(Action::Close, Vec::new()),
            Event::Navigated(entry) => Msg::Navigated(entry),
            Event::Focused => Msg::Focused,
            Event::Visibility { is_hidden } => Msg::Visibility { is_hidden },
            Event::Resized => {
                self.page.borrow_mut().forget_figures();
                Msg::Resized(self.page.borrow().room())
            }
            Event::Restyled => Msg::Restyled,
            Event::UpdateReady => Msg::UpdateReady,
            Event::Installable => Msg::Installable,
            Event::Installed => Msg::Installed,
        };
        self.is_event_used = false;
        send(msg);
        self.run();
        self.is_event_used
    }

    fn read_files(&self, action: Option<Action>, mut files: Vec<File>) {
        let (count, Some(file)) = (files.len(), files.pop()) else { return };
        if action == Some(Action::Game(Choice::Photo)) {
            let is_importing = self.app.restoration.is_some();
            later(keep_photo(file, self.app.visit, self.matches.clone(), is_importing));
        } else {
            later(async move {
                Msg::Import(match count {
                    1 if file.size() > Backup::LARGEST as f64 => Err(FileError::TooLarge),
                    1 => file.read().await.map_err(FileError::Unreadable),
                    _ => Err(FileError::NotOne(count)),
                })
            });
        }
    }

    /// Takes all that has happened, and renders once.
    fn run(&mut self) {
        loop {
            while let Some(msg) = INBOX.with_borrow_mut(VecDeque::pop_front) {
                for cmd in update(&mut self.app, msg, device::now()) {
                    self.perform(cmd);
                }
            }
            let mut page = self.page.borrow_mut();
            page.show(view(&self.app, device::date));
            // A table's room is known only once the HTML around it is there.
            let serial = self.app.table().map(|table| table.serial);
            if std::mem::replace(&mut self.measured, serial) == serial || serial.is_none() {
                break;
            }
            send(Msg::Resized(page.room()));
        }
        self.render_board();
    }

    fn render_board(&mut self) {
        let page = self.page.clone();
        let mut page = page.borrow_mut();
        let was_wiped = page.show_board(self.app.table().map(|table| table as &dyn Readable));
        if was_wiped {
            self.paint(&mut page);
        } else if self.needs_paint {
            page.request_frame();
        }
        for canvas in page.take_stale_figures() {
            let figure = match (&canvas.shown_match, &canvas.position) {
                (Some(id), _) => self.app.listed(id).map(|game| LaidOut::whole(game, canvas.room)),
                (None, Some(position)) => figures::of_position(&canvas.game, position, canvas.room),
                (None, None) => figures::laid_out(&canvas.game, canvas.step, canvas.room),
            };
            if let Some(figure) = figure {
                figure.paint(&canvas.pen(figure.size()));
            }
        }
        for cue in self.cues.drain(..) {
            page.perform(cue);
        }
        page.mind_focus(self.app.uses_keys);
        let next_wake = if page.is_behind() { Some(1.0) } else { self.app.next_wake() };
        page.set_timer(next_wake);
    }

    fn frame(&mut self) {
        let page = self.page.clone();
        page.borrow_mut().begin_frame();
        if self.needs_paint {
            self.paint(&mut page.borrow_mut());
        }
    }

    fn paint(&mut self, page: &mut Page<Action>) {
        let context = Context { settings: &self.app.settings, now: device::now().ticks };
        self.needs_paint = self
            .app
            .table()
            .is_some_and(|table| table.paint(page.pen(), context, page.is_animated()));
        if self.needs_paint {
            page.request_frame();
        }
    }

    fn flush(&self) {
        let matches = self.matches.clone();
        spawn(async move { matches.flush(|news| send(Msg::Saved(news))).await });
    }

    fn perform(&mut self, cmd: Cmd) {
        let matches = self.matches.clone();
        match cmd {
            Cmd::Consume => self.is_event_used = true,
            Cmd::Paint => self.needs_paint = true,
            Cmd::Cue(cue) => self.cues.push(cue),
            Cmd::ReadAloud(text) => voice::read(&text),
            Cmd::NewScreen => self.page.borrow_mut().begin_screen(),
            Cmd::Restyle(theme) => self.page.borrow_mut().restyle(theme),
            // Its listeners may answer at once, which a busy runtime would not hear.
            Cmd::Signal(signal) => spawn(async move { device::signal(signal) }),
            Cmd::Warn(cause) => error::warn(&cause),

            Cmd::Push(entry) => log_failure(entry.push()),
            Cmd::Replace(entry) => log_failure(entry.replace()),
            Cmd::Back => log_failure(location::back()),

            Cmd::Ask { id, line } => self.engine.ask(id, &line),
            Cmd::StopEngine => self.engine.stop(),
            Cmd::AskPool { worker, id, line } => self.pool[worker].ask(id, &line),
            Cmd::ReleasePool => self.pool.iter().for_each(Engine::stop),
            Cmd::Far(request) => self.transport.ask(&request),
            Cmd::Fetch(visit, file) => {
                later(async move { Msg::Fetched(visit, file, files::text(&file.name()).await) })
            }
            Cmd::LoadPicture(visit, name) => {
                later(async move { Msg::PictureLoaded(visit, load_picture(&name).await) })
            }

            Cmd::Save(record) => {
                matches.note(*record);
                self.flush();
            }
            Cmd::Survey { shelves, since } => {
                later(async move { Msg::Surveyed(matches.survey(&shelves, since).await) })
            }
            // If it cannot be read, neither can the matches, and the survey tells of that.
            Cmd::LoadLedger => {
                later(async { Msg::LedgerLoaded(ledger::load().await.unwrap_or_default()) })
            }
            Cmd::SaveLedger(json) => spawn(async { log_failure(ledger::save(json).await) }),
            Cmd::Find(visit, purpose, queries) => {
                later(async move { Msg::Found(visit, purpose, matches.find(queries).await) })
            }
            Cmd::Delete(visit, id) => {
                let deleted = matches.delete(id.clone(), Deletion::Always);
                later(async move { Msg::Deleted(visit, id, deleted.await) });
            }
            Cmd::Discard(id) => {
                let deleted = matches.delete(id, Deletion::IfBlank);
                spawn(async { log_failure(deleted.await) });
            }
            Cmd::Persist => device::persist(),
            Cmd::Keep(drawer, key, value) => log_failure(drawer.set(&key, value.as_deref())),
            Cmd::LoadPuzzles(visit) => later(async move {
                Msg::Puzzles(visit, puzzles::load().await.puzzles().into_values().collect())
            }),
            Cmd::Learn(entries) => {
                let stored = learning::merge(entries);
                later(async { Msg::Learnt(stored) });
            }
            Cmd::SavePuzzle(puzzle) => change_puzzle(puzzles::save(puzzle)),
            Cmd::AddPuzzles(all) => later(async { Msg::PuzzlesAdded(puzzles::add(all).await) }),
            Cmd::DeletePuzzle(id) => change_puzzle(async move { puzzles::delete(&id).await }),
            Cmd::AddPhotos(all) => later(async { Msg::PhotosAdded(photos::add(all).await) }),
            Cmd::RemovePhotos => later(async { Msg::PhotosRemoved(photos::remove_all().await) }),

            Cmd::Backup { settings, learning, delivery } => {
                later(back_up(matches, settings, learning, delivery))
            }
            Cmd::MergePuzzles(lines) => later(async { Msg::Restored(puzzles::merge(lines).await) }),
            Cmd::RestorePhotos(all) => {
                later(async { Msg::Restored(photos::add(all).await.map(|()| 0)) })
            }
            Cmd::Restore(batch) => later(async { Msg::Restored(backup::restore(batch).await) }),

            Cmd::Copy(text) => {
                let copied = device::copy(&text);
                later(async { Msg::Copied(copied.await) });
            }
            Cmd::Share(text) => {
                let shared = device::share(&text);
                spawn(async {
                    if shared.await {
                        send(Msg::Shared);
                    }
                });
            }
            Cmd::ShareBackup(json) => log_failure(device::share_backup(&json)),
            Cmd::SavePicture { name, picture } => {
                log_failure(figure_files::save(&name, picture.size(), &|pen| picture.paint(pen)))
            }
            Cmd::Download { name, bytes } => log_failure(device::download(&name, &bytes)),
        }
    }
}

async fn load_picture(name: &str) -> Result<(), BrowserError> {
    let address = match files::address(name) {
        Ok(address) => Ok(address),
        Err(_) => photos::load(name).await,
    };
    picture::load(name, address).await
}

async fn keep_photo(file: File, visit: Visit, matches: Rc<Matches>, is_importing: bool) -> Msg {
    let kept = match picture::crop(&file).await {
        Ok(photo) => photos::keep(&photo, &matches, is_importing)
            .await
            .map_err(|cause| PhotoError::NotKept(file.name(), cause)),
        Err(cause) => Err(PhotoError::NotAPicture(file.name(), cause)),
    };
    Msg::PhotoKept(visit, kept)
}

fn change_puzzle(change: impl Future<Output = Result<(), BrowserError>> + 'static) {
    spawn(async {
        if let Err(cause) = change.await {
            send(Msg::PuzzleFailed(cause));
        }
    });
}

async fn back_up(
    matches: Rc<Matches>,
    settings: Vec<(String, String)>,
    learning: Vec<(String, String)>,
    delivery: Delivery,
) -> Msg {
    let (backup, failure) = backup::gather(&matches, settings, learning).await;
    if let Some(cause) = failure {
        send(Msg::BackupIncomplete(cause));
    }
    match backup.into_json() {
        Ok(json) => Msg::BackupGathered(delivery, json),
        Err(cause) => Msg::BackupIncomplete(BrowserError(cause.to_string())),
    }
}
