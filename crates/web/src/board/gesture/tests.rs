use super::Gestures;
use super::pointer::Phase::{Down, Gone, Move, Up};
use super::pointer::*;
use super::repeat::{Bounds, Taps};
use proptest::prelude::*;

const PLAIN: Handling = Handling::Plain;
const MINEFIELD: Handling = Handling::Zoomable { is_zoomed: false };
const ZOOMED: Handling = Handling::Zoomable { is_zoomed: true };

fn finger(phase: Phase, id: i32, x: f64, time: f64) -> Pointer {
    let (at, contact) = ((x, 0.0), (30.0, 30.0));
    let (device, is_on_board, is_first) = (Device::Finger, true, false);
    Pointer { phase, id, device, at, buttons: LEFT, contact, is_on_board, is_first, time }
}

fn off_board(pointer: Pointer) -> Pointer {
    Pointer { is_on_board: false, ..pointer }
}

fn mouse(phase: Phase, buttons: u16) -> Pointer {
    Pointer { device: Device::Mouse, buttons, ..finger(phase, 1, 0.0, 0.0) }
}

/// All that the events add up to, with the timer going off whenever it is due.
fn gestures(handling: Handling, events: &[Pointer]) -> Vec<Gesture> {
    let (mut gestures, mut all) = (Gestures::default(), Vec::new());
    for event in events {
        all.extend(gestures.wake(event.time));
        all.extend(gestures.follow(event, handling));
    }
    all
}

/// The names of the gestures that act on a game or its view.
fn acts(handling: Handling, events: &[Pointer]) -> Vec<&'static str> {
    let name = |gesture| match gesture {
        Gesture::Release(_) => Some("release"),
        Gesture::Secondary(_) => Some("secondary"),
        Gesture::LongPress(_) => Some("long press"),
        Gesture::Chord(_) => Some("chord"),
        Gesture::Shift { .. } => Some("shift"),
        _ => None,
    };
    gestures(handling, events).into_iter().filter_map(name).collect()
}

#[test]
fn the_right_button_acts_on_the_press_and_the_left_on_release() {
    assert_eq!(acts(PLAIN, &[mouse(Down, RIGHT)]), ["secondary"]);
    assert!(acts(PLAIN, &[mouse(Down, LEFT)]).is_empty());
    assert_eq!(acts(PLAIN, &[mouse(Down, LEFT), mouse(Up, 0)]), ["release"]);
}

#[test]
fn both_buttons_chord_once_whichever_is_released_first() {
    for remaining in [LEFT, RIGHT] {
        let both = mouse(Move, LEFT | RIGHT);
        let events = [mouse(Down, LEFT), both, mouse(Move, remaining), mouse(Up, 0)];
        assert_eq!(acts(MINEFIELD, &events), ["chord"]);
    }
    assert_eq!(acts(MINEFIELD, &[mouse(Down, MIDDLE), mouse(Up, 0)]), ["chord"]);
}

#[test]
fn a_button_pressed_off_the_board_does_nothing_on_it() {
    assert!(acts(PLAIN, &[mouse(Move, LEFT), mouse(Up, 0)]).is_empty());
}

#[test]
fn a_long_press_that_is_a_little_short_does_not_tap() {
    let press = |ms| acts(MINEFIELD, &[finger(Down, 1, 0.0, 0.0), finger(Up, 1, 0.0, ms)]);
    assert_eq!([90.0, 330.0, 500.0].map(press), [vec!["release"], vec![], vec!["long press"]]);
}

#[test]
fn a_long_press_may_drift_but_a_drifting_touch_never_taps() {
    let drift = |x, ms| {
        let down = finger(Down, 1, 0.0, 0.0);
        acts(MINEFIELD, &[down, finger(Move, 1, x, 50.0), finger(Up, 1, 0.0, ms)])
    };
    assert_eq!(drift(16.0, 500.0), ["long press"]);
    assert!(drift(16.0, 100.0).is_empty() && drift(40.0, 500.0).is_empty());
}

#[test]
fn a_long_press_fires_once_while_the_finger_is_still_down() {
    let mut gestures = Gestures::default();
    gestures.follow(&finger(Down, 1, 5.0, 1000.0), MINEFIELD);
    let deadline = gestures.deadline().unwrap();
    assert_eq!(gestures.wake(deadline - 1.0), None);
    assert_eq!(gestures.wake(deadline), Some(Gesture::LongPress((5.0, 0.0))));
    assert_eq!(gestures.follow(&finger(Up, 1, 5.0, 2000.0), MINEFIELD), []);
}

#[test]
fn neither_a_pan_nor_a_pinch_taps() {
    let down = finger(Down, 1, 0.0, 0.0);
    let pan = [down, finger(Move, 1, 40.0, 30.0), finger(Up, 1, 40.0, 60.0)];
    assert_eq!(acts(ZOOMED, &pan), ["shift"]);
    let lift = |id| finger(Up, id, 0.0, 90.0);
    let pinch = [down, finger(Down, 2, 50.0, 10.0), finger(Move, 2, 90.0, 40.0), lift(2), lift(1)];
    assert_eq!(acts(MINEFIELD, &pinch), ["shift"]);
}

#[test]
fn a_resting_hand_plays_no_move_and_blocks_none() {
    let palm = |phase| Pointer { contact: (120.0, 90.0), ..finger(phase, 9, 0.0, 0.0) };
    assert!(acts(PLAIN, &[palm(Down), palm(Up)]).is_empty());
    let rest = finger(Down, 1, 0.0, 0.0);
    assert!(acts(PLAIN, &[rest, finger(Up, 1, 0.0, 3000.0)]).is_empty());
    assert!(acts(PLAIN, &[rest, finger(Gone, 1, 0.0, 50.0), finger(Up, 1, 0.0, 60.0)]).is_empty());
    let tap_at = |ms| [rest, finger(Down, 2, 90.0, ms), finger(Up, 2, 90.0, ms + 50.0)];
    assert_eq!(acts(PLAIN, &tap_at(600.0)), ["release"]);
    assert!(acts(PLAIN, &tap_at(30.0)).is_empty());
}

#[test]
fn a_pen_taps_with_its_tip_and_marks_with_its_button() {
    let pen = |phase, buttons| Pointer { device: Device::Pen, ..mouse(phase, buttons) };
    let events = [pen(Move, 0), pen(Down, LEFT), pen(Up, 0), pen(Down, RIGHT), pen(Up, 0)];
    assert_eq!(acts(MINEFIELD, &events), ["release", "secondary"]);
}

#[test]
fn a_pinch_digs_nothing_though_one_finger_moved_first_or_is_off_the_board() {
    let (down, second) = (finger(Down, 1, 0.0, 0.0), finger(Down, 2, 90.0, 80.0));
    let (stir, spread) = (finger(Move, 1, -25.0, 40.0), finger(Move, 1, -60.0, 120.0));
    let lift = finger(Up, 2, 90.0, 200.0);
    assert_eq!(acts(MINEFIELD, &[down, stir, second, spread, lift]), ["shift"]);
    assert_eq!(acts(MINEFIELD, &[off_board(down), second, off_board(spread), lift]), ["shift"]);
    assert!(acts(MINEFIELD, &[down, off_board(second), finger(Up, 1, 0.0, 200.0)]).is_empty());
    assert!(acts(ZOOMED, &[off_board(down), off_board(second), off_board(spread)]).is_empty());
}

#[test]
fn a_thumb_that_holds_the_phone_blocks_no_dig_until_it_moves() {
    let thumb = off_board(finger(Down, 1, 0.0, 0.0));
    let [down, up] = [(Down, 5000.0), (Up, 5090.0)].map(|(phase, ms)| finger(phase, 2, 90.0, ms));
    assert_eq!(acts(MINEFIELD, &[thumb, down, up]), ["release"]);
    let stir = off_board(finger(Move, 1, -30.0, 5050.0));
    assert!(acts(MINEFIELD, &[thumb, down, stir, up]).is_empty());
    let too_soon = [finger(Down, 3, 90.0, 500.0), finger(Up, 3, 90.0, 590.0)];
    assert_eq!(acts(MINEFIELD, &[&[thumb], &too_soon[..], &[down, up]].concat()), ["release"]);
}

#[test]
fn the_hand_that_holds_a_pen_does_not_spoil_its_tap() {
    let pen =
        |phase, ms| Pointer { device: Device::Pen, is_first: true, ..finger(phase, 1, 0.0, ms) };
    let hand = Pointer { is_first: true, ..finger(Down, 2, 90.0, 20.0) };
    let events = [pen(Down, 0.0), hand, finger(Move, 2, 130.0, 40.0), pen(Up, 90.0)];
    assert_eq!(acts(MINEFIELD, &events), ["release"]);
}

#[test]
fn a_finger_whose_lifting_was_lost_blocks_nothing() {
    let pan = [finger(Down, 1, 0.0, 0.0), finger(Move, 1, 50.0, 30.0)];
    let tap = [Pointer { is_first: true, ..finger(Down, 2, 9.0, 99.0) }, finger(Up, 2, 9.0, 150.0)];
    assert_eq!(acts(ZOOMED, &[pan, tap].concat()), ["shift", "release"]);
}

/// One finger's stay on the screen, along a straight line.
#[derive(Clone, Copy, Debug)]
struct Stay {
    lands: u32,
    lasts: u32,
    /// In CSS pixels a second.
    speed: f64,
    is_on_board: bool,
}

/// Finger `n` lands at 1000 × `n`, and reports every 16 ms.
fn events_of(stays: &[Stay]) -> Vec<Pointer> {
    let mut events = Vec::new();
    for (id, stay) in (0..).zip(stays) {
        let moves = (16..stay.lasts).step_by(16).map(|ms| (Move, ms));
        for (phase, ms) in [(Down, 0)].into_iter().chain(moves).chain([(Up, stay.lasts)]) {
            let x = f64::from(1000 * id) + stay.speed * f64::from(ms) / 1000.0;
            let event = finger(phase, id, x, f64::from(stay.lands + ms));
            events.push(Pointer { is_on_board: stay.is_on_board, ..event });
        }
    }
    events.sort_by(|one, other| one.time.total_cmp(&other.time));
    events
}

/// The fingers whose tap or hold was played, in that order.
fn players(handling: Handling, stays: &[Stay]) -> Vec<usize> {
    let player = |gesture| match gesture {
        Gesture::Release(Path { from, .. }) | Gesture::LongPress(from) => {
            Some(from.0 as usize / 1000)
        }
        _ => None,
    };
    gestures(handling, &events_of(stays)).into_iter().filter_map(player).collect()
}

fn any_stay() -> impl Strategy<Value = Stay> {
    let speed = prop_oneof![Just(0.0), -600.0..600.0];
    (0..1500u32, 20..1100u32, speed, any::<bool>())
        .prop_map(|(lands, lasts, speed, is_on_board)| Stay { lands, lasts, speed, is_on_board })
}

proptest! {
    #[test]
    fn fingers_that_are_down_together_neither_dig_nor_flag(
        stays in prop::collection::vec(any_stay(), 1..5),
        is_zoomed: bool,
    ) {
        for player in players(Handling::Zoomable { is_zoomed }, &stays) {
            let Stay { lands, lasts, is_on_board, .. } = stays[player];
            let decided = lands + lasts.min(380);
            let overlaps = |other: &&Stay| other.lands < decided && lands < other.lands + other.lasts;
            prop_assert!(is_on_board);
            prop_assert_eq!(stays.iter().filter(overlaps).count(), 1);
        }
    }

    #[test]
    fn whatever_came_before_the_next_tap_counts(
        mut stays in prop::collection::vec(any_stay(), 0..5),
        handling in prop::sample::select(vec![PLAIN, Handling::Rapid, MINEFIELD, ZOOMED]),
    ) {
        let lands = stays.iter().map(|it| it.lands + it.lasts + 1).max().unwrap_or(0);
        stays.push(Stay { lands, lasts: 60, speed: 0.0, is_on_board: true });
        prop_assert_eq!(players(handling, &stays).pop(), Some(stays.len() - 1));
    }

    #[test]
    fn a_pan_however_slow_plants_no_flag(speed in 10.0..600.0, lasts in 260..3000u32) {
        let pan = Stay { lands: 0, lasts, speed, is_on_board: true };
        prop_assert!(players(ZOOMED, &[pan]).is_empty());
    }

    #[test]
    fn every_tap_in_the_puzzle_counts_in_the_order_of_landing(
        taps in prop::collection::vec((1..150u32, 20..240u32), 1..8),
    ) {
        let mut lands = 0;
        let stay = |&(pause, lasts)| {
            lands += pause;
            Stay { lands, lasts, speed: 0.0, is_on_board: true }
        };
        let stays: Vec<Stay> = taps.iter().map(stay).collect();
        prop_assert_eq!(players(Handling::Rapid, &stays), Vec::from_iter(0..stays.len()));
    }
}

#[test]
fn a_repeated_tap_counts_only_on_what_was_there_for_the_first() {
    let at = |left: f64| Bounds { from: (left, -20.0), to: (left + 60.0, 20.0) };
    let mut taps = Taps::new();
    let mut tap = |x, ms, page: [(&'static str, f64); 2]| {
        taps.land(&finger(Down, 1, x, ms), || page.map(|(name, left)| (name, at(left))).into());
        taps.lift(ms + 50.0);
        let (under, _) = page.into_iter().rfind(|&(_, left)| left <= x).unwrap();
        taps.was_aimed_at(|&name| name == under).then_some(under)
    };
    let [before, after] = [[("undo", 0.0), ("done", 60.0)], [("undo", 0.0), ("new", 60.0)]];
    assert_eq!(tap(70.0, 0.0, before), Some("done"));
    assert_eq!([tap(75.0, 200.0, after), tap(68.0, 500.0, after)], [None, None]);
    assert_eq!([tap(50.0, 700.0, after), tap(50.0, 850.0, after)], [Some("undo"); 2]);
    assert_eq!(tap(70.0, 1400.0, after), Some("new"));
    assert_eq!(tap(95.0, 1500.0, [("new", 0.0), ("undo", 60.0)]), None, "it has moved");
}
