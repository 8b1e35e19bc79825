//! The sliding puzzle's input and its solver.

use super::link;
use super::rules::{Move, Slide};
use super::settings::{HOVER, INVERT};
use crate::board::input::Input;
use crate::games::coaching::coach::Coach;
use crate::games::link_error::LinkError;
use crate::games::params::Params;
use crate::games::question::{Asking, ask};
use crate::games::traits::{Adviser, Game, Opened, Solution, Solver, Yardstick};
use crate::games::view::{Hand, Insight};
use crate::ui::settings::Settings;
use hanpan_protocol::{Limit, Record, slide as wire};
use hanpan_rules::slide::Board;

/// In cells: a drag this long towards the gap makes the move.
const DRAG_TO_MOVE: f64 = 0.25;
/// In cells: a finger that goes no further has only tapped.
const WOBBLE: f64 = 0.12;
const SOLVING_MS: u64 = 1000;

impl Game for Slide {
    fn open(params: &Params, seed: u64) -> Result<Opened<Self>, LinkError> {
        link::open(params, seed)
    }

    fn respond(&self, input: Input, _: &mut Hand, settings: &Settings, _: u64) -> Option<Move> {
        match input {
            Input::Release(stroke) => {
                let dragged =
                    self.board.run_from(stroke.from).map(|run| stroke.advance(run.direction));
                let wobbled = stroke.travel.0.abs().max(stroke.travel.1.abs()) < WOBBLE;
                // A drag that is given up, or goes another way, leaves the tiles where they were.
                let is_meant =
                    stroke.steady || wobbled || dragged.map_or(true, |d| d >= DRAG_TO_MOVE);
                is_meant.then_some(Move::Push(stroke.from))
            }
            Input::Choose(cell) => Some(Move::Push(cell)),
            Input::Hover(cell) if HOVER.is_on(settings) => {
                self.board.run_from(cell).ok().map(|_| Move::Push(cell))
            }
            Input::Arrow(arrow) => {
                Some(Move::Arrow(if INVERT.is_on(settings) { arrow.opposite() } else { arrow }))
            }
            _ => None,
        }
    }

    fn coach(&self) -> Option<&dyn Coach<Move>> {
        Some(self)
    }

    fn solver(&self) -> Option<&dyn Solver<Move>> {
        Some(self)
    }

    fn yardstick(&self) -> Option<&dyn Yardstick> {
        Some(self)
    }

    fn adviser(&self) -> Option<&dyn Adviser> {
        Some(self)
    }
}

fn solve(board: &Board) -> wire::Solve {
    wire::Solve { record: Record::new(board.to_string()), limit: Some(Limit::Ms(SOLVING_MS)) }
}

impl Solver<Move> for Slide {
    fn ask_solution(&self) -> Asking<Solution<Move>> {
        ask(solve(&self.board), |answer| Solution {
            moves: answer.moves.0.into_iter().map(Move::Arrow).collect(),
            is_shortest: answer.optimal,
        })
    }
}

/// Once it is solved, the player's moves are set beside the engine's.
impl Adviser for Slide {
    fn wants_insight(&self, _: &Settings) -> bool {
        self.board.is_solved() && self.moves > 0
    }

    fn ask_insight(&self) -> Asking<Insight> {
        ask(solve(&self.start), |answer| Insight::Solution {
            length: answer.moves.0.len(),
            is_shortest: answer.optimal,
        })
    }
}

/// A stage is a row, but for the last two rows, which are solved together.
impl Yardstick for Slide {
    fn stages_done(&self) -> Option<usize> {
        let size = self.board.size();
        let at_home = self.board.tiles().iter().zip(1..).take_while(|&(&tile, home)| tile == home);
        let rows = (at_home.count() / size.width).min(size.height - 2);
        Some(rows + usize::from(self.board.is_solved()))
    }
}
