//! The sliding puzzle's requests.

use crate::records;
use hanpan_protocol::{Answer, Error, Request};
use hanpan_rules::slide;

pub(crate) fn read(request: &Request) -> Result<Answer, Error> {
    let (board, notes) = slide::read(&records::source(request)?).map_err(records::refuse)?;
    let mut answer = records::about(&notes, 0);
    answer["width"] = board.size().width.into();
    answer["tiles"] = board.tiles().into();
    answer["solvable"] = board.is_solvable().into();
    Ok(answer)
}
