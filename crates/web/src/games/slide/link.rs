//! The sliding puzzle's link parameters.

use super::rules::Slide;
use super::style::Style;
use super::words;
use crate::games::link_error::LinkError;
use crate::games::params::Params;
use crate::games::traits::Opened;
use crate::ui::format;
use hanpan_rules::Size;
use hanpan_rules::record::RecordError;
use hanpan_rules::slide::{Board, BoardError};

const USUAL_SIZE: Size = Size::new(4, 4);

pub(super) fn open(params: &Params, seed: u64) -> Result<Opened<Slide>, LinkError> {
    let (size, style) = (params.size()?, Style::read(params)?);
    let shuffle = if style.is_easy { Board::nearly_solved } else { Board::shuffled };
    let board = match params.get("tiles") {
        Some(tiles) => read_tiles(tiles, size)?,
        None => shuffle(size.unwrap_or(USUAL_SIZE), seed).map_err(BoardError::from)?,
    };
    if !board.is_solvable() {
        return Err(LinkError::new(words::UNSOLVABLE, &[]));
    }
    let (start, given) = (dealt(&board, &style), params.get("tiles").is_some());
    Ok(Opened { position: Slide::new(board, style), start, moves: Vec::new(), given })
}

fn read_tiles(tiles: &str, size: Option<Size>) -> Result<Board, LinkError> {
    let number =
        |tile: &str| tile.parse().map_err(|_| LinkError::bad_value("tiles", tile, "1,2,3,0"));
    let tiles: Vec<usize> = tiles.split(',').map(number).collect::<Result<_, _>>()?;
    let side = tiles.len().isqrt();
    let square = (side * side == tiles.len()).then_some(Size::new(side, side));
    let size = size.or(square).ok_or(RecordError::NotSquare(tiles.len()))?;
    Ok(Board::new(size, &tiles)?)
}

pub(super) fn dealt(board: &Board, style: &Style) -> Params {
    style.params(board.size()).with("tiles", &format::join(board.tiles(), ","))
}
