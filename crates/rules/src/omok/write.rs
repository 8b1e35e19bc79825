//! A game as text, in the formats that other programs read.

use super::{Game, Point, Rule, SIZE, Setup, psq, stated_rule};
use crate::Color;
use crate::record::score_sheet::{Played, Scope, ScoreSheet};
use crate::record::verdict::Verdict;
use crate::record::{Annotations, Omission, sgf};

/// A format that a game can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The moves alone: `h8i9`.
    MoveString,
    /// The Smart Game Format.
    Sgf,
    /// Piskvork's, with the tail that Gomocup gives it.
    Psq,
}

impl Game {
    /// The moves in lower case: `h8i9`. A set-up is not included.
    pub fn move_string(&self) -> String {
        self.moves().iter().map(|(point, _)| point.to_string()).collect()
    }

    /// The game in SGF, with its rule and set-up.
    pub fn to_sgf(&self) -> String {
        self.write(Format::Sgf, &Annotations::default())
    }

    /// The moves and the rule in Piskvork's psq, which cannot hold a set-up.
    pub fn to_psq(&self) -> String {
        self.write(Format::Psq, &Annotations::default())
    }

    /// The game, with as much of its annotations as the format can hold.
    #[doc(hidden)]
    pub fn write(&self, format: Format, annotations: &Annotations<Point>) -> String {
        match format {
            Format::MoveString => self.move_string(),
            Format::Sgf => self.sgf(self.sheet(annotations, Scope::All, sgf_place)),
            Format::Psq => psq::write(
                self.sheet(annotations, Scope::GameOnly, psq::place),
                self.position().rule(),
            ),
        }
    }

    /// What this game has that the format cannot hold.
    #[doc(hidden)]
    pub fn left_out(&self, format: Format, annotations: &Annotations<Point>) -> Vec<Omission> {
        use Omission::{Comments, Names, Result, Variations};
        let sheet = self.sheet(annotations, Scope::GameOnly, sgf_place);
        let mut omissions = match format {
            Format::MoveString => sheet.loses(&[Names, Result, Comments, Variations]),
            Format::Psq => sheet.loses(&[Comments, Variations]),
            Format::Sgf => return Vec::new(),
        };
        if *self.start() != Setup::EMPTY {
            omissions.insert(0, Omission::Moves);
        }
        if format == Format::MoveString && self.position().rule() != Rule::default() {
            omissions.push(Omission::Rule);
        }
        omissions
    }

    fn sheet<'a>(
        &self,
        annotations: &'a Annotations<Point>,
        scope: Scope,
        name_of: fn(Point) -> String,
    ) -> ScoreSheet<'a> {
        let game = Played {
            start: self.first_position(),
            due: self.start().turn,
            moves: self.moves().iter().map(|&(point, _)| point).collect(),
            on_board: self.position().outcome().map(Verdict::new),
        };
        ScoreSheet::new(game, annotations, scope, name_of)
    }

    fn sgf(&self, mut sheet: ScoreSheet) -> String {
        let rule = self.position().rule();
        // The record's own name may say more, as `Yamaguchi` does.
        let own_name = sheet.take("Rule").filter(|name| stated_rule::named(name) == Some(rule));
        sheet.tags.retain(|tag| tag.label != "Rule");
        let game = "GM[4]SZ[15]".to_owned() + &sgf::property("RU", own_name.unwrap_or(rule.name()));
        let mut setup = String::new();
        for color in Color::BOTH {
            let stones: Vec<String> = self.start().stones(color).map(sgf_place).collect();
            if !stones.is_empty() {
                setup += &format!("A{}[{}]", color.letter(), stones.join("]["));
            }
        }
        setup += &format!("PL[{}]", self.start().turn.letter());
        sgf::write(&sheet, &game, &setup, None)
    }
}

fn sgf_place(point: Point) -> String {
    let (x, y) = SIZE.xy(point.index());
    [x, y].iter().map(|&index| char::from(b'a' + index as u8)).collect()
}
