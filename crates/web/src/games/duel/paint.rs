//! What the two boards draw alike.

use crate::board::layout::Layout;
use crate::board::pen::Pen;

/// The soft shadow under a disc or stone, in the hundredths of a cell that sprites are drawn in.
pub(crate) fn shadow(pen: &dyn Pen, radius: f64) {
    let centre = (52.0, 56.0);
    pen.radial(centre, radius * 0.7, radius * 1.2, &["#00000080", "#00000000"]);
    pen.circle(centre, radius * 1.2);
}

/// Letters along the top and numbers down the left, `inset` pixels outside the cells.
pub(crate) fn coordinates(
    pen: &dyn Pen,
    layout: &Layout,
    inset: f64,
    row_number: fn(usize) -> usize,
) {
    let (size, (left, top)) = (layout.grid().size, layout.origin());
    for column in 0..size.width {
        let letter = char::from(b'a' + column as u8).to_string();
        pen.text(&letter, (layout.centre(column).0, top - inset));
    }
    for row in 0..size.height {
        pen.text(&row_number(row).to_string(), (left - inset, layout.centre(row * size.width).1));
    }
}
