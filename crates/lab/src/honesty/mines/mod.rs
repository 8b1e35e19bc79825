//! Minesweeper's claims, by counting the layouts that fit the clues which a reason names.

pub(crate) mod answers;

use super::{Checked, are_same, sample};
use crate::engine::Engine;
use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use hanpan_protocol::coach::{Advice, Hint, Mines, Reason, Verdict};
use hanpan_protocol::mines::{Action, Dealt, Kind, Position};
use hanpan_protocol::{Record, Xy, write_request};
use hanpan_rules::Size;
use hanpan_rules::mines::{Board, Cover, Field, Mode, Spec, Status};
use std::collections::HashMap;

/// From following hints on random deals, with a stray flag now and then. Half of the positions are
/// drawn from those where one number is not enough, which are few.
fn positions(rng: &mut Rng, engine: &mut dyn Engine) -> Result<Vec<Board>> {
    let boards = [
        (9, 9, 13, Mode::Classic),
        (12, 12, 28, Mode::Classic),
        (16, 16, 48, Mode::Classic),
        (10, 10, 41, Mode::Cave),
    ];
    let (width, height, mines, mode) = boards[rng.u8(..4) as usize];
    let (size, first) = (Size::new(width, height), height / 2 * width + width / 2);
    let field = Field::random(Spec::new(size, mines)?, mode, first, rng.u64(..));
    let (mut board, mut easy, mut hard) = (Board::dealt(field, mode), Vec::new(), Vec::new());
    board.open(first)?;
    for _ in 0..4 * size.cells() {
        if rng.u8(..30) == 0 {
            let _ = board.mark(rng.u32(..size.cells() as u32) as usize, false);
        }
        if board.status() != Status::Playing {
            let count = hard.len().min(8);
            return Ok(sample(hard, count, rng)
                .into_iter()
                .chain(sample(easy, count, rng))
                .collect());
        }
        let hint = engine.ask(&Hint::<Mines> { position: Mines::position(&board) })?;
        let is_easy =
            matches!(hint.reason.kind, Kind::Satisfied | Kind::SatisfiedByWall | Kind::NeedsAll);
        if is_easy { &mut easy } else { &mut hard }.push(board.clone());
        let cell = index(&board, hint.best.cell())?;
        match hint.best {
            Action::Open(_) => board.open(cell)?,
            _ => board.mark(cell, false)?,
        };
    }
    bail!(
        "the hints go round in a loop at {}",
        write_request(0, &Hint::<Mines> { position: Mines::position(&board) })
    )
}

fn index(board: &Board, xy: Xy) -> Result<usize> {
    xy.index(board.spec().size()).with_context(|| format!("{xy:?} is off the board"))
}

fn uses_the_count(kind: Kind) -> bool {
    matches!(kind, Kind::CountNone | Kind::CountAll | Kind::CountSafe | Kind::CountMine)
}

/// Some of what the player sees, as all that is known.
#[derive(Clone)]
struct Premises<'a> {
    board: &'a Board,
    numbers: Vec<usize>,
    /// Cells, each with whether it is taken to be a mine.
    settled: Vec<(usize, bool)>,
    counts: bool,
}

fn number(board: &Board, cell: usize) -> Option<i32> {
    if let Cover::Open(number) = board.covers().get(cell)? { Some((*number).into()) } else { None }
}

fn is_wall(board: &Board, cell: usize) -> bool {
    let is_by_ground = board.spec().size().beside(cell).any(|near| number(board, near).is_some());
    board.mode() == Mode::Cave && board.covers()[cell] == Cover::Covered && is_by_ground
}

fn covered(board: &Board) -> Vec<usize> {
    (0..board.covers().len()).filter(|&cell| number(board, cell).is_none()).collect()
}

impl Premises<'_> {
    fn all(board: &Board) -> Premises<'_> {
        let walls = covered(board).into_iter().filter(|&cell| is_wall(board, cell));
        let numbers = (0..board.covers().len()).filter(|&cell| number(board, cell).is_some());
        Premises {
            board,
            numbers: numbers.collect(),
            settled: walls.map(|cell| (cell, true)).collect(),
            counts: true,
        }
    }

    fn room(&self, cell: usize) -> Vec<usize> {
        self.board
            .spec()
            .size()
            .around(cell)
            .filter(|&near| number(self.board, near).is_none())
            .collect()
    }

    /// How many layouts fit, with one cell more settled. Cells are filled one at a time, and layouts
    /// that leave the numbers alike are counted together.
    fn layouts(&self, also: Option<(usize, bool)>) -> f64 {
        let rooms: Vec<Vec<usize>> = self.numbers.iter().map(|&cell| self.room(cell)).collect();
        let mut cells = if self.counts { covered(self.board) } else { rooms.concat() };
        let needs: Vec<i8> =
            self.numbers.iter().map(|&cell| number(self.board, cell).unwrap_or(-1) as i8).collect();
        let mut to_go: Vec<i8> = rooms.iter().map(|room| room.len() as i8).collect();
        let mut states = HashMap::from([((needs, 0), 1.0)]);
        let is_begun = |to_go: &[i8], index: usize| to_go[index] < rooms[index].len() as i8;
        let around = |cell: usize| {
            (0..rooms.len()).filter(|&index| rooms[index].contains(&cell)).collect::<Vec<_>>()
        };
        let touching: HashMap<usize, Vec<usize>> =
            cells.iter().map(|&cell| (cell, around(cell))).collect();
        let promise = |to_go: &[i8], cell: &usize| {
            let begun =
                touching[cell].iter().map(|&index| if is_begun(to_go, index) { 1 } else { -1 });
            if touching[cell].is_empty() { i32::MIN } else { begun.sum() }
        };
        while let Some(&cell) = cells.iter().max_by_key(|cell| promise(&to_go, cell)) {
            cells.retain(|&other| other != cell);
            touching[&cell].iter().for_each(|&index| to_go[index] -= 1);
            let mut next = HashMap::new();
            for is_mine in [false, true] {
                if self.settled.iter().chain(&also).any(|&known| known == (cell, !is_mine)) {
                    continue;
                }
                for ((needs, mines), ways) in &states {
                    let mut needs = needs.clone();
                    touching[&cell].iter().for_each(|&index| needs[index] -= i8::from(is_mine));
                    if touching[&cell]
                        .iter()
                        .all(|&index| (0..=to_go[index]).contains(&needs[index]))
                    {
                        *next
                            .entry((needs, mines + usize::from(is_mine && self.counts)))
                            .or_default() += ways;
                    }
                }
            }
            states = next;
        }
        states
            .iter()
            .filter(|((_, mines), _)| !self.counts || *mines == self.board.spec().mines())
            .map(|(_, ways)| ways)
            .sum()
    }

    fn proves(&self, cell: usize, is_mine: bool) -> bool {
        self.layouts(Some((cell, !is_mine))) == 0.0
    }

    fn percent(&self, cell: usize) -> f64 {
        100.0 * self.layouts(Some((cell, true))) / self.layouts(None)
    }

    /// Whether these numbers, or with so many more that overlap them, decide a cell that is wanted.
    fn could_decide(
        &self,
        more: usize,
        others: &[usize],
        is_wanted: &dyn Fn(usize, bool) -> bool,
    ) -> bool {
        let room: Vec<usize> = self.numbers.iter().flat_map(|&cell| self.room(cell)).collect();
        let is_open = |cell: &usize| !self.settled.contains(&(*cell, true));
        let overlaps = |other: &usize| {
            self.room(*other)
                .iter()
                .filter(|it| is_open(it))
                .any(|it| room.is_empty() || room.contains(it))
        };
        let field = self.board.field().expect("it is dealt");
        room.iter().filter(|it| is_open(it)).any(|&cell| {
            is_wanted(cell, field.is_mine(cell)) && self.proves(cell, field.is_mine(cell))
        }) || more > 0
            && others.iter().filter(|it| !self.numbers.contains(it) && overlaps(it)).any(|&other| {
                let numbers = [&self.numbers[..], &[other]].concat();
                Premises { numbers, ..self.clone() }.could_decide(more - 1, others, is_wanted)
            })
    }
}

fn reads_one_two_one(board: &Board, end: usize, middle: usize) -> bool {
    let size = board.spec().size();
    [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().any(|(dx, dy)| {
        let row = [0, 1, 2].map(|steps| size.offset(end, (dx * steps, dy * steps)));
        row[1] == Some(middle) && row.map(|cell| number(board, cell?)) == [1, 2, 1].map(Some)
    })
}

/// The covered cells beside a number, and one of the others, which are all alike.
fn distinct_cells(board: &Board) -> Vec<usize> {
    let is_by_a_number =
        |&cell: &usize| board.spec().size().around(cell).any(|it| number(board, it).is_some());
    let (mut near, far): (Vec<usize>, Vec<usize>) =
        covered(board).into_iter().partition(is_by_a_number);
    near.extend(far.first());
    near
}

/// Checks a deduction from the clues that it names alone, and gives what it decides.
fn check_deduction(board: &Board, reason: &Reason<Mines>) -> Result<Vec<(usize, bool)>> {
    let group =
        |cells: &[Xy]| -> Result<Vec<usize>> { cells.iter().map(|&xy| index(board, xy)).collect() };
    let (kind, values) = (reason.kind, &reason.values[..]);
    let (numbers, given) = (group(&reason.cells)?, group(&reason.given)?);
    let safe = group(&reason.goals)?.into_iter().map(|cell| (cell, false));
    let mines = group(&reason.dangers)?.into_iter().map(|cell| (cell, true));
    let decided: Vec<(usize, bool)> = safe.chain(mines).collect();
    if kind == Kind::Wall {
        ensure!(
            decided.iter().all(|&(cell, is_mine)| is_mine && is_wall(board, cell)),
            "it is no wall"
        );
        return Ok(decided);
    }
    let all = Premises::all(board);
    let is_seen = |&mine: &usize| is_wall(board, mine) || board.covers()[mine] == Cover::Flag;
    ensure!(given.iter().all(is_seen), "a given mine is neither flag nor wall");
    ensure!(given.iter().take(4).all(|&mine| all.proves(mine, true)), "a given mine is not proven");
    ensure!(
        given.iter().all(|&mine| board.field().is_some_and(|it| it.is_mine(mine))),
        "a given mine is none"
    );
    let counts = uses_the_count(kind) || kind == Kind::WrongFlag && !values.is_empty();
    let cited = Premises {
        board,
        numbers: numbers.clone(),
        settled: given.iter().map(|&mine| (mine, true)).collect(),
        counts,
    };
    ensure!(cited.layouts(None) > 0.0, "the clues contradict each other");
    ensure!(
        decided.iter().all(|&(cell, is_mine)| cited.proves(cell, is_mine)),
        "the clues do not decide it"
    );
    let shown: Vec<i32> = numbers.iter().filter_map(|&cell| number(board, cell)).collect();
    let need = |cell: usize| {
        number(board, cell).unwrap_or(0)
            - cited.room(cell).iter().filter(|it| given.contains(it)).count() as i32
    };
    let left = [(board.spec().mines() - given.len()) as i32];
    let unknown = |mut cells: Vec<usize>| {
        cells.retain(|cell| !given.contains(cell));
        cells
    };
    let (ticks, crosses, dots) =
        (group(&reason.goals)?, group(&reason.dangers)?, group(&reason.shared)?);
    // The ringed number is the first and the boxed one the second. The dots are what they share, the
    // crosses the rest of the second's cells, and any ticks the rest of the first's.
    let is_overlap = || {
        let &[ringed, boxed] = &numbers[..] else { return false };
        let [first, second] = [ringed, boxed].map(|cell| unknown(cited.room(cell)));
        values == [shown[0], shown[1], need(ringed)]
            && need(boxed) == need(ringed) + crosses.len() as i32
            && are_same(&second, &[&dots[..], &crosses].concat())
            && dots.iter().all(|cell| first.contains(cell))
            && !crosses.iter().any(|cell| first.contains(cell))
            && (ticks.is_empty() || are_same(&first, &[&dots[..], &ticks].concat()))
    };
    let is_alone = |marked: &[usize]| {
        values == shown && shown.len() == 1 && are_same(marked, &unknown(cited.room(numbers[0])))
    };
    let has_wall = given.iter().any(|&mine| board.covers()[mine] != Cover::Flag);
    let are_true = match kind {
        // "Every mine has been found, so the rest is safe."
        Kind::CountNone => {
            values == [0] && left == [0] && are_same(&ticks, &unknown(covered(board)))
        }
        // "As many mines as cells are still unknown: 3."
        Kind::CountAll => values == left && left == [crosses.len() as i32],
        // "3 mines are still unknown", and the sentence goes on about the one marked cell.
        Kind::CountSafe => values == left && !shown.is_empty() && ticks.len() == 1,
        Kind::CountMine => values == left && !shown.is_empty() && crosses.len() == 1,
        // "This 2 already has all its mines, so the rest around it is safe."
        Kind::Satisfied => is_alone(&ticks) && !has_wall,
        Kind::SatisfiedByWall => is_alone(&ticks) && has_wall,
        // "This 2 touches just 2 covered cells."
        Kind::NeedsAll => is_alone(&crosses) && values == [cited.room(numbers[0]).len() as i32],
        Kind::OverlapSafe => is_overlap() && crosses.is_empty() && need(numbers[0]) > 0,
        Kind::OverlapMine => is_overlap() && ticks.is_empty() && !crosses.is_empty(),
        Kind::OverlapBoth => is_overlap() && !ticks.is_empty() && !crosses.is_empty(),
        // "A 1-2-1": the board must read so.
        Kind::OneTwoOne => is_overlap() && reads_one_two_one(board, numbers[0], numbers[1]),
        // "Imagine a mine on the tick: these 3 numbers could not all be right."
        Kind::CasesSafe => values == [shown.len() as i32] && shown.len() > 1 && ticks.len() == 1,
        Kind::CasesMine => values == [shown.len() as i32] && shown.len() > 1 && crosses.len() == 1,
        // "The flag under the tick is wrong." Nothing else that is marked would be explained.
        Kind::WrongFlag => {
            matches!(ticks[..], [cell] if board.covers()[cell] == Cover::Flag)
                && crosses.is_empty()
                && dots.is_empty()
                && if counts { values == left } else { !shown.is_empty() }
        }
        Kind::First
        | Kind::Wall
        | Kind::Pattern
        | Kind::ChainTooMany
        | Kind::ChainTooFew
        | Kind::Guess
        | Kind::RoughGuess
        | Kind::NeedlessGuess
        | Kind::Risky
        | Kind::Unproven
        | Kind::WasRight => bail!("it is not a kind that can be given here"),
    };
    ensure!(are_true, "the sentence is false");
    Ok(decided)
}

/// Checks that no deduction of up to three numbers has fewer clues.
fn check_simplest(board: &Board, reason: &Reason<Mines>) -> Result<()> {
    let (all, is_flag) = (Premises::all(board), |cell: usize| board.covers()[cell] == Cover::Flag);
    let clues = reason.cells.len() + usize::from(uses_the_count(reason.kind));
    if clues < 2 {
        return Ok(());
    }
    let flags = covered(board).into_iter().filter(|&cell| is_flag(cell) && all.proves(cell, true));
    let settled = flags.map(|cell| (cell, true)).chain(all.settled.clone()).collect();
    let is_wanted = |cell, is_mine: bool| {
        if reason.kind == Kind::WrongFlag { is_flag(cell) && !is_mine } else { !is_flag(cell) }
    };
    let none = Premises { board, numbers: Vec::new(), settled, counts: false };
    ensure!(
        !none.could_decide((clues - 1).min(3), &all.numbers, &is_wanted),
        "fewer numbers would do"
    );
    Ok(())
}

fn check_risk(all: &Premises, cell: usize, reason: &Reason<Mines>) -> Result<()> {
    let (stated, actual) = (reason.values[0] as f64, all.percent(cell));
    ensure!(!all.proves(cell, true) && !all.proves(cell, false), "it is certain");
    let has_safe = || distinct_cells(all.board).into_iter().any(|it| all.proves(it, false));
    match reason.kind {
        Kind::Guess => ensure!(!has_safe(), "a cell is safe"),
        Kind::NeedlessGuess => ensure!(has_safe(), "no other cell is safe"),
        Kind::Risky => ensure!(
            distinct_cells(all.board).into_iter().any(|it| all.percent(it) < actual),
            "no guess is safer"
        ),
        _ => {}
    }
    ensure!(
        !reason.proven && (stated - actual.clamp(1.0, 99.0)).abs() < 0.501,
        "the risk is {actual}"
    );
    Ok(())
}

impl Checked for Mines {
    type Case = Board;

    fn cases(rng: &mut Rng, engine: &mut dyn Engine) -> Result<Vec<Board>> {
        positions(rng, engine)
    }

    fn position(board: &Board) -> Self::Position {
        let symbol = |cover: &Cover| match cover {
            Cover::Open(number) => char::from(b'0' + number),
            Cover::Flag => 'F',
            _ => 'H',
        };
        let rows = board
            .covers()
            .chunks(board.spec().size().width)
            .map(|row| row.iter().map(symbol).collect());
        let text = format!(
            "{}x{}/{}",
            board.spec().size(),
            board.spec().mines(),
            rows.collect::<Vec<String>>().join("/")
        );
        Position { record: Record::new(text), mode: board.mode(), deal: Dealt::Done }
    }

    fn any_move(board: &Board, rng: &mut Rng) -> Option<Self::Played> {
        let size = board.spec().size();
        let is_by_a_number =
            |cell: &usize| size.around(*cell).any(|near| number(board, near).is_some());
        let cell = rng
            .choice(covered(board).into_iter().filter(is_by_a_number).collect::<Vec<_>>())
            .unwrap_or(0);
        let action = if board.covers()[cell] == Cover::Flag {
            Action::Unflag
        } else {
            [Action::Open, Action::Flag][rng.u8(..2) as usize]
        };
        Some(action(Xy::of(size, cell)))
    }

    fn check_advice(board: &Board, advice: &Advice<Self>, _: &mut dyn Engine) -> Result<()> {
        let (reason, action, cell) =
            (&advice.reason, advice.best, index(board, advice.best.cell())?);
        ensure!(
            matches!(action, Action::Unflag(_)) == (board.covers()[cell] == Cover::Flag)
                && number(board, cell).is_none(),
            "the move is refused"
        );
        if matches!(reason.kind, Kind::Guess | Kind::Unproven) {
            return check_risk(&Premises::all(board), cell, reason);
        }
        ensure!(
            check_deduction(board, reason)?.contains(&(cell, matches!(action, Action::Flag(_)))),
            "the move does not follow"
        );
        Ok(())
    }

    fn check_hint(board: &Board, advice: &Advice<Self>) -> Result<()> {
        check_simplest(board, &advice.reason)
    }

    fn check_verdict(
        board: &Board,
        played: &Self::Played,
        verdict: &Verdict<Self>,
        _: &mut dyn Engine,
    ) -> Result<()> {
        let (action, cell, all) = (*played, index(board, played.cell())?, Premises::all(board));
        let Some(fault) = &verdict.fault else { return Ok(()) };
        ensure!(!all.proves(cell, matches!(action, Action::Flag(_))), "the move is right");
        if fault.kind == Kind::WasRight {
            ensure!(
                matches!(action, Action::Unflag(_)) && all.proves(cell, true),
                "the flag was not right"
            );
            return Ok(());
        }
        if matches!(fault.kind, Kind::NeedlessGuess | Kind::Risky | Kind::Unproven) {
            return check_risk(&all, cell, fault);
        }
        ensure!(
            check_deduction(board, fault)?.contains(&(cell, !matches!(action, Action::Flag(_)))),
            "the fault does not follow"
        );
        Ok(())
    }
}
