//! Reversi's controller.

mod coaching;
mod link;
mod paint;
mod records;
mod words;

use crate::browser::pen::Pen;
use crate::duel::{self, Players, Seats};
use crate::exchange::{Answer, Export};
use crate::game::{
    Face, Figure, Game, Input, Kind, Panel, Played, RESIGN, Readout, Refusal, Status,
};
use crate::layout::{Excerpt, Grid};
use crate::params::Params;
use crate::scene::Scene;
use crate::settings::{Settings, Switch};
use crate::sound::{Sound, glide, note};
use crate::text::Phrase;
use crate::view::{Node, widgets};
use hanpan_rules::reversi::{self as rules, IllegalMove, Setup, Square, Squares};
use hanpan_rules::{Color, Size};

const CENTRE: Option<Excerpt> = Some(Excerpt { left: 2, top: 2, side: 4 });

pub(crate) const KIND: Kind = Kind {
    id: "reversi",
    name: words::NAME,
    tagline: words::TAGLINE,
    open: link::open,
    solo: false,
    can_undo: true,
    variant_name: duel::variant_name,
    import_terms: |_, _| Params::default(),
    imported: records::imported,
    first_visit: "vs=1",
    cover: Figure {
        link: "moves=f5d6c3d3c4f4f6f3e6e7d7g6",
        moves: "",
        excerpt: Some(Excerpt { left: 1, top: 1, side: 6 }),
    },
    coaching: Some(&coaching::COACHING),
    how_to_play: &[
        (Figure { link: "", moves: "", excerpt: CENTRE }, words::LESSON_PLACE),
        (Figure { link: "", moves: "f5", excerpt: CENTRE }, words::LESSON_TURN),
        (
            Figure {
                link: "board=XXXXXXXOXXXXXXOOXXOOXXXOXXOXOXOOXXXOXOXOXOXXOXOOXXOXXOOOXOOOOOOO",
                moves: "",
                excerpt: None,
            },
            words::LESSON_WIN,
        ),
    ],
    keys: duel::KEYS,
};

/// Faces above the two sides' are legal moves, counting the discs that each turns.
const LEGAL: Face = 2;

const DISC: Sound = Sound(&[
    glide(0, [420, 210], 70, 45),
    glide(90, [900, 700], 35, 12),
    glide(140, [1000, 780], 35, 10),
]);
const PASS: Sound =
    Sound(&[glide(0, [420, 210], 70, 45), note(180, 659, 160), note(320, 494, 260)]);

const LEGAL_MARKS: Switch =
    Switch { key: "reversi-marks", label: words::LEGAL_MARKS, default: true };

struct Reversi {
    game: rules::Game,
    seats: Seats,
}

impl Reversi {
    fn play_opening(&mut self, transcript: &str) -> Option<Played> {
        let opened = rules::Game::from_transcript(Setup::START, transcript).ok()?;
        let cell = opened.moves().last()?.0.index();
        (self.game, self.seats.awaits_opening) = (opened, false);
        Some(Played { cell, sound: DISC, banner: None })
    }
}

impl Game for Reversi {
    fn grid(&self, _: &Settings) -> Grid {
        Grid::new(Size::new(8, 8), 0.3)
    }

    fn status(&self) -> Status {
        self.seats.outcome(self.game.position().outcome()).map_or(Status::Playing, Status::Decided)
    }

    fn turn(&self) -> Option<Color> {
        self.game.position().turn().filter(|_| self.seats.resigned.is_none())
    }

    fn faces(&self) -> Vec<Face> {
        let position = self.game.position();
        let face = |square| match position.flips(square).len() as Face {
            flips @ 1.. if self.seats.resigned.is_none() => LEGAL + flips,
            _ => duel::face(position.setup().disc(square)),
        };
        Squares(u64::MAX).map(face).collect()
    }

    fn describe(&self, face: Face) -> (String, String) {
        if face > LEGAL {
            ("legal".to_owned(), words::LEGAL.with(&[&(face - LEGAL)]))
        } else {
            duel::describe(duel::piece(face))
        }
    }

    fn cell_name(&self, cell: usize) -> Option<String> {
        Square::new(cell).map(|square| square.to_string())
    }

    fn respond(&mut self, input: Input, _: &Settings, _: u64) -> Option<String> {
        match input {
            Input::Release(stroke) => self.cell_name(stroke.tapped()?),
            Input::Choose(cell) => self.cell_name(cell),
            _ => None,
        }
    }

    fn play(&mut self, notation: &str) -> Result<Played, Refusal> {
        let turn = self.turn().ok_or_else(Refusal::default)?;
        if notation == RESIGN {
            return Ok(self.seats.resign(turn));
        }
        if self.seats.awaits_opening {
            return self.play_opening(notation).ok_or_else(Refusal::default);
        }
        let square: Square = notation.parse().map_err(|_| Refusal::default())?;
        let cell = square.index();
        match self.game.play(square) {
            Ok(played) if played.opponent_passed => {
                let banner = words::PASSES.with(&[&duel::name(!played.color)]);
                Ok(Played { cell, sound: PASS, banner: Some(banner) })
            }
            Ok(_) => Ok(Played { cell, sound: DISC, banner: None }),
            Err(IllegalMove::Taken) => Err(Refusal::at(cell, words::TAKEN)),
            Err(IllegalMove::TurnsNothing) => Err(Refusal::at(cell, words::TURNS_NOTHING)),
            Err(IllegalMove::GameOver) => Err(Refusal::default()),
        }
    }

    fn last_move(&self, _: &dyn Fn(usize) -> String) -> Option<String> {
        if let Some(resignation) = self.seats.resignation() {
            return Some(resignation + ".");
        }
        let (square, played) = self.game.moves().last()?;
        let turned = crate::text::join(played.flipped, ", ");
        let mover = duel::name(played.color);
        Some(words::MOVED.with(&[&mover, square, &played.flipped.len(), &turned]))
    }

    fn paint(&self, scene: &Scene, pen: &Pen) {
        paint::board(self, scene, pen);
    }

    fn panel(&self, _: &Settings) -> Panel {
        let position = self.game.position();
        let [black, white] = Color::BOTH.map(|color| position.count(color));
        let score = format!("{} – {}", black.max(white), black.min(white));
        Panel::new(
            Readout::Sides(Some([black, white])),
            self.seats.verdict(position.outcome(), score),
        )
    }

    fn options(&self, settings: &Settings) -> Vec<Node> {
        vec![widgets::switch(&LEGAL_MARKS, settings)]
    }

    fn link(&self) -> Params {
        duel::shared(
            link::position(Params::default(), self.game.start())
                .with("moves", &self.game.transcript()),
        )
    }

    fn exports(&self) -> Vec<Export> {
        records::exports(&self.game)
    }

    fn again(&self) -> Params {
        self.seats.players.params()
    }

    fn players(&self) -> Option<Players> {
        Some(self.seats.players)
    }

    fn handicap_label(&self) -> Phrase {
        words::FREE_CORNERS
    }

    fn request(&self) -> Option<String> {
        self.seats.request(self.turn()?, &|| self.game.board_string())
    }

    fn position(&self) -> Option<String> {
        self.turn().filter(|_| !self.seats.awaits_opening)?;
        Some(format!(r#""text":"{}""#, self.game.board_string()))
    }

    fn told(&self, notation: &str) -> Option<String> {
        notation.parse::<Square>().ok().map(|square| format!(r#""{square}""#))
    }

    fn accept(&self, answer: Answer) -> String {
        self.seats.accept(answer)
    }

    fn set_up(&self, pieces: &[Option<Color>], turn: Color) -> Option<Params> {
        let mut setup = Setup::START;
        setup.turn = turn;
        Squares(u64::MAX).zip(pieces).for_each(|(square, &disc)| setup.put(square, disc));
        Some(link::position(self.seats.players.on_even_terms().params(), &setup))
    }
}
