//! A game with its history. A position is only ever reached by playing moves from the start.

use crate::game::{Figure, Game, Kind, Played, Refusal, Status};
use crate::params::Params;
use crate::record::{self, Action, Entry, Finish, Record, Unreadable};
use hanpan_rules::History;

pub(crate) struct Session {
    pub game: Box<dyn Game>,
    pub record: Record,
    /// Each move with its time.
    history: History<(String, u32)>,
    /// After how many moves it was first a player's turn, and not the engine's.
    first_own_turn: Option<usize>,
}

impl Session {
    /// Starts the game that link parameters ask for, or says what is wrong with them.
    pub(crate) fn begin(kind: &'static Kind, params: &Params, seed: u64) -> Result<Self, String> {
        let opening = (kind.open)(params, seed)?;
        let record = Record {
            given: opening.given,

            ..Record::new(record::id_from(seed), kind, opening.start.to_string())
        };
        let history = record.history(opening.moves);
        let mut session = Session { game: opening.game, record, history, first_own_turn: None };
        session.rebuild().expect("a link's moves are legal");
        Ok(session)
    }

    pub(crate) fn resume(record: Record) -> Result<Session, Unreadable> {
        let opening = (record.kind.open)(&Params::parse(&record.start), 0);
        let mut opening = opening.map_err(|_| Unreadable::Damaged)?;
        let history = record.history(opening.moves);
        // What can be redone is checked too, so that it cannot fail later.
        for (notation, _) in history.played().iter().chain(history.undone()) {
            opening.game.play(notation).map_err(|_| Unreadable::Damaged)?;
        }
        let mut session = Session { game: opening.game, record, history, first_own_turn: None };
        session.rebuild().ok_or(Unreadable::Damaged)?;
        Ok(session)
    }

    pub(crate) fn of_figure(kind: &'static Kind, figure: &Figure) -> Option<Session> {
        Session::of_moves(kind, &Params::parse(figure.link), figure.moves)
    }

    /// A link's game after some more moves, with spaces between.
    pub(crate) fn of_moves(kind: &'static Kind, link: &Params, moves: &str) -> Option<Session> {
        let mut session = Session::begin(kind, link, 0).ok()?;
        for notation in moves.split_ascii_whitespace() {
            session.play(notation.to_owned()).ok()?;
        }
        Some(session)
    }

    /// What `of_moves` takes for the position after so many moves, with no computer to play it.
    pub(crate) fn spot(&self, ply: usize) -> (Params, String) {
        let mut link = Params::parse(&self.record.start);
        // The moves that a link makes are in the history too.
        ["moves", "first", "vs", "daily"].iter().for_each(|name| link.remove(name));
        let moves = self.history.played().iter().chain(self.history.undone()).take(ply);
        (link, crate::text::join(moves.map(|(notation, _)| notation), " "))
    }

    /// The present position in a game of its own.
    pub(crate) fn branch(&self) -> Option<Session> {
        let (link, moves) = self.spot(self.ply());
        Session::of_moves(self.kind(), &link, &moves)
    }

    /// How many moves lead to the present position.
    pub(crate) fn ply(&self) -> usize {
        self.history.played().len()
    }

    /// The fields of a request for the coach's opinion of a move from here.
    pub(crate) fn judge_request(&self, notation: &str) -> Option<String> {
        Some(format!(
            r#""op":"judge","move":{},{}"#,
            self.game.told(notation)?,
            self.game.position()?
        ))
    }

    pub(crate) fn kind(&self) -> &'static Kind {
        self.record.kind
    }

    pub(crate) fn history(&self) -> &History<(String, u32)> {
        &self.history
    }

    /// Every click so far, with those that a link made for the player.
    pub(crate) fn clicks(&self) -> usize {
        let is_click = |entry: &&Entry| matches!(entry.action, Action::Move(_) | Action::Miss(_));
        let given = self
            .history
            .played()
            .len()
            .saturating_sub(self.record.history(Vec::new()).played().len());
        given + self.record.log.iter().filter(is_click).count()
    }

    pub(crate) fn play(&mut self, notation: String) -> Result<Played, Refusal> {
        let outcome = self.game.play(&notation);
        if outcome.is_ok() {
            self.history.push((notation.clone(), self.record.clock_ms));
            self.log(Action::Move(notation));
        } else {
            self.log(Action::Miss(notation));
        }
        outcome
    }

    /// Plays the engine's move.
    pub(crate) fn reply(&mut self, notation: String) -> Option<Played> {
        let played = self.game.play(&notation).ok()?;
        self.history.push((notation.clone(), self.record.clock_ms));
        self.log(Action::Reply(notation));
        Some(played)
    }

    /// Whether there is an earlier turn of a player's to go back to.
    pub(crate) fn has_earlier_turn(&self) -> bool {
        self.first_own_turn.is_some_and(|first| first < self.history.played().len())
    }

    /// Takes back a move, and says whether there was one.
    pub(crate) fn undo(&mut self) -> bool {
        let undone = self.history.undo().is_some();
        if undone {
            self.rebuild().expect("moves that were played play again");
            self.log(Action::Undo);
        }
        undone
    }

    pub(crate) fn redo(&mut self) -> Option<Played> {
        let played = self.game.play(&self.history.redo()?.0).ok()?;
        self.log(Action::Redo);
        Some(played)
    }

    pub(crate) fn note_help(&mut self) {
        self.log(Action::Help);
    }

    pub(crate) fn toggle_pause(&mut self) {
        self.log(Action::Pause);
    }

    /// Shows the position after so many moves, for a replay. Nothing is logged.
    pub(crate) fn seek(&mut self, moves: usize) {
        while self.history.played().len() > moves && self.history.undo().is_some() {}
        while self.history.played().len() < moves && self.history.redo().is_some() {}
        self.rebuild().expect("moves that were played play again");
    }

    /// Forgets the moves that were taken back, which are no part of a replay.
    pub(crate) fn drop_undone(&mut self) {
        self.history = History::new(self.history.played().to_vec());
    }

    fn rebuild(&mut self) -> Option<()> {
        self.game = (self.kind().open)(&Params::parse(&self.record.start), 0).ok()?.game;
        self.first_own_turn = None;
        for (index, (notation, _)) in self.history.played().iter().enumerate() {
            self.first_own_turn =
                self.first_own_turn.or(self.game.request().is_none().then_some(index));
            self.game.play(notation).ok()?;
        }
        self.summarise();
        Some(())
    }

    fn summarise(&mut self) {
        self.record.status = self.game.status();
        self.record.variant = self.game.variant().to_string();
        let moves = self.history.played().len();
        self.record.moves = moves as u32;
        self.first_own_turn =
            self.first_own_turn.or(self.game.request().is_none().then_some(moves));
    }

    fn log(&mut self, action: Action) {
        let was_playing = self.record.status == Status::Playing;
        self.summarise();
        let record = &mut self.record;
        let (status, ms) = (record.status, record.clock_ms);
        record.log.push(Entry { ms, action });
        let is_settled = record.finish.is_some_and(|first| !first.assisted);
        if was_playing && status != Status::Playing && !is_settled {
            record.finish = Some(Finish { status, ms, assisted: record.was_helped() });
        }
    }
}
