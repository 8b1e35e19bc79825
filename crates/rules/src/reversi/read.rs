use super::{Position, Setup, Square, board_text, wthor};
use crate::Color;
use crate::record::move_list::{self, MoveList};
use crate::record::text::{self, fold};
use crate::record::{Draft, Likeness, RecordError, Source, Written, check_games, sgf};

/// Reads every game of a transcript, PGN, board string, GGF, SGF or WTHOR file: at least one.
pub fn read(source: &Source) -> Result<Vec<Draft<Setup>>, RecordError> {
    if is_wthor(source) {
        return wthor::read(source.bytes());
    }
    let text = source.text()?;
    if sgf::find_start(text).is_some() {
        return sgf::read(text)?.iter().map(from_tree).collect();
    }
    if board_text::has_board(text) {
        return board_text::read(text);
    }
    let mut drafts = Vec::new();
    for list in move_list::read(text, 1)? {
        let fen = list.draft.notes.iter().find(|note| fold(&note.label) == "fen");
        if let Some(setup) = fen.map(|fen| board_text::read_one(&fen.text)).transpose()? {
            drafts.push(list.draft.starting_from(setup));
        } else if list.draft.moves.is_empty() && list.draft.notes.iter().all(|n| n.label.is_empty())
        {
            return Err(text::unrecognised(text));
        } else {
            drafts.extend(split_games(list)?);
        }
    }
    Ok(drafts)
}

/// How much a source looks like a record of reversi.
pub fn likeness(source: &Source) -> Likeness {
    if is_wthor(source) {
        return Likeness::Certain;
    }
    let Ok(text) = source.text() else { return Likeness::Unlike };
    if sgf::find_start(text).is_some() {
        return match sgf::read(text).as_deref() {
            Ok([first, ..]) if first.value("GM").as_deref().is_some_and(is_reversi) => {
                Likeness::Certain
            }
            Ok([first, ..]) if first.has("SZ", "8") => Likeness::Likely,
            _ => Likeness::Possible,
        };
    }
    if board_text::has_board(text) {
        // Stars and dots alone are a minefield.
        let has_letters = fold(text).contains(['x', 'o', 'b', 'w', '-']);
        return if has_letters { Likeness::Likely } else { Likeness::Unlike };
    }
    match read(source).as_deref() {
        Ok([first, ..]) if first.setup != Setup::START => Likeness::Likely,
        Ok([first, ..]) if first.moves.first().is_none_or(is_opening) => Likeness::Likely,
        Ok(_) => Likeness::Possible,
        Err(_) => Likeness::Unlike,
    }
}

fn is_wthor(source: &Source) -> bool {
    let bytes = source.bytes();
    wthor::is_whole(bytes) || source.text().is_err() && wthor::has_header(bytes)
}

fn is_reversi(game: &str) -> bool {
    matches!(game, "2" | "othello" | "reversi")
}

fn from_tree(tree: &sgf::Tree) -> Result<Draft<Setup>, RecordError> {
    if let Some(game) = tree.value("GM").filter(|game| !is_reversi(game)) {
        return Err(RecordError::OtherGame(format!("GM[{}]", text::excerpt(&game))));
    }
    tree.check_size("8")?;
    if let Some(variant) = tree.value("TY") {
        let size = variant.trim_start_matches('s').split(|c: char| !c.is_ascii_digit()).next();
        if size != Some("8") {
            return Err(RecordError::OtherSize(text::excerpt(&variant)));
        }
        // GGF marks anti-reversi, where fewer discs win, with an `a`.
        if variant.contains('a') {
            return Err(RecordError::OtherGame(format!("TY[{}]", text::excerpt(&variant))));
        }
    }
    let name_of = |x, y| (x < 8 && y < 8).then(|| format!("{}{}", char::from(b'a' + x), y + 1));
    let contents = tree.contents(name_of)?;
    let setup = match tree.value("BO") {
        Some(board) => board_text::read_one(&board)?,
        None => placed_setup(&contents)?,
    };
    Ok(contents.draft.starting_from(setup))
}

/// Discs are put over the standard start, so a handicap's corners alone are enough.
fn placed_setup(contents: &sgf::Contents) -> Result<Setup, RecordError> {
    let mut setup = Setup { turn: contents.turn.unwrap_or(Color::Black), ..Setup::START };
    let mut placed: Vec<Square> = Vec::new();
    for (name, disc) in &contents.placed {
        let square = name.parse().map_err(|_| RecordError::OffBoard(text::excerpt(name)))?;
        if placed.contains(&square) {
            return Err(RecordError::Repeated(name.clone()));
        }
        placed.push(square);
        setup.put(square, *disc);
    }
    Ok(setup)
}

fn is_opening(written: &Written) -> bool {
    let square = written.name.as_ref().and_then(|name| name.parse().ok());
    square.is_some_and(|square| Position::START.legal_moves().contains(square))
}

/// Lines that all begin like a game, and cannot be one game, are a game each.
fn split_games(list: MoveList) -> Result<Vec<Draft<Setup>>, RecordError> {
    let MoveList { draft, line_starts } = list;
    let mut draft = draft.starting_from(Setup::START);
    let all_open = line_starts.iter().all(|&start| is_opening(&draft.moves[start]));
    if !all_open || line_starts.len() < 2 || super::Game::replay(&draft).is_ok() {
        return Ok(vec![draft]);
    }
    check_games(line_starts.len())?;
    let later = line_starts[1..].iter().rev();
    let mut games: Vec<_> = later
        .map(|&start| Draft { moves: draft.moves.split_off(start), ..Draft::new(Setup::START) })
        .collect();
    games.push(draft);
    games.reverse();
    Ok(games)
}
