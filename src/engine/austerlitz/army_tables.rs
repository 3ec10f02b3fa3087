//! The nations' army tables, which say what a printout's troop codes mean.

use super::{Drill, Troops};
use crate::engine::Name;

/// The default knows no code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArmyTables(Vec<TroopType>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct TroopType {
    nation: Name,
    code: String,
    troops: Troops,
    drill: Drill,
}

impl ArmyTables {
    /// Reads `data/army-tables.csv`. `None` for any other text.
    pub fn read(csv: &str) -> Option<Self> {
        let troop_type = |line: &str| match line.split(',').collect::<Vec<_>>()[..] {
            [nation, _, _, code, _, arm, is_light, speed, _, formations] => Some(TroopType {
                nation: nation.parse().ok()?,
                code: code.to_owned(),
                troops: if is_light == "yes" { Troops::LightCavalry } else { arm.parse().ok()? },
                drill: Drill {
                    speed: speed.parse().ok()?,
                    formations: formations.split_whitespace().map(str::parse).collect::<Result<_, _>>().ok()?,
                },
            }),
            _ => None,
        };
        let types: Vec<_> = csv.lines().skip(1).map(troop_type).collect::<Option<_>>()?;
        (!types.is_empty()).then_some(Self(types))
    }

    /// A code's case counts: `Mr` is not `MR`.
    pub fn troops(&self, nation: &str, code: &str) -> Option<Troops> {
        self.find(nation, code).map(|known| known.troops)
    }

    pub fn drill(&self, nation: &str, code: &str) -> Option<Drill> {
        self.find(nation, code).map(|known| known.drill.clone())
    }

    fn find(&self, nation: &str, code: &str) -> Option<&TroopType> {
        self.0.iter().find(|known| known.code == code && known.nation.is_like(nation))
    }
}
