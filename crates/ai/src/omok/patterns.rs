//! The stones around an empty point along one line: its *pattern*.
//!
//! Each way counts up to the first point at which neither side's row could go on, so a pattern is
//! both sides' wings. The network tells patterns apart for four points each way, and by their
//! shapes beyond that. Patterns that it cannot tell apart are of one *kind*.

use super::shapes::{self, TABLES};
use hanpan_rules::Color;
use hanpan_rules::omok::Rule;
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// What can be seen along four points one way.
const SHORT_ARMS: usize = 57;
/// The same for five points, rounded up to a power of two.
const ARMS: usize = 128;
/// The patterns of four points each way, less mirror images.
pub(super) const PATTERNS: usize = SHORT_ARMS * (SHORT_ARMS + 1) / 2;

/// What the network sees of a point along a line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    /// The pattern as Black sees it, and as White does.
    pub patterns: [u16; 2],
    /// Black's shape in the low four bits, and White's in the high.
    pub pair: u8,
}

/// All that a window comes to.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Reading {
    /// Its place in `Patterns::kinds`.
    pub kind: u16,
    pub pair: u8,
}

/// The patterns under one rule.
pub struct Patterns {
    /// For five points of two bits each, before and after the centre: which arm they are.
    arms: [[u8; 1024]; 2],
    readings: [Reading; ARMS * ARMS],
    /// Each once.
    pub kinds: Vec<Kind>,
}

/// Five points of two bits each, in the other order.
fn reversed(points: usize) -> usize {
    (0..5).fold(0, |turned, steps| turned << 2 | points >> (2 * steps) & 3)
}

/// Both sides' wings, for five points with the nearest in the low bits.
fn wings(points: usize) -> [u8; 2] {
    [0, 1].map(|side| shapes::wing(side, |steps| points >> (2 * steps) & 3))
}

/// A value's place in a list, at whose end it is put if it is new.
fn place_in<T: PartialEq>(list: &mut Vec<T>, value: T) -> usize {
    list.iter().position(|each| *each == value).unwrap_or_else(|| {
        list.push(value);
        list.len() - 1
    })
}

impl Patterns {
    /// Worked out when they are first wanted.
    pub fn under(rule: Rule) -> &'static Patterns {
        static ALL: [OnceLock<Box<Patterns>>; Rule::ALL.len()] =
            [const { OnceLock::new() }; Rule::ALL.len()];
        ALL[rule as usize].get_or_init(|| Box::new(Patterns::new(rule)))
    }

    fn new(rule: Rule) -> Patterns {
        const FIFTH_BLOCKED: usize = 3 << 8;
        let mut arms = [[0; 1024]; 2];
        let (mut long, mut short) = (Vec::new(), Vec::new());
        // For each arm, its points and its short arm as either side sees it.
        let mut examples = [(0, [0; 2]); ARMS];
        // The emptiest arms are the commonest. Side by side, they stay in the processor's cache.
        let mut all: Vec<usize> = (0..1024).collect();
        all.sort_by_key(|points| ((points | points >> 1) & 0x155).count_ones());
        for points in all {
            let arm = place_in(&mut long, wings(points));
            (arms[0][reversed(points)], arms[1][points]) = (arm as u8, arm as u8);
            let [black, white] = wings(points | FIFTH_BLOCKED);
            let seen = [[black, white], [white, black]].map(|wings| place_in(&mut short, wings));
            examples[arm] = (points, seen);
        }

        let exact = Color::BOTH.map(|color| !rule.wins(color, 6));
        let mut patterns =
            Patterns { arms, readings: [Reading::default(); ARMS * ARMS], kinds: Vec::new() };
        let mut places = BTreeMap::new();
        for (index, reading) in patterns.readings.iter_mut().enumerate() {
            let [(before, one), (after, other)] = [examples[index / ARMS], examples[index % ARMS]];
            let window = (reversed(before) | after << 12) as u64;
            let pair = TABLES.shape(window, 0, exact[0]) | TABLES.shape(window, 1, exact[1]) << 4;
            let pattern = |side: usize| {
                let (low, high) = (one[side].min(other[side]), one[side].max(other[side]));
                (high * (high + 1) / 2 + low) as u16
            };
            let kind = Kind { patterns: [0, 1].map(pattern), pair };
            let place = places.entry(kind).or_insert_with(|| {
                patterns.kinds.push(kind);
                patterns.kinds.len() as u16 - 1
            });
            *reading = Reading { kind: *place, pair };
        }
        patterns
    }

    /// `window` has eleven points of two bits each: 1 black, 2 white, 3 off the board.
    #[inline(always)]
    pub(super) fn read(&self, window: u64) -> Reading {
        let before = usize::from(self.arms[0][window as usize % 1024]);
        let after = usize::from(self.arms[1][(window >> 12) as usize % 1024]);
        self.readings[(before * ARMS + after) % (ARMS * ARMS)]
    }
}
