use super::{Point, Setup, psq};
use crate::record::text;
use crate::record::{Draft, Likeness, RecordError, Source, move_list, sgf};

/// Reads every game of a move string, SGF or psq file: at least one.
pub fn read(source: &Source) -> Result<Vec<Draft<Setup>>, RecordError> {
    let text = source.text()?;
    if sgf::find_start(text).is_some() {
        return sgf::read(text)?.iter().map(from_tree).collect();
    }
    if psq::has_header(text) {
        return Ok(vec![psq::read(text)?]);
    }
    let lists = move_list::read(text, 1)?;
    if lists[0].draft.moves.is_empty() {
        return Err(text::unrecognised(text));
    }
    Ok(lists.into_iter().map(|list| list.draft.starting_from(Setup::EMPTY)).collect())
}

/// How much a source looks like a record of omok.
pub fn likeness(source: &Source) -> Likeness {
    let Ok(text) = source.text() else { return Likeness::Unlike };
    if sgf::find_start(text).is_some() {
        return match sgf::read(text).as_deref() {
            Ok([first, ..]) if first.has("GM", "4") => Likeness::Certain,
            Ok([first, ..]) if first.has("SZ", "15") => Likeness::Likely,
            _ => Likeness::Possible,
        };
    }
    if psq::has_header(text) {
        Likeness::Certain
    } else if read(source).is_ok() {
        Likeness::Likely
    } else {
        Likeness::Unlike
    }
}

fn from_tree(tree: &sgf::Tree) -> Result<Draft<Setup>, RecordError> {
    match (tree.value("GM").as_deref(), tree.has("SZ", "15")) {
        // Editors made for go label every game as go.
        (None | Some("4"), _) | (Some("1"), true) => tree.check_size("15")?,
        (Some(game), _) => {
            return Err(RecordError::OtherGame(format!("GM[{}]", text::excerpt(game))));
        }
    }
    let contents = tree.contents(|x, y| Some(Point::at(x.into(), y.into())?.to_string()))?;
    let mut setup = Setup::EMPTY;
    for (name, stone) in &contents.placed {
        setup.add(name, *stone)?;
    }
    setup.turn = contents.turn.unwrap_or(setup.natural_turn());
    Ok(contents.draft.starting_from(setup))
}
