//! A side's loss sheets. A row keeps two counts; fire levels, wrecks and the tally follow from them.

mod brigade;
mod division;
mod event;
mod fight;
mod fold;
mod ladder;
mod roster;
mod tally;

pub use brigade::{Brigade, BrigadeId, Loss, Marks, Tick};
pub use division::Division;
pub use ladder::Ladder;
pub use roster::{BrigadeLine, BrigadeRoster};
pub use tally::{Count, Tally, Totals, Wrecks};

pub(crate) use {
    event::{Engagement, Marking, SheetEvent, Turn},
    fight::Fight,
    roster::Silence,
};

use super::Time;
use crate::engine::{Bounded, Name};
use std::sync::Arc;

/// The most brigades that a side may have.
pub const MAX_BRIGADES: usize = 300;
/// The stragglers that an eliminated brigade needs on its sheet to return (21.2).
pub(super) const FEWEST_TO_RETURN: i32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    /// Copies of a game's state share it, so that a tap copies only the rows that it marks.
    brigade: Arc<Brigade>,
    tried_recovery: Option<Time>,
    owes_retreat_check: bool,
    /// In this turn.
    forced_marches: usize,
    /// The headings that corrections have taken it from. A victory table may still use one.
    former_divisions: Vec<Name>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheets {
    /// By id. A removed brigade leaves a gap.
    rows: Vec<Option<Row>>,
    ticks: Vec<(Name, Tick)>,
    totals: Totals,
    leaders_hit: usize,
    recent: Vec<BrigadeId>,
}

impl Sheets {
    pub fn is_empty(&self) -> bool {
        self.brigades().next().is_none()
    }

    /// In the order that they were added.
    pub fn brigades(&self) -> impl Iterator<Item = (BrigadeId, &Brigade)> {
        self.rows().map(|(id, row)| (id, &*row.brigade))
    }

    pub fn brigade(&self, id: BrigadeId) -> Option<&Brigade> {
        Some(&self.rows.get(id.get() as usize)?.as_ref()?.brigade)
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// The leaders who were hit by fire, and whose posts are yet to be filled.
    pub fn leaders_hit(&self) -> usize {
        self.leaders_hit
    }

    /// The brigades of an emergency retreat that have yet to check for stragglers.
    pub fn owing_retreat_checks(&self) -> Vec<BrigadeId> {
        self.rows().filter(|(_, row)| row.owes_retreat_check && row.brigade.strength() > 0).map(|(id, _)| id).collect()
    }

    /// The brigades with stragglers to recover that have not tried in the turn `now`.
    pub(super) fn able_to_recover(&self, now: Time) -> Vec<BrigadeId> {
        let is_able = |row: &Row| {
            let fewest = if row.brigade.strength() == 0 { FEWEST_TO_RETURN } else { 1 };
            row.brigade.marks.stragglers.get() >= fewest && row.tried_recovery != Some(now)
        };
        self.rows().filter(|(_, row)| is_able(row)).map(|(id, _)| id).collect()
    }

    pub(super) fn forced_marches(&self, id: BrigadeId) -> usize {
        self.rows().find(|(own, _)| *own == id).map_or(0, |(_, row)| row.forced_marches)
    }

    pub(super) fn recent(&self) -> Vec<BrigadeId> {
        self.recent.iter().copied().filter(|id| self.brigade(*id).is_some_and(|it| it.strength() > 0)).collect()
    }

    pub(super) fn next_id(&self) -> BrigadeId {
        BrigadeId::nearest(self.rows.len() as i32)
    }

    fn rows(&self) -> impl Iterator<Item = (BrigadeId, &Row)> {
        (0..).zip(&self.rows).filter_map(|(id, row)| Some((BrigadeId::nearest(id), row.as_ref()?)))
    }
}
