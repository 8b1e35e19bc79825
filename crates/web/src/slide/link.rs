//! The sliding puzzle's link parameters.

use super::{Slide, words};
use crate::game::Opening;
use crate::params::{self, Params};
use crate::words::explain;
use hanpan_rules::Size;
use hanpan_rules::record::RecordError;
use hanpan_rules::slide::{Board, BoardError};

const USUAL_SIZE: Size = Size::new(4, 4);

pub(super) fn open(params: &Params, seed: u64) -> Result<Opening, String> {
    let size = params.size()?;
    let board = match params.get("tiles") {
        Some(tiles) => read_tiles(tiles, size)?,
        None => Board::shuffled(size.unwrap_or(USUAL_SIZE), seed)
            .map_err(|error| explain(&BoardError::from(error).into()))?,
    };
    if !board.is_solvable() {
        return Err(words::UNSOLVABLE.to_string());
    }
    let (start, given) = (dealt(&board), params.get("tiles").is_some());
    Ok(Opening { game: Box::new(Slide::new(board)), start, moves: Vec::new(), given })
}

fn read_tiles(tiles: &str, size: Option<Size>) -> Result<Board, String> {
    let number = |tile: &str| tile.parse().map_err(|_| params::bad_value("tiles", tile, "1,2,3,0"));
    let tiles: Vec<usize> = tiles.split(',').map(number).collect::<Result<_, _>>()?;
    let side = tiles.len().isqrt();
    let square = (side * side == tiles.len()).then_some(Size::new(side, side));
    let size = size.or(square).ok_or_else(|| explain(&RecordError::NotSquare(tiles.len())))?;
    Board::new(size, &tiles).map_err(|error| explain(&error.into()))
}

pub(super) fn shuffled(size: Size) -> Params {
    Params::default().with("size", &size)
}

pub(super) fn dealt(board: &Board) -> Params {
    let tiles: Vec<String> = board.tiles().iter().map(u8::to_string).collect();
    shuffled(board.size()).with("tiles", &tiles.join(","))
}
