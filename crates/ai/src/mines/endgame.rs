//! With few layouts left, the guess that wins the most of them, by trying every way to play on.

use super::clues::{Clues, State};
use super::count::Count;
use super::grid::Cell;
use crate::budget::Stopped;

const MOST_LAYOUTS: f64 = 2000.0;
/// In cells of layouts looked at: a few hundredths of a second.
const MOST_WORK: usize = 20_000_000;
const REMEMBERED: usize = 1 << 15;
/// Follows the numbers that a cell can show.
const MINE: usize = 9;

struct Endgame {
    cells: Vec<Cell>,
    /// For each layout, what each of the cells shows.
    shown: Vec<u8>,
    /// The wins in a set of layouts, under its hash.
    known: Vec<(u64, usize)>,
    work: usize,
}

struct Best {
    wins: usize,
    /// Among the cells, of the one to open.
    place: Option<usize>,
}

/// `None` if there are too many layouts, or if no cell can tell any from another.
pub(super) fn best(clues: &Clues, layouts: Count) -> Option<Cell> {
    if layouts.over(Count::ONE) > MOST_LAYOUTS {
        return None;
    }
    let (cells, known) = (clues.all(State::Unknown), vec![(0, 0); REMEMBERED]);
    let mut endgame = Endgame { cells, shown: Vec::new(), known, work: 0 };
    endgame.list_layouts(clues.clone()).ok()?;
    let all: Vec<usize> = (0..endgame.shown.len() / endgame.cells.len()).collect();
    endgame.choose(&all).ok()?.place.map(|place| endgame.cells[place])
}

impl Endgame {
    fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.work += work;
        if self.work < MOST_WORK { Ok(()) } else { Err(Stopped) }
    }

    fn list_layouts(&mut self, mut clues: Clues) -> Result<(), Stopped> {
        self.spend(clues.of.len())?;
        clues.follow_the_count();
        if clues.follow_numbers().is_err()
            || !(0..=clues.unknown as isize).contains(&clues.mines_left)
        {
            return Ok(());
        }
        // The frontier goes first, since inland there are no dead ends.
        let mut unknown = self.cells.iter().copied().filter(|&cell| clues.is(cell, State::Unknown));
        let at_frontier = unknown.clone().find(|&cell| clues.count_around(cell, State::Open) > 0);
        let Some(cell) = at_frontier.or(unknown.next()) else {
            for &cell in &self.cells {
                let is_mine = clues.is(cell, State::Mine);
                self.shown.push(if is_mine { MINE as u8 } else { -clues.of[cell].need as u8 });
            }
            return Ok(());
        };
        let mut with_mine = clues.clone();
        with_mine.settle(cell, true);
        clues.settle(cell, false);
        self.list_layouts(with_mine)?;
        self.list_layouts(clues)
    }

    /// In how many of these layouts the best play wins.
    fn wins(&mut self, layouts: &[usize]) -> Result<usize, Stopped> {
        if layouts.len() < 2 {
            return Ok(layouts.len());
        }
        let mix = |hash: u64, &layout: &usize| {
            (hash.rotate_left(23) ^ layout as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = layouts.iter().fold(u64::MAX, mix);
        let place = (hash >> 32) as usize % REMEMBERED;
        if self.known[place].0 != hash {
            self.known[place] = (hash, self.choose(layouts)?.wins);
        }
        Ok(self.known[place].1)
    }

    fn choose(&mut self, layouts: &[usize]) -> Result<Best, Stopped> {
        let count = self.cells.len();
        self.spend((layouts.len() + 8) * count)?;
        let mut tallies = vec![[0u16; MINE + 1]; count];
        for &layout in layouts {
            for (tally, &shown) in tallies.iter_mut().zip(&self.shown[layout * count..]) {
                tally[usize::from(shown)] += 1;
            }
        }
        // A cell that shows the same number wherever it is safe need never be opened before the end.
        let safe_in = |tally: &[u16; MINE + 1]| {
            let safe = layouts.len() - usize::from(tally[MINE]);
            if tally[..MINE].contains(&(safe as u16)) { 0 } else { safe }
        };
        let mut safe: Vec<usize> = tallies.iter().map(safe_in).collect();
        let (mut best, mut part) = (Best { wins: 1, place: None }, Vec::new());
        loop {
            let place =
                (0..count).fold(0, |best, at| if safe[at] > safe[best] { at } else { best });
            let mut hope = std::mem::take(&mut safe[place]);
            let is_free = hope == layouts.len();
            if hope <= best.wins {
                return Ok(best);
            }
            for (number, &tally) in tallies[place][..MINE].iter().enumerate() {
                if tally > 1 && hope > best.wins {
                    part.clear();
                    part.extend(layouts.iter().filter(|&&layout| {
                        usize::from(self.shown[layout * count + place]) == number
                    }));
                    hope -= part.len() - self.wins(&part)?;
                }
            }
            if hope > best.wins {
                best = Best { wins: hope, place: Some(place) };
            }
            if is_free {
                return Ok(best);
            }
        }
    }
}
