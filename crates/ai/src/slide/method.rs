//! The way a person solves it: a line at a time, tile by tile, with the last two of a line together.
//! It never fails and takes no time, so there is always a solution to improve on.

use super::puzzle::{NOWHERE, Puzzle, distance, feeders};
use hanpan_rules::Direction;

/// On a larger board the last two tiles are fetched one by one before they are turned in together.
const MOST_CELLS_FOR_A_PAIR: usize = 20;

pub(super) fn solve(puzzle: &Puzzle) -> Vec<Direction> {
    let (mut puzzle, mut moves) = (puzzle.clone(), Vec::new());
    while puzzle.size.height > 1 {
        moves.append(&mut next_line(&mut puzzle));
        puzzle = puzzle.rest();
    }
    moves.extend((puzzle.gap() == 0).then_some(Direction::Left));
    moves
}

/// Solves the next line.
pub(super) fn next_line(puzzle: &mut Puzzle) -> Vec<Direction> {
    let (line, mut moves) = (puzzle.next_line(), Vec::new());
    let pair = line.len() - 2;
    for (index, &tile) in line.iter().enumerate() {
        if index < pair || puzzle.tiles.len() > MOST_CELLS_FOR_A_PAIR {
            let slack = if index > pair { 2 } else { 0 };
            bring(puzzle, [tile; 2], slack, &line[..index], &mut moves);
        }
    }
    bring(puzzle, [line[pair], line[pair + 1]], 0, &line[..pair], &mut moves);
    moves
}

/// Makes the fewest moves that bring two tiles, or one named twice, within `slack` of home.
pub(super) fn bring(
    puzzle: &mut Puzzle,
    tiles: [u8; 2],
    slack: usize,
    locked: &[u8],
    moves: &mut Vec<Direction>,
) {
    let (size, places, mut feeders) = (puzzle.size, puzzle.places(), feeders(puzzle.size));
    for from in feeders.as_flattened_mut().iter_mut().filter(|from| locked.contains(from)) {
        *from = NOWHERE;
    }
    let cells = places.len();
    let others = if tiles[0] == tiles[1] { 1 } else { cells };
    let mut is_seen = vec![false; cells * cells * others];
    // The gap and the tiles, then the move that led here and where in the queue it was made.
    let start = [places[cells - 1], places[usize::from(tiles[0])], places[usize::from(tiles[1])]];
    let (mut queue, mut next) = (vec![(start, Direction::Up, 0)], 0);
    loop {
        let [gap, one, other] = queue[next].0;
        let is_near = |cell: u8, tile: u8| distance(size, cell.into(), tile.into()) <= slack;
        if is_near(one, tiles[0]) && is_near(other, tiles[1]) {
            break;
        }
        for (&from, direction) in feeders[usize::from(gap)].iter().zip(Direction::ALL) {
            let moved = |cell| if cell == from { gap } else { cell };
            let state = [from, moved(one), moved(other)];
            let [gap, one, other] = state.map(usize::from);
            if from != NOWHERE
                && !std::mem::replace(
                    &mut is_seen[(other % others * cells + one) * cells + gap],
                    true,
                )
            {
                queue.push((state, direction, next));
            }
        }
        next += 1;
    }
    let start = moves.len();
    while next > 0 {
        moves.insert(start, queue[next].1);
        next = queue[next].2;
    }
    puzzle.play(&moves[start..]);
}
