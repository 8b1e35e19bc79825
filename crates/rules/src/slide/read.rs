use super::Board;
use crate::Size;
use crate::record::text::{self, fold};
use crate::record::{Likeness, Note, RecordError, Source};

/// Reads tiles in rows, or as a flat list for a square board, with any lines of prose around
/// them. The board may be unsolvable.
pub fn read(source: &Source) -> Result<(Board, Vec<Note>), RecordError> {
    let text = source.text()?;
    let (rows, notes) = read_rows(text, false)?;
    let board = arrange(&rows).or_else(|error| {
        // A spreadsheet leaves the gap's cell empty.
        read_rows(text, true).and_then(|(rows, _)| arrange(&rows)).map_err(|_| error)
    })?;
    Ok((board, notes))
}

/// How much a source looks like a sliding puzzle.
pub fn likeness(source: &Source) -> Likeness {
    if read(source).is_ok() {
        Likeness::Certain
    } else if source.text().is_ok_and(|text| read_rows(text, false).is_ok()) {
        Likeness::Possible
    } else {
        Likeness::Unlike
    }
}

fn tile(word: &str) -> Option<usize> {
    match word {
        "" | "_" | "__" | "-" | "--" | "." | "*" | "x" | "□" => Some(0),
        _ => word.strip_suffix(".0").unwrap_or(word).parse().ok(),
    }
}

/// The words of each row on a folded line.
fn split_rows(line: &str, keep_empty: bool) -> Vec<Vec<&str>> {
    // A semicolon ends a row only where something else separates the tiles.
    let inner = |row: &str| text::words(row).count() > 1;
    let semicolons = line.split(';').filter(|row| inner(row)).count() > 1;
    let rows = line.split(|c| matches!(c, '/' | ']' | ')' | '}') || semicolons && c == ';');
    rows.map(|row| split_tiles(row, keep_empty)).filter(|row| !row.is_empty()).collect()
}

fn split_tiles(row: &str, keep_empty: bool) -> Vec<&str> {
    let is_padding = |c| text::is_separator(c) || matches!(c, '[' | '(' | '{');
    if keep_empty {
        return row.split([',', ';', '\t']).map(|word| word.trim_matches(is_padding)).collect();
    }
    let words: Vec<&str> = row.split(is_padding).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [joined] if joined.split('-').all(|part| matches!(part.len(), 1 | 2)) => {
            joined.split('-').collect()
        }
        _ => words,
    }
}

fn read_rows(text: &str, keep_empty: bool) -> Result<(Vec<Vec<usize>>, Vec<Note>), RecordError> {
    let mut rows: Vec<Vec<usize>> = Vec::new();
    let mut notes = Vec::new();
    let mut after_rows = None;
    for (number, whole) in text::lines(text) {
        let labelled = text::split_label(whole).filter(|(_, rest)| has_tiles(&fold(rest), 4));
        notes.extend(labelled.map(|(label, _)| Note::new("", label)));
        let line = fold(labelled.map_or(whole, |(_, rest)| rest));
        let written = split_rows(&line, keep_empty);
        if written.is_empty() {
            continue;
        }
        if !has_tiles(&line, 1) {
            if !rows.is_empty() {
                after_rows.get_or_insert((number, whole));
            }
            notes.push(Note::new("", whole));
        } else if let Some((number, line)) = after_rows {
            return Err(text::unexpected(number, line));
        } else {
            for row in written {
                let tiles = row.iter().map(|word| tile(word).ok_or(text::unexpected(number, word)));
                rows.push(tiles.collect::<Result<_, _>>()?);
            }
        }
    }
    if rows.is_empty() { Err(text::unrecognised(text)) } else { Ok((rows, notes)) }
}

/// Whether a line is mostly tiles. It is a row even with a slip in it, which is then reported.
fn has_tiles(line: &str, fewest: usize) -> bool {
    let words = split_rows(line, false).concat();
    let tiles = words.iter().filter(|word| tile(word).is_some()).count();
    let starts_with_word = words.first().is_some_and(|word| text::has_prose(word));
    tiles >= fewest && tiles * 2 >= words.len() + usize::from(starts_with_word)
}

fn arrange(rows: &[Vec<usize>]) -> Result<Board, RecordError> {
    let mut tiles = rows.concat();
    let width = text::common_width(rows)?;
    let size = if width == 1 || rows.len() == 1 {
        let side = tiles.len().isqrt();
        if side * side != tiles.len() {
            return Err(RecordError::NotSquare(tiles.len()));
        }
        Size::new(side, side)
    } else {
        Size::new(width, rows.len())
    };
    // Some programs number the gap as the last tile.
    if !tiles.contains(&0)
        && let Some(last) = tiles.iter_mut().find(|tile| **tile == size.cells())
    {
        *last = 0;
    }
    Ok(Board::new(size, &tiles)?)
}
