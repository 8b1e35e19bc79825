use super::{Board, Mode, Spec, SpecError};
use crate::Size;

/// Where the mines are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    spec: Spec,
    mines: Vec<bool>,
}

impl Field {
    /// A field with a mine on each cell for which `is_mine` holds.
    pub fn new(size: Size, is_mine: &dyn Fn(usize) -> bool) -> Result<Field, SpecError> {
        let cells = Spec::new(size, 0)?.size().cells();
        let mines: Vec<bool> = (0..cells).map(is_mine).collect();
        let spec = Spec::new(size, mines.iter().filter(|&&mine| mine).count())?;
        Ok(Field { spec, mines })
    }

    /// Scatters mines uniformly, sparing `first`. In Classic its neighbours are spared too, where
    /// the mines leave room, so that it is a zero.
    pub fn random(spec: Spec, mode: Mode, first: usize, seed: u64) -> Field {
        let size = spec.size();
        let mut spared = vec![first];
        if mode == Mode::Classic && spec.mines() + size.around(first).count() < size.cells() {
            spared.extend(size.around(first));
        }
        let mut free: Vec<usize> = (0..size.cells()).filter(|c| !spared.contains(c)).collect();
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut mines = vec![false; size.cells()];
        for _ in 0..spec.mines() {
            // Drawn as u32, because a usize is drawn differently on 32-bit wasm.
            mines[free.swap_remove(rng.u32(..free.len() as u32) as usize)] = true;
        }
        Field { spec, mines }
    }

    /// The size and the number of mines.
    pub const fn spec(&self) -> Spec {
        self.spec
    }

    /// Whether a cell holds a mine.
    pub fn is_mine(&self, cell: usize) -> bool {
        self.mines.get(cell) == Some(&true)
    }

    /// How many of a cell's eight neighbours hold mines.
    pub fn number(&self, cell: usize) -> u8 {
        self.spec.size().around(cell).filter(|&near| self.mines[near]).count() as u8
    }

    /// Its 3BV: the fewest clicks that clear it in Classic, without chords.
    pub fn bbbv(&self) -> usize {
        self.openers(Mode::Classic).len()
    }

    /// The fewest cells that clear it when they are opened, without chords.
    pub fn openers(&self, mode: Mode) -> Vec<usize> {
        let (mut board, mut openers) = (Board::dealt(self.clone(), mode), Vec::new());
        for zeros_only in [true, false] {
            for cell in (0..self.mines.len()).filter(|&cell| !self.mines[cell]) {
                if (!zeros_only || self.number(cell) == 0) && board.open(cell).is_ok() {
                    openers.push(cell);
                }
            }
        }
        openers
    }

    /// The field as rows of `*` and `.`.
    pub fn rows(&self) -> Vec<String> {
        let row = |mines: &[bool]| mines.iter().map(|&mine| if mine { '*' } else { '.' }).collect();
        self.mines.chunks(self.spec.size().width).map(row).collect()
    }
}
