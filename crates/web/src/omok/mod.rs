//! Omok's controller.

mod coaching;
mod link;
mod paint;
mod records;
mod rule;
mod words;

use crate::browser::pen::Pen;
use crate::duel::{self, Players, Seats};
use crate::exchange::{Answer, Export};
use crate::game::{
    Face, Figure, Game, Input, Kind, Panel, Played, RESIGN, Readout, Refusal, Status, Stroke,
};
use crate::layout::{Excerpt, Grid};
use crate::params::Params;
use crate::scene::Scene;
use crate::settings::{Settings, Switch};
use crate::sound::{Sound, glide};
use crate::text::Phrase;
use crate::view::{Node, icons, widgets};
use hanpan_rules::Color;
use hanpan_rules::omok::{self as rules, Foul, IllegalMove, Point, SIZE, Setup};
use std::cell::OnceCell;

const CENTRE: Option<Excerpt> = Some(Excerpt { left: 4, top: 4, side: 7 });

pub(crate) const KIND: Kind = Kind {
    id: "omok",
    name: words::NAME,
    tagline: words::TAGLINE,
    open: link::open,
    solo: false,
    can_undo: true,
    variant_name: rule::variant_name,
    import_terms: records::terms,
    imported: records::imported,
    first_visit: "vs=1",
    cover: Figure { link: "moves=h8h9i9g8g7i10j10f7j8i8j9j7h7", moves: "", excerpt: CENTRE },
    coaching: Some(&coaching::COACHING),
    how_to_play: &[
        (Figure { link: "moves=h8i9i8", moves: "", excerpt: CENTRE }, words::LESSON_PLACE),
        (Figure { link: "moves=h8h9g8g7i8j8", moves: "", excerpt: CENTRE }, words::LESSON_BLOCK),
        (
            Figure { link: "moves=h8h9i9g8g7i8j10h7f6", moves: "", excerpt: CENTRE },
            words::LESSON_WIN,
        ),
    ],
    keys: duel::KEYS,
};

const COORDINATES: Switch =
    Switch { key: "omok-coordinates", label: words::COORDINATES, default: false };
const MOVE_NUMBERS: Switch =
    Switch { key: "omok-numbers", label: words::MOVE_NUMBERS, default: false };
const FORBIDDEN_MARKS: Switch =
    Switch { key: "omok-marks", label: words::FORBIDDEN_MARKS, default: true };
const CONFIRM: Switch = Switch { key: "omok-confirm", label: words::CONFIRM_TOUCH, default: true };

/// Follows the two sides' faces.
const FORBIDDEN: Face = 3;
/// Ends the last move of an imported game that was lost by a foul. No tap can play one.
const FOUL_MARK: char = '!';

const STONE: Sound = Sound(&[glide(0, [1500, 900], 30, 30), glide(0, [360, 190], 85, 45)]);

struct Omok {
    game: rules::Game,
    seats: Seats,
    /// Where a finger has put a stone that is not yet confirmed.
    ghost: Option<Point>,
    /// Whether the touch under way began on the ghost, and so confirms it.
    confirming: bool,
    /// Why the last tap was forbidden.
    refused: Option<Foul>,
    /// Worked out once for each position that is shown.
    faces: OnceCell<Vec<Face>>,
}

impl Omok {
    fn new(game: rules::Game, players: Players) -> Omok {
        Omok {
            game,
            seats: Seats::new(players),
            ghost: None,
            confirming: false,
            refused: None,
            faces: OnceCell::new(),
        }
    }

    fn is_free(&self, point: Point) -> bool {
        self.faces()[point.index()] == duel::face(None)
    }

    fn rule(&self) -> rules::Rule {
        self.game.position().rule()
    }

    /// Returns the cell of its last stone.
    fn play_opening(&mut self, moves: &str) -> Option<usize> {
        let opened = rules::Game::from_move_string(Setup::EMPTY, moves, self.rule()).ok()?;
        let cell = opened.moves().last()?.0.index();
        (self.game, self.seats.awaits_opening) = (opened, false);
        Some(cell)
    }

    /// Returns the cell of the stone.
    fn place(&mut self, notation: &str) -> Result<usize, Refusal> {
        let point: Point =
            notation.trim_end_matches(FOUL_MARK).parse().map_err(|_| Refusal::default())?;
        let cell = point.index();
        if notation.ends_with(FOUL_MARK) && self.game.lose_by_foul(point) {
            return Ok(cell);
        }
        self.game.play(point).map(|_| cell).map_err(|why| {
            self.refused = self.game.position().foul(point);
            match why {
                IllegalMove::Taken => Refusal::at(cell, words::TAKEN),
                IllegalMove::Forbidden(kind) => Refusal::at(cell, rule::foul_words(kind).1),
                _ => Refusal::default(),
            }
        })
    }

    /// Moves the ghost, and returns the point to play, if any.
    fn aim(&mut self, input: Input, stroke: Stroke) -> Option<Point> {
        let from = Point::new(stroke.from)?;
        let under = if stroke.steady { Some(from) } else { stroke.to.and_then(Point::new) };
        if let Input::Press(_) = input {
            self.confirming = self.ghost == Some(from);
        }
        let is_refused = stroke.steady && !self.is_free(from);
        self.ghost =
            under.filter(|&point| self.is_free(point)).or(self.ghost.filter(|_| !is_refused));
        let is_tap = matches!(input, Input::Release(_)) && stroke.steady;
        // A tap on a stone or a forbidden point is played too, so that it is refused aloud.
        (is_tap && (self.confirming || is_refused)).then_some(from)
    }
}

impl Game for Omok {
    fn grid(&self, settings: &Settings) -> Grid {
        Grid {
            snaps: true,
            ..Grid::new(SIZE, if COORDINATES.is_on(settings) { 0.62 } else { 0.2 })
        }
    }

    fn status(&self) -> Status {
        self.seats.outcome(self.game.position().outcome()).map_or(Status::Playing, Status::Decided)
    }

    fn turn(&self) -> Option<Color> {
        self.game.position().turn().filter(|_| self.seats.resigned.is_none())
    }

    fn faces(&self) -> Vec<Face> {
        let position = self.game.position();
        let face = |point| {
            let foul = position.foul(point).filter(|_| self.seats.resigned.is_none());
            foul.map_or(duel::face(position.setup().stone(point)), |_| FORBIDDEN)
        };
        self.faces.get_or_init(|| Point::all().map(face).collect()).clone()
    }

    fn describe(&self, face: Face) -> (String, String) {
        match face {
            FORBIDDEN => ("forbidden".to_owned(), words::FORBIDDEN.to_string()),
            _ => duel::describe(duel::piece(face)),
        }
    }

    fn cell_name(&self, cell: usize) -> Option<String> {
        Point::new(cell).map(|point| point.to_string())
    }

    fn respond(&mut self, input: Input, settings: &Settings, _: u64) -> Option<String> {
        let point = match input {
            Input::Press(stroke) | Input::Drag(stroke) | Input::Release(stroke)
                if stroke.clumsy && CONFIRM.is_on(settings) =>
            {
                self.aim(input, stroke)
            }
            Input::Release(stroke) => Point::new(stroke.tapped()?),
            Input::Choose(cell) => Point::new(cell),
            Input::Confirm => self.ghost,
            _ => None,
        };
        point.map(|point| point.to_string())
    }

    fn play(&mut self, notation: &str) -> Result<Played, Refusal> {
        let mover = self.turn().ok_or_else(Refusal::default)?;
        let stone = |cell| Played { cell, sound: STONE, banner: None };
        let played = if notation == RESIGN {
            self.seats.resign(mover)
        } else if self.seats.awaits_opening {
            stone(self.play_opening(notation).ok_or_else(Refusal::default)?)
        } else {
            let played = stone(self.place(notation)?);
            let passes = || words::PASSES.with(&[&duel::name(!mover)]);
            Played { banner: (self.turn() == Some(mover)).then(passes), ..played }
        };
        (self.ghost, self.refused, self.faces) = Default::default();
        Ok(played)
    }

    fn last_move(&self, _: &dyn Fn(usize) -> String) -> Option<String> {
        if let Some(resignation) = self.seats.resignation() {
            return Some(resignation + ".");
        }
        let (point, color) = self.game.moves().last()?;
        let mut said = words::MOVED.with(&[&duel::name(*color), point]);
        for line in self.game.position().winning_lines() {
            said += &words::LINE.with(&[&line.len(), &line[0], &line[line.len() - 1]]);
        }
        Some(said)
    }

    fn paint(&self, scene: &Scene, pen: &Pen) {
        paint::board(self, scene, pen);
    }

    fn panel(&self, _: &Settings) -> Panel {
        let detail = match self.game.foul() {
            Some(foul) => words::BY_FOUL.with(&[&rule::foul_words(foul.kind).0]),
            None => crate::words::IN_MOVES.with(&[&self.game.moves().len()]),
        };
        let verdict = self.seats.verdict(self.game.position().outcome(), detail);
        let confirm = |_| widgets::primary("confirm", icons::CHECK, words::PLACE_HERE);
        Panel {
            choices: vec![rule::opener(self.rule())],
            prompt: self.ghost.map(confirm),
            ..Panel::new(Readout::Sides(None), verdict)
        }
    }

    fn options(&self, settings: &Settings) -> Vec<Node> {
        let switches = [&COORDINATES, &MOVE_NUMBERS, &FORBIDDEN_MARKS, &CONFIRM];
        switches.map(|switch| widgets::switch(switch, settings)).into()
    }

    fn sheet(&self, _: &Settings) -> Option<(Phrase, Node)> {
        Some((crate::words::RULE, rule::list(self.rule(), self.seats.players)))
    }

    fn link(&self) -> Params {
        duel::shared(
            link::position(rule::with(Params::default(), self.rule()), self.game.start())
                .with("moves", &self.game.move_string()),
        )
    }

    fn exports(&self) -> Vec<Export> {
        records::exports(&self.game)
    }

    fn again(&self) -> Params {
        rule::with(self.seats.players.params(), self.rule())
    }

    fn players(&self) -> Option<Players> {
        Some(self.seats.players)
    }

    fn handicap_label(&self) -> Phrase {
        words::FREE_STONES
    }

    fn request(&self) -> Option<String> {
        let request =
            self.seats.request(self.turn()?, &|| self.game.to_sgf().trim_ascii().to_owned())?;
        Some(format!(r#""rule":"{}",{request}"#, self.rule().name()))
    }

    fn position(&self) -> Option<String> {
        self.turn().filter(|_| !self.seats.awaits_opening)?;
        Some(format!(
            r#""rule":"{}","text":"{}""#,
            self.rule().name(),
            self.game.to_sgf().trim_ascii()
        ))
    }

    fn told(&self, notation: &str) -> Option<String> {
        notation.parse::<Point>().ok().map(|point| format!(r#""{point}""#))
    }

    fn accept(&self, answer: Answer) -> String {
        self.seats.accept(answer)
    }

    fn set_up(&self, pieces: &[Option<Color>], turn: Color) -> Option<Params> {
        let mut setup = Setup::EMPTY;
        setup.turn = turn;
        Point::all().zip(pieces).for_each(|(point, &stone)| setup.put(point, stone));
        Some(link::position(
            rule::with(self.seats.players.on_even_terms().params(), self.rule()),
            &setup,
        ))
    }
}
