//! Choosing among the moves of the position that was asked about.

use super::board::Board;
use super::cells::{CENTRE, Cell, Cells, NO_CELL};
use super::evaluator::Evaluator;
use super::move_list::EVERY_MOVE;
use super::network::Weights;
use super::search::{LEAST_WIN, PLY, Search, WIN};
use super::table::Table;
use super::tactics::Standing;
use super::taste::{BIT, Taste};
use super::threats::{Means, Win};

use crate::budget::{Budget, Stopped};

const LONGEST_LINE: usize = 12;
const DEEPEST: u32 = 225;
const THREAT_SEARCHES: [ThreatSearch; 2] = [
    ThreatSearch { means: Means::Fours, most_threats: 30, work_divisor: 40 },
    ThreatSearch { means: Means::Threes, most_threats: 12, work_divisor: 10 },
];
/// How far from the last score the next is first looked for, beyond so much depth.
const ASPIRATION: i32 = 25;
const ASPIRATION_DEPTH: i32 = 3 * PLY;
/// A whim leaves alone any score that is this near a win or a loss.
const WHIM_CLEARANCE: i32 = 1000;
/// Of a move that is listed only to make up the count.
const UNSEARCHED_SCORE: i32 = -LEAST_WIN + 2000;
/// So many more look for a shorter win or a longer defence.
const ITERATIONS_AFTER_DECIDED: u32 = 6;
/// A move that is forced is searched only for its score.
const ONLY_MOVE_DEPTH: u32 = 4;
// The root is more thorough than the rest of the search.
const COST_OF_A_BIT: i32 = 19;
const OVERDRAFT: i32 = 42;
const FEWEST_TRIED: usize = 5;

struct ThreatSearch {
    means: Means,
    most_threats: i32,
    /// It may have one part in so many of the work.
    work_divisor: u64,
}

/// What to look for.
pub struct Goal {
    /// The last iteration, in ordinary moves.
    pub depth: u32,
    /// The most nodes to spend.
    pub nodes: u64,
    /// The nodes that it is likely to get, which sizes the table and the search for threats.
    pub expected_nodes: u64,
    /// How many moves to score.
    pub count: usize,
    /// How far its liking for a move wanders, so that games vary. It never hides a win or a loss.
    pub whim: i32,
    /// For the whim.
    pub seed: u64,
    /// Whether what the last search left in the table may be used, so that the answer depends on it.
    pub remembers: bool,
}

impl Goal {
    /// The best move that so many nodes find.
    pub fn of_nodes(nodes: u64) -> Goal {
        Goal {
            depth: DEEPEST,
            nodes,
            expected_nodes: nodes,
            count: 1,
            whim: 0,
            seed: 0,
            remembers: false,
        }
    }
}

/// A move and what came of it.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The move.
    pub cell: Cell,
    /// For the mover.
    pub score: i32,
    /// The expected play, from the move on.
    pub line: Vec<Cell>,
    surprise: i32,
    liking: i32,
}

impl Choice {
    fn rank(&self) -> i32 {
        liked(self.score, self.liking)
    }
}

fn liked(score: i32, liking: i32) -> i32 {
    if score.abs() < LEAST_WIN - WHIM_CLEARANCE { score + liking } else { score }
}

/// Best first. Equals keep their order.
fn put_in_order(choices: &mut [Choice]) {
    choices.sort_by_key(|choice| std::cmp::Reverse(choice.rank()));
}

/// Every move worth a thought, in order as far as they have been searched.
pub(super) struct Ranking {
    choices: Vec<Choice>,
    /// The last iteration that is finished.
    pub depth: u32,
    /// How many places of the next one are settled.
    place: usize,
    /// How many iterations have ended with every wanted move won or lost.
    decided: u32,
}

/// What a search came to.
pub struct Searched {
    /// The best first.
    pub choices: Vec<Choice>,
    /// How many it spent.
    pub nodes: u64,
    /// The last iteration that it finished.
    pub depth: u32,
}

/// The mover must have a legal move.
pub fn choose(
    weights: &Weights,
    table: &mut Table,
    board: Board,
    goal: &Goal,
    is_time_up: &dyn Fn() -> bool,
) -> Searched {
    if goal.remembers {
        table.carry_over(goal.expected_nodes);
    } else {
        table.reset(goal.expected_nodes);
    }
    let mut search = Search::new(weights, table, board, Budget::new(goal.nodes, is_time_up));
    let mut ranking = search.first_ranking(goal);
    let is_decided = goal.count == 1
        && (ranking.choices[0].score.abs() > LEAST_WIN
            || search.find_forced_win(&mut ranking.choices, goal));
    if !is_decided {
        // A search that is stopped leaves the best that it had finished with.
        let _ = search.improve(&mut ranking, goal);
    }
    let choices = search.best_of(&ranking, goal.count);
    Searched { choices, nodes: search.budget.nodes, depth: ranking.depth }
}

/// A win that threats alone prove, with the share of so much work that they get in `choose`.
pub fn prove(
    weights: &Weights,
    table: &mut Table,
    board: Board,
    first: Option<Cell>,
    work: u64,
) -> Option<Win> {
    table.reset(work / 8);
    Search::new(weights, table, board, Budget::new(u64::MAX, &|| false)).forced_win(first, work)
}

impl<'a> Search<'a> {
    pub(super) fn new(
        weights: &'a Weights,
        table: &'a mut Table,
        board: Board,
        budget: Budget<'a>,
    ) -> Self {
        let evaluator = Evaluator::new(weights.under(board.rule), &board);
        Search { board, evaluator, table, budget, lists: Default::default() }
    }

    fn legal(&mut self, cells: Cells) -> Cells {
        cells.filter(|&cell| !self.board.is_foul(cell, self.board.mover)).collect()
    }

    /// At least one move, in the learned order.
    fn root_moves(&mut self, goal: &Goal) -> Vec<Choice> {
        let (near, other) = (self.board.candidates(), self.board.mover ^ 1);
        let (first, score) = match self.board.standing() {
            Standing::Wins(cell, plies) => (Cells::from_iter([cell]), Some(WIN - plies)),
            Standing::MustBlock(cell) => (Cells::from_iter([cell]), None),
            Standing::Loses(_) => (self.board.threats.fives(other), Some(2 - WIN)),
            Standing::Open if near.is_empty() => {
                (Cells::from_iter([CENTRE]) & self.board.empty, None)
            }
            Standing::Open => (self.board.sensible_moves(), None),
        };
        let impression = self.evaluator.look(&self.board);
        let mut rng = fastrand::Rng::with_seed(goal.seed ^ self.board.key);
        let (mut choices, mut listed) = (Vec::new(), Cells::NONE);
        // Even a lost game is played on where the threat is.
        for cells in [first, self.board.threats.open_fours(other), near, self.board.empty] {
            if choices.len() >= goal.count {
                break;
            }
            let cells = self.legal(cells - listed);
            let taste = Taste::new(&self.evaluator, &self.board, &impression);
            let mut list = self.lists.open(&self.board, &taste, cells, EVERY_MOVE);
            while let Some((cell, surprise)) = self.lists.take(&mut list) {
                let score = match score {
                    _ if !first.has(cell) => UNSEARCHED_SCORE,
                    score => score.unwrap_or(impression.score),
                };
                let liking = rng.i32(-goal.whim..=goal.whim);
                choices.push(Choice { cell, score, line: Vec::new(), surprise, liking });
            }
            listed = listed | cells;
        }
        choices
    }

    pub(super) fn first_ranking(&mut self, goal: &Goal) -> Ranking {
        Ranking { choices: self.root_moves(goal), depth: 0, place: 0, decided: 0 }
    }

    /// Makes the iterations that a ranking still lacks.
    pub(super) fn improve(&mut self, ranking: &mut Ranking, goal: &Goal) -> Result<(), Stopped> {
        let Ranking { choices, depth, place, decided } = ranking;
        let count = goal.count.min(choices.len());
        while *depth < goal.depth
            && *decided <= ITERATIONS_AFTER_DECIDED
            && (choices.len() > 1 || *depth < ONLY_MOVE_DEPTH)
        {
            while *place < count {
                self.find_best(&mut choices[*place..], (*depth as i32 + 1) * PLY)?;
                put_in_order(&mut choices[..=*place]);
                *place += 1;
            }
            (*depth, *place) = (*depth + 1, 0);
            *decided +=
                u32::from(choices[..count].iter().all(|choice| choice.score.abs() > LEAST_WIN));
        }
        Ok(())
    }

    /// The best first, each with its line.
    pub(super) fn best_of(&mut self, ranking: &Ranking, count: usize) -> Vec<Choice> {
        let mut best: Vec<Choice> = ranking.choices.iter().take(count).cloned().collect();
        put_in_order(&mut best);
        for choice in &mut best {
            choice.line = self.line(choice.cell);
        }
        best
    }

    /// Puts a win by threats first, unless the search has found one as short.
    pub(super) fn admit(&mut self, best: &mut Vec<Choice>, Win { first: cell, plies }: Win) {
        if best[0].score < WIN - plies {
            let place = best.iter().position(|choice| choice.cell == cell);
            best.remove(place.unwrap_or(best.len() - 1));
            let line = self.line(cell);
            best.insert(0, Choice { cell, score: WIN - plies, line, surprise: 0, liking: 0 });
        }
    }

    /// Spends a share of the work on threats alone. Given `first`, it tries that move alone.
    pub(super) fn forced_win(&mut self, first: Option<Cell>, work: u64) -> Option<Win> {
        let mut best: Option<Win> = None;
        for ThreatSearch { means, most_threats, work_divisor } in THREAT_SEARCHES {
            let whole = self.budget.limit_to(self.budget.nodes + work / work_divisor);
            // Only a shorter win is worth looking for.
            let most_threats =
                best.map_or(most_threats, |win| most_threats.min((win.plies - 5) / 2));
            for threats in 1..=most_threats {
                let win = match first {
                    Some(first) => self.attack_with(first, means, threats),
                    None => self.attack(means, threats),
                };
                match win {
                    Ok(None) => continue,
                    Ok(win) => best = best.into_iter().chain(win).min_by_key(|win| win.plies),
                    Err(Stopped) => self.lists = Default::default(),
                }
                break;
            }
            self.budget.limit_to(whole);
        }
        best
    }

    /// Puts a win first, if there is one.
    fn find_forced_win(&mut self, choices: &mut [Choice], goal: &Goal) -> bool {
        let Some(Win { first, plies }) = self.forced_win(None, goal.expected_nodes) else {
            return false;
        };
        let Some(place) = choices.iter().position(|choice| choice.cell == first) else {
            return false;
        };
        choices[..=place].rotate_right(1);
        choices[0].score = WIN - plies;
        true
    }

    /// Moves the best of the choices to the front, with its score.
    fn find_best(&mut self, choices: &mut [Choice], depth: i32) -> Result<(), Stopped> {
        let guess = choices[0].rank();
        let mut reach =
            if depth > ASPIRATION_DEPTH && guess.abs() < LEAST_WIN { ASPIRATION } else { 2 * WIN };
        let (mut alpha, mut beta) = ((guess - reach).max(-WIN), (guess + reach).min(WIN));
        loop {
            let best = self.try_choices(choices, alpha, beta, depth)?;
            reach = if best.abs() > LEAST_WIN { 2 * WIN } else { 2 * reach };
            if best <= alpha && alpha > -WIN {
                alpha = (best - reach).max(-WIN);
            } else if best >= beta && beta < WIN {
                beta = (best + reach).min(WIN);
            } else {
                return Ok(());
            }
        }
    }

    fn try_choices(
        &mut self,
        choices: &mut [Choice],
        mut alpha: i32,
        beta: i32,
        depth: i32,
    ) -> Result<i32, Stopped> {
        let mut best = -WIN;
        for place in 0..choices.len() {
            let Choice { cell, surprise, liking, .. } = choices[place];
            let cost = PLY.max(surprise * COST_OF_A_BIT / BIT);
            if best > -LEAST_WIN && place >= FEWEST_TRIED && cost > depth + OVERDRAFT {
                continue;
            }
            let (low, high) = (liked(alpha, -liking), liked(beta, -liking));
            let score = self.after(cell, |next| {
                next.principal_variation_search(low, high, [depth - cost, depth - PLY], place == 0)
            })?;
            let rank = liked(score, liking);
            // A first move that is found to lose must give way, even if the search stops here.
            if rank > alpha || place == 0 && score < -LEAST_WIN || best < -LEAST_WIN && rank > best
            {
                choices[place].score = score;
                choices[..=place].rotate_right(1);
            }
            best = best.max(rank);
            alpha = alpha.max(rank);
            if rank >= beta {
                break;
            }
        }
        Ok(best)
    }

    fn line(&mut self, first: Cell) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut next = first;
        while line.len() < LONGEST_LINE
            && self.board.empty.has(next)
            && !self.board.is_foul(next, self.board.mover)
        {
            line.push(next);
            let is_five = self.board.threats.fives(self.board.mover).has(next);
            self.board.play(next);
            next = match self.board.standing() {
                _ if is_five => NO_CELL,
                Standing::Wins(cell, _) | Standing::Loses(cell) | Standing::MustBlock(cell) => cell,
                Standing::Open => {
                    self.table.find(self.board.key).map_or(NO_CELL, |known| known.best)
                }
            };
        }
        for _ in line.iter() {
            self.board.undo();
        }
        line
    }
}
