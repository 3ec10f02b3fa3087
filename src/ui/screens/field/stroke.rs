//! The cells that a dragged finger marks. It knows no browser, so it is tested natively.

use super::camera::{AXIS, Camera, Point};
use adjutant::engine::austerlitz::Cell;

/// The left, top, width and height of an element in the viewport.
pub type Bounds = [f64; 4];

/// Where the picture and the buttons on it lie.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Picture {
    pub bounds: Bounds,
    pub buttons: Bounds,
}

impl Picture {
    /// Whether the field can be seen at `point`. The axis labels and the buttons hide it.
    pub fn shows(self, point: Point) -> bool {
        let is_inside = |axis: usize| (f64::from(AXIS)..self.bounds[axis + 2]).contains(&point[axis]);
        let is_covered = |axis: usize| {
            (0.0..self.buttons[axis + 2]).contains(&(point[axis] + self.bounds[axis] - self.buttons[axis]))
        };
        (0..2).all(is_inside) && !(0..2).all(is_covered)
    }

    /// The cells that a finger passes over on the picture, on its way between two points.
    pub fn cells_under(self, camera: Camera, from: Point, to: Point) -> Vec<Cell> {
        let [first, last] = [from, to].map(|point| camera.cell_at(point));
        let is_seen =
            |cell: &Cell| self.shows([camera.middle_of(0, cell.x()), camera.middle_of(1, cell.y())].map(f64::from));
        let [first_end, last_end] = [(from, first), (to, last)].map(|(point, cell)| self.shows(point).then_some(cell));
        let between = first.cells_between(last).filter(|cell| first_end.or(last_end).is_some() && is_seen(cell));
        first_end.into_iter().chain(between).chain(last_end).collect()
    }
}

/// The straight row or column from `first` that comes nearest to `last`.
pub fn row(first: Cell, last: Cell) -> Vec<Cell> {
    let is_across = (last.x() - first.x()).abs() >= (last.y() - first.y()).abs();
    let last = if is_across { Cell::new(last.x(), first.y()) } else { Cell::new(first.x(), last.y()) };
    [first].into_iter().chain(first.cells_between(last)).chain((last != first).then_some(last)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PICTURE: Picture = Picture { bounds: [0.0, 50.0, 240.0, 240.0], buttons: [192.0, 242.0, 48.0, 48.0] };

    fn painted(from: Point, to: Point) -> String {
        let cells = PICTURE.cells_under(Camera::default(), from, to);
        cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_finger_marks_only_where_it_is_on_the_picture() {
        assert_eq!(painted([60.0, 180.0], [60.0, 400.0]), "2/7 2/8 2/9");
        assert_eq!(painted([60.0, 400.0], [150.0, 400.0]), "");
        assert_eq!(painted([60.0, 60.0], [5.0, 60.0]), "2/2 1/2");
        assert_eq!(painted([156.0, 204.0], [230.0, 204.0]), "6/8 7/8");
    }

    #[test]
    fn a_row_is_straight_however_the_finger_strays() {
        assert_eq!(row(Cell::new(5, 9), Cell::new(2, 10)), [5, 4, 3, 2].map(|x| Cell::new(x, 9)));
        assert_eq!(row(Cell::new(5, 9), Cell::new(6, 7)), [9, 8, 7].map(|y| Cell::new(5, y)));
        assert_eq!(row(Cell::new(5, 9), Cell::new(5, 9)), [Cell::new(5, 9)]);
    }
}
