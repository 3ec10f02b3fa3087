//! What a printout says of one army's part in the battle.

use super::Cell;
use crate::engine::{
    Name, Side,
    input::{bounded, keywords},
};
use serde::{Deserialize, Serialize};

bounded!(
    /// How many federations an army may field.
    MostFederations, "The most federations", 1..=180
);

keywords! {
    Fortress, "The fortress" {
        Small = "small" "Small",
        Medium = "medium" "Medium",
        Large = "large" "Large",
    }
}

/// The cells in which an army may start, by their north-west and south-east corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetUpArea(pub Cell, pub Cell);

impl SetUpArea {
    /// In rows.
    pub(super) const DEPTH: i32 = 10;

    /// Army A's is in the north.
    pub fn usual(side: Side) -> Self {
        let top = if side == Side::A { 1 } else { 31 };
        Self(Cell::new(11, top), Cell::new(35, top + Self::DEPTH - 1))
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.0.x()..=self.1.x()).contains(&cell.x()) && (self.0.y()..=self.1.y()).contains(&cell.y())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deployment {
    /// As printed, whatever the player comes to call the army.
    #[serde(rename = "nation")]
    pub nation: Name,
    #[serde(rename = "area")]
    pub area: SetUpArea,
    #[serde(rename = "most")]
    pub most_federations: MostFederations,
    #[serde(rename = "points")]
    pub strategic_points: Vec<Cell>,
    #[serde(rename = "fortress", deserialize_with = "Option::deserialize")]
    pub fortress: Option<Fortress>,
}
