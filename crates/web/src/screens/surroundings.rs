//! What a screen is shown with, besides its own state.

use super::route::Route;
use crate::games::day::Day;
use crate::games::far::status::FarStatus;
use crate::games::kind::Kind;
use crate::games::ladder::Metal;
use crate::games::learning::studies::Studies;
use crate::games::progress::career::{Career, Progress};
use crate::ui::settings::Settings;

#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub route: &'a Route,
    pub settings: &'a Settings,
    /// `None` until the stored matches have been counted once.
    pub progress: Option<&'a Progress>,
    pub is_counting: bool,
    /// In milliseconds since 1970.
    pub now: u64,
    pub today: Day,
    /// When today began, as `now` has it.
    pub midnight: u64,
    pub studies: &'a Studies,
    /// Whether Undo would bring back the match that the one in play displaced.
    pub can_undo_new_match: bool,
    /// Whether the puzzle shows numbers because its picture could not be loaded.
    pub has_lost_picture: bool,
    pub can_read_aloud: bool,
    /// Whether the game on the table has been played on this device, or its lesson begun.
    pub has_met_game: bool,
    pub has_options_open: bool,
    pub has_sheet: bool,
    /// The addresses of those that the site was built with.
    pub relays: &'a [String],
    pub must_ask_about_relays: bool,
    pub can_share: bool,
    /// Of the far game on the table.
    pub far: Option<&'a FarStatus<'a>>,
}

impl<'a> Surroundings<'a> {
    pub(super) fn career(self, kind: &Kind) -> Option<&'a Career> {
        self.progress.map(|progress| progress.career(kind))
    }

    pub(super) fn medal(self, kind: &Kind, rung: usize) -> Option<Metal> {
        self.career(kind)?.medal(rung)
    }
}
