//! The field: its cells and their ground.

use super::Refusal;
use crate::engine::{
    Bounded,
    input::{BadInput, bounded, digits, in_ascii, keywords},
};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

bounded!(
    /// The width or height of a field, in cells.
    Extent, "A side of the field", 1..=100
);
bounded!(Altitude, "An altitude", 0..=10);

keywords! {
    Terrain, "The terrain" {
        Clear = "clear" "Clear",
        Wood = "wood" "Wood",
        Bushes = "bushes" "Bushes",
        Village = "village" "Village",
        River = "river" "River",
        Wall = "wall" "Wall",
        Pontoon = "pontoon" "Pontoon",
        Entrenchment = "entrenchment" "Entrenchment",
    }
}

/// A cell, written `x/y`. `1/1` is the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Cell {
    x: i32,
    y: i32,
}

impl Cell {
    /// Any cell from `0/0` to `999/999`, the nearest one if further out; a [`Field`] says whether
    /// it holds it.
    pub fn new(x: i32, y: i32) -> Self {
        Self { x: x.clamp(0, 999), y: y.clamp(0, 999) }
    }

    pub fn x(self) -> i32 {
        self.x
    }

    pub fn y(self) -> i32 {
        self.y
    }
}

impl FromStr for Cell {
    type Err = BadInput;

    /// A phone's number pad has no slash, so a point, a comma or a space serves too.
    fn from_str(text: &str) -> Result<Self, BadInput> {
        let text = in_ascii(text.trim());
        let (x, y) =
            text.split_once(['/', '.', ',']).or(text.split_once(char::is_whitespace)).ok_or(BadInput::NotACell)?;
        match (digits(x), digits(y)) {
            (Some(x @ ..=999), Some(y @ ..=999)) => Ok(Self { x, y }),
            _ => Err(BadInput::NotACell),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground {
    pub terrain: Terrain,
    pub altitude: Altitude,
}

impl Default for Ground {
    fn default() -> Self {
        Self { terrain: Terrain::Clear, altitude: Altitude(1) }
    }
}

/// What a stroke of the brush changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Brush {
    #[serde(rename = "terrain")]
    Terrain(Terrain),
    #[serde(rename = "altitude")]
    Altitude(Altitude),
}

/// The size of the field, and the game's two choices about the area of influence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldSettings {
    #[serde(rename = "width")]
    pub width: Extent,
    #[serde(rename = "height")]
    pub height: Extent,
    /// The measuring lines are not part of the area.
    #[serde(rename = "squares_only")]
    pub squares_only: bool,
    /// The reach is rounded up.
    #[serde(rename = "round_up")]
    pub round_up: bool,
}

impl Default for FieldSettings {
    fn default() -> Self {
        Self { width: Extent(45), height: Extent(40), squares_only: false, round_up: false }
    }
}

/// The default is a clear, level field of 45 × 40 cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field {
    pub settings: FieldSettings,
    /// Only cells that differ from the default, sorted. Those beyond the edge are kept, so that
    /// shrinking the field by mistake loses nothing.
    painted: Vec<(Cell, Ground)>,
}

impl Field {
    pub fn contains(&self, cell: Cell) -> bool {
        (1..=self.settings.width.get()).contains(&cell.x) && (1..=self.settings.height.get()).contains(&cell.y)
    }

    pub(crate) fn check(&self, cell: Cell) -> Result<(), Refusal> {
        let FieldSettings { width, height, .. } = self.settings;
        if self.contains(cell) { Ok(()) } else { Err(Refusal::OffField { cell, width, height }) }
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        self.find(cell).map_or(Ground::default(), |place| self.painted[place].1)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let FieldSettings { width, height, .. } = self.settings;
        (1..=height.get()).flat_map(move |y| (1..=width.get()).map(move |x| Cell { x, y }))
    }

    /// The cells of the field that are not clear ground at altitude 1.
    pub fn features(&self) -> impl Iterator<Item = (Cell, Ground)> {
        self.painted.iter().copied().filter(|(cell, _)| self.contains(*cell))
    }

    /// # Errors
    /// [`Refusal::OffField`] if the field does not hold `cell`.
    pub fn paint(&mut self, cell: Cell, brush: Brush) -> Result<(), Refusal> {
        self.check(cell)?;
        let ground = match brush {
            Brush::Terrain(terrain) => Ground { terrain, ..self.ground(cell) },
            Brush::Altitude(altitude) => Ground { altitude, ..self.ground(cell) },
        };
        match (self.find(cell), ground == Ground::default()) {
            (Ok(place), true) => drop(self.painted.remove(place)),
            (Ok(place), false) => self.painted[place].1 = ground,
            (Err(place), false) => self.painted.insert(place, (cell, ground)),
            (Err(_), true) => {}
        }
        Ok(())
    }

    pub(super) fn clear(&mut self) {
        self.painted.clear();
    }

    fn find(&self, cell: Cell) -> Result<usize, usize> {
        self.painted.binary_search_by_key(&cell, |(painted, _)| *painted)
    }
}
