//! The controls for a game's terms: sides, handicap, clock and opening.

use crate::games::duel::opening::OpeningKind;
use crate::games::duel::players::{MOST_HANDICAP, Players, starting_side};
use crate::games::duel::{self, clock, sides};
use crate::games::kind::Duel;
use crate::screens::action::{Action, Html, MatchAction};
use crate::ui::node::el;
use crate::ui::widgets::{self, NumberField, captioned};
use crate::ui::words;
use hanpan_play::TimeControl;
use hanpan_rules::Color;

pub(super) fn change_to(players: Players) -> Action {
    Action::Match(MatchAction::Players(players))
}

pub(super) fn choice(wanted: Players, present: Players) -> Html {
    widgets::choice(change_to(wanted), wanted == present)
}

pub(in crate::screens) fn piece(color: Color) -> Html {
    el("span.piece small").attr("data-side", &color.name())
}

pub(in crate::screens) fn controls(players: Players, duel: &Duel) -> Vec<Html> {
    // An opening is fair only from the standard start, so it and a handicap clear each other.
    let handicap = |handicap| {
        let opening = players.opening.filter(|_| handicap == 0);
        choice(Players { handicap, opening, ..players }, players).text(&handicap)
    };
    let handicaps = |label| widgets::labelled(label, (0..=MOST_HANDICAP).map(handicap).collect());
    let parts = [
        duel.handicap.map(handicaps),
        (players.is_far() && players.handicap > 0).then(|| handicap_taker(players)),
        players.has_side().then(|| own_side(players)),
        Some(clocks(players)),
        Some(custom_clock(players.clock)),
    ];
    let openings = duel.openings.iter().map(|&it| opening(it, players));
    parts.into_iter().flatten().chain(openings).collect()
}

fn handicap_taker(players: Players) -> Html {
    let takers =
        [(false, words::YOU), (true, duel::words::THE_OTHER)].map(|(gives_handicap, name)| {
            choice(Players { gives_handicap, ..players }, players).text(&name)
        });
    widgets::labelled(words::HANDICAP_FOR, takers.into())
}

fn own_side(players: Players) -> Html {
    let side = |side| {
        let choice = choice(Players { side, ..players }, players);
        match players.choose_colors() {
            true => choice.text(&starting_side(Players { side, ..players })),
            false => captioned(choice, piece(side), &sides::name(side)),
        }
    };
    let whose = if players.are_friends() { words::HANDICAP_FOR } else { words::YOU_PLAY };
    widgets::labelled(whose, Color::BOTH.map(side).into())
}

fn clocks(players: Players) -> Html {
    let custom = players.clock.filter(|&chosen| clock::presets().all(|it| it != chosen));
    let timed = |it| {
        choice(Players { clock: Some(it), ..players }, players)
            .child(el("span").text(&clock::length(it)))
            .child(el("small").text(&clock::increment(it)))
    };
    let off = choice(Players { clock: None, ..players }, players).text(&duel::words::NO_CLOCK);
    let choices = [off].into_iter().chain(clock::presets().chain(custom).map(timed));
    el("div.clocks").child(widgets::labelled(duel::words::CLOCK, choices.collect()))
}

fn custom_clock(chosen: Option<TimeControl>) -> Html {
    let (minutes, increment) =
        chosen.map_or((10, 5), |it| (it.seconds().div_ceil(60), it.increment()));
    let fields = [
        NumberField {
            name: "minutes",
            label: duel::words::MINUTES_A_SIDE,
            value: minutes as usize,
            range: 1..=*TimeControl::SECONDS.end() as usize / 60,
        },
        NumberField {
            name: "increment",
            label: duel::words::SECONDS_A_MOVE,
            value: increment as usize,
            range: 0..=*TimeControl::INCREMENTS.end() as usize,
        },
    ];
    let (action, title) = (Action::Match(MatchAction::CustomClock), duel::words::OTHER_TIME);
    el("details.other-time")
        .child(el("summary").text(&title))
        .child(widgets::numbers(action, title, &fields, duel::words::SET).flag("data-live", true))
}

fn opening(opening: OpeningKind, players: Players) -> Html {
    let is_on = players.opening == Some(opening);
    let toggled = Players { opening: (!is_on).then_some(opening), handicap: 0, ..players };
    el("div.term")
        .child(widgets::toggle(change_to(toggled), opening.name(), is_on))
        .child(el("small").text(&opening.meaning()))
}
