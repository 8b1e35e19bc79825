use super::RecordError;

/// The largest record that is read, in bytes. A year of tournament games in PGN is about 2 MB.
pub const MAX_BYTES: usize = 8 << 20;

/// The deepest nesting of variations that is read. A branch at every move of omok gives 225.
pub const MAX_NESTING: usize = 1000;

/// The most lines that are read. That year of games has about 150,000.
pub const MAX_LINES: usize = 400_000;

/// The most games that are read from one file. A year has a few thousand.
pub const MAX_GAMES: usize = 20_000;

/// Refuses one game too many, so that a file of tiny ones cannot fill the memory.
pub(crate) fn check_games(count: usize) -> Result<(), RecordError> {
    if count > MAX_GAMES { Err(RecordError::TooManyGames) } else { Ok(()) }
}

/// How much a source looks like a record of some game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It has nothing of that game's formats.
    Unlike,
    /// It could be one, or another game's.
    Possible,
    /// It is more like this game's than any other's.
    Likely,
    /// It says so, or has a shape that no other game has.
    Certain,
}

/// A file or pasted text, within the size limit and decoded.
#[derive(Clone, Debug)]
pub struct Source<'a> {
    bytes: &'a [u8],
    text: Option<String>,
}

impl<'a> Source<'a> {
    /// Takes UTF-8 or UTF-16, with or without a byte-order mark, or a binary file.
    /// Other encodings lose their names and comments, but not their moves.
    pub fn new(bytes: &'a [u8]) -> Result<Source<'a>, RecordError> {
        if bytes.len() > MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = tidy(&decode(bytes));
        let is_binary = text.bytes().any(|byte| byte < b' ' && !byte.is_ascii_whitespace());
        if !is_binary && text.bytes().filter(|&byte| byte == b'\n').count() > MAX_LINES {
            return Err(RecordError::TooManyLines);
        }
        Ok(Source { bytes, text: (!is_binary).then_some(text) })
    }

    /// The text, with `\n` for every kind of line end.
    pub fn text(&self) -> Result<&str, RecordError> {
        self.text.as_deref().ok_or(RecordError::NotText)
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.bytes
    }
}

fn decode(bytes: &[u8]) -> String {
    let zeros = |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        // Without a mark, UTF-16 shows by the zero beside each ASCII letter.
        _ if zeros(1) * 4 > bytes.len() => u16::from_le_bytes,
        _ if zeros(0) * 4 > bytes.len() => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Unifies line ends, and drops what is invisible: byte-order marks, zero-width spaces,
/// direction marks and the end-of-file mark of DOS.
fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut after_return = false;
    for c in text.chars() {
        match c {
            '\n' if after_return => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => tidied.push('\n'),
            '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}' => {}
            _ => tidied.push(c),
        }
        after_return = c == '\r';
    }
    tidied
}
