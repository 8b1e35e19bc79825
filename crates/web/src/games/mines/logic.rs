//! The grades of logic, as a player reads and chooses them.

use super::rules::Mines;
use super::settings::RANDOM;
use super::{link, words};
use crate::games::panel::{Choice, Control};
use crate::ui::icons::Icon;
use crate::ui::node::el;
use crate::ui::settings::Settings;
use crate::ui::text::Phrase;
use crate::ui::widgets;
use hanpan_protocol::mines::Logic;

const STAIRS: Icon = Icon("M3 20v-5h6v-5h6V5h6v15z");

pub(super) struct Wording {
    pub name: Phrase,
    meaning: Phrase,
    pub not_found: Phrase,
}

pub(super) fn wording(logic: Option<Logic>) -> Wording {
    let (name, meaning, not_found) = match logic {
        None => (words::ANY_LOGIC, words::ANY_LOGIC_MEANS, words::NO_DEAL),
        Some(Logic::One) => (words::LOGIC_1, words::LOGIC_1_MEANS, words::NO_LOGIC_1),
        Some(Logic::Two) => (words::LOGIC_2, words::LOGIC_2_MEANS, words::NO_LOGIC_2),
        Some(Logic::Three) => (words::LOGIC_3, words::LOGIC_3_MEANS, words::NO_LOGIC_3),
    };
    Wording { name, meaning, not_found }
}

/// One button, since four more would not fit beside the sizes on a phone.
pub(super) fn opener(chosen: Option<Logic>) -> Control {
    let caption = if chosen.is_some() { wording(chosen).name } else { words::LOGIC };
    let button = widgets::button("button.choice", Choice::Sheet("logic"));
    widgets::group(words::LOGIC, vec![widgets::captioned(button, STAIRS.node(), &caption)])
        .flag("data-usual", chosen.is_none())
}

pub(super) fn list(mines: &Mines, settings: &Settings) -> Control {
    let choice = |logic: Option<Logic>| {
        let Wording { name, meaning, .. } = wording(logic);
        let is_random = logic.is_none() && RANDOM.is_on(settings);
        let meaning = if is_random { words::ALWAYS_RANDOM } else { meaning };
        let start = link::undealt(mines.board.mode(), mines.board.spec(), logic);
        let choice = widgets::choice(Choice::Start(start), logic == mines.chosen_logic);
        choice.child(el("b").text(&name)).child(el("span").text(&meaning))
    };
    let all = [None].into_iter().chain(Logic::ALL.map(Some));
    el("div.explained").child(widgets::group(words::LOGIC, all.map(choice).collect()))
}
