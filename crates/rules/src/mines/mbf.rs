//! MBF: a width, a height, a big-endian count of mines, then an x and a y byte for each.

use super::{Field, Spec};
use crate::Size;
use crate::record::RecordError;

const HEADER: usize = 4;

fn expected_length(bytes: &[u8]) -> Option<usize> {
    let &[1..=255, 1..=255, high, low, ..] = bytes else { return None };
    Some(HEADER + 2 * usize::from(u16::from_be_bytes([high, low])))
}

/// Whether the file is just as long as its header says.
pub(super) fn is_whole(bytes: &[u8]) -> bool {
    // Text of the right length by chance would have to claim more mines than cells.
    expected_length(bytes) == Some(bytes.len())
        && (bytes.len() - HEADER) / 2 <= usize::from(bytes[0]) * usize::from(bytes[1])
}

pub(super) fn read(bytes: &[u8]) -> Result<Field, RecordError> {
    let expected = expected_length(bytes).ok_or(RecordError::NotText)?;
    let size = Size::new(bytes[0].into(), bytes[1].into());
    if expected != bytes.len() {
        let is_plausible = Spec::new(size, (expected - HEADER) / 2).is_ok();
        let wrong_length = RecordError::Length { expected: expected as u64, found: bytes.len() };
        return Err(if is_plausible { wrong_length } else { RecordError::NotText });
    }
    let mut mines = vec![false; size.cells()];
    for &[x, y] in bytes[HEADER..].as_chunks().0 {
        let name = || format!("{x},{y}");
        let cell = size.cell(x.into(), y.into()).ok_or_else(|| RecordError::OffBoard(name()))?;
        if std::mem::replace(&mut mines[cell], true) {
            return Err(RecordError::Repeated(name()));
        }
    }
    Ok(Field::new(size, &|cell| mines[cell])?)
}

impl Field {
    /// The field as an MBF file.
    pub fn to_mbf(&self) -> Vec<u8> {
        let size = self.spec().size();
        let mut bytes = vec![size.width as u8, size.height as u8];
        bytes.extend((self.spec().mines() as u16).to_be_bytes());
        for cell in (0..size.cells()).filter(|&cell| self.is_mine(cell)) {
            let (x, y) = size.xy(cell);
            bytes.extend([x as u8, y as u8]);
        }
        bytes
    }
}
