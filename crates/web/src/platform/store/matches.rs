//! Saving, finding and deleting matches.

use super::database::{self, GAMES};
use super::journal::Journal;
use super::latest::Latest;
use super::query::{Found, Query, SaveNews, Survey};
use super::shelf::{SaveOutcome, Shelf};
use crate::platform::device;
use crate::platform::error::BrowserError;
use hanpan_play::{MatchId, Merge, Record, Unreadable};
use idb::ObjectStore;
use idb::TransactionMode::{ReadOnly, ReadWrite};
use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::BTreeMap;

type ById = BTreeMap<MatchId, Result<Record, Unreadable>>;

pub(crate) struct Matches {
    journal: RefCell<Journal>,
    is_flushing: Cell<bool>,
}

impl Matches {
    /// `tab` tells this page from any other.
    pub(crate) fn open(tab: u64) -> Matches {
        Matches { journal: RefCell::new(Journal::open(tab)), is_flushing: Cell::new(false) }
    }

    /// From here on it outlives a reload. `flush` takes it to the database.
    pub(crate) fn note(&self, record: Record) {
        self.journal.borrow_mut().note(record);
    }

    pub(crate) async fn flush(&self, report: fn(SaveNews)) {
        if self.is_flushing.replace(true) {
            return;
        }
        loop {
            let Some((key, record)) = self.journal.borrow_mut().next_untried() else { break };
            match save(record.clone()).await {
                Err(cause) => report(SaveNews::Failed(cause)),
                Ok(saved) => {
                    self.journal.borrow_mut().strike(&key, &record);
                    match saved {
                        SaveOutcome::Under { id, .. } if id == record.id => {}
                        SaveOutcome::Under { id, .. } => {
                            report(SaveNews::Forked { from: record.id, to: id })
                        }
                        SaveOutcome::Incomplete => report(SaveNews::Incomplete(record.id)),
                    }
                }
            }
        }
        self.is_flushing.set(false);
    }

    pub(super) fn unsaved(&self) -> Vec<Record> {
        self.journal.borrow().records().cloned().collect()
    }

    pub(crate) async fn find(&self, mut queries: Vec<Query>) -> Found {
        let (mut unsaved, now) = (self.unsaved(), device::date_now());
        unsaved.retain(|record| queries.iter().any(|query| query.may_give(record, now)));
        queries.extend(unsaved.iter().map(|record| Query::Match(record.id.clone())));
        let (mut by_id, failure) = match read(queries, now).await {
            Ok(by_id) => (by_id, None),
            Err(cause) => (ById::new(), Some(cause)),
        };
        for record in unsaved {
            let stored = by_id.get(&record.id).and_then(|stored| stored.as_ref().ok());
            if let Some(record) = brought_up_to_date(stored, record, now) {
                by_id.insert(record.id.clone(), Ok(record));
            }
        }
        let mut found = Found { failure, ..Found::default() };
        for (id, record) in by_id {
            match record {
                Ok(record) => found.records.push(record),
                Err(why) => found.unreadable.push((id, why)),
            }
        }
        found.records.sort_by_key(|record| Reverse(record.recency(now)));
        found
    }

    pub(crate) async fn survey(&self, shelves: &[String], since: u64) -> Survey {
        let unsaved: Vec<MatchId> =
            self.journal.borrow().records().map(|it| it.id.clone()).collect();
        let failed = |cause| Survey { failure: Some(cause), ..Survey::default() };
        let mut survey = survey(shelves, since).await.unwrap_or_else(failed);
        survey.all.extend(unsaved.iter().cloned());
        survey.touched.extend(unsaved);
        survey
    }

    pub(crate) fn delete(
        &self,
        id: MatchId,
        deletion: Deletion,
    ) -> impl Future<Output = Result<(), BrowserError>> + use<> {
        let was_unsaved = self.journal.borrow_mut().forget(&id);
        async move {
            match database::store(GAMES, ReadWrite).await {
                Ok(store) => delete(&store, &id, deletion).await,
                // Without a database, the journal had the only copy.
                Err(_) if was_unsaved => Ok(()),
                Err(cause) => Err(cause),
            }
        }
    }
}

#[derive(PartialEq)]
pub(crate) enum Deletion {
    Always,
    /// The match stays if another tab has played it.
    IfBlank,
}

async fn survey(shelves: &[String], since: u64) -> Result<Survey, BrowserError> {
    let store = database::store(GAMES, ReadOnly).await?;
    let mut survey = Survey::default();
    survey.all.extend(Shelf(&store).ids().await?);
    for name in shelves {
        survey.touched.extend(Shelf(&store).touched_since(name, since).await?);
    }
    Ok(survey)
}

async fn save(record: Record) -> Result<SaveOutcome, BrowserError> {
    let store = database::store(GAMES, ReadWrite).await?;
    database::finish(&store, Shelf(&store).save(record).await).await
}

async fn delete(store: &ObjectStore, id: &MatchId, deletion: Deletion) -> Result<(), BrowserError> {
    let work = async {
        let stored = Shelf(store).get(id).await?.and_then(|stored| stored.head().ok());
        if stored.is_some_and(|stored| stored.is_blank() || deletion == Deletion::Always) {
            Shelf(store).delete(id).await?;
        }
        Ok(())
    };
    database::finish(store, work.await).await
}

/// A stored match with what the journal adds to it. If they differ, the journal's is the one to go on with.
fn brought_up_to_date(stored: Option<&Record>, unsaved: Record, now: u64) -> Option<Record> {
    let unsaved = match stored {
        Some(stored) => unsaved.filled_from(stored)?,
        None => Some(unsaved).filter(|unsaved| unsaved.omitted.length == 0)?,
    };
    match unsaved.merge_into(stored, now) {
        Merge::Joined(joined) => Some(*joined),
        Merge::Fork(_) | Merge::NeedsWholeLogs => Some(unsaved),
    }
}

async fn read(queries: Vec<Query>, now: u64) -> Result<ById, BrowserError> {
    let store = database::store(GAMES, ReadOnly).await?;
    let (shelf, mut by_id) = (Shelf(&store), ById::new());
    for query in queries {
        let all = match query {
            Query::Recent { shelf: name, limit, enough } => {
                let mut latest = Latest::open(&shelf, &[name], None, now).await?;
                for _ in 0..limit {
                    let Some(stored) = latest.next().await? else { break };
                    let record = shelf.whole(&stored).await?;
                    let is_enough = record.as_ref().is_ok_and(enough);
                    by_id.insert(stored.id, record);
                    if is_enough {
                        break;
                    }
                }
                continue;
            }
            Query::Listed { shelves, before, limit, is_wanted } => {
                let mut latest = Latest::open(&shelf, &shelves, before, now).await?;
                let mut listed = 0;
                while listed < limit
                    && let Some(stored) = latest.next().await?
                {
                    let record = shelf.whole(&stored).await?;
                    if record.as_ref().ok().is_none_or(&is_wanted) {
                        listed += usize::from(record.is_ok());
                        by_id.insert(stored.id, record);
                    }
                }
                continue;
            }
            Query::Match(id) => Vec::from_iter(shelf.get(&id).await?),
            Query::Matches(ids) => shelf.get_each(&ids).await?,
            Query::Strays if !shelf.has_strays().await? => continue,
            Query::All | Query::Strays => shelf.all().await?,
        };
        for stored in all {
            by_id.insert(stored.id.clone(), shelf.whole(&stored).await?);
        }
    }
    Ok(by_id)
}
