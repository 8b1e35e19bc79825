//! Lists of moves such as `f5d6c3`, from a bare string to PGN with tags, numbers and comments.

use super::text::{self, fold, fold_char, is_letter};
use super::{Draft, MAX_NESTING, Note, RecordError, Written, check_games};

const PASSES: [&str; 5] = ["pass", "pa", "ps", "패스", "パス"];
const SIDES: [&str; 8] = ["black", "white", "b", "w", "흑", "백", "黒", "白"];

/// A line of more moves than this has broken the rules long before its end.
const MOST_TOKENS: usize = 1000;

#[derive(Debug, PartialEq)]
enum Token<'a> {
    Move(&'a str),
    Pass,
    /// `--`: a pass, unless it stands between all the moves.
    Dashes,
    Word(&'a str),
}

/// A game's moves, and where among them each line began.
pub(crate) struct MoveList {
    pub draft: Draft<()>,
    pub line_starts: Vec<usize>,
}

impl MoveList {
    fn new() -> MoveList {
        MoveList { draft: Draft::new(()), line_starts: Vec::new() }
    }

    fn add_line(&mut self, number: usize, line: &str) -> Result<(), RecordError> {
        let folded = fold(line);
        if let Some((label, rest)) = text::split_label(line)
            && is_prose(&fold(label))
            && !is_prose(&fold(rest))
            && count_moves(&tokens(&fold(rest))) > 0
        {
            self.draft.notes.push(Note::new("", label));
            return self.add_moves(number, &tokens(&fold(rest)));
        }
        if is_prose(&folded) {
            self.draft.notes.push(Note::new("", line));
            return Ok(());
        }
        self.add_moves(number, &tokens(&folded))
    }

    fn add_moves(&mut self, line: usize, tokens: &[Token]) -> Result<(), RecordError> {
        let dashes = tokens.iter().filter(|&token| *token == Token::Dashes).count();
        let moves = count_moves(tokens);
        let dashes_separate = moves > 2 && dashes + 1 == moves;
        if moves > 0 {
            self.line_starts.push(self.draft.moves.len());
        }
        for token in tokens {
            let name = match *token {
                Token::Move(name) => Some(name.to_owned()),
                Token::Dashes if dashes_separate => continue,
                Token::Pass | Token::Dashes => None,
                Token::Word(word) => return Err(text::unexpected(line, word)),
            };
            self.draft.moves.push(Written { color: None, name });
        }
        Ok(())
    }
}

/// Reads one game, or several where PGN tags start each. The lines are numbered from `first_line`.
pub(crate) fn read(text: &str, first_line: usize) -> Result<Vec<MoveList>, RecordError> {
    let mut games = Vec::new();
    let mut game = MoveList::new();
    let mut asides = Asides::default();
    for (number, line) in text::lines(text) {
        let opens_line = asides.comment.is_none() && asides.depth == 0;
        if opens_line && let Some(tag) = tag(line) {
            if !game.draft.moves.is_empty() {
                games.push(std::mem::replace(&mut game, MoveList::new()));
                check_games(games.len() + 1)?;
            }
            game.draft.notes.push(tag);
        } else if opens_line && is_remark(line) {
            game.draft.notes.push(Note::new("", line));
        } else {
            let rest = asides.strip(line, &mut game.draft)?;
            game.add_line(first_line + number - 1, &rest)?;
        }
    }
    match asides {
        Asides { comment: Some(_), .. } => return Err(RecordError::Unclosed('{')),
        Asides { depth: 1.., .. } => return Err(RecordError::Unclosed('(')),
        _ => games.push(game),
    }
    Ok(games)
}

/// PGN's `{comments}` and `(variations)`, either of which can run over several lines.
#[derive(Default)]
struct Asides {
    comment: Option<String>,
    depth: usize,
    bracketed: String,
}

impl Asides {
    /// The line without its asides, which go to `draft`.
    fn strip(&mut self, line: &str, draft: &mut Draft<()>) -> Result<String, RecordError> {
        let mut rest = String::new();
        for c in line.chars().chain([' ']) {
            match (&mut self.comment, fold_char(c)) {
                (Some(comment), '}') => {
                    draft.notes.push(Note::new("", comment));
                    self.comment = None;
                    rest.push(' ');
                }
                (Some(comment), _) => comment.push(c),
                (None, '{') => self.comment = Some(String::new()),
                (None, '(') if self.depth == MAX_NESTING => return Err(RecordError::TooDeep),
                (None, '(') => self.depth += 1,
                (None, ')') if self.depth > 0 => {
                    self.depth -= 1;
                    if self.depth == 0 {
                        self.close_bracket(draft);
                        rest.push(' ');
                    }
                }
                (None, _) if self.depth > 0 => self.bracketed.push(c),
                (None, _) => rest.push(c),
            }
        }
        Ok(rest)
    }

    fn close_bracket(&mut self, draft: &mut Draft<()>) {
        let bracketed = std::mem::take(&mut self.bracketed);
        if count_moves(&tokens(&fold(&bracketed))) > 0 {
            draft.variations += 1;
        } else {
            draft.notes.push(Note::new("", &bracketed));
        }
    }
}

/// A PGN tag line, `[Event "Club night"]`.
fn tag(line: &str) -> Option<Note> {
    let inside = line.trim().strip_prefix(['[', '［'])?.strip_suffix([']', '］'])?;
    let (label, value) = inside.split_once(|c| fold_char(c) == ' ')?;
    let is_quote = |c| fold_char(c) == '"';
    let value = value.trim().strip_prefix(is_quote)?.strip_suffix(is_quote)?;
    label.chars().all(|c| fold_char(c).is_ascii_alphanumeric()).then(|| Note::new(label, value))
}

/// A line that is marked as a remark, or a title with brackets in it.
fn is_remark(line: &str) -> bool {
    let folded = fold(line);
    let marked = folded.trim_start().starts_with(['#', '%']) && text::has_prose(&folded);
    marked || !folded.contains(['{', '}']) && is_prose(&folded) && !has_labelled_moves(line)
}

fn has_labelled_moves(line: &str) -> bool {
    text::split_label(line).is_some_and(|(_, rest)| !is_prose(&fold(rest)))
}

/// Whether a line is words, not moves. One that starts with a move, or is mostly moves, is never
/// taken for a title: a slip in it must be reported, and not skipped.
fn is_prose(folded: &str) -> bool {
    let tokens = tokens(folded);
    let moves = count_moves(&tokens);
    let is_real = |word| text::has_prose(if moves == 0 { folded } else { word });
    let has_word = tokens.iter().any(|token| matches!(token, Token::Word(word) if is_real(word)));
    has_word && !matches!(tokens[0], Token::Move(_)) && moves * 2 <= tokens.len()
}

fn count_moves(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| matches!(token, Token::Move(_))).count()
}

/// Splits a folded line. Numbers, such as `12.` and `33-31`, and punctuation only separate.
fn tokens(line: &str) -> Vec<Token<'_>> {
    let end_of = |text: &str, part: fn(char) -> bool| text.find(|c| !part(c)).unwrap_or(text.len());
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next().filter(|_| tokens.len() < MOST_TOKENS) {
        let letters = end_of(rest, is_letter);
        let digits = end_of(&rest[letters..], |c| c.is_ascii_digit());
        let is_pass = |pass: &&&str| {
            // A pass may be glued to the next move, as in `h8paf8`.
            rest.starts_with(**pass) && letters == pass.len() + usize::from(digits > 0)
        };
        let length = if first == '-' {
            let dashes = end_of(rest, |c| c == '-');
            tokens.extend((dashes == 2).then_some(Token::Dashes));
            dashes
        } else if letters == 0 {
            first.len_utf8()
        } else if letters == 1 && digits > 0 {
            tokens.push(Token::Move(&rest[..1 + digits]));
            1 + digits
        } else if let Some(pass) = PASSES.iter().find(is_pass) {
            tokens.push(Token::Pass);
            pass.len()
        } else {
            let (word, after) = rest.split_at(letters + digits);
            // A lone `b` is a side only before a move; elsewhere it is a move that lost its row.
            let labels_move = word.len() > 1 || after.starts_with([':', '[']);
            tokens.extend((!(SIDES.contains(&word) && labels_move)).then_some(Token::Word(word)));
            word.len()
        };
        rest = &rest[length..];
    }
    tokens
}

/// Reads the moves of a link, where there is no room for titles.
pub(crate) fn read_bare(moves: &str) -> Result<Draft<()>, RecordError> {
    let mut list = MoveList::new();
    let folded = fold(moves);
    let tokens = tokens(&folded);
    if tokens.is_empty() && !moves.trim().is_empty() {
        return Err(text::unexpected(1, moves));
    }
    list.add_moves(1, &tokens)?;
    Ok(list.draft)
}
