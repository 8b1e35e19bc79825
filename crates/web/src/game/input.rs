//! What a game hears of the player.

use crate::gesture::Device;
use hanpan_rules::Direction;

/// What the player did, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    /// A pointer went down.
    Press(Stroke),
    Drag(Stroke),
    Release(Stroke),
    /// A mouse or a pen has come over a cell.
    Hover(usize),
    /// Enter, Space, or a screen reader's click.
    Choose(usize),
    /// A right click, a long press or the flag key.
    Mark(usize),
    /// The middle button, or both.
    Chord(usize),
    /// Only for a grid that `takes_arrows`.
    Arrow(Direction),
    /// The button of the game's `prompt` or `fallback`.
    Confirm,
    /// A choice, by its number, on the game's own `tool`.
    Tool(usize),
}

/// A pointer's path since it went down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub from: usize,
    /// `None` once it has left the board.
    pub to: Option<usize>,
    /// How far it has gone, in cells.
    pub travel: (f64, f64),
    pub device: Device,
    /// Whether it has stayed where it went down.
    pub steady: bool,
    /// Whether it is a finger on cells that are smaller than a fingertip.
    pub clumsy: bool,
}

impl Stroke {
    /// The cell that was tapped, unless the pointer slid away from it.
    pub(crate) fn tapped(&self) -> Option<usize> {
        (self.steady || self.to == Some(self.from)).then_some(self.from)
    }
}
