//! Records that come in and go out, in the formats of other programs.

use crate::game::Kind;
use crate::params::Params;
use crate::words;
use hanpan_rules::record::{Draft, Likeness, Note, RecordError, Source};

/// A game's readers.
pub(crate) struct Reader {
    pub likeness: fn(&Source) -> Likeness,
    pub read: fn(&Source) -> Result<Vec<Candidate>, RecordError>,
    /// Link parameters that its records may leave unsaid.
    pub unstated: &'static [&'static str],
}

/// One game of a file.
pub(crate) struct Candidate {
    pub notes: String,
    /// How many side variations were left out.
    pub variations: usize,
    /// Checks its moves, and gives the link parameters that open it.
    pub params: Box<dyn Fn() -> Result<Params, RecordError>>,
}

/// The present game in one format.
pub(crate) struct Export {
    pub format: String,
    pub extension: &'static str,
    pub contents: Contents,
}

pub(crate) enum Contents {
    Text(String),
    Binary(Vec<u8>),
}

impl Export {
    pub(crate) fn text(
        format: &dyn std::fmt::Display,
        extension: &'static str,
        text: String,
    ) -> Self {
        Export { format: format.to_string(), extension, contents: Contents::Text(text) }
    }
}

impl Candidate {
    pub(crate) fn of_deal(params: Params, notes: &[Note]) -> Candidate {
        Candidate {
            notes: join(notes),
            variations: 0,
            params: Box::new(move || Ok(params.clone())),
        }
    }

    pub(crate) fn of_draft<Setup: 'static>(
        draft: Draft<Setup>,
        params: fn(&Draft<Setup>) -> Result<Params, RecordError>,
    ) -> Candidate {
        let (notes, variations) = (join(&draft.notes), draft.variations);
        Candidate { notes, variations, params: Box::new(move || params(&draft)) }
    }
}

fn join(notes: &[Note]) -> String {
    let line = |Note { label, text }: &Note| match label.as_str() {
        "" | "C" | "GC" | "GN" => text.clone(),
        "PB" | "Black" => format!("{}: {text}", crate::duel::BLACK),
        "PW" | "White" => format!("{}: {text}", crate::duel::WHITE),
        _ => format!("{label}: {text}"),
    };
    notes.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Reads a file or pasted text as the game that it looks like. The `present` game has the benefit
/// of any doubt, so that a slip in its record is reported and not read as another game.
pub(crate) fn read(
    bytes: &[u8],
    present: Option<&'static Kind>,
) -> Result<(&'static Kind, Vec<Candidate>), String> {
    let source = Source::new(bytes).map_err(|error| words::explain(&error))?;
    let claim =
        |kind: &&'static Kind| match ((kind.reader.likeness)(&source), present == Some(kind)) {
            (Likeness::Certain, is_present) => (Likeness::Certain, is_present),
            (Likeness::Unlike, is_present) => (Likeness::Unlike, is_present),
            (_, true) => (Likeness::Likely, true),
            // Another game's mere possibility does not outweigh the present game's error.
            (Likeness::Possible, false) if present.is_some() => (Likeness::Unlike, false),
            (likeness, false) => (likeness, false),
        };
    // Of equals the last is taken, so the list is reversed.
    let kind = crate::GAMES.iter().copied().rev().max_by_key(claim).unwrap_or(crate::GAMES[0]);
    (kind.reader.read)(&source).map(|games| (kind, games)).map_err(|error| words::explain(&error))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Session;

    fn opened(bytes: &[u8], present: &str) -> Result<(&'static str, String), String> {
        let (kind, games) = read(bytes, Kind::named(present))?;
        let params = (games[0].params)().map_err(|error| words::explain(&error))?;
        Ok((kind.id, Session::begin(kind, &params, 0)?.record.start))
    }

    #[test]
    fn a_record_finds_its_game_from_the_home_screen() {
        for (text, game) in [
            ("F5 D6 C3", "reversi"),
            ("[Event \"x\"]\n1. f5 d6\n*", "reversi"),
            (&format!("{:.<64} *", "*O"), "reversi"),
            ("h8i9", "omok"),
            ("h8g7", "omok"),
            ("(;GM[4];B[hh])", "omok"),
            ("Piskvorky 15x15, 11:11, 0\n8,8,0", "omok"),
            (&"*.......\n".repeat(8), "mines"),
            ("1 2/0 3", "slide"),
        ] {
            assert_eq!(opened(text.as_bytes(), "").map(|(id, _)| id), Ok(game), "{text}");
        }
    }

    #[test]
    fn a_slip_in_the_present_game_is_not_read_as_another() {
        assert!(opened(b"f5d6a1", "reversi").unwrap_err().contains("a1"));
        assert!(opened(b"1 2/2 0", "slide").unwrap_err().contains("Tile 2"));
        assert!(opened(b"2 1/3 0", "slide").unwrap_err().contains("unsolvable"));
        assert_eq!(opened(b"f5d6a1", "omok").unwrap().0, "omok");
        assert_eq!(opened(b"(;GM[2];B[f5])", "omok").unwrap().0, "reversi");
    }

    #[test]
    fn every_export_reads_back_as_the_game_that_it_came_from() {
        let board = format!("board={:-<64}&turn=white&moves=c1", "OX-XO");
        for (game, link, formats) in [
            ("reversi", "moves=d3c3b3b2f5a3a1c1e3", 5),
            ("reversi", &board, 5),
            ("omok", "moves=h8a1o15", 3),
            ("omok", "black=a1&white=b2c3&turn=white&moves=h8", 1),
            ("mines", "size=3x2&layout=IQ", 2),
            ("slide", "size=3x2&tiles=1,2,3,0,4,5", 1),
        ] {
            let kind = Kind::named(game).unwrap();
            let session = Session::begin(kind, &Params::parse(link), 0).unwrap();
            let exports = session.game.exports();
            assert_eq!(exports.len(), formats);
            for export in exports {
                let bytes = match export.contents {
                    Contents::Text(text) => text.into_bytes(),
                    Contents::Binary(bytes) => bytes,
                };
                let (id, start) = opened(&bytes, "").expect(&export.format);
                let read_back = Session::begin(kind, &Params::parse(&start), 0).unwrap();
                assert_eq!((id, read_back.game.faces()), (game, session.game.faces()));
                // A board string holds the position alone.
                assert!(start == session.record.start || export.extension == "obf", "{start}");
            }
        }
    }
}
