//! Minesweeper's controls.

use super::{Mines, link, question_marks, words};
use crate::game::{Panel, Readout};
use crate::params::Params;
use crate::settings::Settings;
use crate::view::widgets::{self, NumberField};
use crate::view::{Icon, Node, icons};
use hanpan_rules::mines::{Board, Mode, Spec, Status};

pub(super) const FLAG_TOOL: usize = 1;

const FLAG: Icon = Icon("M7 21V3l12 4.5L7 12M4 21h7");
const SPADE: Icon = Icon("M17 3l4 4M19 5l-8.5 8.5M7.5 10.5l6 6-2.5 2.5c-2 2-5 2-8 2 0-3 0-6 2-8z");
const CLASSIC: Icon = Icon(
    "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 3v3M12 18v3M3 12h3M18 12h3M5.6 5.6l2.1 2.1M16.3 16.3l2.1 2.1M18.4 5.6l-2.1 2.1M7.7 16.3l-2.1 2.1",
);
const CAVE: Icon = Icon("M2 20l3-9 4-2 3-5 5 4 5 12zM9 20v-3a3 3 0 0 1 6 0v3");

pub(super) fn around(mines: &Mines) -> Panel {
    let board = &mines.board;
    let tools = [(SPADE, words::DIG_TOOL), (FLAG, words::FLAG_TOOL)];
    let verdict = match board.status() {
        Status::Playing => None,
        Status::Won => Some(words::WON),
        Status::Lost => Some(words::LOST),
    };
    Panel {
        readout: Readout::Counter {
            icon: FLAG,
            label: words::MINES_LEFT,
            value: board.mines_left(),
        },
        choices: choices(board),
        prompt: None,
        tool: Some(widgets::tool_choice(words::TAP_DOES, &tools, usize::from(mines.flagging))),
        verdict: verdict.map(|headline| (headline.to_string(), String::new())),
    }
}

pub(super) fn options(board: &Board, settings: &Settings) -> Vec<Node> {
    let (spec, size) = (board.spec(), board.spec().size());
    let side =
        |label, value| NumberField { name: "size", label, value, range: 1..=Spec::LONGEST_SIDE };
    let mines =
        NumberField { name: "mines", label: words::MINES, value: spec.mines(), range: 0..=2499 };
    let fields =
        [side(crate::words::WIDTH, size.width), side(crate::words::HEIGHT, size.height), mines];
    vec![
        widgets::row(choices(board)),
        widgets::custom_board(&format!("mode={}", board.mode().name()), &fields),
        widgets::switch(question_marks(board.mode()), settings),
    ]
}

pub(super) fn variant_name(params: &Params) -> String {
    let mode =
        if params.get("mode") == Some(Mode::Cave.name()) { words::CAVE } else { words::CLASSIC };
    let size = params.size().ok().flatten().map(widgets::size_name).unwrap_or_default();
    format!("{mode} {size}/{}", params.get("mines").unwrap_or(""))
}

fn choices(board: &Board) -> Vec<Node> {
    let (mode, spec) = (board.mode(), board.spec());
    let level = mode.presets().iter().position(|&preset| preset == spec).unwrap_or(0);
    let modes = Mode::BOTH.map(|each| {
        let (icon, name) = [(CLASSIC, words::CLASSIC), (CAVE, words::CAVE)][each as usize];
        widgets::start(&link::random(each, each.presets()[level]), icon, name.text(), each == mode)
    });
    let sizes = [0, 1, 2].map(|level| {
        let preset = mode.presets()[level];
        let name = match mode {
            Mode::Classic => widgets::size_name(preset.size()),
            Mode::Cave => [words::EASY, words::NORMAL, words::HARD][level].to_string(),
        };
        widgets::start(&link::random(mode, preset), icons::SIZES[level], &name, preset == spec)
    });
    vec![
        widgets::group(words::MODE, modes.into()),
        widgets::group(crate::words::SIZE, sizes.into()),
    ]
}
