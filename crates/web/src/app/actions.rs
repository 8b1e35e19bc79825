//! What each control and each key does.

use super::cmd::Cmd;
use super::model::{App, Screen};
use crate::board::keys::{BoardKey, Key, KeyPress, Shortcut};
use crate::games::panel::Choice;
use crate::games::params::Params;
use crate::modes::command::{AnalyseCommand, Command, PlayCommand, ReviewCommand};
use crate::platform::device::Signal;
use crate::screens::action::{Action, MatchAction, SheetKind};
use crate::screens::frame::PAGE_LENGTH;
use crate::screens::route::Route;
use crate::screens::sheets::sheet::Sheet;
use crate::ui::settings::{LETTER_KEYS, SOUND};
use crate::ui::widgets::FormField;
use crate::ui::{format, words};

impl App {
    pub(super) fn act(&mut self, action: Action, entries: &[FormField]) {
        match action {
            Action::Table(Command::Undo) if self.can_undo_new_match() => self.undo_new_match(),
            Action::Table(command) => self.command(command),
            Action::Game(choice) => self.choose(choice, entries),
            Action::Match(action) => self.act_on_match(action, entries),
            Action::Far(action) => self.act_far(action),
            Action::Go(route) => self.go_to(route),
            Action::Show(view) => {
                self.route = Route::Progress(view);
                self.write_address();
            }
            Action::Climb(kind, rung) => self.go_to_rung(kind, rung),
            Action::Back => self.go_back(),
            Action::BackToReview => self.go_back_to_review(),
            Action::PlayOn => self.play_on(),
            Action::Seek => {
                if let Some([ply]) = self.numbers(entries).as_deref() {
                    self.command(Command::Review(ReviewCommand::Seek(*ply)));
                }
            }
            Action::Comment { closes } => {
                self.comment(entries);
                if closes {
                    self.close_sheet();
                }
            }
            Action::Archive(action) => self.act_on_archive(action),
            Action::Practice(action) => self.act_on_practice(action),
            Action::Learn(action) => self.act_on_learning(action),
            Action::Transfer(action) => self.act_on_transfer(action, entries),
            Action::Open(SheetKind::Options) => self.open_sheet(Sheet::Options),
            Action::Open(SheetKind::Help) => self.open_sheet(Sheet::Help),
            Action::Open(SheetKind::Import) => self.open_sheet(Sheet::Import),
            Action::Open(SheetKind::Opponent) => self.open_sheet(Sheet::Opponent),
            Action::Open(SheetKind::Medals) => self.open_sheet(Sheet::Medals),
            Action::Open(SheetKind::Resign) => self.open_sheet(Sheet::Resign),
            Action::Open(SheetKind::Problems) => self.open_sheet(Sheet::Problems),
            Action::Open(SheetKind::Openings) => self.open_sheet(Sheet::Openings),
            Action::Open(SheetKind::Move) => self.open_sheet(Sheet::Move),
            Action::Open(SheetKind::Comment) => self.open_sheet(Sheet::Comment),
            Action::Open(SheetKind::Join) => self.open_sheet(Sheet::Join),
            Action::Open(SheetKind::Reactions) => self.open_sheet(Sheet::Reactions),
            Action::Close => self.close_sheet(),
            Action::More => match &mut self.sheet {
                Some(Sheet::Choose { shown, .. }) => *shown += PAGE_LENGTH,
                _ => self.show_more_history(),
            },
            Action::UndeletePhotos => self.undelete_photos(),
            Action::Dismiss(index) => {
                if index < self.notices.len() {
                    self.notices.remove(index);
                }
            }
            Action::Mute => self.assign(SOUND.flipped(&self.settings)),
            Action::Update => self.cmds.push(Cmd::Signal(Signal::Update)),
            Action::Install => {
                if let Screen::Home(home) = &mut self.screen {
                    home.tip = None;
                }
                self.cmds.push(Cmd::Signal(Signal::Install));
            }
        }
    }

    fn command(&mut self, command: Command) {
        if matches!(command, Command::Play(PlayCommand::Resign(_)))
            || matches!(self.sheet, Some(Sheet::Move))
        {
            self.close_sheet();
        }
        self.at_table(|table, context| table.command(command, context));
    }

    fn choose(&mut self, choice: Choice, entries: &[FormField]) {
        match choice {
            Choice::Start(params) => self.offer_match(params),
            Choice::StartAtOnce(params) => self.start_match(&params),
            Choice::Custom(fixed) => {
                if let Some(numbers) = self.numbers(entries) {
                    self.offer_match(with_numbers(fixed, entries, &numbers));
                }
            }
            Choice::Vary(name, value) => self.vary(name, &value),
            Choice::Set(assignment) => self.assign(assignment),
            Choice::Tool(tool) => self.command(Command::Tool(tool)),
            Choice::Confirm => self.command(Command::Confirm),
            Choice::Answer(name, _) => self.command(Command::Answer(name)),
            Choice::Sheet(_) => {
                self.open_sheet(Sheet::Game);
                self.offer_photos_back();
            }
            Choice::ShowSolution => self.command(Command::Play(PlayCommand::ShowSolution)),
            // It is a file input, whose photo comes as `Msg::PhotoKept`.
            Choice::Photo => {}
            Choice::RemovePhotos => self.cmds.push(Cmd::RemovePhotos),
        }
    }

    /// A form's entries as whole numbers. If one is not, the player is told.
    pub(super) fn numbers(&mut self, entries: &[FormField]) -> Option<Vec<usize>> {
        let numbers = entries.iter().map(|entry| entry.value.parse().map_err(|_| entry));
        let complain = |FormField { label, value, .. }: &FormField| {
            self.complain(words::NOT_A_NUMBER.with(&[label, &format::shortened(value)]));
        };
        numbers.collect::<Result<_, _>>().map_err(complain).ok()
    }

    pub(super) fn key(&mut self, press: &KeyPress, is_repeat: bool, is_on_button: bool) {
        self.uses_keys |= !press.control && !press.alt;
        let is_for_board = self.sheet.is_none() && self.table().is_some();
        let is_allowed = !press.is_letter() || LETTER_KEYS.is_on(&self.settings);
        let Some(mut key) = press.meaning().filter(|_| is_for_board && is_allowed) else { return };
        if key == Key::Board(BoardKey::Space)
            && self
                .in_play()
                .is_some_and(|game| game.position().space_restarts(&self.settings, is_on_button))
        {
            key = Key::Shortcut(Shortcut::New);
        }
        if is_on_button && matches!(key, Key::Board(BoardKey::Choose | BoardKey::Space)) {
            return;
        }
        self.cmds.push(Cmd::Consume);
        let may_repeat = matches!(
            key,
            Key::Board(BoardKey::Arrow { .. }) | Key::Shortcut(Shortcut::Undo | Shortcut::Redo)
        );
        match key {
            _ if is_repeat && !may_repeat => {}
            Key::Board(key) => self.at_table(|table, context| table.key(key, context)),
            Key::Shortcut(Shortcut::Undo)
                if self.analysis().is_some_and(|it| it.variations.deleted_moves().is_some()) =>
            {
                self.command(Command::Analyse(AnalyseCommand::Undelete))
            }
            Key::Shortcut(shortcut) => self.act(action_of(shortcut), &[]),
        }
    }
}

fn action_of(shortcut: Shortcut) -> Action {
    match shortcut {
        Shortcut::Undo => Action::Table(Command::Undo),
        Shortcut::Redo => Action::Table(Command::Redo),
        Shortcut::Hint => Action::Table(Command::Hint),
        Shortcut::Pause => Action::Table(Command::Pause),
        Shortcut::New => Action::Match(MatchAction::New),
        Shortcut::Mute => Action::Mute,
        Shortcut::Help => Action::Open(SheetKind::Help),
    }
}

/// Entries with one name join into one parameter, as in `size=9x9`.
fn with_numbers(mut params: Params, entries: &[FormField], numbers: &[usize]) -> Params {
    for (FormField { name, .. }, number) in entries.iter().zip(numbers) {
        let before = params.get(name).map(|first| format!("{first}x")).unwrap_or_default();
        params.set(name, &format_args!("{before}{number}"));
    }
    params
}
