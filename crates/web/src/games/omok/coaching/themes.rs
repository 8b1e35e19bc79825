//! Omok's course and problems in words, and their positions as links.

use super::words;
use crate::games::learning::tutor::StartPosition;
use crate::games::learning::tutoring::Tutoring;
use crate::games::learning::words::{BEST_MOVE, WIN};
use crate::games::omok::rules::Omok;
use crate::games::omok::{link, rule};
use crate::ui::text::Phrase;
use hanpan_protocol::omok::{Aim, Kind, Start, Theme};
use hanpan_rules::omok::Rule;

impl Tutoring for Omok {
    fn wording(theme: Theme) -> (Phrase, Phrase) {
        let name = match theme {
            Theme::Five => words::FIVE_THEME,
            Theme::Block => words::BLOCK_THEME,
            Theme::OpenFour => words::OPEN_FOUR_THEME,
            Theme::OpenThree => words::OPEN_THREE_THEME,
            Theme::BrokenThree => words::BROKEN_THREE_THEME,
            Theme::FourThree => words::FOUR_THREE_THEME,
            Theme::DoubleThree => words::DOUBLE_THREE_THEME,
            Theme::WhichEnd => words::WHICH_END_THEME,
            Theme::ByFours => words::BY_FOURS_THEME,
            Theme::ByThrees => words::BY_THREES_THEME,
            Theme::CounterFour => words::COUNTER_FOUR_THEME,
            Theme::Initiative => words::INITIATIVE_THEME,
            Theme::Forbidden => words::FORBIDDEN_THEME,
            Theme::Trap => words::TRAP_THEME,
            Theme::Opening => words::OPENING_THEME,
        };
        let aim = match theme.aim() {
            Aim::Win => WIN,
            Aim::Defend => words::DEFEND_AIM,
            Aim::Develop => BEST_MOVE,
        };
        (name, aim)
    }

    fn theme_of(kind: Kind, _: &[i32]) -> Option<Theme> {
        Some(match kind {
            Kind::Five => Theme::Five,
            Kind::Block => Theme::Block,
            Kind::OpenFour => Theme::OpenFour,
            Kind::StopsThree => Theme::OpenThree,
            Kind::FourThree | Kind::StopsFork => Theme::FourThree,
            Kind::DoubleThree => Theme::DoubleThree,
            Kind::StopsWin => Theme::WhichEnd,
            Kind::DoubleFour => Theme::ByFours,
            Kind::ForcedWin => Theme::ByThrees,
            Kind::Four | Kind::Three | Kind::Threatens => Theme::Initiative,
            Kind::Trap => Theme::Trap,
            Kind::SpoilsAndBuilds | Kind::SpoilsTwo | Kind::TwoWays | Kind::Two | Kind::Centre => {
                Theme::Opening
            }
            _ => return None,
        })
    }

    fn rule(Start(game): &Start) -> Option<Phrase> {
        Some(game.position().rule()).filter(|&it| it != Rule::Freestyle).map(rule::title)
    }

    fn start_position(Start(game): &Start) -> StartPosition {
        let link = rule::params(game.position().rule()).and(&link::of_setup(game.start()));
        StartPosition { link: link.to_string(), moves: String::new() }
    }
}
