//! What reading a record takes, in every game.

use hanpan_protocol::{Answer, Error, ErrorKind, Game, List, Request};
use hanpan_rules::record::{Draft, Fault, Likeness, Note, RecordError, Source};
use hanpan_rules::{Color, Outcome, mines, omok, reversi, slide};

#[inline(never)]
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

#[inline(never)]
pub(crate) fn source<'a>(request: &'a Request) -> Result<Source<'a>, Error> {
    Source::new(&request.record).map_err(refuse)
}

fn notes(notes: &[Note]) -> List<'_> {
    List::of(notes, |note| (&*note.label, note.text.as_str()))
}

/// The fields for what came with a record, left out where nothing did.
#[inline(never)]
pub(crate) fn about(written: &[Note], variations: usize) -> Answer {
    Answer::of("notes", &(!written.is_empty()).then(|| notes(written)))
        .with("variations", &(variations > 0).then_some(variations))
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
    let about = about(&draft.notes, draft.variations).with("games", &(games > 1).then_some(games));
    Ok(Some((draft, about)))
}

/// Adds `status`, and `turn` unless the game is over.
pub(crate) fn standing(turn: Option<Color>, outcome: Option<Outcome>, answer: Answer) -> Answer {
    let status = match outcome {
        None => "playing",
        Some(Outcome::Win(color)) => color.name(),
        Some(Outcome::Draw) => "draw",
    };
    answer.with("status", &status).with("turn", &turn.map(Color::name))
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
    let games: Result<Vec<Vec<Note>>, _> = match game {
        Game::Reversi => {
            reversi::read(&source).map(|all| all.into_iter().map(|d| d.notes).collect())
        }
        Game::Omok => omok::read(&source).map(|all| all.into_iter().map(|d| d.notes).collect()),
        Game::Mines => mines::read(&source).map(|(_, written)| vec![written]),
        _ => slide::read(&source).map(|(_, written)| vec![written]),
    };
    Ok(Answer::of("game", &game.name())
        .with("games", &List::of(&games.map_err(refuse)?, |game| notes(game))))
}

/// One of the lines that start with a prefix, without it.
#[inline(never)]
pub(crate) fn opening(lines: &str, prefix: &str, seed: u64) -> Result<Answer, Error> {
    let openings: Vec<&str> = lines
        .split('\n')
        .filter_map(|line| line.strip_prefix(prefix))
        .filter(|moves| !moves.is_empty())
        .collect();
    if openings.is_empty() {
        return Err(Error::new(ErrorKind::NoWeights, "the openings are not loaded"));
    }
    let index = fastrand::Rng::with_seed(seed).u32(..openings.len() as u32);
    Ok(Answer::of("moves", &openings[index as usize].trim_ascii()))
}
