//! Choosing among the moves of a position: ever deeper searches, then ever surer solves.

use super::board::{Board, squares};
use super::endgame::{self, Confidence};
use super::midgame::{INFINITE, Node, Search};
use super::table::{self, NO_MOVE};
use super::weights::DISC;
use crate::budget::Stopped;

/// An unsure solve costs about as much as a search that stops this far from the end.
const SOLVER_HEAD_START: u32 = 11;
/// With fewer empty squares, the exact solve is too quick to need unsure ones first.
const UNSURE_PASS_EMPTIES: u32 = 15;
const ASPIRATION: i32 = 2 * DISC;

pub(super) struct Goal {
    /// A depth that reaches the end of the game asks for a solve.
    pub depth: u32,
    /// How many of the best moves need a score of their own.
    pub count: usize,
    /// Added to each square's score until the game is solved, for variety or for character.
    pub taste: [i32; 64],
    /// Whether only the exact result is wanted, so that no time is spent on a good unsure one.
    pub exact_only: bool,
}

impl Goal {
    pub(super) const TO_THE_END: u32 = 64;
    pub(super) const ALL_MOVES: usize = 64;
    pub(super) const NO_TASTE: [i32; 64] = [0; 64];

    pub(super) fn plain(depth: u32, count: usize) -> Goal {
        Goal { depth, count, taste: Goal::NO_TASTE, exact_only: false }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub square: u32,
    /// In the evaluation's units.
    pub score: i32,
    pub exact: bool,
}

/// Every move of a position, in order as far as they have been searched.
pub(super) struct Ranking {
    choices: Vec<Choice>,
    count: usize,
    /// How many are finished.
    passes: usize,
    /// Of the last of those. A solve's is the number of empty squares.
    pub depth: u32,
}

impl Ranking {
    pub(super) fn new(board: Board, count: usize) -> Ranking {
        let choice = |square| Choice { square, score: 0, exact: false };
        Ranking {
            choices: squares(board.moves()).map(choice).collect(),
            count,
            passes: 0,
            depth: 0,
        }
    }

    /// Those that have a score of their own, the best first.
    pub(super) fn best(&self) -> &[Choice] {
        &self.choices[..self.count.min(self.choices.len())]
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Depth(u32),
    Solve(Confidence),
}

impl Goal {
    fn passes(&self, empties: u32) -> impl Iterator<Item = Pass> {
        let solves = self.depth >= empties;
        let deepest =
            if solves { empties.saturating_sub(SOLVER_HEAD_START).max(1) } else { self.depth };
        let unsure: &[Confidence] =
            match (solves && empties >= UNSURE_PASS_EMPTIES, self.exact_only) {
                (false, _) => &[],
                (true, true) => &[Confidence::Low, Confidence::Fair],
                (true, false) => &[Confidence::Low, Confidence::Fair, Confidence::High],
            };
        let solving = unsure.iter().copied().chain(solves.then_some(Confidence::Exact));
        (1..=deepest).map(Pass::Depth).chain(solving.map(Pass::Solve))
    }
}

impl Search<'_> {
    /// Ranks the moves as far as the budget allows. The mover must have one.
    pub(super) fn choose(&mut self, board: Board, goal: &Goal) -> Ranking {
        let mut ranking = Ranking::new(board, goal.count);
        let _ = self.improve(&mut ranking, board, goal);
        ranking
    }

    /// Makes the passes that a ranking still lacks.
    pub(super) fn improve(
        &mut self,
        ranking: &mut Ranking,
        board: Board,
        goal: &Goal,
    ) -> Result<(), Stopped> {
        self.table_empties = endgame::table_empties(board);
        for pass in goal.passes(board.empties()).skip(ranking.passes) {
            let mut ranked = ranking.choices.clone();
            let finished = self.rank(&Node::new(board), &mut ranked, pass, goal);
            // Part of a pass still improves on the best move, which is always searched first.
            if finished.is_ok() || goal.count == 1 {
                ranking.choices = ranked;
            }
            finished?;
            for choice in &mut ranking.choices {
                choice.exact = pass == Pass::Solve(Confidence::Exact);
            }
            ranking.passes += 1;
            ranking.depth = if let Pass::Depth(depth) = pass { depth } else { board.empties() };
        }
        Ok(())
    }

    /// Searches each move, and moves it up among the best `count` if it belongs there.
    fn rank(
        &mut self,
        node: &Node,
        choices: &mut [Choice],
        pass: Pass,
        goal: &Goal,
    ) -> Result<(), Stopped> {
        let taste = |choice: &Choice| {
            if let Pass::Depth(_) = pass { goal.taste[choice.square as usize] } else { 0 }
        };
        let appeal = |choice: &Choice| choice.score + taste(choice);
        for index in 0..choices.len() {
            let (choice, next) = (choices[index], node.after(choices[index].square));
            let to_beat =
                (index >= goal.count).then(|| appeal(&choices[goal.count - 1]) - taste(&choice));
            let score = match pass {
                Pass::Depth(depth) => {
                    self.score_to_depth(&next, depth - 1, choice.score, to_beat)?
                }
                Pass::Solve(confidence) => {
                    self.score_to_end(next.board, confidence, choice.score, to_beat)?
                }
            };
            choices[index].score = score;
            if to_beat.is_none_or(|to_beat| score > to_beat) {
                let ahead = &choices[..index.min(goal.count)];
                let place =
                    ahead.iter().take_while(|each| appeal(each) >= appeal(&choices[index])).count();
                choices[place..=index].rotate_right(1);
            } else if pass == Pass::Depth(1) {
                // Only the first pass knows every move's own score, and so can order the rest.
                let rest = &choices[goal.count..index];
                let place = goal.count + rest.iter().take_while(|each| each.score >= score).count();
                choices[place..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The score of the move that led to `next`, or a bound that shows it is no better than `to_beat`.
    fn score_to_depth(
        &mut self,
        next: &Node,
        depth: u32,
        guess: i32,
        to_beat: Option<i32>,
    ) -> Result<i32, Stopped> {
        let (mut guess, mut width) = (guess, ASPIRATION);
        if let Some(to_beat) = to_beat.map(|score| score.clamp(-INFINITE, INFINITE - 1)) {
            guess = -self.search(next, depth, -to_beat - 1, -to_beat)?;
            if guess <= to_beat {
                return Ok(guess);
            }
        }
        loop {
            let (alpha, beta) = ((guess - width).max(-INFINITE), (guess + width).min(INFINITE));
            guess = -self.search(next, depth, -beta, -alpha)?;
            if alpha < guess && guess < beta {
                return Ok(guess);
            }
            width *= 3;
        }
    }

    fn score_to_end(
        &mut self,
        next: Board,
        confidence: Confidence,
        guess: i32,
        to_beat: Option<i32>,
    ) -> Result<i32, Stopped> {
        let mut guess = guess / DISC;
        if let Some(to_beat) = to_beat.map(|score| score / DISC) {
            guess = -self.solve_null_window(next, -to_beat - 1, confidence)?;
            if guess <= to_beat {
                return Ok(guess * DISC);
            }
        }
        Ok(-self.solve(next, -guess, confidence)? * DISC)
    }

    /// The expected moves after `first`, without passes, as far as the table remembers them.
    pub(super) fn line(&self, mut board: Board, first: u32) -> Vec<usize> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(square) = next {
            line.push(square as usize);
            board = board.after(square, board.flips(square));
            if board.moves() == 0 {
                board = board.passed();
            }
            let best = self.table.find(table::key(board)).map(|known| known.best);
            next = best
                .filter(|&best| best != NO_MOVE && board.moves() >> best & 1 == 1)
                .map(u32::from);
        }
        line
    }
}
