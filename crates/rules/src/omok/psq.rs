//! Piskvork's psq: a header, then `x,y,ms` a line, counted from 1 at the top left.

use super::{Point, Setup};
use crate::record::text::{self, fold};
use crate::record::{Draft, Note, RecordError, Written};

/// The size that a header line states, such as `15x15`.
fn stated_size(line: &str) -> Option<String> {
    let folded = fold(line);
    let mut words = text::words(&folded);
    words.next().filter(|word| word.starts_with("piskvork"))?;
    words.next().filter(|size| size.contains('x')).map(str::to_owned)
}

pub(super) fn has_header(text: &str) -> bool {
    text::lines(text).any(|(_, line)| stated_size(line).is_some())
}

fn numbers(line: &str) -> Vec<usize> {
    text::words(&fold(line))
        .map(|word| word.parse().ok())
        .collect::<Option<_>>()
        .unwrap_or_default()
}

pub(super) fn read(text: &str) -> Result<Draft<Setup>, RecordError> {
    let mut draft = Draft::new(Setup::EMPTY);
    let mut lines = text::lines(text);
    for (_, line) in lines.by_ref() {
        match stated_size(line) {
            Some(size) if size == "15x15" => break,
            Some(size) => return Err(RecordError::OtherSize(text::excerpt(&size))),
            None => draft.notes.push(Note::new("", line)),
        }
    }
    let mut first_other = None;
    for (number, line) in lines {
        match (numbers(line).as_slice(), first_other) {
            (&[x, y] | &[x, y, _], None) => {
                let point = Point::at(x.wrapping_sub(1), y.wrapping_sub(1));
                let name = point.map_or(format!("{x},{y}"), |point| point.to_string());
                draft.moves.push(Written { color: None, name: Some(name) });
            }
            // A move after the end of the moves shows that the end was a damaged move.
            ([1..=15, 1..=15, _], Some((number, line))) => {
                return Err(text::unexpected(number, line));
            }
            _ => {
                first_other.get_or_insert((number, line));
                if line.trim() != "-1" {
                    draft.notes.push(Note::new("", line));
                }
            }
        }
    }
    Ok(draft)
}
