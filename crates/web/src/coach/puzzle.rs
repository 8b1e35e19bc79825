//! A mistake that comes back, at growing intervals, until it is solved reliably.

use crate::game::Kind;
use crate::params::Params;
use crate::record;
use crate::session::Session;
use std::fmt;

const VERSION: &str = "1";
/// The days until it comes back, by how many times in a row it has been solved at the first try.
/// One more time, and it is learnt.
const INTERVALS: [usize; 4] = [1, 2, 5, 14];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub kind: &'static Kind,
    streak: usize,
    /// In days since 1970.
    pub due: usize,
    link: String,
    moves: String,
}

impl Puzzle {
    /// The position after so many of a game's moves.
    pub(crate) fn new(game: &Session, ply: usize, today: usize) -> Puzzle {
        let (link, moves) = game.spot(ply);
        Puzzle { kind: game.kind(), streak: 0, due: today, link: link.to_string(), moves }
    }

    /// `None` for one that is damaged, or from a newer release.
    pub(crate) fn parse(text: &str) -> Option<Puzzle> {
        let mut words = text.splitn(6, ' ');
        let mut next = || words.next();
        next().filter(|&version| version == VERSION)?;
        let (kind, streak, due) =
            (Kind::named(next()?)?, next()?.parse().ok()?, next()?.parse().ok()?);
        Some(Puzzle { kind, streak, due, link: next()?.to_owned(), moves: next()?.to_owned() })
    }

    /// It follows from the position, so the same mistake is kept once.
    pub(crate) fn id(&self) -> String {
        record::id_from_text(&format!("{} {} {}", self.kind.id, self.link, self.moves))
    }

    pub(crate) fn open(&self) -> Option<Session> {
        Session::of_moves(self.kind, &Params::parse(&self.link), &self.moves)
    }

    /// Which move of its game it was.
    pub(crate) fn move_number(&self) -> usize {
        self.moves.split_ascii_whitespace().count() + 1
    }

    pub(crate) fn is_learnt(&self) -> bool {
        self.streak >= INTERVALS.len()
    }

    pub(crate) fn is_due(&self, today: usize) -> bool {
        !self.is_learnt() && self.due <= today
    }

    /// Solving it before it is due shows nothing, and changes nothing.
    pub(crate) fn note_answer(&mut self, is_right: bool, today: usize) {
        if !is_right || self.is_due(today) {
            self.streak = if is_right { self.streak + 1 } else { 0 };
            self.due = today + INTERVALS.get(self.streak).unwrap_or(&0);
        }
    }

    /// Of two copies, that which was answered later is kept.
    pub(crate) fn is_later_than(&self, other: &Puzzle) -> bool {
        let answered = |it: &Puzzle| {
            (it.due.saturating_sub(*INTERVALS.get(it.streak).unwrap_or(&0)), it.streak)
        };
        answered(self) > answered(other)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Puzzle { kind, streak, due, link, moves } = self;
        write!(f, "{VERSION} {} {streak} {due} {link} {moves}", kind.id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle() -> Puzzle {
        Puzzle::parse("1 reversi 0 100  f5 d6").unwrap()
    }

    #[test]
    fn it_comes_back_ever_later_until_it_is_learnt() {
        let (mut puzzle, mut days) = (puzzle(), Vec::new());
        for today in 100..200 {
            days.extend(puzzle.is_due(today).then_some(today));
            puzzle.note_answer(true, today);
        }
        assert_eq!(days, [100, 102, 107, 121]);
        assert!(puzzle.is_later_than(&self::puzzle()) && !self::puzzle().is_later_than(&puzzle));
    }

    #[test]
    fn a_slip_starts_it_over_from_tomorrow() {
        let mut puzzle = puzzle();
        puzzle.note_answer(true, 100);
        puzzle.note_answer(false, 101);
        assert_eq!(puzzle.to_string(), "1 reversi 0 102  f5 d6");
    }

    #[test]
    fn only_its_own_version_is_read() {
        assert_eq!(puzzle().open().unwrap().game.link().to_string(), "moves=f5d6");
        for text in ["2 reversi 0 100  f5", "1 chess 0 100  e4", "1 reversi 0", ""] {
            assert_eq!(Puzzle::parse(text), None, "{text}");
        }
    }
}
