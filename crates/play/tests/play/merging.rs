use crate::race::{played, record, summarised};
use hanpan_play::*;
use proptest::prelude::*;

fn joined(own: &Record, stored: &Record) -> Record {
    match own.merge_into(Some(stored)) {
        Merge::Joined(joined) => *joined,
        other => panic!("not joined: {other:?}"),
    }
}

#[test]
fn a_longer_copy_wins_and_copies_that_differ_are_both_kept() {
    let [short, long, other, other_longer] =
        ["+1", "+1 +1", "+1 +2", "+1 +2 +1"].map(|acts| summarised("9", acts));
    assert_eq!([joined(&long, &short), joined(&short, &long)], [long.clone(), long.clone()]);
    assert!(matches!(other.merge_into(Some(&long)), Merge::Fork(id) if id != other.id));
    assert_eq!(other.merge_into(Some(&long)), other_longer.merge_into(Some(&long)));
    assert!(matches!(long.merge_into(None), Merge::Fork(_)));
    assert!(matches!(long.merge_into(Some(&record("8", "+1"))), Merge::Fork(_)));
}

#[test]
fn the_same_reply_in_two_tabs_is_one_match() {
    let (one, mut other) = (record("9 vs1", "+1 *1"), record("9 vs1", "+1 *1"));
    other.events[1].at += 3;
    assert_eq!(joined(&other, &one), one);
}

#[test]
fn a_later_copy_takes_neither_notes_nor_a_result_away() {
    let stored = Record { notes: "mine".into(), ..summarised("2 solo", "+2") };
    let later = Record { touched: 9, ..record("2 solo", "+2") };
    assert_eq!(joined(&later, &stored), Record { touched: 9, ..stored });
}

#[test]
fn saves_of_a_long_match_hold_only_its_last_page_and_add_up_to_the_whole() {
    let (mut race, mut omitted) = (played("99999 solo", ""), Prefix::EMPTY);
    let (mut head, mut pages) = (race.record(omitted, String::new()), Vec::new());
    for _ in 0..3 * PAGE_EVENTS + 7 {
        race.play(1).unwrap();
        let save = race.record(omitted, String::new());
        assert!(save.events.len() <= PAGE_EVENTS);
        omitted = race.full_pages(omitted);
        head = joined(&save, &head);
        for (number, page) in head.take_pages() {
            assert_eq!(number, pages.len());
            pages.push(page);
        }
    }
    let head = Record::from_json(head.id.clone(), &head.to_json()).unwrap();
    assert!(head.clone().with_pages(&pages[..2]).is_err());
    assert_eq!(head.with_pages(&pages), Ok(race.record(Prefix::EMPTY, String::new())));
}

#[test]
fn parts_of_logs_that_differ_ask_for_the_whole() {
    let long = |first| record("9999", &format!("{first} {}", "+1 ".repeat(PAGE_EVENTS + 5)));
    let (whole, mut own, mut stored) = (long("+1"), long("+1"), long("+2"));
    own.take_pages();
    assert_eq!(own.filled_from(&whole), Some(whole));
    assert_eq!(own.filled_from(&stored), None);
    stored.take_pages();
    assert_eq!(own.merge_into(Some(&stored)), Merge::NeedsWholeLogs);
    assert_eq!(own.merge_into(None), Merge::NeedsWholeLogs);
}

proptest! {
    #[test]
    fn copies_merged_in_any_order_lose_no_log(
        logs in prop::collection::vec(prop::collection::vec(prop::sample::select(vec!["+1", "+2"]), 0..5), 1..8),
    ) {
        let copies: Vec<Record> = logs.iter().map(|acts| record("99", &acts.join(" "))).collect();
        let mut store: Vec<Record> = Vec::new();
        for mut copy in copies.iter().chain(copies.iter().rev()).cloned() {
            loop {
                let Some(stored) = store.iter_mut().find(|it| it.id == copy.id) else { break store.push(copy) };
                match copy.merge_into(Some(stored)) {
                    Merge::Joined(joined) => break *stored = *joined,
                    Merge::Fork(id) => copy.id = id,
                    Merge::NeedsWholeLogs => unreachable!("they are whole"),
                }
            }
        }
        prop_assert!(copies.iter().all(|copy| store.iter().any(|it| it.events.starts_with(&copy.events))));
        for stored in &store {
            prop_assert_eq!(store.iter().filter(|it| it.events.starts_with(&stored.events)).count(), 1);
        }
    }
}
