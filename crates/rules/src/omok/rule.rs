use crate::Color;
use serde::{Deserialize, Serialize};

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// Five or more wins.
    #[default]
    Freestyle,
    /// Exactly five wins.
    Standard,
    /// Exactly five wins, and neither side may make a double three.
    Korean,
    /// Black needs exactly five, and may make no double three, double four or overline.
    /// White wins with five or more.
    Renju,
}

impl Rule {
    /// Every rule, the default first.
    pub const ALL: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Korean, Rule::Renju];

    /// Its name in links and the engine protocol.
    pub const fn name(self) -> &'static str {
        ["freestyle", "standard", "korean", "renju"][self as usize]
    }

    /// Whether an unbroken row of so many stones wins.
    pub fn wins(self, color: Color, length: usize) -> bool {
        let overline_wins = self == Rule::Freestyle || (self, color) == (Rule::Renju, Color::White);
        length == 5 || length > 5 && overline_wins
    }

    pub(super) fn forbids_double_three(self, color: Color) -> bool {
        self == Rule::Korean || self.forbids_double_four_and_overline(color)
    }

    pub(super) fn forbids_double_four_and_overline(self, color: Color) -> bool {
        (self, color) == (Rule::Renju, Color::Black)
    }
}
