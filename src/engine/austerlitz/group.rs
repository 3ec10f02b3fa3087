//! The battalion groups of a printout. A federation is a group that has been given a number and a start.

use super::{Arm, Ef, Federation, FederationNumber, Terrain};
use crate::engine::{
    Name,
    input::{bounded, keywords},
};
use serde::{Deserialize, Serialize};

bounded!(
    /// A group's number. Each army numbers its own.
    GroupNumber, "A group's number", 1..=999
);
bounded!(Men, "A group's men", 0..=99_999);
bounded!(Battalions, "A group's battalions", 1..=4);

keywords! {
    /// An arm, as the movement table tells them apart.
    Troops, "The arm" {
        Infantry = "infantry" "Infantry",
        Cavalry = "cavalry" "Cavalry",
        LightCavalry = "light-cavalry" "Light cavalry",
        Artillery = "artillery" "Artillery",
    }
}

impl Troops {
    pub fn arm(self) -> Arm {
        match self {
            Self::Infantry => Arm::Infantry,
            Self::Cavalry | Self::LightCavalry => Arm::Cavalry,
            Self::Artillery => Arm::Artillery,
        }
    }

    /// Whether 7.2.6 lets them into such a cell.
    pub fn may_enter(self, terrain: Terrain) -> bool {
        match terrain {
            Terrain::Clear | Terrain::Entrenchment | Terrain::River | Terrain::Pontoon => true,
            Terrain::Wood => matches!(self, Self::Infantry | Self::LightCavalry),
            Terrain::Bushes => self != Self::Artillery,
            Terrain::Village => self == Self::Infantry,
            Terrain::Wall => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    #[serde(rename = "number")]
    pub number: GroupNumber,
    /// Its type in its nation's army table, such as `Fu`.
    #[serde(rename = "code")]
    pub code: Name,
    #[serde(rename = "troops")]
    pub troops: Troops,
    #[serde(rename = "ef")]
    pub ef: Ef,
    #[serde(rename = "men")]
    pub men: Men,
    #[serde(rename = "battalions")]
    pub battalions: Battalions,
}

impl Group {
    pub(super) fn fielded_as(&self, number: FederationNumber) -> Federation {
        Federation { group: Some(self.number), ..Federation::new(number, self.troops.arm(), Some(self.ef)) }
    }
}
