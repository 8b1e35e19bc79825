//! The controls for who plays, and for setting up a position.

use super::{Icon, Node, el, icons, widgets};
use crate::duel::{self, LEVELS, MOST_HANDICAP, Players};
use crate::game::Kind;
use crate::settings::Settings;
use crate::table::Editor;
use crate::text::Phrase;
use crate::words;
use hanpan_rules::Color;

pub(super) const COMPUTER: Icon = Icon(
    "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2M12 8V4M9 12.5v1M15 12.5v1M10 17h4M12 3.5v.01",
);
const FRIEND: Icon = Icon(
    "M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M17 9a2.3 2.3 0 1 0 0 4.6A2.3 2.3 0 0 0 17 9M2.5 20a5.5 6 0 0 1 11 0 4 4 0 0 1 8 0",
);
const ERASE: Icon = Icon("M9 20l-5-5L14 4l7 7-8.5 9zM8.5 10l7 7M9 20h11");
pub(super) const RESIGN: Icon = Icon("M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0");
pub(super) const EDIT: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");

fn choice(players: Players, chosen: bool) -> Node {
    widgets::choice("players", &players.params(), chosen)
}

fn piece(color: Color) -> Node {
    el("span.piece small").attr("data-side", &color.name())
}

fn caption(text: &dyn std::fmt::Display) -> Node {
    el("span").text(text)
}

fn opponents(players: Players, kind: &Kind, settings: &Settings) -> Node {
    let remembered = settings.0.get(&duel::level_key(kind)).and_then(|level| level.parse().ok());
    let level = players
        .level
        .or(remembered.filter(|level| (1..=LEVELS).contains(level)))
        .unwrap_or(duel::GENTLE_LEVEL);
    let opponent = |level: Option<u8>, icon: Icon, name: Phrase| {
        let chosen = level.is_some() == players.level.is_some();
        choice(Players { level, ..players }, chosen).child(icon.node()).child(caption(&name))
    };
    let both = vec![
        opponent(Some(level), COMPUTER, words::COMPUTER),
        opponent(None, FRIEND, words::FRIEND),
    ];
    widgets::group(words::OPPONENT, both)
}

/// What is in sight until the first move.
pub(super) fn choices(players: Players, kind: &Kind, settings: &Settings) -> Vec<Node> {
    let opener = widgets::button("button.choice", "opponent");
    let opener = match players.level {
        Some(level) => {
            opener.child(el("strong").text(&level)).child(caption(&duel::level_name(level)))
        }
        None => opener.child(icons::OPTIONS.node()).child(caption(&words::HANDICAP)),
    };
    let swap = players.level.map(|_| {
        let swapped = Players { side: !players.side, ..players }.params();
        let button = widgets::button("button.choice", "players").attr("data-value", &swapped);
        button
            .child(piece(players.side))
            .child(caption(&words::YOU_ARE.with(&[&duel::name(players.side)])))
    });
    vec![
        opponents(players, kind, settings),
        widgets::group(words::LEVEL, [opener].into_iter().chain(swap).collect()),
    ]
}

pub(super) fn sheet(
    players: Players,
    handicap_label: Phrase,
    kind: &Kind,
    settings: &Settings,
) -> Vec<Node> {
    let level = |level| {
        let button =
            choice(Players { level: Some(level), ..players }, players.level == Some(level));
        button.child(el("strong").text(&level)).child(caption(&duel::level_name(level)))
    };
    let levels =
        || el("div.levels").child(widgets::group(words::LEVEL, (1..=LEVELS).map(level).collect()));
    let side = |side| {
        choice(Players { side, ..players }, players.side == side)
            .child(piece(side))
            .child(caption(&duel::name(side)))
    };
    let whose = if players.level.is_some() { words::YOU_PLAY } else { words::HANDICAP_FOR };
    let sides = (players.level.is_some() || players.handicap > 0)
        .then(|| widgets::labelled(whose, Color::BOTH.map(side).into()));
    // An opening is balanced only from the standard start, so each of the two clears the other.
    let handicap = |handicap| {
        let balanced = players.balanced && handicap == 0;
        choice(Players { handicap, balanced, ..players }, players.handicap == handicap)
            .text(&handicap)
    };
    let toggled = Players { balanced: !players.balanced, handicap: 0, ..players };
    let terms = el("section")
        .child(opponents(players, kind, settings))
        .maybe(players.level.map(|_| levels()))
        .child(widgets::labelled(handicap_label, (0..=MOST_HANDICAP).map(handicap).collect()))
        .maybe(sides)
        .child(widgets::toggle("players", &toggled.params(), words::BALANCED, players.balanced))
        .maybe(players.level.is_none().then(|| widgets::switch(&duel::FACE_TO_FACE, settings)));
    vec![terms, widgets::button("button.primary", "close").text(&words::DONE)]
}

/// The editor's brushes, and whose move it is to be.
pub(super) fn brushes(editor: &Editor) -> Vec<Node> {
    let brush = |color: Color| {
        let button = widgets::choice("tool", &(color as usize), editor.brush == Some(color));
        button.child(piece(color)).child(caption(&duel::name(color)))
    };
    let eraser = widgets::choice("tool", &Color::BOTH.len(), editor.brush.is_none());
    let brushes = vec![
        brush(Color::Black),
        brush(Color::White),
        eraser.child(ERASE.node()).child(caption(&words::ERASE)),
    ];
    let turn = widgets::button("button.choice", "edit-turn").child(piece(editor.turn));
    let turn = turn.child(caption(&words::MOVES_FIRST.with(&[&duel::name(editor.turn)])));
    vec![widgets::group(words::EDIT, brushes), el("div.group").child(turn)]
}

pub(super) fn editor_tools(can_undo: bool) -> Node {
    el("div.tools").children(vec![
        widgets::tool("edit-cancel", icons::CLOSE, words::CANCEL, true),
        widgets::tool("undo", icons::UNDO, words::UNDO, can_undo),
        widgets::tool("edit-clear", icons::DELETE, words::CLEAR_BOARD, true),
        widgets::tool("edit-done", icons::CHECK, words::DONE, true),
    ])
}
