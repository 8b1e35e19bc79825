//! The sliding puzzle's controls.

use super::link::Style;
use super::{COLOURS, HOVER, INSTANT, INVERT, NUMBERS, SPACE, Slide, words};
use crate::effort::{Effort, Statistic};
use crate::game::{PHOTO, Panel, Readout};
use crate::params::Params;
use crate::settings::Settings;
use crate::text::Phrase;
use crate::view::widgets::{self, NumberField};
use crate::view::{Icon, Node, el, icons};
use hanpan_rules::Size;
use hanpan_rules::slide::Board;

/// The site's own, in `www/pictures`.
pub(super) const PICTURES: [(&str, Phrase); 3] =
    [("cat", words::CAT), ("boat", words::BOAT), ("rocket", words::ROCKET)];

const MOVES: Icon = Icon("M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4");
const PICTURE: Icon = Icon("M4 4h16v16H4zM4 17l5-6 4 5 3-3 4 4M15.5 8.5v.01");
const CAMERA: Icon = Icon("M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7");

pub(super) fn around(slide: &Slide) -> Panel {
    let readout =
        Readout::Counter { icon: MOVES, label: words::MOVES, value: slide.moves as isize };
    let verdict = slide.board.is_solved().then(|| (words::SOLVED.to_string(), comparison(slide)));
    Panel {
        choices: vec![sizes(slide)],
        extras: vec![extras(slide)],
        ..Panel::new(readout, verdict)
    }
}

/// The player's moves beside the best known, which are called shortest only if that is proven.
fn comparison(slide: &Slide) -> String {
    let (phrase, best) = match slide.best.flatten() {
        Some((fewest, true)) if fewest == slide.moves => (words::IS_SHORTEST, fewest),
        Some((fewest, true)) => (words::AND_SHORTEST, fewest),
        Some((known, false)) => (words::AND_BEST_KNOWN, known.min(slide.moves)),
        None => (words::IN_MOVES, 0),
    };
    phrase.with(&[&slide.moves, &best])
}

pub(super) fn statistics(slide: &Slide, effort: &Effort) -> Vec<Statistic> {
    // Whoever plays the easy puzzle may not read.
    if slide.style.is_easy {
        return Vec::new();
    }
    let mut all = vec![
        (words::SINGLE_TILE, slide.moves.to_string()),
        (words::MULTI_TILE, slide.runs.to_string()),
        (words::MOVES_A_SECOND, effort.rate(slide.moves)),
    ];
    for (label, count) in [(words::AVERAGE_OF_5, 5), (words::AVERAGE_OF_12, 12)] {
        all.extend(effort.average(count).map(|time| (label, time)));
    }
    all
}

fn thumb(picture: &str) -> Node {
    el("span.thumb").attr("data-picture", &picture)
}

fn captioned(button: Node, art: Node, caption: Phrase) -> Node {
    button.child(art).child(el("span").text(&caption))
}

fn extras(slide: &Slide) -> Node {
    // Each easy puzzle has the next picture.
    let present = PICTURES.iter().position(|(name, _)| *name == slide.style.picture);
    let (next, _) = PICTURES[present.map_or(0, |index| (index + 1) % PICTURES.len())];
    let easy = Style { picture: next.to_owned(), is_easy: true }.params(Size::new(3, 3));
    let button = |action| widgets::button("button.choice", action);
    let goal = if slide.style.picture.is_empty() { PICTURE.node() } else { thumb("") };
    let buttons = vec![
        captioned(button("new-with").attr("data-value", &easy), thumb(next), words::EASY),
        captioned(button("pictures"), goal, words::PICTURE),
        captioned(button("show"), icons::PLAY.node(), crate::words::SHOW_ME),
    ];
    el("div.group").children(buttons)
}

fn sizes(slide: &Slide) -> Node {
    let style = Style { is_easy: false, ..slide.style.clone() };
    let sizes = [0, 1, 2].map(|level| {
        let size = Size::new(level + 3, level + 3);
        let chosen = size == slide.board.size() && !slide.style.is_easy;
        widgets::start(&style.params(size), icons::SIZES[level], &widgets::size_name(size), chosen)
    });
    widgets::group(crate::words::SIZE, sizes.into())
}

pub(super) fn pictures(slide: &Slide, settings: &Settings) -> Node {
    let choice = |picture: &str, art, caption| {
        let params =
            Style { picture: picture.to_owned(), ..slide.style }.params(slide.board.size());
        captioned(widgets::choice("start", &params, picture == slide.style.picture), art, caption)
    };
    let mut choices = vec![choice("", icons::SIZES[0].node(), words::NUMBERS)];
    choices.extend(PICTURES.map(|(name, caption)| choice(name, thumb(name), caption)));
    choices
        .extend(settings.0.get(PHOTO).map(|photo| choice(photo, CAMERA.node(), words::MY_PHOTO)));
    let picker = el("input.unseen").attr("type", &"file").attr("accept", &"image/*");
    el("section.pictures")
        .child(widgets::group(words::PICTURE, choices))
        .child(el("label.secondary").child(CAMERA.node()).text(&words::CHOOSE_PHOTO).child(picker))
        .child(el("p.aside").text(&words::PHOTO_STAYS))
        .child(widgets::switch(&NUMBERS, settings))
}

pub(super) fn options(slide: &Slide, settings: &Settings) -> Vec<Node> {
    let size = slide.board.size();
    let range = || Board::SHORTEST_SIDE..=Board::LONGEST_SIDE;
    let fields = [(crate::words::WIDTH, size.width), (crate::words::HEIGHT, size.height)]
        .map(|(label, value)| NumberField { name: "size", label, value, range: range() });
    let picture = Params::default().with("picture", &slide.style.picture).to_string();
    let chosen = settings.0.get(COLOURS).unwrap_or("none");
    let colours = [("none", words::PLAIN), ("rows", words::ROWS), ("fringe", words::FRINGE)].map(
        |(value, name)| {
            widgets::choice("set", &format_args!("{COLOURS}={value}"), value == chosen).text(&name)
        },
    );
    let mut options = vec![
        widgets::row(vec![sizes(slide)]),
        widgets::custom_board(&picture, &fields),
        widgets::labelled(words::COLOURS, colours.into()),
    ];
    options.extend(
        [&HOVER, &INSTANT, &SPACE, &INVERT].map(|switch| widgets::switch(switch, settings)),
    );
    options
}
