//! Minesweeper's requests.

use crate::records;
use hanpan_protocol::{Answer, Error, Request};
use hanpan_rules::mines;

pub(crate) fn read(request: &Request) -> Result<Answer, Error> {
    let (field, notes) = mines::read(&records::source(request)?).map_err(records::refuse)?;
    let mut answer = records::about(&notes, 0);
    answer["width"] = field.spec().size().width.into();
    answer["height"] = field.spec().size().height.into();
    answer["mines"] = field.spec().mines().into();
    answer["bbbv"] = field.bbbv().into();
    answer["rows"] = field.rows().into();
    Ok(answer)
}
