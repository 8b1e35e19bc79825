//! A game as text, in the formats that other programs read.

use super::{Game, Position, Setup, Square, Squares, pgn};
use crate::Color;
use crate::record::score_sheet::{Played, Scope, ScoreSheet};
use crate::record::verdict::Verdict;
use crate::record::{Annotations, Omission, sgf, text};

/// A format that a game can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The moves, after the start's board string if that is not the standard one.
    Transcript,
    /// The present position, as a board string.
    Position,
    /// Portable Game Notation.
    Pgn,
    /// The Generic Game Format.
    Ggf,
    /// The Smart Game Format.
    Sgf,
}

impl Game {
    /// The moves in lower case, without passes: `f5d6c3`.
    pub fn transcript(&self) -> String {
        self.moves().iter().map(|(square, _)| square.to_string()).collect()
    }

    /// The present position: 64 squares, then the side to move.
    pub fn board_string(&self) -> String {
        board_string(self.position().setup())
    }

    /// The transcript, after the start's board string if that is not the standard one.
    pub fn to_text(&self) -> String {
        self.unusual_start().map_or(String::new(), |start| start + "\n") + &self.transcript()
    }

    /// The game in PGN. A set-up is a `FEN` tag that holds a board string.
    pub fn to_pgn(&self) -> String {
        self.write(Format::Pgn, &Annotations::default())
    }

    /// The game in the Generic Game Format.
    pub fn to_ggf(&self) -> String {
        self.write(Format::Ggf, &Annotations::default())
    }

    /// The game in SGF, with the start always written out.
    pub fn to_sgf(&self) -> String {
        self.write(Format::Sgf, &Annotations::default())
    }

    /// The game, with as much of its annotations as the format can hold.
    #[doc(hidden)]
    pub fn write(&self, format: Format, annotations: &Annotations<Square>) -> String {
        let sheet = |scope| self.sheet(annotations, scope);
        match format {
            Format::Transcript => self.to_text(),
            Format::Position => self.board_string(),
            Format::Pgn => pgn::write(sheet(Scope::All), self.unusual_start()),
            Format::Ggf => ggf(sheet(Scope::GameOnly), self.start()),
            Format::Sgf => {
                sgf::write(&sheet(Scope::All), "GM[2]SZ[8]", &sgf_setup(self.start()), Some("pa"))
            }
        }
    }

    /// What this game has that the format cannot hold.
    #[doc(hidden)]
    pub fn left_out(&self, format: Format, annotations: &Annotations<Square>) -> Vec<Omission> {
        use Omission::{Comments, Moves, Names, Result, Variations};
        let mut sheet = self.sheet(annotations, Scope::GameOnly);
        match format {
            Format::Transcript => sheet.loses(&[Names, Result, Comments, Variations]),
            Format::Position => sheet.loses(&[Moves, Names, Result, Comments, Variations]),
            Format::Ggf => {
                // It has room for titles, though not for comments on moves.
                sheet.tags.clear();
                sheet.loses(&[Comments, Variations])
            }
            Format::Pgn | Format::Sgf => Vec::new(),
        }
    }

    fn unusual_start(&self) -> Option<String> {
        (*self.start() != Setup::START).then(|| board_string(self.start()))
    }

    fn sheet<'a>(&self, annotations: &'a Annotations<Square>, scope: Scope) -> ScoreSheet<'a> {
        let end = self.position();
        let game = Played {
            start: Position::from(*self.start()),
            due: self.start().turn,
            moves: self.moves().iter().map(|&(square, _)| square).collect(),
            on_board: end.outcome().map(|_| Verdict::of_discs(Color::BOTH.map(|it| end.count(it)))),
        };
        ScoreSheet::new(game, annotations, scope, |square| square.to_string())
    }
}

fn board_string(setup: &Setup) -> String {
    format!("{} {}", setup.board(), if setup.turn == Color::Black { 'X' } else { 'O' })
}

fn sgf_setup(start: &Setup) -> String {
    let mut sgf = String::new();
    let [black, white] = start.discs;
    let emptied = (Setup::START.discs[0] | Setup::START.discs[1]) & !(black | white);
    for (property, squares) in [("AB", black), ("AW", white), ("AE", emptied)] {
        if squares != 0 {
            sgf += property;
            sgf.extend(Squares(squares).map(|square| format!("[{square}]")));
        }
    }
    sgf + &format!("PL[{}]", start.turn.letter())
}

/// A game is one line. NBoard refuses a property that GGF does not define, so other tags go into `CO`.
fn ggf(mut sheet: ScoreSheet, start: &Setup) -> String {
    let property = |label, value: &str| sgf::property(label, &text::one_line(value));
    let mut ggf =
        "(;GM[Othello]".to_owned() + &property("PC", sheet.take("Site").unwrap_or("Hanpan"));
    for (label, tag) in [("DT", "Date"), ("PB", "Black"), ("PW", "White")] {
        ggf.extend(sheet.take(tag).map(|value| property(label, value)));
    }
    for (label, tag) in [("RB", "BlackElo"), ("RW", "WhiteElo")] {
        ggf.extend(sheet.take_if(tag, pgn::is_rating).map(|value| property(label, value)));
    }
    for clock in ["TI", "TB", "TW"] {
        ggf.extend(sheet.take(clock).map(|value| property(clock, value)));
    }
    ggf.extend(sheet.tags.iter().map(|tag| property("CO", &tag.to_prose())));
    ggf += "TY[8]";
    ggf.extend(sheet.verdict.map(|verdict| property("RE", &verdict.to_ggf())));
    ggf += &format!("BO[8 {}]", board_string(start).replace('X', "*"));
    for ply in sheet.moves() {
        if ply.follows_pass {
            ggf += &format!("{}[PA]", (!ply.color).letter());
        }
        ggf += &format!("{}[{}]", ply.color.letter(), ply.name);
    }
    ggf + ";)\n"
}
