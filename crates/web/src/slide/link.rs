//! The sliding puzzle's link parameters.

use super::panel::PICTURES;
use super::{Slide, words};
use crate::game::Opening;
use crate::params::{self, Params};
use crate::words::explain;
use hanpan_rules::Size;
use hanpan_rules::record::RecordError;
use hanpan_rules::slide::{Board, BoardError};

const USUAL_SIZE: Size = Size::new(4, 4);

/// What the next shuffle shares with this one, besides its size.
#[derive(Clone, Default)]
pub(super) struct Style {
    /// Empty for numbers.
    pub picture: String,
    pub is_easy: bool,
}

impl Style {
    fn read(params: &Params) -> Result<Style, String> {
        let is_photo = |name: &str| {
            name.strip_prefix("photo-").is_some_and(|id| id.bytes().all(|b| b.is_ascii_hexdigit()))
        };
        let known = |name: &str| {
            (is_photo(name) || PICTURES.iter().any(|(own, _)| *own == name))
                .then(|| name.to_owned())
        };
        Ok(Style {
            picture: params.read("picture", "cat, boat, rocket", known)?.unwrap_or_default(),
            is_easy: params
                .read("shuffle", "easy", |shuffle| (shuffle == "easy").then_some(()))?
                .is_some(),
        })
    }

    pub(super) fn params(&self, size: Size) -> Params {
        let shuffle = if self.is_easy { "easy" } else { "" };
        Params::default()
            .with("size", &size)
            .with("shuffle", &shuffle)
            .with("picture", &self.picture)
    }
}

pub(super) fn open(params: &Params, seed: u64) -> Result<Opening, String> {
    let (size, style) = (params.size()?, Style::read(params)?);
    let shuffle = if style.is_easy { Board::nearly_solved } else { Board::shuffled };
    let board = match params.get("tiles") {
        Some(tiles) => read_tiles(tiles, size)?,
        None => shuffle(size.unwrap_or(USUAL_SIZE), seed)
            .map_err(|error| explain(&BoardError::from(error).into()))?,
    };
    if !board.is_solvable() {
        return Err(words::UNSOLVABLE.to_string());
    }
    let (start, given) = (dealt(&board, &style), params.get("tiles").is_some());
    Ok(Opening { game: Box::new(Slide::new(board, style)), start, moves: Vec::new(), given })
}

fn read_tiles(tiles: &str, size: Option<Size>) -> Result<Board, String> {
    let number = |tile: &str| tile.parse().map_err(|_| params::bad_value("tiles", tile, "1,2,3,0"));
    let tiles: Vec<usize> = tiles.split(',').map(number).collect::<Result<_, _>>()?;
    let side = tiles.len().isqrt();
    let square = (side * side == tiles.len()).then_some(Size::new(side, side));
    let size = size.or(square).ok_or_else(|| explain(&RecordError::NotSquare(tiles.len())))?;
    Board::new(size, &tiles).map_err(|error| explain(&error.into()))
}

pub(super) fn dealt(board: &Board, style: &Style) -> Params {
    style.params(board.size()).with("tiles", &crate::text::join(board.tiles(), ","))
}
