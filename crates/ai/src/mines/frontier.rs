//! Every way to meet the numbers, as the paths through a graph.
//!
//! Unknown cells that touch the same numbers form a *group*. The groups are taken one at a time,
//! and an edge says how many mines the group gets. A node remembers only what the unfinished
//! numbers have had so far, so layouts that agree on that share the rest of their way.

use super::clues::{Clues, State};
use super::grid::Cell;

/// About 6 MB, and a fraction of a second.
const MOST_EDGES: usize = 500_000;
/// After any one group.
const MOST_KEYS: usize = 60_000;
/// A node's key has four bits for each unfinished number.
const SLOTS: u32 = u128::BITS / 4;

pub(super) struct Group {
    pub cells: Vec<Cell>,
    numbers: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub group: u16,
    pub mines: u16,
}

/// The paths lead from node 0 to the last. An edge comes after all that lead to it.
pub(super) struct Graph {
    pub groups: Vec<Group>,
    pub edges: Vec<Edge>,
    pub nodes: usize,
    /// The unknown cells that touch no number.
    pub inland: Vec<Cell>,
}

pub(super) enum Failure {
    /// This number cannot be met along with the others.
    Number(Cell),
    /// The numbers cannot be met with the board's count of mines.
    Total,
    TooTangled,
}

/// A number, as its groups are gone through.
#[derive(Clone, Copy, Default)]
struct Progress {
    /// Its cells that have been gone through.
    done: i8,
    shift: u32,
}

impl Graph {
    pub(super) fn new(clues: &Clues) -> Result<Graph, Failure> {
        let (groups, inland) = groups(clues);
        let mut graph =
            Graph { groups: in_order(groups, clues), edges: Vec::new(), nodes: 1, inland };
        let mut progress = vec![Progress::default(); clues.of.len()];
        let (mut keys, mut slots) = (vec![0], 0u32);
        let (mut next, mut bounds) = (Layer::default(), Vec::new());
        for (index, group) in graph.groups.iter().enumerate() {
            let size = group.cells.len() as i8;
            let (mut per_mine, mut kept, mut freed) = (0u128, u128::MAX, 0);
            bounds.clear();
            for &number in &group.numbers {
                let (progress, clue) = (&mut progress[number], clues.of[number]);
                if progress.done == 0 {
                    if slots.trailing_ones() == SLOTS {
                        return Err(Failure::TooTangled);
                    }
                    progress.shift = 4 * slots.trailing_ones();
                    slots |= slots + 1;
                }
                progress.done += size;
                per_mine += 1 << progress.shift;
                bounds.push((progress.shift, clue.need, clue.room - progress.done));
                if progress.done == clue.room {
                    kept &= !(15 << progress.shift);
                    freed |= 1 << (progress.shift / 4);
                }
            }
            slots &= !freed;
            next.clear(keys.len() * (size as usize + 1));
            for (place, &key) in keys.iter().enumerate() {
                let (mut least, mut most) = (0, size);
                for &(shift, need, room) in &bounds {
                    let lacking = need - ((key >> shift) as i8 & 15);
                    (least, most) = (least.max(lacking - room), most.min(lacking));
                }
                for mines in least..most + 1 {
                    graph.edges.push(Edge {
                        from: (graph.nodes - keys.len() + place) as u32,
                        to: graph.nodes as u32
                            + next.place((key + mines as u128 * per_mine) & kept),
                        group: index as u16,
                        mines: mines as u16,
                    });
                }
                if graph.edges.len() > MOST_EDGES || next.keys.len() > MOST_KEYS {
                    return Err(Failure::TooTangled);
                }
            }
            if next.keys.is_empty() {
                return Err(Failure::Number(group.numbers[0]));
            }
            std::mem::swap(&mut keys, &mut next.keys);
            graph.nodes += keys.len();
        }
        graph.drop_dead_ends();
        Ok(graph)
    }

    fn drop_dead_ends(&mut self) {
        let mut leads_on = vec![false; self.nodes];
        leads_on[self.nodes - 1] = true;
        for edge in self.edges.iter().rev() {
            leads_on[edge.from as usize] |= leads_on[edge.to as usize];
        }
        self.edges.retain(|edge| leads_on[edge.to as usize]);
    }
}

/// The different keys after a group, in a hash table.
#[derive(Default)]
struct Layer {
    keys: Vec<u128>,
    /// One more than a key's place, or 0.
    buckets: Vec<u32>,
}

impl Layer {
    fn clear(&mut self, most_keys: usize) {
        self.keys.clear();
        self.buckets.clear();
        self.buckets.resize((most_keys.min(2 * MOST_KEYS) + 16).next_power_of_two(), 0);
    }

    #[inline(always)]
    fn place(&mut self, key: u128) -> u32 {
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut bucket = (mix(mix((key >> 64) as u64) ^ key as u64) >> 40) as usize;
        loop {
            bucket = (bucket + 1) & (self.buckets.len() - 1);
            match self.buckets[bucket] {
                0 => {
                    self.keys.push(key);
                    self.buckets[bucket] = self.keys.len() as u32;
                    return self.keys.len() as u32 - 1;
                }
                place if self.keys[place as usize - 1] == key => return place - 1,
                _ => {}
            }
        }
    }
}

/// The groups, and the cells that are in none.
fn groups(clues: &Clues) -> (Vec<Group>, Vec<Cell>) {
    let (mut groups, mut inland) = (Vec::<Group>::new(), Vec::new());
    let mut numbers = Vec::new();
    for cell in clues.all(State::Unknown) {
        numbers.clear();
        numbers.extend(clues.grid.around(cell).iter().filter(|&&near| clues.is(near, State::Open)));
        let Some(&first) = numbers.first() else {
            inland.push(cell);
            continue;
        };
        // A group that began before the first number's neighbours cannot be this cell's.
        let earliest = clues.grid.around(first)[0];
        let mut recent = groups.iter_mut().rev().take_while(|group| group.cells[0] >= earliest);
        match recent.find(|group| group.numbers[0] == first && group.numbers == numbers) {
            Some(group) => group.cells.push(cell),
            None => groups.push(Group { cells: vec![cell], numbers: numbers.clone() }),
        }
    }
    (groups, inland)
}

/// An order that leaves few numbers unfinished at a time. The widest stretch of the frontier goes
/// first, since the spread of totals that a stretch hands on multiplies the work of the next.
fn in_order(mut groups: Vec<Group>, clues: &Clues) -> Vec<Group> {
    let mut done = vec![0; clues.of.len()];
    let (mut unfinished, mut width, mut widest, mut start) = (0, 0, 0, 0);
    for place in 0..groups.len() {
        let mut best = (i32::MAX, place);
        for (index, group) in groups.iter().enumerate().skip(place) {
            best = best.min((awkwardness(group, &done, clues), index));
        }
        groups[place..=best.1].rotate_right(1);
        for &number in &groups[place].numbers {
            unfinished += i32::from(done[number] == 0);
            done[number] += groups[place].cells.len() as i8;
            unfinished -= i32::from(done[number] == clues.of[number].room);
        }
        width = width.max(unfinished);
        if unfinished == 0 {
            if width > widest {
                groups[..=place].rotate_left(start);
            }
            (widest, width, start) = (widest.max(width), 0, place + 1);
        }
    }
    groups
}

/// Less for a group that finishes numbers, or nearly does, and more for one that begins them.
#[inline(always)]
fn awkwardness(group: &Group, done: &[i8], clues: &Clues) -> i32 {
    const APART: i32 = 1000;
    let (mut sum, mut is_apart) = (0, true);
    for &number in &group.numbers {
        let left = i32::from(clues.of[number].room - done[number]) - group.cells.len() as i32;
        is_apart &= done[number] == 0;
        sum += if done[number] == 0 { 12 } else { -12 / (left + 1) };
    }
    if is_apart { APART } else { sum }
}
