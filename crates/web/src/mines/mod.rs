//! Minesweeper's controller.

mod coaching;
mod face;
mod link;
mod notation;
mod odds;
mod paint;
mod panel;
mod records;
mod words;

use crate::browser::pen::Pen;
use crate::effort::{Effort, Statistic};
use crate::exchange::{Answer, Export};
use crate::game::{Face, Fallback, Figure, Game, Input, Kind, Panel, Played, Refusal, Status};
use crate::layout::Grid;
use crate::params::Params;
use crate::scene::Scene;
use crate::settings::{Settings, Switch};
use crate::sound::{Sound, glide};
use crate::view::Node;
use hanpan_rules::Size;
use hanpan_rules::mines::{self as rules, Board, Cover, Field, Mode};
use notation::{Move, Verb};
use odds::Odds;

const SMALL_FIELD: &str = "size=4x4&layout=gBA&first=0,0";

pub(crate) const KIND: Kind = Kind {
    id: "mines",
    name: words::NAME,
    tagline: words::TAGLINE,
    open: link::open,
    solo: true,
    can_undo: false,
    variant_name: panel::variant_name,
    import_terms: records::terms,
    imported: records::imported,
    first_visit: "",
    cover: Figure {
        link: "size=6x6&layout=AAREmAg&first=0,0",
        moves: "m10 m18 o17",
        excerpt: None,
    },
    coaching: Some(&coaching::COACHING),
    how_to_play: &[
        (Figure { link: SMALL_FIELD, moves: "", excerpt: None }, words::LESSON_NUMBERS),
        (Figure { link: SMALL_FIELD, moves: "m7 m12", excerpt: None }, words::LESSON_FLAGS),
        (
            Figure {
                link: "mode=cave&size=5x5&layout=O1Y2AQ&first=2,1",
                moves: "m12",
                excerpt: None,
            },
            words::LESSON_CAVE,
        ),
    ],
    keys: &[
        ("← ↑ ↓ →", crate::duel::KEY_WALK),
        ("Enter, Space", words::KEY_OPEN),
        ("F", words::FLAG_TOOL),
        ("P", crate::words::PAUSE),
    ],
};

const DIG: Sound = Sound(&[glide(0, [520, 300], 55, 30)]);
const FLOOD: Sound = Sound(&[
    glide(0, [420, 300], 55, 28),
    glide(45, [560, 420], 55, 22),
    glide(90, [700, 560], 55, 18),
    glide(135, [880, 740], 90, 14),
]);
const MARK: Sound = Sound(&[glide(0, [500, 950], 80, 22)]);
const BLAST: Sound = Sound(&[glide(0, [190, 40], 420, 60), glide(0, [143, 31], 380, 40)]);

const RANDOM: Switch = Switch { key: "mines-random", label: words::ALWAYS_RANDOM, default: false };
const ODDS: Switch = Switch { key: "mines-odds", label: words::SHOW_ODDS, default: false };

/// Each mode has its own switch, since their players expect different things.
fn question_marks(mode: Mode) -> &'static Switch {
    match mode {
        Mode::Classic => {
            &Switch { key: "mines-classic-questions", label: words::QUESTION_MARKS, default: false }
        }
        Mode::Cave => {
            &Switch { key: "mines-cave-questions", label: words::QUESTION_MARKS, default: true }
        }
    }
}

struct Mines {
    board: Board,
    /// Whether a tap flags instead of digging.
    flagging: bool,
    /// The first cell that was opened.
    first: Option<usize>,
    /// The last move's cell, and how many cells it opened.
    last: Option<(usize, usize)>,
    /// The first click, while it waits for the engine's deal.
    dealing: Option<usize>,
    is_random: bool,
    /// The board before the move that lost.
    before_loss: Option<Board>,
    /// Of that board, or else of the present one.
    odds: Option<Odds>,
    walls: Vec<bool>,
    /// Whether the first click had to be made again, for a random deal.
    fell_back: bool,
}

impl Mines {
    fn new(board: Board) -> Mines {
        let (first, last, dealing, before_loss, odds, walls, fell_back) = Default::default();
        Mines {
            board,
            flagging: false,
            first,
            last,
            dealing,
            is_random: false,
            before_loss,
            odds,
            walls,
            fell_back,
        }
    }

    fn random_deal(&self, cell: usize, seed: u64) -> Verb {
        Verb::Deal {
            field: Field::random(self.board.spec(), self.board.mode(), cell, seed),
            is_random: true,
        }
    }

    fn apply(&mut self, Move { verb, cell }: Move) -> Result<usize, rules::Refusal> {
        let opened = match verb {
            Verb::Chord => return self.board.chord(cell),
            Verb::Mark { question_marks } => return self.board.mark(cell, question_marks),
            Verb::Open => self.board.open(cell)?,
            Verb::Request if self.board.field().is_some() => return Err(rules::Refusal::WrongDeal),
            Verb::Request => {
                self.dealing = Some(cell);
                return Ok(0);
            }
            Verb::Deal { field, is_random } => {
                let mut dealt = self.board.clone();
                dealt.deal(field)?;
                let opened = dealt.open(cell)?;
                self.fell_back = is_random && self.dealing.is_some();
                (self.board, self.dealing, self.is_random) = (dealt, None, is_random);
                opened
            }
        };
        self.first.get_or_insert(cell);
        Ok(opened)
    }
}

impl Game for Mines {
    fn grid(&self, _: &Settings) -> Grid {
        Grid { pliable: true, ..Grid::new(self.board.spec().size(), 0.18) }
    }

    fn status(&self) -> Status {
        match self.board.status() {
            rules::Status::Playing => Status::Playing,
            rules::Status::Won => Status::Won,
            rules::Status::Lost => Status::Lost,
        }
    }

    fn faces(&self) -> Vec<Face> {
        face::all(&self.board, self.odds.as_ref())
    }

    fn describe(&self, face: Face) -> (String, String) {
        face::describe(face)
    }

    fn respond(&mut self, input: Input, settings: &Settings, seed: u64) -> Option<String> {
        let mode = self.board.mode();
        let mark = Verb::Mark { question_marks: question_marks(mode).is_on(settings) };
        let cell = match input {
            Input::Release(stroke) if stroke.steady => stroke.from,
            Input::Release(stroke) => stroke.to?,
            Input::Choose(cell) | Input::Mark(cell) | Input::Chord(cell) => cell,
            Input::Confirm => self.dealing?,
            Input::Tool(choice) => {
                self.flagging = choice == panel::FLAG_TOOL;
                return None;
            }
            _ => return None,
        };
        let verb = match (input, self.board.covers()[cell]) {
            (Input::Confirm, _) => self.random_deal(cell, seed),
            (Input::Mark(_), _) => mark,
            (Input::Chord(_), _) | (_, Cover::Open(_)) => Verb::Chord,
            _ if self.flagging => mark,
            (_, Cover::Covered | Cover::Question) if self.board.field().is_none() => {
                if RANDOM.is_on(settings) { self.random_deal(cell, seed) } else { Verb::Request }
            }
            _ => Verb::Open,
        };
        Some(Move { verb, cell }.to_string())
    }

    fn play(&mut self, notation: &str) -> Result<Played, Refusal> {
        let next = Move::parse(notation, self.board.spec().size()).ok_or_else(Refusal::default)?;
        let (cell, before) = (next.cell, self.board.clone());
        let keeps_odds =
            matches!(next.verb, Verb::Mark { .. }) && Odds::outlast_a_mark(before.mode());
        let opened = self.apply(next).map_err(|refusal| match refusal {
            rules::Refusal::Flagged => Refusal::at(cell, words::FLAGGED),
            _ => Refusal::default(),
        })?;
        self.last = Some((cell, opened));
        if self.status() == Status::Lost {
            self.before_loss = Some(before);
        } else {
            odds::note_walls(&self.board, &mut self.walls);
        }
        self.odds.take_if(|_| !keeps_odds);
        let sound = match opened {
            _ if self.status() == Status::Lost => BLAST,
            _ if self.dealing.is_some() => Sound(&[]),
            0 => MARK,
            1..=3 => DIG,
            _ => FLOOD,
        };
        Ok(Played { cell, sound, banner: None })
    }

    fn last_move(&self, place: &dyn Fn(usize) -> String) -> Option<String> {
        if self.dealing.is_some() {
            return Some(words::DEALING.to_string());
        }
        let (cell, opened) = self.last?;
        let faces = self.faces();
        let cell = faces.iter().position(|&face| face == face::EXPLODED).unwrap_or(cell);
        let said = format!("{}: {}.", place(cell), face::describe(faces[cell]).1);
        Some(if opened > 1 { said + &words::OPENED.with(&[&opened]) } else { said })
    }

    fn paint(&self, scene: &Scene, pen: &Pen) {
        paint::board(self, scene, pen);
    }

    fn panel(&self, _: &Settings) -> Panel {
        panel::around(self)
    }

    fn options(&self, settings: &Settings) -> Vec<Node> {
        panel::options(&self.board, settings)
    }

    fn link(&self) -> Params {
        let Some(field) = self.board.field() else { return self.again() };
        link::dealt(self.board.mode(), field, self.first.filter(|&first| !field.is_mine(first)))
    }

    fn exports(&self) -> Vec<Export> {
        records::exports(&self.board)
    }

    fn again(&self) -> Params {
        link::undealt(self.board.mode(), self.board.spec())
    }

    fn variant(&self) -> Params {
        self.again().with("deal", &if self.is_random { "random" } else { "" })
    }

    fn request(&self) -> Option<String> {
        let (spec, mode) = (self.board.spec(), self.board.mode().name());
        let (Size { width, height }, mines, (x, y)) =
            (spec.size(), spec.mines(), spec.size().xy(self.dealing?));
        Some(format!(
            r#""op":"deal","mode":"{mode}","width":{width},"height":{height},"mines":{mines},"first":[{x},{y}]"#
        ))
    }

    fn accept(&self, answer: Answer) -> String {
        let (cell, layout) = (self.dealing.unwrap_or(0), link::layout(answer));
        if layout.is_empty() { layout } else { format!("n{cell}:{layout}") }
    }

    fn warm_up(&self) -> Option<&'static str> {
        Some(r#""op":"deal","width":9,"height":9,"mines":10,"first":[0,0]"#)
    }

    fn fallback(&self, declined: bool) -> Option<Fallback> {
        Some(Fallback {
            why: if declined { words::NO_DEAL } else { words::NO_DEALER },
            offer: words::RANDOM_DEAL,
        })
    }

    fn question(&mut self, settings: &Settings) -> Option<String> {
        let shows_odds =
            ODDS.is_on(settings) && self.first.is_some() && self.status() == Status::Playing;
        let board = self.before_loss.as_ref().or(shows_odds.then_some(&self.board));
        self.odds.take_if(|_| board.is_none());
        let position = odds::position(board.filter(|_| self.odds.is_none())?, &self.walls);
        Some(format!(r#""op":"odds",{position}"#))
    }

    fn position(&self) -> Option<String> {
        let deal = if self.board.field().is_some() { "done" } else { "later" };
        Some(format!(r#""deal":"{deal}",{}"#, odds::position(&self.board, &self.walls)))
    }

    fn told(&self, notation: &str) -> Option<String> {
        let size = self.board.spec().size();
        let Move { verb, cell } = Move::parse(notation, size).filter(|_| self.first.is_some())?;
        let verb = match (verb, self.board.covers()[cell]) {
            (Verb::Open, _) => "open",
            (Verb::Chord, _) => "chord",
            (Verb::Mark { .. }, Cover::Covered) => "flag",
            (Verb::Mark { .. }, Cover::Flag) => "unflag",
            _ => return None,
        };
        let (x, y) = size.xy(cell);
        Some(format!(r#"{{"{verb}":[{x},{y}]}}"#))
    }

    fn learn(&mut self, answer: Answer) -> bool {
        let odds = Odds::read(answer, self.before_loss.as_ref().unwrap_or(&self.board));
        self.odds.insert(odds).is_known() && self.before_loss.is_none()
    }

    fn statistics(&self, effort: &Effort) -> Vec<Statistic> {
        panel::statistics(
            &self.board,
            &Effort { clicks: effort.clicks - usize::from(self.fell_back), ..*effort },
        )
    }
}
