//! The sliding puzzle's controls.

use super::rules::Slide;
use super::settings::{CELL_SIZE, COLOURS, Colours, HOVER, INSTANT, INVERT, NUMBERS, SPACE};
use super::style::{PICTURES, Style};
use super::words;
use crate::games::panel::{self, Choice, Control, Effort, Panel, Readout, Statistic};
use crate::games::params::{PICTURE, Params};
use crate::games::traits::Controls;
use crate::games::view::{Insight, View};
use crate::ui::icons::{self, Icon};
use crate::ui::node::el;
use crate::ui::settings::{PHOTO, Settings};
use crate::ui::text::Phrase;
use crate::ui::widgets::{self, NumberField, captioned};
use crate::ui::{self, format};
use hanpan_rules::Size;
use hanpan_rules::slide::Board;

const MOVES: Icon = Icon("M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4");
const PICTURE_ICON: Icon = Icon("M4 4h16v16H4zM4 17l5-6 4 5 3-3 4 4M15.5 8.5v.01");
const CAMERA: Icon = Icon("M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7");

impl Controls for Slide {
    fn panel(&self, view: View) -> Panel {
        let readout =
            Readout::Counter { icon: MOVES, label: words::MOVES, value: self.moves as isize };
        Panel {
            goal: (!self.style.picture.is_empty()).then(goal),
            choices: vec![sizes(self)],
            extras: vec![extras(self)],
            headline: Some(words::SOLVED),
            detail: comparison(self.moves, view.insight),
            ..Panel::new(readout)
        }
    }

    fn options(&self, settings: &Settings) -> Vec<Control> {
        let size = self.board.size();
        let range = || Board::SHORTEST_SIDE..=Board::LONGEST_SIDE;
        let fields = [(ui::words::WIDTH, size.width), (ui::words::HEIGHT, size.height)]
            .map(|(label, value)| NumberField { name: "size", label, value, range: range() });
        let chosen = COLOURS.get(settings).unwrap_or_default();
        let colours = [
            (Colours::Plain, words::PLAIN),
            (Colours::Rows, words::ROWS),
            (Colours::Fringe, words::FRINGE),
        ]
        .map(|(value, name)| widgets::option(&COLOURS, value, chosen).text(&name));
        let mut options = vec![
            widgets::row(vec![sizes(self)]),
            panel::custom_board(Params::default().with(PICTURE, &self.style.picture), &fields),
            CELL_SIZE.choices(settings),
            widgets::labelled(words::COLOURS, colours.into()),
        ];
        options.extend([&HOVER, &INSTANT, &SPACE, &INVERT].map(|it| widgets::switch(it, settings)));
        options
    }

    fn sheet(&self, settings: &Settings) -> Option<(Phrase, Control)> {
        Some((words::PICTURE, pictures(self, settings)))
    }

    fn statistics(&self, effort: Effort) -> Vec<Statistic> {
        // Whoever plays the easy puzzle may not read.
        if self.style.is_easy {
            return Vec::new();
        }
        let mut all = vec![
            (words::SINGLE_TILE, self.moves.to_string()),
            (words::MULTI_TILE, self.runs.to_string()),
            (words::MOVES_A_SECOND, effort.rate(self.moves)),
        ];
        let averages = [words::AVERAGE_OF_5, words::AVERAGE_OF_12].into_iter().zip(effort.averages);
        all.extend(averages.map(|(label, ms)| (label, format::precise_clock(ms))));
        if effort.splits.len() > 1 {
            let seconds = effort.splits.iter().map(|&ms| format!("{:.2}", f64::from(ms) / 1000.0));
            all.push((words::ROWS, format::join(seconds, " · ")));
        }
        all
    }

    fn space_restarts(&self, settings: &Settings, is_on_button: bool) -> bool {
        SPACE.is_on(settings) || self.board.is_solved() && !is_on_button
    }
}

pub(super) fn variant_name(params: &Params) -> String {
    let mut name = params.size().ok().flatten().map(format::size).unwrap_or_default();
    for (parameter, word) in [("shuffle", words::EASY), (PICTURE, words::PICTURE)] {
        if params.get(parameter).is_some() {
            name = format!("{name} · {word}");
        }
    }
    name
}

/// The player's moves beside the best known, which are called shortest only if that is proven.
fn comparison(moves: usize, insight: Option<&Insight>) -> String {
    let Some(&Insight::Solution { length, is_shortest }) = insight else {
        return words::IN_MOVES.with(&[&moves]);
    };
    match is_shortest {
        true if length == moves => words::IS_SHORTEST.with(&[&moves]),
        true => words::AND_SHORTEST.with(&[&moves, &length]),
        false => words::AND_BEST_KNOWN.with(&[&moves, &length.min(moves)]),
    }
}

fn thumb(picture: &str) -> Control {
    el("span.thumb").attr("data-picture", &picture)
}

fn goal() -> Control {
    el("div.goal").attr("role", &"img").attr("aria-label", &words::GOAL)
}

fn extras(slide: &Slide) -> Control {
    // Each easy puzzle has the next picture.
    let present = PICTURES.iter().position(|(name, _)| *name == slide.style.picture);
    let (next, _) = PICTURES[present.map_or(0, |index| (index + 1) % PICTURES.len())];
    let easy = Style { picture: next.to_owned(), is_easy: true }.params(Size::new(3, 3));
    let button = |action| widgets::button("button.choice", action);
    let art = if slide.style.picture.is_empty() { PICTURE_ICON.node() } else { thumb("") };
    let buttons = vec![
        captioned(button(Choice::StartAtOnce(easy)), thumb(next), &words::EASY),
        captioned(button(Choice::Sheet("pictures")), art, &words::PICTURE),
        captioned(button(Choice::ShowSolution), icons::PLAY.node(), &ui::words::SHOW_ME),
    ];
    el("div.group").children(buttons)
}

fn sizes(slide: &Slide) -> Control {
    let style = Style { is_easy: false, ..slide.style.clone() };
    let sizes = [0, 1, 2].map(|level| {
        let size = Size::new(level + 3, level + 3);
        let chosen = size == slide.board.size() && !slide.style.is_easy;
        panel::start(style.params(size), icons::SIZES[level], &format::size(size), chosen)
    });
    widgets::group(ui::words::SIZE, sizes.into())
}

fn pictures(slide: &Slide, settings: &Settings) -> Control {
    let choice = |picture: &str, art, caption: Phrase| {
        let params =
            Style { picture: picture.to_owned(), ..slide.style }.params(slide.board.size());
        captioned(
            widgets::choice(Choice::Start(params), picture == slide.style.picture),
            art,
            &caption,
        )
    };
    let mut choices = vec![choice("", icons::SIZES[0].node(), words::NUMBERS)];
    choices.extend(PICTURES.map(|(name, caption)| choice(name, thumb(name), caption)));
    choices.extend(PHOTO.get(settings).map(|photo| choice(&photo, CAMERA.node(), words::MY_PHOTO)));
    let picker = widgets::file_picker(Choice::Photo).attr("accept", &"image/*");
    let choose =
        el("label.secondary").child(CAMERA.node()).text(&words::CHOOSE_PHOTO).child(picker);
    let remove = |_| widgets::secondary(Choice::RemovePhotos, icons::DELETE, words::REMOVE_PHOTOS);
    el("section.pictures")
        .child(widgets::group(words::PICTURE, choices))
        .child(widgets::row(vec![choose]).maybe(PHOTO.get(settings).map(remove)))
        .child(el("p.aside").text(&words::PHOTO_STAYS))
        .child(widgets::switch(&NUMBERS, settings))
}
