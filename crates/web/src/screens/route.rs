//! What the part of the address after `#` asks for.

use crate::games::day::Day;
use crate::games::kind::Kind;
use crate::games::learning::theme::Theme;
use crate::games::link_error::LinkError;
use crate::games::params::Params;
use crate::games::{self, analysis};
use crate::ui::text::Language;
use crate::ui::{format, words};
use hanpan_play::MatchId;

const PLACE: &str = "at";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Route {
    Home,
    /// Without parameters, it is the match in progress.
    Game(&'static Kind, Params),
    History,
    Analysis(MatchId, Study),
    /// The analysis board, with a position that belongs to no match.
    Board(&'static Kind, Params),
    Progress(ProgressView),
    /// Without a game, it is that which was played last.
    Learn(Option<&'static Kind>),
    /// With whether each position that is done was solved at the first try, so that a reload goes on.
    Stage(&'static Kind, Theme, Vec<bool>),
    Problems(&'static Kind, Stream),
    Practice,
    Lesson(&'static Kind),
    Puzzle(String),
    /// A puzzle's position, explored after these moves.
    ExploredPuzzle(String, Vec<String>),
}

/// Which problems are set.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stream {
    pub theme: Option<Theme>,
    /// Of the one on the board. Without it, the next is wanted.
    pub id: Option<String>,
}

/// How a stored match is looked at.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Study {
    Replay {
        plays: bool,
    },
    Review,
    /// The position after so many moves is set as a problem.
    Try(usize),
    /// The position after so many moves is explored, after these of the player's own.
    Explore(usize, Vec<String>),
}

/// Which part of Progress is shown. What is left open is the latest.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ProgressView {
    pub game: Option<&'static Kind>,
    /// The name of one of a solo game's leagues.
    pub board: Option<String>,
    /// The first day of the calendar's month.
    pub month: Option<Day>,
    /// Whether the calendar has the easy challenges.
    pub is_easy: bool,
}

pub(crate) struct Address {
    pub route: Route,
    pub language: Option<Language>,
    /// The moves that lead to the analysis board's current one.
    pub place: Option<Vec<String>>,
    /// What is wrong with it. The route still leads somewhere.
    pub problem: Option<LinkError>,
}

impl Address {
    pub(crate) fn parse(hash: &str) -> Address {
        let hash = hash.trim_start_matches('#');
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let params = Params::parse(query);
        let language = params.read("lang", "en, ko, ja", Language::from_tag);
        let place = params.get(PLACE).map(|moves| moves.split(',').map(str::to_owned).collect());
        let (route, problem) =
            Route::read(path.trim_matches('/'), params.without(&["lang", PLACE]));
        match language {
            Ok(language) => Address { route, language, place, problem },
            Err(unknown) => {
                Address { route, language: None, place, problem: problem.or(Some(unknown)) }
            }
        }
    }
}

impl Route {
    pub(crate) fn game(kind: &'static Kind) -> Route {
        Route::Game(kind, Params::default())
    }

    pub(crate) fn stage(kind: &'static Kind, theme: Theme) -> Route {
        Route::Stage(kind, theme, Vec::new())
    }

    /// Where something is wrong with the address, it is the nearest route, and what is wrong.
    fn read(path: &str, params: Params) -> (Route, Option<LinkError>) {
        let then = params.get("then").map(|moves| moves.split(',').map(str::to_owned).collect());
        let (read, nearest) = match (path, params.get("game")) {
            ("", _) => return (Route::Home, None),
            ("history", None) => return (Route::History, None),
            ("history", Some(id)) => {
                let of = |study| Route::Analysis(MatchId::new(id), study);
                (Study::read(&params, then.unwrap_or_default()).map(of), of(Study::Review))
            }
            ("analysis", _) => {
                let board = |kind| Route::Board(kind, params.clone().without(&["game"]));
                (
                    analysed_game(&params).map(board),
                    Route::Board(games::GAMES[0], Params::default()),
                )
            }
            ("progress", _) => (
                ProgressView::read(&params).map(Route::Progress),
                Route::Progress(ProgressView::default()),
            ),
            ("learn", _) => (
                Route::read_learn(&params),
                Route::Learn(taught_game(&params, "game").ok().flatten()),
            ),
            ("problems", _) => return Route::read_problems(&params),
            ("practice", _) => (Route::read_practice(&params, then), Route::Practice),
            (name, _) => {
                let unknown = || LinkError::new(words::NO_SUCH_PAGE, &[&format::shortened(name)]);
                let game = games::named(name).map(|kind| Route::Game(kind, params.clone()));
                (game.ok_or_else(unknown), Route::Home)
            }
        };
        read.map_or_else(|problem| (nearest, Some(problem)), |route| (route, None))
    }

    fn read_practice(params: &Params, then: Option<Vec<String>>) -> Result<Route, LinkError> {
        Ok(match (taught_game(params, "lesson")?, params.get("puzzle"), then) {
            (Some(kind), ..) => Route::Lesson(kind),
            (None, Some(id), Some(moves)) => Route::ExploredPuzzle(id.to_owned(), moves),
            (None, Some(id), None) => Route::Puzzle(id.to_owned()),
            (None, None, _) => Route::Practice,
        })
    }

    fn read_learn(params: &Params) -> Result<Route, LinkError> {
        let game = taught_game(params, "game")?;
        let kind = game.unwrap_or(games::GAMES[0]);
        let themes = kind.themes();
        let numbered = |text: &str| themes.iter().find(|it| text.parse() == Ok(it.number)).copied();
        let stage = params.read("stage", &format!("1 … {}", themes.len()), numbered)?;
        let bits = |text: &str| text.chars().map(|bit| Some(bit.to_digit(2)? == 1)).collect();
        let results = params.read("done", "101", bits)?.unwrap_or_default();
        Ok(stage.map_or(Route::Learn(game), |theme| Route::Stage(kind, theme, results)))
    }

    fn read_problems(params: &Params) -> (Route, Option<LinkError>) {
        let kind = match taught_game(params, "game") {
            Ok(game) => game.unwrap_or(games::GAMES[0]),
            Err(problem) => return (Route::Learn(None), Some(problem)),
        };
        let id = params.get("id").map(str::to_owned);
        let known = format::join(kind.themes().iter().map(|theme| theme.id), ", ");
        match params.read("theme", &known, |name| kind.teaching?.tutor.theme(name)) {
            Ok(theme) => (Route::Problems(kind, Stream { theme, id }), None),
            Err(problem) => (Route::Problems(kind, Stream { theme: None, id }), Some(problem)),
        }
    }

    pub(crate) fn hash(&self) -> String {
        self.hash_in(None)
    }

    pub(crate) fn hash_in(&self, language: Option<Language>) -> String {
        self.hash_at(None, language)
    }

    /// With the moves that lead to the analysis board's current one.
    pub(crate) fn hash_at(&self, place: Option<&[&String]>, language: Option<Language>) -> String {
        let none = Params::default();
        let (path, params) = match self {
            Route::Home => ("", none),
            Route::Game(kind, params) => (kind.id, params.clone()),
            Route::History => ("history", none),
            Route::Analysis(id, study) => ("history", none.with("game", id).and(&study.params())),
            Route::Board(kind, params) => ("analysis", none.with("game", &kind.id).and(params)),
            Route::Progress(view) => ("progress", view.params()),
            Route::Learn(kind) => ("learn", none.with("game", &kind.map_or("", |kind| kind.id))),
            Route::Stage(kind, theme, results) => {
                let done = format::join(results.iter().map(|&it| u8::from(it)), "");
                (
                    "learn",
                    none.with("game", &kind.id).with("stage", &theme.number).with("done", &done),
                )
            }
            Route::Problems(kind, Stream { theme, id }) => {
                let params =
                    none.with("game", &kind.id).with("theme", &theme.map_or("", |it| it.id));
                ("problems", params.with("id", &id.as_deref().unwrap_or("")))
            }
            Route::Practice => ("practice", none),
            Route::Lesson(kind) => ("practice", none.with("lesson", &kind.id)),
            Route::Puzzle(id) => ("practice", none.with("puzzle", id)),
            Route::ExploredPuzzle(id, moves) => {
                ("practice", none.with("puzzle", id).with("then", &moves.join(",")))
            }
        };
        let place =
            place.map(
                |moves| {
                    if moves.is_empty() { "start".to_owned() } else { format::join(moves, ",") }
                },
            );
        let params = params.with(PLACE, &place.unwrap_or_default());
        let params = params.with("lang", &language.map_or("", Language::tag));
        if params.is_empty() { format!("#/{path}") } else { format!("#/{path}?{params}") }
    }
}

fn analysed_game(params: &Params) -> Result<&'static Kind, LinkError> {
    let analysed = || games::GAMES.iter().copied().filter(|kind| analysis::can_analyse(kind));
    let known = format::join(analysed().map(|kind| kind.id), ", ");
    Ok(params
        .read("game", &known, |id| analysed().find(|it| it.id == id))?
        .unwrap_or(games::GAMES[0]))
}

/// The game that a parameter names, which must have a coach.
fn taught_game(params: &Params, name: &str) -> Result<Option<&'static Kind>, LinkError> {
    let taught = || games::GAMES.iter().copied().filter(|kind| kind.teaching.is_some());
    params.read(name, &format::join(taught().map(|kind| kind.id), ", "), |id| {
        taught().find(|it| it.id == id)
    })
}

impl ProgressView {
    pub(crate) fn of(kind: &'static Kind) -> ProgressView {
        ProgressView { game: Some(kind), ..ProgressView::default() }
    }

    fn read(params: &Params) -> Result<ProgressView, LinkError> {
        let known = format::join(games::GAMES.iter().map(|kind| kind.id), ", ");
        Ok(ProgressView {
            game: params.read("game", &known, games::named)?,
            board: params.get("board").map(str::to_owned),
            month: params.read("month", "2026-12", |month| Day::parse(&format!("{month}-01")))?,
            is_easy: params.flag("easy")?,
        })
    }

    pub(super) fn params(&self) -> Params {
        let month = self.month.map(|first| first.to_string()).unwrap_or_default();
        Params::default()
            .with("game", &self.game.map_or("", |kind| kind.id))
            .with("board", &self.board.as_deref().unwrap_or(""))
            .with("month", &month.strip_suffix("-01").unwrap_or(""))
            .with_flag("easy", self.is_easy)
    }
}

impl Study {
    fn read(params: &Params, then: Vec<String>) -> Result<Study, LinkError> {
        let ply = |name| params.read(name, "0", |ply| ply.parse().ok());
        Ok(match (ply("explore")?, ply("try")?) {
            (Some(ply), _) => Study::Explore(ply, then),
            (None, Some(ply)) => Study::Try(ply),
            (None, None) if params.get("review").is_some() => Study::Review,
            (None, None) => Study::Replay { plays: params.get("play").is_some() },
        })
    }

    fn params(&self) -> Params {
        let none = Params::default();
        match self {
            Study::Replay { plays: false } => none,
            Study::Replay { plays: true } => none.with("play", &1),
            Study::Review => none.with("review", &1),
            Study::Try(ply) => none.with("try", ply),
            Study::Explore(ply, moves) => none.with("explore", ply).with("then", &moves.join(",")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_a_route_a_language_and_decoded_parameters() {
        let address = Address::parse("#/mines/?first=1%2C2&lang=ko");
        assert_eq!(address.route.hash(), "#/mines?first=1,2");
        assert_eq!((address.language, address.problem), (Some(Language::Korean), None));
    }

    #[test]
    fn every_route_is_read_back_from_its_address_whatever_its_id() {
        let (id, moves) = (MatchId::new("a b&game=c#%"), vec!["f5".to_owned(), "d6".to_owned()]);
        let studies = [
            Study::Replay { plays: true },
            Study::Review,
            Study::Try(3),
            Study::Explore(0, moves.clone()),
        ];
        let (board, month) = (Some("size=3x3&given".to_owned()), Day::parse("2026-11-01"));
        let view =
            ProgressView { board, month, is_easy: true, ..ProgressView::of(games::GAMES[3]) };
        let theme = games::GAMES[2].themes()[4];
        let others = [
            Route::Progress(view),
            Route::Lesson(games::GAMES[1]),
            Route::Board(games::GAMES[1], Params::parse("rule=renju&moves=h8")),
            Route::Learn(None),
            Route::Stage(games::GAMES[2], theme, vec![true, false]),
            Route::Problems(
                games::GAMES[2],
                Stream { theme: Some(theme), id: Some(id.to_string()) },
            ),
            Route::ExploredPuzzle("p".into(), moves),
        ];
        for route in
            studies.map(|study| Route::Analysis(id.clone(), study)).into_iter().chain(others)
        {
            assert_eq!(Address::parse(&route.hash()).route, route);
        }
    }

    #[test]
    fn a_bad_address_is_quoted_and_still_leads_somewhere() {
        for (hash, nearest, quoted) in [
            ("#/chess", "#/", "chess"),
            ("#/omok?lang=fr", "#/omok", "fr"),
            ("#/progress?game=go", "#/progress", "go"),
            ("#/learn?game=omok&stage=99", "#/learn?game=omok", "99"),
            ("#/problems?game=slide&theme=corner", "#/problems?game=slide", "corner"),
            ("#/practice?lesson=go", "#/practice", "go"),
        ] {
            let address = Address::parse(hash);
            assert_eq!(address.route.hash(), nearest);
            assert!(address.problem.unwrap().to_string().contains(quoted));
        }
    }
}
