//! Replays, reviews and the side trips from them; lessons and puzzles.

use super::cmd::{Cmd, Purpose};
use super::model::{App, Screen};
use crate::games;
use crate::games::coaching::words as coach;
use crate::games::kind::Kind;
use crate::games::matches::{self, Match, MatchExt};
use crate::games::params::Params;
use crate::games::position::Move;
use crate::modes::analysis::mode::Analysis;
use crate::modes::behaviour::Behaviour;
use crate::modes::command::Command;
use crate::modes::lesson::Lesson;
use crate::modes::problem::Problem;
use crate::modes::table::{Mode, Table};
use crate::platform::store::query::Query;
use crate::screens::action::PracticeAction;
use crate::screens::practice::Practice;
use crate::screens::route::{Route, Study};
use crate::ui::words;
use hanpan_play::{Act, By, Level, MatchId, Prefix, Puzzle, Record, Rules};

fn read_moves(game: &Match, moves: &[String]) -> Vec<Move> {
    moves.iter().map_while(|text| game.position().read_move(text)).collect()
}

impl App {
    /// Within one match's analysis nothing is read again, so Back and Forward are at once.
    pub(super) fn open_analysis(&mut self, id: MatchId, study: Study, left: &Route) {
        let is_within = matches!(left, Route::Analysis(left, _) if *left == id)
            && !matches!(study, Study::Replay { .. });
        match self.put_aside.take_if(|kept| is_within && kept.original.id == id) {
            Some(kept) => self.study(kept, study),
            None => self.find(Purpose::Analysis(id.clone(), study), vec![Query::Match(id)]),
        }
    }

    pub(super) fn analyse_stored(&mut self, id: &MatchId, study: Study, records: &[Record]) {
        let Some(mut game) = self.resume_named(id, records) else {
            self.complain(words::NO_SUCH_GAME);
            return self.open_history();
        };
        if matches!(study, Study::Replay { .. }) || game.kind().teaching.is_none() {
            self.lay_table(Mode::Analyse(Analysis::new(game)));
            if study == (Study::Replay { plays: true }) {
                self.at_table(|table, context| table.command(Command::Pause, context));
            }
            return;
        }
        // A match that can still be finished has now had help.
        if game.is_playing() && game.helps() == 0 {
            game.note(Act::Help);
            self.cmds.push(Cmd::Save(Box::new(game.to_record(Prefix::EMPTY))));
        }
        let kept = self
            .put_aside
            .take()
            .filter(|kept| kept.original.id == game.id && kept.original.steps() == game.steps());
        self.study(kept.unwrap_or_else(|| Analysis::new(game)), study);
    }

    fn study(&mut self, mut analysis: Analysis, study: Study) {
        analysis.show_review();
        match study {
            Study::Replay { .. } | Study::Review => {}
            Study::Explore(ply, moves) => {
                analysis.explore(ply, read_moves(&analysis.branch(ply), &moves))
            }
            Study::Try(ply) => {
                self.lay_table(Mode::Problem(Problem::new(analysis.branch(ply), None)));
                self.put_aside = Some(analysis);
                return;
            }
        }
        self.lay_table(Mode::Analyse(analysis));
    }

    /// Makes the position on the board a match of its own, against the computer if it is for two.
    pub(super) fn play_on(&mut self) {
        let seed = self.seed();
        let Some(Table { mode: Mode::Analyse(analysis), .. }) = self.table() else { return };
        let (original, shown) = (&analysis.original, analysis.shown());
        let (link, steps) = match (&shown.kind().duel, shown.turn()) {
            (Some(duel), Some(turn)) => {
                let level = original
                    .seating()
                    .level()
                    .or(duel.level.get(&self.settings))
                    .unwrap_or(Level::MIDDLE);
                (shown.position().link().with("vs", &level).with("as", &turn.name()), Vec::new())
            }
            _ => (Params::parse(&shown.puzzle(0).link), shown.steps()),
        };
        let Ok(mut game) = matches::begin_as(shown.kind(), &link, seed, |start| start.given = true)
        else {
            return;
        };
        game.note(Act::Help);
        if steps.into_iter().all(|step| game.apply(Act::Step(By::Person, step)).is_ok()) {
            self.go_to_match(game);
        }
    }

    pub(super) fn keep_puzzles(&mut self) {
        if let Some(Table { mode: Mode::Analyse(analysis), .. }) = self.table() {
            self.cmds.push(Cmd::AddPuzzles(analysis.puzzles(self.today().0)));
        }
    }

    pub(super) fn count_puzzles(&mut self, count: usize) {
        if let Screen::Table(Table {
            mode: Mode::Analyse(Analysis { review: Some(review), .. }),
            ..
        }) = &mut self.screen
        {
            review.puzzles = count;
        }
    }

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
                home.puzzles_due = puzzles.iter().filter(|it| it.is_due(today.0)).count()
            }
            (Screen::Practice(practice), _) => practice.puzzles = puzzles,
            (_, Route::Puzzle(id)) => self.open_puzzle(&id, None),
            (_, Route::ExploredPuzzle(id, moves)) => self.open_puzzle(&id, Some(&moves)),
            (_, Route::Practice) => self.list_puzzles(),
            _ => {}
        }
    }

    fn list_puzzles(&mut self) {
        self.screen = Screen::Practice(Practice {
            puzzles: self.puzzles.clone(),
            today: self.today(),
            deleted: None,
        });
    }

    fn open_puzzle(&mut self, id: &str, explored: Option<&[String]>) {
        let puzzle = self.puzzles.iter().find(|puzzle| puzzle.id() == id).cloned();
        let game = puzzle
            .as_ref()
            .and_then(|it| matches::scripted(games::named(&it.game)?, &it.link, &it.moves));
        match (game, explored) {
            (Some(game), None) => self.lay_table(Mode::Problem(Problem::new(game, puzzle))),
            (Some(game), Some(moves)) => {
                let moves = read_moves(&game, moves);
                let mut analysis = Analysis::new(game);
                analysis.explore(analysis.length(), moves);
                self.lay_table(Mode::Analyse(analysis));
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
        match (action, &mut self.screen) {
            (PracticeAction::LessonAgain, _) => self.follow(self.route.clone(), None),
            (PracticeAction::NextPuzzle, _) => self.next_puzzle(),
            (PracticeAction::Delete(id), Screen::Practice(practice)) => {
                practice.deleted = practice
                    .puzzles
                    .iter()
                    .find(|it| it.id() == id)
                    .cloned()
                    .or(practice.deleted.take());
                self.cmds.extend([Cmd::DeletePuzzle(id), Cmd::LoadPuzzles]);
            }
            (PracticeAction::Undelete, Screen::Practice(practice)) => {
                self.cmds.extend(
                    practice
                        .deleted
                        .take()
                        .map(Cmd::SavePuzzle)
                        .into_iter()
                        .chain([Cmd::LoadPuzzles]),
                );
            }
            (PracticeAction::Delete(_) | PracticeAction::Undelete, _) => {}
        }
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
