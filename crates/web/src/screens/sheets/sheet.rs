use super::{help, ladder, openings, options, problems, questions, transfer};
use crate::games::exchange::{Doubt, Export};
use crate::games::far::words as far_words;
use crate::games::kind::Kind;
use crate::games::params::Params;
use crate::games::{analysis, learning};
use crate::modes::analysis::mode::Analysis;
use crate::modes::mode::Mode;
use crate::modes::table::Table;
use crate::screens::action::{Action, Html};
use crate::screens::far;
use crate::screens::far::sheets::LinkKind;
use crate::screens::home::Offers;
use crate::screens::surroundings::Surroundings;
use crate::screens::table::analysis::tools;
use crate::screens::table::players;
use crate::ui::node::el;
use crate::ui::{icons, widgets, words};
use hanpan_play::MatchId;
use hanpan_rules::record::Note;
use std::fmt::Display;
use std::rc::Rc;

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
    /// The terms of an invitation that is yet to be made.
    Invite(&'static Kind, Params),
    /// The far game's link, while its other seat is free, and afterwards.
    Invitation,
    FarLink,
    Join,
    Reactions,
    DeleteFar(MatchId),
    /// Easier, harder, or one theme.
    Problems,
    Openings,
    /// These two are about the analysis board's current move.
    Move,
    Comment,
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
        file: Rc<GameFile>,
        shown: usize,
    },
    /// What one game of a file leaves unsaid.
    Doubt {
        file: Rc<GameFile>,
        index: usize,
        doubt: Doubt,
    },
}

/// A file that the engine has recognised.
pub(crate) struct GameFile {
    pub kind: &'static Kind,
    pub bytes: Vec<u8>,
    /// The names and comments of each game in it.
    pub games: Vec<Vec<Note>>,
    /// How many more it has that cannot be read.
    pub skipped: usize,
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
    let is_analysis = table.is_some_and(|table| matches!(table.mode, Mode::Analyse(_)));
    let (game, settings) = (table.map(Table::shown), around.settings);
    let on_analysis = |body: fn(&Analysis) -> Vec<Html>| match table.map(|table| &table.mode) {
        Some(Mode::Analyse(analysis)) => body(analysis),
        _ => Vec::new(),
    };
    let far_link = |kind| {
        let senders = |link: &str| transfer::senders(link, words::COPY_LINK, around.can_share);
        around.far.map(|status| far::sheets::link(kind, status, senders)).unwrap_or_default()
    };
    let (title, body) = match sheet {
        Sheet::Options => (words::OPTIONS, options::body(table, around, offers)),
        Sheet::Help => {
            (words::HOW_TO_PLAY, game.map(|game| help::body(game, is_analysis)).unwrap_or_default())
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
        Sheet::Invite(kind, terms) => {
            (far_words::PLAY_FAR, far::sheets::invite(kind, terms, around))
        }
        Sheet::Invitation => (far_words::INVITATION, far_link(LinkKind::Invitation)),
        Sheet::FarLink => (far_words::GAME_LINK, far_link(LinkKind::Game)),
        Sheet::Join => {
            game.map_or((far_words::INVITED, Vec::new()), |it| far::sheets::join(it, around))
        }
        Sheet::DeleteFar(id) => (far_words::ASK_DELETE, questions::delete_far(id)),
        Sheet::Reactions => (far_words::REACT, far::reactions::sheet()),
        Sheet::Problems => (learning::words::PROBLEMS, problems::body(around)),
        Sheet::Openings => {
            let game = table.and_then(Table::subject);
            (
                analysis::words::OPENINGS,
                game.and_then(|it| openings::body(it, settings)).unwrap_or_default(),
            )
        }
        Sheet::Move => (analysis::words::ANALYSIS, on_analysis(tools::sheet)),
        Sheet::Comment => (analysis::words::COMMENT, on_analysis(tools::comment_sheet)),
        Sheet::Share { link, can_send, exports } => (
            words::SHARE,
            transfer::share(link, *can_send, exports, table.and_then(Table::subject)),
        ),
        Sheet::Result { result, can_send } => (words::SHARE, transfer::result(result, *can_send)),
        Sheet::Backup { json, can_send } => {
            (words::EXPORT_ALL, transfer::backup(json.is_some(), *can_send))
        }
        Sheet::Import => (words::IMPORT, transfer::import()),
        Sheet::Choose { file, shown } => {
            (words::CHOOSE_GAME, transfer::choose(&file.games, file.skipped, *shown))
        }
        Sheet::Doubt { doubt, .. } => (doubt.question, transfer::doubt(doubt)),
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
