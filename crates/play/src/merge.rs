//! Two copies of a match. One merge serves every save, two tabs and importing a backup.

use crate::event::Event;
use crate::id::{MatchId, fingerprint};
use crate::record::Record;

#[derive(Debug, PartialEq)]
pub enum Merge {
    /// One log contains the other. This has all that either copy has, and omits what the stored one did.
    Joined(Box<Record>),
    /// They differ after some event, so both are kept: the new copy under this id.
    Fork(MatchId),
    /// It cannot be told without the events that they leave out.
    NeedsWholeLogs,
}

fn is_same(one: &Event<String>, other: &Event<String>) -> bool {
    one.act == other.act && one.telling_time() == other.telling_time()
}

impl Record {
    /// `stored` is `None` for a copy that cannot be read, which is never written over.
    pub fn merge_into(&self, stored: Option<&Record>) -> Merge {
        let has_same_start =
            |it: &&Record| it.start.game == self.start.game && it.start.link == self.start.link;
        let Some(stored) = stored.filter(has_same_start) else { return self.fork(0) };
        let Some(own) = self.events_after(stored.omitted) else { return Merge::NeedsWholeLogs };
        let shared = own.iter().zip(&stored.events).take_while(|(a, b)| is_same(a, b)).count();
        if shared < own.len() && shared < stored.events.len() {
            return self.fork(stored.omitted.length + shared + 1);
        }
        let mut joined = stored.clone();
        joined.events.extend_from_slice(&own[shared..]);
        if own.len() > shared || own.len() == stored.events.len() && self.summary.is_some() {
            joined.summary = self.summary.clone();
        }
        joined.clock_ms = joined.clock_ms.max(self.clock_ms);
        joined.touched = joined.touched.max(self.touched);
        if joined.notes.is_empty() {
            joined.notes = self.notes.clone();
        }
        Merge::Joined(Box::new(joined))
    }

    /// The new id follows from where the ways part, so every later copy finds the same one.
    fn fork(&self, events: usize) -> Merge {
        if self.omitted.length > 0 {
            return Merge::NeedsWholeLogs;
        }
        let log = Event::write_all(&self.events[..events]);
        Merge::Fork(MatchId::new(&fingerprint(&format!("{} {} {log}", self.id, self.start.link))))
    }
}
