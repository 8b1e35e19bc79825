//! What the coach draws over any game's board. Each mark has a shape of its own, not only a colour.

use super::layout::{Layout, Point};
use super::pen::{Pair, Pen};
use super::rating::Rating;
use hanpan_rules::Color;
use std::ops::Range;

const MOST_BOLD_RINGS: usize = 6;
/// In CSS pixels. On smaller cells rings are bolder, and on larger ones finer.
const RING_CELL: f64 = 42.0;
const MIDDLE: (f64, f64) = (50.0, 50.0);
const TICK: &str = "M37 51l9 9 17-19";
const CROSS: &str = "M39 39l22 22M61 39 39 61";
const PENNANT: &str = "M42 66V35l20 8-20 8";
const QUERY: &str = "M41 41a9 9 0 1 1 14 7.5c-3 2-5 3-5 6M50 66v.1";
const BOX: &str = "M9 9h82v82H9z";
const FRAME: &str = "M4 26V4h22M74 4h22v22M96 74v22H74M26 96H4V74";
const BRACKETS: &str = "M8 30V8h22M70 8h22v22M92 70v22H70M30 92H8V70";
/// Its fingertip is at the origin.
const HAND: &str = "M-7 0a7 7 0 0 1 14 0v20c4-5 11-3 12 2 4-4 11-1 11 4 5-3 11 0 11 6v14c0 14-9 24-22 24H8c-8 0-13-4-17-10l-13-20c-5-8 5-14 11-7l4 5z";
/// The box around it.
const HAND_BOUNDS: (Range<f64>, Range<f64>) = (-22.0..42.0, -7.0..70.0);
/// In CSS pixels. The hand stays a hand on the smallest cells, and does not grow with the largest.
const HAND_SIZES: (f64, f64) = (46.0, 70.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// What a reason rests on.
    Clue,
    /// The same, where a sentence must tell it from a `Clue`.
    Boxed,
    Given,
    Shared,
    Goal,
    Danger,
    /// The move to make.
    Tap,
    /// The same, where it is to put down a flag.
    Flag,
    /// A move that was worse than another, and one that is good.
    Worse,
    Good,
    /// A good move that a tick would wrongly call safe: a flag on a mine, and a guess.
    Flagged,
    Guess,
    Stone(Color, usize),
    /// A later tap of a hint's line, with its number from 2.
    Next(usize),
    Score {
        score: i32,
        is_lead: bool,
        is_best: bool,
    },
    /// The engine's score, on the analysis board.
    Rated {
        rating: Rating,
        is_best: bool,
    },
    /// A move from here that the tree has.
    Branch,
}

impl Mark {
    /// Whether it goes in the corner of a cell that has the other too, so that neither is hidden.
    fn gives_way_to(self, other: Mark) -> bool {
        let is_verdict = matches!(self, Mark::Worse | Mark::Good | Mark::Flagged | Mark::Guess);
        match (self, other) {
            (Mark::Worse, Mark::Goal) | (Mark::Danger, Mark::Flag | Mark::Flagged) => true,
            (Mark::Good | Mark::Guess, Mark::Danger)
            | (Mark::Good | Mark::Flagged, Mark::Worse) => true,
            // A line's first stone is the move itself.
            (_, Mark::Stone(_, 2..) | Mark::Boxed) => is_verdict,
            _ => false,
        }
    }
}

/// A move's score as it is written. A lead has a sign.
pub(crate) fn score_text(score: i32, is_lead: bool) -> String {
    format!("{}{score}", if is_lead && score > 0 { "+" } else { "" })
}

/// All that is drawn at one moment.
#[derive(Debug, Default)]
pub(crate) struct Marking {
    pub marks: Vec<(usize, Mark)>,
    /// Two opposite corners of the part of the board that is lit.
    pub area: Option<[usize; 2]>,
}

pub(crate) fn paint(marking: &Marking, layout: &Layout, pen: &dyn Pen) {
    if let Some([one, other]) = marking.area {
        light(layout.corner(one), layout.corner(other), layout, pen);
    }
    // Tiles have numbers of their own, which a mark must not hide.
    let is_on_tiles = layout.grid().has_tiles;
    let weight = (RING_CELL * layout.ratio() / layout.cell()).clamp(0.6, 1.6);
    let is_crowded =
        marking.marks.iter().filter(|(_, mark)| *mark == Mark::Clue).count() > MOST_BOLD_RINGS;
    let gives_way = |&(cell, mark): &(usize, Mark)| {
        let is_in_the_way = |&(at, other): &(usize, Mark)| at == cell && mark.gives_way_to(other);
        !is_on_tiles && marking.marks.iter().any(is_in_the_way)
    };
    let visible = marking.marks.iter().copied().filter(|(cell, _)| layout.shows(*cell));
    let (cornered, whole): (Vec<_>, Vec<_>) = visible.partition(gives_way);
    for (cell, mark) in whole {
        let mark = if is_crowded && mark == Mark::Clue { Mark::Given } else { mark };
        pen.within(layout.corner(cell), layout.cell() / 100.0, &|| {
            draw(mark, is_on_tiles, weight, pen)
        });
    }
    if is_on_tiles {
        name_frames(marking, layout, pen);
    }
    // On a small cell such a mark takes a larger share, or it could not be read.
    let side = 0.55 * weight.max(1.0).sqrt() * layout.cell();
    for (cell, mark) in cornered {
        let ((x, y), out) = (layout.centre(cell), 0.36 * layout.cell());
        let corner = (x + out - side / 2.0, y - out - side / 2.0);
        pen.within(corner, side / 100.0, &|| draw(mark, false, weight, pen));
    }
    for &(cell, _) in
        marking.marks.iter().filter(|(_, mark)| matches!(mark, Mark::Tap | Mark::Flag))
    {
        let (fingertip, scale) = hand_place(cell, layout);
        pen.mirrored(fingertip, scale, &|| {
            pen.ink("--black");
            pen.stroke_path(HAND, 8.0);
            pen.ink("--white-lit");
            pen.fill_path(HAND);
        });
    }
}

/// Where there are several, each has the number of the tile that belongs in it.
fn name_frames(marking: &Marking, layout: &Layout, pen: &dyn Pen) {
    let frames: Vec<_> = marking.marks.iter().filter(|(_, mark)| *mark == Mark::Goal).collect();
    for (cell, _) in frames.iter().filter(|(cell, _)| frames.len() > 1 && layout.shows(*cell)) {
        pen.within(layout.corner(*cell), layout.cell() / 100.0, &|| {
            pen.ink("--mark-good");
            pen.round_rect((64.0, 68.0), (32.0, 28.0), 6.0);
            pen.ink("--white-lit");
            pen.font(750, 21.0);
            pen.text(&(cell + 1).to_string(), (80.0, 82.0));
        });
    }
}

/// The origin and the scale of the hand that points at a cell.
fn hand_place(cell: usize, layout: &Layout) -> (Pair, Pair) {
    let ((x, y), side) = (layout.centre(cell), layout.cell());
    let size = side.max(HAND_SIZES.0 * layout.ratio()).min(HAND_SIZES.1 * layout.ratio());
    // At the board's far edges it comes from the other side.
    let way = |at: f64, room: f64| if at + 0.2 * side + 0.6 * size > room { -1.0 } else { 1.0 };
    let (dx, dy) = (way(x, layout.canvas().0), way(y, layout.canvas().1));
    ((x + 0.2 * side * dx, y + 0.24 * side * dy), (size / 100.0 * dx, size / 100.0 * dy))
}

/// Whether a point lies on the hand that points at a cell.
pub(crate) fn is_on_hand(point: Point, cell: usize, layout: &Layout) -> bool {
    let ((fingertip, scale), (x, y)) = (hand_place(cell, layout), layout.on_canvas(point));
    HAND_BOUNDS.0.contains(&((x - fingertip.0) / scale.0))
        && HAND_BOUNDS.1.contains(&((y - fingertip.1) / scale.1))
}

/// Dims all but a box, of which two opposite cells' corners are given.
fn light(one: (f64, f64), other: (f64, f64), layout: &Layout, pen: &dyn Pen) {
    let (x, y) = (one.0.min(other.0), one.1.min(other.1));
    let [width, height] =
        [one.0 - other.0, one.1 - other.1].map(|apart| apart.abs() + layout.cell());
    let lit = format!("M{x} {y}v{height}h{width}V{y}z");
    pen.ink("--mark-shade");
    pen.fill_path(&format!("M-9999-9999H9999V9999H-9999z{lit}"));
    pen.ink("--gold");
    pen.stroke_path(&lit, 4.0 * layout.ratio());
}

fn draw(mark: Mark, is_on_tiles: bool, weight: f64, pen: &dyn Pen) {
    let ring = |ink, thickness: f64| {
        pen.ink("--white-lit");
        pen.ring(MIDDLE, 42.0, 1.65 * thickness * weight);
        pen.ink(ink);
        pen.ring(MIDDLE, 42.0, thickness * weight);
    };
    let disc = |ink, radius: f64, rim| {
        pen.ink(rim);
        pen.circle(MIDDLE, radius + 4.0);
        pen.ink(ink);
        pen.circle(MIDDLE, radius);
        pen.ink(rim);
    };
    let badge = |ink, path| {
        aside(is_on_tiles, pen, &|| {
            disc(ink, 27.0, "--white-lit");
            pen.stroke_path(path, 8.0);
        })
    };
    let large = |ink, path| match is_on_tiles {
        true => {
            ring(ink, 9.0);
            badge(ink, path);
        }
        false => pen.within((-22.0, -22.0), 1.44, &|| badge(ink, path)),
    };
    let write = |text: &str, size| {
        pen.font(750, if text.len() > 2 { 0.75 * size } else { size });
        pen.text(text, MIDDLE);
    };
    match mark {
        Mark::Clue => ring("--mark-clue", 9.0),
        Mark::Boxed => draw_box(pen, weight),
        Mark::Given => ring("--mark-clue", 3.5),
        Mark::Shared => disc("--mark-clue", 13.0, "--white-lit"),
        Mark::Goal if is_on_tiles => {
            pen.ink("--white-lit");
            pen.stroke_path(BRACKETS, 11.0);
            pen.ink("--mark-good");
            pen.stroke_path(BRACKETS, 7.0);
        }
        Mark::Goal => badge("--mark-good", TICK),
        Mark::Danger => badge("--mark-bad", CROSS),
        Mark::Tap => ring("--mark-good", 10.0),
        Mark::Flag => large("--mark-bad", PENNANT),
        Mark::Worse => large("--mark-bad", CROSS),
        Mark::Good => large("--mark-good", TICK),
        Mark::Flagged => large("--mark-good", PENNANT),
        Mark::Guess => large("--mark-clue", QUERY),
        Mark::Stone(color, number) => {
            let inks = ["--black", "--white-lit"];
            disc(inks[color as usize], 37.0, inks[!color as usize]);
            write(&number.to_string(), if number > 9 { 46.0 } else { 58.0 });
        }
        Mark::Rated { rating, is_best } => {
            // It fills a small cell, and leaves room around it in a large one.
            let share = (0.45 + 0.35 * weight).min(1.0);
            let inset = 50.0 * (1.0 - share);
            pen.within((inset, inset), share, &|| rating.draw(is_best, pen));
        }
        Mark::Branch => {
            pen.ink("--branch");
            pen.stroke_path(FRAME, 6.0 * weight);
        }
        Mark::Next(number) => aside(true, pen, &|| {
            disc("--mark-good", 27.0, "--white-lit");
            write(&number.to_string(), 40.0);
        }),
        Mark::Score { score, is_lead, is_best } => aside(is_on_tiles, pen, &|| {
            pen.ink(if is_best { "--odds-safe" } else { "--band-4" });
            pen.round_rect((3.0, 14.0), (94.0, 72.0), 14.0);
            pen.ink("--odds-ink");
            write(&score_text(score, is_lead), 56.0);
        }),
    }
}

/// In a cell of 100×100. `weight` is how bold it is.
pub(crate) fn draw_box(pen: &dyn Pen, weight: f64) {
    pen.ink("--white-lit");
    pen.stroke_path(BOX, 15.0 * weight);
    pen.ink("--mark-clue");
    pen.stroke_path(BOX, 9.0 * weight);
}

/// Draws small and in the cell's corner, or else as it is.
fn aside(is_aside: bool, pen: &dyn Pen, draw: &dyn Fn()) {
    if is_aside { pen.within((-3.0, -3.0), 0.52, draw) } else { draw() }
}
