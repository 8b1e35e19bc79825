//! The board in words, for a screen reader and for the verdict.

use crate::board::keys::Reading;
use crate::board::layout::Layout;
use crate::board::scene::Face;
use crate::games::duel::{self, players, sides};
use crate::games::matches::{Match, MatchExt};
use crate::games::panel::Readout;
use crate::games::view::View;
use crate::ui::{format, words};
use hanpan_play::Ms;
use hanpan_rules::Color;

#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub game: &'a Match,
    pub layout: &'a Layout,
    pub view: View<'a>,
}

/// How a game ended.
pub(crate) struct ResultText {
    pub headline: String,
    pub detail: String,
}

impl Narrator<'_> {
    /// Where a cell is: "d3", or "row 2, column 5".
    pub(crate) fn place(self, cell: usize) -> String {
        self.game.position().cell_name(cell).unwrap_or_else(|| {
            let (column, row) = self.layout.screen_xy(cell);
            words::ROW_COLUMN.with(&[&(row + 1), &(column + 1)])
        })
    }

    pub(crate) fn elapsed(self) -> Ms {
        self.game.ending().map_or(self.game.clock_ms, |ending| ending.ms)
    }

    /// `None` while the game goes on.
    pub(crate) fn ending(self) -> Option<ResultText> {
        if self.game.is_playing() {
            return None;
        }
        let panel = self.game.position().panel(self.view);
        let headline = match (self.game.players(), self.game.status().winner()) {
            (None, _) => panel.headline?.to_string(),
            (Some(_), None) => duel::words::DRAW.to_string(),
            (Some(who), Some(winner)) => match who.computer(winner) {
                Some(level) => words::COMPUTER_WINS.with(&[&players::level_name(level)]),
                None => who
                    .name(winner)
                    .map_or(words::YOU_WIN.to_string(), |name| duel::words::WINS.with(&[&name])),
            },
        };
        Some(ResultText { headline, detail: self.stop().unwrap_or(panel.detail) })
    }

    fn stop(self) -> Option<String> {
        let players = self.game.players()?;
        Some(self.game.stopped()?.words(|color| players.name(color)))
    }

    pub(super) fn pass(self, passer: Color) -> Option<String> {
        Some(match self.game.players()?.name(passer) {
            Some(name) => duel::words::PASSES.with(&[&name]),
            None => duel::words::YOU_PASS.to_string(),
        })
    }

    /// Whose turn it is or how the game ended, with the score.
    pub(crate) fn status_text(self) -> String {
        let panel = self.game.position().panel(self.view);
        if let Some(guide) = panel.guide {
            return format::join(guide.news.into_iter().chain([guide.task]), " ");
        }
        let score = match panel.readout {
            Readout::Sides(None) => String::new(),
            Readout::Sides(Some([black, white])) => duel::words::SCORE.with(&[&black, &white]),
            Readout::Counter { label, value, .. } => {
                format!("{label} {value}. {} {}.", words::TIME, format::clock(self.elapsed()))
            }
        };
        let said = match (self.ending(), self.game.turn()) {
            (Some(ending), _) => format!("{} {score}", ending.headline),
            (None, Some(turn)) => {
                format!("{score} {}", duel::words::TO_MOVE.with(&[&sides::name(turn)]))
            }
            (None, None) => score,
        };
        said.trim().to_owned()
    }

    pub(crate) fn last_move(self) -> String {
        let moved = || Some(self.game.position().last_move(&|cell| self.place(cell))?.words);
        let said = self.stop().map(|stop| stop + ".").or_else(moved);
        said.unwrap_or_else(|| words::NO_MOVE_YET.to_string())
    }

    pub(crate) fn read(self, reading: Reading, cursor: usize) -> String {
        let line = |step| self.read_line(cursor, step);
        match reading {
            Reading::LastMove => self.last_move(),
            Reading::Status => self.status_text(),
            Reading::Row => line((1, 0)),
            Reading::Column => line((0, 1)),
            Reading::Diagonals => format!("{} {}", line((1, 1)), line((1, -1))),
            Reading::Neighbours => self.read_neighbours(cursor),
        }
    }

    /// The line through a cell from end to end, with like cells said together.
    fn read_line(self, cell: usize, (dx, dy): (isize, isize)) -> String {
        let first = self.layout.ray(cell, (-dx, -dy)).last().unwrap_or(cell);
        let line: Vec<usize> = self.layout.ray(first, (dx, dy)).collect();
        let faces = self.game.position().faces(self.view);
        let runs = line.chunk_by(|&one, &other| faces[one] == faces[other]).map(|run| match *run {
            [from, .., to] => self
                .sentence(&words::FROM_TO.with(&[&self.place(from), &self.place(to)]), faces[to]),
            _ => self.sentence(&self.place(run[0]), faces[run[0]]),
        });
        format::join(runs, " ")
    }

    fn read_neighbours(self, cell: usize) -> String {
        let faces = self.game.position().faces(self.view);
        let steps = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        let bearings = steps.into_iter().zip(words::BEARINGS.text().split('/'));
        let sentence =
            |(step, bearing)| Some(self.sentence(bearing, faces[self.layout.step(cell, step)?]));
        format::join(bearings.filter_map(sentence), " ")
    }

    pub(crate) fn sentence(self, place: &str, face: Face) -> String {
        format!("{place}: {}.", self.game.position().describe(face).words)
    }
}
