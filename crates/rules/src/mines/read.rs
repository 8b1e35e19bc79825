use super::{Field, mbf};
use crate::Size;
use crate::record::text::{self, fold};
use crate::record::{Likeness, Note, RecordError, Source};

/// Reads rows of `*` and `.`, or an MBF file, with any lines of prose around the rows.
pub fn read(source: &Source) -> Result<(Field, Vec<Note>), RecordError> {
    match source.text() {
        Ok(text) if !mbf::is_whole(source.bytes()) => read_rows(text),
        _ => Ok((mbf::read(source.bytes())?, Vec::new())),
    }
}

/// How much a source looks like a minefield.
pub fn likeness(source: &Source) -> Likeness {
    let has_row = |text| text::lines(text).any(|(_, line)| is_row(&cells(line)));
    if read(source).is_ok() {
        // A lone `*` or `.` among other lines is more likely the end of some other record.
        let rows = source.text().map_or(2, |text| text::lines(text).filter(is_pure).count());
        if rows > 1 || mbf::is_whole(source.bytes()) {
            Likeness::Certain
        } else {
            Likeness::Possible
        }
    } else if source.text().is_ok_and(has_row) || source.text().is_err() {
        Likeness::Possible
    } else {
        Likeness::Unlike
    }
}

fn is_cell(symbol: char) -> bool {
    matches!(symbol, '*' | '.' | '/')
}

fn cells(line: &str) -> String {
    text::words(&fold(line)).collect()
}

fn is_pure((_, line): &(usize, &str)) -> bool {
    cells(line).chars().all(is_cell)
}

/// A line of mostly cells is a row even with a slip in it, which is then reported.
fn is_row(cells: &str) -> bool {
    let known = cells.chars().filter(|&symbol| is_cell(symbol)).count();
    known * 2 >= cells.chars().count() && !text::has_prose(cells)
}

fn read_rows(text: &str) -> Result<(Field, Vec<Note>), RecordError> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    let mut notes = Vec::new();
    let mut after_rows = None;
    for (number, line) in text::lines(text) {
        let cells = cells(line);
        if !is_row(&cells) {
            if !rows.is_empty() {
                after_rows.get_or_insert((number, line));
            }
            notes.push(Note::new("", line));
        } else if let Some((number, line)) = after_rows {
            return Err(text::unexpected(number, line));
        } else if let Some(stray) = cells.chars().find(|&symbol| !is_cell(symbol)) {
            return Err(text::unexpected(number, &stray.to_string()));
        } else {
            let written = cells.split('/').filter(|row| !row.is_empty());
            rows.extend(written.map(|row| row.bytes().map(|cell| cell == b'*').collect()));
        }
    }
    if rows.is_empty() {
        return Err(text::unrecognised(text));
    }
    let width = text::common_width(&rows)?;
    let field = Field::new(Size::new(width, rows.len()), &|c| rows[c / width][c % width])?;
    Ok((field, notes))
}
