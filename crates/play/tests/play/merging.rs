use crate::race::{played, record, summarised};
use hanpan_play::*;
use proptest::prelude::*;
use std::collections::BTreeMap;

const NOW: u64 = 1_000_000;

fn joined(own: &Record, stored: &Record) -> Record {
    match own.merge_into(Some(stored), NOW) {
        Merge::Joined(joined) => *joined,
        other => panic!("not joined: {other:?}"),
    }
}

#[test]
fn a_longer_copy_wins_and_copies_that_differ_are_both_kept() {
    let [short, long, other, other_longer] =
        ["+1", "+1 +1", "+1 +2", "+1 +2 +1"].map(|acts| summarised("9", acts));
    assert_eq!([joined(&long, &short), joined(&short, &long)], [long.clone(), long.clone()]);
    let fork_id = |copy: &Record| match copy.merge_into(Some(&long), NOW) {
        Merge::Fork(fork) => fork.id,
        other => panic!("not forked: {other:?}"),
    };
    assert_ne!(fork_id(&other), other.id);
    assert_eq!(fork_id(&other), fork_id(&other_longer));
    assert!(matches!(long.merge_into(None, NOW), Merge::Fork(_)));
    assert!(matches!(long.merge_into(Some(&record("8", "+1")), NOW), Merge::Fork(_)));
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
    assert_eq!(own.merge_into(Some(&stored), NOW), Merge::NeedsWholeLogs);
    assert_eq!(own.merge_into(None, NOW), Merge::NeedsWholeLogs);
}

#[test]
fn a_date_in_the_future_gives_way_to_any_other() {
    let [early, future] = [5, u64::MAX].map(|touched| Record { touched, ..record("9", "+1") });
    assert_eq!([joined(&early, &future).touched, joined(&future, &early).touched], [5, 5]);
    assert!(future.recency(NOW) < early.recency(NOW));
}

type Store = BTreeMap<MatchId, Record>;

fn merged<'a>(mut store: Store, copies: impl IntoIterator<Item = &'a Record>) -> Store {
    for mut copy in copies.into_iter().cloned() {
        copy.return_to_origin(store.get(&copy.id));
        let merged = copy.merge_among(|id| store.get(id).cloned().map(Ok), NOW).unwrap();
        store.insert(merged.id.clone(), merged);
    }
    store
}

/// Which of two copies that differ keeps the first id depends on which came first.
fn logs(store: &Store) -> Vec<(bool, String)> {
    let log = |it: &Record| (it.start.given, Event::write_all(&it.events));
    let mut logs: Vec<_> = store.values().map(log).collect();
    logs.sort();
    logs
}

/// Copies of one match, with logs of these moves, in two orders.
fn copies(moves: &'static [&str]) -> impl Strategy<Value = (Vec<Record>, Vec<Record>)> {
    let log = prop::collection::vec(prop::sample::select(moves), 0..5);
    let notes = prop::sample::select(&["", "mine", "yours\n\nand more"][..]);
    let touched = prop_oneof![0..NOW, 2 * NOW..u64::MAX >> 12];
    let is_given = prop::bool::weighted(if moves.len() > 1 { 0.1 } else { 0.0 });
    let copy = (log, notes, touched, is_given).prop_map(|(log, notes, touched, given)| {
        let mut copy =
            Record { notes: notes.into(), touched, ..summarised("4 solo", &log.join(" ")) };
        copy.start.given = given;
        copy
    });
    prop::collection::vec(copy, 1..8)
        .prop_flat_map(|copies| (Just(copies.clone()), Just(copies).prop_shuffle()))
}

proptest! {
    #[test]
    fn copies_of_one_line_give_one_record_in_any_order((one, other) in copies(&["+1"])) {
        let store = merged(Store::new(), &one);
        prop_assert_eq!(store.len(), 1);
        prop_assert_eq!(merged(Store::new(), other.iter().chain(&other)), store);
    }

    #[test]
    fn copies_that_differ_lose_nothing_in_any_order((one, other) in copies(&["+1", "?1"])) {
        let store = merged(Store::new(), &one);
        prop_assert_eq!(logs(&merged(Store::new(), &other)), logs(&store));
        for copy in &one {
            prop_assert!(store.values().any(|it| it.contains(copy) && it.notes.contains(&copy.notes)));
        }
        for stored in store.values() {
            prop_assert_eq!(store.values().filter(|it| it.contains(stored)).count(), 1);
        }
        prop_assert_eq!(merged(store.clone(), &other), store);
    }

    #[test]
    fn two_devices_that_swap_backups_double_nothing((one, other) in copies(&["+1", "?1"])) {
        let whole = logs(&merged(Store::new(), &one));
        let (here, there) = (merged(Store::new(), &one), merged(Store::new(), &other[1..]));
        let there = merged(there, here.values());
        let here = merged(here, there.values());
        prop_assert_eq!([logs(&here), logs(&there)], [whole.clone(), whole]);
    }
}

#[test]
fn a_reviews_mistakes_are_kept_and_those_of_the_longer_log_stand() {
    let copy = |acts, kind: Option<&str>| {
        let mistakes = kind.map(|kind| vec![kind.to_owned()]);
        let record = Record { mistakes, ..record("9", acts) };
        Record::from_json(record.id.clone(), &record.to_json()).unwrap()
    };
    for (one, other, kept) in [
        (copy("+1", Some("early")), copy("+1 +1", None), "early"),
        (copy("+1", Some("early")), copy("+1", None), "early"),
        (copy("+1", Some("early")), copy("+1 +1", Some("late")), "late"),
    ] {
        for merged in [joined(&one, &other), joined(&other, &one)] {
            assert_eq!(merged.mistakes, Some(vec![kept.to_owned()]));
        }
    }
}
