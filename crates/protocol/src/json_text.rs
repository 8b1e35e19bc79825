//! JSON as text: measured before it is parsed, and echoed or quoted as it was written.

use serde::Serialize;
use serde_json::value::RawValue;

/// Each character, and whether it is outside every string.
fn scan(json: &str) -> impl Iterator<Item = (char, bool)> {
    let (mut is_inside, mut is_escaped) = (false, false);
    json.chars().map(move |symbol| {
        is_inside ^= symbol == '"' && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        (symbol, !is_inside)
    })
}

#[derive(Default)]
pub(crate) struct Extent {
    /// One fewer than its values, or so.
    pub commas: usize,
    /// How deep its lists and objects are nested.
    pub depth: usize,
}

impl Extent {
    pub(crate) fn of(json: &str) -> Extent {
        let (mut extent, mut depth) = (Extent::default(), 0usize);
        for (symbol, _) in scan(json).filter(|&(_, is_outside)| is_outside) {
            match symbol {
                ',' => extent.commas += 1,
                '[' | '{' => depth += 1,
                ']' | '}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            extent.depth = extent.depth.max(depth);
        }
        extent
    }
}

pub(crate) fn to_json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("the protocol has only strings for keys")
}

/// The value on one line. A number stays as it was written, since a float could lose digits.
pub(crate) fn compact(value: &RawValue) -> String {
    if let Ok(text) = serde_json::from_str::<String>(value.get()) {
        return to_json(&text);
    }
    let is_kept = |&(symbol, is_outside): &(char, bool)| !(is_outside && symbol.is_whitespace());
    scan(value.get()).filter(is_kept).map(|(symbol, _)| symbol).collect()
}

pub(crate) fn shorten(json: &str) -> String {
    const LONGEST: usize = 60;
    match json.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &json[..end]),
        None => json.to_owned(),
    }
}

/// Enough of a value, as JSON, to recognise it by in a message.
pub fn excerpt(value: &(impl Serialize + ?Sized)) -> String {
    shorten(&to_json(value))
}
