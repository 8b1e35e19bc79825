//! The small pictures of a game: its cover, the steps of its "How to play", and a match's last position.

use super::matches::{self, Match};
use super::view::View;
use crate::board::layout::{Grid, Layout, Room};
use crate::board::pen::{Pair, Pen};
use crate::board::scene::Scene;
use crate::ui::settings::Settings;

pub(crate) struct LaidOut {
    game: Match,
    layout: Layout,
}

/// A figure fills its room.
fn grid(game: &Match) -> Grid {
    Grid { largest_cell: f64::INFINITY, ..game.position().grid(&Settings::default()) }
}

/// Without a step, it is the cover.
pub(crate) fn laid_out(game: &str, step: Option<usize>, room: Room) -> Option<LaidOut> {
    let kind = super::named(game)?;
    let figure = match step {
        Some(step) => &kind.how_to_play.get(step)?.0,
        None => &kind.cover,
    };
    let game = matches::scripted(kind, figure.link, figure.moves)?;
    let grid = grid(&game);
    let layout = match figure.excerpt {
        Some(excerpt) => Layout::excerpt(grid, room, excerpt),
        None => Layout::fit(grid, room),
    };
    Some(LaidOut { game, layout })
}

/// A link's parameters and some moves, with spaces between.
pub(crate) fn of_position(game: &str, position: &str, room: Room) -> Option<LaidOut> {
    let (link, moves) = position.split_once(' ')?;
    Some(LaidOut::whole(matches::scripted(super::named(game)?, link, moves)?, room))
}

impl LaidOut {
    pub(crate) fn whole(game: Match, room: Room) -> LaidOut {
        LaidOut { layout: Layout::fit(grid(&game), room), game }
    }

    pub(crate) fn size(&self) -> Pair {
        self.layout.canvas()
    }

    pub(crate) fn paint(&self, pen: &dyn Pen) {
        self.game.position().paint(
            &Scene::still(&self.layout, &Settings::default()),
            View::PLAIN,
            pen,
        );
    }
}
