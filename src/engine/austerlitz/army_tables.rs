//! The nations' army tables, which say what a printout's troop codes mean.

use super::Troops;
use crate::engine::Name;

/// The default knows no code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArmyTables(Vec<TroopType>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct TroopType {
    nation: Name,
    code: String,
    troops: Troops,
}

impl ArmyTables {
    /// Reads `data/army-tables.csv`. `None` for any other text.
    pub fn read(csv: &str) -> Option<Self> {
        let troop_type = |line: &str| match line.split(',').collect::<Vec<_>>()[..] {
            [nation, _, _, code, _, arm, is_light, ..] => Some(TroopType {
                nation: nation.parse().ok()?,
                code: code.to_owned(),
                troops: if is_light == "yes" { Troops::LightCavalry } else { arm.parse().ok()? },
            }),
            _ => None,
        };
        let types: Vec<_> = csv.lines().skip(1).map(troop_type).collect::<Option<_>>()?;
        (!types.is_empty()).then_some(Self(types))
    }

    /// A code's case counts: `Mr` is not `MR`.
    pub fn troops(&self, nation: &str, code: &str) -> Option<Troops> {
        self.0.iter().find(|known| known.code == code && known.nation.is_like(nation)).map(|known| known.troops)
    }
}
