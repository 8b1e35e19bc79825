//! Omok's themes, and how a problem's position is written.

use super::{Omok, Position};
use crate::problem::{self, Taught};
use hanpan_rules::Color;
use hanpan_rules::omok::{Game, Rule, Setup};
use std::fmt;
use strum::{IntoStaticStr, VariantArray};

impl Taught for Omok {
    type Start = Start;
    type Theme = Theme;
}

/// What a problem is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Making five.
    Five,
    /// Blocking a four.
    Block,
    /// Making a four with two open ends.
    OpenFour,
    /// Blocking three in a row.
    OpenThree,
    /// Blocking a three that has a gap.
    BrokenThree,
    /// Making a four and a three at once.
    FourThree,
    /// Making two threes at once.
    DoubleThree,
    /// Blocking a three of which one end loses.
    WhichEnd,
    /// Winning by a run of fours.
    ByFours,
    /// Winning by a run of threats, threes among them.
    ByThrees,
    /// A defence that needs a four of one's own.
    CounterFour,
    /// Winning first, against an open three.
    Initiative,
    /// Winning as Black, where a tempting point is forbidden.
    Forbidden,
    /// Winning as White, since Black may not block.
    Trap,
    /// The best move among the first few.
    Opening,
}

/// What a theme asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// To make five, by force.
    Win,
    /// To leave the other side no forced win.
    Defend,
    /// To play a move that is as good as any.
    Develop,
}

impl Theme {
    /// What it asks of the player.
    pub fn aim(self) -> Aim {
        use Theme::{Block, BrokenThree, CounterFour, OpenThree, Opening, WhichEnd};
        match self {
            Block | OpenThree | BrokenThree | WhichEnd | CounterFour => Aim::Defend,
            Opening => Aim::Develop,
            _ => Aim::Win,
        }
    }
}

/// Black's stones, White's, the side to move and the rule: `h8i9-g7-white-renju`.
#[derive(Clone, Debug, PartialEq)]
pub struct Start(pub Game);

impl problem::Start<Omok> for Start {
    fn read(word: &str) -> Option<Start> {
        let [black, white, turn, rule] = word.split('-').collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut setup = Setup::EMPTY;
        setup.add_stones(black, Color::Black).ok()?;
        setup.add_stones(white, Color::White).ok()?;
        let turn = Color::BOTH.into_iter().find(|color| color.name() == turn)?;
        setup.turn = turn;
        let game = Game::new(setup, Rule::ALL.into_iter().find(|it| it.name() == rule)?).ok()?;
        (game.position().turn() == Some(turn)).then_some(Start(game))
    }

    fn position(&self) -> Position {
        (&self.0).into()
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.0.position();
        for color in Color::BOTH {
            position.setup().stones(color).try_for_each(|stone| stone.fmt(f))?;
            f.write_str("-")?;
        }
        write!(f, "{}-{}", position.setup().turn.name(), position.rule().name())
    }
}
