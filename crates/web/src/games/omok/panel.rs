//! Omok's controls.

use super::opening::guide;
use super::rules::Omok;
use super::settings::{CONFIRM, COORDINATES, FORBIDDEN_MARKS, MOVE_NUMBERS};
use super::{rule, words};
use crate::games::duel::players;
use crate::games::panel::{Choice, Control, Panel, Readout};
use crate::games::params::Params;
use crate::games::traits::Controls;
use crate::games::view::View;
use crate::ui::icons::{self, Icon};
use crate::ui::node::el;
use crate::ui::settings::Settings;
use crate::ui::text::Phrase;
use crate::ui::{self, widgets};
use hanpan_rules::omok::Rule;

const BOOK: Icon = Icon("M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14");

impl Controls for Omok {
    fn panel(&self, view: View) -> Panel {
        let detail = match self.game.foul() {
            Some(foul) => words::BY_FOUL.with(&[&rule::foul_name(foul.kind)]),
            None => ui::words::IN_MOVES.with(&[&self.game.moves().len()]),
        };
        let opener = widgets::button("button.choice", Choice::Sheet("rules"));
        let opener = widgets::captioned(opener, BOOK.node(), &rule::title(self.rule()));
        let confirm = |_| widgets::primary(Choice::Confirm, icons::CHECK, words::PLACE_HERE);
        let opening = self.opening.as_ref().filter(|_| view.is_open);
        let choices = opening.filter(|_| view.is_own_turn).and_then(guide::buttons);
        Panel {
            choices: vec![
                widgets::group(ui::words::RULE, vec![opener])
                    .flag("data-usual", self.rule() == Rule::default()),
            ],
            prompt: choices.or(view.hand.ghost.map(confirm)),
            guide: opening.and_then(|it| guide::of(it, &self.game, view.is_own_turn)),
            is_guided: self.opening.is_some(),
            detail,
            ..Panel::new(Readout::Sides(None))
        }
    }

    fn options(&self, settings: &Settings) -> Vec<Control> {
        let switches = [&COORDINATES, &MOVE_NUMBERS, &FORBIDDEN_MARKS, &CONFIRM];
        switches.map(|switch| widgets::switch(switch, settings)).into()
    }

    fn sheet(&self, _: &Settings) -> Option<(Phrase, Control)> {
        let choices = Rule::ALL.map(|rule| {
            let (name, meaning) = (rule::title(rule), rule::meaning(rule));
            let choice =
                widgets::choice(Choice::Vary("rule", rule.name().to_owned()), rule == self.rule());
            choice.child(el("b").text(&name)).child(el("span").text(&meaning))
        });
        let list = el("div.explained").child(widgets::group(ui::words::RULE, choices.into()));
        Some((ui::words::RULE, list))
    }
}

pub(super) fn variant_name(params: &Params) -> String {
    format!("{} · {}", players::variant_name(params), rule_name(params))
}

pub(super) fn rule_name(params: &Params) -> Phrase {
    rule::title(rule::read(params).unwrap_or_default())
}
