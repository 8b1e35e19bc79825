//! A game with its history. A position is only ever reached by playing moves from the start.

use crate::game::{Figure, Game, Kind, Played, Refusal};
use crate::params::Params;
use crate::record::{Action, Entry, Record};
use hanpan_rules::History;

pub(crate) struct Session {
    pub kind: &'static Kind,
    pub game: Box<dyn Game>,
    pub record: Record,
    history: History<String>,
}

impl Session {
    /// Starts the game that link parameters ask for, or says what is wrong with them.
    pub(crate) fn begin(kind: &'static Kind, params: &Params, seed: u64) -> Result<Self, String> {
        let opening = (kind.open)(params, seed)?;
        let start = opening.start.to_string();
        let record = Record { start, given: opening.given, ..Record::default() };
        let history = History::new(opening.moves);
        let mut session = Session { kind, game: opening.game, record, history };
        session.catch_up()?;
        Ok(session)
    }

    pub(crate) fn of_figure(kind: &'static Kind, figure: &Figure) -> Option<Session> {
        let mut session = Session::begin(kind, &Params::parse(figure.link), 0).ok()?;
        for notation in figure.moves.split_ascii_whitespace() {
            session.play(notation.to_owned()).ok()?;
        }
        Some(session)
    }

    pub(crate) fn history(&self) -> &History<String> {
        &self.history
    }

    pub(crate) fn play(&mut self, notation: String) -> Result<Played, Refusal> {
        let outcome = self.game.play(&notation);
        if outcome.is_ok() {
            self.history.push(notation.clone());
            self.log(Action::Move(notation));
        } else {
            self.log(Action::Miss(notation));
        }
        outcome
    }

    /// Takes back a move, and says whether there was one.
    pub(crate) fn undo(&mut self) -> bool {
        if self.history.undo().is_none() {
            return false;
        }
        let opening = (self.kind.open)(&Params::parse(&self.record.start), 0);
        self.game = opening.expect("a start that has opened opens again").game;
        self.catch_up().expect("moves that were played play again");
        self.log(Action::Undo);
        true
    }

    pub(crate) fn redo(&mut self) -> Option<Played> {
        let played = self.game.play(self.history.redo()?).ok()?;
        self.log(Action::Redo);
        Some(played)
    }

    /// Plays the history on a game that is at its start.
    fn catch_up(&mut self) -> Result<(), String> {
        self.history.played().iter().try_for_each(|notation| match self.game.play(notation) {
            Ok(_) => Ok(()),
            Err(_) => Err(notation.clone()),
        })
    }

    fn log(&mut self, action: Action) {
        self.record.log.push(Entry { ms: self.record.clock_ms, action });
    }
}
