//! Says whether the moves of a minesweeper problem are right: only what is proven may be dug or flagged.

use super::clues::State;
use super::weighed::{Weighed, in_play};
use super::{ideas, odds};
use crate::problems::illegal_moves;
use hanpan_coach::mines as coach;
use hanpan_protocol::coach::{Advice, Mines, Reason, Verdict};
use hanpan_protocol::mines::{Action, Dealt, Kind, Start, Theme};
use hanpan_protocol::problem::{Attempt, AttemptAnswer, ProblemId, Start as _};
use hanpan_protocol::{Failure, Xy};
use hanpan_rules::mines::{Board, Cover, Field, Status};

/// A guess is as good as the safest if its risk is higher by no more.
const AS_SAFE: f64 = 0.03;

type Answer = AttemptAnswer<Mines>;

/// A board, with what a player can know of it.
pub(super) struct Seen {
    pub board: Board,
    weighed: Weighed,
    /// By cell, its chance of a mine.
    pub odds: Vec<f64>,
}

impl Seen {
    pub(super) fn new(board: &Board) -> Result<Seen, Failure> {
        let weighed = in_play(&Start(board.clone()).position())?;
        Ok(Seen { board: board.clone(), odds: weighed.view().odds, weighed })
    }

    /// The covered cells that have no flag, and whose risk passes a test.
    pub(super) fn covered(&self, has_risk: impl Fn(f64) -> bool) -> Vec<usize> {
        let cells = 0..self.odds.len();
        cells
            .filter(|&it| self.board.covers()[it] == Cover::Covered && has_risk(self.odds[it]))
            .collect()
    }

    /// The cells that are proven safe, or if there are none, the best guesses.
    pub(super) fn to_dig(&self) -> Vec<usize> {
        let risks = self.covered(|_| true).into_iter().map(|cell| self.odds[cell]);
        let least = risks.fold(1.0, f64::min);
        self.covered(|risk| if least == 0.0 { risk == 0.0 } else { risk <= least + AS_SAFE })
    }

    pub(super) fn right_moves(&self, theme: Theme) -> Vec<Action> {
        let is_allowed = |&cell: &usize| theme == Theme::Guess || self.odds[cell] == 0.0;
        let digs =
            self.to_dig().into_iter().filter(is_allowed).map(|cell| Action::Open(self.xy(cell)));
        let flags = self.covered(|risk| risk == 1.0).into_iter();
        digs.chain(flags.map(|cell| Action::Flag(self.xy(cell)))).collect()
    }

    pub(super) fn xy(&self, cell: usize) -> Xy {
        Xy::of(self.board.spec().size(), cell)
    }

    /// With flags on all that is in doubt there is none, and the coach then picks its own.
    fn best_guess(&self) -> usize {
        self.to_dig().first().copied().unwrap_or_default()
    }

    pub(super) fn hint(&self) -> Advice<Mines> {
        coach::hint(&self.weighed.view(), Dealt::Done, &|| self.best_guess())
    }

    fn judge(&self, action: Action) -> Result<Verdict<Mines>, Failure> {
        coach::judge(&self.weighed.view(), action, &|| self.best_guess()).ok_or_else(illegal_moves)
    }

    /// The plainest way to one of these moves.
    fn advice_among(&self, actions: impl Iterator<Item = Action>) -> Option<Advice<Mines>> {
        let advice = actions.filter_map(|action| self.judge(action).ok()).map(|it| it.advice());
        advice.min_by_key(|advice| advice.reason.cells.len())
    }

    /// A board that looks the same, and has a mine on a cell that may have one.
    fn with_mine_on(&self, cell: usize) -> Option<Start> {
        let mut clues = self.weighed.clues.clone();
        let cells = clues.grid.cells();
        clues.settle(cells[cell], true);
        for &next in &cells {
            if clues.is(next, State::Unknown) {
                let is_mine = odds::exact(&mut clues).ok()?.of[next] > 0.5;
                clues.settle(next, is_mine);
            }
        }
        let (size, covers) = (self.board.spec().size(), self.board.covers());
        let field = Field::new(size, &|it| clues.is(cells[it], State::Mine));
        Start::showing(field.ok()?, self.board.mode(), covers)
    }
}

fn play(board: &mut Board, action: Action) -> Result<(), Failure> {
    let cell = action.cell().index(board.spec().size()).ok_or_else(illegal_moves)?;
    let played = match action {
        Action::Open(_) => board.open(cell),
        Action::Chord(_) => board.chord(cell),
        Action::Flag(_) | Action::Unflag(_) => board.mark(cell, false),
    };
    played.map(drop).map_err(|_| illegal_moves())
}

pub(super) fn attempt(ask: &Attempt<Mines>) -> Result<Answer, Failure> {
    let (start, theme) = (Seen::new(&ask.problem.start.0)?, ask.problem.theme);
    let Some((&last, earlier)) = ask.moves.split_last() else {
        return Ok(open(&start, &start, theme));
    };
    let mut board = start.board.clone();
    earlier.iter().try_for_each(|&action| play(&mut board, action))?;
    let before = Seen::new(&board)?;
    let verdict = before.judge(last)?;
    play(&mut board, last)?;
    let is_right = match last {
        Action::Chord(_) => verdict.grade.is_good(),
        _ => before.right_moves(theme).contains(&last),
    };
    if !is_right {
        let is_lucky = matches!(last, Action::Open(_)) && board.status() != Status::Lost;
        let dug = last.cell().index(board.spec().size()).filter(|_| is_lucky);
        let unlucky = dug.and_then(|cell| before.with_mine_on(cell));
        let unlucky = unlucky.map(|start| ProblemId { start, ..ask.problem });
        return Ok(Answer::Wrong { replies: Vec::new(), fault: verdict.fault, unlucky });
    }
    let is_open = |&cell: &usize| matches!(board.covers()[cell], Cover::Open(_));
    let is_done = match theme {
        Theme::Flags => matches!(last, Action::Flag(_)),
        Theme::Chord => start.to_dig().iter().all(is_open),
        _ => !matches!(last, Action::Flag(_)),
    };
    if !is_done && board.status() == Status::Playing {
        return Ok(open(&start, &Seen::new(&board)?, theme));
    }
    let first = if theme == Theme::Flags { verdict } else { start.judge(ask.moves[0])? };
    Ok(Answer::Solved { replies: Vec::new(), reason: as_taught(&start, first, theme) })
}

/// A right move's reason in the terms of the theme, where those explain it.
fn as_taught(start: &Seen, verdict: Verdict<Mines>, theme: Theme) -> Reason<Mines> {
    let (Verdict { played, reason: own, .. }, board) = (verdict, &start.board);
    let decides_it =
        |it: &Reason<Mines>| it.goals.contains(&played) || it.dangers.contains(&played);
    // The dig that a 1-2's mine allows needs three numbers, but was found by two.
    let pair = || {
        let is_direct = matches!(theme, Theme::OneTwo | Theme::Reduce) && own.shared.is_empty();
        is_direct.then(|| start.hint().reason).filter(|pair| pair.shared.contains(&played))
    };
    let taught = ideas::pattern(board, theme).filter(decides_it).or_else(pair);
    taught.or_else(|| ideas::chain(board, &own)).unwrap_or(own)
}

fn open(start: &Seen, now: &Seen, theme: Theme) -> Answer {
    let on_theme = match theme {
        Theme::Flags => now.advice_among(
            now.right_moves(theme).into_iter().filter(|it| matches!(it, Action::Flag(_))),
        ),
        Theme::Chord => {
            let digs = start.to_dig().into_iter().map(|cell| Action::Open(now.xy(cell)));
            now.advice_among(digs).map(as_a_chord)
        }
        _ => ideas::pattern(&start.board, theme).map(by_a_pattern),
    };
    let mut advice = on_theme.unwrap_or_else(|| now.hint());
    advice.reason = ideas::chain(&now.board, &advice.reason).unwrap_or(advice.reason);
    Answer::Open { replies: Vec::new(), advice }
}

fn by_a_pattern(reason: Reason<Mines>) -> Advice<Mines> {
    let (cell, area) = (reason.goals[0], reason.cells.first().zip(reason.cells.last()));
    let area = area.map(|(&first, &last)| [first, last]);
    Advice { best: Action::Open(cell), cell: Some(cell), area, reason }
}

fn as_a_chord(mut advice: Advice<Mines>) -> Advice<Mines> {
    if let (Kind::Satisfied, &[number]) = (advice.reason.kind, &advice.reason.cells[..]) {
        (advice.best, advice.cell) = (Action::Chord(number), Some(number));
        advice.reason.line = vec![advice.best];
    }
    advice
}
