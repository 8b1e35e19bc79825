//! Opening a review, and the side trips from it: trying again, exploring and playing on.

use super::App;
use crate::browser::{calendar, dom};
use crate::coach::Puzzle;
use crate::duel;
use crate::game::Status;
use crate::params::Params;
use crate::route::Page;
use crate::session::Session;
use crate::storage::{self, puzzles};
use crate::table::{Study, Task};

/// Where a review of a game between friends plays on, until a level has been chosen.
const SPARRING_LEVEL: &str = "5";

impl App {
    /// Of the game with this id, or else of the one on the screen.
    pub(super) fn go_to_review(&mut self, id: &str) {
        let own = self.table.as_ref().map_or("", |table| &table.session.record.id);
        let params = Params::default().with("game", &if id.is_empty() { own } else { id });
        self.go_to(&Page::History.address(&params.with("review", &1)), None);
    }

    pub(super) fn begin_review(&mut self, mut session: Session) {
        // A game that can still be finished has now had help.
        if session.game.status() == Status::Playing && !session.record.was_helped() {
            session.note_help();
            storage::save(&session.record);
        }
        self.lay_table(session);
        self.at_table(|table, context| {
            table.watch(context.now);
            table.begin_review(context.now);
        });
    }

    /// Keeps the review's clear mistakes as puzzles.
    pub(super) fn keep_puzzles(&mut self) -> Option<()> {
        let table = self.table.as_mut()?;
        let (review, mut kept) = (table.review.as_mut()?, 0);
        for judged in review.moments().filter(|judged| judged.said.holds("clear")) {
            let puzzle = Puzzle::new(&table.session, judged.ply, calendar::today().number);
            if puzzles::load(&puzzle.id()).is_none() {
                puzzles::save(&puzzle);
            }
            kept += usize::from(puzzles::load(&puzzle.id()).is_some());
        }
        review.puzzles = kept;
        Some(())
    }

    /// Lays out the position on the screen for a task. The review waits meanwhile.
    pub(super) fn study(&mut self, task: Task) -> Option<()> {
        let branch = self.table.as_ref()?.session.branch()?;
        let left = self.table.take().filter(|table| table.review.is_some());
        self.waiting_review = left.or(self.waiting_review.take());
        self.lay_study(branch, task);
        Some(())
    }

    pub(super) fn lay_study(&mut self, session: Session, task: Task) {
        let floor = session.ply();
        self.lay_table(session);
        self.at_table(|table, _| table.study = Some(Study { floor, task }));
    }

    pub(super) fn return_to_review(&mut self) {
        if let Some(mut table) = self.waiting_review.take() {
            table.forget_question();
            self.table = Some(table);
            self.refit();
        }
    }

    /// Makes the position on the screen a game of its own, against the computer if it is for two.
    pub(super) fn play_on(&mut self) -> Option<()> {
        let session = &self.table.as_ref()?.session;
        let (kind, (mut link, mut moves)) = (session.kind(), session.spot(session.ply()));
        if let Some(turn) = session.game.turn() {
            let reviewed =
                self.waiting_review.as_ref().and_then(|table| table.session.game.players()?.level);
            let remembered = self.settings.0.get(&duel::level_key(kind)).unwrap_or(SPARRING_LEVEL);
            let level = reviewed.map_or(remembered.to_owned(), |level| level.to_string());
            (link, moves) =
                (session.game.link().with("vs", &level).with("as", &turn.name()), String::new());
        }
        let mut session = Session::of_moves(kind, &link, &moves)?;
        session.record.id = crate::record::id_from(self.seeds.u64(..));
        session.record.given = true;
        session.note_help();
        self.go_to_game(session);
        Some(())
    }

    /// To the page that led here, or to the history if this is the first.
    pub(super) fn go_back(&mut self) {
        match dom::window().history() {
            Ok(history) if self.visit > 1 => drop(history.back()),
            _ => self.go_to(&Page::History.hash(), None),
        }
    }
}
