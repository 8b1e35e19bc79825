//! Which format a source is in. That is settled before any of it is taken for a move.

use super::text::{self, fold};
use super::{RecordError, Source, pgn, sgf};

/// How files that are no records begin.
const MAGIC: [(&[u8], &str); 13] = [
    (b"%PDF-", "PDF"),
    (b"PK\x03\x04", "ZIP"),
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"GIF8", "GIF"),
    (b"RIFF", "RIFF (WebP, WAV, AVI)"),
    (b"\x1f\x8b\x08", "gzip"),
    (b"BZh9", "bzip2"),
    (b"7z\xbc\xaf", "7z"),
    (b"Rar!\x1a", "RAR"),
    (b"\xd0\xcf\x11\xe0", "Microsoft Office"),
    (b"{\\rtf", "RTF"),
    (b"SQLite format", "SQLite"),
];

/// So many characters of a line tell its format.
const SNIFFED_CHARS: usize = 200;
/// No game of chess goes on for longer without moving a piece or taking a pawn.
const SNIFFED_WORDS: usize = 200;

/// The formats of reversi and omok that are text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    /// GGF too.
    Sgf,
    Psq,
    Pgn,
    Rif,
    /// Othello Quest's JSON, from this offset on.
    Quest(usize),
    /// Moves, boards or links, among lines of prose.
    Plain,
}

impl Syntax {
    /// The first mark of a format decides, since names and comments may quote any other.
    pub(crate) fn of(source: &Source) -> Result<Syntax, RecordError> {
        if let Some((_, name)) = MAGIC.iter().find(|(magic, _)| source.bytes().starts_with(magic)) {
            return Err(other(name));
        }
        let text = source.text()?;
        let sgf_start = sgf::find_start(text);
        let mut offset = 0;
        for line in text[..sgf_start.unwrap_or(text.len())].split_inclusive('\n') {
            if !line.trim().is_empty()
                && let Some(syntax) = marked_at(text, offset)?
            {
                return Ok(syntax);
            }
            offset += line.len();
        }
        if sgf_start.is_some() { Ok(Syntax::Sgf) } else { unless_chess(text, Syntax::Plain) }
    }
}

impl Source<'_> {
    /// Why no game can read it, if it is in a format or an encoding that is not read.
    #[doc(hidden)]
    pub fn foreign_format(&self) -> Option<RecordError> {
        match Syntax::of(self) {
            Ok(Syntax::Sgf) => {
                let mut games = sgf::read(self.text().ok()?).flatten();
                let go = games.next()?.check_is_not_go().err();
                go.filter(|_| games.all(|game| game.check_is_not_go().is_err()))
            }
            Ok(_) | Err(RecordError::NotText) => None,
            Err(error) => Some(error),
        }
    }
}

fn other(format: &str) -> RecordError {
    RecordError::OtherFormat(format.to_owned())
}

/// The format that the line at `offset` opens, if any.
fn marked_at(text: &str, offset: usize) -> Result<Option<Syntax>, RecordError> {
    let rest = text[offset..].trim_start();
    let start = fold(&text::first_line(rest).chars().take(SNIFFED_CHARS).collect::<String>());
    let opens = |marks: &[&str]| marks.iter().any(|mark| start.starts_with(mark));
    let has = |marks: &[&str]| marks.iter().all(|mark| rest.contains(mark));
    // Chat programs put links and nicknames in angle brackets too, but close no element.
    let closes_element = || rest.contains("</") || rest.trim_end().ends_with("/>");
    let is_all_markup =
        offset == 0 && opens(&["<"]) && rest.trim_end().ends_with('>') && closes_element();
    if pgn::split_tag(rest).is_some() {
        unless_chess(rest, Syntax::Pgn).map(Some)
    } else if psq_size(&start).is_some() {
        Ok(Some(Syntax::Psq))
    } else if opens(&["<!doctype html", "<html"]) {
        Err(other("HTML"))
    } else if is_all_markup || opens(&["<?xml", "<database", "<game ", "<games>"]) {
        let is_rif = has(&["<game", "<move"]) && (has(&["bresult"]) || has(&["black="]));
        if is_rif { Ok(Some(Syntax::Rif)) } else { Err(other("XML")) }
    } else if opens_object(rest) {
        let is_quest = has(&["\"position\"", "\"moves\""]);
        if is_quest { Ok(Some(Syntax::Quest(offset))) } else { Err(other("JSON")) }
    } else {
        Ok(None)
    }
}

/// The size that a header line of psq states, such as `15x15`.
pub(crate) fn psq_size(line: &str) -> Option<String> {
    let folded = fold(line);
    let mut words = text::words(&folded);
    words.next().filter(|word| word.starts_with("piskvork"))?;
    words.next().filter(|size| size.contains('x')).map(str::to_owned)
}

/// Whether text begins like a JSON object, or a list of them.
fn opens_object(text: &str) -> bool {
    let after_key = || {
        let members = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{')?;
        Some(members.trim_start().strip_prefix('"')?.split_once('"')?.1)
    };
    after_key().is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// Pawn moves look like reversi's and omok's, so chess shows by its pieces or its tags.
fn unless_chess(text: &str, syntax: Syntax) -> Result<Syntax, RecordError> {
    let mut rest = text;
    let mut is_chess = false;
    while let Some((tag, after)) = pgn::split_tag(rest) {
        let has_kings = tag.text.contains('k') && tag.text.contains('K');
        let is_chess_site = ["lichess.org", "Chess.com"].iter().any(|site| tag.text.contains(site));
        is_chess |= tag.label == "FEN" && has_kings || tag.label == "Site" && is_chess_site;
        rest = after;
    }
    let outside_comments = rest.split('{').map(|part| part.split_once('}').map_or(part, |p| p.1));
    let words = outside_comments.flat_map(|part| part.split([' ', '\n', '.']));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(SNIFFED_WORDS).collect();
    let ends_in_digit = |word: &str| word.ends_with(|c: char| c.is_ascii_digit());
    is_chess |= words.contains(&"1")
        && words.windows(2).any(|pair| ends_in_digit(pair[0]) && is_chess_move(pair[1]));
    if is_chess { Err(other("chess PGN")) } else { Ok(syntax) }
}

fn is_chess_move(word: &str) -> bool {
    matches!(
        word.trim_end_matches(['+', '#', '!', '?']).as_bytes(),
        [b'K' | b'Q' | b'R' | b'N', b'a'..=b'h', b'1'..=b'8']
            | [b'K' | b'Q' | b'R' | b'N' | b'B' | b'a'..=b'h', b'x', b'a'..=b'h', b'1'..=b'8']
            | b"O-O"
    )
}
