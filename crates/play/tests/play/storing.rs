use crate::race::summarised;
use hanpan_play::*;
use serde_json::{Value, json};

const EVERY_ACT: &str = "+1 *1 ?7 < > | | ! =1 @2:human @1:10 %1 ^ +resign < +resign:2";

fn object(acts: &str) -> Value {
    serde_json::from_str(&summarised("9 vs1", acts).to_json()).unwrap()
}

fn read(object: &Value) -> Result<Record, Unreadable> {
    Record::from_json(MatchId::new("a"), &object.to_string())
}

fn with(name: &str, value: Value) -> Result<Record, Unreadable> {
    let mut object = object("+1");
    object[name] = value;
    read(&object)
}

#[test]
fn a_record_is_read_back_as_it_was_written() {
    assert_eq!(read(&object(EVERY_ACT)), Ok(summarised("9 vs1", EVERY_ACT)));
    assert_eq!(object("+1 ?7 <")["log"], "1000+1 2000?7 3000<");
}

#[test]
fn a_record_states_the_lowest_version_that_holds_it() {
    assert_eq!(object("+1 *1 ?7 < > | ! +resign")["version"], 1);
    for act in ["=1", "@1:2", "%1", "^", "+resign:1"] {
        assert_eq!(object(act)["version"], 2, "{act}");
    }
}

#[test]
fn every_event_keeps_its_stored_form() {
    let stored = json!({
        "version": 2, "game": "race", "start": "9 vs1", "given": false,
        "log": "1000+1 2000*1 3000?7 4000< 5000> 6000| 7000| 8000! 9000=1 10000@2:human \
                11000@1:10 12000%1 13000^ 14000+resign 15000< 16000+resign:2",
        "clock": 16000, "touched": 0, "notes": "",
    });
    let (read, played) = (read(&stored).unwrap(), summarised("9 vs1", EVERY_ACT));
    assert_eq!(read, Record { summary: None, ..played });
}

#[test]
fn a_record_is_damaged_without_any_field_that_cannot_be_derived() {
    for name in ["version", "game", "start", "given", "log", "clock", "touched", "notes"] {
        let mut object = object("+1");
        object.as_object_mut().unwrap().remove(name);
        assert!(matches!(read(&object), Err(Unreadable::Damaged(cause)) if cause.contains(name)));
    }
}

#[test]
fn damage_and_newer_versions_are_told_apart() {
    assert_eq!(read(&json!({"version": 99, "log": []})), Err(Unreadable::Newer));
    for (name, value) in [("log", json!("0+1 é")), ("clock", json!(-1)), ("pages", json!(1))] {
        assert!(matches!(with(name, value), Err(Unreadable::Damaged(_))), "{name}");
    }
}

#[test]
fn a_summary_that_an_earlier_release_wrote_is_not_trusted() {
    assert_eq!(with("derived", Value::Null).unwrap().summary, None);
}

#[test]
fn a_backup_carries_what_it_cannot_read() {
    let pairs = |name: &str, value: &str| vec![(name.to_owned(), value.to_owned())];
    let backup = Backup {
        learning: vec![("omok:0".into(), "1 stars five 2\n2 skipped a".into())],
        settings: pairs("theme", "dark"),
        games: pairs("a b", r#"{"version":99,"more":[1]}"#),
        photos: pairs("photo-1", "data:\"…"),
        puzzles: pairs("p", "9 chess"),
    };
    let json = backup.clone().into_json().unwrap();
    assert!(Backup::is_meant(&json[..30]));
    assert_eq!(Backup::from_json(&json).unwrap(), backup);
    assert!(matches!(Backup::from_json(&json[..60]), Err(BackupError::Damaged(_))));
    assert!(matches!(Backup::from_json(r#"{"version":2}"#), Err(BackupError::Newer)));
}

#[test]
fn a_backup_with_other_text_before_it_is_not_taken_for_a_game_record() {
    let json = Backup::default().into_json().unwrap();
    for before in ["// exported\n", "```json\n"] {
        assert!(Backup::is_meant(&format!("{before}{json}")), "{before}");
    }
    assert!(!Backup::is_meant(r#"[Event "hanpan-backup"] 1. f5"#));
}
