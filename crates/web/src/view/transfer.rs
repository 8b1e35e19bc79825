//! The sheets through which games go out and come in.

use super::widgets::{self, NumberField};
use super::{Node, el, icons};
use crate::exchange::{Contents, Export};

use crate::words;

pub(super) fn share(link: &str, can_share: bool, exports: &[Export]) -> Vec<Node> {
    let address =
        el("input").flag("readonly", true).attr("aria-label", &words::LINK).attr("value", &link);
    let exports: Vec<Node> = exports.iter().enumerate().map(export).collect();
    let records = (!exports.is_empty()).then(|| {
        el("section").child(el("h3").text(&words::EXPORT)).child(el("ul.formats").children(exports))
    });
    [el("section").child(address).child(senders(link, words::COPY_LINK, can_share))]
        .into_iter()
        .chain(records)
        .collect()
}

pub(super) fn result(result: &str, can_share: bool) -> Vec<Node> {
    vec![el("p.result").text(&result), senders(result, crate::coach::words::COPY_RESULT, can_share)]
}

fn senders(text: &str, copy: crate::text::Phrase, can_share: bool) -> Node {
    let send = || widgets::secondary("send", icons::SHARE, words::SEND).attr("data-value", &text);
    el("div.row")
        .child(widgets::primary("copy", icons::COPY, copy).attr("data-value", &text))
        .maybe(can_share.then(send))
}

fn export((index, export): (usize, &Export)) -> Node {
    let button = |action, icon: super::Icon, name: crate::text::Phrase| {
        let label = format!("{name}: {}", export.format);
        let button = widgets::button("button.round", action).attr("data-value", &index);
        button.attr("aria-label", &label).attr("title", &name).child(icon.node())
    };
    let is_text = matches!(export.contents, Contents::Text(_));
    el("li")
        .child(el("span").text(&export.format))
        .maybe(is_text.then(|| button("copy-export", icons::COPY, words::COPY)))
        .child(button("download", icons::DOWNLOAD, words::DOWNLOAD))
}

pub(super) fn import() -> Vec<Node> {
    let text = el("textarea")
        .attr("rows", &5)
        .attr("spellcheck", &false)
        .attr("autocapitalize", &"off")
        .attr("aria-label", &words::RECORD)
        .attr("placeholder", &"f5 d6 c3 …");
    let picker = el("input.unseen").attr("type", &"file");
    let choose =
        el("label.secondary").child(icons::UPLOAD.node()).text(&words::CHOOSE_FILE).child(picker);
    let buttons = widgets::row(vec![choose, el("button.primary").text(&words::OPEN)]);
    let form = el("form.stack").child(text).child(buttons);
    vec![el("p.aside").text(&words::IMPORT_HOW), form]
}

pub(super) fn choose(games: &[String], shown: usize) -> Vec<Node> {
    let game = |(index, notes): (usize, &String)| {
        let button = widgets::button("button.candidate", "pick").attr("data-value", &index);
        el("li").child(button.child(el("strong").text(&(index + 1))).child(widgets::summary(notes)))
    };
    let list = el("ul.formats").children(games.iter().take(shown).enumerate().map(game).collect());
    let number =
        NumberField { name: "game", label: words::GAME_NUMBER, value: 1, range: 1..=games.len() };
    let mut body = vec![el("p.aside").text(&words::GAMES_IN_FILE.with(&[&games.len()])), list];
    if games.len() > shown {
        body.insert(1, widgets::numbers(words::GAME_NUMBER, &[number], words::OPEN));
        body.push(widgets::more());
    }
    body
}
