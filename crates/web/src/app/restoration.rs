//! What is left of a backup that is being imported, and what has come of it so far.

use super::cmd::Cmd;
use crate::games::matches::{self, MatchExt};
use crate::games::{coaching, learning};
use crate::platform::store::backup::Batch;
use crate::ui::text::Phrase;
use crate::ui::words;
use hanpan_play::{Backup, MatchId, Prefix, Record};
use std::collections::VecDeque;

/// A batch takes so many bytes of JSON, and the match that goes past them. Each match is played through.
const BATCH_BYTES: usize = 12_000;

/// An import that is under way. A backup that comes meanwhile joins it.
#[derive(Default)]
pub(super) struct Restoration {
    photos: Vec<String>,
    puzzles: Vec<String>,
    /// Ids and JSON.
    games: VecDeque<(String, String)>,
    /// What storage is busy with.
    storing: Option<Part>,
    grown: usize,
    unchanged: usize,
    unreadable: usize,
    /// How many were new or later, if it had any.
    merged_puzzles: Option<usize>,
    /// Whether it brought stars or tries that were new.
    pub has_learnt: bool,
    /// What the player is told of parts that could not be stored.
    failures: Vec<Phrase>,
}

#[derive(Clone, Copy)]
enum Part {
    Photos,
    Puzzles,
    Games { readable: usize, unreadable: usize },
}

impl Restoration {
    /// Takes all but its settings and its log of learning.
    pub(super) fn add(&mut self, backup: Backup) {
        self.photos.extend(backup.photos.into_iter().map(|(_, photo)| photo));
        self.puzzles.extend(backup.puzzles.into_iter().map(|(_, line)| line));
        self.games.extend(backup.games);
    }

    /// Whether it takes more than one batch.
    pub(super) fn is_long(&self) -> bool {
        self.games.iter().map(|(_, json)| json.len()).sum::<usize>() > BATCH_BYTES
    }

    /// How many matches are stored, and how many there are.
    pub(super) fn progress(&self) -> (usize, usize) {
        let done = self.grown + self.unchanged + self.unreadable;
        let storing = match self.storing {
            Some(Part::Games { readable, unreadable }) => readable + unreadable,
            _ => 0,
        };
        (done, done + storing + self.games.len())
    }

    /// The small parts go first, so that leaving the page early loses the least.
    pub(super) fn store_next(&mut self) -> Option<Cmd> {
        let (part, cmd) = if !self.puzzles.is_empty() {
            (Part::Puzzles, Cmd::MergePuzzles(std::mem::take(&mut self.puzzles)))
        } else if !self.photos.is_empty() {
            (Part::Photos, Cmd::RestorePhotos(std::mem::take(&mut self.photos)))
        } else if !self.games.is_empty() {
            let batch = self.next_batch();
            let (readable, unreadable) = (batch.records.len(), batch.unreadable.len());
            (Part::Games { readable, unreadable }, Cmd::Restore(batch))
        } else {
            return None;
        };
        self.storing = Some(part);
        Some(cmd)
    }

    /// Only a match's log is believed.
    fn next_batch(&mut self) -> Batch {
        let (mut batch, mut bytes) = (Batch::default(), 0);
        while bytes < BATCH_BYTES
            && let Some((id, json)) = self.games.pop_front()
        {
            let id = MatchId::new(&id);
            bytes += json.len();
            match Record::from_json(id.clone(), &json).map(|it| (matches::resume(&it), it)) {
                Ok((Ok(game), Record { origin, .. })) => {
                    batch.records.push(Record { origin, ..game.to_record(Prefix::EMPTY) });
                }
                // Lists would believe the summary of a log that cannot be played.
                Ok((Err(_), record)) if record.summary.is_some() => {
                    batch.unreadable.push((id, Record { summary: None, ..record }.to_json()));
                }
                Ok((Err(_), _)) | Err(_) => batch.unreadable.push((id, json)),
            }
        }
        batch
    }

    pub(super) fn note_stored(&mut self, changed: usize) {
        match self.storing.take() {
            Some(Part::Puzzles) => *self.merged_puzzles.get_or_insert(0) += changed,
            Some(Part::Games { readable, unreadable }) => {
                self.grown += changed;
                self.unchanged += readable - changed;
                self.unreadable += unreadable;
            }
            Some(Part::Photos) | None => {}
        }
    }

    /// Says whether it can go on: the games may fit where photos or puzzles did not.
    pub(super) fn note_failure(&mut self) -> bool {
        self.failures.push(match self.storing {
            Some(Part::Photos) => words::PHOTOS_NOT_KEPT,
            Some(Part::Puzzles) => words::PUZZLE_NOT_KEPT,
            Some(Part::Games { .. }) | None => return false,
        });
        true
    }

    pub(super) fn report(&self) -> String {
        let mut report = vec![words::BACKUP_MERGED.with(&[&self.grown, &self.unchanged])];
        report.extend(self.merged_puzzles.map(|it| coaching::words::PUZZLES_MERGED.with(&[&it])));
        report.extend(self.has_learnt.then(|| learning::words::MERGED.to_string()));
        if self.unreadable > 0 {
            report.push(words::SET_ASIDE_COUNT.with(&[&self.unreadable]));
        }
        report.extend(self.failures.iter().map(Phrase::to_string));
        report.join(" ")
    }
}
