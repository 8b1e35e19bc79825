//! What reading a record takes, in every game.

use hanpan_protocol::{Answer, Error, ErrorKind, Game, Request, json};
use hanpan_rules::record::{Draft, Fault, Likeness, Note, RecordError, Source};
use hanpan_rules::{Color, Outcome, mines, omok, reversi, slide};

pub(crate) fn refuse(error: RecordError) -> Error {
    let kind = match error {
        RecordError::TooLarge
        | RecordError::TooDeep
        | RecordError::TooManyLines
        | RecordError::TooManyGames => ErrorKind::TooLarge,
        RecordError::Move { fault: Fault::OffBoard, .. } => ErrorKind::BadRecord,
        RecordError::Move { .. } => ErrorKind::IllegalMove,
        RecordError::Stones(_) | RecordError::Mines(mines::SpecError::NoSafeCell { .. }) => {
            ErrorKind::Impossible
        }
        _ => ErrorKind::BadRecord,
    };
    let (cause, values) = error.cause();
    Error::new(kind, &error.to_string()).caused_by(cause, values)
}

pub(crate) fn source(request: &Request) -> Result<Source<'_>, Error> {
    Source::new(&request.record).map_err(refuse)
}

pub(crate) fn notes(notes: &[Note]) -> Answer {
    notes.iter().map(|note| json!([note.label, note.text])).collect()
}

/// The fields for what came with a record, left out where nothing did.
pub(crate) fn about(written: &[Note], variations: usize) -> Answer {
    let mut about = json!({});
    if !written.is_empty() {
        about["notes"] = notes(written);
    }
    if variations > 0 {
        about["variations"] = variations.into();
    }
    about
}

type Reader<Setup> = fn(&Source) -> Result<Vec<Draft<Setup>>, RecordError>;

/// The game that a request picks from its record, or `None` for an empty one.
pub(crate) fn draft<Setup>(
    request: &Request,
    read: Reader<Setup>,
) -> Result<Option<(Draft<Setup>, Answer)>, Error> {
    let mut drafts = match read(&source(request)?) {
        Err(RecordError::Empty) => return Ok(None),
        drafts => drafts.map_err(refuse)?,
    };
    let (index, games) = (request.index, drafts.len());
    if index >= games {
        let message =
            format!("\"index\" is {index}, but the record's games are 0 to {}", games - 1);
        return Err(Error::new(ErrorKind::BadRequest, &message));
    }
    let draft = drafts.swap_remove(index);
    let mut about = about(&draft.notes, draft.variations);
    if games > 1 {
        about["games"] = games.into();
    }
    Ok(Some((draft, about)))
}

/// Adds `status`, and `turn` unless the game is over.
pub(crate) fn standing(
    turn: Option<Color>,
    outcome: Option<Outcome>,
    mut answer: Answer,
) -> Answer {
    answer["status"] = match outcome {
        None => "playing",
        Some(Outcome::Win(color)) => color.name(),
        Some(Outcome::Draw) => "draw",
    }
    .into();
    if let Some(turn) = turn {
        answer["turn"] = turn.name().into();
    }
    answer
}

/// Which game a record is of, with the notes of each game in it. The request's own `game` has the
/// benefit of any doubt, so that a slip in its record is reported and not read as another game.
pub(crate) fn recognise(request: &Request) -> Result<Answer, Error> {
    let source = source(request)?;
    let claim = |&game: &Game| {
        let likeness = [reversi::likeness, omok::likeness, mines::likeness, slide::likeness];
        let is_expected = request.game == Some(game);
        let likeness = match likeness[game as usize](&source) {
            Likeness::Possible if is_expected => Likeness::Likely,
            Likeness::Possible if request.game.is_some() => Likeness::Unlike,
            likeness => likeness,
        };
        (likeness, is_expected)
    };
    // Of equals the last is taken, so the list is reversed.
    let game = Game::ALL.into_iter().rev().max_by_key(claim).unwrap_or(Game::Reversi);
    let games: Result<Vec<Answer>, _> = match game {
        Game::Reversi => {
            reversi::read(&source).map(|all| all.iter().map(|d| notes(&d.notes)).collect())
        }
        Game::Omok => omok::read(&source).map(|all| all.iter().map(|d| notes(&d.notes)).collect()),
        Game::Mines => mines::read(&source).map(|(_, written)| vec![notes(&written)]),
        _ => slide::read(&source).map(|(_, written)| vec![notes(&written)]),
    };
    Ok(json!({ "game": game.name(), "games": games.map_err(refuse)? }))
}
