//! A month of one game's daily challenges. Any day up to today can be played.

use super::{parts, words};
use crate::games::coaching;
use crate::games::daily::Challenge;
use crate::games::day::Day;
use crate::games::progress::career::Career;
use crate::games::progress::ledger::Attempt;
use crate::screens::action::{Action, Html};
use crate::screens::route::{ProgressView, Route};
use crate::ui::node::el;
use crate::ui::{icons, widgets};

pub(super) fn section(career: &Career, view: &ProgressView, today: Day) -> Html {
    let first = view.month.unwrap_or(today).min(today).first_of_month();
    let series = [(false, coaching::words::MAIN_ONE), (true, coaching::words::EASY_ONE)].map(
        |(is_easy, name)| {
            widgets::choice(
                Action::Show(ProgressView { is_easy, ..view.clone() }),
                is_easy == view.is_easy,
            )
            .text(&name)
        },
    );
    let weekdays =
        words::WEEKDAYS.text().split('/').map(|name| el("b").flag("aria-hidden", true).text(&name));
    let blanks = (0..first.weekday()).map(|_| el("i"));
    let days =
        first.month().map(|day| cell(career, Challenge { day, is_easy: view.is_easy }, today));
    parts::section(&words::DAILIES)
        .child(widgets::group(words::DAILIES, series.into()))
        .child(month_bar(first, view, today))
        .child(el("div.calendar").children(weekdays.chain(blanks).chain(days).collect()))
}

fn month_bar(first: Day, view: &ProgressView, today: Day) -> Html {
    let turn = |to: Option<Day>, icon, name| {
        let month = Some(to.unwrap_or(first).first_of_month());
        widgets::round(Action::Show(ProgressView { month, ..view.clone() }), icon, name)
            .flag("aria-disabled", to.is_none())
    };
    let next = first.month().last().map(|last| Day(last.0 + 1)).filter(|&next| next <= today);
    let month =
        words::MONTHS.text().split('/').nth(first.date().month() as usize - 1).unwrap_or("");
    el("div.month")
        .child(turn(first.0.checked_sub(1).map(Day), icons::BACK, words::EARLIER_MONTH))
        .child(
            el("h3")
                .attr("aria-live", &"polite")
                .text(&words::MONTH_OF_YEAR.with(&[&month, &first.date().year()])),
        )
        .child(turn(next, icons::NEXT, words::LATER_MONTH))
}

fn cell(career: &Career, challenge: Challenge, today: Day) -> Html {
    let number = challenge.day.date().day();
    if challenge.day > today {
        return el("span").text(&number);
    }
    let (state, state_name, icon) = match career.dailies.get(&challenge) {
        None => ("open", challenge.difficulty(), None),
        Some(Attempt::Begun) => ("begun", words::BEGUN, None),
        Some(Attempt::SolvedWithHelp) => ("helped", words::SOLVED_WITH_HELP, Some(icons::CHECK)),
        Some(Attempt::SolvedAlone) => ("solved", words::SOLVED, Some(icons::STAR)),
    };
    let label = format!("{}: {state_name}", challenge.day);
    el("a")
        .attr("href", &Route::Game(career.kind, challenge.params()).hash())
        .attr("aria-label", &label)
        .attr("title", &label)
        .attr("data-day", &state)
        .flag("aria-current", challenge.day == today)
        .text(&number)
        .maybe(icon.map(icons::Icon::node))
}
