//! The model as HTML.

use super::model::{App, Once, Screen};
use super::restoration::Restoration;
use crate::games::far::status::{self, FarStatus};
use crate::games::matches::{Match, MatchExt};
use crate::games::{analysis, coaching, far, learning};
use crate::modes::mode::Mode;
use crate::modes::table::Table;
use crate::platform::page::{Arrangement, Body, Document};
use crate::screens::action::{Action, Html};
use crate::screens::history::{self, DateWriter};
use crate::screens::progress;
use crate::screens::route::{Route, Study};
use crate::screens::sheets::sheet::{self, Sheet};
use crate::screens::surroundings::Surroundings;
use crate::screens::table::screen;
use crate::screens::{frame, home, learn, practice};
use crate::ui::words;

pub(super) fn view(app: &App, date: DateWriter) -> Document<Action> {
    let far = app.far_status();
    let around = surroundings(app, far.as_ref());
    let contents =
        |open| sheet::contents(open, app.remark.as_ref(), app.table(), around, app.offers);
    Document {
        title: title(app),
        body: body(app, around, date),
        sheet: app.sheet.as_ref().map(contents),
        uses_keys: app.uses_keys,
    }
}

fn surroundings<'a>(app: &'a App, far: Option<&'a FarStatus<'a>>) -> Surroundings<'a> {
    Surroundings {
        route: &app.route,
        settings: &app.settings,
        progress: app.counting.progress.as_ref(),
        is_counting: app.counting.is_busy(),
        now: app.date(),
        today: app.today(),
        midnight: app.midnight(),
        studies: &app.studies,
        can_undo_new_match: app.can_undo_new_match(),
        has_lost_picture: app.lost_picture.is_some() && app.lost_picture == app.picture(),
        can_read_aloud: app.can_read_aloud(),
        has_met_game: app.table().is_some_and(|it| app.has_done(Once::Meet(it.shown().kind().id))),
        has_options_open: matches!(app.sheet, Some(Sheet::Options)),
        has_sheet: app.sheet.is_some(),
        relays: &app.device.relays,
        must_ask_about_relays: app.must_ask_about_relays(),
        can_share: app.device.can_share,
        far,
    }
}

fn body(app: &App, around: Surroundings, date: DateWriter) -> Body<Action> {
    let news = frame::news(&app.notices, app.restoration.as_ref().map(Restoration::progress));
    match &app.screen {
        Screen::Waiting => Body::Page(match app.route {
            Route::Stage(kind, ..) | Route::Problems(kind, _) => learn::page::waiting(kind, news),
            _ => vec![news],
        }),
        Screen::Learn(kind) => {
            let stages = app.courses.get(kind.id).map_or(&[][..], Vec::as_slice);
            Body::Page(learn::page::page(kind, stages, &app.puzzles, around, news))
        }
        Screen::Home(shown) => {
            let transits: Vec<_> =
                shown.far.iter().filter_map(Match::far).map(|it| app.transit(it)).collect();
            Body::Page(home::page(shown, around, &transits, app.offers, news))
        }
        Screen::History(archive) => {
            Body::Page(history::page(archive, app.history_filter, around, news, date))
        }
        Screen::Practice(shown) => Body::Page(practice::page(shown, around.studies, news)),
        Screen::Progress => Body::Page(progress::page::page(around, news)),
        Screen::Table(table) => board(table, around, news),
    }
}

fn board(table: &Table, around: Surroundings, news: Html) -> Body<Action> {
    let ([above, below], layout) = (screen::parts(table, around, news), &table.stage.layout);
    let is_analysis = matches!(table.mode, Mode::Analyse(_));
    let arrangement = Arrangement {
        is_face_to_face: screen::is_face_to_face(table, around.settings),
        is_analysis,
        is_review: !is_analysis
            && matches!(
                around.route,
                Route::Analysis(_, Study::Review | Study::Try(_) | Study::Explore(..))
            ),
        is_exercise: matches!(table.mode, Mode::Exercise(_)),
        is_snug: layout.is_snug(),
    };
    Body::Board { above, below, arrangement }
}

fn title(app: &App) -> String {
    if let Some(game) = app.in_play().filter(|game| status::is_own_turn(game)) {
        return format!("{} · {} · {}", far::words::YOUR_TURN, game.kind().name, words::TITLE);
    }
    let name = match (&app.route, &app.screen) {
        (Route::Home, _) => return words::TITLE.to_string(),
        (Route::Game(kind, _), _) => kind.name,
        (Route::History, _) | (_, Screen::History(_)) => words::HISTORY,
        (Route::Progress(_), _) => progress::words::PROGRESS,
        (Route::Board(..), _) | (_, Screen::Table(Table { mode: Mode::Analyse(_), .. })) => {
            analysis::words::ANALYSIS
        }
        (Route::Analysis(_, Study::Replay { .. }), _) => words::REPLAY,
        (Route::Analysis(..), _) => coaching::words::REVIEW,
        (Route::Stage(_, theme, _), _) => theme.name,
        (Route::Problems(..), _) => learning::words::PROBLEMS,
        (
            Route::Learn(_)
            | Route::Practice
            | Route::Lesson(_)
            | Route::Puzzle(_)
            | Route::ExploredPuzzle(..),
            _,
        ) => coaching::words::PRACTICE,
    };
    format!("{name} · {}", words::TITLE)
}
