//! Where the publisher's computer puts each federation of a plan (7.2.3.4.1).

use super::{Plan, PlanRow};
use crate::engine::{
    Side,
    austerlitz::{
        Arm, Army, Battle, Cell, Condition, Facing, Federation, MAX_FEDERATIONS, Play, Post, Refusal, Terrain, Troops,
        event::ArmyEvent, play::mustered,
    },
};

/// What becomes of the start that a row gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    AsWritten,
    /// Put straight back, since the cell is taken.
    Taken,
    /// Put straight back, since it may not enter this terrain.
    Barred(Terrain),
    /// It misses the battle.
    OutsideArea,
    /// It misses the battle, since no cell behind its start will do.
    ColumnFull,
    /// It has been lost in this battle already.
    Gone,
}

/// A row of a plan that has a start, and the federation that it makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fielding<'a> {
    pub row: &'a PlanRow,
    pub federation: Federation,
    pub start: Start,
}

impl Battle {
    /// The army as `plan` sets it up. Starts are settled in the order of the federations' numbers.
    ///
    /// # Errors
    /// If the army is from a printout, and lacks a group that the plan fields.
    pub fn fielding<'a>(&self, side: Side, plan: &'a Plan) -> Result<Vec<Fielding<'a>>, Refusal> {
        let army = self.army(side);
        let is_lacking = |row: &&PlanRow| {
            let is_hand_made =
                row.group.is_none() && army.federation(row.federation).is_ok_and(|it| it.group.is_none());
            row.start.is_some() && !army.groups.is_empty() && army.group(row.group()).is_none() && !is_hand_made
        };
        match plan.rows.iter().find(is_lacking) {
            Some(row) => Err(Refusal::NoSuchGroup(row.group())),
            None => Ok(self.settled(side, &plan.rows)),
        }
    }

    pub(super) fn settled<'a>(&self, side: Side, rows: &'a [PlanRow]) -> Vec<Fielding<'a>> {
        let army = self.army(side);
        let mut taken: Vec<_> = self.army(side.other()).federations.iter().filter_map(|enemy| enemy.cell).collect();
        let mut fielded = Vec::new();
        for (row, written) in rows.iter().filter_map(|row| Some((row, row.start?))) {
            let (federation, troops) = army.called_up(row);
            let (cell, start) = match federation.condition {
                Condition::Gone => (None, Start::Gone),
                _ => self.settle(army, troops, written, &taken),
            };
            taken.extend(cell);
            fielded.push(Fielding { row, federation: Federation { cell, ..federation }, start });
        }
        fielded
    }

    fn settle(&self, army: &Army, troops: Troops, written: Cell, taken: &[Cell]) -> (Option<Cell>, Start) {
        let field = self.field();
        let area = army.deployment.as_ref().map(|deployment| deployment.area);
        let is_inside = |cell: &Cell| field.contains(*cell) && area.is_none_or(|area| area.contains(*cell));
        if !is_inside(&written) {
            return (None, Start::OutsideArea);
        }
        let is_open = |cell: Cell| troops.may_enter(field.ground(cell).terrain);
        let back = if field.facing_from(written.y()).unwrap_or(army.facing) == Facing::North { 1 } else { -1 };
        let mut column = (0..).map(|rows| Cell::new(written.x(), written.y() + rows * back)).take_while(is_inside);
        match column.find(|cell| is_open(*cell) && !taken.contains(cell)) {
            None => (None, Start::ColumnFull),
            Some(cell) if cell == written => (Some(cell), Start::AsWritten),
            Some(cell) if is_open(written) => (Some(cell), Start::Taken),
            Some(cell) => (Some(cell), Start::Barred(field.ground(written).terrain)),
        }
    }
}

impl Army {
    /// With no group, nothing says whether cavalry is light, so it is given the benefit of the doubt.
    pub fn troops_of(&self, federation: &Federation) -> Troops {
        let group = federation.group.and_then(|group| self.group(group)).map(|group| group.troops);
        group.filter(|troops| troops.arm() == federation.arm).unwrap_or(match federation.arm {
            Arm::Infantry => Troops::Infantry,
            Arm::Cavalry => Troops::LightCavalry,
            Arm::Artillery => Troops::Artillery,
        })
    }

    /// With no printout, a federation that the army has already keeps its facts.
    fn called_up(&self, row: &PlanRow) -> (Federation, Troops) {
        let known = self.federation(row.federation).ok();
        let Some(group) = self.group(row.group()) else {
            let federation = known.cloned().unwrap_or_else(|| Federation::new(row.federation, Arm::Infantry, None));
            let troops = self.troops_of(&federation);
            return (federation, troops);
        };
        let same = known.filter(|known| known.group == Some(group.number));
        (same.cloned().unwrap_or_else(|| group.fielded_as(row.federation)), group.troops)
    }
}

impl Play<'_> {
    pub(in crate::engine::austerlitz) fn revise(&mut self, side: Side, rows: &[PlanRow]) -> Result<(), Refusal> {
        let mut plan = Plan { commander: None, ..self.state().plan(side) };
        PlanRow::put_all(rows, &mut plan.rows);
        if plan.rows.len() > MAX_FEDERATIONS {
            return Err(Refusal::TooManyFederations);
        }
        let written = &self.state().army(side).plan;
        let changed =
            plan.rows.iter().filter(|row| !written.iter().any(|old| old.says_the_same(row))).cloned().collect();
        self.follow(side, &plan, ArmyEvent::Revised(changed))
    }

    /// The plan is the army's whole set-up. A federation that it leaves out becomes a group again, or
    /// else leaves the field. `written` records its rows.
    pub(in crate::engine::austerlitz) fn follow(
        &mut self,
        side: Side,
        plan: &Plan,
        written: ArmyEvent,
    ) -> Result<(), Refusal> {
        let army = self.state().army(side);
        let mut fielded: Vec<_> = self.state().fielding(side, plan)?.into_iter().map(|it| it.federation).collect();
        let is_fielded = |number| fielded.iter().any(|it| it.number == number);
        let leaving = |it: &Federation| match it.group {
            _ if is_fielded(it.number) || it.condition == Condition::Gone => None,
            Some(_) => Some(ArmyEvent::Disbanded(it.number)),
            None => it.cell.map(|_| ArmyEvent::Moved(it.number, None)),
        };
        let departures: Vec<_> = army.federations.iter().filter_map(leaving).collect();
        let host = plan.commander.filter(|host| fielded.iter().any(|it| it.number == *host && it.cell.is_some()));
        let host = host.filter(|host| army.post != Some(Post::With(*host)));
        fielded.retain(|it| army.federation(it.number) != Ok(it));
        for event in [written].into_iter().chain(departures).chain([mustered(&fielded, None)?]) {
            self.log_change(side, event)?;
        }
        host.map_or(Ok(()), |host| self.post_with(side, host))
    }
}
