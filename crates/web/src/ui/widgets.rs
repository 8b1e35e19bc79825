//! The controls that screens and games are made of.

use super::icons::Icon;
use super::node::{Named, Node, el};
use super::settings::{Assignment, Setting, Settings, Stored, Switch};
use super::text::Phrase;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// A button from a selector such as `button.tool`.
pub(crate) fn button<A: Named>(selector: &'static str, action: A) -> Node<A> {
    valued(el(selector).attr("type", &"button").attr("data-action", &action.name()), action)
}

fn valued<A: Named>(control: Node<A>, action: A) -> Node<A> {
    match action.value() {
        Some(value) => control.attr("data-value", &value).does(action),
        None => control.does(action),
    }
}

/// A picture with words under it.
pub(crate) fn captioned<A>(button: Node<A>, art: Node<A>, caption: &dyn Display) -> Node<A> {
    button.child(art).child(el("span").text(caption))
}

/// An icon alone. Its name is for screen readers and tooltips.
pub(crate) fn named_icon<A>(node: Node<A>, icon: Icon, name: Phrase) -> Node<A> {
    node.attr("aria-label", &name).attr("title", &name).child(icon.node())
}

pub(crate) fn round<A: Named>(action: A, icon: Icon, name: Phrase) -> Node<A> {
    named_icon(button("button.round", action), icon, name)
}

/// One of the large buttons. It keeps the focus when it has nothing to do, as `disabled` would not.
pub(crate) fn tool<A: Named>(action: A, icon: Icon, caption: Phrase, enabled: bool) -> Node<A> {
    captioned(button("button.tool", action).flag("aria-disabled", !enabled), icon.node(), &caption)
}

pub(crate) fn primary<A: Named>(action: A, icon: Icon, caption: Phrase) -> Node<A> {
    captioned(button("button.primary", action), icon.node(), &caption)
}

pub(crate) fn secondary<A: Named>(action: A, icon: Icon, caption: Phrase) -> Node<A> {
    captioned(button("button.secondary", action), icon.node(), &caption)
}

pub(crate) fn row<A>(children: Vec<Node<A>>) -> Node<A> {
    el("div.row").children(children)
}

/// Buttons of which one is chosen.
pub(crate) fn group<A>(name: Phrase, choices: Vec<Node<A>>) -> Node<A> {
    el("div.group").attr("role", &"group").attr("aria-label", &name).children(choices)
}

pub(crate) fn labelled<A>(name: Phrase, choices: Vec<Node<A>>) -> Node<A> {
    el("div.labelled").child(el("span").text(&name)).child(group(name, choices))
}

pub(crate) fn choice<A: Named>(action: A, is_chosen: bool) -> Node<A> {
    button("button.choice", action).attr("aria-pressed", &is_chosen)
}

/// One of a setting's values.
pub(crate) fn option<A, T>(setting: &Setting<T>, value: T, chosen: T) -> Node<A>
where
    A: Named + From<Assignment>,
    T: Stored + PartialEq,
{
    choice(setting.assignment(&value).into(), value == chosen)
}

pub(crate) fn switch<A: Named + From<Assignment>>(switch: &Switch, settings: &Settings) -> Node<A> {
    toggle(switch.flipped(settings).into(), switch.label, switch.is_on(settings))
}

/// A switch as an icon alone.
pub(crate) fn round_switch<A>(switch: &Switch, icon: Icon, settings: &Settings) -> Node<A>
where
    A: Named + From<Assignment>,
{
    round(switch.flipped(settings).into(), icon, switch.label)
        .attr("aria-pressed", &switch.is_on(settings))
}

pub(crate) fn toggle<A: Named>(action: A, label: Phrase, is_on: bool) -> Node<A> {
    button("button.switch", action)
        .attr("role", &"switch")
        .attr("aria-checked", &is_on)
        .text(&label)
}

pub(crate) fn file_picker<A>(action: A) -> Node<A> {
    el("input.unseen").attr("type", &"file").does(action)
}

pub(crate) struct NumberField {
    pub name: &'static str,
    pub label: Phrase,
    pub value: usize,
    pub range: RangeInclusive<usize>,
}

/// What was typed into one field of a form.
#[derive(Debug, PartialEq)]
pub(crate) struct FormField {
    pub name: String,
    pub label: String,
    pub value: String,
}

/// A form of whole numbers.
pub(crate) fn numbers<A: Named>(
    action: A,
    label: Phrase,
    fields: &[NumberField],
    submit: Phrase,
) -> Node<A> {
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
    valued(el("form.custom"), action)
        .flag("novalidate", true)
        .attr("aria-label", &label)
        .children(fields.iter().map(field).collect())
        .child(el("button.primary").text(&submit))
}
