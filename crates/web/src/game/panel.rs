//! What a game shows around its board.

use crate::text::Phrase;
use crate::view::{Icon, Node};

pub(crate) struct Panel {
    pub readout: Readout,
    /// The choices that are in sight until the first move, after those of who plays.
    pub choices: Vec<Node>,
    /// Controls that stay in sight after the first move too.
    pub extras: Vec<Node>,
    /// A button that asks for the player's answer, in place of all else under the board.
    pub prompt: Option<Node>,
    /// Words that stand there while there is no message.
    pub notice: Option<Node>,
    /// A control of its own among the large buttons.
    pub tool: Option<Node>,
    /// How the game ended, as a headline and a detail.
    pub verdict: Option<(String, String)>,
}

impl Panel {
    pub(crate) fn new(readout: Readout, verdict: Option<(String, String)>) -> Panel {
        let (choices, extras) = Default::default();
        Panel { readout, choices, extras, prompt: None, notice: None, tool: None, verdict }
    }
}

pub(crate) enum Readout {
    /// Black and White, with their scores if the game keeps any.
    Sides(Option<[usize; 2]>),
    Counter {
        icon: Icon,
        label: Phrase,
        value: isize,
    },
}
