//! What the one dialog shows.

use super::{Node, el, icons, widgets};
use crate::game::{Game, Kind};
use crate::params::Params;
use crate::settings::{self, Settings};
use crate::text::{Language, Phrase};
use crate::{keys, words};

pub(crate) enum Sheet {
    Options,
    Help(&'static Kind),
    /// Asks before an unfinished game gives way to this one.
    ChangeBoard(Params),
}

/// `problem` is what went wrong with the last thing tried in the sheet.
pub(crate) fn contents(
    sheet: &Sheet,
    game: Option<&dyn Game>,
    problem: Option<&str>,
    settings: &Settings,
) -> Vec<Node> {
    let (title, body) = match sheet {
        Sheet::Options => (words::OPTIONS, options(game, settings)),
        Sheet::Help(kind) => (words::HOW_TO_PLAY, help(kind)),
        Sheet::ChangeBoard(_) => (words::CHANGE_BOARD, change_board()),
    };
    let header = el("div.sheet-title")
        .child(el("h2").attr("id", &"sheet-title").text(&title))
        .child(widgets::round("close", icons::CLOSE, words::CLOSE));
    let problem = problem.map(|text| el("p.problem").attr("role", &"alert").text(&text));
    let body = el("div.sheet-body").attr("tabindex", &0).children(body);
    vec![el("div.sheet-head").child(header).maybe(problem), body]
}

fn options(game: Option<&dyn Game>, settings: &Settings) -> Vec<Node> {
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
        .child(labelled(words::LANGUAGE, languages.into()))
        .child(labelled(words::THEME, themes.into()));
    let own = game.map(|game| el("section").children(game.options(settings)));
    own.into_iter().chain([general]).collect()
}

fn labelled(name: Phrase, choices: Vec<Node>) -> Node {
    el("div.labelled").child(el("span").text(&name)).child(widgets::group(name, choices))
}

fn help(kind: &Kind) -> Vec<Node> {
    let step = |(index, (_, text)): (usize, &(_, Phrase))| {
        el("li").child(widgets::figure(kind, Some(index))).child(el("p").text(text))
    };
    let key = |(keys, meaning): &(&str, Phrase)| {
        el("div").child(el("dt").text(keys)).child(el("dd").text(meaning))
    };
    let legend = el("dl.keys").children(kind.keys.iter().chain(keys::LEGEND).map(key).collect());
    vec![
        el("ol.lesson").children(kind.lesson.iter().enumerate().map(step).collect()),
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
