//! The board in words, for a screen reader.

use super::Table;
use crate::game::{Face, Readout};
use crate::keys::Reading;
use crate::settings::Settings;
use crate::{duel, text, words};

impl Table {
    /// Where a cell is: "d3", or "row 2, column 5".
    pub(crate) fn place(&self, cell: usize) -> String {
        self.session.game.cell_name(cell).unwrap_or_else(|| {
            let (column, row) = self.layout.seat(cell);
            words::ROW_COLUMN.with(&[&(row + 1), &(column + 1)])
        })
    }

    /// Whose turn it is or how the game ended, with the score.
    pub(crate) fn standing(&self, now: f64) -> String {
        let game = &self.session.game;
        let panel = game.panel(&Settings::default());
        let time = format!("{} {}.", words::TIME, text::clock(self.elapsed(now)));
        let score = match panel.readout {
            Readout::Sides(None) => String::new(),
            Readout::Sides(Some([black, white])) => duel::SCORE.with(&[&black, &white]),
            Readout::Counter { label, value, .. } => format!("{label} {value}. {time}"),
        };
        match (panel.verdict, game.turn()) {
            (Some((headline, _)), _) => format!("{headline} {score}"),
            (None, Some(turn)) => format!("{score} {}", duel::TO_MOVE.with(&[&duel::name(turn)])),
            (None, None) => score,
        }
        .trim()
        .to_owned()
    }

    pub(super) fn last_move(&self) -> String {
        let place = |cell| self.place(cell);
        self.session.game.last_move(&place).unwrap_or_else(|| words::NO_MOVE_YET.to_string())
    }

    pub(super) fn read(&self, reading: Reading, now: f64) -> String {
        match reading {
            Reading::LastMove => self.last_move(),
            Reading::Status => self.standing(now),
            Reading::Row => self.read_line((1, 0)),
            Reading::Column => self.read_line((0, 1)),
            Reading::Diagonals => format!("{} {}", self.read_line((1, 1)), self.read_line((1, -1))),
            Reading::Neighbours => self.read_neighbours(),
        }
    }

    /// The line through the cursor from end to end, with like cells said together.
    fn read_line(&self, (dx, dy): (isize, isize)) -> String {
        let first = self.ray(self.cursor, (-dx, -dy)).last().unwrap_or(self.cursor);
        let line: Vec<usize> = self.ray(first, (dx, dy)).collect();
        let faces = self.session.game.faces();
        let runs = line.chunk_by(|&one, &other| faces[one] == faces[other]).map(|run| match *run {
            [from, .., to] => self
                .sentence(&words::FROM_TO.with(&[&self.place(from), &self.place(to)]), faces[to]),
            _ => self.sentence(&self.place(run[0]), faces[run[0]]),
        });
        text::join(runs, " ")
    }

    fn read_neighbours(&self) -> String {
        let faces = self.session.game.faces();
        let steps = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        let sentences = steps.into_iter().zip(words::BEARINGS.text().split('/')).filter_map(
            |(step, bearing)| {
                Some(self.sentence(bearing, faces[self.layout.step(self.cursor, step)?]))
            },
        );
        text::join(sentences, " ")
    }

    fn sentence(&self, place: &str, face: Face) -> String {
        format!("{place}: {}.", self.session.game.describe(face).1)
    }
}
