use super::{help, ladder, options, problems, questions, transfer};
use crate::games::exchange::Export;
use crate::games::kind::Kind;
use crate::games::learning;
use crate::games::matches::MatchExt;
use crate::games::params::Params;
use crate::modes::table::Table;
use crate::screens::action::{Action, Html};
use crate::screens::home::Offers;
use crate::screens::surroundings::Surroundings;
use crate::screens::table::players;
use crate::ui::node::el;
use crate::ui::{icons, widgets, words};
use hanpan_rules::record::Note;
use std::fmt::Display;

pub(crate) enum Sheet {
    Options,
    Help,
    Opponent,
    /// A solo game's ladder.
    Medals,
    /// The game's own.
    Game,
    /// Asks before an unfinished match gives way to this one.
    ChangeBoard(Params),
    Resign,
    /// Easier, harder, or one theme.
    Problems,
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
    /// Everything that is stored, once it has been gathered.
    Backup {
        json: Option<String>,
        can_send: bool,
    },
    Import,
    /// The games of a file, of which the first so many are shown.
    Choose {
        file: GameFile,
        shown: usize,
    },
}

/// A file that the engine has recognised.
pub(crate) struct GameFile {
    pub kind: &'static Kind,
    pub bytes: Vec<u8>,
    /// The names and comments of each game in it.
    pub games: Vec<Vec<Note>>,
}

/// What came of the last thing tried in the sheet.
pub(crate) struct Remark {
    pub text: String,
    pub is_problem: bool,
    pub undo: Option<Action>,
}

impl Remark {
    pub(crate) fn news(text: impl Display) -> Remark {
        Remark { text: text.to_string(), is_problem: false, undo: None }
    }
}

pub(crate) fn contents(
    sheet: &Sheet,
    remark: Option<&Remark>,
    table: Option<&Table>,
    around: Surroundings,
    offers: Offers,
) -> Vec<Html> {
    let (game, settings) = (table.map(Table::shown), around.settings);
    let (title, body) = match sheet {
        Sheet::Options => (words::OPTIONS, options::body(table, around, offers)),
        Sheet::Help => {
            (words::HOW_TO_PLAY, game.map(|game| help::body(game.kind())).unwrap_or_default())
        }
        Sheet::Opponent => (
            words::OPPONENT,
            game.and_then(|game| players::sheet(game, around)).unwrap_or_default(),
        ),
        Sheet::Medals => {
            (words::MEDALS, game.map(|game| ladder::body(game, around)).unwrap_or_default())
        }
        Sheet::Game => match game.and_then(|game| game.position().sheet(settings)) {
            Some((title, body)) => (title, vec![body.lift()]),
            None => (words::OPTIONS, Vec::new()),
        },
        Sheet::ChangeBoard(_) => (words::CHANGE_BOARD, questions::change_board()),
        Sheet::Resign => game.map_or((words::RESIGN, Vec::new()), questions::resign),
        Sheet::Problems => (learning::words::PROBLEMS, problems::body(around)),
        Sheet::Share { link, can_send, exports } => {
            (words::SHARE, transfer::share(link, *can_send, exports))
        }
        Sheet::Result { result, can_send } => (words::SHARE, transfer::result(result, *can_send)),
        Sheet::Backup { json, can_send } => {
            (words::EXPORT_ALL, transfer::backup(json.is_some(), *can_send))
        }
        Sheet::Import => (words::IMPORT, transfer::import()),
        Sheet::Choose { file, shown } => {
            (words::CHOOSE_GAME, transfer::choose(&file.games, *shown))
        }
    };
    let header = el("div.sheet-title")
        .child(el("h2").attr("id", &"sheet-title").text(&title))
        .child(widgets::round(Action::Close, icons::CLOSE, words::CLOSE));
    let remark = remark.map(|Remark { text, is_problem, undo }| {
        let undo = undo.clone().map(|it| widgets::button("button", it).text(&words::UNDELETE));
        let text = el("p").attr("role", &"alert").text(text);
        el("div.remark").flag("data-problem", *is_problem).child(text).maybe(undo)
    });
    let body = el("div.sheet-body").attr("tabindex", &0).children(body);
    vec![el("div.sheet-head").child(header).maybe(remark), body]
}
