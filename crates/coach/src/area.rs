//! Where a hint's first step says to look.

use hanpan_rules::Size;

/// How a game widens the box around some cells, so that it does not give the move away.
pub(crate) struct Area {
    /// The cells added on each side.
    pub margin: usize,
    /// The box's edges are multiples of this.
    pub step: usize,
}

impl Area {
    /// The top left and bottom right cells of the box around at least one cell.
    pub(crate) fn around(&self, size: Size, cells: &[usize]) -> [usize; 2] {
        let Area { margin, step } = *self;
        let (mut least, mut most) = (size.xy(cells[0]), size.xy(cells[0]));
        for &cell in cells {
            let (x, y) = size.xy(cell);
            (least, most) = ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)));
        }
        let from = |at: usize| at.saturating_sub(margin) / step * step;
        let to = |at: usize, side: usize| ((at + margin) / step * step + step).min(side) - 1;
        [
            from(least.1) * size.width + from(least.0),
            to(most.1, size.height) * size.width + to(most.0, size.width),
        ]
    }
}
