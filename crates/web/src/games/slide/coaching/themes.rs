//! The puzzle's course and problems in words, and their positions as links.

use super::words;
use crate::games::learning::tutor::StartPosition;
use crate::games::learning::tutoring::Tutoring;
use crate::games::params::Params;
use crate::games::slide::rules::Slide;
use crate::ui::format;
use crate::ui::text::Phrase;
use hanpan_protocol::slide::{Kind, Start, Theme};

impl Tutoring for Slide {
    fn wording(theme: Theme) -> (Phrase, Phrase) {
        match theme {
            Theme::Tile => (words::TILE_THEME, words::TILE_AIM),
            Theme::Row => (words::ROW_THEME, words::TILES_AIM),
            Theme::RowEnd => (words::ROW_END_THEME, words::TILES_AIM),
            Theme::Column => (words::COLUMN_THEME, words::TILES_AIM),
            Theme::FinalTurn => (words::FINAL_TURN_THEME, words::SOLVE_AIM),
            Theme::Runs => (words::RUNS_THEME, words::SOLVE_AIM),
            Theme::Fringe => (words::FRINGE_THEME, words::TILES_AIM),
            Theme::Ahead => (words::AHEAD_THEME, words::SOLVE_AIM),
        }
    }

    fn theme_of(kind: Kind, _: &[i32]) -> Option<Theme> {
        match kind {
            Kind::Tile => Some(Theme::Tile),
            Kind::RowEnd => Some(Theme::RowEnd),
            Kind::Column => Some(Theme::Column),
            Kind::Finish => Some(Theme::FinalTurn),
            Kind::Tiles | Kind::Shortest | Kind::Longer | Kind::Detour | Kind::Spoils => None,
        }
    }

    fn start_position(Start(board): &Start) -> StartPosition {
        let tiles = format::join(board.tiles(), ",");
        let link = Params::default().with("size", &board.size()).with("tiles", &tiles);
        StartPosition { link: link.to_string(), moves: String::new() }
    }

    fn marks_its_aim(theme: Theme) -> bool {
        !matches!(theme, Theme::FinalTurn | Theme::Runs | Theme::Ahead)
    }
}
