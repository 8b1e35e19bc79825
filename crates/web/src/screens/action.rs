//! All that a control on the page can ask for.

use super::history_filter::Filter;
use super::route::{ProgressView, Route, Study};
use crate::games::duel::players::Players;
use crate::games::kind::Kind;
use crate::games::learning::studies::Difficulty;
use crate::games::learning::theme::Theme;
use crate::games::matches::{Match, MatchExt};
use crate::games::panel::Choice;
use crate::modes::command::{AnalyseCommand, Command, EditCommand, PlayCommand, ReviewCommand};
use crate::ui::node::{Named, Node};
use crate::ui::settings::{Assignment, FIGURES, READ_ALOUD, Stored};
use hanpan_play::MatchId;
use hanpan_play::far::{Reaction, Word};

pub(crate) type Html = Node<Action>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Table(Command),
    Game(Choice),
    Match(MatchAction),
    Far(FarAction),
    Go(Route),
    /// Another part of Progress, in the same entry of the browser's history.
    Show(ProgressView),
    /// To a match on a rung of a game's ladder, from 0.
    Climb(&'static Kind, usize),
    /// To the page that led here.
    Back,
    /// From trying again or exploring.
    BackToReview,
    /// Makes the position on the board a match of its own.
    PlayOn,
    /// A slider, which gives a number of moves.
    Seek,
    /// A form with a comment for the analysis board's current move, or its field as it is typed in.
    Comment {
        closes: bool,
    },
    Archive(ArchiveAction),
    Practice(PracticeAction),
    Learn(LearnAction),
    Transfer(TransferAction),
    Open(SheetKind),
    Close,
    /// Lengthens a list.
    More,
    UndeletePhotos,
    Dismiss(usize),
    Mute,
    Update,
    Install,
}

/// What changes which match is played, or who plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MatchAction {
    New,
    /// The same, from the verdict.
    OneMore,
    /// The same deal again.
    Retry,
    /// Agrees to the new board that the sheet asks about.
    ChangeBoard,
    Players(Players),
    /// The same, at the next opponent's invitation.
    Accept(Players),
    /// A form with minutes and an increment.
    CustomClock,
    Edit,
    EditDone,
    EditCancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FarAction {
    /// Makes the invitation that the sheet describes, or takes up the one on the table. The first
    /// time, it also says whether relays may be used.
    Begin {
        by_relay: bool,
    },
    SendLink,
    Say(Word),
    React(Reaction),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ArchiveAction {
    Filter(Filter),
    Resume(MatchId),
    /// For a far game that is still going on, whose seat would go with it.
    AskToDelete(MatchId),
    Delete(MatchId),
    Undelete(MatchId),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PracticeAction {
    LessonAgain,
    NextPuzzle,
    Delete(String),
    Undelete(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LearnAction {
    /// Another game's, in the same entry of the browser's history.
    Course(&'static Kind),
    NextStage(Theme),
    NextProblem,
    /// These two also bring the next problem.
    Difficulty(Difficulty),
    Theme(Option<Theme>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TransferAction {
    Share,
    Send(String),
    Copy(String),
    CopyExport(usize),
    Download(usize),
    Backup,
    /// Opens the sheet that has the next two.
    ShareBackup,
    CopyBackup,
    SendBackup,
    /// A form with a record's text, or a file input.
    Import,
    /// One game of a file, from 0.
    Pick(usize),
    /// A form with such a game's number, from 1.
    PickByNumber,
    /// One of the answers to what a record leaves unsaid.
    Resolve(usize),
    Picture {
        is_numbered: bool,
    },
}

/// The sheets that need nothing worked out first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SheetKind {
    Options,
    Help,
    Import,
    Opponent,
    Medals,
    Resign,
    Problems,
    Openings,
    Move,
    Comment,
    Join,
    Reactions,
}

impl Named for Action {
    fn name(&self) -> &'static str {
        match self {
            Action::Table(command) => command.name(),
            Action::Game(choice) => choice.name(),
            Action::Match(MatchAction::New) => "new",
            Action::Match(MatchAction::OneMore) => "again",
            Action::Match(MatchAction::Retry) => "same",
            Action::Match(MatchAction::ChangeBoard) => "change-board",
            Action::Match(MatchAction::Players(_)) => "players",
            Action::Match(MatchAction::Accept(_)) => "next",
            Action::Match(MatchAction::CustomClock) => "clock",
            Action::Far(FarAction::Begin { by_relay: true }) => "connect",
            Action::Far(FarAction::Begin { by_relay: false }) => "links-only",
            Action::Far(FarAction::SendLink) => "send-link",
            Action::Far(FarAction::Say(Word::Back)) => "take-back",
            Action::Far(FarAction::Say(Word::Draw)) => "offer-draw",
            Action::Far(FarAction::Say(Word::Yes)) => "accept",
            Action::Far(FarAction::Say(_)) => "decline",
            Action::Far(FarAction::React(_)) => "react",
            Action::Open(SheetKind::Join) => "invitation",
            Action::Open(SheetKind::Reactions) => "reactions",
            Action::Match(MatchAction::Edit) => "edit",
            Action::Match(MatchAction::EditDone) => "edit-done",
            Action::Match(MatchAction::EditCancel) => "edit-cancel",
            Action::Go(
                Route::Home
                | Route::Game(..)
                | Route::Practice
                | Route::Learn(_)
                | Route::Stage(..)
                | Route::Problems(..),
            ) => "go",
            Action::Learn(LearnAction::Course(_)) => "course",
            Action::Learn(LearnAction::NextStage(_) | LearnAction::NextProblem) => "next",
            Action::Learn(LearnAction::Difficulty(_)) => "difficulty",
            Action::Learn(LearnAction::Theme(_)) => "problem-theme",
            Action::Open(SheetKind::Problems) => "problem-choices",
            Action::Go(Route::History) => "history",
            Action::Go(Route::Analysis(_, Study::Replay { plays: false })) => "replay",
            Action::Go(Route::Analysis(_, Study::Replay { plays: true })) => "watch",
            Action::Go(Route::Analysis(_, Study::Review)) => "review",
            Action::Go(Route::Analysis(_, Study::Try(_))) => "try",
            Action::Go(Route::Analysis(_, Study::Explore(..)) | Route::ExploredPuzzle(..)) => {
                "explore"
            }
            Action::Go(Route::Board(..)) => "analyse",
            Action::Open(SheetKind::Openings) => "openings",
            Action::Open(SheetKind::Move) => "move-options",
            Action::Open(SheetKind::Comment) | Action::Comment { .. } => "comment",
            Action::Go(Route::Lesson(_)) => "lesson",
            Action::Go(Route::Puzzle(_)) => "puzzle",
            Action::Go(Route::Progress(_)) => "progress",
            Action::Climb(..) => "climb",
            Action::Show(_) => "progress-show",
            Action::Archive(ArchiveAction::Filter(_)) => "filter",
            Action::Back => "back",
            Action::BackToReview => "study-end",
            Action::PlayOn => "play-on",
            Action::Seek => "seek",
            Action::Archive(ArchiveAction::Resume(_)) => "resume-saved",
            Action::Archive(ArchiveAction::AskToDelete(_) | ArchiveAction::Delete(_)) => "delete",
            Action::Archive(ArchiveAction::Undelete(_)) => "undelete",
            Action::Practice(PracticeAction::LessonAgain) => "lesson-again",
            Action::Practice(PracticeAction::NextPuzzle) => "puzzle-next",
            Action::Practice(PracticeAction::Delete(_)) => "puzzle-delete",
            Action::Practice(PracticeAction::Undelete(_)) => "puzzle-undelete",
            Action::UndeletePhotos => "photos-undelete",
            Action::Transfer(TransferAction::Share) => "share",
            Action::Transfer(TransferAction::Send(_)) => "send",
            Action::Transfer(TransferAction::Copy(_)) => "copy",
            Action::Transfer(TransferAction::CopyExport(_)) => "copy-export",
            Action::Transfer(TransferAction::Download(_)) => "download",
            Action::Transfer(TransferAction::Backup) => "backup",
            Action::Transfer(TransferAction::ShareBackup) => "backup-share",
            Action::Transfer(TransferAction::CopyBackup) => "backup-copy",
            Action::Transfer(TransferAction::SendBackup) => "backup-send",
            Action::Transfer(TransferAction::Import) | Action::Open(SheetKind::Import) => "import",
            Action::Transfer(TransferAction::Pick(_) | TransferAction::PickByNumber) => "pick",
            Action::Transfer(TransferAction::Resolve(_)) => "resolve",
            Action::Transfer(TransferAction::Picture { is_numbered: false }) => "picture",
            Action::Transfer(TransferAction::Picture { is_numbered: true }) => "picture-numbered",
            Action::Open(SheetKind::Options) => "options",
            Action::Open(SheetKind::Help) => "help",
            Action::Open(SheetKind::Opponent) => "opponent",
            Action::Open(SheetKind::Medals) => "medals",
            Action::Open(SheetKind::Resign) => "resign",
            Action::Close => "close",
            Action::More => "more",
            Action::Dismiss(_) => "dismiss",
            Action::Mute => "mute",
            Action::Update => "update",
            Action::Install => "install",
        }
    }

    fn value(&self) -> Option<String> {
        Some(match self {
            Action::Table(command) => command.value()?.to_string(),
            Action::Game(choice) => choice.value()?,
            Action::Far(FarAction::React(reaction)) => reaction.name().to_owned(),
            Action::Match(MatchAction::Players(players) | MatchAction::Accept(players)) => {
                players.params().to_string()
            }
            Action::Go(route @ (Route::Home | Route::Game(..) | Route::Practice)) => route.hash(),
            Action::Go(
                route @ (Route::Board(..)
                | Route::Learn(_)
                | Route::Stage(..)
                | Route::Problems(..)),
            ) => route.hash(),
            Action::Learn(LearnAction::Course(kind)) => kind.id.to_owned(),
            Action::Learn(LearnAction::Difficulty(difficulty)) => difficulty.write(),
            Action::Learn(LearnAction::Theme(theme)) => theme.map_or("", |it| it.id).to_owned(),
            Action::Show(view) => view.params().to_string(),
            Action::Archive(ArchiveAction::Filter(filter)) => filter.params().to_string(),
            Action::Go(Route::Lesson(kind)) => kind.id.to_owned(),
            Action::Go(Route::Analysis(id, Study::Replay { .. }))
            | Action::Archive(
                ArchiveAction::Resume(id)
                | ArchiveAction::AskToDelete(id)
                | ArchiveAction::Delete(id)
                | ArchiveAction::Undelete(id),
            ) => id.to_string(),
            Action::Go(Route::Puzzle(text))
            | Action::Practice(PracticeAction::Delete(text) | PracticeAction::Undelete(text))
            | Action::Transfer(TransferAction::Send(text) | TransferAction::Copy(text)) => {
                text.clone()
            }
            Action::Dismiss(index)
            | Action::Climb(_, index)
            | Action::Transfer(
                TransferAction::CopyExport(index)
                | TransferAction::Download(index)
                | TransferAction::Resolve(index)
                | TransferAction::Pick(index),
            ) => index.to_string(),
            _ => return None,
        })
    }

    fn on_hover(&self, is_over: bool) -> Option<Action> {
        let &Action::Table(Command::Analyse(AnalyseCommand::Preview(place))) = self else {
            return None;
        };
        Some(Action::analyse(AnalyseCommand::Hover(is_over.then_some(place))))
    }

    /// A button that steps on, and a switch, carry what they will do next.
    fn is_same_control(&self, other: &Action) -> bool {
        match (self, other) {
            (
                Action::Table(Command::HintBack(_) | Command::HintOn(_) | Command::Review(_)),
                Action::Table(_),
            ) => self.name() == other.name(),
            (Action::Show(one), Action::Show(other)) => {
                *one == ProgressView { month: one.month, ..other.clone() }
            }
            (Action::Game(Choice::Set(one)), Action::Game(Choice::Set(other))) => {
                one.key == other.key && (one == other || !is_opener(&one.key))
            }
            _ => self == other,
        }
    }
}

/// Switches beside the board, which a second tap is not meant to turn off again.
fn is_opener(key: &str) -> bool {
    [READ_ALOUD.key, FIGURES.key].contains(&key)
}

impl From<Choice> for Action {
    fn from(choice: Choice) -> Action {
        Action::Game(choice)
    }
}

impl From<Assignment> for Action {
    fn from(assignment: Assignment) -> Action {
        Action::Game(Choice::Set(assignment))
    }
}

impl Action {
    pub(crate) const fn play(command: PlayCommand) -> Action {
        Action::Table(Command::Play(command))
    }

    pub(crate) const fn review(command: ReviewCommand) -> Action {
        Action::Table(Command::Review(command))
    }

    pub(crate) const fn analyse(command: AnalyseCommand) -> Action {
        Action::Table(Command::Analyse(command))
    }

    /// To the analysis board, at a match's last position. A match that has not begun, or is
    /// only watched, is left out of it.
    pub(crate) fn analysis_of(game: &Match) -> Option<Action> {
        game.position().analyst().filter(|_| !game.forbids_help())?;
        let is_watched = game.far().is_some_and(|far| far.key().is_none());
        Some(match game.is_blank() && game.played().is_empty() || is_watched {
            true => Action::Go(Route::Board(game.kind(), game.game_link())),
            false => Action::study(&game.id, Study::Explore(game.played().len(), Vec::new())),
        })
    }

    pub(crate) const fn edit(command: EditCommand) -> Action {
        Action::Table(Command::Edit(command))
    }

    pub(crate) fn study(id: &MatchId, study: Study) -> Action {
        Action::Go(Route::Analysis(id.clone(), study))
    }
}
