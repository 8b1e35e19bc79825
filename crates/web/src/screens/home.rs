//! The first screen: a card for each game.

use super::action::{Action, Html, SheetKind, TransferAction};
use super::route::{ProgressView, Route};
use super::surroundings::Surroundings;
use super::{far, frame, medals, progress};
use crate::games::GAMES;
use crate::games::coaching::words as coach;
use crate::games::daily::Challenge;
use crate::games::day::Day;
use crate::games::far::status::Transit;
use crate::games::kind::Kind;
use crate::games::matches::Match;
use crate::games::params::Params;
use crate::games::progress::career::Progress;
use crate::games::progress::ledger::Attempt;
use crate::ui::icons::{self, Icon};
use crate::ui::node::el;
use crate::ui::{widgets, words};

#[derive(Default)]
pub(crate) struct Home {
    /// The games that have a match to go on with.
    pub in_progress: Vec<&'static Kind>,
    /// The far games that are followed.
    pub far: Vec<Match>,
    pub today: Day,
    /// The game of each puzzle that is due.
    pub puzzles_due: Vec<&'static Kind>,
    pub tip: Option<Tip>,
}

/// How to keep one's games.
#[derive(Clone, Copy)]
pub(crate) enum Tip {
    Install,
    /// The installed app will have storage of its own.
    ExportAndInstall,
    /// This is such an app, and it is still empty.
    BringGames,
}

/// What the browser has to offer.
#[derive(Clone, Copy, Default)]
pub(crate) struct Offers {
    pub update: bool,
    /// Whether it can install the site at the press of a button.
    pub install: bool,
}

pub(crate) fn page(
    home: &Home,
    around: Surroundings,
    transits: &[Transit],
    offers: Offers,
    news: Html,
) -> Vec<Html> {
    let progress = around.progress;
    let title = el("div.brand")
        .child(el("h1").attr("tabindex", &-1).text(&words::TITLE))
        .child(el("p").text(&words::MOTTO));
    let history = el("a.round").attr("href", &Route::History.hash());
    let masthead = el("header.masthead")
        .child(title)
        .child(widgets::named_icon(history, icons::HISTORY, words::HISTORY))
        .child(widgets::round(Action::Open(SheetKind::Options), icons::OPTIONS, words::OPTIONS));
    let cards = GAMES.iter().map(|kind| {
        let medals = progress.and_then(|it| medals::earned(it.career(kind)));
        card(kind, home.in_progress.contains(kind), medals)
    });
    vec![
        masthead,
        news,
        el("div.shelf")
            .child(el("div.cards").children(cards.collect()))
            .child(ways(home, progress)),
        el("div.footnote")
            .maybe(far::home::list(&home.far, transits, around.now))
            .maybe(offer(home, offers)),
    ]
}

/// Today, Learn and Progress.
fn ways(home: &Home, progress: Option<&Progress>) -> Html {
    let way = |route: Route, icon: Icon, name| {
        widgets::captioned(el("a.way").attr("href", &route.hash()), icon.node(), name)
    };
    let due = (!home.puzzles_due.is_empty()).then(|| el("em").text(&home.puzzles_due.len()));
    let learn = Route::Learn(home.puzzles_due.first().copied());
    el("nav.ways")
        .child(today(home, progress))
        .child(way(learn, icons::LESSON, &coach::PRACTICE).maybe(due))
        .child(way(
            Route::Progress(ProgressView::default()),
            icons::MEDAL,
            &progress::words::PROGRESS,
        ))
}

fn today(home: &Home, progress: Option<&Progress>) -> Html {
    let grade = coach::GRADE.with(&[&Challenge::main(home.today).difficulty()]);
    let label =
        el("p").child(el("strong").text(&coach::TODAY)).text(&" ").child(el("span").text(&grade));
    let challenge = |kind: &&'static Kind| {
        let is_solved = |is_easy| {
            let challenge = Challenge { day: home.today, is_easy };
            let attempt = progress.and_then(|it| it.career(kind).dailies.get(&challenge));
            matches!(attempt, Some(Attempt::SolvedAlone | Attempt::SolvedWithHelp))
        };
        let (name, tick) = match (is_solved(false), is_solved(true)) {
            (true, _) => (coach::DAILY_DONE, Some(el("em"))),
            (false, true) => (coach::EASY_DONE, Some(el("em.easy"))),
            (false, false) => (coach::DAILY_OF, None),
        };
        let name = name.with(&[&kind.name]);
        el("a")
            .attr("href", &Route::Game(kind, Params::default().with("daily", &"today")).hash())
            .attr("aria-label", &name)
            .attr("title", &name)
            .child(frame::figure(kind, None))
            .maybe(tick.map(|tick| tick.child(icons::CHECK.node())))
    };
    el("div.today")
        .child(label)
        .children(GAMES.iter().filter(|kind| kind.teaching.is_some()).map(challenge).collect())
}

fn offer(home: &Home, offers: Offers) -> Option<Html> {
    let tip = |tip| {
        let (text, action, caption) = match tip {
            Tip::Install => {
                (words::INSTALL_HINT, offers.install.then_some(Action::Install), words::INSTALL)
            }
            Tip::ExportAndInstall => {
                let export = Action::Transfer(TransferAction::Backup);
                (words::INSTALL_APART_HINT, Some(export), words::EXPORT)
            }
            Tip::BringGames => {
                (words::BRING_GAMES_HINT, Some(Action::Open(SheetKind::Import)), words::IMPORT)
            }
        };
        let button = action.map(|it| widgets::button("button.secondary", it).text(&caption));
        el("div.offer").child(el("p").text(&text)).maybe(button)
    };
    offers.update.then(frame::update_offer).or(home.tip.map(tip))
}

fn card(kind: &'static Kind, is_in_progress: bool, medals: Option<Html>) -> Html {
    let line = match is_in_progress {
        true => el("span.continue").child(icons::PLAY.node()).text(&words::CONTINUE),
        false => el("span").text(&kind.tagline),
    };
    el("a.card")
        .attr("href", &Route::game(kind).hash())
        .child(frame::figure(kind, None))
        .child(el("strong").text(&kind.name))
        .child(line)
        .maybe(medals)
}
