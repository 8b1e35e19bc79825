//! What the one dialog shows.

use super::{Node, el, home, icons, players, transfer, widgets};
use crate::exchange::{Export, Import};
use crate::game::Kind;
use crate::params::Params;
use crate::settings::{self, Settings};
use crate::table::Table;
use crate::text::{Language, Phrase};
use crate::{keys, words};

pub(crate) enum Sheet {
    Options,
    Help(&'static Kind),
    /// Asks before an unfinished game gives way to this one.
    ChangeBoard(Params),
    Share {
        link: String,
        can_send: bool,
        exports: Vec<Export>,
    },
    /// How a daily challenge went, in words.
    Result {
        result: String,
        can_send: bool,
    },
    Import,
    /// The games of a file, of which the first so many are shown.
    Choose {
        import: Import,
        shown: usize,
    },
    Opponent,
    /// The game's own.
    Game,
}

/// What came of the last thing tried in the sheet.
pub(crate) struct Remark {
    pub text: String,
    pub is_problem: bool,
}

pub(crate) struct Surroundings<'a> {
    pub table: Option<&'a Table>,
    pub settings: &'a Settings,
    pub update_is_ready: bool,
}

pub(crate) fn contents(sheet: &Sheet, remark: Option<&Remark>, around: &Surroundings) -> Vec<Node> {
    let game = around.table.map(|table| &*table.session.game);
    let (title, body) = match sheet {
        Sheet::Options => (words::OPTIONS, options(around)),
        Sheet::Help(kind) => (words::HOW_TO_PLAY, help(kind)),
        Sheet::ChangeBoard(_) => (words::CHANGE_BOARD, change_board()),
        Sheet::Share { link, can_send, exports } => {
            (words::SHARE, transfer::share(link, *can_send, exports))
        }
        Sheet::Result { result, can_send } => (words::SHARE, transfer::result(result, *can_send)),
        Sheet::Import => (words::IMPORT, transfer::import()),
        Sheet::Choose { import, shown } => {
            (words::CHOOSE_GAME, transfer::choose(&import.games, *shown))
        }
        Sheet::Game => {
            let own = game.and_then(|game| game.sheet(around.settings));
            own.map_or((words::OPTIONS, Vec::new()), |(title, body)| (title, vec![body]))
        }
        Sheet::Opponent => {
            let sheet = |table: &Table| {
                Some(players::sheet(
                    game?.players()?,
                    game?.handicap_label(),
                    table.session.kind(),
                    around.settings,
                ))
            };
            (words::OPPONENT, around.table.and_then(sheet).unwrap_or_default())
        }
    };
    let header = el("div.sheet-title")
        .child(el("h2").attr("id", &"sheet-title").text(&title))
        .child(widgets::round("close", icons::CLOSE, words::CLOSE));
    let remark = remark.map(|Remark { text, is_problem }| {
        el("p.remark").flag("data-problem", *is_problem).attr("role", &"alert").text(text)
    });
    let body = el("div.sheet-body").attr("tabindex", &0).children(body);
    vec![el("div.sheet-head").child(header).maybe(remark), body]
}

fn options(&Surroundings { table, settings, update_is_ready }: &Surroundings) -> Vec<Node> {
    let choice = |key: &str, value: &str, current: &str| {
        widgets::choice("set", &format_args!("{key}={value}"), value == current)
    };
    let languages = Language::ALL.map(|language| {
        choice(settings::LANGUAGE, language.tag(), Language::current().tag())
            .attr("lang", &language.tag())
            .text(&language.own_name())
    });
    let theme = settings.0.get(settings::THEME).unwrap_or("auto");
    let themes =
        [("auto", words::THEME_AUTO), ("light", words::THEME_LIGHT), ("dark", words::THEME_DARK)]
            .map(|(value, name)| choice(settings::THEME, value, theme).text(&name));
    let general = el("section")
        .child(widgets::switch(&settings::SOUND, settings))
        .child(widgets::labelled(words::LANGUAGE, languages.into()))
        .child(widgets::labelled(words::THEME, themes.into()));
    let transfers = el("div.tools")
        .maybe(table.map(|_| widgets::tool("share", icons::SHARE, words::SHARE, true)))
        .child(widgets::tool("import", icons::UPLOAD, words::IMPORT, true))
        .child(widgets::tool("history", icons::HISTORY, words::HISTORY, true));
    let notes = table.map(|table| &table.session.record.notes).filter(|notes| !notes.is_empty());
    let in_play = table.filter(|table| table.is_live());
    let parts = [
        update_is_ready.then(home::update_offer),
        Some(transfers),
        in_play.filter(|table| table.session.game.players().is_some()).map(club_tools),
        notes.map(|notes| el("p.notes").attr("tabindex", &0).text(notes)),
        in_play.and_then(|table| Some(table.session.game.sheet(settings)?.1)),
        in_play.map(|table| el("section").children(table.session.game.options(settings))),
        Some(general),
    ];
    parts.into_iter().flatten().collect()
}

fn club_tools(table: &Table) -> Node {
    el("div.tools")
        .child(widgets::tool("opponent", players::COMPUTER, words::OPPONENT, true))
        .child(widgets::tool("edit", players::EDIT, words::EDIT, true))
        .child(widgets::tool("resign", players::RESIGN, words::RESIGN, table.is_playing()))
}

fn help(kind: &Kind) -> Vec<Node> {
    let step = |(index, (_, text)): (usize, &(_, Phrase))| {
        el("li").child(widgets::figure(kind, Some(index))).child(el("p").text(text))
    };
    let key = |(keys, meaning): &(&str, Phrase)| {
        el("div").child(el("dt").text(keys)).child(el("dd").text(meaning))
    };
    let legend = el("dl.keys").children(kind.keys.iter().chain(keys::LEGEND).map(key).collect());
    let lesson = || {
        widgets::primary("lesson", icons::LESSON, crate::coach::words::LESSONS)
            .attr("data-value", &kind.id)
    };
    vec![
        el("section").maybe(kind.coaching.map(|_| lesson())),
        el("ol.lesson").children(kind.how_to_play.iter().enumerate().map(step).collect()),
        el("details").child(el("summary").text(&words::KEYS)).child(legend),
    ]
}

fn change_board() -> Vec<Node> {
    let answers = vec![
        widgets::button("button.secondary", "close").text(&words::KEEP_PLAYING),
        widgets::button("button.primary", "change-board").text(&words::CHANGE),
    ];
    vec![el("p").text(&words::CHANGE_BOARD_WHY), widgets::row(answers)]
}
