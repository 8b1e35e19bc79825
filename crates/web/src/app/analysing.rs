//! Opening the analysis board, and keeping what is done on it.

use super::cmd::{Cmd, Purpose};
use super::model::{App, Screen};
use crate::games::analysis::words;
use crate::games::kind::Kind;
use crate::games::matches::{self, Match, MatchExt};
use crate::games::params::Params;
use crate::modes::analysis::engine::Power;
use crate::modes::analysis::mode::{Analysis, Focus};
use crate::modes::analysis::variations::Variations;
use crate::modes::command::Command;
use crate::modes::mode::Mode;
use crate::modes::table::Table;
use crate::platform::store::query::Query;
use crate::screens::route::{Route, Study};
use crate::ui;
use crate::ui::settings::ENGINE;
use crate::ui::widgets::FormField;
use hanpan_play::{Act, MatchId, Prefix, Record};
use hanpan_rules::tree::NodeId;

/// Browsers refuse an address that changes many times a second, as it would under a held key.
pub(super) const ADDRESS_MS: f64 = 120.0;

/// Where the board opens. `left_at` is the moves to where the address says that it was.
fn first_place(
    analysis: &mut Analysis,
    study: &Study,
    left_at: Option<Vec<String>>,
) -> (NodeId, Focus) {
    let asked_for = match study {
        Study::Replay { .. } | Study::Try(_) => NodeId::ROOT,
        Study::Review => analysis.begin_review(),
        Study::Explore(ply, moves) => {
            let from = analysis.variations.game.get(*ply).copied();
            analysis.add_line(from.unwrap_or(analysis.variations.end_of_game()), moves)
        }
    };
    let node = left_at.map_or(asked_for, |names| analysis.variations.follow(&names));
    match study {
        Study::Review if node == asked_for => (node, Focus::Summary),
        Study::Review => (node, Focus::Coach),
        _ => (node, Focus::Engine),
    }
}

impl App {
    pub(super) fn analysis(&self) -> Option<&Analysis> {
        if let Mode::Analyse(analysis) = &self.table()?.mode { Some(analysis) } else { None }
    }

    fn analysis_mut(&mut self) -> Option<&mut Analysis> {
        let Screen::Table(Table { mode: Mode::Analyse(analysis), .. }) = &mut self.screen else {
            return None;
        };
        Some(analysis)
    }

    /// A position that belongs to no match. What was tried from it before is there again.
    pub(super) fn open_board(&mut self, kind: &'static Kind, params: &Params) {
        match matches::for_analysis(kind, params) {
            Ok(game) => {
                let query = Query::Match(game.id.clone());
                self.find(Purpose::Board(Box::new(game)), vec![query]);
            }
            Err(cause) => {
                self.replace_route(Route::Board(kind, Params::default()));
                self.notify(ui::words::BAD_LINK.with(&[&cause]));
            }
        }
    }

    /// The position on the board, on other terms. Its moves may be against those.
    pub(super) fn vary_board(&mut self, params: Params) {
        let Some(shown) = self.table().map(Table::shown) else { return };
        match matches::for_analysis(shown.kind(), &params) {
            Ok(game) if game.position().again() == shown.position().again() => self.close_sheet(),
            Ok(game) => self.go_to(Route::Board(game.kind(), game.game_link())),
            Err(cause) => self.complain(cause),
        }
    }

    pub(super) fn take_board(&mut self, game: Match, records: &[Record]) {
        let (stored, end) = (self.resume_named(&game.id, records), usize::MAX);
        match (stored, self.place.names.clone()) {
            (Some(stored), _) => self.analyse(stored, Study::Explore(end, Vec::new())),
            // The address may come from another device, which has the moves that it names.
            (None, Some(names)) => self.analyse(game, Study::Explore(0, names)),
            (None, None) => self.analyse(game, Study::Explore(end, Vec::new())),
        }
    }

    pub(super) fn analyse(&mut self, game: Match, study: Study) {
        let mut analysis = self.new_analysis(game, matches!(study, Study::Replay { .. }));
        let size = analysis.variations.tree.move_count();
        let (node, focus) = first_place(&mut analysis, &study, self.place.names.take());
        analysis.go_to(node, focus);
        let has_grown = analysis.variations.tree.move_count() > size;
        let is_help = analysis.engine.power == Power::On || study == Study::Review;
        self.lay_table(Mode::Analyse(analysis));
        self.place.node = None;
        // The moves are in the tree now, and a reload must not bring them back once they are deleted.
        if let Route::Analysis(_, Study::Explore(_, moves)) = &mut self.route {
            moves.clear();
        }
        if has_grown {
            self.keep_analysis();
        }
        if is_help {
            self.note_help();
        }
        if study == (Study::Replay { plays: true }) {
            self.at_table(|table, context| table.command(Command::Pause, context));
        }
    }

    /// One who only came to watch has not asked for help.
    fn new_analysis(&mut self, game: Match, is_watched: bool) -> Analysis {
        let power = match ENGINE.is_on(&self.settings) {
            false => Power::Off,
            true if is_watched && game.can_be_helped() => Power::Held,
            true => Power::On,
        };
        let (variations, fault) = Variations::of(&game);
        if let Some(fault) = fault {
            self.warn(fault);
            self.notify(words::TREE_DAMAGED);
        }
        let mut analysis =
            Analysis::new(game, variations, power, format!("{:08x}", self.seed() as u32));
        let unfinished = self.unfinished_review.take_if(|review| review.is_of(&analysis.original));
        analysis.review = analysis.review.or(unfinished);
        analysis
    }

    /// Takes up what another tab or a backup has added, so that changes here go on from that.
    pub(super) fn take_up_analysis(&mut self, records: &[Record]) {
        let Some(Analysis { original, variations, at, .. }) = self.analysis() else { return };
        let own = original.to_record(Prefix::EMPTY);
        let names = variations.tree.path(*at).into_iter().cloned().collect();
        let later = records
            .iter()
            .find(|it| it.id == own.id && it.contains(&own) && it.has_grown_from(&own));
        if let Some(game) = self.resume_all(later).pop() {
            self.clear_table();
            self.place.names = Some(names);
            self.analyse(game, Study::Replay { plays: false });
        }
    }

    /// Another tab took the match another way, and the one on this board has got a new id.
    pub(super) fn follow_fork(&mut self, from: &MatchId, to: &MatchId) {
        let Some(analysis) = self.analysis_mut().filter(|it| it.original.id == *from) else {
            return;
        };
        analysis.original.id = to.clone();
        if let Route::Analysis(id, _) = &mut self.route {
            *id = to.clone();
        }
        self.write_address();
    }

    /// A match that can still be finished has now had help.
    pub(super) fn note_help(&mut self) {
        if let Some(Analysis { original: game, engine, .. }) =
            self.analysis_mut().filter(|it| it.original.can_be_helped())
        {
            game.note(Act::Help);
            if engine.power == Power::Held {
                engine.power = Power::On;
            }
            self.save_analysis();
        }
    }

    pub(super) fn keep_analysis(&mut self) {
        if let Some(analysis) = self.analysis_mut() {
            analysis.note_change();
        }
        self.save_analysis();
    }

    pub(super) fn save_analysis(&mut self) {
        let is_board = self.analysis().is_some_and(|it| it.original.start().is_analysis());
        let touched = is_board.then(|| self.touch());
        let Some(Analysis { original: game, .. }) = self.analysis_mut() else { return };
        game.touched = touched.unwrap_or(game.touched);
        let record = game.to_record(Prefix::EMPTY);
        self.cmds.push(Cmd::Save(Box::new(record)));
    }

    pub(super) fn switch_engine(&mut self, is_on: bool) {
        if is_on != ENGINE.is_on(&self.settings) {
            self.assign(ENGINE.flipped(&self.settings));
        }
        if is_on {
            self.note_help();
        }
    }

    /// A whole review is kept, so that it opens again at once.
    pub(super) fn keep_review(&mut self) {
        if let Some(Analysis { original: game, review: Some(review), .. }) = self.analysis_mut()
            && review.is_complete()
        {
            game.notebook.review = review.to_keep();
            self.save_analysis();
        }
    }

    pub(super) fn comment(&mut self, entries: &[FormField]) {
        if let Screen::Table(Table { mode: Mode::Analyse(analysis), stage, .. }) = &mut self.screen
        {
            analysis.set_comment(entries.first().map_or("", |entry| &entry.value), stage);
        }
    }

    /// Keeps the current move in the address, for a reload and for Back.
    pub(super) fn mind_place(&mut self) {
        if self.is_place_stale() && self.now.ticks >= self.place.written + ADDRESS_MS {
            self.write_address();
        }
    }

    pub(super) fn is_place_stale(&self) -> bool {
        self.analysis().is_some_and(|analysis| Some(analysis.at) != self.place.node)
    }
}
