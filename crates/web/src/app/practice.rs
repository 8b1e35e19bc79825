//! Lessons, and the puzzles that are made of the player's mistakes.

use super::cmd::Cmd;
use super::model::{App, Once, Screen};
use super::studying::read_moves;
use crate::games;
use crate::games::coaching::words as coach;
use crate::games::kind::Kind;
use crate::games::matches::{self, MatchExt};
use crate::modes::lesson::Lesson;
use crate::modes::mode::Mode;
use crate::modes::problem::Problem;
use crate::modes::replay::Replay;
use crate::modes::table::Table;
use crate::screens::action::PracticeAction;
use crate::screens::frame::Listed;
use crate::screens::practice::Practice;
use crate::screens::route::Route;
use hanpan_play::Puzzle;

impl App {
    pub(super) fn open_lesson(&mut self, kind: &'static Kind) {
        if let Some(lesson) = Lesson::of(kind) {
            self.lay_table(Mode::Lesson(lesson));
        }
    }

    pub(super) fn take_puzzles(&mut self, mut puzzles: Vec<Puzzle>) {
        let today = self.today();
        puzzles.retain(|puzzle| games::named(&puzzle.game).is_some());
        puzzles.sort_by_key(|puzzle| (puzzle.is_learnt(), puzzle.due, puzzle.move_number()));
        self.puzzles.clone_from(&puzzles);
        match (&mut self.screen, self.route.clone()) {
            (Screen::Home(home), _) => {
                let due = puzzles.iter().filter(|it| it.is_due(today.0));
                home.puzzles_due = due.filter_map(|it| games::named(&it.game)).collect();
            }
            (Screen::Practice(_), _) => self.list_puzzles(),
            (_, Route::Puzzle(id)) => self.open_puzzle(&id, None),
            (_, Route::ExploredPuzzle(id, moves)) => self.open_puzzle(&id, Some(&moves)),
            (_, Route::Practice) => self.list_puzzles(),
            _ => {}
        }
    }

    fn list_puzzles(&mut self) {
        let mut rows: Vec<_> = self.puzzles.iter().cloned().map(Listed::new).collect();
        if let Screen::Practice(shown) = &mut self.screen {
            let is_gone = |it: &Puzzle| self.puzzles.iter().all(|other| other.id() != it.id());
            rows.extend(shown.rows.drain(..).filter(|row| row.is_deleted && is_gone(&row.item)));
        }
        self.screen = Screen::Practice(Practice { rows, today: self.today() });
    }

    fn open_puzzle(&mut self, id: &str, explored: Option<&[String]>) {
        let puzzle = self.puzzles.iter().find(|puzzle| puzzle.id() == id).cloned();
        let game = puzzle
            .as_ref()
            .and_then(|it| matches::scripted(games::named(&it.game)?, &it.link, &it.moves));
        match (game, explored) {
            (Some(game), None) => self.lay_table(Mode::Problem(Problem::new(game, puzzle))),
            (Some(game), Some(moves)) if game.position().analyst().is_some() => {
                let link = game.game_link();
                let moves = link.get("moves").unwrap_or("").to_owned() + &moves.concat();
                self.replace_route(Route::Board(game.kind(), link.with("moves", &moves)));
            }
            (Some(game), Some(moves)) => {
                let moves = read_moves(&game, moves);
                let mut replay = Replay::new(game);
                replay.explore(replay.length(), moves);
                self.lay_table(Mode::Replay(replay));
            }
            (None, _) => {
                self.complain(coach::NO_SUCH_PUZZLE);
                self.list_puzzles();
            }
        }
    }

    /// Of the problem on the board, if it is a saved puzzle.
    pub(super) fn note_answer(&mut self, is_right: bool) {
        let today = self.today();
        if let Screen::Table(Table {
            mode: Mode::Problem(Problem { puzzle: Some(puzzle), .. }),
            ..
        }) = &mut self.screen
        {
            puzzle.note_answer(is_right, today.0);
            self.cmds.push(Cmd::SavePuzzle(puzzle.clone()));
        }
    }

    pub(super) fn act_on_practice(&mut self, action: PracticeAction) {
        match action {
            PracticeAction::LessonAgain => self.follow(self.route.clone(), None),
            PracticeAction::NextPuzzle => self.next_puzzle(),
            PracticeAction::Delete(id) => {
                self.mark_deleted(&id, true);
                self.cmds.push(Cmd::DeletePuzzle(id.clone()));
                self.mark_done(Once::DeletePuzzle(&id));
            }
            PracticeAction::Undelete(id) => {
                let puzzle = self.mark_deleted(&id, false);
                self.cmds.extend(puzzle.map(Cmd::SavePuzzle));
            }
        }
    }

    fn mark_deleted(&mut self, id: &str, is_deleted: bool) -> Option<Puzzle> {
        let Screen::Practice(practice) = &mut self.screen else { return None };
        let row = practice.rows.iter_mut().find(|row| row.item.id() == id)?;
        row.is_deleted = is_deleted;
        let puzzle = row.item.clone();
        self.puzzles = practice.puzzles().cloned().collect();
        Some(puzzle)
    }

    /// Another that is due, or else the list.
    fn next_puzzle(&mut self) {
        let present = match &self.route {
            Route::Puzzle(id) | Route::ExploredPuzzle(id, _) => Some(id),
            _ => None,
        };
        let mut due =
            self.puzzles.iter().filter(|puzzle| puzzle.is_due(self.today().0)).map(Puzzle::id);
        let next = due.find(|id| Some(id) != present);
        self.go_to(next.map_or(Route::Practice, Route::Puzzle));
    }
}
