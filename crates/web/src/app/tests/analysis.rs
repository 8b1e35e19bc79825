mod board;
mod hints;
mod pool;
mod verdicts;

use super::*;
use crate::board::input::Input;
use crate::board::marks::Mark;
use crate::modes::command::ReviewCommand;
use crate::screens::action::Action;

/// A game on rows such as `..*/...`, with its top left cell dug.
fn minefield(rows: &str) -> Headless {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let cells: Vec<bool> = rows.chars().filter(|&it| it != '/').map(|it| it == '*').collect();
    // Base64 reads each byte from its highest bit, and the layout fills it from its lowest.
    let is_set = |bit: usize| cells.get(bit / 8 * 8 + 7 - bit % 8) == Some(&true);
    let digit = |index: usize| {
        let bits = (6 * index..6 * index + 6).map(|bit| usize::from(is_set(bit)));
        char::from(DIGITS[bits.fold(0, |value, bit| 2 * value + bit)])
    };
    let layout: String = (0..(8 * cells.len().div_ceil(8)).div_ceil(6)).map(digit).collect();
    let height = rows.split('/').count();
    open(&format!("#/mines?size={}x{height}&layout={layout}&first=0,0", cells.len() / height))
}

impl Headless {
    fn marks(&self) -> Vec<(usize, Mark)> {
        self.table().explanation().expect("the coach shows something").marking.marks
    }

    /// Presses Hint so many times.
    fn hint(&mut self, steps: usize) {
        for _ in 0..steps {
            self.press("hint");
            self.think();
        }
    }

    fn seek(&mut self, ply: usize) {
        self.act(Action::review(ReviewCommand::Explain(ply)));
        self.think();
    }

    /// Reviews the game on the board, and goes to the position after so many moves.
    fn review_at(&mut self, ply: usize) {
        self.go(&format!("#/history?game={}&review=1", self.game().id));
        self.think();
        self.seek(ply);
    }
}

#[test]
fn back_from_exploring_is_the_review_and_nothing_is_analysed_twice() {
    let mut page = open(ALMOST_SOLVED);
    for cell in [3, 6, 7, 8] {
        page.input(Input::Choose(cell));
    }
    page.press("review");
    assert!(page.think() >= 4);
    page.seek(1);
    let review = (page.text(), page.states());
    page.press("explore");
    page.input(Input::Choose(4));
    page.think();
    page.travel(-1);
    assert_eq!((page.text(), page.states()), review);
    page.travel(-1);
    assert!(page.app.in_play().is_some());
    page.think();
    page.travel(1);
    assert_eq!(page.think(), 0);
    assert_eq!((page.text(), page.states()), review);
    page.travel(1);
    page.expect("Play on");
}

#[test]
fn a_review_never_ticks_a_mine() {
    let mut page = minefield(".*..");
    page.input(Input::Mark(1));
    page.review_at(1);
    let marks = page.marks();
    assert!(marks.contains(&(1, Mark::Flagged)) && !marks.contains(&(1, Mark::Good)), "{marks:?}");
}
