//! An analysis in short searches, between which the host can ask about another position.

use super::answers::{Engine, WORK_FOR_A_PROOF, board, candidate, in_play};
use super::root::{Goal, Ranking};
use super::search::Search;
use super::threats::Win;
use crate::budget::{self, Budget};
use hanpan_protocol::Failure;
use hanpan_protocol::omok::{AnalyseAnswer, Deepen};
use hanpan_rules::omok::Position;

pub(super) struct Deepening {
    /// The position, and how many of its moves are wanted.
    subject: (Position, usize),
    ranking: Ranking,
    /// What threats alone prove. A search for several moves would take long to see it.
    win: Option<Win>,
    /// Of the table, which most other searches empty.
    generation: u16,
}

impl Engine {
    pub(super) fn deepen(
        &mut self,
        ask: &Deepen,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<AnalyseAnswer, Failure> {
        let game = in_play(&ask.position)?;
        let subject = (game.position().clone(), ask.count);
        let last = self.deepening.take();
        if last.as_ref().is_none_or(|last| last.generation != self.table.generation()) {
            self.table.reset(u64::MAX);
        }
        let generation = self.table.generation();

        let goal = Goal { count: ask.count, ..Goal::of_nodes(u64::MAX) };
        let is_time_up = || budget::is_time_up(ask.limit, elapsed);
        let budget = Budget::new(budget::most_nodes(ask.limit), &is_time_up);
        let same = last.filter(|last| last.subject == subject);
        let win = match &same {
            Some(last) => last.win,
            // It is tried only once, so the clock must not cut it short.
            None => {
                let budget = Budget::new(u64::MAX, &|| false);
                Search::new(&self.weights, &mut self.table, board(&game)?, budget)
                    .forced_win(None, WORK_FOR_A_PROOF)
            }
        };
        let mut search = Search::new(&self.weights, &mut self.table, board(&game)?, budget);
        let mut ranking = same.map_or_else(|| search.first_ranking(&goal), |last| last.ranking);
        let done = search.improve(&mut ranking, &goal).is_ok();
        let mut best = search.best_of(&ranking, ask.count);
        if let Some(win) = win {
            search.admit(&mut best, win);
        }
        let (nodes, depth) = (search.budget.nodes, ranking.depth);
        self.deepening = Some(Deepening { subject, ranking, win, generation });
        Ok(AnalyseAnswer { moves: best.into_iter().map(candidate).collect(), nodes, depth, done })
    }
}
