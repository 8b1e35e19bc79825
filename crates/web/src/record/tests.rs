use super::*;
use crate::params::Params;
use crate::session::Session;

/// Plays moves a second apart; `<` and `>` are undo and redo.
fn played(game: &str, link: &str, actions: &str) -> Session {
    let mut session = Session::begin(Kind::named(game).unwrap(), &Params::parse(link), 7).unwrap();
    for action in actions.split_whitespace() {
        session.record.clock_ms += 1000;
        match action {
            "<" => drop(session.undo()),
            ">" => drop(session.redo()),
            notation => drop(session.play(notation.to_owned())),
        }
    }
    session
}

fn read(fields: &[(&str, Value)]) -> Result<Record, Unreadable> {
    let field = |name: &str| fields.iter().find(|(each, _)| *each == name).map(|(_, v)| v.clone());
    Record::from_fields(&id_from(7), &field)
}

fn with(record: &Record, name: &str, value: Value) -> Result<Record, Unreadable> {
    let mut fields = record.fields();
    fields.iter_mut().find(|(each, _)| *each == name).unwrap().1 = value;
    read(&fields)
}

const TWO_MOVES_FROM_SOLVED: &str = "tiles=1,2,3,4,5,6,0,7,8";

#[test]
fn a_stored_game_resumes_with_its_misses_and_its_redo_history() {
    let session = played("reversi", "moves=f5", "a1 d6 c3 < < < >");
    assert!(session.record.fields().contains(&(
        "log",
        Value::Text("1000?a1 2000+d6 3000+c3 4000< 5000< 6000< 7000>".to_owned())
    )));
    let resumed = Session::resume(read(&session.record.fields()).unwrap()).unwrap();
    assert_eq!(resumed.record, session.record);
    assert_eq!(resumed.game.faces(), session.game.faces());
    assert_eq!(resumed.history().undone().len(), 2);
}

#[test]
fn a_record_is_unreadable_without_any_one_of_its_fields() {
    let fields = played("slide", TWO_MOVES_FROM_SOLVED, "7 < 8").record.fields();
    for missing in (0..fields.len()).filter(|&index| fields[index].0 != "result") {
        let mut fields = fields.clone();
        let (name, _) = fields.remove(missing);
        assert_eq!(read(&fields), Err(Unreadable::Damaged), "{name}");
    }
}

#[test]
fn damage_and_newer_versions_are_told_apart() {
    let record = played("omok", "", "h8").record;
    assert_eq!(with(&record, "version", Value::Number(99.0)), Err(Unreadable::Newer));
    assert_eq!(with(&record, "log", Value::Text("0+h8 é".into())), Err(Unreadable::Damaged));
    for log in ["0+h8 1+h8", "0+h8 1+h8 2<"] {
        let illegal = with(&record, "log", Value::Text(log.into())).unwrap();
        assert!(Session::resume(illegal).is_err(), "{log}");
    }
}

#[test]
fn a_longer_copy_wins_and_copies_that_parted_are_both_kept() {
    let [short, long, other, other_longer] =
        ["f5", "f5 d6", "f5 f6", "f5 f6 e6"].map(|moves| played("reversi", "", moves).record);
    assert_eq!(long.merge_with(Some(&short)), Merge::Replace);
    assert_eq!(short.merge_with(Some(&long)), Merge::Keep);
    assert_eq!(long.merge_with(Some(&long)), Merge::Keep);
    assert!(matches!(other.merge_with(Some(&long)), Merge::Fork(id) if id != other.id));
    assert_eq!(other.merge_with(Some(&long)), other_longer.merge_with(Some(&long)));
    assert!(matches!(long.merge_with(None), Merge::Fork(_)));
}

#[test]
fn a_result_helped_by_undo_sets_no_record_and_takes_none_away() {
    let records = ["7 < 8", "7 6 7 8", "3 6 8 < >", "7"]
        .map(|actions| played("slide", TWO_MOVES_FROM_SOLVED, actions).record);
    assert_eq!(records.each_ref().map(Record::best_ms), [None, Some(4000), Some(3000), None]);
    let [tally] = &tallies(&records)[..] else { panic!("one size, one tally") };
    assert_eq!((tally.count(Status::Won), tally.assisted, tally.best_ms), (2, 1, Some(3000)));
}

#[test]
fn sizes_and_given_deals_have_their_own_results() {
    let links = ["size=1x1&mines=0", "size=2x1&mines=0", "size=1x1&layout=AA"];
    let records = links.map(|link| played("mines", link, "o0:AA o0").record);
    assert_eq!(tallies(&records).len(), 3);
}

#[test]
fn an_earned_result_outlasts_a_different_ending() {
    let record = played("reversi", "moves=e6f4e3f6g5d6e7f5", "c5 < resign").record;
    assert_eq!((record.finish.unwrap().status.name(), record.status.name()), ("black", "white"));
    assert!(record.ended_with_help());
}

#[test]
fn the_same_reply_in_two_tabs_is_one_game() {
    let [one, other] = [550, 553].map(|ms| {
        let mut session = played("reversi", "vs=1", "f5");
        session.record.clock_ms += ms;
        session.reply("d6".to_owned());
        session.record
    });
    assert_eq!(one.merge_with(Some(&other)), Merge::Keep);
}
