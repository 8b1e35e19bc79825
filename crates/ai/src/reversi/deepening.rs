//! An analysis in short searches, between which the host can ask about another position.

use super::answers::{Engine, Thought, in_play};
use super::board::Board;
use super::endgame::TABLE_EMPTIES;
use super::midgame::Search;
use super::root::{Goal, Ranking};
use crate::budget::{self, Budget};
use hanpan_protocol::reversi::{AnalyseAnswer, Candidate, Deepen};
use hanpan_protocol::{Failure, Ply};
use hanpan_rules::reversi::{Setup, Square};

/// By then the table is full of what was dear to find, and would keep that from a new position.
const NODES_THAT_FILL_THE_TABLE: u64 = 30_000_000;

pub(super) struct Deepening {
    /// The position, and how many of its moves are wanted.
    subject: (Setup, usize),
    ranking: Ranking,
    /// Of the table, which any other search empties.
    generation: u8,
    /// Since the table was emptied.
    nodes: u64,
}

/// The table keeps nothing of the last few moves, so a proven line is played out from there. One
/// whose first move ends the game is proven at any depth.
fn finish(search: &mut Search, mut board: Board, candidate: &mut Candidate) {
    let play = |board: Board, square: u32| {
        let next = board.after(square, board.flips(square));
        if next.moves() == 0 { next.passed() } else { next }
    };
    for (index, ply) in candidate.line.iter().enumerate() {
        board = ply.cell().map_or(board.passed(), |square| play(board, square.index() as u32));
        candidate.exact |= index == 0 && board.moves() == 0;
    }
    let goal = Goal { exact_only: true, ..Goal::plain(Goal::TO_THE_END, 1) };
    while candidate.exact && board.moves() != 0 && board.empties() <= TABLE_EMPTIES {
        let square = search.choose(board, &goal).best()[0].square;
        candidate.line.extend(Square::new(square as usize).map(Ply::Place));
        board = play(board, square);
    }
}

impl Engine {
    pub(super) fn deepen(
        &mut self,
        ask: &Deepen,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<AnalyseAnswer, Failure> {
        let subject = (in_play(&ask.record)?, ask.count);
        let stated = Board::from(&subject.0);
        let must_pass = stated.moves() == 0;
        let (board, count) = if must_pass { (stated.passed(), 1) } else { (stated, ask.count) };

        let last = self.deepening.take();
        let is_of_use = |last: &&Deepening| {
            last.generation == self.table.generation()
                && (last.subject == subject || last.nodes < NODES_THAT_FILL_THE_TABLE)
        };
        let earlier_nodes = last.as_ref().filter(is_of_use).map(|last| last.nodes);
        if earlier_nodes.is_none() {
            self.table.reset(u64::MAX);
        }
        let same = last.filter(|last| last.subject == subject);
        let mut ranking = same.map_or_else(|| Ranking::new(board, count), |last| last.ranking);

        let goal = Goal::plain(Goal::TO_THE_END, count);
        let is_time_up = || budget::is_time_up(ask.limit, elapsed);
        let budget = Budget::new(budget::most_nodes(ask.limit), &is_time_up);
        let mut search = Search::new(&self.weights, &mut self.table, budget);
        let done = search.improve(&mut ranking, board, &goal).is_ok();
        let mut answer = Thought::of(&search, board, must_pass, &ranking).analysis();
        search.budget = Budget::new(u64::MAX, &|| false);
        for candidate in answer.moves.iter_mut() {
            finish(&mut search, stated, candidate);
        }
        let (generation, nodes) =
            (self.table.generation(), earlier_nodes.unwrap_or(0) + answer.nodes);
        self.deepening = Some(Deepening { subject, ranking, generation, nodes });
        Ok(AnalyseAnswer { done, ..answer })
    }
}
