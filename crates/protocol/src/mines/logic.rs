//! The grades of a deal.

use serde::Serialize;

/// What it takes to clear a deal. A cave's wall counts at every grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "u8")]
pub enum Logic {
    /// Single numbers.
    One = 1,
    /// Also two numbers taken together.
    Two,
    /// Also three or more numbers, or the mine count.
    Three,
}

impl Logic {
    /// Every grade, the lowest first.
    pub const ALL: [Logic; 3] = [Logic::One, Logic::Two, Logic::Three];

    /// As requests and links write it.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// The next lower grade.
    pub fn below(self) -> Option<Logic> {
        Logic::ALL.into_iter().rfind(|&lower| lower < self)
    }
}

impl From<Logic> for u8 {
    fn from(logic: Logic) -> u8 {
        logic.number()
    }
}
