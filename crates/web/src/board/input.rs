//! What a game hears of the player.

use super::gesture::pointer::Device;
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
    /// As `Choose`, with the game's first tool, whichever is in hand.
    Open(usize),
    /// Takes a mark off, and puts none in its place.
    Unmark(usize),
    /// The middle button, or both.
    Chord(usize),
    /// Only for a grid that `takes_arrows`.
    Arrow(Direction),
    /// The button of the game's `prompt` or `fallback`.
    Confirm,
    /// One of several buttons of the game's `prompt`, by its name.
    Answer(&'static str),
    /// The button of a `fallback` that asks the engine for less.
    AskForLess,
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
    pub is_imprecise: bool,
}

impl Stroke {
    /// The cell that was tapped, unless the pointer slid away from it.
    pub(crate) fn tapped(&self) -> Option<usize> {
        (self.steady || self.to == Some(self.from)).then_some(self.from)
    }

    /// The cell that it ends on, a wobble aside.
    pub(crate) fn end(&self) -> Option<usize> {
        if self.steady { Some(self.from) } else { self.to }
    }

    /// How far it has gone in a direction, in cells.
    pub(crate) fn advance(&self, direction: Direction) -> f64 {
        let (dx, dy) = direction.step();
        self.travel.0 * dx as f64 + self.travel.1 * dy as f64
    }
}

impl Input {
    /// The cell that was plainly chosen, by a tap, a click or a key.
    pub(crate) fn tapped(self) -> Option<usize> {
        match self {
            Input::Release(stroke) => stroke.tapped(),
            Input::Choose(cell) => Some(cell),
            _ => None,
        }
    }
}
