use super::{analysis, head, strip, tools};
use crate::games::coaching;
use crate::games::duel::players::{FACE_TO_FACE, Players};
use crate::games::matches::MatchExt;
use crate::modes::command::Command;
use crate::modes::mode::Mode;
use crate::modes::table::Table;
use crate::screens::action::{Action, Html, SheetKind, TransferAction};
use crate::screens::frame;
use crate::screens::route::{Route, Study};
use crate::screens::surroundings::Surroundings;
use crate::ui::node::el;
use crate::ui::settings::{SOUND, Settings};
use crate::ui::{icons, widgets, words};

/// The part that comes before the board, and the part that comes after.
pub(crate) fn parts(table: &Table, around: Surroundings, news: Html) -> [Vec<Html>; 2] {
    let mut panel = table.shown().position().panel(table.stage.view(table.shown()));
    if let Mode::Analyse(it) = &table.mode {
        let before = vec![bar(table, around), analysis::panel::head(table, it, &panel)];
        return [before, analysis::panel::below(table, it, panel, around, news)];
    }
    let tools = tools::row(table, panel.tool.take().map(|tool| tool.lift()), around);
    let goal = panel.goal.take().map(|goal| goal.lift());
    let before = vec![bar(table, around), head::head(table, panel.readout, goal, around)];
    let mut after = vec![strip::strip(table, panel, around), news, tools];
    after.extend(table.is_paused().then(pause_cover));
    [before, after]
}

/// Whether White's status is turned round, for a friend across the table.
pub(crate) fn is_face_to_face(table: &Table, settings: &Settings) -> bool {
    let players =
        table.play().filter(|it| it.game.far().is_none()).and_then(|it| it.game.players());
    players.is_some_and(Players::are_friends) && FACE_TO_FACE.is_on(settings)
}

fn bar(table: &Table, around: Surroundings) -> Html {
    let kind = table.shown().kind();
    let (title, course) = (kind.name, Route::Learn(Some(kind)));
    let back = |action, name| frame::titled(widgets::round(action, icons::BACK, name), title);
    let bar = match around.route {
        Route::Analysis(_, Study::Replay { .. }) | Route::History => {
            frame::bar(&Route::History, words::HISTORY, title)
        }
        Route::Analysis(_, Study::Review) | Route::Board(..) => back(Action::Back, words::PREVIOUS),
        Route::Analysis(..) if matches!(table.mode, Mode::Analyse(_)) => {
            back(Action::Back, words::PREVIOUS)
        }
        Route::Analysis(_, Study::Try(_) | Study::Explore(..)) => {
            back(Action::BackToReview, coaching::words::REVIEW)
        }
        Route::Stage(_, theme, _) => frame::bar(&course, coaching::words::PRACTICE, theme.name),
        Route::Learn(_)
        | Route::Problems(..)
        | Route::Practice
        | Route::Lesson(_)
        | Route::Puzzle(_)
        | Route::ExploredPuzzle(..) => frame::bar(&course, coaching::words::PRACTICE, title),
        Route::Home | Route::Game(..) | Route::Progress(_) => {
            frame::bar(&Route::Home, words::HOME, title)
        }
    };
    let is_audible = SOUND.is_on(around.settings);
    let speaker = if is_audible { icons::SOUND } else { icons::MUTED };
    bar.child(share(table, around))
        .child(
            widgets::round(Action::Mute, speaker, words::SOUND).attr("aria-pressed", &is_audible),
        )
        .child(widgets::round(Action::Open(SheetKind::Help), icons::HELP, words::HOW_TO_PLAY))
        .child(widgets::round(Action::Open(SheetKind::Options), icons::OPTIONS, words::OPTIONS))
}

/// The page has one Share at a time, and the options and a challenge's verdict have their own.
fn share(table: &Table, around: Surroundings) -> Html {
    let is_verdict =
        table.play().is_some_and(|it| it.game.start().daily().is_some() && !it.game.is_playing());
    let has_a_link = table.subject().is_some() || matches!(around.route, Route::Problems(..));
    if around.has_options_open || is_verdict || !has_a_link {
        return el("span");
    }
    widgets::round(Action::Transfer(TransferAction::Share), icons::SHARE, words::SHARE)
}

fn pause_cover() -> Html {
    let resume = widgets::primary(Action::Table(Command::Resume), icons::PLAY, words::RESUME);
    el("div.pause-cover").child(el("p").text(&words::PAUSED)).child(resume)
}
