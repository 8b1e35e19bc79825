//! Everything out to one file, and in from one.

use super::database::{self, GAMES};
use super::matches::Matches;
use super::shelf::{SaveOutcome, Shelf};
use super::{learning, ledger, photos, puzzles};
use crate::platform::device;
use crate::platform::error::BrowserError;
use hanpan_play::{Backup, MatchId, Record, Unreadable, fingerprint};
use idb::TransactionMode::{ReadOnly, ReadWrite};
use std::collections::BTreeMap;

/// By id: each game's JSON, and its whole record if that can be read.
type Games = BTreeMap<MatchId, (String, Result<Record, Unreadable>)>;

/// Some of a backup's matches, once they have been checked.
#[derive(Default)]
pub(crate) struct Batch {
    pub records: Vec<Record>,
    /// They are kept as they are, for a release that can read them.
    pub unreadable: Vec<(MatchId, String)>,
}

/// Saves that cannot be read are included as they are. The error says why the database's are not.
pub(crate) async fn gather(
    matches: &Matches,
    settings: Vec<(String, String)>,
    learning: Vec<(String, String)>,
) -> (Backup, Option<BrowserError>) {
    let unsaved = matches.unsaved();
    let stored = async { Ok((stored_games().await?, photos::all().await?)) };
    let ((mut games, photos), failure) = match stored.await {
        Ok(stored) => (stored, None),
        Err(cause) => (Default::default(), Some(cause)),
    };
    for record in unsaved {
        add_unsaved(&mut games, record);
    }
    games.retain(|_, (_, record)| !record.as_ref().is_ok_and(Record::is_blank));
    let games = games.into_iter().map(|(id, (json, _))| (id.to_string(), json)).collect();
    let puzzles = puzzles::load().await.0.into_iter().collect();
    let learning = learning::together_with(learning);
    (Backup { settings, games, photos, puzzles, learning }, failure)
}

async fn stored_games() -> Result<Games, BrowserError> {
    let (store, mut games) = (database::store(GAMES, ReadOnly).await?, Games::new());
    for stored in Shelf(&store).all().await? {
        let record = Shelf(&store).whole(&stored).await?;
        let has_pages = stored.head().is_ok_and(|head| head.omitted.length > 0);
        let json = record.as_ref().ok().filter(|_| has_pages).map_or(stored.json, Record::to_json);
        games.insert(stored.id, (json, record));
    }
    Ok(games)
}

fn add_unsaved(games: &mut Games, record: Record) {
    let stored = |id: &MatchId| games.get(id).map(|(_, record)| record.clone());
    if let Some(record) = record.merge_among(stored, device::date_now()) {
        games.insert(record.id.clone(), (record.to_json(), Ok(record)));
    }
}

/// Merges it with what is stored, all together or not at all, and counts the matches that were
/// added or brought up to date.
pub(crate) async fn restore(batch: Batch) -> Result<usize, BrowserError> {
    let store = database::store(GAMES, ReadWrite).await?;
    let work = async {
        // A match can grow here and keep its date, which a count would not notice.
        ledger::forget(&store).await?;
        let mut grown = 0;
        for mut record in batch.records {
            if record.origin.is_some() {
                let stored = Shelf(&store).get(&record.id).await?;
                record.return_to_origin(stored.and_then(|it| it.head().ok()).as_ref());
            }
            let saved = Shelf(&store).save(record).await?;
            grown += usize::from(matches!(saved, SaveOutcome::Under { has_grown: true, .. }));
        }
        for (id, json) in batch.unreadable {
            store_verbatim(Shelf(&store), &id, &json).await?;
        }
        Ok(grown)
    };
    database::finish(&store, work.await).await
}

/// Under an id that follows from its contents, if its own is taken. So too if only the rules can tell
/// that it is damaged, since a good copy would be merged into it and lost.
async fn store_verbatim(shelf: Shelf<'_>, id: &MatchId, json: &str) -> Result<(), BrowserError> {
    let json: String = js_sys::JSON::stringify(&js_sys::JSON::parse(json)?)?.into();
    match shelf.get(id).await? {
        Some(stored) if stored.json == json => Ok(()),
        None if Record::from_json(id.clone(), &json).is_err() => shelf.put(id, &json).await,
        _ => shelf.put(&MatchId::new(&fingerprint(&json)), &json).await,
    }
}
