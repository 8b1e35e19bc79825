//! The results of the matches that compete together: those of one game, level and size.

use super::ledger::Entry;
use super::times::{self, SPANS};
use crate::games::work::Work;
use hanpan_play::{Ending, MatchId, Ms, Status};

/// How many of the latest times a trend, and the figures beside it, are of.
const LATEST: usize = 100;
/// A longer break ends a sitting.
const BREAK_MS: u64 = 3_600_000;

/// A finished match.
#[derive(Clone, Copy)]
pub(super) struct Finished<'a> {
    pub id: &'a MatchId,
    pub entry: &'a Entry,
    pub result: Ending,
}

pub(crate) struct League {
    pub variant: String,
    pub given: bool,
    /// When its latest match was played.
    pub touched: u64,
    pub counts: [Tally; 5],
    /// The latest results, the last one last.
    recent: Vec<Attempted>,
    /// For a solo game with a win that had no help.
    pub speed: Option<Speed>,
}

/// How many matches ended in one way.
#[derive(Clone, Copy)]
pub(crate) struct Tally {
    pub status: Status,
    pub alone: usize,
    pub helped: usize,
}

pub(crate) struct Attempted {
    pub id: MatchId,
    pub result: Ending,
    touched: u64,
}

/// Of the wins without help.
pub(crate) struct Speed {
    /// The first match to make the best time.
    pub fastest: MatchId,
    /// For each of `SPANS` that there are enough times for.
    pub averages: Vec<Figure<Ms>>,
    /// The latest times, the last one last.
    pub times: Vec<Ms>,
    /// Wins in a row.
    pub streak: Figure<usize>,
    /// Needed clicks a second, and those as a share of all, in per cent.
    pub work: Option<[Figure<f64>; 2]>,
    /// For each stage.
    pub splits: Vec<Figure<Ms>>,
}

/// An average or a streak as it is now, or else the mean of the latest, beside the best there has been.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figure<T> {
    pub now: T,
    pub best: T,
}

fn latest<T>(all: &[T]) -> &[T] {
    &all[all.len().saturating_sub(LATEST)..]
}

impl League {
    /// `matches` has the latest last, and is not empty.
    pub(super) fn of(matches: &[Finished]) -> League {
        let last = matches[matches.len() - 1].entry;
        let count = |status, assisted| {
            matches
                .iter()
                .filter(|it| (it.result.status, it.result.assisted) == (status, assisted))
                .count()
        };
        let attempted = |it: &Finished| Attempted {
            id: it.id.clone(),
            result: it.result,
            touched: it.entry.touched,
        };
        League {
            variant: last.variant.clone(),
            given: last.given,
            touched: last.touched,
            counts: Status::ENDINGS.map(|status| Tally {
                status,
                alone: count(status, false),
                helped: count(status, true),
            }),
            recent: latest(matches).iter().map(attempted).collect(),
            speed: Speed::of(matches),
        }
    }

    /// How many ended so without help.
    pub(crate) fn count(&self, status: Status) -> usize {
        self.counts.iter().filter(|it| it.status == status).map(|it| it.alone).sum()
    }

    pub(crate) fn assisted(&self) -> usize {
        self.counts.iter().map(|it| it.helped).sum()
    }

    /// The results since the last long break, the latest first.
    pub(crate) fn sitting(&self, now: u64) -> Vec<&Attempted> {
        let mut next = now;
        let follows_on = |it: &&Attempted| {
            std::mem::replace(&mut next, it.touched).abs_diff(it.touched) < BREAK_MS
        };
        self.recent.iter().rev().take_while(follows_on).collect()
    }

    pub(crate) fn best_ms(&self) -> Option<Ms> {
        Some(self.speed.as_ref()?.averages[0].best)
    }

    /// Whether a match has beaten every other time, and there is another.
    pub(crate) fn is_led_by(&self, id: &MatchId) -> bool {
        self.speed.as_ref().is_some_and(|speed| speed.fastest == *id && speed.times.len() > 1)
    }
}

impl Speed {
    fn of(matches: &[Finished]) -> Option<Speed> {
        let is_win = |it: &Finished| it.result.best_ms().is_some();
        let wins: Vec<Finished> = matches.iter().copied().filter(is_win).collect();
        let times: Vec<Ms> = wins.iter().map(|it| it.result.ms).collect();
        let average = |span| {
            let all = times::averages(&times, span);
            Some(Figure { now: *all.last()?, best: *all.iter().min()? })
        };
        let runs: Vec<usize> = matches.split(|it| !is_win(it)).map(<[_]>::len).collect();
        Some(Speed {
            fastest: wins.iter().min_by_key(|it| it.result.ms)?.id.clone(),
            averages: SPANS.into_iter().map_while(average).collect(),
            times: latest(&times).to_vec(),
            streak: Figure { now: *runs.last()?, best: *runs.iter().max()? },
            work: work(&wins),
            splits: (0..).map_while(|stage| split(&wins, stage)).collect(),
        })
    }
}

fn work(wins: &[Finished]) -> Option<[Figure<f64>; 2]> {
    let figure = |measure: fn(Work, Ms) -> Option<f64>| {
        let all: Vec<f64> =
            wins.iter().filter_map(|it| measure(it.entry.work?, it.result.ms)).collect();
        let (best, latest) = (all.iter().copied().reduce(f64::max)?, latest(&all));
        Some(Figure { now: latest.iter().sum::<f64>() / latest.len() as f64, best })
    };
    Some([figure(Work::rate)?, figure(|work, _| Some(work.efficiency()))?])
}

fn split(wins: &[Finished], stage: usize) -> Option<Figure<Ms>> {
    let all: Vec<Ms> = wins.iter().filter_map(|it| it.entry.splits.get(stage)).copied().collect();
    Some(Figure { now: times::mean(latest(&all).iter().copied())?, best: *all.iter().min()? })
}
