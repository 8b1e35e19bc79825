//! What a problem of the puzzle asks for: some tiles home, in the fewest moves.

use super::puzzle::distance;
use hanpan_protocol::slide::Theme;
use hanpan_rules::slide::Board;
use hanpan_rules::{Direction, Size};

/// A way that takes more to find is too long to be a problem.
const MOST_NODES: u32 = 3_000_000;

/// A tile goes by the cell where it belongs.
pub(super) struct Errand {
    /// The tiles that are to be brought home.
    pub tiles: Vec<usize>,
    /// By tile, whether it must end at home: those, and the ones that were done before them.
    is_wanted: Vec<bool>,
}

pub(super) fn is_home(board: &Board, tile: usize) -> bool {
    usize::from(board.tiles()[tile]) == tile + 1
}

impl Errand {
    /// The board must not be solved.
    pub(super) fn new(theme: Theme, board: &Board) -> Errand {
        let size @ Size { width, height } = board.size();
        let (all, upper) = (0..size.cells() - 1, width * (height - 2));
        let first = all.clone().find(|&tile| !is_home(board, tile)).unwrap_or(0);
        let is_done = |x: &usize| is_home(board, upper + x) && is_home(board, upper + width + x);
        let column = (0..width - 1).take_while(is_done).count();
        let is_wanted = |tile: usize| match theme {
            Theme::Tile => tile <= first,
            Theme::Row | Theme::RowEnd => tile / width <= first / width,
            Theme::Column => tile < upper || tile % width <= column,
            Theme::Fringe => tile < width || tile.is_multiple_of(width),
            Theme::FinalTurn | Theme::Runs | Theme::Ahead => true,
        };
        let is_brought = |&tile: &usize| match theme {
            Theme::RowEnd => tile / width == first / width && tile % width + 2 >= width,
            Theme::Column => tile >= upper && tile % width == column,
            _ => is_wanted(tile) && !is_home(board, tile),
        };
        Errand {
            tiles: all.clone().filter(is_brought).collect(),
            is_wanted: all.map(is_wanted).collect(),
        }
    }

    pub(super) fn is_whole_board(&self) -> bool {
        self.is_wanted.iter().all(|&is_wanted| is_wanted)
    }

    pub(super) fn wants(&self, tile: usize) -> bool {
        self.is_wanted.get(tile) == Some(&true)
    }

    /// How many steps a tile on a cell is from home, if it is wanted there.
    fn steps(&self, board: &Board, cell: usize) -> usize {
        let tile = usize::from(board.tiles()[cell]).checked_sub(1).filter(|&it| self.wants(it));
        tile.map_or(0, |tile| distance(board.size(), cell, tile))
    }

    /// No way is shorter.
    pub(super) fn disorder(&self, board: &Board) -> usize {
        (0..board.tiles().len()).map(|cell| self.steps(board, cell)).sum()
    }

    /// A shortest way, unless it is too long to be found.
    pub(super) fn way(&self, board: &Board) -> Option<Vec<Direction>> {
        let mut search = Search { errand: self, board: board.clone(), way: Vec::new(), nodes: 0 };
        let disorder = self.disorder(board);
        (disorder..).find(|&moves| search.within(moves, disorder) || search.nodes >= MOST_NODES)?;
        (search.nodes < MOST_NODES).then_some(search.way)
    }

    /// The first moves of all the ways that have so many moves.
    pub(super) fn first_moves(&self, board: &Board, moves: usize) -> Vec<Direction> {
        let starts_one = |&first: &Direction| {
            let mut board = board.clone();
            board.slide(first).is_ok() && {
                let disorder = self.disorder(&board);
                Search { errand: self, board, way: vec![first], nodes: 0 }
                    .within(moves - 1, disorder)
            }
        };
        Direction::ALL.into_iter().filter(starts_one).collect()
    }
}

struct Search<'a> {
    errand: &'a Errand,
    board: Board,
    way: Vec<Direction>,
    nodes: u32,
}

impl Search<'_> {
    fn within(&mut self, moves: usize, disorder: usize) -> bool {
        self.nodes += 1;
        if disorder == 0 || disorder > moves || self.nodes >= MOST_NODES {
            return disorder == 0;
        }
        for direction in Direction::ALL {
            let is_onward = self.way.last() != Some(&direction.opposite());
            let Some(from) = self.board.feeder(direction).filter(|_| is_onward) else { continue };
            let (to, before) = (self.board.gap(), self.errand.steps(&self.board, from));
            self.board.slide(direction).expect("it has a feeder");
            self.way.push(direction);
            if self.within(moves - 1, disorder + self.errand.steps(&self.board, to) - before) {
                return true;
            }
            self.way.pop();
            self.board.slide(direction.opposite()).expect("a move can be taken back");
        }
        false
    }
}
