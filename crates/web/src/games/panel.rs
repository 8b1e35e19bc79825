//! What a game shows around its board.

use super::params::Params;
use super::work::Work;
use crate::ui::icons::Icon;
use crate::ui::node::{Named, Node};
use crate::ui::settings::Assignment;
use crate::ui::text::Phrase;
use crate::ui::widgets::{self, NumberField};
use crate::ui::words;
use hanpan_play::Ms;

/// What a game's own controls can ask for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    /// A new game. The player is asked first if this one is unfinished.
    Start(Params),
    /// The same, unasked. Undo brings the last one back.
    StartAtOnce(Params),
    /// As `Start`, with the numbers of a form added to these parameters.
    Custom(Params),
    /// As `Start`, from this game's own start with one parameter changed.
    Vary(&'static str, String),
    Set(Assignment),
    Tool(usize),
    /// It comes to the game as `Input::Confirm`.
    Confirm,
    /// It comes as `Input::Answer`. The name is the button's `data-action`, and the number tells one
    /// question from the next, so that a repeated tap cannot answer both.
    Answer(&'static str, usize),
    /// Opens the game's own sheet. The text is the button's `data-action`.
    Sheet(&'static str),
    ShowSolution,
    /// Starts a game like this one on the photo that a file input gives.
    Photo,
    RemovePhotos,
}

impl Named for Choice {
    fn name(&self) -> &'static str {
        match self {
            Choice::Start(_) | Choice::Custom(_) | Choice::Vary(..) => "start",
            Choice::StartAtOnce(_) => "new-with",
            Choice::Set(_) => "set",
            Choice::Tool(_) => "tool",
            Choice::Confirm => "confirm",
            Choice::Answer(name, _) | Choice::Sheet(name) => name,
            Choice::ShowSolution => "show",
            Choice::Photo => "photo",
            Choice::RemovePhotos => "photos-delete",
        }
    }

    fn value(&self) -> Option<String> {
        match self {
            Choice::Start(params) | Choice::StartAtOnce(params) | Choice::Custom(params) => {
                Some(params.to_string())
            }
            Choice::Vary(name, value) => Some(format!("{name}={value}")),
            Choice::Set(Assignment { key, value }) => Some(format!("{key}={value}")),
            Choice::Tool(index) => Some(index.to_string()),
            Choice::Confirm
            | Choice::Answer(..)
            | Choice::Sheet(_)
            | Choice::ShowSolution
            | Choice::Photo
            | Choice::RemovePhotos => None,
        }
    }
}

impl From<Assignment> for Choice {
    fn from(assignment: Assignment) -> Choice {
        Choice::Set(assignment)
    }
}

pub(crate) type Control = Node<Choice>;

/// One of the boards to choose from.
pub(crate) fn start(params: Params, icon: Icon, caption: &str, is_chosen: bool) -> Control {
    widgets::captioned(widgets::choice(Choice::Start(params), is_chosen), icon.node(), &caption)
}

/// Fields with one name join into one parameter, as in `size=9x9`.
pub(crate) fn custom_board(fixed: Params, fields: &[NumberField]) -> Control {
    widgets::numbers(Choice::Custom(fixed), words::CUSTOM, fields, words::START)
}

pub(crate) struct Panel {
    pub readout: Readout,
    /// A picture of the board when it is solved, for above it.
    pub goal: Option<Control>,
    /// The choices that are in sight until the first move, after those of who plays.
    pub choices: Vec<Control>,
    /// Controls that stay in sight after the first move too.
    pub extras: Vec<Control>,
    /// A button that asks for the player's answer, in place of all else under the board.
    pub prompt: Option<Control>,
    /// What to do now, which stands above all else there.
    pub guide: Option<Guide>,
    /// Whether the game keeps room for a guide from start to end, so that the board never shifts.
    pub is_guided: bool,
    /// Words that stand there while there is no message.
    pub notice: Option<Phrase>,
    /// A control of its own among the large buttons.
    pub tool: Option<Control>,
    /// How a solo game ended. In a game for two, the match knows who won.
    pub headline: Option<Phrase>,
    /// What goes under the headline once the game is over.
    pub detail: String,
}

impl Panel {
    pub(crate) fn new(readout: Readout) -> Panel {
        Panel {
            readout,
            goal: None,
            choices: Vec::new(),
            extras: Vec::new(),
            prompt: None,
            guide: None,
            is_guided: false,
            notice: None,
            tool: None,
            headline: None,
            detail: String::new(),
        }
    }
}

pub(crate) struct Guide {
    /// What has just been decided.
    pub news: Option<String>,
    pub task: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Readout {
    /// Black and White, with their scores if the game keeps any.
    Sides(Option<[usize; 2]>),
    Counter {
        icon: Icon,
        label: Phrase,
        value: isize,
    },
}

/// A figure's name and its value.
pub(crate) type Statistic = (Phrase, String);

/// What a solo game took.
pub(crate) struct Effort {
    pub ms: Ms,
    /// Every click, whether or not it did anything.
    pub clicks: usize,
    /// Of the latest 5, 12 and 100 games like it, as far as there are so many.
    pub averages: Vec<Ms>,
    /// How long each stage took.
    pub splits: Vec<Ms>,
}

impl Effort {
    /// So many a second, to two places.
    pub(crate) fn rate(&self, count: usize) -> String {
        let rate = Work { needed: count, clicks: self.clicks }.rate(self.ms);
        rate.map_or("–".to_owned(), |rate| format!("{rate:.2}"))
    }
}

#[cfg(test)]
mod tests {
    use super::Effort;

    #[test]
    fn a_rate_has_two_places_and_needs_a_time() {
        let effort = |ms| Effort { ms, clicks: 0, averages: Vec::new(), splits: Vec::new() };
        assert_eq!([effort(3000).rate(20), effort(0).rate(1)], ["6.67", "–"]);
    }
}
