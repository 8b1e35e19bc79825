//! Everything out to one file, and in from one.

use super::database::{self, GAMES};
use super::matches::Matches;
use super::shelf::{SaveOutcome, Shelf};
use super::{photos, puzzles};
use crate::platform::error::BrowserError;
use crate::platform::local::Drawer;
use hanpan_play::{Backup, MatchId, Merge, Record, fingerprint};
use idb::TransactionMode::{ReadOnly, ReadWrite};
use std::collections::BTreeMap;

/// By id: each game's JSON, and its whole record if that can be read.
type Games = BTreeMap<MatchId, (String, Option<Record>)>;

/// A backup whose matches have been checked.
#[derive(Default)]
pub(crate) struct Restoration {
    pub records: Vec<Record>,
    /// They are kept as they are, for a release that can read them.
    pub unreadable: Vec<(MatchId, String)>,
    pub photos: Vec<String>,
    pub puzzles: Vec<(String, String)>,
}

/// How many of each were added or brought up to date.
pub(crate) struct Restored {
    pub games: usize,
    pub puzzles: usize,
}

/// Saves that cannot be read are included as they are. The error says why the database's are not.
pub(crate) async fn gather(
    matches: &Matches,
    settings: Vec<(String, String)>,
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
    games.retain(|_, (_, record)| !record.as_ref().is_some_and(Record::is_blank));
    let games = games.into_iter().map(|(id, (json, _))| (id.to_string(), json)).collect();
    (Backup { settings, games, photos, puzzles: Drawer::Puzzle.entries() }, failure)
}

async fn stored_games() -> Result<Games, BrowserError> {
    let (store, mut games) = (database::store(GAMES, ReadOnly).await?, Games::new());
    for stored in Shelf(&store).all().await? {
        let record = Shelf(&store).whole(&stored).await?.ok();
        let has_pages = stored.head().is_ok_and(|head| head.omitted.length > 0);
        let json = record.as_ref().filter(|_| has_pages).map_or(stored.json, Record::to_json);
        games.insert(stored.id, (json, record));
    }
    Ok(games)
}

fn add_unsaved(games: &mut Games, mut record: Record) {
    while let Some((_, stored)) = games.get(&record.id) {
        record = stored.as_ref().and_then(|stored| record.filled_from(stored)).unwrap_or(record);
        match record.merge_into(stored.as_ref()) {
            Merge::Joined(joined) => {
                record = *joined;
                break;
            }
            Merge::Fork(id) => record.id = id,
            Merge::NeedsWholeLogs => return,
        }
    }
    games.insert(record.id.clone(), (record.to_json(), Some(record)));
}

/// Merges it with what is stored. Its matches go in together, or not at all.
pub(crate) async fn restore(backup: Restoration) -> Result<Restored, BrowserError> {
    photos::change(&backup.photos.iter().map(String::as_str).collect::<Vec<_>>(), &[]).await?;
    let store = database::store(GAMES, ReadWrite).await?;
    let work = async {
        let mut games = 0;
        for record in backup.records {
            games += usize::from(matches!(
                Shelf(&store).save(record).await?,
                SaveOutcome::Under { has_grown: true, .. }
            ));
        }
        for (id, json) in backup.unreadable {
            store_verbatim(Shelf(&store), &id, &json).await?;
        }
        Ok(games)
    };
    let mut restored = Restored { games: database::finish(&store, work.await).await?, puzzles: 0 };
    for (id, text) in backup.puzzles {
        restored.puzzles += usize::from(puzzles::merge(&id, &text)?);
    }
    Ok(restored)
}

/// Under its own id if that is free, and else under one that follows from its contents.
async fn store_verbatim(shelf: Shelf<'_>, id: &MatchId, json: &str) -> Result<(), BrowserError> {
    let json: String = js_sys::JSON::stringify(&js_sys::JSON::parse(json)?)?.into();
    match shelf.get(id).await? {
        None => shelf.put(id, &json).await,
        Some(stored) if stored.json == json => Ok(()),
        Some(_) => shelf.put(&MatchId::new(&fingerprint(&json)), &json).await,
    }
}
