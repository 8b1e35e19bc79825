//! The ideas of the course, where the coach's simplest deduction would show only a part of one.

use hanpan_protocol::Xy;
use hanpan_protocol::coach::{Mines, Reason};
use hanpan_protocol::mines::{Kind, Theme};
use hanpan_rules::mines::{Board, Cover};

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn places(board: &Board, cells: impl IntoIterator<Item = usize>) -> Vec<Xy> {
    cells.into_iter().map(|cell| Xy::of(board.spec().size(), cell)).collect()
}

/// The theme's row of numbers, with covers all along one side of it and on no other.
pub(super) fn pattern(board: &Board, theme: Theme) -> Option<Reason<Mines>> {
    let (numbers, mined): (&[u8], u8) = match theme {
        Theme::OneTwoOne => (&[1, 2, 1], 1),
        Theme::OneTwoTwoOne => (&[1, 2, 2, 1], 2),
        _ => return None,
    };
    let (size, covers) = (board.spec().size(), board.covers());
    let is_covered = |&cell: &usize| covers[cell] == Cover::Covered;
    let pattern_at = |first: usize, (dx, dy): (isize, isize)| {
        let length = numbers.len() as isize;
        let along = |step: isize, aside: isize| {
            size.offset(first, (dx * step - dy * aside, dy * step + dx * aside))
        };
        let row: Vec<usize> = (0..length).map(|step| along(step, 0)).collect::<Option<_>>()?;
        let front: Vec<usize> =
            (0..length).map(|step| along(step, 1).filter(is_covered)).collect::<Option<_>>()?;
        let ends = [-1, length].into_iter().filter_map(|step| along(step, 1));
        let ends: Vec<usize> = ends.filter(is_covered).collect();
        let is_accounted_for = |cell| {
            matches!(covers[cell], Cover::Open(_)) || front.contains(&cell) || ends.contains(&cell)
        };
        let fits = |(&cell, &number): (&usize, &u8)| {
            covers[cell] == Cover::Open(number) && size.around(cell).all(is_accounted_for)
        };
        row.iter().zip(numbers).all(fits).then(|| {
            let facing = |is_mine| {
                let pairs = front.iter().zip(numbers);
                pairs
                    .filter(move |&(_, &number)| (number == mined) == is_mine)
                    .map(|(&cell, _)| cell)
            };
            Reason {
                proven: true,
                goals: places(board, facing(false).chain(ends.iter().copied())),
                dangers: places(board, facing(true)),
                ..Reason::new(Kind::Pattern, places(board, row.iter().copied()))
            }
        })
    };
    (0..size.cells()).find_map(|first| STEPS.into_iter().find_map(|step| pattern_at(first, step)))
}

/// An open cell, once some mines have been supposed.
struct Number {
    cell: usize,
    shown: u8,
    /// How many more mines it must have around it.
    need: i32,
    /// Its neighbours that are undecided.
    room: Vec<usize>,
}

/// Follows a mine on a safe cell through the numbers of a proof by cases, one at a time, to one that
/// cannot add up. `None` if that takes more than single numbers.
pub(super) fn chain(board: &Board, by_cases: &Reason<Mines>) -> Option<Reason<Mines>> {
    let (size, covers) = (board.spec().size(), board.covers());
    let supposed =
        by_cases.goals.first().filter(|_| by_cases.kind == Kind::CasesSafe)?.index(size)?;
    let (mut mines, mut safe, mut followed) = (vec![supposed], Vec::new(), Vec::new());
    loop {
        let mut numbers = by_cases.cells.iter().filter_map(|number| {
            let cell = number.index(size)?;
            let Cover::Open(shown) = covers[cell] else { return None };
            let is_mine = |near: &usize| covers[*near] == Cover::Flag || mines.contains(near);
            let is_undecided = |near: &usize| {
                covers[*near] == Cover::Covered && !is_mine(near) && !safe.contains(near)
            };
            let need = i32::from(shown) - size.around(cell).filter(is_mine).count() as i32;
            Some(Number {
                cell,
                shown,
                need,
                room: size.around(cell).filter(is_undecided).collect(),
            })
        });
        let broken = numbers
            .clone()
            .find(|Number { need, room, .. }| !(0..=room.len() as i32).contains(need));
        if let Some(Number { cell, shown, need, .. }) = broken {
            return Some(Reason {
                kind: if need < 0 { Kind::ChainTooMany } else { Kind::ChainTooFew },
                cells: places(board, followed.into_iter().chain([cell])),
                shared: places(board, mines.into_iter().skip(1)),
                values: vec![shown.into()],
                ..by_cases.clone()
            });
        }
        let Number { cell, need, room, .. } = numbers.find(|Number { need, room, .. }| {
            !room.is_empty() && [0, room.len() as i32].contains(need)
        })?;
        if need == 0 { &mut safe } else { &mut mines }.extend(room);
        followed.push(cell);
    }
}
