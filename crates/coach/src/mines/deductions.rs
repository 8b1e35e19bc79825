//! The simplest deduction: from one number, the count, two numbers, or else by cases.
//!
//! It may take for granted what the player can see to be a mine: a cave's wall, and a flag that the
//! numbers prove right. A reason lists those as `given`.

use super::{View, cases};
use crate::notation::among;
use crate::reason::{Reason, Role};

/// A number that has cells to decide.
pub(super) struct Clue {
    pub cell: usize,
    /// Its mines that are not given.
    pub need: i32,
    pub room: Vec<usize>,
}

pub(super) struct Knowledge<'a> {
    pub view: &'a View,
    pub clues: Vec<Clue>,
    /// The covered cells that are not given, and the mines among them.
    pub unknown: Vec<usize>,
    pub mines_left: i32,
    given: Vec<usize>,
}

/// Whether a deduction uses the number of mines.
pub(super) fn counts(reason: &Reason) -> bool {
    reason.0.kind.starts_with("count")
}

/// The count is a clue too.
pub(super) fn clues(reason: &Reason) -> usize {
    reason.group(Role::Cells).len() + usize::from(counts(reason))
}

impl Knowledge<'_> {
    pub(super) fn new(view: &View) -> Knowledge<'_> {
        let is_given = |cell| view.is_wall(cell) || view.is_flag(cell) && view.is_mine(cell);
        let mut clues = Vec::new();
        for cell in view.those(&|cell| !view.is_covered(cell)) {
            let mut clue =
                Clue { cell, need: (view.symbols[cell] - b'0').into(), room: Vec::new() };
            for near in view.size.around(cell).filter(|&near| view.is_covered(near)) {
                if is_given(near) { clue.need -= 1 } else { clue.room.push(near) }
            }
            if !clue.room.is_empty() {
                clues.push(clue);
            }
        }
        let given = view.those(&is_given);
        let unknown = view.those(&|cell| view.is_covered(cell) && !is_given(cell));
        Knowledge { view, clues, unknown, mines_left: (view.mines - given.len()) as i32, given }
    }

    pub(super) fn wall(&self, cell: usize) -> Reason {
        let ground = self.view.ground_beside(cell);
        Reason::new("wall", ground.as_slice()).with(Role::Dangers, &[cell]).proven(true)
    }

    /// The deduction with the fewest clues that decides a cell that is wanted.
    pub(super) fn simplest(&self, is_wanted: &dyn Fn(usize) -> bool) -> Option<Reason> {
        let view = self.view;
        let wanted = among(&self.unknown, &|cell| {
            is_wanted(cell) && (view.is_safe(cell) || view.is_mine(cell))
        });
        wanted.first()?;
        let helps = |cells: &[usize]| cells.iter().any(|&cell| is_wanted(cell));
        let mut reason = self
            .satisfied(&helps)
            .or_else(|| self.needs_all(&helps))
            .or_else(|| self.count())
            .or_else(|| self.overlap(&helps))
            .unwrap_or_else(|| cases::fewest(self, &wanted));
        let numbers = reason.group(Role::Cells);
        let is_used = |mine| counts(&reason) || numbers.iter().any(|&cell| view.touch(cell, mine));
        let given = among(&self.given, &is_used);
        if reason.0.kind == "satisfied" && given.iter().any(|&mine| !view.is_flag(mine)) {
            reason.0.kind = "satisfied_by_wall";
        }
        Some(reason.with(Role::Given, &given).proven(true))
    }

    fn number(&self, clue: &Clue) -> i32 {
        (self.view.symbols[clue.cell] - b'0').into()
    }

    fn alone(&self, kind: &'static str, clue: &Clue, role: Role) -> Reason {
        Reason::new(kind, &[clue.cell]).with(role, &clue.room).values(&[self.number(clue)])
    }

    fn satisfied(&self, helps: &dyn Fn(&[usize]) -> bool) -> Option<Reason> {
        let clue = self.clues.iter().find(|clue| clue.need == 0 && helps(&clue.room))?;
        Some(self.alone("satisfied", clue, Role::Goals))
    }

    /// Flags that satisfy another number come first, since they lead to a cell to open.
    fn needs_all(&self, helps: &dyn Fn(&[usize]) -> bool) -> Option<Reason> {
        let mut full =
            self.clues.iter().filter(|it| it.need == it.room.len() as i32 && helps(&it.room));
        let first = full.clone().next()?;
        let leads_on = |clue: &&Clue| {
            self.clues.iter().any(|other| {
                let found = other.room.iter().filter(|cell| clue.room.contains(cell)).count();
                found as i32 == other.need && found < other.room.len()
            })
        };
        Some(self.alone("needs_all", full.find(leads_on).unwrap_or(first), Role::Dangers))
    }

    fn count(&self) -> Option<Reason> {
        let (kind, role) = match self.mines_left {
            0 => ("count_none", Role::Goals),
            left if left == self.unknown.len() as i32 => ("count_all", Role::Dangers),
            _ => return None,
        };
        Some(Reason::new(kind, &[]).with(role, &self.unknown).values(&[self.mines_left]))
    }

    /// If one number needs as many more mines than another as it has cells of its own, those are
    /// mines, and the other's own are safe. A 1-2-1, or a pair that shows a safe cell, comes first.
    fn overlap(&self, helps: &dyn Fn(&[usize]) -> bool) -> Option<Reason> {
        let mut found = None;
        for more in &self.clues {
            for less in
                self.clues.iter().filter(|less| less.room.iter().any(|it| more.room.contains(it)))
            {
                let mines = among(&more.room, &|cell| !less.room.contains(&cell));
                let mut safe = among(&less.room, &|cell| !more.room.contains(&cell));
                if more.need - less.need != mines.len() as i32 || !helps(&safe) && !helps(&mines) {
                    continue;
                }
                let is_opposite =
                    |third: &Clue| third.need == 1 && third.cell + less.cell == 2 * more.cell;
                let is_in_a_row = self.view.size.beside(more.cell).any(|near| near == less.cell);
                let kind = match (less.need, more.need) {
                    _ if mines.is_empty() => "overlap_safe",
                    (1, 2)
                        if is_in_a_row && helps(&mines) && self.clues.iter().any(is_opposite) =>
                    {
                        safe.clear();
                        "one_two_one"
                    }
                    _ if safe.is_empty() => "overlap_mine",
                    _ => "overlap_both",
                };
                let reason = Reason::new(kind, &[less.cell, more.cell])
                    .with(Role::Goals, &safe)
                    .with(Role::Dangers, &mines)
                    .with(Role::Shared, &among(&less.room, &|cell| more.room.contains(&cell)))
                    .values(&[self.number(less), self.number(more), less.need]);
                if helps(&safe) || kind == "one_two_one" {
                    return Some(reason);
                }
                found = found.or(Some(reason));
            }
        }
        found
    }
}
