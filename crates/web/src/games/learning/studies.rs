//! What the player has learnt in every game, and what to do next.

use super::theme::Theme;
use crate::games::GAMES;
use crate::games::kind::Kind;
use crate::ui::settings::{Setting, Settings, Stored};
use hanpan_play::{Learning, Puzzle, Standing};
use hanpan_protocol::problem::RATINGS;
use std::collections::BTreeMap;

pub(crate) const DIFFICULTY: Setting<Difficulty> = Setting::new("problem-difficulty");
/// Of the weakest theme, in a day.
pub(crate) const PROBLEMS_A_DAY: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Difficulty {
    Easier,
    #[default]
    Fitting,
    Harder,
}

impl Difficulty {
    pub(crate) const ALL: [Difficulty; 3] = [Self::Easier, Self::Fitting, Self::Harder];
}

impl Stored for Difficulty {
    fn read(text: &str) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|each| each.write() == text)
    }

    fn write(&self) -> String {
        match self {
            Difficulty::Easier => "easier".to_owned(),
            Difficulty::Fitting => "fitting".to_owned(),
            Difficulty::Harder => "harder".to_owned(),
        }
    }
}

pub(crate) struct Studies {
    log: Learning,
    /// By the game's id.
    standings: BTreeMap<&'static str, Standing>,
}

impl Studies {
    pub(crate) fn new(entries: Vec<(String, String)>) -> Studies {
        let standings = GAMES.iter().map(|kind| (kind.id, Standing::default())).collect();
        let mut studies = Studies { log: Learning::default(), standings };
        studies.merge(entries);
        studies
    }

    /// Says whether any of it was new.
    pub(crate) fn merge(&mut self, entries: Vec<(String, String)>) -> bool {
        let grown = self.log.merge(entries);
        for (game, standing) in &mut self.standings {
            if grown.iter().any(|(page, _)| page.starts_with(game)) {
                *standing = self.log.standing(game);
            }
        }
        !grown.is_empty()
    }

    pub(crate) fn entries(&self) -> Vec<(String, String)> {
        self.log.entries()
    }

    pub(crate) fn of(&self, kind: &Kind) -> &Standing {
        &self.standings[kind.id]
    }

    /// The rating of the next problem.
    pub(crate) fn wanted_rating(&self, kind: &Kind, settings: &Settings) -> u16 {
        const STEP: u16 = 300;
        let own = self.of(kind).rating();
        let wanted = match DIFFICULTY.get(settings).unwrap_or_default() {
            Difficulty::Easier => own - STEP,
            Difficulty::Fitting => own,
            Difficulty::Harder => own + STEP,
        };
        wanted.clamp(*RATINGS.start(), *RATINGS.end())
    }

    /// The first that has not been finished, or else the first that has stars left to give.
    pub(crate) fn next_stage(&self, kind: &Kind) -> Option<Theme> {
        let (themes, standing) = (kind.themes(), self.of(kind));
        let below = |stars| themes.iter().copied().find(|it| standing.stars(it.id) < stars);
        below(1).or_else(|| below(Standing::MOST_STARS))
    }

    /// It goes by the tries before the day began where it can, so that it does not change under the
    /// player. Without a miss, it is that of the finished stage with the fewest stars.
    pub(crate) fn weakest_theme(&self, kind: &Kind, midnight: u64) -> Option<Theme> {
        let (themes, standing) = (kind.themes(), self.of(kind));
        let missed = standing.weakest_theme(midnight).or_else(|| standing.weakest_theme(u64::MAX));
        let finished = themes.iter().rev().filter(|theme| standing.stars(theme.id) > 0);
        let missed = themes.iter().find(|theme| Some(theme.id) == missed);
        missed.or(finished.min_by_key(|it| standing.stars(it.id))).or(themes.first()).copied()
    }

    pub(crate) fn theme_of(&self, kind: &Kind, puzzle: &Puzzle) -> Option<Theme> {
        kind.teaching?.tutor.theme(self.of(kind).puzzle_themes.get(&puzzle.id())?.as_ref()?)
    }
}
