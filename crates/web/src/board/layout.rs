//! The one map between cells and pixels. Painting, hit-testing and the accessible board read it.
//!
//! Lengths are whole device pixels, so that edges are sharp at any pixel ratio.

use hanpan_rules::Size;

/// iOS draws nothing on a larger canvas.
const LARGEST_CANVAS: f64 = 4096.0;
/// In CSS pixels: cells smaller than this are hard to hit with a finger.
const FINGERTIP: f64 = 40.0;
/// In CSS pixels: a board with cells smaller than this offers a closer look.
const FINE_CELL: f64 = 0.8 * FINGERTIP;
/// In CSS pixels: how far cells can be enlarged.
const LARGEST_ZOOMED_CELL: f64 = 64.0;
/// A board is turned only if that makes its cells this much larger.
const WORTH_TURNING: f64 = 1.15;

/// A game's board, and how it is handled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    pub size: Size,
    /// The frame around the cells, in cells.
    pub margin: f64,
    /// Whether a tap on the frame goes to the nearest cell.
    pub snaps: bool,
    /// Whether it may be turned, zoomed and panned, and a long press marks a cell.
    pub can_zoom: bool,
    /// Whether arrow keys are moves. Otherwise they walk over the cells.
    pub takes_arrows: bool,
    /// Whether its cells hold numbered tiles, which move.
    pub has_tiles: bool,
    /// In CSS pixels: how large its cells are in a room that would allow more.
    pub largest_cell: f64,
}

impl Grid {
    pub(crate) const fn new(size: Size, margin: f64) -> Grid {
        Grid {
            size,
            margin,
            snaps: false,
            can_zoom: false,
            takes_arrows: false,
            has_tiles: false,
            largest_cell: f64::INFINITY,
        }
    }
}

/// The space for the board in CSS pixels, and the device pixels in each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Room {
    pub width: f64,
    pub height: f64,
    pub ratio: f64,
}

/// A square of cells to show in a figure.
#[derive(Clone, Copy)]
pub(crate) struct Excerpt {
    pub left: usize,
    pub top: usize,
    pub side: usize,
}

/// A place in CSS pixels from the canvas's centre, which stays put as the board is zoomed.
pub(crate) type Point = (f64, f64);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    grid: Grid,
    /// Whether the board is shown a quarter turn clockwise.
    turned: bool,
    ratio: f64,
    room: (f64, f64),
    fitted_cell: f64,
    zoom: f64,
    /// Where the board's centre lies from the canvas's.
    pan: (f64, f64),
}

impl Layout {
    /// The whole board, as large as the room allows.
    pub(crate) fn fit(grid: Grid, Room { width, height, ratio }: Room) -> Layout {
        let pixels = |css: f64| (css * ratio).floor().clamp(1.0, LARGEST_CANVAS);
        let room = (pixels(width), pixels(height));
        let cell_for = |columns: usize, rows: usize| {
            let along = |room: f64, cells: usize| room / (cells as f64 + 2.0 * grid.margin);
            let fitting = along(room.0, columns).min(along(room.1, rows));
            fitting.min(grid.largest_cell * ratio).floor().max(1.0)
        };
        let upright = cell_for(grid.size.width, grid.size.height);
        let sideways = cell_for(grid.size.height, grid.size.width);
        let turned = grid.can_zoom
            && grid.size.width > grid.size.height
            && upright < FINGERTIP * ratio
            && sideways > upright * WORTH_TURNING;
        let fitted_cell = if turned { sideways } else { upright };
        Layout { grid, turned, ratio, room, fitted_cell, zoom: 1.0, pan: (0.0, 0.0) }
    }

    /// Only some cells, filling a square room.
    pub(crate) fn excerpt(grid: Grid, room: Room, Excerpt { left, top, side }: Excerpt) -> Layout {
        let mut layout = Layout::fit(Grid::new(Size::new(side, side), 0.0), room);
        let cell = layout.cell();
        let shift = |cells: usize, first: usize| (cells - side) as f64 / 2.0 - first as f64;
        layout.room = layout.canvas();
        layout.grid = grid;
        layout.pan = (shift(grid.size.width, left) * cell, shift(grid.size.height, top) * cell);
        layout
    }

    /// The same view in another room. Zoomed cells keep their size, until the whole board fits at it.
    pub(crate) fn refit(&self, grid: Grid, room: Room) -> Layout {
        let mut layout = Layout::fit(grid, room);
        if layout.turned == self.turned && self.is_zoomed() {
            layout.zoom_by(layout.in_cells(self.cell() / self.ratio), (0.0, 0.0));
            let scale = layout.cell() / self.cell() / layout.ratio;
            layout.pan_by((self.pan.0 * scale, self.pan.1 * scale));
        }
        layout
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn ratio(&self) -> f64 {
        self.ratio
    }

    /// The side of a cell.
    pub(crate) fn cell(&self) -> f64 {
        (self.fitted_cell * self.zoom).round()
    }

    pub(crate) fn margin(&self) -> f64 {
        (self.cell() * self.grid.margin).floor()
    }

    /// The height of the smallest text that is easy to read.
    pub(crate) fn smallest_text(&self) -> f64 {
        12.0 * self.ratio
    }

    /// The thinnest line that looks as one CSS pixel would.
    pub(crate) fn hairline(&self) -> f64 {
        (self.cell() / 56.0).max(self.ratio * 0.8).round().max(1.0)
    }

    /// The columns and rows as they are on screen.
    pub(crate) fn screen_size(&self) -> Size {
        let Size { width, height } = self.grid.size;
        if self.turned { Size::new(height, width) } else { self.grid.size }
    }

    /// The width and height of the cells together, without the frame.
    pub(crate) fn extent(&self) -> (f64, f64) {
        let screen_size = self.screen_size();
        (screen_size.width as f64 * self.cell(), screen_size.height as f64 * self.cell())
    }

    /// The canvas is the framed board, or as much of it as there is room for.
    pub(crate) fn canvas(&self) -> (f64, f64) {
        let (width, height) = self.framed();
        (width.min(self.room.0), height.min(self.room.1))
    }

    /// The top left corner of the cells on the canvas.
    pub(crate) fn origin(&self) -> (f64, f64) {
        let (canvas, extent) = (self.canvas(), self.extent());
        let along = |canvas: f64, extent: f64, pan: f64| ((canvas - extent) / 2.0 + pan).round();
        (along(canvas.0, extent.0, self.pan.0), along(canvas.1, extent.1, self.pan.1))
    }

    /// A cell's column and row on screen.
    pub(crate) fn screen_xy(&self, cell: usize) -> (usize, usize) {
        let (x, y) = self.grid.size.xy(cell);
        if self.turned { (self.grid.size.height - 1 - y, x) } else { (x, y) }
    }

    /// The cell in a column and row on screen.
    pub(crate) fn cell_at_screen_xy(&self, column: usize, row: usize) -> Option<usize> {
        let size = self.grid.size;
        self.screen_size().cell(column, row)?;
        if self.turned { size.cell(row, size.height - 1 - column) } else { size.cell(column, row) }
    }

    /// The cell so many columns and rows away on screen.
    pub(crate) fn step(&self, cell: usize, (dx, dy): (isize, isize)) -> Option<usize> {
        let (column, row) = self.screen_xy(cell);
        self.cell_at_screen_xy(column.checked_add_signed(dx)?, row.checked_add_signed(dy)?)
    }

    /// A cell, and those that follow it on screen to the edge.
    pub(crate) fn ray(&self, from: usize, step: (isize, isize)) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(from), move |&cell| self.step(cell, step))
    }

    /// A cell's top left corner on the canvas.
    pub(crate) fn corner(&self, cell: usize) -> (f64, f64) {
        let ((column, row), (left, top)) = (self.screen_xy(cell), self.origin());
        (left + column as f64 * self.cell(), top + row as f64 * self.cell())
    }

    /// A cell's centre on the canvas.
    pub(crate) fn centre(&self, cell: usize) -> (f64, f64) {
        let (x, y) = self.corner(cell);
        (x + self.cell() / 2.0, y + self.cell() / 2.0)
    }

    /// Where a point lies on the canvas.
    pub(crate) fn on_canvas(&self, point: Point) -> (f64, f64) {
        let (width, height) = self.canvas();
        (point.0 * self.ratio + width / 2.0, point.1 * self.ratio + height / 2.0)
    }

    /// The cell at a point: the way back from [`Layout::corner`].
    pub(crate) fn cell_at(&self, point: Point) -> Option<usize> {
        let (canvas, origin, screen_size) = (self.canvas(), self.origin(), self.screen_size());
        let (x, y) = self.on_canvas(point);
        let along = |pixel: f64, canvas: f64, origin: f64, count: usize| {
            let place = ((pixel - origin) / self.cell()).floor();
            let nearest = place.clamp(0.0, count as f64 - 1.0);
            let hits = (0.0..=canvas).contains(&pixel) && (self.grid.snaps || place == nearest);
            hits.then_some(nearest as usize)
        };
        self.cell_at_screen_xy(
            along(x, canvas.0, origin.0, screen_size.width)?,
            along(y, canvas.1, origin.1, screen_size.height)?,
        )
    }

    /// Whether any of a cell is on the canvas.
    pub(crate) fn shows(&self, cell: usize) -> bool {
        let ((x, y), (width, height)) = (self.corner(cell), self.canvas());
        x > -self.cell() && y > -self.cell() && x < width && y < height
    }

    /// A length in CSS pixels, in cells.
    pub(crate) fn in_cells(&self, css: f64) -> f64 {
        css * self.ratio / self.cell()
    }

    pub(crate) fn is_too_fine_for_fingers(&self) -> bool {
        self.in_cells(FINGERTIP) > 1.0
    }

    /// Whether the whole board is small enough to want a closer look, or needs a way back from one.
    pub(crate) fn offers_zoom(&self) -> bool {
        self.is_zoomed() || self.grid.can_zoom && self.fitted_cell < FINE_CELL * self.ratio
    }

    /// Whether it could use no more height than width. That follows from the room's width alone, so
    /// a room that is cut to it does not change the answer.
    pub(crate) fn is_snug(&self) -> bool {
        let Size { width, height } = self.grid.size;
        let is_fine =
            self.room.0 / (width as f64 + 2.0 * self.grid.margin) < FINE_CELL * self.ratio;
        height <= width && !(self.grid.can_zoom && (is_fine || height < width))
    }

    pub(crate) fn is_zoomed(&self) -> bool {
        self.cell() > self.fitted_cell
    }

    /// Switches between the whole board and cells that suit a finger.
    pub(crate) fn toggle_zoom(&mut self) {
        let factor = if self.is_zoomed() { 0.0 } else { self.in_cells(FINGERTIP) };
        self.zoom_by(factor, (0.0, 0.0));
    }

    /// Zooms, keeping what is at `about` in its place.
    pub(crate) fn zoom_by(&mut self, factor: f64, about: Point) {
        if !self.grid.can_zoom {
            return;
        }
        let before = self.cell();
        let most = (LARGEST_ZOOMED_CELL * self.ratio / self.fitted_cell).max(1.0);
        self.zoom = (self.zoom * factor).clamp(1.0, most);
        let growth = self.cell() / before - 1.0;
        let shift = |pan: f64, about: f64| (pan / self.ratio - about) * growth;
        self.pan_by((shift(self.pan.0, about.0), shift(self.pan.1, about.1)));
    }

    /// Moves the board by so many CSS pixels, no further than its edges.
    pub(crate) fn pan_by(&mut self, by: Point) {
        let (framed, canvas) = (self.framed(), self.canvas());
        let along = |pan: f64, by: f64, spare: f64| (pan + by * self.ratio).clamp(-spare, spare);
        self.pan = (
            along(self.pan.0, by.0, (framed.0 - canvas.0) / 2.0),
            along(self.pan.1, by.1, (framed.1 - canvas.1) / 2.0),
        );
    }

    /// Pans a cell as near to the middle as the board's edges allow.
    pub(crate) fn centre_on(&mut self, cell: usize) {
        let ((x, y), (width, height)) = (self.centre(cell), self.canvas());
        self.pan_by(((width / 2.0 - x) / self.ratio, (height / 2.0 - y) / self.ratio));
    }

    /// Pans just enough to show a cell and its neighbours.
    pub(crate) fn reveal(&mut self, cell: usize) {
        let ((x, y), canvas, side) = (self.corner(cell), self.canvas(), self.cell());
        let along = |at: f64, canvas: f64| {
            ((side - at).max(0.0) + (canvas - at - 2.0 * side).min(0.0)) / self.ratio
        };
        self.pan_by((along(x, canvas.0), along(y, canvas.1)));
    }

    fn framed(&self) -> (f64, f64) {
        let (width, height) = self.extent();
        (width + 2.0 * self.margin(), height + 2.0 * self.margin())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    const PHONE: Room = Room { width: 374.0, height: 600.0, ratio: 3.0 };

    fn minefield(width: usize, height: usize) -> Grid {
        Grid { can_zoom: true, ..Grid::new(Size::new(width, height), 0.2) }
    }

    fn point_of(layout: &Layout, (x, y): (f64, f64)) -> Point {
        let (width, height) = layout.canvas();
        ((x - width / 2.0) / layout.ratio, (y - height / 2.0) / layout.ratio)
    }

    #[test]
    fn only_a_wide_board_with_small_cells_is_turned() {
        assert_eq!(Layout::fit(minefield(30, 16), PHONE).screen_size(), Size::new(16, 30));
        assert_eq!(Layout::fit(minefield(6, 3), PHONE).screen_size(), Size::new(6, 3));
        let puzzle = Grid::new(Size::new(10, 2), 0.2);
        assert_eq!(Layout::fit(puzzle, PHONE).screen_size(), puzzle.size);
    }

    #[test]
    fn cells_grow_no_larger_than_the_grid_allows_and_still_shrink_to_fit() {
        let cell =
            |side| Layout::fit(Grid { largest_cell: 28.0, ..minefield(side, side) }, PHONE).cell();
        assert_eq!([cell(9), cell(30)], [28.0 * 3.0, 36.0]);
    }

    #[test]
    fn the_frame_is_a_cell_only_on_a_board_that_snaps() {
        let grid = Grid::new(Size::new(15, 15), 0.5);
        for (snaps, expected) in [(false, None), (true, Some(0))] {
            let layout = Layout::fit(Grid { snaps, ..grid }, PHONE);
            assert_eq!(layout.cell_at(point_of(&layout, (2.0, 2.0))), expected);
            assert_eq!(layout.cell_at(point_of(&layout, (-2.0, 2.0))), None);
        }
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_fingers() {
        let mut layout = Layout::fit(minefield(50, 50), PHONE);
        let about = point_of(&layout, layout.centre(24 * 50 + 10));
        layout.zoom_by(5.0, about);
        assert_eq!(layout.cell_at(about), Some(24 * 50 + 10));
        assert!(!layout.shows(2499));
        layout.reveal(2499);
        assert!(layout.shows(2499));
        layout.centre_on(20 * 50 + 30);
        assert_eq!(layout.cell_at((0.0, 0.0)), Some(20 * 50 + 30));
    }

    #[test]
    fn a_room_that_grows_never_strands_a_zoomed_board() {
        let room = |side: f64| Room { width: side, height: side, ratio: 1.0 };
        let mut small = Layout::fit(minefield(20, 20), room(400.0));
        small.toggle_zoom();
        let larger = small.refit(minefield(20, 20), room(700.0));
        assert!(larger.is_zoomed() && larger.offers_zoom() && larger.cell() == small.cell());
        assert!(!small.refit(minefield(20, 20), room(900.0)).is_zoomed());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn cells_lie_on_whole_pixels_and_are_found_where_they_are_drawn(
            (columns, rows) in (1..=50usize, 1..=50usize),
            (width, height) in (300.0..3840.0, 250.0..2160.0),
            ratio in prop::sample::select(vec![1.0, 1.25, 2.0, 2.625, 3.0]),
            zoom in 0.5..4.0,
            pan in (-500.0..500.0, -500.0..500.0),
        ) {
            let mut layout = Layout::fit(minefield(columns, rows), Room { width, height, ratio });
            prop_assert!((0..columns * rows).all(|cell| layout.shows(cell)));
            layout.zoom_by(zoom, (10.0, 20.0));
            layout.pan_by(pan);
            let canvas = layout.canvas();
            prop_assert!(canvas.0 <= (width * ratio).min(4096.0));
            prop_assert!(canvas.1 <= (height * ratio).min(4096.0));
            for cell in 0..columns * rows {
                let (x, y) = layout.corner(cell);
                prop_assert_eq!((x.fract(), y.fract()), (0.0, 0.0));
                for inset in [0.25, layout.cell() - 0.25] {
                    let at = (x + inset, y + inset);
                    let visible = (0.0..canvas.0).contains(&at.0) && (0.0..canvas.1).contains(&at.1);
                    prop_assert_eq!(layout.cell_at(point_of(&layout, at)), visible.then_some(cell));
                }
            }
        }
    }
}
