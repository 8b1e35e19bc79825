//! All that the page knows.

use super::asked::Asked;
use super::cmd::{Cmd, Purpose, Visit};
use super::count::Counting;
use super::draft::Draft;
use super::far::state::FarState;
use super::pool::Pool;
use super::restoration::Restoration;
use crate::board::cue::Cue;
use crate::board::layout::Room;
use crate::games::day::{DAY_MS, Day};
use crate::games::kind::Kind;
use crate::games::learning::course::CourseStage;
use crate::games::learning::studies::Studies;
use crate::games::matches::Match;
use crate::modes::mode::Mode;
use crate::modes::play::mode::Play;
use crate::modes::replay::Replay;
use crate::modes::review::judging::Review;
use crate::modes::stage::{Context, Stage};
use crate::modes::table::Table;
use crate::platform::device::{Device, Now};
use crate::platform::local::Drawer;
use crate::platform::location::HistoryEntry;
use crate::platform::store::query::Query;
use crate::screens::history::Archive;
use crate::screens::history_filter::Filter;
use crate::screens::home::{Home, Offers};
use crate::screens::practice::Practice;
use crate::screens::route::Route;
use crate::screens::sheets::sheet::{Remark, Sheet};
use crate::ui::settings::Settings;
use crate::ui::text::Language;
use hanpan_play::{MatchId, Ms, Prefix, Puzzle};
use hanpan_rules::tree::NodeId;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

const MOST_NOTICES: usize = 3;

pub(super) struct App {
    pub route: Route,
    /// The route of the entry that Back leads to, where that is known.
    pub previous_route: Option<Route>,
    pub visit: Visit,
    /// Whether the page has taken over from the loading notice.
    pub has_started: bool,
    pub screen: Screen,
    pub sheet: Option<Sheet>,
    pub remark: Option<Remark>,
    pub notices: Vec<String>,
    pub offers: Offers,
    /// The match that a new one displaced, for Undo to bring back.
    pub displaced: Option<Match>,
    /// It opens again as it was left.
    pub last_review: Option<Replay>,
    /// The analysis board's, to go on with.
    pub unfinished_review: Option<Review>,
    pub place: Place,
    pub restoration: Option<Restoration>,
    /// What is said of an import once its games have been counted.
    pub import_report: Option<String>,
    pub counting: Counting,
    /// It outlasts a look at one of the games listed.
    pub history_filter: Filter,
    pub removed_photos: Option<RemovedPhotos>,
    /// The name of the table's picture, if it could not be loaded.
    pub lost_picture: Option<String>,
    /// As they were when this screen was opened.
    pub puzzles: Vec<Puzzle>,
    pub studies: Studies,
    /// Whether the player has been told that those cannot be saved.
    pub has_warned_of_learning: bool,
    /// Those that have been fetched, by the game's id.
    pub courses: BTreeMap<&'static str, Vec<CourseStage>>,

    pub settings: Settings,
    /// A link's language, which holds until the player picks another.
    pub link_language: Option<Language>,
    /// The address that waits for its language to load.
    pub waiting_entry: Option<HistoryEntry>,
    /// By the game's id.
    pub drafts: BTreeMap<String, Draft>,
    pub done: BTreeSet<String>,
    pub last_save: LastSave,
    pub asked: Asked,
    pub pool: Pool,
    pub far: FarState,

    pub device: Device,
    /// The languages that the device has a voice for.
    pub voices: Vec<Language>,
    /// What a voice was last given to read.
    pub read_aloud: String,
    pub now: Now,
    pub room: Room,
    pub is_hidden: bool,
    pub uses_keys: bool,
    pub seeds: fastrand::Rng,
    pub cmds: Vec<Cmd>,
}

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub(super) enum Screen {
    /// What the route asks for has yet to come.
    Waiting,
    Home(Home),
    History(Archive),
    Learn(&'static Kind),
    Practice(Practice),
    Progress,
    Table(Table),
}

/// The analysis board's current move, as the address has it.
pub(super) struct Place {
    /// What an address asked for, until its board is open.
    pub names: Option<Vec<String>>,
    /// What was last written, and when.
    pub node: Option<NodeId>,
    pub written: f64,
}

/// What the last save of the match in play held, to tell whether another is due.
pub(super) struct LastSave {
    pub events: usize,
    pub clock_ms: Ms,
    /// The pages that the next save can leave out.
    pub pages: Prefix,
    /// The latest time that any match was touched.
    pub last_touch: u64,
    /// Whether the player has been told that saving fails.
    pub has_warned: bool,
}

/// What Undo puts back.
pub(super) struct RemovedPhotos {
    pub photos: Vec<String>,
    /// The name of the one that was on offer.
    pub latest: String,
    /// The game in whose sheet they were removed.
    pub kind: Option<&'static Kind>,
}

/// What is done only once on a device.
#[derive(Clone, Copy)]
pub(super) enum Once<'a> {
    AskToPersist,
    AskToPersistInstalled,
    InstallHint,
    /// The game with this id was played, or its lesson begun.
    Meet(&'a str),
    /// A puzzle with this id was deleted, so no review adds it again.
    DeletePuzzle(&'a str),
    ReportUnreadable(&'a MatchId),
    /// Of two moves for one turn of a far game.
    ReportConflict(&'a str),
}

impl Once<'_> {
    /// As it is stored.
    fn key(self) -> String {
        match self {
            Once::AskToPersist => "persist".to_owned(),
            Once::AskToPersistInstalled => "persist-installed".to_owned(),
            Once::DeletePuzzle(id) => format!("puzzle-deleted:{id}"),
            Once::InstallHint => "install-hint".to_owned(),
            Once::Meet(game) => format!("met:{game}"),
            Once::ReportConflict(which) => format!("conflict:{which}"),
            Once::ReportUnreadable(id) => format!("set-aside:{id}"),
        }
    }
}

/// What the page starts from.
pub(super) struct Beginning {
    pub device: Device,
    pub seed: u64,
    pub is_hidden: bool,
    pub settings: Vec<(String, String)>,
    pub drafts: Vec<(String, String)>,
    pub done: Vec<(String, String)>,
    pub learning: Vec<(String, String)>,
}

impl App {
    pub(super) fn new(beginning: Beginning) -> App {
        App {
            route: Route::Home,
            previous_route: None,
            visit: 0,
            has_started: false,
            screen: Screen::Waiting,
            sheet: None,
            remark: None,
            notices: Vec::new(),
            offers: Offers::default(),
            displaced: None,
            last_review: None,
            unfinished_review: None,
            place: Place { names: None, node: None, written: f64::MIN },
            restoration: None,
            import_report: None,
            counting: Counting::default(),
            history_filter: Filter::default(),
            removed_photos: None,
            lost_picture: None,
            puzzles: Vec::new(),
            studies: Studies::new(beginning.learning),
            has_warned_of_learning: false,
            courses: BTreeMap::new(),
            settings: beginning.settings.into_iter().collect(),
            link_language: None,
            waiting_entry: None,
            drafts: beginning
                .drafts
                .into_iter()
                .filter_map(|(game, text)| Some((game, Draft::read(&text)?)))
                .collect(),
            done: beginning.done.into_iter().map(|(thing, _)| thing).collect(),
            last_save: LastSave {
                events: 0,
                clock_ms: 0,
                pages: Prefix::EMPTY,
                last_touch: 0,
                has_warned: false,
            },
            asked: Asked::default(),
            pool: Pool::default(),
            far: FarState::default(),
            device: beginning.device,
            voices: Vec::new(),
            read_aloud: String::new(),
            now: Now::default(),
            room: Room { width: 1.0, height: 1.0, ratio: 1.0 },
            is_hidden: beginning.is_hidden,
            uses_keys: false,
            seeds: fastrand::Rng::with_seed(beginning.seed),
            cmds: Vec::new(),
        }
    }

    /// In milliseconds since 1970.
    pub(super) fn date(&self) -> u64 {
        self.now.utc as u64
    }

    pub(super) fn today(&self) -> Day {
        Day((self.now.local / DAY_MS) as usize)
    }

    /// When today began, as `date` has it.
    pub(super) fn midnight(&self) -> u64 {
        (self.now.utc - self.now.local.rem_euclid(DAY_MS)) as u64
    }

    pub(super) fn seed(&mut self) -> u64 {
        self.seeds.u64(..)
    }

    pub(super) fn table(&self) -> Option<&Table> {
        if let Screen::Table(table) = &self.screen { Some(table) } else { None }
    }

    pub(super) fn table_mut(&mut self) -> Option<(&mut Table, Context<'_>)> {
        let Screen::Table(table) = &mut self.screen else { return None };
        Some((table, Context { settings: &self.settings, now: self.now.ticks }))
    }

    pub(super) fn at_table(&mut self, action: impl FnOnce(&mut Table, Context)) {
        if let Some((table, context)) = self.table_mut() {
            action(table, context);
        }
    }

    /// The match that is being played for real.
    pub(super) fn in_play(&self) -> Option<&Match> {
        Some(&self.table()?.play()?.game)
    }

    /// With its clock brought up to now.
    pub(super) fn play_mut(&mut self) -> Option<(&mut Play, &mut Stage)> {
        let Screen::Table(Table { mode: Mode::Play(play), stage, .. }) = &mut self.screen else {
            return None;
        };
        play.mind_clock(stage, self.now.ticks);
        Some((play, stage))
    }

    pub(super) fn find(&mut self, purpose: Purpose, queries: Vec<Query>) {
        self.cmds.push(Cmd::Find(self.visit, Box::new(purpose), queries));
    }

    pub(super) fn has_done(&self, once: Once) -> bool {
        self.done.contains(&once.key())
    }

    /// Says whether this was the first time on this device. With storage blocked, it is once on each visit.
    pub(super) fn mark_done(&mut self, once: Once) -> bool {
        let key = once.key();
        let is_first = self.done.insert(key.clone());
        if is_first {
            self.cmds.push(Cmd::Keep(Drawer::Done, key, Some("yes".to_owned())));
        }
        is_first
    }

    pub(super) fn open_sheet(&mut self, sheet: Sheet) {
        (self.sheet, self.remark) = (Some(sheet), None);
    }

    pub(super) fn close_sheet(&mut self) {
        (self.sheet, self.remark) = (None, None);
    }

    /// Tells the player, in the sheet if one is open.
    pub(super) fn complain(&mut self, message: impl Display) {
        if self.sheet.is_some() {
            self.remark = Some(Remark { is_problem: true, ..Remark::news(message) });
        } else {
            self.notify(message);
        }
    }

    pub(super) fn notify(&mut self, message: impl Display) {
        let message = message.to_string();
        if !self.notices.contains(&message) {
            // While a sheet is open, screen readers hear nothing from behind it.
            self.cmds.extend(self.sheet.is_some().then(|| Cmd::Cue(Cue::Say(message.clone()))));
            self.notices.push(message);
            self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
        }
    }

    pub(super) fn warn(&mut self, cause: impl Display) {
        self.cmds.push(Cmd::Warn(cause.to_string()));
    }
}
