//! What the part of the address after `#` asks for.

use crate::game::Kind;
use crate::params::{self, Params};
use crate::text::Language;
use crate::words;

#[derive(Clone, Copy)]
pub(crate) enum Page {
    Home,
    Game(&'static Kind),
    /// The list of saved games, or with `game` the replay of one.
    History,
    /// Lessons and puzzles, or with `lesson` or `puzzle` one of them.
    Practice,
}

pub(crate) struct Route {
    pub page: Page,
    /// All but `lang`.
    pub params: Params,
    pub language: Option<Language>,
    /// What is wrong with the address. The rest of the route is still usable.
    problem: Option<Problem>,
}

enum Problem {
    NoSuchPage(String),
    NoSuchLanguage(String),
}

impl Route {
    pub(crate) fn parse(hash: &str) -> Route {
        let hash = hash.trim_start_matches('#');
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let mut params = Params::parse(query);
        let language = params.get("lang").and_then(Language::from_tag);
        let unknown = params.get("lang").filter(|_| language.is_none());
        let mut problem = unknown.map(|tag| Problem::NoSuchLanguage(tag.to_owned()));
        params.remove("lang");
        let page = match path.trim_matches('/') {
            "" => Page::Home,
            "history" => Page::History,
            "practice" => Page::Practice,
            name => Kind::named(name).map(Page::Game).unwrap_or_else(|| {
                problem = Some(Problem::NoSuchPage(params::shortened(name)));
                Page::Home
            }),
        };
        Route { page, params, language, problem }
    }

    /// Worded on request, since the route itself may change the language.
    pub(crate) fn problem(&self) -> Option<String> {
        self.problem.as_ref().map(|problem| match problem {
            Problem::NoSuchPage(name) => words::NO_SUCH_PAGE.with(&[name]),
            Problem::NoSuchLanguage(tag) => params::bad_value("lang", tag, "en, ko, ja"),
        })
    }
}

impl Page {
    /// The bare address of the page.
    pub(crate) fn hash(self) -> String {
        match self {
            Page::Home => "#/".to_owned(),
            Page::Game(kind) => format!("#/{}", kind.id),
            Page::History => "#/history".to_owned(),
            Page::Practice => "#/practice".to_owned(),
        }
    }

    pub(crate) fn address(self, params: &Params) -> String {
        if params.is_empty() { self.hash() } else { format!("{}?{params}", self.hash()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_has_a_page_a_language_and_decoded_parameters() {
        let route = Route::parse("#/mines/?first=1%2C2&lang=ko");
        assert_eq!(route.page.hash(), "#/mines");
        assert_eq!(route.language, Some(Language::Korean));
        assert_eq!((route.params.to_string().as_str(), route.problem()), ("first=1,2", None));
    }

    #[test]
    fn a_bad_address_is_quoted_and_still_leads_somewhere() {
        let route = Route::parse("#/chess");
        assert_eq!(route.page.hash(), "#/");
        assert!(route.problem().unwrap().contains("chess"));
        assert!(Route::parse("#/omok?lang=fr").problem().unwrap().contains("fr"));
    }
}
