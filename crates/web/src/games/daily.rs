//! The challenge of the day. It is an ordinary match, under an id that is the same for everyone.

use super::coaching::teaching::Daily;
use super::coaching::words;
use super::day::Day;
use super::kind::Kind;
use super::link_error::LinkError;
use super::matches::{self, Match, MatchExt};
use super::params::Params;
use crate::ui::text::Phrase;
use crate::ui::{self, format};
use hanpan_play::{Level, MatchId};
use serde::{Deserialize, Serialize};

/// From Monday to Sunday, as the lists of `hanpan-lab daily` are.
const GRADES: [usize; 7] = [0, 0, 1, 1, 1, 2, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub day: Day,
    /// Whether it is the day's second one, for a beginner.
    pub is_easy: bool,
}

impl Challenge {
    pub(crate) fn main(day: Day) -> Challenge {
        Challenge { day, is_easy: false }
    }

    /// The one that a link asks for, if any.
    pub(crate) fn read(params: &Params, today: Day) -> Result<Option<Challenge>, LinkError> {
        let day = |date: &str| if date == "today" { Some(today) } else { Day::parse(date) };
        let Some(day) = params.read("daily", "today, 2026-12-25", day)? else { return Ok(None) };
        let is_easy = params.flag("easy")?;
        Ok(Some(Challenge { day, is_easy }))
    }

    /// The one that a match is.
    pub(crate) fn of(game: &Match) -> Option<Challenge> {
        Challenge::read(&game.start_params(), Day::default()).ok()?
    }

    pub(crate) fn params(self) -> Params {
        Params::default().with("daily", &self.day).with_flag("easy", self.is_easy)
    }

    fn grade(self) -> usize {
        GRADES[self.day.weekday()]
    }

    pub(crate) fn difficulty(self) -> Phrase {
        if self.is_easy {
            words::EASY
        } else {
            [words::MILD, words::MEDIUM, words::HARD][self.grade()]
        }
    }

    /// The engine's seed follows from a match's id, so everyone gets the same deal and the same replies.
    pub(crate) fn id(self, kind: &Kind) -> MatchId {
        MatchId::new(&format!("daily-{}-{}", self.day, self.series(kind)))
    }

    /// Names a game's main challenges, or its easy ones.
    pub(crate) fn series(self, kind: &Kind) -> String {
        format!("{}{}", kind.id, if self.is_easy { "-easy" } else { "" })
    }

    /// `list` has a line for each day, in a game whose challenges are listed.
    pub(crate) fn begin(self, kind: &Kind, list: &str) -> Option<Match> {
        let of_the_day = |lines: &[&str]| {
            Some(Params::parse(lines[self.day.since_a_monday().checked_rem(lines.len())?]))
        };
        let params = match kind.teaching?.daily {
            Daily::Dealt { easy, .. } if self.is_easy => of_the_day(easy)?,
            Daily::Dealt { by_grade, .. } => Params::parse(by_grade[self.grade()]),
            Daily::Listed => {
                let params = of_the_day(&Vec::from_iter(list.split_ascii_whitespace()))?;
                params.clone().with("vs", &Level::STRONGEST).with("as", &params.get("turn")?)
            }
        };
        let begun = matches::begin_as(kind, &params, self.day.0 as u64, |start| {
            start.given = true;
            start.link += &format!("&{}", self.params());
        });
        let mut game = begun.ok()?;
        game.id = self.id(kind);
        Some(game)
    }

    /// Two devices can each have played a challenge their own way. Of those copies, the latest first,
    /// this is one that was solved alone, or else with help, or else the latest.
    pub(crate) fn best_copy(copies: Vec<Match>) -> Option<Match> {
        let had_help = |game: &Match| game.result().is_none_or(|result| result.assisted);
        copies.into_iter().min_by_key(|game| (!game.was_won(), game.was_won() && had_help(game)))
    }

    /// The result as a line of text that gives nothing away.
    pub(crate) fn result(self, game: &Match) -> String {
        let outcome = match game.result().filter(|_| game.was_won()) {
            None => words::NOT_SOLVED.to_string(),
            Some(result) if result.assisted => {
                words::SOLVED_WITH_HELP.with(&[&format::clock(result.ms), &game.helps_to_result()])
            }
            Some(result) => words::SOLVED_ALONE.with(&[&format::clock(result.ms)]),
        };
        format!(
            "{} {} · {} ({}) · {outcome}",
            ui::words::TITLE,
            self.day,
            game.kind().name,
            self.difficulty()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::named;
    use std::collections::HashSet;

    const REVERSI: &str = include_str!("../../../../www/daily/reversi.txt");
    const OMOK: &str = include_str!("../../../../www/daily/omok.txt");

    #[test]
    fn every_game_has_a_year_of_different_challenges_with_the_player_to_move() {
        for (game, list, is_easy) in [
            ("reversi", REVERSI, false),
            ("reversi", include_str!("../../../../www/daily/reversi-easy.txt"), true),
            ("omok", OMOK, false),
            ("omok", include_str!("../../../../www/daily/omok-easy.txt"), true),
            ("slide", "", false),
        ] {
            let begin = |number| {
                Challenge { day: Day(number), is_easy }.begin(named(game).unwrap(), list).unwrap()
            };
            let year: Vec<Match> = (20_800..20_800 + 366).map(begin).collect();
            assert!(year.iter().all(|it| it.is_playing() && !it.waits_for_engine()));
            let boards: HashSet<_> = year.iter().map(|it| it.game_link().to_string()).collect();
            assert_eq!(boards.len(), 366, "{game}");
        }
    }

    #[test]
    fn the_best_copy_is_the_one_that_was_solved_alone() {
        let slide = named("slide").unwrap();
        let copy = |moves| matches::scripted(slide, "tiles=1,2,3,4,5,6,0,7,8", moves).unwrap();
        let mut helped = copy("L");
        helped.note(hanpan_play::Act::Help);
        helped.play(hanpan_play::Rules::read_move(helped.position(), "L").unwrap()).unwrap();
        let best = Challenge::best_copy(vec![copy("L"), helped, copy("L L")]).unwrap();
        assert!(best.was_won() && best.helps() == 0);
    }

    #[test]
    fn a_week_runs_from_easy_to_hard_and_the_lists_keep_step() {
        const A_MONDAY: usize = 20_808;
        for monday in [A_MONDAY, A_MONDAY + 700] {
            let empties = |number| {
                let challenge = Challenge::main(Day(number));
                let game = challenge.begin(named("reversi").unwrap(), REVERSI).unwrap();
                (challenge.grade(), game.game_link().to_string().matches('-').count())
            };
            let week: Vec<_> = (monday..monday + 7).map(empties).collect();
            assert_eq!(week, [(0, 5), (0, 5), (1, 8), (1, 8), (1, 8), (2, 11), (2, 11)]);
        }
    }
}
