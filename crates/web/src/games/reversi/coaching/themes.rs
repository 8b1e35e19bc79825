//! Reversi's course and problems in words, and their positions as links.

use super::words;
use crate::games::learning::tutor::StartPosition;
use crate::games::learning::tutoring::Tutoring;
use crate::games::learning::words::{BEST_MOVE, WIN};
use crate::games::reversi::link;
use crate::games::reversi::rules::Reversi;
use crate::ui::text::Phrase;
use hanpan_protocol::reversi::{Kind, Start, Theme};

impl Tutoring for Reversi {
    fn wording(theme: Theme) -> (Phrase, Phrase) {
        match theme {
            Theme::Flip => (words::FLIP_THEME, words::FLIP_AIM),
            Theme::Pass => (words::PASS_THEME, WIN),
            Theme::Corner => (words::CORNER_THEME, BEST_MOVE),
            Theme::XSquare => (words::X_SQUARE_THEME, BEST_MOVE),
            Theme::Stable => (words::STABLE_THEME, BEST_MOVE),
            Theme::Fewer => (words::FEWER_THEME, BEST_MOVE),
            Theme::Mobility => (words::MOBILITY_THEME, BEST_MOVE),
            Theme::Frontier => (words::FRONTIER_THEME, BEST_MOVE),
            Theme::Quiet => (words::QUIET_THEME, BEST_MOVE),
            Theme::Edge => (words::EDGE_THEME, BEST_MOVE),
            Theme::Wedge => (words::WEDGE_THEME, BEST_MOVE),
            Theme::Tempo => (words::TEMPO_THEME, BEST_MOVE),
            Theme::WinCorner => (words::WIN_CORNER_THEME, words::WIN_CORNER_AIM),
            Theme::Parity => (words::PARITY_THEME, WIN),
            Theme::Endgame => (words::ENDGAME_THEME, WIN),
        }
    }

    fn theme_of(kind: Kind, _: &[i32]) -> Option<Theme> {
        Some(match kind {
            Kind::ForcesPass | Kind::MustPass => Theme::Pass,
            Kind::Corner => Theme::Corner,
            Kind::SavesCorner | Kind::KeepsOff => Theme::XSquare,
            Kind::Stable => Theme::Stable,
            Kind::FlipsFew => Theme::Fewer,
            Kind::FewMoves | Kind::MoreMoves | Kind::TakesAway => Theme::Mobility,
            Kind::Sheltered => Theme::Frontier,
            Kind::Quiet => Theme::Quiet,
            Kind::Edge => Theme::Edge,
            Kind::Wedge => Theme::Wedge,
            Kind::Tempo => Theme::Tempo,
            Kind::WinsCorner | Kind::CornerAhead => Theme::WinCorner,
            Kind::LastInRegion => Theme::Parity,
            Kind::ExactWin | Kind::ExactDraw | Kind::ExactLoss => Theme::Endgame,
            _ => return None,
        })
    }

    fn start_position(Start(setup): &Start) -> StartPosition {
        StartPosition { link: link::of_setup(setup).to_string(), moves: String::new() }
    }
}
