//! The syntax of SGF, and of GGF, which is SGF with one node a game.

use super::text::{self, fold, fold_char};
use super::{Draft, MAX_NESTING, Note, RecordError, Written, check_games};
use crate::Color;

const LONGEST_NAME: usize = 64;

/// Properties that only describe the file or the clocks.
const BOOKKEEPING: [&str; 12] =
    ["GM", "FF", "SZ", "CA", "AP", "ST", "BL", "WL", "BO", "TY", "PL", "AE"];

/// The properties of one game's main line, in order, with a pair for each value.
#[derive(Default)]
pub(crate) struct Tree {
    properties: Vec<(String, String)>,
    variations: usize,
}

/// What a tree says, in terms that both games share.
pub(crate) struct Contents {
    /// Stones or discs of the set-up, or `None` for a place that is emptied.
    pub placed: Vec<(String, Option<Color>)>,
    /// The side to move after the set-up, if stated.
    pub turn: Option<Color>,
    pub draft: Draft<()>,
}

/// Where the first game opens, if the text is SGF or GGF.
pub(crate) fn find_start(text: &str) -> Option<usize> {
    let mut open = None;
    for (at, c) in text.char_indices() {
        match fold_char(c) {
            '(' => open = Some(at),
            ';' if open.is_some() => return open,
            ' ' | '\t' | '\n' => {}
            _ => open = None,
        }
    }
    None
}

/// The property for a game that a side resigned, or nothing.
pub(crate) fn result(resigned: Option<Color>) -> String {
    resigned.map_or(String::new(), |loser| format!("RE[{}+R]", (!loser).letter()))
}

/// Reads every game of a collection. Text outside the games becomes a comment.
pub(crate) fn read(text: &str) -> Result<Vec<Tree>, RecordError> {
    let mut trees: Vec<Tree> = Vec::new();
    let mut rest = text;
    while let Some(start) = find_start(rest) {
        let mut tree = Tree::default();
        let (before, game) = rest.split_at(start);
        tree.add_comment(before);
        let line_of = |rest: &str| text[..text.len() - rest.len()].split('\n').count();
        rest = tree.read(game, &line_of)?;
        trees.push(tree);
        check_games(trees.len())?;
    }
    if let Some(last) = trees.last_mut() {
        last.add_comment(rest);
    }
    Ok(trees)
}

impl Tree {
    /// The first value of a property, folded.
    pub(crate) fn value(&self, name: &str) -> Option<String> {
        self.properties.iter().find(|(each, _)| each == name).map(|(_, value)| fold(value.trim()))
    }

    pub(crate) fn has(&self, name: &str, value: &str) -> bool {
        self.value(name).is_some_and(|own| own == value)
    }

    /// Refuses a board whose `SZ` is not `side`.
    pub(crate) fn check_size(&self, side: &str) -> Result<(), RecordError> {
        match self.value("SZ") {
            Some(size) if !size.split(':').all(|each| each.trim() == side) => {
                Err(RecordError::OtherSize(text::excerpt(&size)))
            }
            _ => Ok(()),
        }
    }

    /// Sorts the properties into set-up, moves and notes. `name_of` names the place in a column
    /// and row counted from the top left, as SGF's pairs of letters give them.
    pub(crate) fn contents(
        &self,
        name_of: fn(u8, u8) -> Option<String>,
    ) -> Result<Contents, RecordError> {
        let draft = Draft { variations: self.variations, ..Draft::new(()) };
        let mut contents = Contents { placed: Vec::new(), turn: None, draft };
        for (property, value) in &self.properties {
            let draft = &mut contents.draft;
            match (property.as_str(), side(property.strip_prefix('A').unwrap_or(property))) {
                ("B" | "W", color) => {
                    // GGF appends `/evaluation/time`.
                    let place = fold(value.split(['/', '／']).next().unwrap_or("").trim());
                    let is_pass = matches!(place.as_str(), "" | "pa" | "ps" | "pass" | "tt" | "--");
                    let name = (!is_pass).then(|| place_name(&place, name_of));
                    draft.moves.push(Written { color, name });
                }
                ("AB" | "AW" | "AE", _) if !draft.moves.is_empty() => {
                    let late = format!("{property}[{}]", text::excerpt(value));
                    return Err(RecordError::LateSetup(late));
                }
                ("AB" | "AW" | "AE", color) => {
                    let places = places(&fold(value.trim()), name_of);
                    contents.placed.extend(places.into_iter().map(|place| (place, color)));
                    if contents.placed.len() > MOST_PLACED {
                        return Err(RecordError::Repeated(text::excerpt(value)));
                    }
                }
                ("PL", _) if draft.moves.is_empty() => {
                    let unknown = || RecordError::NotASide(text::excerpt(value));
                    contents.turn = Some(side(value).ok_or_else(unknown)?);
                }
                _ if BOOKKEEPING.contains(&property.as_str()) || value.trim().is_empty() => {}
                _ => draft.notes.push(Note::new(property, value)),
            }
        }
        contents.turn = contents.turn.or(contents.draft.moves.first().and_then(|m| m.color));
        Ok(contents)
    }

    fn add_comment(&mut self, outside: &str) {
        if text::has_prose(outside) {
            self.properties.push((String::new(), outside.to_owned()));
        }
    }

    /// Reads one game from its opening bracket, and returns the text after it.
    fn read<'a>(
        &mut self,
        text: &'a str,
        line_of: &dyn Fn(&str) -> usize,
    ) -> Result<&'a str, RecordError> {
        let mut chars = text.chars();
        let mut depth = 0;
        // The main line is all that comes before the first closing bracket.
        let mut on_main_line = true;
        let (mut name, mut name_is_complete) = (String::new(), false);
        while let Some(c) = chars.next() {
            match fold_char(c) {
                '(' if depth == MAX_NESTING => return Err(RecordError::TooDeep),
                '(' => {
                    depth += 1;
                    self.variations += usize::from(!on_main_line);
                }
                ')' if depth == 1 => return Ok(chars.as_str()),
                ')' => (depth, on_main_line) = (depth - 1, false),
                '[' if !name.is_empty() => {
                    let value = read_value(&mut chars, if c == '[' { ']' } else { '］' })?;
                    if on_main_line {
                        self.properties.push((property_name(&name), value));
                    }
                    name_is_complete = true;
                }
                ';' => name.clear(),
                ' ' | '\t' | '\n' => {}
                letter if letter.is_ascii_alphabetic() && name.len() < LONGEST_NAME => {
                    if std::mem::take(&mut name_is_complete) {
                        name.clear();
                    }
                    name.push(letter);
                }
                _ => return Err(text::unexpected(line_of(chars.as_str()), &c.to_string())),
            }
        }
        Err(RecordError::Unclosed('('))
    }
}

/// More places than this cannot all be different on either board.
const MOST_PLACED: usize = 2 * 15 * 15;

fn read_value(chars: &mut std::str::Chars, close: char) -> Result<String, RecordError> {
    let mut value = String::new();
    loop {
        match chars.next().ok_or(RecordError::Unclosed('['))? {
            c if fold_char(c) == '\\' => value.extend(chars.next().filter(|&next| next != '\n')),
            c if c == close => return Ok(value),
            c => value.push(c),
        }
    }
}

/// Old files write `AddBlack` for `AB`; a name with no capitals has merely lost its case.
fn property_name(written: &str) -> String {
    let capitals: String = written.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() { written.to_ascii_uppercase() } else { capitals }
}

fn side(text: &str) -> Option<Color> {
    match fold(text.trim()).as_str() {
        "b" | "black" | "1" => Some(Color::Black),
        "w" | "white" | "2" => Some(Color::White),
        _ => None,
    }
}

/// The usual name of a place. What names none stays as written, for the error to quote.
fn place_name(written: &str, name_of: fn(u8, u8) -> Option<String>) -> String {
    match *written.as_bytes() {
        [x @ b'a'..=b'z', y @ b'a'..=b'z'] => name_of(x - b'a', y - b'a'),
        _ => None,
    }
    .unwrap_or_else(|| written.to_owned())
}

/// One place, or all of a rectangle such as `aa:cc`.
fn places(written: &str, name_of: fn(u8, u8) -> Option<String>) -> Vec<String> {
    match *written.as_bytes() {
        [] => Vec::new(),
        [
            left @ b'a'..=b'z',
            top @ b'a'..=b'z',
            b':',
            right @ b'a'..=b'z',
            bottom @ b'a'..=b'z',
        ] if left <= right && top <= bottom => {
            let pairs = (top..=bottom).flat_map(|y| (left..=right).map(move |x| [x, y]));
            pairs.map(|pair| place_name(&String::from_utf8_lossy(&pair), name_of)).collect()
        }
        _ => vec![place_name(written, name_of)],
    }
}
