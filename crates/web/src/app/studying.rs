//! Replays, reviews and the side trips from them.

use super::cmd::{Cmd, Purpose};
use super::model::{App, Once, Screen};
use crate::games::duel::sides;
use crate::games::far;
use crate::games::matches::{self, Match, MatchExt};
use crate::games::params::Params;
use crate::games::position::Move;
use crate::modes::analysis::mode::Analysis;
use crate::modes::command::Command;
use crate::modes::mode::Mode;
use crate::modes::problem::Problem;
use crate::modes::replay::Replay;
use crate::modes::review::judging::Review;
use crate::platform::store::query::Query;
use crate::screens::route::{Route, Study};
use crate::ui::words;
use hanpan_play::{Act, Actor, By, Level, MatchId, Prefix, Record, Rules, Seat};

pub(super) fn read_moves(game: &Match, moves: &[String]) -> Vec<Move> {
    moves.iter().map_while(|text| game.position().read_move(text)).collect()
}

impl App {
    /// Within one match's replay nothing is read again, so Back and Forward are at once.
    pub(super) fn open_analysis(&mut self, id: MatchId, study: Study, left: &Route) {
        let is_within = matches!(left, Route::Analysis(left, _) if *left == id)
            && !matches!(study, Study::Replay { .. });
        match self.last_review.take_if(|kept| is_within && kept.original.id == id) {
            Some(kept) => self.study(kept, study),
            None => self.find(Purpose::Analysis(id.clone(), study), vec![Query::Match(id)]),
        }
    }

    pub(super) fn analyse_stored(&mut self, id: &MatchId, study: Study, records: &[Record]) {
        let Some(mut game) = self.resume_named(id, records) else {
            self.complain(words::NO_SUCH_GAME);
            return self.open_history();
        };
        if let Some(far) = game.far().filter(|_| game.forbids_help()) {
            self.replace_route(Route::Game(game.kind(), far::link::params(far.invitation())));
            return self.notify(far::words::NO_ANALYSIS);
        }
        let has_board = game.position().analyst().is_some();
        if has_board && !matches!(study, Study::Try(_)) {
            return self.analyse(game, study);
        }
        if matches!(study, Study::Replay { .. }) || game.kind().teaching.is_none() {
            self.lay_table(Mode::Replay(Replay::new(game)));
            if study == (Study::Replay { plays: true }) {
                self.at_table(|table, context| table.command(Command::Pause, context));
            }
            return;
        }
        // A match that can still be finished has now had help.
        if game.can_be_helped() {
            game.note(Act::Help);
            self.cmds.push(Cmd::Save(Box::new(game.to_record(Prefix::EMPTY))));
        }
        if let (Study::Try(ply), true) = (&study, has_board) {
            return self.lay_table(Mode::Problem(Problem::new(game.branch(*ply), None)));
        }
        let mut kept = self
            .last_review
            .take()
            .filter(|kept| kept.original.id == game.id && kept.original.steps() == game.steps());
        if let Some(Replay { review: Some(review), .. }) = &mut kept {
            // They were new when it was last opened.
            review.puzzles = 0;
        }
        self.study(kept.unwrap_or_else(|| Replay::new(game)), study);
    }

    fn study(&mut self, mut replay: Replay, study: Study) {
        replay.show_review();
        match study {
            Study::Replay { .. } | Study::Review => {}
            Study::Explore(ply, moves) => {
                replay.explore(ply, read_moves(&replay.original.branch(ply), &moves))
            }
            Study::Try(ply) => {
                self.lay_table(Mode::Problem(Problem::new(replay.original.branch(ply), None)));
                self.last_review = Some(replay);
                return;
            }
        }
        self.lay_table(Mode::Replay(replay));
    }

    /// Makes the position on the board a match of its own, against the computer if it is for two.
    pub(super) fn play_on(&mut self) {
        let seed = self.seed();
        let Some((original, shown)) = self.table().and_then(|it| Some((it.subject()?, it.shown())))
        else {
            return;
        };
        let (link, steps) = match (&shown.kind().duel, shown.actor()) {
            (Some(duel), Some(actor)) => {
                // A link names a seat by the colour that it began with.
                let turn =
                    sides::color(if let Actor::Seat(seat) = actor { seat } else { Seat::First });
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

    /// The review on the table, with its match, once it is known whose mistakes it has found.
    fn own_review(&mut self) -> Option<(&mut Match, &mut Review)> {
        let Screen::Table(table) = &mut self.screen else { return None };
        match &mut table.mode {
            Mode::Analyse(analysis) if !analysis.has_own_moves() => None,
            Mode::Analyse(Analysis { original, review, .. })
            | Mode::Replay(Replay { original, review, .. }) => Some((original, review.as_mut()?)),
            _ => None,
        }
    }

    pub(super) fn keep_puzzles(&mut self) {
        let today = self.today().0;
        if let Some(mut puzzles) = self.own_review().map(|(_, review)| review.to_puzzles(today)) {
            puzzles.retain(|puzzle| !self.has_done(Once::DeletePuzzle(&puzzle.id())));
            self.cmds.push(Cmd::AddPuzzles(puzzles));
        }
    }

    /// A whole review leaves the kinds of its mistakes with the match, for Progress to count.
    pub(super) fn keep_mistakes(&mut self) {
        // An earlier answer may have had them counted.
        if let Some(game) = self.analysis().map(|it| &it.original).filter(|it| it.is_of_others()) {
            return self.recount_match(game.id.clone());
        }
        let Some((game, review)) = self.own_review() else { return };
        let is_counted = game.kind().teaching.is_some_and(|it| !it.mistakes.is_empty());
        if is_counted && review.is_complete() {
            game.mistakes = Some(review.mistakes());
            let record = game.to_record(Prefix::EMPTY);
            let id = record.id.clone();
            self.cmds.push(Cmd::Save(Box::new(record)));
            self.recount_match(id);
        }
    }

    pub(super) fn count_puzzles(&mut self, count: usize) {
        if let Some((_, review)) = self.own_review() {
            review.puzzles += count;
        }
    }
}
