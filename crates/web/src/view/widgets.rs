//! The controls that screens and games are made of.

use super::{Icon, Node, el};
use crate::game::Kind;
use crate::params::Params;
use crate::route::Page;
use crate::settings::{Settings, Switch};
use crate::text::Phrase;
use crate::words;
use hanpan_rules::Size;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// A button from a selector such as `button.tool`.
pub(crate) fn button(selector: &'static str, action: &str) -> Node {
    el(selector).attr("type", &"button").attr("data-action", &action)
}

fn captioned(button: Node, icon: Icon, caption: &dyn Display) -> Node {
    button.child(icon.node()).child(el("span").text(caption))
}

/// An icon alone. Its name is for screen readers and tooltips.
pub(crate) fn named_icon(node: Node, icon: Icon, name: Phrase) -> Node {
    node.attr("aria-label", &name).attr("title", &name).child(icon.node())
}

pub(crate) fn round(action: &str, icon: Icon, name: Phrase) -> Node {
    named_icon(button("button.round", action), icon, name)
}

/// One of the large buttons. It keeps the focus when it has nothing to do, as `disabled` would not.
pub(crate) fn tool(action: &str, icon: Icon, caption: Phrase, enabled: bool) -> Node {
    captioned(button("button.tool", action).flag("aria-disabled", !enabled), icon, &caption)
}

pub(crate) fn primary(action: &str, icon: Icon, caption: Phrase) -> Node {
    captioned(button("button.primary", action), icon, &caption)
}

pub(crate) fn secondary(action: &str, icon: Icon, caption: Phrase) -> Node {
    captioned(button("button.secondary", action), icon, &caption)
}

/// Lengthens a list.
pub(crate) fn more() -> Node {
    button("button.secondary", "more").text(&words::MORE)
}

/// The top of a page: the way back, and its title.
pub(crate) fn bar(back: Page, back_name: Phrase, title: Phrase) -> Node {
    let link = el("a.round").attr("href", &back.hash());
    titled(named_icon(link, super::icons::BACK, back_name), title)
}

pub(crate) fn titled(back: Node, title: Phrase) -> Node {
    el("header.bar").child(back).child(el("h1").attr("tabindex", &-1).text(&title))
}

/// The start of imported notes, on one line.
pub(crate) fn summary(notes: &str) -> Node {
    let start = notes.chars().take(200).map(|c| if c == '\n' { '\u{2003}' } else { c });
    el("small.summary").text(&start.collect::<String>())
}

pub(crate) fn row(children: Vec<Node>) -> Node {
    el("div.row").children(children)
}

/// Buttons of which one is chosen.
pub(crate) fn group(name: Phrase, choices: Vec<Node>) -> Node {
    el("div.group").attr("role", &"group").attr("aria-label", &name).children(choices)
}

pub(crate) fn choice(action: &str, value: &dyn Display, chosen: bool) -> Node {
    button("button.choice", action).attr("data-value", value).attr("aria-pressed", &chosen)
}

/// A choice that starts the game that `params` describe.
pub(crate) fn start(params: &Params, icon: Icon, caption: &str, chosen: bool) -> Node {
    captioned(choice("start", params, chosen), icon, &caption)
}

/// A game's own control. The game hears of a choice as `Input::Tool`.
pub(crate) fn tool_choice(name: Phrase, tools: &[(Icon, Phrase)], chosen: usize) -> Node {
    let tool = |(index, (icon, caption)): (usize, &(Icon, Phrase))| {
        captioned(choice("tool", &index, index == chosen), *icon, caption)
    };
    group(name, tools.iter().enumerate().map(tool).collect())
}

pub(crate) fn switch(switch: &Switch, settings: &Settings) -> Node {
    let on = switch.is_on(settings);
    toggle("set", &switch.assignment(!on), switch.label, on)
}

/// A switch whose `value` is what pressing it asks for.
pub(crate) fn toggle(action: &str, value: &dyn Display, label: Phrase, on: bool) -> Node {
    let button = button("button.switch", action).attr("data-value", value);
    button.attr("role", &"switch").attr("aria-checked", &on).text(&label)
}

pub(crate) fn labelled(name: Phrase, choices: Vec<Node>) -> Node {
    el("div.labelled").child(el("span").text(&name)).child(group(name, choices))
}

pub(crate) fn size_name(size: Size) -> String {
    format!("{}×{}", size.width, size.height)
}

/// A field of a custom board. Fields with one name join into one parameter, as in `size=9x9`.
pub(crate) struct NumberField {
    pub name: &'static str,
    pub label: Phrase,
    pub value: usize,
    pub range: RangeInclusive<usize>,
}

/// A form that starts a game from the parameters `fixed` and its fields.
pub(crate) fn custom_board(fixed: &str, fields: &[NumberField]) -> Node {
    numbers(words::CUSTOM, fields, words::START).attr("data-value", &fixed)
}

/// A form of whole numbers.
pub(crate) fn numbers(label: Phrase, fields: &[NumberField], submit: Phrase) -> Node {
    let field = |field: &NumberField| {
        let input = el("input")
            .attr("type", &"number")
            .attr("inputmode", &"numeric")
            .attr("name", &field.name)
            .attr("aria-label", &field.label)
            .attr("min", field.range.start())
            .attr("max", field.range.end())
            .attr("value", &field.value);
        el("label").child(el("span").text(&field.label)).child(input)
    };
    // The browser's own complaints would be in its language, not the player's.
    el("form.custom")
        .flag("novalidate", true)
        .attr("aria-label", &label)
        .children(fields.iter().map(field).collect())
        .child(el("button.primary").text(&submit))
}

/// A canvas for a game's cover, or for a step of its lesson.
pub(crate) fn figure(kind: &Kind, step: Option<usize>) -> Node {
    let canvas = el("canvas.figure").flag("aria-hidden", true).attr("data-figure", &kind.id);
    step.into_iter().fold(canvas, |canvas, step| canvas.attr("data-step", &step))
}

/// A message that stays until it is closed.
pub(crate) fn notice(index: usize, message: &str) -> Node {
    let close = round("dismiss", super::icons::CLOSE, words::CLOSE).attr("data-value", &index);
    el("div.notice").attr("role", &"alert").child(el("p").text(&message)).child(close)
}
