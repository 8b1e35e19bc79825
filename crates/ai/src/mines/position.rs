//! What a player sees, as text: `WxHxM`, then rows of `0` to `8`, `H` (covered) `F` (flag)
//! and `W` (a flag on what the flood had shown to be a cave's wall).

use super::clues::{Clues, State};
use hanpan_protocol::mines::spec;
use hanpan_protocol::{ErrorKind, Failure, excerpt};
use hanpan_rules::Size;
use hanpan_rules::mines::Mode;

/// The clues, and the symbols row by row in upper case.
pub(super) fn read(text: &str, mode: Mode) -> Result<(Clues, Vec<u8>), Failure> {
    let mut words = text.split(|c: char| c.is_ascii_whitespace() || c == '/');
    let mut words = words.by_ref().filter(|word| !word.is_empty());
    let header = words.next().unwrap_or("");
    let mut numbers = header.split(['x', 'X', '×']).map(|number| number.parse().ok());
    let [Some(Some(width)), Some(Some(height)), Some(Some(mines)), None] =
        [(); 4].map(|()| numbers.next())
    else {
        return Err(unreadable("it must start with width x height x mines, as 9x9x10", header));
    };
    let mut clues = Clues::new(spec(Size::new(width, height), mines)?);
    let mut symbols = Vec::new();
    for row in words {
        if !row.bytes().all(|symbol| b"012345678HFWhfw".contains(&symbol)) {
            return Err(unreadable("a row may hold only 0 to 8, H, F and W", row));
        } else if row.len() != width {
            return Err(unreadable(&format!("a row must have {width} cells"), row));
        }
        symbols.extend_from_slice(row.as_bytes());
    }
    if symbols.len() != width * height {
        let rows = symbols.len() / width;
        return Err(unreadable(&format!("there are {rows} rows, not {height}"), header));
    }
    let cells = clues.grid.cells();
    for (&cell, symbol) in cells.iter().zip(&mut symbols) {
        match symbol {
            b'0'..=b'8' => clues.open(cell, (*symbol - b'0') as i8),
            _ => symbol.make_ascii_uppercase(),
        }
    }
    clues.safe.clear();
    // The flood would have opened these if they were safe. It stops at a flag, which proves nothing.
    for (&cell, symbol) in cells.iter().zip(&symbols).filter(|_| mode == Mode::Cave) {
        let is_by_ground = clues.grid.beside(cell).iter().any(|&near| clues.is(near, State::Open));
        if is_by_ground && matches!(symbol, b'H' | b'W') {
            clues.settle(cell, true);
        }
    }
    Ok((clues, symbols))
}

fn unreadable(why: &str, word: &str) -> Failure {
    let quoted = excerpt(word);
    Failure::new(ErrorKind::BadRecord, format!("the position cannot be read at {quoted}: {why}"))
}
