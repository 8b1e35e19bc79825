//! The app, driven through its own controls and read by its own words.

mod analysis;
mod backups;
mod clocks;
mod computer;
mod far;
mod far_delivery;
mod far_world;
mod first_visit;
mod hand;
mod input;
mod learning;
mod links;
mod lists;
mod logic;
mod medals;
mod openings;
mod progress;
mod records;
mod results;
mod saving;
mod slips;
mod terms;

use super::headless::{EPOCH_MS, Headless};
use super::msg::Msg;
use crate::board::cue::Cue;
use crate::board::readable::Readable;
use crate::games::exchange::Export;
use crate::games::matches::{Match, MatchExt};
use crate::modes::table::Table;
use crate::screens::action::{Action, Html, TransferAction};
use crate::screens::sheets::sheet::Sheet;
use crate::ui::format;
use crate::ui::node::Named;
use hanpan_ai::Engine;
use std::cell::{Cell, RefCell};

/// Black wins with the ninth.
const SHORTEST_REVERSI: [&str; 9] = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];
/// Two moves from solved: the tiles at 7 and 8 go left.
const ALMOST_SOLVED: &str = "#/slide?tiles=1,2,3,4,5,6,0,7,8";

fn open(hash: &str) -> Headless {
    Headless::at(hash, 7)
}

/// The real engine's answer.
fn answer(line: &str) -> String {
    thread_local!(static ENGINE: RefCell<Engine> = RefCell::default());
    ENGINE.with_borrow_mut(|engine| {
        while let Some(name) = engine.lacks(line) {
            let extension = if name.contains('-') { "txt" } else { "weights" };
            let path = format!("{}/../ai/data/{name}.{extension}", env!("CARGO_MANIFEST_DIR"));
            engine.load(name, &std::fs::read(path).unwrap()).unwrap();
        }
        // A search of the analysis board's ends by the clock, which gains a millisecond when it is read.
        let (clock, step) = (Cell::new(0.0), f64::from(is_deepening(line)));
        engine.answer(line, &|| clock.replace(clock.get() + step))
    })
}

fn is_deepening(line: &str) -> bool {
    line.contains(r#""op":"deepen""#)
}

fn shared_backup(name: &str) -> String {
    let folder = std::env::var("HANPAN_DATA").unwrap();
    std::fs::read_to_string(format!("{folder}/backups/{name}.json")).unwrap()
}

/// A backup of so many solved puzzles. The nth took n seconds, and every two share a date.
fn solved_puzzles(count: usize) -> String {
    let game = |n: usize| {
        let json = serde_json::json!({
            "version": 1, "game": "slide", "start": "size=2x2&tiles=1,2,0,3", "given": false,
            "log": format!("{n}000+L"), "clock": 0, "touched": 1_700_000_000_000 + n / 2, "notes": "",
        });
        (format!("{n:04}"), json.to_string())
    };
    let (games, settings) = ((1..=count).map(game).collect(), vec![("sound".into(), "off".into())]);
    hanpan_play::Backup { games, settings, ..Default::default() }.into_json().unwrap()
}

/// A backup of these games, each as its name, its start and its log. They are a minute apart, and the
/// last was played at the moment that a test begins.
fn backup_of(games: &[(&str, &str, &str)]) -> String {
    let game = |(index, (game, start, log)): (usize, &(&str, &str, &str))| {
        let touched = EPOCH_MS as usize - (games.len() - 1 - index) * 60_000;
        let json = serde_json::json!({
            "version": 1, "game": game, "start": start, "given": false, "log": log, "clock": 0,
            "touched": touched, "notes": "",
        });
        (format!("{game}-{index:04}"), json.to_string())
    };
    let games = games.iter().enumerate().map(game).collect();
    hanpan_play::Backup { games, ..Default::default() }.into_json().unwrap()
}

/// The log of `SHORTEST_REVERSI` against the computer.
const REVERSI_WON: &str = "0+e6 0*f4 0+e3 0*f6 0+g5 0*d6 0+e7 0*f5 0+c5";

fn text_of(node: &Html) -> String {
    if node.get("class").is_some_and(|class| class.starts_with("certainty")) {
        return format!("({})", node.get("aria-label").unwrap());
    }
    // The move list names every cell, and has a test of its own.
    let parts = node.children.iter().filter(|child| child.get("class") != Some("journal moves"));
    let texts = std::iter::once(node.text.trim().to_owned()).chain(parts.map(text_of));
    format::join(texts.filter(|text| !text.is_empty()), " ")
}

fn descendants(nodes: &[Html]) -> Vec<&Html> {
    nodes.iter().flat_map(|node| [vec![node], descendants(&node.children)].concat()).collect()
}

impl Headless {
    fn table(&self) -> &Table {
        self.app.table().expect("a board is shown")
    }

    fn game(&self) -> &Match {
        self.table().shown()
    }

    fn moves(&self) -> String {
        format::join(self.game().steps(), " ")
    }

    fn states(&self) -> String {
        let table = self.table();
        format::join(table.faces().into_iter().map(|face| table.describe(face).state), " ")
    }

    fn text(&self) -> String {
        format::join(self.nodes().iter().map(text_of), " ")
    }

    /// The value of an attribute, for each element that has it.
    fn attributes(&self, name: &str) -> Vec<String> {
        descendants(&self.nodes()).iter().filter_map(|it| Some(it.get(name)?.to_owned())).collect()
    }

    fn said(&self) -> String {
        let words = |cue: &Cue| if let Cue::Say(words) = cue { Some(words.clone()) } else { None };
        format::join(self.cues.iter().filter_map(words), " ")
    }

    #[track_caller]
    fn expect(&self, words: &str) {
        assert!(self.text().contains(words), "“{words}” is not in: {}", self.text());
    }

    #[track_caller]
    fn expect_no(&self, words: &str) {
        assert!(!self.text().contains(words), "“{words}” is in: {}", self.text());
    }

    /// Presses the first enabled control whose `data-action` or caption this is.
    #[track_caller]
    fn press(&mut self, name: &str) {
        let nodes = self.nodes();
        let control = descendants(&nodes).into_iter().find(|node| {
            let is_captioned = descendants(&node.children).iter().any(|it| it.text == name);
            node.get("disabled").or(node.get("aria-disabled")).is_none()
                && node.action.as_ref().is_some_and(|it| it.name() == name || is_captioned)
        });
        match control.and_then(|node| node.action.clone()) {
            Some(action) => self.act(action),
            None => panic!("there is no “{name}” in: {}", self.text()),
        }
    }

    #[track_caller]
    fn press_all(&mut self, names: &[&str]) {
        for name in names {
            self.press(name);
        }
    }

    /// Chooses the cells with these names.
    #[track_caller]
    fn play(&mut self, places: &str) {
        for place in places.split(' ') {
            let table = self.table();
            let cell = (0..table.faces().len()).find(|&cell| table.place(cell) == place);
            self.send(Msg::Chosen(cell.expect(place)));
        }
    }

    /// Lets time pass, and the timer go off.
    fn wait(&mut self, ms: f64) {
        self.ticks += ms;
        self.send(Msg::Wake);
    }

    /// Has the real engine answer all that is asked, and gives the number of requests. The analysis
    /// board would ask for ever, so it gets two searches in a row at most.
    fn think(&mut self) -> usize {
        let (mut count, mut searches) = (0, 0);
        while let Some((_, line)) = self.requests.front() {
            searches = if is_deepening(line) { searches + 1 } else { 0 };
            if searches > 2 {
                break;
            }
            self.answer_one();
            count += 1;
        }
        count
    }

    fn answer_one(&mut self) {
        let (id, line) = self.requests.pop_front().expect("the engine was asked");
        self.ticks += 1000.0;
        self.send(Msg::Answered(id, Ok(answer(&line))));
    }

    /// Answers the latest request with this move, in the engine's place.
    fn reply(&mut self, best: &str) {
        let (id, line) = self.requests.pop_back().expect("the engine was asked");
        let mut answer: serde_json::Value = serde_json::from_str(&answer(&line)).unwrap();
        answer["move"] = best.into();
        self.ticks += 1000.0;
        self.send(Msg::Answered(id, Ok(answer.to_string())));
    }

    /// The link that the Share sheet offers.
    fn share(&mut self) -> String {
        self.press_all(&["options", "share"]);
        let Some(Sheet::Share { link, .. }) = &self.app.sheet else { panic!("nothing is shared") };
        let link = link.clone();
        self.press("close");
        link
    }

    /// Those that the Share sheet offers.
    fn exports(&mut self) -> Vec<Export> {
        self.act(Action::Transfer(TransferAction::Share));
        let Some(Sheet::Share { exports, .. }) = self.app.sheet.take() else {
            panic!("nothing is shared")
        };
        exports
    }

    /// Opens the history, and gives its rows.
    fn history(&mut self) -> Vec<String> {
        self.go("#/history");
        self.rows()
    }

    fn rows(&self) -> Vec<String> {
        let nodes = self.nodes();
        descendants(&nodes)
            .into_iter()
            .filter(|it| it.get("data-game").is_some())
            .map(text_of)
            .collect()
    }

    fn import(&mut self, text: &str) {
        self.send(Msg::Import(Ok(text.into())));
        self.think();
    }
}
