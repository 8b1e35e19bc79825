//! What a match needs of a game for two.

use anyhow::Result;
use hanpan_rules::{Color, Outcome, omok, reversi};
use serde_json::{Value, json};

pub(crate) trait Contest {
    /// Its name in the engine protocol.
    const NAME: &str;

    fn turn(&self) -> Option<Color>;

    fn outcome(&self) -> Option<Outcome>;

    /// The fields that tell an engine the position.
    fn fields(&self) -> Value;

    fn moves_made(&self) -> usize;

    fn legal_moves(&self) -> Vec<String>;

    fn play_named(&mut self, name: &str) -> Result<()>;
}

impl Contest for reversi::Game {
    const NAME: &str = "reversi";

    fn turn(&self) -> Option<Color> {
        self.position().turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    fn fields(&self) -> Value {
        json!({ "text": self.board_string() })
    }

    fn moves_made(&self) -> usize {
        self.moves().len()
    }

    fn legal_moves(&self) -> Vec<String> {
        self.position().legal_moves().map(|square| square.to_string()).collect()
    }

    fn play_named(&mut self, name: &str) -> Result<()> {
        Ok(self.play(name.parse()?).map(drop)?)
    }
}

impl Contest for omok::Game {
    const NAME: &str = "omok";

    fn turn(&self) -> Option<Color> {
        self.position().turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    fn fields(&self) -> Value {
        json!({ "text": self.to_sgf(), "rule": self.position().rule().name() })
    }

    fn moves_made(&self) -> usize {
        self.moves().len()
    }

    fn legal_moves(&self) -> Vec<String> {
        let position = self.position();
        let is_free =
            |&point: &_| position.setup().stone(point).is_none() && position.foul(point).is_none();
        omok::Point::all().filter(is_free).map(|point| point.to_string()).collect()
    }

    fn play_named(&mut self, name: &str) -> Result<()> {
        Ok(self.play(name.parse()?).map(drop)?)
    }
}
