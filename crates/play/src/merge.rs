//! Two copies of a match. One merge serves every save, two tabs and importing a backup.

use crate::event::Event;
use crate::id::{MatchId, fingerprint};
use crate::record::{Record, Unreadable};
use std::collections::BTreeSet;

/// Separates the notes of copies that had different ones.
const BETWEEN_NOTES: &str = "\n— — —\n";

#[derive(Debug, PartialEq)]
pub enum Merge {
    /// One log contains the other. This has all that either copy has, and omits what the stored one did.
    Joined(Box<Record>),
    /// They differ after some event, so both are kept. This is the new copy, under another id.
    Fork(Box<Record>),
    /// It cannot be told without the events that they leave out.
    NeedsWholeLogs,
}

enum Differs {
    AtStart,
    AtEvent(usize),
}

fn is_same(one: &Event<String>, other: &Event<String>) -> bool {
    one.act == other.act && one.time_to_compare() == other.time_to_compare()
}

fn joined_notes(one: &str, other: &str) -> String {
    if one == other {
        return one.to_owned();
    }
    let parts = one.split(BETWEEN_NOTES).chain(other.split(BETWEEN_NOTES));
    Vec::from_iter(parts.filter(|part| !part.is_empty()).collect::<BTreeSet<_>>())
        .join(BETWEEN_NOTES)
}

impl Record {
    /// `stored` is `None` for a copy that cannot be read, which is never written over. `now` is in
    /// milliseconds since 1970.
    pub fn merge_into(&self, stored: Option<&Record>, now: u64) -> Merge {
        let Some(stored) = stored.filter(|it| self.is_of_same_match(it)) else {
            return self.fork(Differs::AtStart);
        };
        let Some(own) = self.events_after(stored.omitted) else { return Merge::NeedsWholeLogs };
        let shared = own.iter().zip(&stored.events).take_while(|(a, b)| is_same(a, b)).count();
        if shared < own.len() && shared < stored.events.len() {
            return self.fork(Differs::AtEvent(stored.omitted.length + shared));
        }
        let mut joined = stored.clone();
        joined.events.extend_from_slice(&own[shared..]);
        if own.len() > shared || own.len() == stored.events.len() && self.summary.is_some() {
            joined.summary = self.summary.clone();
        }
        if let Some((own, kept)) = self.far.as_ref().zip(stored.far.as_ref()) {
            joined.far = Some(kept.joined(own));
            // Only the rules can tell what two copies come to together.
            let whole = [self, stored].into_iter().find(|it| !joined.adds_to_far_game_of(it));
            joined.summary = whole.and_then(|it| it.summary.clone());
        }
        if self.recency(now) > stored.recency(now) {
            joined.touched = self.touched;
        }
        joined.clock_ms = joined.clock_ms.max(self.clock_ms);
        if self.mistakes.is_some()
            && (own.len() >= stored.events.len() || stored.mistakes.is_none())
        {
            joined.mistakes.clone_from(&self.mistakes);
        }
        joined.notebook = match own.len() >= stored.events.len() {
            true => self.notebook.joined(&stored.notebook),
            false => stored.notebook.joined(&self.notebook),
        };
        joined.notes = joined_notes(&stored.notes, &self.notes);
        Merge::Joined(Box::new(joined))
    }

    fn is_of_same_match(&self, other: &Record) -> bool {
        self.start == other.start
            && match (&self.far, &other.far) {
                (Some(own), Some(other)) => own.is_of_same_game(other),
                (own, other) => own == other,
            }
    }

    /// Whether it has all the events of another copy.
    pub fn contains(&self, other: &Record) -> bool {
        self.length() >= other.length()
            && !other.adds_to_far_game_of(self)
            && matches!(other.merge_into(Some(self), 0), Merge::Joined(_))
    }

    /// What is to be stored for it, given what is stored under each id. `None` if it leaves out
    /// events that are not there.
    pub fn merge_among(
        mut self,
        stored: impl Fn(&MatchId) -> Option<Result<Record, Unreadable>>,
        now: u64,
    ) -> Option<Record> {
        while let Some(copy) = stored(&self.id) {
            let copy = copy.ok();
            self = copy.as_ref().and_then(|copy| self.filled_from(copy)).unwrap_or(self);
            match self.merge_into(copy.as_ref(), now) {
                Merge::Joined(joined) => return Some(*joined),
                Merge::Fork(fork) => self = *fork,
                Merge::NeedsWholeLogs => return None,
            }
        }
        Some(self).filter(|record| record.omitted.length == 0)
    }

    /// For a copy from a backup. Unless it is what is `stored` under its id, its place is looked for
    /// from its first id, which the other device may have given to the other of two copies.
    pub fn return_to_origin(&mut self, stored: Option<&Record>) {
        if let Some(origin) =
            self.origin.take_if(|_| stored.is_none_or(|it| it.start != self.start))
        {
            self.id = origin;
        }
    }

    /// The new id follows from where the copies differ, so every later copy finds the same one.
    fn fork(&self, differs: Differs) -> Merge {
        if self.omitted.length > 0 {
            return Merge::NeedsWholeLogs;
        }
        let difference = match differs {
            Differs::AtStart => format!("{} {}", self.start.game, self.start.given),
            Differs::AtEvent(index) => Event::write_all(&self.events[..=index]),
        };
        let id =
            MatchId::new(&fingerprint(&format!("{} {} {difference}", self.id, self.start.link)));
        let origin = self.origin.clone().or(Some(self.id.clone()));
        Merge::Fork(Box::new(Record { id, origin, ..self.clone() }))
    }
}
