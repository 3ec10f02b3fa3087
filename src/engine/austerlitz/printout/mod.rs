//! The publisher's printout of a battle, and its result, out of a whole turn report.
//!
//! A report also holds people's names and addresses. Nothing of its text leaves this module but the
//! fields of a [`Printout`] or an [`Outcome`], and a [`ReportFault`] gives a line's number and never its words.

mod draft;
mod fault;
mod mark;
mod reader;
mod result;
mod sightings;
mod tables;
mod words;

pub use fault::{Cause, ReportFault};
pub use reader::Report;
pub use result::Outcome;

use super::{
    Action, ArmyAction, ArmyTables, Battalions, Brush, Cell, Commander, Deployment, Ef, Facing, Ground, Group,
    GroupNumber, Men, Terrain, Troops,
};
use crate::engine::{Bounded, Keyword, Name, Side};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printout {
    /// `AU-348, battle 87`, as far as its pages say.
    pub title: Name,
    /// The army of the nation that the report was sent to.
    pub addressee: Option<Side>,
    /// Every cell of the map.
    pub ground: Vec<(Cell, Ground)>,
    pub armies: [PrintedArmy; 2],
    /// What was read by a ruling, or looks incomplete.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedArmy {
    pub deployment: Deployment,
    pub commanders: Vec<Commander>,
    /// By number.
    pub groups: Vec<PrintedGroup>,
}

/// A group whose code is still to be looked up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedGroup {
    pub number: GroupNumber,
    pub code: Name,
    pub ef: Ef,
    pub men: Men,
    pub battalions: Battalions,
}

/// A code of one army that the tables do not have.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct UnknownCode {
    pub side: Side,
    pub code: Name,
}

impl Printout {
    pub fn army(&self, side: Side) -> &PrintedArmy {
        &self.armies[side.index()]
    }

    /// The codes whose arm the player must pick.
    pub fn unknown_codes(&self, tables: &ArmyTables) -> Vec<UnknownCode> {
        let mut unknown = Vec::new();
        for (&side, army) in Side::ALL.iter().zip(&self.armies) {
            for group in &army.groups {
                let code = UnknownCode { side, code: group.code.clone() };
                if !unknown.contains(&code) && tables.troops(&army.deployment.nation, &group.code).is_none() {
                    unknown.push(code);
                }
            }
        }
        unknown
    }

    /// What makes a new battle into this one.
    ///
    /// # Errors
    /// The first code that neither the `tables` know nor the player has `picked` an arm for.
    pub fn actions(
        &self,
        tables: &ArmyTables,
        picked: impl Fn(&UnknownCode) -> Option<Troops>,
    ) -> Result<Vec<Action>, UnknownCode> {
        let mut actions = self.strokes();
        for (&side, PrintedArmy { deployment, commanders, groups }) in Side::ALL.iter().zip(&self.armies) {
            let group = |PrintedGroup { number, code, ef, men, battalions }: PrintedGroup| {
                let unknown = UnknownCode { side, code: code.clone() };
                let troops = tables.troops(&deployment.nation, &code).or_else(|| picked(&unknown)).ok_or(unknown)?;
                Ok(Group { drill: tables.drill(&deployment.nation, &code), number, code, troops, ef, men, battalions })
            };
            let facing = if side == Side::A { Facing::South } else { Facing::North };
            let army = [
                ArmyAction::Describe { name: deployment.nation.clone(), facing },
                ArmyAction::SetDeployment(deployment.clone()),
                ArmyAction::SetGroups(groups.iter().cloned().map(group).collect::<Result<_, _>>()?),
            ];
            let commanders = commanders.iter().cloned().map(ArmyAction::AddCommander);
            actions.extend(army.into_iter().chain(commanders).map(|action| Action::Army(side, action)));
        }
        Ok(actions)
    }

    fn strokes(&self) -> Vec<Action> {
        let mut strokes = BTreeMap::<Brush, Vec<Cell>>::new();
        for (cell, Ground { terrain, altitude }) in &self.ground {
            let terrain = (*terrain != Terrain::Clear).then_some(Brush::Terrain(*terrain));
            let altitude = (altitude.get() != 1).then_some(Brush::Altitude(*altitude));
            terrain.into_iter().chain(altitude).for_each(|brush| strokes.entry(brush).or_default().push(*cell));
        }
        strokes.into_iter().map(|(brush, cells)| Action::Paint(brush, cells)).collect()
    }
}
