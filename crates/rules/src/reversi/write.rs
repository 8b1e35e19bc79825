//! A game as text, in each format that [`super::read`] reads.

use super::{Game, Setup, Square, Squares};
use crate::Color;
use crate::record::sgf;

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
        if *self.start() == Setup::START {
            self.transcript()
        } else {
            format!("{}\n{}", board_string(self.start()), self.transcript())
        }
    }

    /// The game in PGN. A set-up is a `FEN` tag that holds a board string.
    pub fn to_pgn(&self) -> String {
        self.to_pgn_with(None)
    }

    /// The game in PGN, with the side that resigned. That side loses every disc.
    #[doc(hidden)]
    pub fn to_pgn_with(&self, resigned: Option<Color>) -> String {
        let result = match (resigned, self.position().outcome()) {
            (Some(Color::Black), _) => "0-64".to_owned(),
            (Some(Color::White), _) => "64-0".to_owned(),
            (None, Some(_)) => {
                let [black, white] = Color::BOTH.map(|color| self.position().count(color));
                format!("{black}-{white}")
            }
            (None, None) => "*".to_owned(),
        };
        let mut pgn = format!("[Event \"Hanpan\"]\n[Result \"{result}\"]\n");
        if resigned.is_some() {
            pgn += "[Termination \"resignation\"]\n";
        }
        if *self.start() != Setup::START {
            pgn += &format!("[FEN \"{}\"]\n", board_string(self.start()));
        }
        for (ply, (_, square)) in self.plies().into_iter().enumerate() {
            if ply % 2 == 0 {
                pgn += &format!("\n{}.", ply / 2 + 1);
            }
            pgn += &format!(" {}", name_or(square, "--").to_ascii_uppercase());
        }
        format!("{pgn}\n{result}\n")
    }

    /// The game in the Generic Game Format.
    pub fn to_ggf(&self) -> String {
        self.to_ggf_with(None)
    }

    /// The game in the Generic Game Format, with the side that resigned.
    #[doc(hidden)]
    pub fn to_ggf_with(&self, resigned: Option<Color>) -> String {
        let result = match resigned {
            Some(Color::Black) => "RE[-64.000:r]",
            Some(Color::White) => "RE[+64.000:r]",
            None => "",
        };
        let star_for_black = |symbol| if symbol == 'X' { '*' } else { symbol };
        let board: String = board_string(self.start()).chars().map(star_for_black).collect();
        let mut ggf = format!("(;GM[Othello]PC[Hanpan]TY[8]{result}BO[8 {board}]");
        for (color, square) in self.plies() {
            ggf += &format!("{}[{}]", color.letter(), name_or(square, "PA"));
        }
        ggf + ";)\n"
    }

    /// The game in SGF, with the start always written out.
    pub fn to_sgf(&self) -> String {
        self.to_sgf_with(None)
    }

    /// The game in SGF, with the side that resigned.
    #[doc(hidden)]
    pub fn to_sgf_with(&self, resigned: Option<Color>) -> String {
        let mut sgf = format!("(;FF[4]GM[2]SZ[8]{}", sgf::result(resigned));
        let [black, white] = self.start().discs;
        let emptied = (Setup::START.discs[0] | Setup::START.discs[1]) & !(black | white);
        for (property, squares) in [("AB", black), ("AW", white), ("AE", emptied)] {
            if squares != 0 {
                sgf += property;
                sgf.extend(Squares(squares).map(|square| format!("[{square}]")));
            }
        }
        sgf += &format!("PL[{}]", self.start().turn.letter());
        for (color, square) in self.plies() {
            sgf += &format!(";{}[{}]", color.letter(), name_or(square, "pa"));
        }
        sgf + ")\n"
    }

    /// The moves with the passes between them, so that the sides alternate.
    fn plies(&self) -> Vec<(Color, Option<Square>)> {
        let mut plies = Vec::new();
        let mut turn = self.start().turn;
        for &(square, played) in self.moves() {
            if played.color != turn {
                plies.push((turn, None));
            }
            plies.push((played.color, Some(square)));
            turn = !played.color;
        }
        plies
    }
}

fn board_string(setup: &Setup) -> String {
    format!("{} {}", setup.board(), if setup.turn == Color::Black { 'X' } else { 'O' })
}

fn name_or(square: Option<Square>, pass: &str) -> String {
    square.map_or(pass.to_owned(), |square| square.to_string())
}
