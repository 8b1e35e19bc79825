//! The challenge of the day. It is an ordinary saved game, under an id that is the same for everyone.

use super::words;
use crate::game::{Kind, Status};
use crate::params::Params;
use crate::record::Action;
use crate::session::Session;
use crate::text;

/// From Monday to Sunday, as the lists of `hanpan-lab daily` are.
const GRADES: [usize; 7] = [0, 0, 1, 1, 1, 2, 2];
/// The first day of 1970 was a Thursday.
const FIRST_WEEKDAY: usize = 3;

/// A date, as days since 1970 and as `2026-12-25`.
#[derive(Clone, Default)]
pub(crate) struct Day {
    pub number: usize,
    pub date: String,
}

impl Day {
    fn grade(&self) -> usize {
        GRADES[(self.number + FIRST_WEEKDAY) % GRADES.len()]
    }

    pub(crate) fn difficulty(&self) -> text::Phrase {
        [words::EASY, words::MEDIUM, words::HARD][self.grade()]
    }

    /// The engine's seed follows from a game's id, so everyone gets the same deal and the same replies.
    pub(crate) fn id(&self, kind: &Kind) -> String {
        format!("daily-{}-{}", self.date, kind.id)
    }

    /// `list` has a line for each day, in a game whose challenges are listed.
    pub(crate) fn begin(&self, kind: &'static Kind, list: &str) -> Option<Session> {
        let mut lines = list.split_ascii_whitespace();
        let params = match kind.coaching?.daily {
            Some(by_grade) => Params::parse(by_grade[self.grade()]),
            None => {
                let index = (self.number + FIRST_WEEKDAY).checked_rem(lines.clone().count())?;
                let params = Params::parse(lines.nth(index)?);
                params.clone().with("vs", &crate::duel::LEVELS).with("as", &params.get("turn")?)
            }
        };
        let mut session = Session::begin(kind, &params, self.number as u64).ok()?;
        let record = &mut session.record;
        (record.id, record.given) = (self.id(kind), true);
        record.start += &format!("&daily={}", self.date);
        Some(session)
    }
}

pub(crate) fn is_solved(session: &Session) -> bool {
    let won = session.game.players().map(|players| hanpan_rules::Outcome::Win(players.side));
    session.game.status() == won.map_or(Status::Won, Status::Decided)
}

/// The result as a line of text that gives nothing away.
pub(crate) fn result(session: &Session, day: &Day) -> String {
    let record = &session.record;
    let helps =
        record.log.iter().filter(|it| matches!(it.action, Action::Help | Action::Undo)).count();
    let outcome = match helps {
        _ if !is_solved(session) => words::NOT_SOLVED,
        0 => words::SOLVED_ALONE,
        _ => words::SOLVED_WITH_HELP,
    };
    let outcome = outcome.with(&[&text::clock(record.clock_ms), &helps]);
    format!(
        "{} {} · {} ({}) · {outcome}",
        crate::words::TITLE,
        day.date,
        record.kind.name,
        day.difficulty()
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    const LISTS: [&str; 4] = [
        include_str!("../../../../www/daily/reversi.txt"),
        include_str!("../../../../www/daily/omok.txt"),
        "",
        "",
    ];

    fn day(number: usize) -> Day {
        Day { number, date: "d".to_owned() }
    }

    #[test]
    fn every_game_has_a_year_of_different_challenges_with_the_player_to_move() {
        for (kind, list) in crate::GAMES.iter().zip(LISTS).filter(|(kind, _)| kind.id != "mines") {
            let begin = |number| day(number).begin(kind, list).unwrap();
            let year: Vec<Session> = (20_800..20_800 + 366).map(begin).collect();
            assert!(
                year.iter()
                    .all(|it| it.game.status() == Status::Playing && it.game.request().is_none())
            );
            assert_eq!(
                year.iter().map(|it| &it.record.start).collect::<HashSet<_>>().len(),
                366,
                "{kind:?}"
            );
        }
    }

    #[test]
    fn a_week_runs_from_easy_to_hard_and_the_lists_keep_step() {
        const A_MONDAY: usize = 20_808;
        for monday in [A_MONDAY, A_MONDAY + 700] {
            let empties = |number| {
                let session = day(number).begin(crate::GAMES[0], LISTS[0]).unwrap();
                (day(number).grade(), session.record.start.matches('-').count())
            };
            let week: Vec<_> = (monday..monday + 7).map(empties).collect();
            assert_eq!(week, [(0, 5), (0, 5), (1, 8), (1, 8), (1, 8), (2, 11), (2, 11)]);
        }
    }
}
