//! The commander's area of influence (7.2.10, rules 4 to 6).

use super::{Cell, Field};
use crate::engine::{
    Bounded,
    input::{bounded, keywords},
};

bounded!(
    /// A commander's command capability.
    ComC, "ComC", 1..=20
);

keywords! {
    /// Which way is ahead for an army.
    Facing, "The front" {
        North = "north" "North",
        South = "south" "South",
    }
}

impl Facing {
    #[must_use]
    pub fn about(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
        }
    }
}

/// The two parts of the area, which are drawn differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Square,
    /// One of the three measuring lines.
    Line,
}

keywords! {
    /// What a federation has from its commander.
    Influence, "The influence" {
        Bonus = "bonus" "+1",
        OutOfSight = "out-of-sight" "In the area, out of sight",
        Outside = "outside" "Outside",
        Own = "own" "With the commander: no bonus",
    }
}

/// The area of a commander who stands at one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area<'a> {
    field: &'a Field,
    origin: Cell,
    reach: i32,
    facing: Facing,
}

impl<'a> Area<'a> {
    pub fn new(field: &'a Field, comc: ComC, origin: Cell, facing: Facing) -> Self {
        let reach = (comc.get() + if field.settings.round_up { 3 } else { 0 }) / 4;
        Self { field, origin, reach, facing }
    }

    pub fn origin(self) -> Cell {
        self.origin
    }

    pub fn reach(self) -> i32 {
        self.reach
    }

    /// The part of the area that `cell` lies in, if any.
    pub fn part(self, cell: Cell) -> Option<Part> {
        self.measured(cell).filter(|part| *part == Part::Square || !self.field.settings.squares_only)
    }

    /// Whether `cell` is on a measuring line and in his sight, whether or not the game counts the lines.
    pub(super) fn measures_to(self, cell: Cell) -> bool {
        self.measured(cell) == Some(Part::Line) && self.field.in_sight(self.origin, cell)
    }

    fn measured(self, cell: Cell) -> Option<Part> {
        let aside = (cell.x() - self.origin.x()).abs();
        let ahead = (cell.y() - self.origin.y()) * if self.facing == Facing::North { -1 } else { 1 };
        if aside > self.reach || !(0..=self.reach).contains(&ahead) || cell == self.origin || !self.field.contains(cell)
        {
            None
        } else if aside > 0 && ahead > 0 {
            Some(Part::Square)
        } else {
            Some(Part::Line)
        }
    }

    /// Every cell of the area, row by row.
    pub fn cells(self) -> Vec<(Cell, Part)> {
        let around = |centre: i32| (centre - self.reach).max(1)..=centre + self.reach;
        let cells = around(self.origin.y()).flat_map(|y| around(self.origin.x()).map(move |x| Cell::new(x, y)));
        cells.filter_map(|cell| Some((cell, self.part(cell)?))).collect()
    }

    /// What a friendly federation at `cell` has from him.
    pub fn influence(self, cell: Cell) -> Influence {
        match self.part(cell) {
            _ if cell == self.origin => Influence::Own,
            None => Influence::Outside,
            Some(_) if self.field.in_sight(self.origin, cell) => Influence::Bonus,
            Some(_) => Influence::OutOfSight,
        }
    }
}
