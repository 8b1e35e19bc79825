//! What the controls at a table ask of it.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Undo,
    Redo,
    /// Pauses or resumes whatever runs: the clock, a replay or a shown solution.
    Pause,
    /// The same, from the cover of a paused board.
    Resume,
    Confirm,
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
pub(crate) enum AnalyseCommand {
    First,
    Last,
    /// To the position after so many moves.
    Seek(usize),
    /// Stops the review, or lets it go on.
    ToggleReview,
    /// Whether the board shows why the better move is good, and not why the played one is bad.
    ShowBetter(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditCommand {
    /// What a tap puts down, or `None` to take away.
    Brush(Option<hanpan_rules::Color>),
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
            Command::Analyse(AnalyseCommand::First) => "first",
            Command::Analyse(AnalyseCommand::Last) => "last",
            Command::Analyse(AnalyseCommand::Seek(_)) => "seek",
            Command::Analyse(AnalyseCommand::ToggleReview) => "review-toggle",
            Command::Analyse(AnalyseCommand::ShowBetter(_)) => "review-side",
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
            | Command::Analyse(AnalyseCommand::Seek(number)) => Some(number),
            Command::Analyse(AnalyseCommand::ShowBetter(is_better)) => Some(is_better.into()),
            Command::Edit(EditCommand::Brush(brush)) => Some(brush.map_or(2, |it| it as usize)),
            Command::Play(PlayCommand::Resign(seat)) => Some(seat as usize),
            _ => None,
        }
    }
}
