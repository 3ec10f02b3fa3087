//! Line of sight between the centres of two cells, in integers.

use super::{Cell, Field, Terrain};
use std::cmp::Ordering;

impl Field {
    /// The cells that block the sight from `from` to `to`, nearest first. None means in sight.
    pub fn obstacles(&self, from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
        let higher_end = self.ground(from).altitude.max(self.ground(to).altitude);
        from.cells_between(to).filter(move |cell| {
            let ground = self.ground(*cell);
            matches!(ground.terrain, Terrain::Wood | Terrain::Village) || ground.altitude > higher_end
        })
    }

    pub fn in_sight(&self, from: Cell, to: Cell) -> bool {
        self.obstacles(from, to).next().is_none()
    }
}

impl Cell {
    /// The cells whose inside the line to `to` crosses, the two ends left out.
    pub fn cells_between(self, to: Self) -> impl Iterator<Item = Self> {
        let (dx, dy) = (to.x() - self.x(), to.y() - self.y());
        let (mut across, mut down) = (0, 0);
        let steps = std::iter::repeat_with(move || {
            // Which edge does the line meet next? Both at once is a corner, which it only touches.
            match ((2 * across + 1) * dy.abs()).cmp(&((2 * down + 1) * dx.abs())) {
                Ordering::Less => across += 1,
                Ordering::Greater => down += 1,
                Ordering::Equal => (across, down) = (across + 1, down + 1),
            }
            Self::new(self.x() + across * dx.signum(), self.y() + down * dy.signum())
        });
        steps.take_while(move |cell| *cell != to)
    }
}
