//! What the engine says of the covered cells: for the overlay, and to judge a losing click.

use super::rules::Mines;
use super::settings::ODDS;
use super::words;
use crate::games::question::{Asking, ask};
use crate::games::traits::Adviser;
use crate::games::view::{Insight, View};
use crate::ui::settings::Settings;
use crate::ui::text::Phrase;
use hanpan_protocol::Record;
use hanpan_protocol::mines::{self as wire, Dealt};
use hanpan_rules::mines::{Board, Cover, Mode, Status};

#[derive(Clone, Copy)]
pub(super) struct Odds<'a> {
    percents: &'a [Option<u8>],
    pub is_exact: bool,
}

/// What the player has seen, which a flag on a wall does not undo.
pub(super) fn position(board: &Board, walls: &[bool]) -> wire::Position {
    let spec = board.spec();
    let mut text = format!("{}x{}", spec.size(), spec.mines());
    for (cell, cover) in board.covers().iter().enumerate() {
        if cell % spec.size().width == 0 {
            text.push('/');
        }
        text.push(match cover {
            Cover::Open(number) => char::from(b'0' + number),
            Cover::Flag if walls.get(cell) == Some(&true) => 'W',
            Cover::Flag => 'F',
            _ => 'H',
        });
    }
    let deal = if board.field().is_some() { Dealt::Done } else { Dealt::Later };
    wire::Position { record: Record::new(text), mode: board.mode(), deal }
}

/// Only a certainty is 0 or 100.
fn percent(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

impl Adviser for Mines {
    fn wants_insight(&self, settings: &Settings) -> bool {
        let is_under_way = self.first.is_some() && self.board.status() == Status::Playing;
        self.before_loss.is_some() || is_under_way && ODDS.is_on(settings)
    }

    /// After a loss, the odds are those of the board before it.
    fn ask_insight(&self) -> Asking<Insight> {
        let board = self.before_loss.as_ref().unwrap_or(&self.board).clone();
        ask(wire::Odds { position: position(&board, &self.walls) }, move |answer| {
            let mut chances = answer.odds.into_iter();
            let percents = board.covers().iter().map(|cover| match cover {
                Cover::Open(_) => None,
                _ => chances.next().map(percent),
            });
            Insight::Odds { percents: percents.collect(), is_exact: answer.exact }
        })
    }

    /// In Cave a flag can stop the flood, and so change the odds.
    fn keeps_insight(&self) -> bool {
        self.board.mode() == Mode::Classic && self.last.is_some_and(|last| last.was_mark)
    }
}

impl<'a> Odds<'a> {
    pub(super) fn of(view: View<'a>) -> Option<Odds<'a>> {
        match view.insight? {
            Insight::Odds { percents, is_exact } => Some(Odds { percents, is_exact: *is_exact }),
            Insight::Solution { .. } | Insight::Unknown => None,
        }
    }

    pub(super) fn at(self, cell: usize) -> Option<u8> {
        *self.percents.get(cell)?
    }

    /// The headline and the detail for a mine that was opened under these odds.
    pub(super) fn judge(self, board: &Board) -> Option<(Phrase, String)> {
        let exploded = board.covers().iter().enumerate().filter(|(_, c)| **c == Cover::Exploded);
        let risk = exploded.filter_map(|(cell, _)| self.at(cell)).max()?;
        let was_safe = |is_flagged| {
            board.covers().iter().zip(self.percents).any(|(&cover, &percent)| {
                percent == Some(0)
                    && !matches!(cover, Cover::Open(_))
                    && (cover == Cover::Flag) == is_flagged
            })
        };
        let (headline, detail) = match risk {
            _ if was_safe(false) => (words::MISTAKE, words::WERE_SAFE),
            _ if was_safe(true) => (words::MISTAKE, words::FLAGGED_SAFE),
            100 => (words::MISTAKE, words::WAS_CERTAIN),
            // A chord opened the safe cells along with the mine.
            _ if self.percents.contains(&Some(0)) => (words::MISTAKE, words::ITS_RISK),
            _ if self.is_exact => (words::BAD_LUCK, words::FORCED_GUESS),
            _ => (words::LOST, words::ITS_RISK),
        };
        Some((headline, detail.with(&[&risk])))
    }
}

#[cfg(test)]
mod tests {
    use super::percent;

    #[test]
    fn only_a_certainty_rounds_to_none_or_all() {
        let chances = [0.0, 1e-7, 0.0004, 0.125, 0.5, 0.3333333, 0.9999, 1.0];
        assert_eq!(chances.map(percent), [0, 1, 1, 13, 50, 33, 99, 100]);
    }
}
