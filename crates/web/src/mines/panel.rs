//! Minesweeper's controls.

use super::odds::Odds;
use super::{Mines, ODDS, RANDOM, link, question_marks, words};
use crate::effort::{Effort, Statistic};
use crate::game::{Panel, Readout};
use crate::params::Params;
use crate::settings::Settings;
use crate::text::Phrase;
use crate::view::widgets::{self, NumberField};
use crate::view::{Icon, Node, el, icons};
use hanpan_rules::mines::{Board, Cover, Mode, Spec, Status};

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
    let plain = |headline: Phrase| (headline.to_string(), String::new());
    let verdict = match board.status() {
        Status::Playing => None,
        Status::Won => Some(plain(words::WON)),
        Status::Lost => {
            mines.odds.as_ref().and_then(|odds| odds.judge(board)).or(Some(plain(words::LOST)))
        }
    };
    let notice = mines.dealing.map(|_| words::DEALING).or(mines.odds.as_ref().map(Odds::legend));
    let readout =
        Readout::Counter { icon: FLAG, label: words::MINES_LEFT, value: board.mines_left() };
    Panel {
        choices: choices(board),
        notice: notice.map(|notice| el("p.caveat").text(&notice)),
        tool: Some(widgets::tool_choice(words::TAP_DOES, &tools, usize::from(mines.flagging))),
        ..Panel::new(readout, verdict)
    }
}

/// After a loss they count the part that was cleared.
pub(super) fn statistics(board: &Board, effort: &Effort) -> Vec<Statistic> {
    let openers = board.field().map(|field| field.openers(board.mode())).unwrap_or_default();
    let is_done = |&&cell: &&usize| {
        board.status() == Status::Won || matches!(board.covers()[cell], Cover::Open(_))
    };
    let (done, all) = (openers.iter().filter(is_done).count(), openers.len());
    vec![
        (words::BBBV, if done < all { format!("{done}/{all}") } else { all.to_string() }),
        (words::BBBV_A_SECOND, effort.rate(done)),
        (words::CLICKS, effort.clicks.to_string()),
        (words::EFFICIENCY, format!("{}%", (200 * done / effort.clicks.max(1)).div_ceil(2))),
    ]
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
        widgets::switch(&RANDOM, settings),
        widgets::switch(&ODDS, settings),
        widgets::switch(question_marks(board.mode()), settings),
    ]
}

pub(super) fn variant_name(params: &Params) -> String {
    let mode =
        if params.get("mode") == Some(Mode::Cave.name()) { words::CAVE } else { words::CLASSIC };
    let size = params.size().ok().flatten().map(widgets::size_name).unwrap_or_default();
    let deal = params.get("deal").map(|_| format!(" · {}", words::RANDOM_DEAL)).unwrap_or_default();
    format!("{mode} {size}/{}{deal}", params.get("mines").unwrap_or(""))
}

fn choices(board: &Board) -> Vec<Node> {
    let (mode, spec) = (board.mode(), board.spec());
    let level = mode.presets().iter().position(|&preset| preset == spec).unwrap_or(0);
    let modes = Mode::BOTH.map(|each| {
        let (icon, name) = [(CLASSIC, words::CLASSIC), (CAVE, words::CAVE)][each as usize];
        widgets::start(&link::undealt(each, each.presets()[level]), icon, name.text(), each == mode)
    });
    let sizes = [0, 1, 2].map(|level| {
        let preset = mode.presets()[level];
        let name = match mode {
            Mode::Classic => widgets::size_name(preset.size()),
            Mode::Cave => [words::EASY, words::NORMAL, words::HARD][level].to_string(),
        };
        widgets::start(&link::undealt(mode, preset), icons::SIZES[level], &name, preset == spec)
    });
    vec![
        widgets::group(words::MODE, modes.into()),
        widgets::group(crate::words::SIZE, sizes.into()),
    ]
}
