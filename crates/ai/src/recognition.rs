//! Telling which game a record is of.

use crate::service::Recogniser;
use hanpan_protocol::{Failure, Game, Recognise, RecogniseAnswer};
use hanpan_rules::record::{Collection, Likeness, RecordError, Source};

/// Which game a record is of, with the notes of each game in it. The request's own `game` has the
/// benefit of any doubt, so that a slip in its record is reported and not read as another game.
pub(crate) fn recognise(
    ask: &Recognise,
    recogniser_of: impl Fn(Game) -> Option<Recogniser>,
) -> Result<RecogniseAnswer, Failure> {
    let source = Source::new(&ask.record.bytes)?;
    let claim = |(game, _, likeness): &(Game, Recogniser, Likeness)| {
        let is_expected = ask.expected == Some(*game);
        let weight = match *likeness {
            Likeness::Possible if is_expected => Likeness::Likely,
            Likeness::Possible if ask.expected.is_some() => Likeness::Unlike,
            likeness => likeness,
        };
        (weight, is_expected, *likeness)
    };
    let candidates = Game::ALL.into_iter().filter_map(|game| {
        let recogniser = recogniser_of(game)?;
        let likeness = (recogniser.likeness)(&source);
        Some((game, recogniser, likeness))
    });
    // Of equals the last is taken, so the list is reversed.
    let (game, recogniser, likeness) = candidates
        .rev()
        .max_by_key(claim)
        .ok_or_else(|| Failure::bad_request("no game has records"))?;
    let read = (recogniser.notes)(&source);
    let is_sure = likeness == Likeness::Certain;
    // A binary record can be without control bytes, and so look like text in an unknown encoding.
    let foreign = source.foreign_format().filter(|why| match why {
        RecordError::NotUnicode => !is_sure,
        _ => !is_sure || read.is_err(),
    });
    let Collection { games, skipped, .. } = foreign.map_or(read, Err)?;
    Ok(RecogniseAnswer { game, games, skipped })
}
