//! What the engine says of the covered cells: for the overlay, and to judge a losing click.

use super::words;
use crate::exchange::Answer;
use hanpan_rules::mines::{Board, Cover, Mode};

#[derive(Default)]
pub(super) struct Odds {
    /// By cell. Only a certainty is 0 or 100. There are none if the engine failed.
    percents: Vec<Option<u8>>,
    is_exact: bool,
}

/// Adds the cells that a cave's flood has shown to be wall, by stopping at them with no flag there.
pub(super) fn note_walls(board: &Board, walls: &mut Vec<bool>) {
    if board.mode() != Mode::Cave {
        return;
    }
    let (size, covers) = (board.spec().size(), board.covers());
    let is_open = |near: usize| matches!(covers[near], Cover::Open(_));
    walls.resize(size.cells(), false);
    for cell in 0..size.cells() {
        walls[cell] |= matches!(covers[cell], Cover::Covered | Cover::Question)
            && size.beside(cell).any(is_open);
    }
}

/// A request's fields for what the player has seen, which a flag on a wall does not undo.
pub(super) fn position(board: &Board, walls: &[bool]) -> String {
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
    format!(r#""mode":"{}","text":"{text}""#, board.mode().name())
}

/// Read by its digits, since a parser of floats is 10 KB.
fn percent(chance: &str) -> Option<u8> {
    let digit = |digits: &[u8], place| digits.get(place).map_or(0, |digit| digit - b'0');
    match chance.as_bytes() {
        [] => None,
        b"0" => Some(0),
        b"1" => Some(100),
        [b'0', b'.', digits @ ..] => {
            let rounded = 10 * digit(digits, 0) + digit(digits, 1) + digit(digits, 2) / 5;
            Some(rounded.clamp(1, 99))
        }
        // Only the tiniest are written with an exponent.
        _ => Some(1),
    }
}

impl Odds {
    pub(super) fn read(answer: Answer, board: &Board) -> Odds {
        let chances = answer("odds");
        let mut chances = chances.split(',');
        let percents = board.covers().iter().map(|cover| match cover {
            Cover::Open(_) => None,
            _ => percent(chances.next()?),
        });
        Odds { percents: percents.collect(), is_exact: answer("exact") == "true" }
    }

    pub(super) fn of(&self, cell: usize) -> Option<u8> {
        *self.percents.get(cell)?
    }

    pub(super) fn is_known(&self) -> bool {
        self.percents.iter().any(Option::is_some)
    }

    /// Whether they hold after a flag is put down or taken up. In Cave a flag can stop the flood.
    pub(super) fn outlast_a_mark(mode: Mode) -> bool {
        mode == Mode::Classic
    }

    /// What the overlay's figures are, or why there are none.
    pub(super) fn legend(&self) -> crate::text::Phrase {
        match (self.is_known(), self.is_exact) {
            (true, true) => words::EXACT_ODDS,
            (true, false) => words::ESTIMATES,
            (false, _) => crate::words::SOLVER_FAILED,
        }
    }

    /// The headline and the detail for a mine that was opened under these odds.
    pub(super) fn judge(&self, board: &Board) -> Option<(String, String)> {
        let exploded = board.covers().iter().enumerate().filter(|(_, c)| **c == Cover::Exploded);
        let risk = exploded.filter_map(|(cell, _)| self.of(cell)).max()?;
        let was_safe = |is_flagged| {
            board.covers().iter().zip(&self.percents).any(|(&cover, &percent)| {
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
        Some((headline.to_string(), detail.with(&[&risk])))
    }
}

#[cfg(test)]
mod tests {
    use super::percent;

    #[test]
    fn only_a_certainty_rounds_to_none_or_all() {
        let chances = ["0", "1e-7", "0.0004", "0.125", "0.5", "0.3333333", "0.9999", "1"];
        assert_eq!(chances.map(percent), [0, 1, 1, 13, 50, 33, 99, 100].map(Some));
    }
}
