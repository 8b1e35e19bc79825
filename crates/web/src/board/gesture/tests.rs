use super::Gestures;
use super::pointer::Phase::{Down, Gone, Move, Up};
use super::pointer::*;

const PLAIN: Handling = Handling { pliable: false, zoomed: false };
const MINEFIELD: Handling = Handling { pliable: true, zoomed: false };
const ZOOMED: Handling = Handling { pliable: true, zoomed: true };

fn finger(phase: Phase, id: i32, x: f64, time: f64) -> Pointer {
    let (at, contact) = ((x, 0.0), (30.0, 30.0));
    Pointer { phase, id, device: Device::Finger, at, buttons: LEFT, contact, time }
}

fn mouse(phase: Phase, buttons: u16) -> Pointer {
    Pointer { device: Device::Mouse, buttons, ..finger(phase, 1, 0.0, 0.0) }
}

/// The names of the gestures that act on a game or its view.
fn acts(handling: Handling, events: &[Pointer]) -> Vec<&'static str> {
    let mut gestures = Gestures::default();
    let name = |gesture| match gesture {
        Gesture::Release(_) => Some("release"),
        Gesture::Secondary(_) => Some("secondary"),
        Gesture::LongPress(_) => Some("long press"),
        Gesture::Chord(_) => Some("chord"),
        Gesture::Shift { .. } => Some("shift"),
        _ => None,
    };
    events.iter().filter_map(|event| gestures.follow(event, handling).and_then(name)).collect()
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
    assert_eq!(gestures.follow(&finger(Up, 1, 5.0, 2000.0), MINEFIELD), None);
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
