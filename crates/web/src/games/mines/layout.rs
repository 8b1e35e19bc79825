//! A field as a link's `layout`: one bit a cell, lowest bit first, as unpadded base64url.

use super::words;
use crate::games::link_error::LinkError;
use crate::ui::format;
use base64ct::{Base64UrlUnpadded, Encoding};
use hanpan_rules::Size;
use hanpan_rules::mines::Field;

pub(super) fn encode(field: &Field) -> String {
    let cells = field.spec().size().cells();
    let mut bytes = vec![0; cells.div_ceil(8)];
    for cell in (0..cells).filter(|&cell| field.is_mine(cell)) {
        bytes[cell / 8] |= 1 << (cell % 8);
    }
    Base64UrlUnpadded::encode_string(&bytes)
}

pub(super) fn decode(layout: &str, size: Size) -> Result<Field, LinkError> {
    let misfit = || LinkError::new(words::BAD_LAYOUT, &[&format::shortened(layout), &size]);
    let bytes =
        Base64UrlUnpadded::decode_vec(layout.trim_end_matches('=')).map_err(|_| misfit())?;
    let is_mine = |cell: usize| bytes[cell / 8] >> (cell % 8) & 1 == 1;
    if bytes.len() != size.cells().div_ceil(8) || (size.cells()..bytes.len() * 8).any(is_mine) {
        return Err(misfit());
    }
    Ok(Field::new(size, &is_mine)?)
}
