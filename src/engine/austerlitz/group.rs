//! The battalion groups of a printout. A federation is a group that has been given a number and a start.

use super::{Arm, Code, Ef, Federation, FederationNumber, Terrain};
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
bounded!(
/// MP a round.
Speed, "A speed", 1..=99
);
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

    /// The MP that it costs them to enter such a cell on the level, or `None` if it is barred (7.2.6).
    pub fn cost(self, terrain: Terrain) -> Option<i32> {
        let [infantry, cavalry, light_cavalry, artillery] = match terrain {
            Terrain::Clear => [Some(2); 4],
            Terrain::Wood => [Some(4), None, Some(8), None],
            Terrain::Bushes => [Some(3), Some(4), Some(4), None],
            Terrain::Village => [Some(4), None, None, None],
            Terrain::Entrenchment => [Some(4), Some(8), Some(8), Some(6)],
            Terrain::River => [Some(25); 4],
            Terrain::Pontoon => [Some(4); 4],
            Terrain::Wall => [None; 4],
        };
        match self {
            Self::Infantry => infantry,
            Self::Cavalry => cavalry,
            Self::LightCavalry => light_cavalry,
            Self::Artillery => artillery,
        }
    }

    pub fn may_enter(self, terrain: Terrain) -> bool {
        self.cost(terrain).is_some()
    }
}

/// What a nation's army table says that a type of troops can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    #[serde(rename = "speed")]
    pub speed: Speed,
    #[serde(rename = "formations")]
    pub formations: Vec<Code>,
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
    /// `None` for a code that the tables lack.
    #[serde(rename = "drill", default, skip_serializing_if = "Option::is_none")]
    pub drill: Option<Drill>,
}

impl Group {
    pub(super) fn fielded_as(&self, number: FederationNumber) -> Federation {
        Federation { group: Some(self.number), ..Federation::new(number, self.troops.arm(), Some(self.ef)) }
    }
}
