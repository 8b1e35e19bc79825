//! The sheets that make an invitation, hand it over, and accept one.

use crate::games::duel::players::{Players, starting_side, terms_name};
use crate::games::far::status::{FarStatus, RELAYS, Transit};
use crate::games::far::words;
use crate::games::kind::Kind;
use crate::games::matches::{Match, MatchExt};
use crate::games::params::Params;
use crate::screens::action::{Action, FarAction, Html};
use crate::screens::frame;
use crate::screens::surroundings::Surroundings;
use crate::screens::table::terms;
use crate::ui::node::el;
use crate::ui::text::Phrase;
use crate::ui::{self, format, icons, widgets};

fn what_relays_see(relays: &[String]) -> Html {
    let hosts = relays.iter().map(|it| it.split_once("://").map_or(it.as_str(), |(_, host)| host));
    el("div.privacy")
        .child(el("p").text(&words::WHAT_RELAYS_SEE))
        .child(el("small").text(&words::RELAYS_ARE.with(&[&format::join(hosts, ", ")])))
}

/// The first time, going on is also agreeing to use relays, and there is a way to go on without.
fn go_on(caption: Phrase, around: Surroundings) -> Html {
    let begin = |by_relay| Action::Far(FarAction::Begin { by_relay });
    let refuse = || widgets::button("button.secondary", begin(false)).text(&words::LINKS_ONLY);
    el("div.stack far-buttons")
        .child(widgets::primary(begin(true), icons::FAR, caption).flag("autofocus", true))
        .maybe(around.must_ask_about_relays.then(refuse))
}

fn notice(around: Surroundings) -> Option<Html> {
    around.must_ask_about_relays.then(|| what_relays_see(around.relays))
}

fn summary(kind: &Kind, start: &Params) -> Html {
    let players = Players::read(start).ok().map(|it| terms_name(it, starting_side(it)));
    let rule =
        kind.duel.as_ref().and_then(|duel| duel.rule_name).map(|name| name(start).to_string());
    let terms = format::join(players.into_iter().chain(rule), " · ");
    let about = el("p").child(el("strong").text(&kind.name)).child(el("span").text(&terms));
    el("div.far-game").child(frame::figure(kind, None)).child(about)
}

pub(in crate::screens) fn invite(kind: &Kind, params: &Params, around: Surroundings) -> Vec<Html> {
    let controls = Players::read(params).ok().zip(kind.duel.as_ref());
    let controls =
        controls.map(|(players, duel)| terms::controls(players, duel)).unwrap_or_default();
    let has_chosen = !around.must_ask_about_relays;
    let changes = el("details.far-terms")
        .child(el("summary").text(&words::CHANGE_TERMS))
        .child(el("section").children(controls))
        .maybe(relay_switch(around).filter(|_| has_chosen));
    let is_by_link = around.relays.is_empty() || has_chosen && !RELAYS.is_on(around.settings);
    let how = el("p").text(&if is_by_link { words::HOW_BY_LINK } else { words::HOW_IT_GOES });
    let parts = [
        Some(how),
        notice(around),
        Some(summary(kind, params)),
        Some(changes),
        Some(go_on(words::MAKE_INVITATION, around)),
    ];
    parts.into_iter().flatten().collect()
}

/// With its title. A player who has a seat is only asked about relays.
pub(in crate::screens) fn join(game: &Match, around: Surroundings) -> (Phrase, Vec<Html>) {
    let host = Players::read(&game.start_params()).ok();
    let (title, caption, guest) = match game.far() {
        Some(far) if far.key().is_some() => (words::PLAY_FAR, words::CONNECT, None),
        Some(far) if far.has_free_seat() => {
            (words::INVITED, words::JOIN, host.map(Players::for_the_other))
        }
        _ => (words::SEATS_TAKEN, words::WATCH, None),
    };
    let variant = guest.map_or(game.variant(), |it| it.params().and(&game.position().variant()));
    let warning = guest.and_then(|it| it.clock).map(|_| el("p").text(&words::CLOCK_WILL_RUN));
    let parts = [
        Some(summary(game.kind(), &variant)),
        warning,
        notice(around),
        Some(go_on(caption, around)),
    ];
    (title, parts.into_iter().flatten().collect())
}

fn qr_code((size, path): (u32, &str)) -> Html {
    el("svg")
        .attr("viewBox", &format_args!("0 0 {size} {size}"))
        .attr("role", &"img")
        .attr("aria-label", &words::QR_CODE)
        .child(el("path").attr("d", &path))
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::screens) enum LinkKind {
    Invitation,
    Game,
}

/// `senders` makes the buttons that copy and send a text.
pub(in crate::screens) fn link(
    kind: LinkKind,
    status: &FarStatus,
    senders: impl FnOnce(&str) -> Html,
) -> Vec<Html> {
    let Some(link) = &status.link else { return vec![el("p.aside").text(&words::SENDING)] };
    let how = match (kind, status.transit) {
        (LinkKind::Invitation, Transit::ByLink) => words::INVITATION_BY_LINK,
        (LinkKind::Invitation, Transit::NotConnected) => words::INVITATION_CUT_OFF,
        (LinkKind::Invitation, _) => words::INVITATION_HOW,
        (LinkKind::Game, _) => words::LINK_HOW,
    };
    let address = el("input")
        .flag("readonly", true)
        .attr("aria-label", &ui::words::LINK)
        .attr("value", link)
        .attr("data-link", link);
    // The code's place is kept until it comes, so that no button moves.
    let code = el("div.qr")
        .flag("data-wanted", kind == LinkKind::Invitation)
        .maybe(status.qr.map(qr_code));
    vec![code, el("p.far-how").text(&how), el("section").child(address).child(senders(link))]
}

/// For the options.
pub(in crate::screens) fn relay_switch(around: Surroundings) -> Option<Html> {
    let section = el("section").child(widgets::switch(&RELAYS, around.settings));
    (!around.relays.is_empty()).then(|| section.child(what_relays_see(around.relays)))
}
