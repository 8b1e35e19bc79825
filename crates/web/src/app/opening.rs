//! Which match a route to a game leads to: a link's, a day's, or the one in progress.

use super::cmd::{Cmd, Purpose, SiteFile};
use super::model::App;
use crate::games::arrival::{Arrival, Arrived};
use crate::games::coaching::{self, teaching::Daily};
use crate::games::daily::Challenge;
use crate::games::far;
use crate::games::in_progress;
use crate::games::kind::Kind;
use crate::games::matches::{self, Match, MatchExt};
use crate::games::params::Params;
use crate::platform::error::BrowserError;
use crate::platform::store::query::Query;
use crate::ui::words;
use hanpan_play::{MatchId, Record, Start};

/// How far back among a game's matches one is looked for, unless its id is known.
const RECENT: usize = 100;

pub(super) fn recent(kind: &Kind) -> Query {
    Query::Recent { shelf: kind.id.to_owned(), limit: RECENT, enough: |_| false }
}

/// A game's latest matches, as far back as it takes to tell which is in progress.
pub(super) fn up_to_match_in_progress(kind: &Kind) -> Query {
    let enough =
        |record: &Record| matches::resume(record).is_ok_and(|it| in_progress::decides_card(&it));
    Query::Recent { shelf: kind.id.to_owned(), limit: RECENT, enough }
}

/// Every copy of a day's challenge, among the latest.
fn daily_copies(kind: &Kind, challenge: Challenge) -> [Query; 2] {
    [
        Query::Match(challenge.id(kind)),
        Query::Recent { shelf: Start::daily_shelf(kind.id), limit: RECENT, enough: |_| false },
    ]
}

impl App {
    /// Those of some records that can be played. The player is told of any that cannot.
    pub(super) fn resume_all<'a>(
        &mut self,
        records: impl IntoIterator<Item = &'a Record>,
    ) -> Vec<Match> {
        let resume = |record| {
            matches::resume(record).map_err(|why| self.report_unreadable(&record.id, &why)).ok()
        };
        records.into_iter().filter_map(resume).collect()
    }

    pub(super) fn resume_named(&mut self, id: &MatchId, records: &[Record]) -> Option<Match> {
        self.resume_all(records.iter().filter(|record| record.id == *id)).pop()
    }

    pub(super) fn resume_shelf(&mut self, kind: &Kind, records: &[Record]) -> Vec<Match> {
        self.resume_all(records.iter().filter(|record| record.start.shelf() == kind.id))
    }

    fn best_daily(
        &mut self,
        kind: &Kind,
        challenge: Challenge,
        records: &[Record],
    ) -> Option<Match> {
        let date = challenge.day.to_string();
        let of_the_day =
            records.iter().filter(|it| it.start.game == kind.id && it.start.daily() == Some(&date));
        let mut copies = self.resume_all(of_the_day);
        copies.retain(|copy| Challenge::of(copy) == Some(challenge));
        Challenge::best_copy(copies)
    }

    pub(super) fn resume(&mut self, kind: &'static Kind, named: Option<MatchId>) {
        let queries =
            named.clone().map(Query::Match).into_iter().chain([up_to_match_in_progress(kind)]);
        self.find(Purpose::Resume(kind, named), queries.collect());
    }

    /// Goes on with the match that is named, or else the one in progress, or else one like the last.
    pub(super) fn resume_among(
        &mut self,
        kind: &'static Kind,
        named: Option<&MatchId>,
        records: &[Record],
    ) {
        self.note_touches(records);
        let named =
            named.and_then(|id| self.resume_named(id, records)).filter(|game| game.kind() == kind);
        if let Some(game) = named {
            return self.seat(game);
        }
        let mut latest = self.resume_shelf(kind, records);
        let params = match (in_progress::index_in(&latest), latest.first()) {
            (Some(place), _) => return self.seat(latest.swap_remove(place)),
            (None, Some(last)) if last.is_playing() => return self.seat(latest.swap_remove(0)),
            (None, Some(last)) => last.again(),
            (None, None) => Params::parse(kind.first_visit),
        };
        match matches::begin(kind, &params, self.seed()) {
            Ok(game) => self.seat(game),
            Err(cause) => self.complain(cause),
        }
    }

    pub(super) fn open_link(&mut self, kind: &'static Kind, params: &Params) {
        let opened = Challenge::read(params, self.today()).and_then(|daily| match daily {
            Some(challenge) => {
                let copies = daily_copies(kind, challenge);
                self.find(Purpose::Daily(kind, challenge), copies.into());
                Ok(())
            }
            None if far::link::is_far(kind, params) => self.open_far_link(kind, params),
            None => Arrival::of_link(kind, params, self.seed()).map(|it| self.look_for(it)),
        });
        if let Err(cause) = opened {
            self.complain(words::BAD_LINK.with(&[&cause]));
            self.resume(kind, None);
        }
    }

    fn look_for(&mut self, arrival: Arrival) {
        if arrival.may_be_stored() {
            let queries = vec![Query::Match(arrival.id()), recent(arrival.kind())];
            self.find(Purpose::Link(arrival), queries);
        } else {
            self.take_link(arrival, &[]);
        }
    }

    pub(super) fn take_link(&mut self, arrival: Arrival, records: &[Record]) {
        self.arrive(arrival, records, App::seat);
    }

    /// Has the match that a link or a file is put on the board, by `show`.
    pub(super) fn arrive(
        &mut self,
        arrival: Arrival,
        records: &[Record],
        show: fn(&mut App, Match),
    ) {
        self.note_touches(records);
        match arrival.among(self.resume_all(records)) {
            Arrived::New(game) | Arrived::Same(game) => show(self, game),
            Arrived::Continued(mut game) => {
                game.touched = self.touch();
                show(self, game);
            }
            Arrived::Overtaken(game) => {
                show(self, game);
                self.notify(words::MOVED_ON);
            }
        }
    }

    pub(super) fn resume_daily(
        &mut self,
        kind: &'static Kind,
        challenge: Challenge,
        records: &[Record],
    ) {
        self.note_touches(records);
        match (
            self.best_daily(kind, challenge, records),
            kind.teaching.map(|teaching| teaching.daily),
        ) {
            (Some(game), _) => self.seat(game),
            (None, Some(Daily::Listed)) => {
                self.cmds.push(Cmd::Fetch(self.visit, SiteFile::Dailies(kind, challenge)))
            }
            (None, Some(Daily::Dealt { .. }) | None) => {
                self.begin_daily(kind, challenge, Ok(String::new()))
            }
        }
    }

    pub(super) fn begin_daily(
        &mut self,
        kind: &'static Kind,
        challenge: Challenge,
        list: Result<String, BrowserError>,
    ) {
        match list
            .map_err(|cause| self.warn(cause))
            .ok()
            .and_then(|list| challenge.begin(kind, &list))
        {
            Some(game) => self.seat(game),
            None => {
                self.complain(coaching::words::NO_DAILY);
                self.resume(kind, None);
            }
        }
    }
}
