//! What every weights file has: four letters, a version, a checksum, and then the body.

const HEADER: usize = 4 + 1 + 4;

pub(crate) struct Format {
    pub game: &'static str,
    pub magic: &'static [u8; 4],
    pub version: u8,
    /// Of the body, in bytes.
    pub length: usize,
}

/// Why a weights file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("the file does not hold {0} weights")]
    NotWeights(&'static str),
    #[error("the {game} weights are of version {found}, but this engine reads version {expected}")]
    Version { game: &'static str, expected: u8, found: u8 },
    #[error("the {game} weights are cut short or padded: {found} bytes instead of {expected}")]
    Length { game: &'static str, expected: usize, found: usize },
    #[error("the {0} weights are damaged: their checksum does not match")]
    Checksum(&'static str),
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let fnv = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, fnv).to_le_bytes()
}

#[cfg(feature = "lab")]
pub(crate) fn wrap(format: &Format, body: &[u8]) -> Vec<u8> {
    [&format.magic[..], &[format.version], &checksum(body), body].concat()
}

/// The body of a file.
pub(crate) fn unwrap<'a>(format: &Format, file: &'a [u8]) -> Result<&'a [u8], WeightsError> {
    let Format { game, magic, version, length } = *format;
    if !file.starts_with(&magic[..file.len().min(magic.len())]) {
        return Err(WeightsError::NotWeights(game));
    }
    if let Some(&found) = file.get(magic.len()).filter(|&&found| found != version) {
        return Err(WeightsError::Version { game, expected: version, found });
    }
    if file.len() != HEADER + length {
        return Err(WeightsError::Length { game, expected: HEADER + length, found: file.len() });
    }
    let (header, body) = file.split_at(HEADER);
    if header.ends_with(&checksum(body)) { Ok(body) } else { Err(WeightsError::Checksum(game)) }
}
