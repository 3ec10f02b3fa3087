//! Which part of the field is in view. It knows no browser, so it is tested natively.

use crate::ui::parts::drawing::UNIT;
use adjutant::engine::austerlitz::Cell;

/// The width of the strips that hold the axis labels, in pixels.
pub const AXIS: i32 = 24;
/// What may stay empty before the field's first column and row, in pixels. The tip lies above the row.
const MARGINS: Point = [8.0, 32.0];
const SMALLEST_CELL: f64 = 2.5;
const LARGEST_CELL: f64 = 96.0;
const LARGEST_FITTED_CELL: f64 = 48.0;

/// In pixels from the picture's top left corner.
pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the drawing's origin is.
    origin: Point,
    /// The side of a cell, in pixels.
    cell: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { origin: [0.0; 2], cell: 24.0 }
    }
}

impl Camera {
    /// Shows the cells from `first` to `last` in the middle of a picture of `size`.
    pub fn framing(first: Cell, last: Cell, size: Point) -> Self {
        let (first, last) = (coordinates(first), coordinates(last));
        let room = size.map(|side| side - f64::from(AXIS));
        let fitting = |axis: usize| room[axis] / (last[axis] - first[axis] + 2.0);
        let cell = fitting(0).min(fitting(1)).clamp(SMALLEST_CELL, LARGEST_FITTED_CELL);
        Self {
            cell,
            origin: [0, 1]
                .map(|axis| f64::from(AXIS) + room[axis] / 2.0 - (first[axis] + last[axis] + 1.0) / 2.0 * cell),
        }
    }

    /// Slides the field, whose last cell is `corner`, so that little of the picture lies beyond its edges.
    #[must_use]
    pub fn filled(mut self, corner: Cell, size: Point) -> Self {
        for (axis, margin) in MARGINS.into_iter().enumerate() {
            let most = f64::from(AXIS) + margin - self.cell;
            let least = size[axis] - (coordinates(corner)[axis] + 1.25) * self.cell;
            if least < most {
                self.origin[axis] = self.origin[axis].clamp(least, most);
            }
        }
        self
    }

    /// Moves what was under `from` to `to`, and zooms about it.
    pub fn follow(&mut self, from: Point, to: Point, zoom: f64) {
        let cell = (self.cell * zoom).clamp(SMALLEST_CELL, LARGEST_CELL);
        self.origin = [0, 1].map(|axis| to[axis] - (from[axis] - self.origin[axis]) * cell / self.cell);
        self.cell = cell;
    }

    /// Pans no further than it must to have part of the cells from `first` to `last` well in view.
    pub fn keep_in_view(&mut self, first: Cell, last: Cell, size: Point) {
        let (first, last) = (coordinates(first), coordinates(last));
        for axis in [0, 1] {
            let least = f64::from(AXIS) - (last[axis] - 0.5) * self.cell;
            let most = size[axis] - (first[axis] + 1.5) * self.cell;
            self.origin[axis] = self.origin[axis].min(most).max(least);
        }
    }

    /// Brings all the cells from `first` to `last` into view, moving no more than it must.
    pub fn include(&mut self, first: Cell, last: Cell, size: Point) {
        let fitted = Self::framing(first, last, size);
        if fitted.cell < self.cell.min(LARGEST_FITTED_CELL) {
            *self = fitted;
        }
        self.keep_in_view(first, first, size);
        self.keep_in_view(last, last, size);
    }

    pub fn shows(self, cell: Cell, size: Point) -> bool {
        let is_within = |axis: usize, line| (AXIS..size[axis] as i32).contains(&self.middle_of(axis, line));
        is_within(0, cell.x()) && is_within(1, cell.y())
    }

    /// Whether the cells are large enough for their small marks.
    pub fn is_close(self) -> bool {
        self.label_step() == 1
    }

    /// Whether a badge would only hide its neighbour's number.
    pub fn is_far(self) -> bool {
        self.cell < 16.0
    }

    pub fn cell_at(self, point: Point) -> Cell {
        let [x, y] = [0, 1].map(|axis| ((point[axis] - self.pixel_origin(axis)) / self.cell).floor() as i32);
        Cell::new(x, y)
    }

    /// The pixel at the middle of column or row `line`; axis 0 runs across.
    pub fn middle_of(self, axis: usize, line: i32) -> i32 {
        (self.pixel_origin(axis) + (f64::from(line) + 0.5) * self.cell).round() as i32
    }

    /// Every how many cells an axis has room for a label.
    pub fn label_step(self) -> i32 {
        [1, 2, 5].into_iter().find(|step| f64::from(*step) * self.cell >= 22.0).unwrap_or(10)
    }

    /// For SVG.
    pub fn transform(self) -> String {
        format!("translate({} {}) scale({})", self.pixel_origin(0), self.pixel_origin(1), self.cell / f64::from(UNIT))
    }

    /// Rounded as it is drawn, so that a tap hits the cell that is seen.
    fn pixel_origin(self, axis: usize) -> f64 {
        self.origin[axis].round()
    }
}

fn coordinates(cell: Cell) -> Point {
    [cell.x().into(), cell.y().into()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_on_the_middle_of_a_cell_hits_it_at_every_zoom() {
        let mut camera = Camera::framing(Cell::new(1, 1), Cell::new(100, 100), [360.0, 400.0]);
        for _ in 0..25 {
            for cell in [Cell::new(1, 1), Cell::new(19, 33), Cell::new(100, 100)] {
                let point = [camera.middle_of(0, cell.x()).into(), camera.middle_of(1, cell.y()).into()];
                assert_eq!(camera.cell_at(point), cell);
            }
            camera.follow([100.3, 77.7], [91.1, 80.9], 1.17);
        }
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_fingers() {
        let mut camera = Camera::default();
        let cell = camera.cell_at([204.0, 156.0]);
        camera.follow([204.0, 156.0], [204.0, 156.0], 3.0);
        assert_eq!(camera.cell_at([204.0, 156.0]), cell);
    }

    #[test]
    fn including_cells_pans_if_they_fit_and_else_zooms_out() {
        let size = [360.0, 300.0];
        for (last, is_same_zoom) in [(Cell::new(24, 33), true), (Cell::new(44, 33), false)] {
            let (mut camera, first) = (Camera::default(), Cell::new(14, 28));
            camera.include(first, last, size);
            assert!(camera.shows(first, size) && camera.shows(last, size));
            assert_eq!(camera.cell == Camera::default().cell, is_same_zoom);
        }
    }

    #[test]
    fn the_field_cannot_be_panned_out_of_view() {
        let mut camera = Camera::default();
        camera.follow([0.0, 0.0], [-90_000.0, 90_000.0], 1.0);
        camera.keep_in_view(Cell::new(1, 1), Cell::new(45, 40), [360.0, 400.0]);
        assert!((AXIS..360).contains(&camera.middle_of(0, 45)) && (AXIS..400).contains(&camera.middle_of(1, 1)));
    }
}
