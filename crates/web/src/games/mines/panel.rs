//! Minesweeper's controls.

use super::odds::Odds;
use super::rules::Mines;
use super::settings::{CELL_SIZE, DIM, ODDS, RANDOM, question_marks};
use super::{link, logic, words};
use crate::games::panel::{self, Choice, Control, Effort, Panel, Readout, Statistic};
use crate::games::params::Params;
use crate::games::traits::{Controls, Yardstick};
use crate::games::view::View;
use crate::ui::icons::{self, Icon};
use crate::ui::settings::Settings;
use crate::ui::text::Phrase;
use crate::ui::widgets::{self, NumberField};
use crate::ui::{self, format};
use hanpan_rules::mines::{Mode, Spec, Status};

pub(super) const FLAG: Icon = Icon("M7 21V3l12 4.5L7 12M4 21h7");
const SPADE: Icon = Icon("M17 3l4 4M19 5l-8.5 8.5M7.5 10.5l6 6-2.5 2.5c-2 2-5 2-8 2 0-3 0-6 2-8z");
pub(super) const CLASSIC: Icon = Icon(
    "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 3v3M12 18v3M3 12h3M18 12h3M5.6 5.6l2.1 2.1M16.3 16.3l2.1 2.1M18.4 5.6l-2.1 2.1M7.7 16.3l-2.1 2.1",
);
pub(super) const CAVE: Icon = Icon("M2 20l3-9 4-2 3-5 5 4 5 12zM9 20v-3a3 3 0 0 1 6 0v3");

impl Controls for Mines {
    fn panel(&self, view: View) -> Panel {
        let (board, odds) = (&self.board, Odds::of(view));
        let (headline, detail) = match board.status() {
            Status::Lost => {
                odds.and_then(|it| it.judge(board)).unwrap_or((words::LOST, String::new()))
            }
            Status::Won | Status::Playing => (words::WON, String::new()),
        };
        let legend = view.insight.map(|_| match odds {
            Some(odds) if odds.is_exact => words::EXACT_ODDS,
            Some(_) => words::ESTIMATES,
            None => ui::words::SOLVER_FAILED,
        });
        let tools = [(SPADE, words::DIG_TOOL), (FLAG, words::FLAG_TOOL)].into_iter().enumerate();
        let tools = tools.map(|(tool, (icon, caption))| {
            let choice = widgets::choice(Choice::Tool(tool), tool == view.hand.tool);
            widgets::captioned(choice, icon.node(), &caption)
        });
        let mut choices = choices(self);
        choices.push(logic::opener(self.chosen_logic));
        Panel {
            choices,
            notice: self.dealing.map(|_| words::DEALING).or(legend),
            tool: Some(widgets::group(words::TAP_DOES, tools.collect())),
            headline: Some(headline),
            detail,
            ..Panel::new(Readout::Counter {
                icon: FLAG,
                label: words::MINES_LEFT,
                value: board.mines_left(),
            })
        }
    }

    fn statistics(&self, effort: Effort) -> Vec<Statistic> {
        let (Some(field), Some(work)) = (self.board.field(), self.work(effort.clicks)) else {
            return Vec::new();
        };
        let (done, all) = (work.needed, field.openers(self.board.mode()).len());
        vec![
            (words::BBBV, if done < all { format!("{done}/{all}") } else { all.to_string() }),
            (ui::words::BBBV_A_SECOND, effort.rate(done)),
            (words::CLICKS, work.clicks.to_string()),
            (ui::words::EFFICIENCY, format::percent(work.efficiency())),
        ]
    }

    fn options(&self, settings: &Settings) -> Vec<Control> {
        let board = &self.board;
        let (spec, size) = (board.spec(), board.spec().size());
        let side = |label, value| NumberField {
            name: "size",
            label,
            value,
            range: 1..=Spec::LONGEST_SIDE,
        };
        let mines = NumberField {
            name: "mines",
            label: words::MINES,
            value: spec.mines(),
            range: 0..=2499,
        };
        let fields =
            [side(ui::words::WIDTH, size.width), side(ui::words::HEIGHT, size.height), mines];
        let mode = Params::default().with("mode", &board.mode().name());
        let random =
            if self.chosen_logic.is_some() { words::RANDOM_IF_ANY_LOGIC } else { RANDOM.label };
        vec![
            widgets::row(choices(self)),
            panel::custom_board(link::with_logic(mode, self.chosen_logic), &fields),
            CELL_SIZE.choices(settings),
            widgets::switch(&DIM, settings),
            widgets::toggle(RANDOM.flipped(settings).into(), random, RANDOM.is_on(settings)),
            widgets::switch(&ODDS, settings),
            widgets::switch(question_marks(board.mode()), settings),
        ]
    }

    fn sheet(&self, settings: &Settings) -> Option<(Phrase, Control)> {
        Some((words::LOGIC, logic::list(self, settings)))
    }
}

pub(super) fn variant_name(params: &Params) -> String {
    let mode =
        if params.get("mode") == Some(Mode::Cave.name()) { words::CAVE } else { words::CLASSIC };
    let size = params.size().ok().flatten().map(format::size).unwrap_or_default();
    let deal = match link::read_logic(params) {
        _ if link::is_random(params) => format!(" · {}", words::RANDOM_DEAL),
        Ok(grade @ Some(_)) => format!(" · {}", logic::wording(grade).name),
        _ => String::new(),
    };
    format!("{mode} {size}/{}{deal}", params.get("mines").unwrap_or(""))
}

fn choices(mines: &Mines) -> Vec<Control> {
    let (mode, spec, logic) = (mines.board.mode(), mines.board.spec(), mines.chosen_logic);
    let level = mode.presets().iter().position(|&preset| preset == spec).unwrap_or(0);
    let modes = Mode::BOTH.map(|each| {
        let (icon, name) = match each {
            Mode::Classic => (CLASSIC, words::CLASSIC),
            Mode::Cave => (CAVE, words::CAVE),
        };
        panel::start(
            link::undealt(each, each.presets()[level], logic),
            icon,
            name.text(),
            each == mode,
        )
    });
    let sizes = [0, 1, 2].map(|level| {
        let preset = mode.presets()[level];
        let name = match mode {
            Mode::Classic => format::size(preset.size()),
            Mode::Cave => [words::EASY, words::NORMAL, words::HARD][level].to_string(),
        };
        panel::start(link::undealt(mode, preset, logic), icons::SIZES[level], &name, preset == spec)
    });
    vec![widgets::group(words::MODE, modes.into()), widgets::group(ui::words::SIZE, sizes.into())]
}
