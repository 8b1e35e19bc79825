//! The page's parsers, opened to `hanpan-fuzz`. Whatever one accepts is put on a table and played with.

use crate::coach::Puzzle;
use crate::duel::{Players, Streak};
use crate::game::{Input, Status};
use crate::layout::Room;
use crate::params::Params;
use crate::record::{Record, Value};
use crate::route::{Page, Route};
use crate::session::Session;
use crate::settings::Settings;
use crate::table::{Context, Table};
use crate::view::history::{self, Archive};
use crate::view::sheet::{self, Sheet, Surroundings};
use crate::view::{play, practice};

fn play_with(session: Session, settings: &Settings) {
    let (kind, context) = (session.kind(), Context { settings, now: 0.0 });
    assert!(Session::begin(kind, &session.game.link(), 0).is_ok(), "its link opens");
    assert!(Session::begin(kind, &session.game.again(), 0).is_ok(), "another like it opens");
    assert_eq!(session.branch().map(|branch| branch.game.faces()), Some(session.game.faces()));
    session.game.exports();
    let mut table =
        Table::new(session, Room { width: 300.0, height: 400.0, ratio: 2.0 }, 0, context);
    for step in 0..3 {
        play::screen(
            &table,
            &play::Setting { page: Page::Game(kind), can_restore: false, daily: None },
            context,
        );
        table.standing(0.0);
        match step {
            0 => table.input(Input::Choose(table.cursor), context),
            1 => table.undo(0.0),
            _ => table.redo(0.0),
        }
    }
    sheet::contents(
        &Sheet::Options,
        None,
        &Surroundings { table: Some(&table), settings, update_is_ready: false },
    );
    let saved = Session::resume(table.session.record.clone()).expect("its save opens");
    assert_eq!(saved.game.faces(), table.session.game.faces());
}

/// The part of an address after `#`.
pub fn link(hash: &str) {
    let route = Route::parse(hash);
    route.problem();
    if let Page::Game(kind) = route.page
        && let Ok(session) = Session::begin(kind, &route.params, 0)
    {
        play_with(session, &Settings::default());
    }
}

/// A saved game, by its fields. One that reads as a flag or a number is taken for that.
pub fn save(field: &dyn Fn(&str) -> Option<String>) {
    let typed = |it: String| {
        it.parse().map(Value::Flag).or(it.parse().map(Value::Number)).unwrap_or(Value::Text(it))
    };
    let Ok(record) = Record::from_fields("id", &|name| field(name).map(typed)) else { return };
    let written = record.fields();
    let again =
        Record::from_fields("id", &|name| Some(written.iter().find(|it| it.0 == name)?.1.clone()));
    assert_eq!(again.as_ref(), Ok(&record));
    let archive = Archive { records: vec![record.clone()], unreadable: 0, shown: 1, deleted: None };
    history::page(Some(&archive), |_| String::new());
    if let Ok(session) = Session::resume(record) {
        play_with(session, &Settings::default());
    }
}

/// A stored puzzle.
pub fn puzzle(text: &str) {
    let Some(mut puzzle) = Puzzle::parse(text) else { return };
    puzzle.open().into_iter().for_each(|session| play_with(session, &Settings::default()));
    puzzle.note_answer(true, 20_000);
    assert_eq!(Puzzle::parse(&puzzle.to_string()).as_ref(), Some(&puzzle));
    practice::page(&practice::Practice { puzzles: vec![puzzle], today: 20_000, deleted: None });
}

/// Stored settings.
pub fn settings(pairs: &[(&str, &str)]) {
    let mut settings = Settings::default();
    for (key, value) in pairs {
        settings.0.set(key, value);
        let players = Players::read(&Params::parse("vs=10")).expect("it is a level");
        Streak::after(Some(value), players, Status::Won).map(|streak| streak.suggestion());
    }
    for kind in crate::GAMES.iter().filter(|_| !pairs.is_empty()) {
        play_with(
            Session::begin(kind, &Params::default(), 0).expect("a bare game opens"),
            &settings,
        );
    }
}
