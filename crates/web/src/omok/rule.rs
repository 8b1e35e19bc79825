//! Choosing a rule, and the words for its fouls.

use super::words;
use crate::duel::Players;
use crate::params::Params;
use crate::text::Phrase;
use crate::view::{Icon, Node, el, widgets};
use hanpan_rules::omok::{FoulKind, Rule};

const BOOK: Icon = Icon("M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14");

const NAMES: [(Phrase, Phrase); 4] = [
    (words::FREESTYLE, words::FREESTYLE_MEANS),
    (words::STANDARD, words::STANDARD_MEANS),
    (words::KOREAN, words::KOREAN_MEANS),
    (words::RENJU, words::RENJU_MEANS),
];

pub(super) fn named(name: &str) -> Option<Rule> {
    Rule::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name))
}

pub(super) fn read(params: &Params) -> Result<Rule, String> {
    Ok(params.read("rule", "freestyle, standard, korean, renju", named)?.unwrap_or_default())
}

/// The default needs no parameter.
pub(super) fn with(params: Params, rule: Rule) -> Params {
    params.with("rule", &if rule == Rule::default() { "" } else { rule.name() })
}

pub(super) fn variant_name(params: &Params) -> String {
    let (name, _) = NAMES[read(params).unwrap_or_default() as usize];
    format!("{} · {name}", crate::duel::variant_name(params))
}

/// Names the rule, and opens the sheet in which it is chosen.
pub(super) fn opener(rule: Rule) -> Node {
    let button = widgets::button("button.choice", "rules").child(BOOK.node());
    widgets::group(crate::words::RULE, vec![button.child(el("span").text(&NAMES[rule as usize].0))])
}

pub(super) fn list(chosen: Rule, players: Players) -> Node {
    let choices = Rule::ALL.map(|rule| {
        let (name, meaning) = NAMES[rule as usize];
        let choice = widgets::choice("start", &with(players.params(), rule), rule == chosen);
        choice.child(el("b").text(&name)).child(el("span").text(&meaning))
    });
    el("div.explained").child(widgets::group(crate::words::RULE, choices.into()))
}

/// A foul's name, and why a tap on it is refused.
pub(super) fn foul_words(kind: FoulKind) -> (Phrase, Phrase) {
    match kind {
        FoulKind::DoubleThree => (words::DOUBLE_THREE, words::IS_DOUBLE_THREE),
        FoulKind::DoubleFour => (words::DOUBLE_FOUR, words::IS_DOUBLE_FOUR),
        FoulKind::Overline => (words::OVERLINE, words::IS_OVERLINE),
    }
}
