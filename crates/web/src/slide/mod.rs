//! The sliding puzzle's controller. A move is the number of the cell pushed, or an arrow's letter.

mod coaching;
mod link;
mod paint;
mod panel;
mod records;
mod words;

use crate::browser::pen::Pen;
use crate::effort::{Effort, Statistic};
use crate::exchange::{Answer, Export};
use crate::game::{Face, Figure, Game, Input, Kind, Panel, Played, Refusal, Status, Stroke};
use crate::layout::Grid;
use crate::params::Params;
use crate::scene::Scene;
use crate::settings::{Settings, Switch};
use crate::sound::{Sound, glide};
use crate::text::Phrase;
use crate::view::{Node, widgets};
use hanpan_rules::Direction;
use hanpan_rules::slide::{Board, GAP, Run};
use link::Style;

const NEARLY_SOLVED: &str = "size=3x3&tiles=1,2,3,4,5,6,0,7,8";

pub(crate) const KIND: Kind = Kind {
    id: "slide",
    name: words::NAME,
    tagline: words::TAGLINE,
    open: link::open,
    solo: true,
    can_undo: true,
    variant_name,
    import_terms: |_, _| Params::default(),
    imported: records::imported,
    first_visit: "",
    cover: Figure { link: "size=3x3&tiles=1,2,3,4,8,5,7,0,6", moves: "", excerpt: None },
    coaching: Some(&coaching::COACHING),
    how_to_play: &[
        (Figure { link: "tiles=4,1,3,7,0,5,8,2,6", moves: "", excerpt: None }, words::LESSON_SLIDE),
        (Figure { link: NEARLY_SOLVED, moves: "", excerpt: None }, words::LESSON_RUN),
        (Figure { link: NEARLY_SOLVED, moves: "8", excerpt: None }, words::LESSON_WIN),
    ],
    keys: &[
        ("← ↑ ↓ →", words::KEY_SLIDE),
        ("Shift + ← ↑ ↓ →", crate::duel::KEY_WALK),
        ("Enter, Space", words::KEY_PUSH),
        ("Z", crate::words::UNDO),
        ("Y", crate::words::REDO),
        ("P", crate::words::PAUSE),
    ],
};

const INVERT: Switch = Switch { key: "slide-invert", label: words::INVERT, default: false };
const HOVER: Switch = Switch { key: "slide-hover", label: words::HOVER, default: false };
const INSTANT: Switch = Switch { key: "slide-instant", label: words::INSTANT, default: false };
const SPACE: Switch = Switch { key: "slide-space", label: words::SPACE_SHUFFLES, default: false };
const NUMBERS: Switch =
    Switch { key: "slide-numbers", label: words::NUMBERS_ON_TOP, default: false };
/// `none`, `rows` or `fringe`.
const COLOURS: &str = "slide-colours";

const SLIDE: Sound = Sound(&[glide(0, [260, 380], 70, 14), glide(70, [640, 380], 45, 30)]);

/// In cells: a drag this long towards the gap makes the move.
const DRAG_TO_MOVE: f64 = 0.25;

struct Slide {
    start: Board,
    board: Board,
    /// Every tile that slides counts as one.
    moves: usize,
    /// Tiles that slide the same way, one after another, count as one.
    runs: usize,
    style: Style,
    /// Once the engine has been asked: the length of its solution, and whether that is proven shortest.
    best: Option<Option<(usize, bool)>>,
    /// The tile last pushed, and the run that it led.
    last: Option<(u8, Run)>,
}

impl Slide {
    fn new(board: Board, style: Style) -> Slide {
        Slide { start: board.clone(), board, moves: 0, runs: 0, style, best: None, last: None }
    }
}

fn solve_request(board: &Board) -> String {
    format!(r#""op":"solve","ms":1000,"text":"{board}""#)
}

fn variant_name(params: &Params) -> String {
    let mut name = params.size().ok().flatten().map(widgets::size_name).unwrap_or_default();
    for (parameter, word) in [("shuffle", words::EASY), ("picture", words::PICTURE)] {
        if params.get(parameter).is_some() {
            name = format!("{name} · {word}");
        }
    }
    name
}

/// How far a stroke has gone in a direction, in cells.
fn advance(stroke: &Stroke, direction: Direction) -> f64 {
    let (dx, dy) = direction.step();
    stroke.travel.0 * dx as f64 + stroke.travel.1 * dy as f64
}

impl Game for Slide {
    fn grid(&self, _: &Settings) -> Grid {
        let size = self.board.size();
        let margin = 0.025 * size.width.max(size.height) as f64;
        Grid { takes_arrows: true, ..Grid::new(size, margin) }
    }

    fn status(&self) -> Status {
        if self.board.is_solved() { Status::Won } else { Status::Playing }
    }

    fn faces(&self) -> Vec<Face> {
        self.board.tiles().iter().map(|&tile| tile.into()).collect()
    }

    fn describe(&self, face: Face) -> (String, String) {
        match face as u8 {
            GAP => ("gap".to_owned(), words::GAP.to_string()),
            tile => (tile.to_string(), tile.to_string()),
        }
    }

    fn respond(&mut self, input: Input, settings: &Settings, _: u64) -> Option<String> {
        match input {
            Input::Release(stroke) => {
                let dragged =
                    self.board.run_from(stroke.from).map(|r| advance(&stroke, r.direction));
                let wobbled = stroke.travel.0.abs().max(stroke.travel.1.abs()) < 0.12;
                // A drag that is given up, or goes another way, leaves the tiles where they were.
                let is_meant =
                    stroke.steady || wobbled || dragged.map_or(true, |d| d >= DRAG_TO_MOVE);
                is_meant.then(|| stroke.from.to_string())
            }
            Input::Choose(cell) => Some(cell.to_string()),
            Input::Hover(cell) if HOVER.is_on(settings) => {
                self.board.run_from(cell).ok().map(|_| cell.to_string())
            }
            Input::Arrow(arrow) => {
                let travel = if INVERT.is_on(settings) { arrow.opposite() } else { arrow };
                Some(travel.letter().to_string())
            }
            _ => None,
        }
    }

    fn play(&mut self, notation: &str) -> Result<Played, Refusal> {
        if self.board.is_solved() {
            return Err(Refusal::default());
        }
        let arrow = Direction::ALL.into_iter().find(|way| notation.chars().eq([way.letter()]));
        let cell = match arrow {
            Some(way) => {
                self.board.feeder(way).ok_or(Refusal::at(self.board.gap(), words::EDGE))?
            }
            None => notation.parse().map_err(|_| Refusal::default())?,
        };
        let tile = *self.board.tiles().get(cell).filter(|&&t| t != GAP).ok_or(Refusal::default())?;
        let run = self.board.push(cell).map_err(|_| Refusal::at(cell, words::STUCK))?;
        self.moves += run.tiles;
        self.runs += usize::from(self.last.is_none_or(|(_, last)| last.direction != run.direction));
        self.last = Some((tile, run));
        Ok(Played { cell, sound: SLIDE, banner: None })
    }

    fn last_move(&self, place: &dyn Fn(usize) -> String) -> Option<String> {
        let (tile, run) = self.last?;
        let way = words::WAYS.text().split('/').nth(run.direction as usize)?;
        let gap = place(self.board.gap());
        Some(match run.tiles {
            1 => words::SLID_ONE.with(&[&tile, &way, &gap]),
            tiles => words::SLID_RUN.with(&[&tiles, &way, &gap]),
        })
    }

    fn paint(&self, scene: &Scene, pen: &Pen) {
        paint::board(self, scene, pen);
    }

    fn panel(&self, _: &Settings) -> Panel {
        panel::around(self)
    }

    fn options(&self, settings: &Settings) -> Vec<Node> {
        panel::options(self, settings)
    }

    fn sheet(&self, settings: &Settings) -> Option<(Phrase, Node)> {
        Some((words::PICTURE, panel::pictures(self, settings)))
    }

    fn link(&self) -> Params {
        link::dealt(&self.start, &self.style)
    }

    fn exports(&self) -> Vec<Export> {
        records::exports(&self.start)
    }

    fn again(&self) -> Params {
        self.style.params(self.board.size())
    }

    /// All pictures compete together, apart from numbers.
    fn variant(&self) -> Params {
        self.again().with("picture", &if self.style.picture.is_empty() { "" } else { "any" })
    }

    fn question(&mut self, _: &Settings) -> Option<String> {
        (self.best.is_none() && self.board.is_solved() && self.moves > 0)
            .then(|| solve_request(&self.start))
    }

    fn learn(&mut self, answer: Answer) -> bool {
        let length = answer("moves").len();
        self.best = Some((length > 0).then(|| (length, answer("optimal") == "true")));
        false
    }

    fn position(&self) -> Option<String> {
        Some(format!(r#""text":"{}""#, self.board))
    }

    fn told(&self, notation: &str) -> Option<String> {
        let Ok(cell) = notation.parse() else { return Some(format!(r#""{notation}""#)) };
        let Run { direction, tiles } = self.board.run_from(cell).ok()?;
        Some(format!(r#""{}""#, std::iter::repeat_n(direction.letter(), tiles).collect::<String>()))
    }

    fn solution_request(&self) -> Option<String> {
        Some(solve_request(&self.board))
    }

    fn statistics(&self, effort: &Effort) -> Vec<Statistic> {
        panel::statistics(self, effort)
    }

    fn picture(&self) -> Option<String> {
        Some(self.style.picture.clone()).filter(|name| !name.is_empty())
    }

    fn space_restarts(&self, settings: &Settings, is_on_button: bool) -> bool {
        SPACE.is_on(settings) || self.board.is_solved() && !is_on_button
    }
}
