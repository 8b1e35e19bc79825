//! What reading a record takes, in every game.

use crate::service::Recogniser;
use hanpan_protocol::{ErrorKind, Failure, Game, Recognise, RecogniseAnswer, Record, split_cells};
use hanpan_rules::record::{Draft, Likeness, Note, RecordError, Source};
use hanpan_rules::{Color, OffBoard};
use std::str::FromStr;

/// What came with the game that a request picks from its record.
pub(crate) struct About {
    pub notes: Vec<Note>,
    pub variations: usize,
    pub games: usize,
    pub resigned: Option<Color>,
}

type Reader<Setup> = fn(&Source) -> Result<Vec<Draft<Setup>>, RecordError>;

/// The game that a request picks from its record, which is `None` if that is empty.
pub(crate) fn pick<Setup>(
    record: &Record,
    read: Reader<Setup>,
) -> Result<(Option<Draft<Setup>>, About), Failure> {
    let mut drafts = match read(&Source::new(&record.bytes)?) {
        Err(RecordError::Empty) => {
            return Ok((
                None,
                About { notes: Vec::new(), variations: 0, games: 1, resigned: None },
            ));
        }
        drafts => drafts?,
    };
    let (index, games) = (record.index, drafts.len());
    if index >= games {
        let message =
            format!("\"index\" is {index}, but the record's games are 0 to {}", games - 1);
        return Err(Failure::bad_request(message));
    }
    let mut draft = drafts.swap_remove(index);
    let (resigned, variations) = (draft.resigned(), draft.variations);
    let notes = std::mem::take(&mut draft.notes);
    Ok((Some(draft), About { notes, variations, games, resigned }))
}

/// Which game a record is of, with the notes of each game in it. The request's own `game` has the
/// benefit of any doubt, so that a slip in its record is reported and not read as another game.
pub(crate) fn recognise(
    ask: &Recognise,
    recogniser_of: impl Fn(Game) -> Option<Recogniser>,
) -> Result<RecogniseAnswer, Failure> {
    let source = Source::new(&ask.record.bytes)?;
    let claim = |(game, recogniser): &(Game, Recogniser)| {
        let is_expected = ask.expected == Some(*game);
        let likeness = match (recogniser.likeness)(&source) {
            Likeness::Possible if is_expected => Likeness::Likely,
            Likeness::Possible if ask.expected.is_some() => Likeness::Unlike,
            likeness => likeness,
        };
        (likeness, is_expected)
    };
    let candidates = Game::ALL.into_iter().filter_map(|game| Some((game, recogniser_of(game)?)));
    // Of equals the last is taken, so the list is reversed.
    let (game, recogniser) = candidates
        .rev()
        .max_by_key(claim)
        .ok_or_else(|| Failure::bad_request("no game has records"))?;
    Ok(RecogniseAnswer { game, games: (recogniser.notes)(&source)? })
}

/// The moves of one of the lines that start with a prefix.
pub(crate) fn opening<Cell: FromStr<Err = OffBoard>>(
    lines: &str,
    prefix: &str,
    seed: u64,
) -> Result<Vec<Cell>, Failure> {
    let openings: Vec<&str> = lines
        .split('\n')
        .filter_map(|line| line.strip_prefix(prefix))
        .filter(|moves| !moves.is_empty())
        .collect();
    if openings.is_empty() {
        return Err(Failure::new(ErrorKind::NoWeights, "the openings are not loaded"));
    }
    let index = fastrand::Rng::with_seed(seed).u32(..openings.len() as u32);
    split_cells(openings[index as usize].trim_ascii()).map_err(|why| {
        Failure::new(ErrorKind::NoWeights, format!("the openings are damaged: {why}"))
    })
}
