//! The page's readers, opened to `hanpan-fuzz`. Whatever one accepts is put on the board and played with.

use super::headless::Headless;
use super::msg::Msg;
use crate::games::GAMES;
use crate::games::far::link as far_link;
use crate::games::matches::{self, Match, MatchExt};
use crate::modes::command::Command;
use crate::screens::action::{Action, SheetKind, TransferAction};
use crate::screens::route::{Address, Route, Study};
use hanpan_play::far::{Correspondence, Key, KeyPair, Letter, Signature};
use hanpan_play::{MatchId, Prefix, Puzzle, Record};

fn play_with(page: &mut Headless) {
    page.nodes();
    let Some(table) = page.app.table() else { return };
    let (game, cursor) = (table.shown(), table.stage.cursor);
    assert!(matches::begin(game.kind(), &game.shared_link(), 0).is_ok(), "its link opens");
    assert!(matches::begin(game.kind(), &game.again(), 0).is_ok(), "another like it opens");
    page.send(Msg::Chosen(cursor));
    for action in [
        Action::Table(Command::Undo),
        Action::Table(Command::Redo),
        Action::Open(SheetKind::Options),
        Action::Transfer(TransferAction::Share),
    ] {
        page.act(action);
        page.nodes();
    }
    let saved = |page: &Headless| page.app.in_play().map(|game| (game.id.clone(), game.steps()));
    let before = saved(page);
    page.reload();
    assert!(saved(page) == before, "its save opens");
}

fn look_through(page: &mut Headless) {
    let mut routes = vec![Route::Home, Route::History, Route::Practice];
    routes.extend(page.records.keys().map(|id| Route::Analysis(id.clone(), Study::Review)));
    routes.extend(page.puzzles.puzzles().into_keys().map(Route::Puzzle));
    routes.extend(GAMES.iter().map(|kind| Route::game(kind)));
    routes.extend(GAMES.iter().map(|kind| Route::Learn(Some(kind))));
    for route in routes {
        page.go(&route.hash());
        play_with(page);
    }
}

/// The part of an address after `#`.
pub fn link(hash: &str) {
    play_with(&mut Headless::at(hash, 0));
}

/// A backup, or any other file that is dropped on the page.
pub fn file(text: &str) {
    let mut page = Headless::at("#/", 0);
    page.send(Msg::Import(Ok(text.into())));
    look_through(&mut page);
}

fn stored(json: &str) {
    let Ok(record) = Record::from_json(MatchId::new("id"), json) else { return };
    assert_eq!(Record::from_json(record.id.clone(), &record.to_json()).as_ref(), Ok(&record));
    let mut page = Headless::at("#/", 0);
    // Storage gives only whole records.
    page.records.extend(record.with_pages(&[]).map(|record| (record.id.clone(), record)));
    look_through(&mut page);
}

/// A saved game, by its fields. One that reads as a flag or a number is taken for that.
pub fn save(field: &dyn Fn(&str) -> Option<String>) {
    let names = "version game start given origin log clock touched notes variant status moves result time \
                 assisted derived ending notebook far";
    let typed = |name: &str| {
        let text = field(name)?;
        Some((name.to_owned(), text.parse().unwrap_or(serde_json::Value::String(text))))
    };
    stored(&serde_json::Value::Object(names.split(' ').filter_map(typed).collect()).to_string());
}

/// A stored puzzle.
pub fn puzzle(text: &str) {
    let Some(mut puzzle) = Puzzle::parse(text) else { return };
    let mut page = Headless::at("#/", 0);
    page.puzzles.0.insert(puzzle.id(), text.to_owned());
    look_through(&mut page);
    puzzle.note_answer(true, 20_000);
    assert_eq!(Puzzle::parse(&puzzle.to_string()), Some(puzzle));
}

/// Stored settings.
pub fn settings(pairs: &[(&str, &str)]) {
    let mut page = Headless::at("#/", 0);
    page.app.settings = pairs.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    look_through(&mut page);
}

/// Letters that reach the host of an invitation, such as `omok?vs=far`. Its own letter must then
/// bring anyone else to the same game.
pub fn letters(terms: &str, host: &str, texts: &[&str]) {
    let Route::Game(kind, params) = Address::parse(terms).route else { return };
    let (Ok(terms), false) = (far_link::terms(kind, &params), kind.is_solo()) else { return };
    let key = Key::parse(host).expect("the host's key is one");
    let invitation = far_link::invitation(kind, &terms, key.clone(), key.clone());
    let begin = |key| {
        far_link::begin(kind, Correspondence::new(invitation.clone(), key)).expect("its terms open")
    };
    let mut game = begin(Some(KeyPair { secret: key.clone(), public: key }));
    for text in texts {
        let Ok(letter) = Letter::read(text) else { continue };
        assert_eq!(Letter::read(&letter.to_string()).as_ref(), Ok(&letter));
        take_letter(&mut game, &letter);
    }
    while let Some((unsigned, _)) = game.far().and_then(|far| far.unsigned()) {
        game.sign(&unsigned.clone(), Signature::parse(&"c".repeat(128)).expect("it is one"));
    }
    let own = game.far().and_then(|far| far.letter()).expect("a host has something to say");
    let mut other = begin(None);
    take_letter(&mut other, &Letter::read(&own.to_string()).expect("its own letter can be read"));
    assert!(other.id == game.id && other.steps() == game.steps(), "both have the same game");
    stored(&game.to_record(Prefix::EMPTY).to_json());
}

fn take_letter(game: &mut Match, letter: &Letter) {
    game.hear(letter);
    while let Some(following) = game.far().and_then(|far| far.next_game(Some(letter))) {
        *game = far_link::begin(game.kind(), following).expect("the next game opens");
        game.hear(letter);
    }
}
