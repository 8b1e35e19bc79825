/// The moves of a game, with those that were taken back and can be redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<M> {
    moves: Vec<M>,
    played: usize,
}

impl<M> History<M> {
    /// A history in which all of `moves` have been played.
    pub fn new(moves: Vec<M>) -> Self {
        History { played: moves.len(), moves }
    }

    /// The moves that lead to the present position.
    pub fn played(&self) -> &[M] {
        &self.moves[..self.played]
    }

    /// The moves that were taken back, the next to be redone first.
    pub fn undone(&self) -> &[M] {
        &self.moves[self.played..]
    }

    /// Adds a move, and forgets those that were taken back.
    pub fn push(&mut self, next: M) {
        self.moves.truncate(self.played);
        self.moves.push(next);
        self.played += 1;
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<&M> {
        self.played = self.played.checked_sub(1)?;
        self.moves.get(self.played)
    }

    /// Plays again the move last taken back, if there is one.
    pub fn redo(&mut self) -> Option<&M> {
        let next = self.moves.get(self.played)?;
        self.played += 1;
        Some(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn undo_and_redo_stop_at_the_ends() {
        let mut history = History::new(vec!['a']);
        assert_eq!(history.redo(), None);
        assert_eq!(history.undo(), Some(&'a'));
        assert_eq!(history.undo(), None);
        assert_eq!(history.redo(), Some(&'a'));
    }

    #[test]
    fn a_new_move_forgets_what_was_taken_back() {
        let mut history = History::new(vec!['a', 'b']);
        history.undo();
        history.push('c');
        assert_eq!((history.played(), history.undone()), (&['a', 'c'][..], &[][..]));
    }
}
