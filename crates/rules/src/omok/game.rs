use super::{BothHaveFive, IllegalMove, Point, Position, Setup};
use crate::Color;
use crate::record::{Draft, Fault, RecordError, move_list};

/// A start and the legal moves that followed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Setup,
    moves: Vec<(Point, Color)>,
    position: Position,
}

impl From<IllegalMove> for Fault {
    fn from(illegal: IllegalMove) -> Fault {
        match illegal {
            IllegalMove::Taken => Fault::Taken,
            IllegalMove::GameOver => Fault::GameOver,
        }
    }
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Setup) -> Result<Game, BothHaveFive> {
        Ok(Game { position: start.clone().try_into()?, start, moves: Vec::new() })
    }

    /// Plays a move string such as `h8i9` from `start`.
    pub fn from_move_string(start: Setup, moves: &str) -> Result<Game, RecordError> {
        Game::replay(&move_list::read_bare(moves)?.starting_from(start))
    }

    /// Checks a record's moves by playing them.
    pub fn replay(draft: &Draft<Setup>) -> Result<Game, RecordError> {
        let mut game = Game::new(draft.setup.clone())?;
        for written in &draft.moves {
            let number = game.moves.len() + 1;
            let refused = |fault| written.refused(number, fault);
            let turn = game.position.turn();
            let Some(name) = &written.name else {
                if turn.is_some() {
                    return Err(refused(Fault::NeedlessPass));
                }
                continue;
            };
            let point = name.parse().map_err(|_| refused(Fault::OffBoard))?;
            if turn.is_some() && written.color.is_some() && written.color != turn {
                return Err(refused(Fault::OutOfTurn));
            }
            game.play(point).map_err(|why| refused(why.into()))?;
        }
        Ok(game)
    }

    /// Places a stone and returns its colour. A refused move changes nothing.
    pub fn play(&mut self, point: Point) -> Result<Color, IllegalMove> {
        let color = self.position.play(point)?;
        self.moves.push((point, color));
        Ok(color)
    }

    /// Where the game began.
    pub const fn start(&self) -> &Setup {
        &self.start
    }

    /// Each move, with the side that made it.
    pub fn moves(&self) -> &[(Point, Color)] {
        &self.moves
    }

    /// Where the game stands.
    pub const fn position(&self) -> &Position {
        &self.position
    }
}
