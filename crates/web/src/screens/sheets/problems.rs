//! Which problems come next.

use crate::games::learning::studies::{DIFFICULTY, Difficulty};
use crate::games::learning::theme::Theme;
use crate::games::learning::words;
use crate::screens::action::{Action, Html, LearnAction};
use crate::screens::route::Route;
use crate::screens::surroundings::Surroundings;
use crate::ui::node::el;
use crate::ui::widgets;

pub(super) fn body(around: Surroundings) -> Vec<Html> {
    let Route::Problems(kind, stream) = around.route else { return Vec::new() };
    let chosen = DIFFICULTY.get(around.settings).unwrap_or_default();
    let difficulty = |each: Difficulty| {
        let name = match each {
            Difficulty::Easier => words::EASIER,
            Difficulty::Fitting => words::FITTING,
            Difficulty::Harder => words::HARDER,
        };
        widgets::choice(Action::Learn(LearnAction::Difficulty(each)), each == chosen).text(&name)
    };
    let theme = |each: Option<Theme>| {
        widgets::choice(Action::Learn(LearnAction::Theme(each)), each == stream.theme)
            .text(&each.map_or(words::ALL_THEMES, |theme| theme.name))
    };
    let themes = [None].into_iter().chain(kind.themes().into_iter().map(Some));
    vec![
        widgets::group(words::DIFFICULTY, Difficulty::ALL.map(difficulty).into()),
        el("div.themes").child(widgets::group(words::THEME, themes.map(theme).collect())),
        el("p.aside").text(&words::RATINGS_ARE_ESTIMATES),
    ]
}
