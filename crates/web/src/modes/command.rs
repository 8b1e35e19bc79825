//! What the controls at a table ask of it.

use hanpan_rules::Color;
use hanpan_rules::tree::NodeId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Undo,
    Redo,
    /// Pauses or resumes whatever runs: the clock, a replay or a shown solution.
    Pause,
    /// The same, from the cover of a paused board.
    Resume,
    Confirm,
    Answer(&'static str),
    Tool(usize),
    Zoom,
    /// The hint's next step.
    Hint,
    /// The same, where that step is to put the hint away.
    HideHint,
    /// Shows so many moves of the hint's line.
    HintBack(usize),
    HintOn(usize),
    /// From a solved position of a stage.
    GoOn,
    Play(PlayCommand),
    Review(ReviewCommand),
    Analyse(AnalyseCommand),
    Edit(EditCommand),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayCommand {
    /// After the engine has failed.
    AskAgain,
    Resign(hanpan_play::Seat),
    ShowSolution,
    EndSolution,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReviewCommand {
    First,
    Last,
    /// To the position after so many moves.
    Seek(usize),
    /// The same, with the coach on the next move.
    Explain(usize),
    Stop,
    Resume,
    /// Whether the board shows why the better move is good, and not why the played one is bad.
    ShowBetter(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AnalyseCommand {
    GoTo(NodeId),
    /// To an alternative to the current move, so many places on.
    Sibling(isize),
    /// These two are about the current move's line.
    Promote,
    Delete,
    Undelete,
    ToggleEngine,
    /// These three name one of the engine's lines by its place.
    Preview(usize),
    Hover(Option<usize>),
    PlayLine(usize),
    Review,
    Side(OwnSide),
}

/// Which side of an imported game was the player's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OwnSide {
    One(Color),
    Both,
    Neither,
}

impl OwnSide {
    pub(crate) fn colors(self) -> Vec<Color> {
        match self {
            OwnSide::One(color) => vec![color],
            OwnSide::Both => Color::BOTH.into(),
            OwnSide::Neither => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditCommand {
    /// What a tap puts down, or `None` to take away.
    Brush(Option<Color>),
    Turn,
    Clear,
}

impl Command {
    /// Its `data-action`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Command::Undo => "undo",
            Command::Redo => "redo",
            Command::Pause => "pause",
            Command::Resume => "resume",
            Command::Confirm => "confirm",
            Command::Answer(name) => name,
            Command::Tool(_) | Command::Edit(EditCommand::Brush(_)) => "tool",
            Command::Zoom => "zoom",
            Command::Hint | Command::HideHint => "hint",
            Command::GoOn => "next",
            Command::HintBack(_) => "hint-back",
            Command::HintOn(_) => "hint-on",
            Command::Play(PlayCommand::AskAgain) => "retry",
            Command::Play(PlayCommand::Resign(_)) => "resign-confirm",
            Command::Play(PlayCommand::ShowSolution) => "show",
            Command::Play(PlayCommand::EndSolution) => "show-end",
            Command::Review(ReviewCommand::First) => "first",
            Command::Review(ReviewCommand::Last) => "last",
            Command::Review(ReviewCommand::Seek(_) | ReviewCommand::Explain(_)) => "seek",
            Command::Review(ReviewCommand::Stop) => "review-stop",
            Command::Review(ReviewCommand::Resume) => "review-resume",
            Command::Review(ReviewCommand::ShowBetter(_)) => "review-side",
            Command::Analyse(AnalyseCommand::GoTo(_) | AnalyseCommand::Sibling(_)) => "move",
            Command::Analyse(AnalyseCommand::Promote) => "promote",
            Command::Analyse(AnalyseCommand::Delete) => "line-delete",
            Command::Analyse(AnalyseCommand::Undelete) => "line-undelete",
            Command::Analyse(AnalyseCommand::ToggleEngine) => "engine",
            Command::Analyse(AnalyseCommand::Preview(_) | AnalyseCommand::Hover(_)) => "preview",
            Command::Analyse(AnalyseCommand::PlayLine(_)) => "line-play",
            Command::Analyse(AnalyseCommand::Review) => "review",
            Command::Analyse(AnalyseCommand::Side(_)) => "own-side",
            Command::Edit(EditCommand::Turn) => "edit-turn",
            Command::Edit(EditCommand::Clear) => "edit-clear",
        }
    }

    /// Its `data-value`.
    pub(crate) fn value(self) -> Option<usize> {
        match self {
            Command::Tool(number)
            | Command::HintBack(number)
            | Command::HintOn(number)
            | Command::Analyse(
                AnalyseCommand::Preview(number) | AnalyseCommand::PlayLine(number),
            )
            | Command::Review(ReviewCommand::Seek(number) | ReviewCommand::Explain(number)) => {
                Some(number)
            }
            Command::Review(ReviewCommand::ShowBetter(is_better)) => Some(is_better.into()),
            Command::Edit(EditCommand::Brush(side)) => Some(side.map_or(2, |it| it as usize)),
            Command::Analyse(AnalyseCommand::Side(side)) => Some(match side {
                OwnSide::One(color) => color as usize,
                OwnSide::Both => 2,
                OwnSide::Neither => 3,
            }),
            Command::Play(PlayCommand::Resign(seat)) => Some(seat as usize),
            _ => None,
        }
    }
}
