//! All that a player has done in one game.

use super::league::{Finished, League, Tally};
use super::ledger::{Attempt, Entry, Ledger};
use crate::games::daily::Challenge;
use crate::games::duel::players::Players;
use crate::games::kind::Kind;
use crate::games::ladder::{Medal, Metal};
use crate::games::matches::{Match, MatchExt};
use crate::games::params::{DEAL, Params};
use crate::games::{self, GAMES};
use hanpan_play::{Level, MatchId, Recency, Status};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// So many losses in a row bring the suggestion of a gentler level.
const RUN: usize = 3;

pub(crate) struct Progress {
    /// In the order of `GAMES`.
    pub careers: Vec<Career>,
    /// The game of the latest result.
    pub latest: Option<&'static Kind>,
    /// How many saves cannot be read.
    pub unreadable: usize,
}

pub(crate) struct Career {
    pub kind: &'static Kind,
    /// By rung: the best medal, and the first match that earned it.
    medals: BTreeMap<usize, (Metal, MatchId)>,
    /// The latest played first.
    pub leagues: Vec<League>,
    pub dailies: BTreeMap<Challenge, Attempt>,
    pub reviews: usize,
    /// How often those found each kind of mistake.
    pub mistakes: BTreeMap<String, usize>,
    /// The match that ends a run of losses, and the level to suggest after it.
    losing_run: Option<(MatchId, Level)>,
}

/// The results against one level, from the player's side.
#[derive(Clone, Copy, Default)]
pub(crate) struct Score {
    /// Without help.
    pub won: usize,
    pub won_with_help: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Progress {
    pub(crate) fn of(ledger: &Ledger, unreadable: usize, now: u64) -> Progress {
        let mut entries: Vec<(&MatchId, &Entry)> = ledger.entries.iter().collect();
        entries.sort_by_cached_key(|(id, entry)| Recency::new(id, entry.touched, now));
        let latest = entries.iter().rfind(|(_, entry)| entry.result.is_some());
        Progress {
            careers: GAMES.iter().map(|kind| Career::of(kind, &entries)).collect(),
            latest: latest.and_then(|(_, entry)| games::named(&entry.game)),
            unreadable,
        }
    }

    pub(crate) fn career(&self, kind: &Kind) -> &Career {
        self.careers.iter().find(|it| it.kind == kind).expect("every listed game has a career")
    }
}

impl Career {
    /// `entries` has the latest last.
    fn of(kind: &'static Kind, entries: &[(&MatchId, &Entry)]) -> Career {
        let mut career = Career {
            kind,
            medals: Default::default(),
            leagues: Vec::new(),
            dailies: Default::default(),
            reviews: Default::default(),
            mistakes: Default::default(),
            losing_run: None,
        };
        let mut finished = Vec::new();
        for &(id, entry) in entries.iter().filter(|(_, entry)| entry.game == kind.id) {
            career.note(id, entry);
            finished.extend(entry.result.map(|result| Finished { id, entry, result }));
        }
        career.leagues = leagues_of(&finished);
        career.losing_run = if kind.is_solo() { None } else { losing_run_of(&finished) };
        career
    }

    fn note(&mut self, id: &MatchId, entry: &Entry) {
        if let Some(Medal { rung, metal }) =
            entry.medal.filter(|it| Some(it.metal) > self.medal(it.rung))
        {
            self.medals.insert(rung, (metal, id.clone()));
        }
        if let Some((challenge, attempt)) = entry.daily {
            let best = self.dailies.entry(challenge).or_insert(attempt);
            *best = attempt.max(*best);
        }
        self.reviews += usize::from(entry.mistakes.is_some());
        for kind in entry.mistakes.iter().flatten() {
            *self.mistakes.entry(kind.clone()).or_default() += 1;
        }
    }

    pub(crate) fn medal(&self, rung: usize) -> Option<Metal> {
        self.medals.get(&rung).map(|(metal, _)| *metal)
    }

    /// Whether one of its medals was earned by this match, and by none before.
    pub(crate) fn owes_medal_to(&self, game: &Match) -> bool {
        self.medals.values().any(|(_, id)| *id == game.id)
    }

    /// The league that a match's result counts in. A board that is yet to be dealt is taken to get the
    /// kind of deal that it last had.
    pub(crate) fn league_of(&self, game: &Match) -> Option<&League> {
        let open: &[&str] = if game.position().is_untouched() { &[DEAL] } else { &[] };
        let (variant, given) = (game.variant().without(open), game.start().given);
        self.leagues
            .iter()
            .find(|it| it.given == given && Params::parse(&it.variant).without(open) == variant)
    }

    /// A gentler level, if this match is the last of a run of losses.
    pub(crate) fn suggestion_after(&self, game: &Match) -> Option<Level> {
        self.losing_run.as_ref().filter(|(id, _)| *id == game.id).map(|(_, level)| *level)
    }

    /// Of the games from the usual start, with either colour and on any terms.
    pub(crate) fn score_against(&self, level: Level) -> Score {
        let mut score = Score::default();
        for league in self.leagues.iter().filter(|league| !league.given) {
            let Some(players) =
                Players::of_variant(&league.variant).filter(|it| it.level() == Some(level))
            else {
                continue;
            };
            for Tally { status, alone, helped } in league.counts {
                match status.winner() {
                    None => score.drawn += alone + helped,
                    Some(winner) if winner == players.side => {
                        score.won += alone;
                        score.won_with_help += helped;
                    }
                    Some(_) => score.lost += alone + helped,
                }
            }
        }
        score
    }
}

impl Score {
    pub(crate) fn games(self) -> usize {
        self.won + self.drawn + self.lost + self.won_with_help
    }
}

fn leagues_of(finished: &[Finished]) -> Vec<League> {
    let mut by_league: BTreeMap<(&str, bool), (usize, Vec<Finished>)> = BTreeMap::new();
    for (place, each) in finished.iter().enumerate() {
        let (latest, matches) =
            by_league.entry((&each.entry.variant, each.entry.given)).or_default();
        *latest = place;
        matches.push(*each);
    }
    let mut leagues: Vec<_> = by_league.into_values().collect();
    leagues.sort_by_key(|(latest, _)| Reverse(*latest));
    leagues.iter().map(|(_, matches)| League::of(matches)).collect()
}

fn losing_run_of(finished: &[Finished]) -> Option<(MatchId, Level)> {
    let bout = |it: &Finished| {
        let players = Players::of_variant(&it.entry.variant)
            .filter(|_| !it.entry.given && !it.result.assisted)?;
        let is_lost =
            it.result.status == Status::Decided(hanpan_rules::Outcome::Win(!players.side));
        Some((it.id.clone(), players.level()?, is_lost))
    };
    let run: Vec<_> = finished.iter().rev().filter_map(bout).take(RUN).collect();
    let (id, level, _) = run.first().filter(|_| run.len() == RUN)?;
    let is_run = run.iter().all(|(_, each, is_lost)| each == level && *is_lost);
    Some((id.clone(), Level::new(level.number() - 1).filter(|_| is_run)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::matches;
    use hanpan_play::{Act, By, Seat, Step};

    /// Games such as `4b`: a level, and who won. The player is Black.
    fn played(games: &str) -> (Vec<Match>, Progress) {
        let play = |(game, seed): (&str, u64)| {
            let (level, winner) = game.split_at(game.len() - 1);
            let mut game =
                matches::begin(GAMES[0], &Params::default().with("vs", &level), seed).unwrap();
            let loser = if winner == "b" { Seat::Second } else { Seat::First };
            game.note(Act::Step(By::Person, Step::Resign(Some(loser))));
            game.touched = seed;
            game
        };
        let (games, mut ledger): (Vec<Match>, _) =
            (games.split(' ').zip(0..).map(play).collect(), Ledger::default());
        ledger.entries.extend(games.iter().map(|game| (game.id.clone(), Entry::of(game))));
        (games, Progress::of(&Ledger::read(&ledger.to_json()), 0, 1000))
    }

    #[test]
    fn three_losses_in_a_row_suggest_a_gentler_level_where_there_is_one() {
        let suggested = |games| {
            let (games, progress) = played(games);
            progress.careers[0].suggestion_after(games.last().unwrap()).map(Level::number)
        };
        assert_eq!(suggested("4b 4w 4w 4w"), Some(3));
        for games in ["4w 4w", "4w 4b 4w 4w", "3w 4w 4w", "1w 1w 1w", "4b 4b 4b"] {
            assert_eq!(suggested(games), None, "{games}");
        }
    }

    #[test]
    fn a_medal_is_owed_to_the_first_win_and_a_score_counts_one_level() {
        let (games, progress) = played("4w 4b 4b 5w");
        let career = &progress.careers[0];
        assert_eq!(
            Vec::from_iter(games.iter().map(|it| career.owes_medal_to(it))),
            [false, true, false, false]
        );
        assert_eq!([career.medal(3), career.medal(4)], [Some(Metal::Gold), None]);
        let Score { won, drawn, lost, .. } = career.score_against(Level::new(4).unwrap());
        assert_eq!([won, drawn, lost], [2, 0, 1]);
    }
}
